//! What a writer is told about one slot: where to look, why, and the answer.

use serde::Serialize;

use super::grounds::{meaning, phrase};
use super::reading::one_line;
use super::{Grounds, Reading, Topic};
use crate::document::{Article, Reason, Verdict};
use crate::report::{Edit, Extent, Slot};
use crate::wording::{Language, Prose};

/// A slot in plain words. `place`, `why` and `answer` each give away more than the one before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Explanation {
    /// The entry of the guide that covers it.
    pub reason: Option<Topic>,
    /// The name of that entry.
    pub label: &'static str,
    /// Where to look.
    pub place: Prose,
    /// The reason, which never names the article.
    pub why: Prose,
    /// What to write, or that the phrase is right.
    pub answer: Prose,
    /// The phrase as each of the slot's fixes leaves it.
    pub fixes: Vec<String>,
    /// The natural forms, if there is more than one.
    pub contrasts: Vec<Contrast>,
}

/// One natural form of a phrase.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Contrast {
    /// The form.
    pub phrase: String,
    /// What it tells the reader.
    pub meaning: Prose,
}

impl Explanation {
    /// Explains a slot of the reading's report.
    pub fn new(reading: &Reading, slot: &Slot, language: Language) -> Self {
        let topic = Topic::of(slot);
        let mut grounds = Grounds::new(reading, slot);
        let plural = slot.fixes.iter().enumerate().find_map(|(rank, fix)| Some((rank, reading.plural(slot, fix)?)));
        let mut contrasts: Vec<_> = (slot.acceptable.iter())
            .map(|&article| Contrast {
                phrase: phrase(article, &grounds.noun),
                meaning: meaning(article, slot.reason, language),
            })
            .collect();
        let mut key = if slot.suggested == Article::None { "answer.change.none" } else { "answer.change" };
        if let Some((rank, plural)) = plural {
            if rank == 0 {
                // What is acceptable is the plural with no article, not the singular as it stands.
                contrasts.retain(|contrast| contrast.phrase != grounds.noun);
                (grounds.noun, key) = (plural.clone(), "answer.change.plural");
            }
            let contrast = Contrast { phrase: plural, meaning: language.say("meaning.plural", &[]) };
            contrasts.insert(rank.min(contrasts.len()), contrast);
        }
        let fixes: Vec<_> = slot.fixes.iter().map(|fix| reading.fixed(slot.phrase, fix)).collect();
        // A set phrase is to be learnt whole, so the answer shows all of it.
        let whole = slot.cue.filter(|cue| slot.reason == Some(Reason::Fixed) && cue.start <= slot.start);
        let whole = whole.map_or(slot.phrase, |cue| Extent { end: cue.end.max(slot.phrase.end), ..cue });
        let written = reading.quote(whole);
        let other = slot.acceptable.iter().find(|&&article| article != slot.written);
        let answer = match (slot.verdict, slot.fixes.first(), other) {
            (Verdict::Change, Some(best), _) => language.say(key, &[("phrase", &reading.fixed(whole, best))]),
            (Verdict::Change, None, _) => language.say(key, &[("phrase", &phrase(slot.suggested, &grounds.noun))]),
            (_, _, Some(&other)) => {
                language.say("answer.either", &[("phrase", &written), ("other", &phrase(other, &grounds.noun))])
            }
            _ if slot.written == Article::None => language.say("answer.ok.none", &[("phrase", &written)]),
            _ => language.say("answer.ok", &[("phrase", &written)]),
        };
        let (place, why) = match topic {
            Topic::Sound => ("place.sound", grounds.why_by_sound(language)),
            _ => (
                "place",
                grounds.why_for_writer(reading.mention(slot.antecedent).is_some_and(|it| it.plural), language),
            ),
        };
        Self {
            reason: (topic != Topic::Other).then_some(topic),
            label: topic.label(language),
            place: language.say(place, &[("written", &written)]),
            why,
            answer,
            fixes,
            contrasts: if contrasts.len() > 1 && topic != Topic::Sound { contrasts } else { Vec::new() },
        }
    }
}

impl Reading<'_> {
    /// A phrase after a fix.
    fn fixed(&self, phrase: Extent, fix: &[Edit]) -> String {
        let start = fix.iter().fold(phrase.start, |start, edit| start.min(edit.start));
        let end = fix.iter().fold(phrase.end, |end, edit| end.max(edit.end));
        one_line(&self.edited(Extent { start, end }, fix)).trim().to_owned()
    }

    /// The phrase without its article after a fix, if the fix changes the noun itself.
    fn plural(&self, slot: &Slot, fix: &[Edit]) -> Option<String> {
        let (noun, fixed) = (self.noun(slot), self.fixed(slot.phrase, fix));
        let (singular, plural) = (noun.rsplit(' ').next()?, fixed.rsplit(' ').next()?);
        let lead = &noun[..noun.len() - singular.len()];
        let cased = if singular.starts_with(char::is_lowercase) { plural.to_lowercase() } else { plural.to_owned() };
        (!singular.eq_ignore_ascii_case(plural)).then(|| format!("{lead}{cased}"))
    }
}

