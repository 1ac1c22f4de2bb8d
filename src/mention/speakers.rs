//! Who says each quotation, and to whom, where the text says so outright.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::document::{Class, Document, MentionId, MentionKind, Relation};
use crate::text::lexicon::SPEECH_VERBS;
use crate::text::{Gap, WordIndex};

/// How many words from a quotation its speech verb may stand.
const REACH: usize = 12;

/// What *I* and *you* mean inside one quotation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voices {
    /// The subject of the speech verb.
    pub speaker: Option<MentionId>,
    /// Whoever is called by name, or else is the speech verb's object.
    pub addressee: Option<MentionId>,
}

/// The voices of each quotation, by its opening mark. Needs the document's mentions.
pub fn voices(document: &Document) -> FxHashMap<WordIndex, Voices> {
    let words = &document.text.words;
    let mut found = FxHashMap::default();
    let mut previous: Option<(WordIndex, Voices)> = None;
    for run in words.chunk_by(|a, b| a.quotation == b.quotation) {
        let Some(mark) = run[0].quotation else { continue };
        let quoted = mark + 1..mark + 1 + run.len();
        let resumed = previous.filter(|&(end, _)| resumes(document, end, mark)).map(|(_, voices)| voices);
        let stated = speech_verb(document, &quoted)
            .map(|verb| of_verb(document, verb))
            .filter(|voices| voices.speaker.is_some());
        let mut voices = stated.or(resumed).unwrap_or_default();
        voices.addressee = called(document, &quoted).or(voices.addressee);
        found.insert(mark, voices);
        previous = Some((quoted.end, voices));
    }
    found
}

/// Whether only a speech tag lies between two quotations: `"Yes," he said. "I did."`
fn resumes(document: &Document, end: WordIndex, mark: WordIndex) -> bool {
    let between = &document.text.words[end..=mark];
    let sentences = document.word(mark).sentence - document.word(end - 1).sentence;
    between.len() > 2 && sentences <= 1 && between.iter().all(|word| word.gap != Gap::Paragraph)
}

/// The nearest speech verb outside the quotation, in the sentence where it ends or starts.
fn speech_verb(document: &Document, quoted: &Range<WordIndex>) -> Option<WordIndex> {
    let text = &document.text;
    let after = (quoted.end..text.sentence_of(quoted.end - 1).end).take(REACH);
    let before = (text.sentence_of(quoted.start).start..quoted.start).rev().take(REACH);
    let unquoted = |word: &WordIndex| text.words[*word].quotation.is_none();
    let is_speech =
        |word: &WordIndex| SPEECH_VERBS.contains(&text.words[*word].lower) && document.tree[*word].tag.is_verb();
    before.take_while(unquoted).find(is_speech).or_else(|| after.take_while(unquoted).find(is_speech))
}

fn of_verb(document: &Document, verb: WordIndex) -> Voices {
    let tree = &document.tree;
    let outside = |word: &WordIndex| document.word(*word).quotation.is_none();
    let person = |word: WordIndex| {
        let speaks = |&mention: &MentionId| matches!(document.mentions[mention].class, Class::Person | Class::Animal);
        document.mention_at(word).filter(speaks)
    };
    let with = |verb: WordIndex, relations: &[Relation]| {
        tree.children(verb).filter(outside).filter(|&child| relations.contains(&tree[child].relation)).find_map(person)
    };
    // "She turned and said" shares a subject; `"Yes," said Sam` has it behind the verb.
    let shared = || with(tree[verb].parent.filter(|_| tree[verb].relation == Relation::Conj)?, &[Relation::Nsubj]);
    let inverted = || with(verb, &[Relation::Obj]).filter(|_| verb > 0 && document.word(verb - 1).is_any(&["\"", "'"]));
    let speaker = with(verb, &[Relation::Nsubj]).or_else(shared).or_else(inverted);
    let is_told = |&child: &WordIndex| match tree[child].relation {
        Relation::Obl => {
            tree.child(child, Relation::Case).is_some_and(|case| document.word(case).is_any(&["to", "at"]))
        }
        relation => matches!(relation, Relation::Obj | Relation::Iobj),
    };
    let addressee =
        tree.children(verb).filter(outside).filter(is_told).filter_map(person).find(|&told| Some(told) != speaker);
    Voices { speaker, addressee }
}

/// A name that the quotation calls out, which commas set off at the edge of a sentence.
fn called(document: &Document, quoted: &Range<WordIndex>) -> Option<MentionId> {
    let is_call = |&id: &MentionId| {
        let mention = &document.mentions[id];
        let opens = mention.words.start == quoted.start
            && document.text.words.get(mention.words.end).is_some_and(|next| next.lower == ",");
        let relation = document.tree[mention.head].relation;
        let named = mention.kind == MentionKind::Name && mention.class == Class::Person;
        mention.kind != MentionKind::Pronoun
            && (relation == Relation::Vocative || (named && opens && !relation.is_subject()))
    };
    quoted.clone().filter_map(|word| document.mention_at(word)).find(is_call)
}
