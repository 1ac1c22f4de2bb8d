//! Texts, options and damage to try.

use antecede::teach::library::STORIES;
use antecede::{Engine, Options};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Words and marks that some rule looks for, parted by `|`.
const TRIGGERS: &str = "a|an|the|A|An|The|THE|it|It|she|her|he|his|they|I|you|this|that|one|and|or|of|is|said|best|\
    Greta|Mr.|U.S.|e.g.|no.|8|11th|1,000|$5|hour|MRI|dog|dogs|n't|'s|'|\"|``|''|.|...|?!|,|;|:|-|--|(|)|[|](|{|}|\
    *|__|#|1.|\u{2022}|>|~|`|```|$|$$|\\(|\\)|\\[|\\]|\\|\\emph{|\\ref{|\\begin{equation}|\\end{equation}|<b>|</p>|<a b=\"|\
    http://a.org/the|a@b.jp|a_b|-\n|\u{ad}\n|\n|\n\n|\r\n|\r|\t|\u{c}|\0|\u{feff}|\u{200b}|\u{202e}|\u{a0}|\u{3000}|\
    \u{301}|é|ß|İ|ǅ|ﬁ|ﬃ|ﷺ|½|℃|⒜|㎏|℀|™|…|’|“|”|ａ|ｔｈｅ|。|「|犬|𠮷|😀|👩‍👩‍👧";

/// Sentences from the built-in stories, in any order.
pub fn prose(count: std::ops::Range<usize>) -> impl Strategy<Value = String> {
    let sentences: Vec<_> = STORIES.iter().flat_map(|story| story.text.split_inclusive('.')).collect();
    prop::collection::vec(select(sentences), count).prop_map(|sentences| sentences.concat())
}

/// One trigger or any character, with or without a space.
pub fn fragment() -> impl Strategy<Value = String> {
    let trigger = select(TRIGGERS.split('|').collect::<Vec<_>>()).prop_map(str::to_owned);
    let bare = prop_oneof![9 => trigger, 1 => any::<char>().prop_map(String::from)];
    (bare, select(&["", " ", " "][..])).prop_map(|(bare, space)| bare + space)
}

/// A few words of a story, as they stand while someone is typing or has pasted only a part.
pub fn excerpt() -> impl Strategy<Value = String> {
    let words: Vec<_> = STORIES.iter().flat_map(|story| story.text.split_inclusive(' ')).collect();
    (0..words.len(), 1..12usize).prop_map(move |(start, count)| words.iter().skip(start).take(count).copied().collect())
}

/// Prose with fragments dropped into it, or fragments alone.
pub fn text() -> impl Strategy<Value = String> {
    (prose(0..3), prop::collection::vec((any::<Index>(), fragment()), 0..25)).prop_map(|(mut text, fragments)| {
        for (place, fragment) in fragments {
            text.insert_str(boundary(&text, place), &fragment);
        }
        text
    })
}

/// A byte offset between two characters, or at either end.
pub fn boundary(text: &str, place: Index) -> usize {
    text.floor_char_boundary(place.index(text.len() + 1))
}

pub fn options() -> impl Strategy<Value = Options> {
    (select(&[Engine::Neural, Engine::Neural, Engine::Sieve, Engine::Pair][..]), any::<bool>(), any::<bool>())
        .prop_map(|(engine, fill, explain)| Options { engine, fill, explain, ..Options::default() })
}

/// A few changes to make to some bytes.
#[derive(Clone, Debug)]
pub struct Damage(Vec<(Index, usize, Vec<u8>)>);

pub fn damage() -> impl Strategy<Value = Damage> {
    let byte = || prop_oneof![0..4u8, any::<u8>()];
    let change = prop_oneof![
        3 => (any::<Index>(), Just(1), prop::collection::vec(byte(), 1)),
        1 => (any::<Index>(), 0..40usize, prop::collection::vec(byte(), 0..4)),
    ];
    prop::collection::vec(change, 1..4).prop_map(Damage)
}

impl Damage {
    pub fn done_to(&self, bytes: &[u8]) -> Vec<u8> {
        let mut bytes = bytes.to_vec();
        for (place, removed, added) in &self.0 {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), added.iter().copied());
        }
        bytes
    }
}