#[cfg(test)]
mod tests {
    use super::super::marked_up::analysed;
    use super::*;

    fn last(marked: &str, language: Language) -> Explanation {
        let (text, report) = analysed(marked);
        Explanation::new(&Reading::new(&text, &report), report.articles.last().unwrap(), language)
    }

    fn check(marked: &str, why: &str, answer: &str) {
        let explanation = last(marked, Language::En);
        assert_eq!((&*explanation.why.to_string(), &*explanation.answer.to_string()), (why, answer));
    }

    #[test]
    fn quotes_the_earlier_mention_and_says_where_it_is() {
        check(
            "😀 {A hotel|1} stood there. We ran. {[hotel|the#mentioned^1]|1} was shut.",
            "You introduced “a hotel” in the first sentence, so the reader knows which one.",
            "Write “the hotel”.",
        );
        check(
            "My Trip\n\nWe ran. We saw {two cats|1}. [The cats#mentioned^1] ran.",
            "You introduced “two cats” in the sentence before, so the reader knows which ones.",
            "“The cats” is right.",
        );
        check(
            "We took {a *bus* that was late|1}, and [the driver#associated^1] sang.",
            "The reader connects “driver” with “a bus” earlier in this sentence, and so can tell which is meant.",
            "“the driver” is right.",
        );
    }

    #[test]
    fn quotes_the_words_that_a_reason_rests_on() {
        let cued = |marked, start, end| {
            let (text, mut report) = analysed(marked);
            report.articles[0].cue = Some(Extent { start, end });
            Explanation::new(&Reading::new(&text, &report), &report.articles[0], Language::En)
        };
        let described = cued("I know [cause|the#described] of the fire.", 13, 24);
        assert_eq!(described.why.to_string(), "The words “of the fire” tell the reader which “cause” is meant.");
        let fixed = cued("I go by [the bus|0#fixed].", 5, 15);
        assert_eq!(fixed.answer.to_string(), "Write “by bus”, with no article.");
    }

    #[test]
    fn explains_in_japanese() {
        let explanation = last("We saw {a hotel|1}. [The hotel#mentioned^1] was shut.", Language::Ja);
        assert_eq!(explanation.why.to_string(), "最初の文で “a hotel” と書いたので、読み手もどれか分かります。");
    }

    #[test]
    fn a_and_an_are_explained_by_sound() {
        check(
            "We waited [a hour|an#introduced].",
            "“hour” starts with a vowel sound. The sound decides, not the spelling.",
            "Write “an hour”.",
        );
    }

    #[test]
    fn says_how_two_natural_articles_differ() {
        let explanation = last("She opened [a window|a/the#introduced].", Language::En);
        assert_eq!(explanation.answer.to_string(), "“a window” is right, and “the window” is natural too.");
        let contrasts: Vec<_> = explanation.contrasts.iter().map(|c| format!("{}: {}", c.phrase, c.meaning)).collect();
        let expected = [
            "a window: One of many. The reader cannot tell which yet.",
            "the window: The reader can also tell which is meant.",
        ];
        assert_eq!(contrasts, expected);
    }

    #[test]
    fn the_plural_can_be_the_answer_or_an_alternative() {
        check(
            "[Big dog|s#generic] can bite.",
            "This is about “big dogs” in general, not about any in particular.",
            "Write the plural, “Big dogs”.",
        );
        let explanation = last("I have [dog|a/s#introduced].", Language::En);
        assert_eq!(explanation.fixes, ["a dog", "dogs"]);
        assert_eq!(explanation.contrasts[1].meaning.to_string(), "More than one, or all of them in general.");
    }

    #[test]
    fn no_hint_gives_the_article_away() {
        use strum::VariantArray;
        for reason in crate::document::Reason::VARIANTS.iter().map(<&str>::from) {
            for (article, &language) in ["a", "the"].iter().flat_map(|a| Language::VARIANTS.iter().map(move |l| (a, l)))
            {
                let explanation = last(&format!("I saw [red fox|{article}#{reason}]."), language);
                let hints = format!("{} {}", explanation.place, explanation.why);
                assert!(hints.contains("fox") && !hints.contains(&format!("“{article}")), "{hints}");
            }
        }
    }
}
