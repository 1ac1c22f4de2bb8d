//! Why a phrase takes its article, in words about its own sentence.
//!
//! A reason never names the article, so it can be shown as a hint.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::Reading;
use crate::document::{Article, Reason};
use crate::report::{Extent, Slot};
use crate::wording::{Language, Prose};

/// A cue of more words than this is cut short.
const LONGEST_CUE: usize = 8;

/// Where an earlier mention stands, seen from a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Distance {
    /// In the same sentence.
    Same,
    /// In the sentence before.
    Previous,
    /// In the first sentence.
    First,
    /// In the title.
    Title,
    /// Anywhere else.
    Earlier,
}

/// All that it takes to explain an article in any language, with no report at hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grounds {
    /// The article that is explained.
    pub article: Article,
    /// Why it is right.
    pub reason: Option<Reason>,
    /// The phrase after the article, as in the middle of a sentence.
    pub noun: String,
    /// The words that the reason rests on: an earlier mention, a description, a superlative.
    pub cue: Option<String>,
    /// Where they stand, if they are an earlier mention.
    pub distance: Distance,
}

/// An article before a noun.
pub fn phrase(article: Article, noun: &str) -> String {
    if article == Article::None { noun.to_owned() } else { format!("{} {noun}", <&str>::from(article)) }
}

/// What the writer says by choosing this article, where another would be natural too.
pub fn meaning(article: Article, reason: Option<Reason>, language: Language) -> Prose {
    let key = match article {
        Article::A | Article::An => "meaning.a",
        _ if reason == Some(Reason::Name) => "meaning.name",
        Article::The => "meaning.the",
        Article::None => "meaning.none",
    };
    language.say(key, &[])
}

impl Grounds {
    /// The grounds for the suggested article of a slot.
    pub fn new(reading: &Reading, slot: &Slot) -> Self {
        let earlier = reading.mention(slot.antecedent);
        let cue = match slot.reason {
            Some(Reason::Mentioned | Reason::Associated) => earlier.map(|mention| reading.gist(mention)),
            Some(Reason::Described | Reason::Ranked | Reason::Classifying) => slot.cue,
            _ => None,
        };
        Self {
            article: slot.suggested,
            reason: slot.reason,
            noun: reading.noun(slot),
            cue: cue.map(|cue| shortened(&reading.inline(cue))),
            distance: earlier.map_or(Distance::Earlier, |mention| reading.distance(mention.start, slot.start)),
        }
    }

    /// The same phrase with another article, for which no reason is known.
    pub fn bare(&self, article: Article) -> Self {
        Self { article, reason: None, noun: self.noun.clone(), cue: None, distance: Distance::Earlier }
    }

    /// The reason, for someone who reads the text.
    pub fn why(&self, language: Language) -> Prose {
        self.say(self.key(), language)
    }

    /// The reason, for the person who wrote the text.
    pub fn why_for_writer(&self, is_plural: bool, language: Language) -> Prose {
        match self.key() {
            "why.mentioned.cued" if is_plural => self.say("why.mentioned.own.plural", language),
            "why.mentioned.cued" => self.say("why.mentioned.own", language),
            key => self.say(key, language),
        }
    }

    /// Why the article is *a* and not *an*, or the other way round.
    pub fn why_by_sound(&self, language: Language) -> Prose {
        self.say(if self.article == Article::An { "why.sound.an" } else { "why.sound.a" }, language)
    }

    fn key(&self) -> &'static str {
        let cued = |with, without| if self.cue.is_some() { with } else { without };
        match (self.reason, self.article) {
            (Some(Reason::Mentioned), _) => cued("why.mentioned.cued", "why.mentioned"),
            (Some(Reason::Associated), _) => cued("why.associated.cued", "why.associated"),
            (Some(Reason::Described), _) => cued("why.described.cued", "why.described"),
            (Some(Reason::Ranked), _) => cued("why.ranked.cued", "why.ranked"),
            (Some(Reason::Classifying), _) => cued("why.classifying.cued", "why.classifying"),
            (Some(Reason::Name), Article::None) => "why.name",
            (Some(Reason::Name), _) => "why.name.the",
            (Some(Reason::Plural), _) => "why.plural",
            (Some(Reason::Uncountable), _) => "why.uncountable",
            (Some(Reason::Fixed), _) => "why.fixed",
            (Some(Reason::Generic), Article::A | Article::An) => "why.generic.a",
            (Some(Reason::Generic), Article::The) => "why.generic.the",
            (Some(Reason::Generic), Article::None) => "why.generic",
            (Some(Reason::Shared), _) => "why.shared",
            (Some(Reason::Introduced), _) | (None, Article::A | Article::An) => "why.introduced",
            (None, Article::The) => "why.other.the",
            (None, Article::None) => "why.other.none",
        }
    }

    fn say(&self, key: &str, language: Language) -> Prose {
        let values = [
            ("noun", self.noun.as_str()),
            ("word", self.noun.split(' ').next().unwrap_or_default()),
            ("head", self.noun.rsplit(' ').next().unwrap_or_default()),
            ("cue", self.cue.as_deref().unwrap_or_default()),
            ("where", language.word(&format!("where.{}", <&str>::from(self.distance)))),
        ];
        language.say(key, &values)
    }
}

fn shortened(cue: &str) -> String {
    match cue.match_indices(' ').nth(LONGEST_CUE - 1) {
        Some((end, _)) => format!("{} …", &cue[..end]),
        None => cue.to_owned(),
    }
}

impl Reading<'_> {
    /// The phrase of a slot without its article, as in the middle of a sentence.
    pub(super) fn noun(&self, slot: &Slot) -> String {
        let noun = Extent { start: slot.end, end: slot.phrase.end };
        let keeps_capital = slot.written != Article::None || slot.reason == Some(Reason::Name);
        if keeps_capital { self.quote(noun).trim_start().to_owned() } else { self.inline(noun) }
    }

    fn distance(&self, earlier: usize, later: usize) -> Distance {
        let (earlier, later) = (self.sentence_index(earlier), self.sentence_index(later));
        let first = usize::from(self.is_heading(0));
        match earlier {
            _ if earlier == later => Distance::Same,
            _ if earlier < first => Distance::Title,
            _ if earlier == first => Distance::First,
            _ if earlier + 1 == later => Distance::Previous,
            _ => Distance::Earlier,
        }
    }
}
