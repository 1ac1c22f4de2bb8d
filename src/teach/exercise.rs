//! A text with gaps and questions in it. It stands alone: nothing after this needs the report or the model.

use serde::{Deserialize, Serialize};

use super::reading::one_line;
use super::{Gap, Question, Reading, Topic, gaps, questions};
use crate::report::Extent;
use crate::wording::{Language, Prose, Style};

/// A sentence, with the space after it.
pub type Sentence = Vec<Part>;

/// An exercise. Share links hold these fields in this order, so a change here needs a new link version.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    /// Its title, which may be empty.
    pub title: String,
    /// The text.
    pub paragraphs: Vec<Vec<Sentence>>,
}

/// A stretch of an exercise's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// Words that are only read.
    Text(String),
    /// A noun phrase whose article can be asked for.
    Gap(Gap),
    /// A pronoun whose referent can be asked for.
    Question(Question),
}

/// The items of an exercise on one topic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// The topic.
    pub topic: Topic,
    /// Its name.
    pub label: &'static str,
    /// How many are asked.
    pub asked: usize,
    /// How many are asked or advised.
    pub offered: usize,
}

impl Part {
    /// The author's words.
    pub fn written(&self) -> &str {
        match self {
            Self::Text(written) | Self::Gap(Gap { written, .. }) | Self::Question(Question { written, .. }) => written,
        }
    }

    /// Whether it is switched on and has an answer.
    pub fn is_asked(&self) -> bool {
        match self {
            Self::Text(_) => false,
            Self::Gap(gap) => gap.on && !gap.answers.is_empty(),
            Self::Question(question) => question.on && question.answer < question.choices.len(),
        }
    }

    fn is_offered(&self) -> bool {
        self.is_asked()
            || matches!(self, Self::Gap(Gap { advised: true, .. }) | Self::Question(Question { advised: true, .. }))
    }

    /// Switches an item on or off.
    pub fn switch(&mut self, to: bool) {
        if let Self::Gap(Gap { on, .. }) | Self::Question(Question { on, .. }) = self {
            *on = to;
        }
    }

    /// What it teaches.
    pub fn topic(&self) -> Topic {
        if let Self::Gap(gap) = self { gap.key().reason.into() } else { Topic::Reference }
    }

    /// What a student sees in its place while it is asked.
    pub fn posed(&self) -> Prose {
        match self {
            Self::Gap(gap) => Prose::styled(Style::Blank, "").with(Style::Plain, &format!(" {}", gap.grounds.noun)),
            _ => Prose::styled(Style::Marked, self.written()),
        }
    }
}

impl Exercise {
    /// Makes every item that the text allows, with the advised ones on. A heading becomes the title.
    pub fn new(reading: &Reading) -> Self {
        let mut items = gaps::find(reading);
        items.extend(questions::find(reading));
        items.sort_by_key(|(extent, _)| extent.start);
        let mut items = items.into_iter().peekable();

        let mut exercise = Self::default();
        let sentences = &reading.report.sentences;
        let is_wrapped = sentences.iter().any(|sentence| reading.raw(sentence.start, sentence.end).contains('\n'));
        let (mut paragraph, mut done) = (Vec::new(), 0);
        for (index, extent) in sentences.iter().enumerate() {
            let mut sentence = Vec::new();
            while let Some((Extent { start, end }, item)) = items.next_if(|(item, _)| item.start < extent.end) {
                // Of two phrases that overlap, the first is kept: blanks side by side cannot be answered.
                if reading.byte(start) >= done {
                    sentence.extend([Part::Text(one_line(&reading.text[done..reading.byte(start)])), item]);
                    done = reading.byte(end);
                }
            }
            let space = reading.range(extent.end, sentences.get(index + 1).map_or(usize::MAX, |next| next.start));
            let between = &reading.text[space.clone()];
            let breaks = between.matches('\n').count() > usize::from(is_wrapped) || reading.is_heading(index);
            let end = done.max(between.find('\n').filter(|_| breaks).map_or(space.end, |at| space.start + at));
            sentence.push(Part::Text(one_line(&reading.text[done..end])));
            done = end;
            paragraph.push(sentence);
            if breaks || index + 1 == sentences.len() {
                exercise.paragraphs.push(trimmed(std::mem::take(&mut paragraph)));
            }
        }
        if reading.is_heading(0) {
            exercise.title = reading.quote(sentences[0]);
            exercise.paragraphs.remove(0);
        }
        exercise
    }

    /// Switches the advised items on a topic on, or all of its items off.
    pub fn switch_topic(&mut self, topic: Topic, on: bool) {
        for part in self.parts_mut().filter(|part| part.topic() == topic) {
            part.switch(on && part.is_offered());
        }
    }

    /// The topics that have an item to offer.
    pub fn tallies(&self, language: Language) -> Vec<Tally> {
        let tally = |topic: Topic| {
            let parts = self.paragraphs.iter().flatten().flatten();
            let offered = parts.filter(|part| part.is_offered() && part.topic() == topic);
            let asked = offered.clone().filter(|part| part.is_asked()).count();
            Tally { topic, label: topic.label(language), asked, offered: offered.count() }
        };
        Topic::all().map(tally).filter(|tally| tally.offered > 0).collect()
    }

