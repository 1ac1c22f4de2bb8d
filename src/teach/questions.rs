//! "What does *it* refer to?" questions.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::referents::is_noun;
use super::{Part, Reading};
use crate::document::{Article, Class};
use crate::report::{Extent, Mention};
use crate::wording::{Language, Prose};

const MOST_CHOICES: usize = 4;
/// How many mentions before the pronoun are searched for rivals.
const REACH: usize = 24;
/// A link that is less sure than this is not asked unless the teacher wants it.
pub const SURE: f32 = 0.75;

/// A pronoun whose referent can be asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// Whether it is asked.
    pub on: bool,
    /// Whether it is worth asking: the link is sure, and it is the first pronoun for its noun.
    pub advised: bool,
    /// The pronoun as the author wrote it.
    pub written: String,
    /// The referent and its rivals, in the order of the text. They have no articles, which may be gaps.
    pub choices: Vec<String>,
    /// The index of the referent.
    pub answer: usize,
}

/// A question for each pronoun whose referent has a rival.
pub fn find(reading: &Reading) -> Vec<(Extent, Part)> {
    let mut asked = FxHashSet::default();
    let question = |(pronoun, referent): (&Mention, &Mention)| {
        let mut choices = vec![(referent, choice(reading, referent))];
        for rival in rivals(reading, pronoun) {
            let text = choice(reading, rival);
            let clashes = |(other, said): &(&Mention, String)| {
                let overlaps = other.start < rival.end && rival.start < other.end;
                other.chain == rival.chain || overlaps || said.eq_ignore_ascii_case(&text)
            };
            if choices.len() < MOST_CHOICES && !choices.iter().any(clashes) {
                choices.push((rival, text));
            }
        }
        choices.sort_by_key(|(mention, _)| mention.start);
        let answer = choices.iter().position(|(mention, _)| mention.chain == referent.chain)?;
        let choices: Vec<_> = choices.into_iter().map(|(_, text)| text).collect();
        (choices.len() > 1).then(|| {
            let advised = pronoun.confidence >= SURE && asked.insert(referent.chain);
            let written = reading.quote(pronoun.head);
            (pronoun.head, Part::Question(Question { on: advised, advised, written, choices, answer }))
        })
    };
    reading.replaceable().into_iter().filter_map(question).collect()
}

/// Earlier nouns, the most tempting first: those of the pronoun's own class, then the nearest.
fn rivals<'a>(reading: &Reading<'a>, pronoun: &Mention) -> Vec<&'a Mention> {
    let mentions = &reading.report.mentions;
    let earlier = &mentions[..mentions.partition_point(|mention| mention.head.start < pronoun.head.start)];
    let tempts = |mention: &&Mention| {
        is_noun(mention)
            && mention.end <= pronoun.start
            && (mention.class != Class::Time || pronoun.class == Class::Time)
            && !reading.is_heading(reading.sentence_index(mention.start))
    };
    let mut rivals: Vec<_> = earlier.iter().rev().take(REACH).filter(tempts).collect();
    rivals.sort_by_key(|rival| rival.class != pronoun.class);
    rivals
}

fn choice(reading: &Reading, mention: &Mention) -> String {
    let is_article = |word: &str| Article::of(word) != Article::None;
    let mut gist = reading.gist(mention);
    // "student from Philippines" would be a bad model. A pair cannot lose its second half.
    let tail = reading.raw(mention.head.end, gist.end);
    if tail.split_whitespace().any(is_article) && !tail.trim_start().starts_with("and ") {
        gist.end = mention.head.end;
    }
    reading.inline(gist).split(' ').filter(|word| !is_article(word)).collect::<Vec<_>>().join(" ")
}

impl Question {
    /// The referent, in a sentence.
    pub fn solution(&self, language: Language) -> Prose {
        let answer = self.choices.get(self.answer).map_or("", String::as_str);
        language.say("feedback.refers", &[("pronoun", &self.written), ("answer", answer)])
    }
}
