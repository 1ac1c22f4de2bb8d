//! Wrong and missed links, by the causes that a program can tell (after the thesis's table 3.1).

use antecede::document::{Class, Document, Tag};
use antecede::mention::{Pronoun, lemma};
use antecede::text::{Span, WordIndex};

use super::key::{self, Marked, Matching};

/// How many words are shown on each side of a mention.
const CONTEXT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A wrong link joins two classes, or a missed one was given two.
    ClassClash,
    /// A pronoun's link crosses the edge of a quotation.
    Quotation,
    NumberOrTime,
    /// Two noun phrases with different head words.
    DifferentHeads,
    /// The heads are the same, but the later phrase has a modifier that the earlier lacks.
    LaterModifier,
    /// One side has a mention that the other does not.
    MissedMention,
    Other,
}

impl Cause {
    #[rustfmt::skip]
    pub const ALL: [Self; 7] = [
        Self::ClassClash, Self::Quotation, Self::NumberOrTime, Self::DifferentHeads, Self::LaterModifier,
        Self::MissedMention, Self::Other,
    ];

    pub fn name(self) -> &'static str {
        ["class clash", "quotation", "number or time", "different heads", "later modifier", "missed mention", "other"]
            [self as usize]
    }
}

pub struct Error {
    /// Whether the engine made the link, as against missing it.
    pub is_wrong: bool,
    /// The first that applies, with a missed mention before all others.
    pub cause: Cause,
    /// Both mentions, each in its context.
    pub lines: [String; 2],
}

/// A link is wrong if the key has its ends in different chains. It is missed if a mention of the key has earlier
/// ones in its chain, and the engine joined it to none of them.
pub fn find(key: &[Marked], document: &Document) -> Vec<Error> {
    let (matching, response) = (Matching::default(), key::response(document));
    let (in_key, in_response) = (matching.twins(key, &response), matching.twins(&response, key));
    let error = |is_wrong, ends: [Marked; 2], twins: [Option<Marked>; 2]| {
        let cause = match twins {
            [Some(a), Some(b)] => cause(document, ends, a.class != b.class),
            _ => Cause::MissedMention,
        };
        Error { is_wrong, cause, lines: ends.map(|end| in_context(document, end.span)) }
    };
    let corefer =
        |twins: [Option<Marked>; 2]| matches!(twins, [Some(a), Some(b)] if a.chain.is_some() && a.chain == b.chain);
    let mut errors = Vec::new();
    for (id, mention) in document.mentions.iter().enumerate() {
        let Some(attachment) = mention.attachment else { continue };
        let ends = [attachment.antecedent, id];
        let twins = ends.map(|end| in_key[end].map(|twin| key[twin]));
        errors.extend((!corefer(twins)).then(|| error(true, ends.map(|end| response[end]), twins)));
    }
    for chain in matching.chains(key) {
        let twins = |ends: [usize; 2]| ends.map(|end| in_response[end].map(|twin| response[twin]));
        for (place, &anaphor) in chain.iter().enumerate().skip(1) {
            if !chain[..place].iter().any(|&earlier| corefer(twins([earlier, anaphor]))) {
                let ends = [chain[place - 1], anaphor];
                errors.push(error(false, ends.map(|end| key[end]), twins(ends)));
            }
        }
    }
    errors
}

fn cause(document: &Document, ends: [Marked; 2], classes_differ: bool) -> Cause {
    let heads = ends.map(|end| key::head_in(document, end.head));
    let [Some(first), Some(second)] = heads else { return Cause::Other };
    let tag = |word: WordIndex| document.tree[word].tag;
    let base = |word: WordIndex| lemma(&document.word(word).lower, tag(word));
    let content = |end: Marked| {
        let is_content = |&word: &WordIndex| tag(word).is_noun() || tag(word).is_adjective() || tag(word) == Tag::Cd;
        key::words_in(document, end.span).filter(is_content).map(base).collect::<Vec<_>>()
    };
    let has_pronoun = [first, second].iter().any(|&word| Pronoun::of(&document.word(word).lower).is_some());
    if has_pronoun && document.word(first).quotation != document.word(second).quotation {
        Cause::Quotation
    } else if ends[1].class == Some(Class::Time) || [first, second].map(tag).contains(&Tag::Cd) {
        Cause::NumberOrTime
    } else if classes_differ {
        Cause::ClassClash
    } else if has_pronoun {
        Cause::Other
    } else if base(first) != base(second) {
        Cause::DifferentHeads
    } else if content(ends[1]).iter().any(|word| !content(ends[0]).contains(word)) {
        Cause::LaterModifier
    } else {
        Cause::Other
    }
}

fn in_context(document: &Document, span: Span) -> String {
    let (words, all) = (key::words_in(document, span), &document.text.words);
    let start = all.get(words.start.saturating_sub(CONTEXT)).map_or(span.start, |word| word.span.start.min(span.start));
    let end = all[words.end..].iter().take(CONTEXT).next_back().map_or(span.end, |word| word.span.end);
    let [before, mention, after] = [(start, span.start), (span.start, span.end), (span.end, end)]
        .map(|(start, end)| Span { start, end }.of(document.source));
    format!("{before}[{mention}]{after}").split_whitespace().collect::<Vec<_>>().join(" ")
}
