//! Rewrites a text with each pronoun replaced by what it refers to.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::Reading;

use super::reading::one_line;
use crate::document::{Article, Reason};
use crate::report::{Edit, Extent, Mention, Slot};
use crate::text::capitalised;

/// "her brother's dog's bowl" is as deep as a reader will follow.
const DEEPEST: usize = 2;

/// Contractions that only a pronoun can carry.
const CONTRACTIONS: [(&str, &str); 3] = [("re", " are"), ("ve", " have"), ("ll", " will")];

/// A text with its pronouns spelled out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SpelledOut {
    /// The new text.
    pub text: String,
    /// The edits that make it from the old one, in order.
    pub edits: Vec<Edit>,
}

struct Speller<'r, 'a> {
    reading: &'r Reading<'a>,
    referents: Vec<(&'a Mention, &'a Mention)>,
    /// Where phrases start that have a later head, as "her dog" has.
    phrases: FxHashSet<usize>,
}

impl SpelledOut {
    /// Leaves *I*, *you*, *we* and reflexives alone, since a noun in their place would break the grammar.
    pub fn new(reading: &Reading) -> Self {
        let phrases = reading.report.mentions.iter().filter(|mention| mention.start < mention.head.start);
        let phrases = phrases.map(|mention| mention.start).collect();
        let speller = Speller { reading, referents: reading.replaceable(), phrases };
        let whole = Extent { start: 0, end: usize::MAX };
        let edits = speller.edits(whole, 0);
        Self { text: reading.edited(whole, &edits), edits }
    }
}

impl Speller<'_, '_> {
    fn edits(&self, within: Extent, depth: usize) -> Vec<Edit> {
        let first = self.referents.partition_point(|(pronoun, _)| pronoun.head.start < within.start);
        let inside = self.referents[first..].iter().take_while(|(pronoun, _)| pronoun.head.end <= within.end);
        inside.filter_map(|(pronoun, referent)| self.edit(pronoun.head, referent, depth)).collect()
    }

    fn edit(&self, pronoun: Extent, referent: &Mention, depth: usize) -> Option<Edit> {
        let mut gist = self.reading.gist(referent);
        if (gist.start..gist.end).contains(&pronoun.start) {
            // "a dog with its bone" cannot be quoted inside itself.
            gist.end = referent.head.end;
        }
        if depth > DEEPEST || (gist.start..gist.end).contains(&pronoun.start) {
            return None;
        }
        let written = self.reading.quote(pronoun);
        let mut text = self.phrase(gist, depth);
        let mut end = pronoun.end;
        let is_plural = referent.plural;
        match written.to_lowercase().as_str() {
            "his" | "hers" | "its" => text += "'s",
            "her" if self.phrases.contains(&pronoun.start) => text += "'s",
            "their" | "theirs" => text += if is_plural && text.ends_with('s') { "'" } else { "'s" },
            // The verb of a singular "they" would no longer agree.
            "they" if !is_plural => return None,
            _ => {
                let after = self.reading.raw(end, end + 3).strip_prefix(['\'', '’']);
                if let Some((_, verb)) = CONTRACTIONS.iter().find(|(short, _)| after == Some(short)) {
                    (text, end) = (text + verb, end + 3);
                }
            }
        }
        let opens = depth == 0 && written.starts_with(char::is_uppercase);
        Some(Edit { start: pronoun.start, end, text: if opens { capitalised(&text) } else { text } })
    }

    /// A mention as a later sentence would say it: definite, and with its own pronouns spelled out.
    fn phrase(&self, gist: Extent, depth: usize) -> String {
        let nested = self.edits(gist, depth + 1);
        let split = nested.first().map_or(gist.end, |edit| edit.start);
        let rest = one_line(&self.reading.edited(Extent { start: split, ..gist }, &nested));
        let phrase = self.reading.inline(Extent { end: split, ..gist }) + &rest;
        let slots = &self.reading.report.articles;
        let slot = slots.get(slots.partition_point(|slot| slot.start < gist.start)).filter(|it| it.start == gist.start);
        // "I bought apples" is about certain ones, and "cats hunt" is not.
        let is_some =
            |slot: &Slot| matches!(slot.reason, Some(Reason::Plural | Reason::Uncountable | Reason::Introduced));
        match phrase.split_once(' ') {
            Some(("a" | "an" | "some" | "several", noun)) => format!("the {noun}"),
            Some(("another", noun)) => format!("the other {noun}"),
            Some(("two" | "three" | "four" | "five" | "six", _)) => format!("the {phrase}"),
            _ if slot.is_some_and(|slot| slot.written == Article::None && is_some(slot)) => format!("the {phrase}"),
            _ => phrase,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::marked_up::analysed;
    use super::*;

    fn check(marked: &str, expected: &str) {
        let (text, report) = analysed(marked);
        let spelled = SpelledOut::new(&Reading::new(&text, &report)).text;
        assert!(spelled.ends_with(expected), "{spelled}");
    }

    #[test]
    fn capitals_follow_the_new_place() {
        check("{The boat|1} leaked, so 𠮷田 sold {it|1}. {It|1} sank.", "so 𠮷田 sold the boat. The boat sank.");
        check("{Mara|1} left. We miss {her|1}.", "We miss Mara.");
        check("{Japanese food|1} is good. I like {it|1}.", "I like Japanese food.");
    }

    #[test]
    fn what_was_introduced_becomes_definite_and_loses_its_clause() {
        check("I met {a *man* who sings|1}. {He|1} waved.", "The man waved.");
        check("{Mara|1} is {a dentist|1=}. {She|1} is busy.", "Mara is busy.");
        check(
            "I got {[apples#plural]|1} and {two pears|2}. I ate {them|1} and sold {them|2}.",
            "the apples and sold the two pears.",
        );
        check("{[Cats#generic]|1} hunt. I like {them|1}.", "I like cats.");
    }

    #[test]
    fn possessives_get_their_apostrophe() {
        check("{Mara|1} came. I gave {her|1} {{her|1} keys|2}.", "I gave Mara Mara's keys.");
        check("{The girls|1} lost {{their|1} way|2}.", "lost the girls' way.");
        check("{The children|1} lost {{their|1} way|2}.", "lost the children's way.");
        check("{*Nina* and Oscar|1} left. {They|1}'re late.", "Nina and Oscar are late.");
    }

    #[test]
    fn nested_mentions_are_spelled_out_too() {
        check(
            "{Mara|1} rang. {{Her|1} brother|2} came, and I fed {him|2}.",
            "Mara's brother came, and I fed Mara's brother.",
        );
        check("I saw {a *dog* with {its|1} bone|1}.", "I saw a dog with the dog's bone.");
    }

    #[test]
    fn leaves_alone_what_a_noun_cannot_replace() {
        check("{Mara|1} cut {herself|1}. {It|2} rained.", "Mara cut herself. It rained.");
        check("{A student|1} rang. {They|1} are ill.", "They are ill.");
        check("{Mara|1} said, {I|1} know.", "Mara said, I know.");
    }
}