    /// The title, or a stand-in.
    pub fn heading(&self, language: Language) -> &str {
        if self.title.trim().is_empty() { language.word("sheet.untitled") } else { &self.title }
    }

    /// The items that are asked, in order.
    pub fn items(&self) -> impl Iterator<Item = &Part> {
        self.paragraphs.iter().flatten().flatten().filter(|part| part.is_asked())
    }

    /// Every part, asked or not.
    pub fn parts_mut(&mut self) -> impl Iterator<Item = &mut Part> {
        self.paragraphs.iter_mut().flatten().flatten()
    }

    /// The paragraphs as a student sees them, with the items numbered from 1.
    pub fn passage(&self) -> Vec<Prose> {
        let mut number = 0;
        let paragraph = |sentences: &Vec<Sentence>| {
            sentences.iter().flatten().fold(Prose::default(), |prose, part| {
                if !part.is_asked() {
                    return prose.with(Style::Plain, part.written());
                }
                number += 1;
                prose.with(Style::Number, &number.to_string()).then(&part.posed())
            })
        };
        self.paragraphs.iter().map(paragraph).collect()
    }
}

/// Drops the space at both ends of a paragraph, and every empty part.
fn trimmed(mut paragraph: Vec<Sentence>) -> Vec<Sentence> {
    if let Some(Part::Text(text)) = paragraph.iter_mut().flatten().next() {
        *text = text.trim_start().to_owned();
    }
    if let Some(Part::Text(text)) = paragraph.iter_mut().flatten().next_back() {
        text.truncate(text.trim_end().len());
    }
    paragraph.iter_mut().for_each(|sentence| sentence.retain(|part| !part.written().is_empty()));
    paragraph
}

#[cfg(test)]
pub(super) mod tests {
    use super::super::marked_up::analysed;
    use super::*;

    pub const STORY: &str = "{Mara|1} bought {[an old boat#introduced]|2} and {[a rope|a/the#introduced]|3}. \
                             [The boat#mentioned^2] leaked, so {she|1} sold {it|2}.\n\n[Boats#generic] are dear.";

    pub fn exercise(marked: &str) -> Exercise {
        let (text, report) = analysed(marked);
        Exercise::new(&Reading::new(&text, &report))
    }

    fn shown(exercise: &Exercise) -> String {
        exercise.passage().iter().map(Prose::to_string).collect::<Vec<_>>().join("¶").replace("______", "_")
    }

    #[test]
    fn neither_capitals_nor_missing_gaps_give_an_answer_away() {
        assert_eq!(
            shown(&exercise(STORY)),
            "Mara bought (1)_ old boat and (2)_ rope. (3)_ boat leaked, so (4)[she] sold (5)[it].¶(6)_ boats are dear."
        );
        let names = exercise("[Egypt#name] is dry. [Japanese food#uncountable] is good. [DVDs#plural] are old.");
        assert_eq!(shown(&names), "(1)_ Egypt is dry. (2)_ Japanese food is good. (3)_ DVDs are old.");
    }

    #[test]
    fn an_item_that_is_off_reads_as_the_author_wrote_it() {
        let mut exercise = exercise(STORY);
        Topic::all().for_each(|topic| exercise.switch_topic(topic, topic.key() == "mentioned"));
        let tallies: Vec<_> =
            exercise.tallies(Language::En).iter().map(|it| (it.topic.key(), it.asked, it.offered)).collect();
        assert_eq!(tallies, [("mentioned", 1, 1), ("introduced", 0, 2), ("generic", 0, 1), ("reference", 0, 2)]);
        assert_eq!(
            shown(&exercise),
            "Mara bought an old boat and a rope. (1)_ boat leaked, so she sold it.¶Boats are dear."
        );
    }

    #[test]
    fn doubtful_and_trivial_gaps_start_off() {
        let exercise = exercise("{[Mara#name]|1} has [dog|a#introduced] in [Peru#name]. I like [Peru#name].");
        assert_eq!(shown(&exercise), "Mara has dog in (1)_ Peru. I like Peru.");
    }

    #[test]
    fn the_key_takes_no_article_that_would_change_the_story() {
        let exercise = exercise(
            "I saw {[a fox|a/the#introduced]|1} at {[a gate|a/the/0#introduced]|2} with {[the cubs|the/0#shared]|3}. \
             I fed [the fox|the/a#mentioned^1].\n\n[Love#uncountable], Jo",
        );
        let answers = |part: &Part| if let Part::Gap(gap) = part { gap.solution().to_string() } else { String::new() };
        let expected = ["[+a+] fox", "[+a / the+] gate", "[+the / ×+] cubs", "[+the+] fox"];
        assert_eq!(exercise.items().map(answers).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn takes_the_title_and_undoes_wrapping() {
        let exercise =
            exercise("My [Day#name]\n\nI ate [a\nwell-\nmade pie#introduced]. 😀\nIt was\ngood.\n\n- Bye.\n");
        assert_eq!(exercise.title, "My Day");
        assert_eq!(shown(&exercise), "I ate (1)_ well-made pie. 😀 It was good.¶- Bye.");
    }
}
