//! The public result of an analysis. `docs/report.md` describes its JSON form.

use serde::{Deserialize, Serialize};

use crate::document::{
    Article, Candidate, ChainId, Class, Document, Information, Link, MentionId, MentionKind, Probabilities, Reason,
    Sieve, Subclass, Verdict,
};
use crate::text::{OffsetMap, Span, Unit};

/// Everything found in one text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The version of this format.
    pub version: u32,
    /// What all offsets count.
    pub offsets: Unit,
    /// The sentences, in order.
    pub sentences: Vec<Extent>,
    /// The mentions, in the order of their heads.
    pub mentions: Vec<Mention>,
    /// The article slots, correct ones too, in order.
    pub articles: Vec<Slot>,
}

/// A stretch of the caller's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extent {
    /// The offset of its first character.
    pub start: usize,
    /// The offset after its last character.
    pub end: usize,
}

impl Extent {
    /// A span in the map's unit.
    pub fn of(span: Span, map: &OffsetMap) -> Self {
        Self { start: map.convert(span.start), end: map.convert(span.end) }
    }
}

/// A phrase that refers to something, or a pronoun that only seems to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mention {
    /// Where the phrase starts.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// Its head word, or the whole of a name such as "Laura Finch".
    pub head: Extent,
    /// Its form.
    pub kind: MentionKind,
    /// Whether it is plural in form, or joined by *and*.
    pub plural: bool,
    /// What kind of thing it refers to.
    pub class: Class,
    /// A finer class, for some places and objects.
    pub subclass: Option<Subclass>,
    /// Equal for mentions of the same thing. A pronoun that refers to nothing has none.
    pub chain: Option<ChainId>,
    /// The mention that it refers to.
    pub antecedent: Option<MentionId>,
    /// How it is tied to that mention.
    pub link: Option<Link>,
    /// The probability that its link, or its having none, is right.
    pub confidence: f32,
    /// Whether the reader is taken to know it already.
    pub information: Information,
    /// The candidates for its antecedent, the best first, if an explanation was asked for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<Candidate>,
    /// The sieve that linked it, if the sieve engine was asked to explain.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sieve: Option<Sieve>,
}

/// The place before a noun phrase that has an article or could take one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    /// Where the written article starts, or where one would go.
    pub start: usize,
    /// Where it ends. This equals `start` if none is written.
    pub end: usize,
    /// The phrase from `start` to the end of its noun or name.
    pub phrase: Extent,
    /// The head of the phrase, as for a mention.
    pub head: Extent,
    /// What stands there.
    pub written: Article,
    /// The best article where the verdict is `change` or the text is being filled, else the written one.
    pub suggested: Article,
    /// The judgement on `written`.
    pub verdict: Verdict,
    /// The articles that are natural here, the best first.
    pub acceptable: Vec<Article>,
    /// The odds behind the verdict.
    pub probabilities: Probabilities,
    /// Ways to mend the phrase, the best first.
    pub fixes: Vec<Vec<Edit>>,
    /// Why `suggested` is right.
    pub reason: Option<Reason>,
    /// The words that the reason rests on: "of the fire", "best", "by bus".
    pub cue: Option<Extent>,
    /// The mention that the reason points at.
    pub antecedent: Option<MentionId>,
}

/// A replacement in the caller's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// Where the replaced text starts.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// What goes in its place.
    pub text: String,
}

impl Report {
    /// Writes up a finished document, with offsets in `unit`.
    pub fn new(document: &Document, unit: Unit) -> Self {
        let map = OffsetMap::new(document.source, unit);
        let extent = |span: Span| Extent::of(span, &map);
        let text = &document.text;
        let sentences = text.sentences.iter().map(|words| extent(text.span(words.clone())));
        let mentions = document.mentions.iter().map(|mention| {
            let Extent { start, end } = extent(text.span(mention.words.clone()));
            Mention {
                start,
                end,
                head: extent(text.span(mention.head..document.head_words(mention.head).end.min(mention.words.end))),
                kind: mention.kind,
                plural: mention.plural,
                class: mention.class,
                subclass: mention.subclass,
                chain: mention.chain,
                antecedent: mention.attachment.map(|attachment| attachment.antecedent),
                link: mention.attachment.map(|attachment| attachment.link),
                confidence: rounded(mention.confidence),
                information: crate::article::information(document, mention),
                candidates: mention.candidates.clone(),
                sieve: mention.sieve,
            }
        });
        let edit = |edit: &crate::document::Edit| {
            let Extent { start, end } = extent(edit.span);
            Edit { start, end, text: edit.text.clone() }
        };
        let articles = document.slots.iter().map(|slot| {
            let phrase = extent(text.span(slot.article.unwrap_or(slot.phrase.start)..slot.phrase.end));
            let Probabilities { a, the, none } = slot.probabilities;
            Slot {
                start: phrase.start,
                end: slot.article.map_or(phrase.start, |article| map.convert(document.word(article).span.end)),
                phrase,
                head: extent(text.span(document.head_words(slot.head))),
                written: slot.written,
                suggested: slot.suggested,
                verdict: slot.verdict,
                acceptable: slot.acceptable.clone(),
                probabilities: Probabilities { a: rounded(a), the: rounded(the), none: rounded(none) },
                fixes: slot.fixes.iter().map(|fix| fix.iter().map(edit).collect()).collect(),
                reason: slot.reason,
                cue: slot.cue.clone().map(|words| extent(text.span(words))),
                antecedent: slot.antecedent,
            }
        });
        Self {
            version: 1,
            offsets: unit,
            sentences: sentences.collect(),
            mentions: mentions.collect(),
            articles: articles.collect(),
        }
    }
}

fn rounded(probability: f32) -> f32 {
    (probability * 1000.0).round() / 1000.0
}
