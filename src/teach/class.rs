//! The errors of a class, by student and by reason.

use std::cmp::Reverse;

use serde::Serialize;

use super::correction::Correction;
use super::reading::{one_line, surroundings};
use super::{Explanation, Reading, Topic};
use crate::document::Verdict;
use crate::report::{Report, Slot};
use crate::wording::{Language, Prose, Style};

/// The most bytes of its sentence that are shown on each side of a finding.
const CONTEXT: usize = 120;
/// How many sentences illustrate a common error.
const EXAMPLES: usize = 4;

/// One student's file, analysed.
#[derive(Clone, Debug, PartialEq)]
pub struct Essay {
    /// The name or path of the file.
    pub file: String,
    /// Its text.
    pub text: String,
    /// Its report.
    pub report: Report,
    /// The numbers of the findings that the teacher has rejected.
    pub rejected: Vec<usize>,
}

/// A slot that needs changing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// Its place among the essay's findings, from 1. Rejections do not change it.
    pub number: usize,
    /// What the student got wrong.
    pub topic: Topic,
    /// The name of that.
    pub label: &'static str,
    /// The phrase as written.
    pub written: String,
    /// The phrase as corrected.
    pub correction: String,
    /// The sentence, with the correction in it.
    pub sentence: Prose,
    /// The reason.
    pub why: Prose,
    /// Whether the teacher has rejected it, so that it counts nowhere.
    pub rejected: bool,
}

/// A row of the class table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Student {
    /// The file's name without its folder and extension.
    pub name: String,
    /// The file.
    pub file: String,
    /// How many words the essay has.
    pub words: usize,
    /// How many article slots it has.
    pub slots: usize,
    /// How many findings stand.
    pub errors: usize,
    /// Those, for each of the summary's topics.
    pub counts: Vec<usize>,
    /// All findings, rejected ones too.
    pub findings: Vec<Finding>,
}

/// A column of the class table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TopicCount {
    /// The topic.
    pub topic: Topic,
    /// Its name.
    pub label: &'static str,
    /// How many findings stand.
    pub errors: usize,
    /// How many students have one.
    pub students: usize,
    /// A few of them from different students, as indices of a student and of that student's finding.
    pub examples: Vec<(usize, usize)>,
}

/// A class set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Summary {
    /// The topics with any finding. Rejections neither drop nor move a column.
    pub topics: Vec<TopicCount>,
    /// Indices of the topics with a standing finding, the commonest first.
    pub commonest: Vec<usize>,
    /// The students, in the order of the essays.
    pub students: Vec<Student>,
}

impl Essay {
    /// The student's name, taken from the file's.
    pub fn name(&self) -> &str {
        let name = self.file.rsplit(['/', '\\']).next().unwrap_or_default();
        let is_extension = |ending: &str| ["txt", "docx", "md"].iter().any(|known| known.eq_ignore_ascii_case(ending));
        name.rsplit_once('.').filter(|(stem, ending)| !stem.is_empty() && is_extension(ending)).map_or(name, |it| it.0)
    }

    /// The slots that need changing, each with its number.
    pub fn errors(&self) -> impl Iterator<Item = (usize, &Slot)> {
        (1..).zip(self.report.articles.iter().filter(|slot| slot.verdict == Verdict::Change))
    }

    /// Those that the teacher has not rejected.
    pub fn standing(&self) -> impl Iterator<Item = &Slot> {
        self.errors().filter(|(number, _)| !self.rejected.contains(number)).map(|(_, slot)| slot)
    }

    fn student(&self, language: Language) -> Student {
        let reading = Reading::new(&self.text, &self.report);
        let finding = |(number, slot): (usize, &Slot)| {
            let Explanation { label, why, fixes, .. } = Explanation::new(&reading, slot, language);
            Finding {
                number,
                topic: Topic::of(slot),
                label,
                written: reading.quote(slot.phrase),
                correction: fixes.into_iter().next().unwrap_or_default(),
                sentence: corrected_sentence(&reading, slot).unwrap_or_default(),
                why,
                rejected: self.rejected.contains(&number),
            }
        };
        Student {
            name: self.name().to_owned(),
            file: self.file.clone(),
            words: self.text.split_whitespace().count(),
            slots: self.report.articles.len(),
            errors: self.standing().count(),
            counts: Vec::new(),
            findings: self.errors().map(finding).collect(),
        }
    }
}

fn corrected_sentence(reading: &Reading, slot: &Slot) -> Option<Prose> {
    let correction = Correction::new(reading, slot.fixes.first()?)?;
    let sentence = reading.sentence(slot.start);
    let (text, sentence) = (reading.text, reading.range(sentence.start, sentence.end));
    let shown = surroundings(text, &correction.struck, &sentence, CONTEXT);
    let prose = Prose::styled(Style::Plain, if shown.start > sentence.start { "… " } else { "" })
        .with(Style::Plain, &one_line(&text[shown.start..correction.struck.start]))
        .then(&correction.prose(text))
        .with(Style::Plain, &one_line(&text[correction.struck.end..shown.end]));
    Some(prose.with(Style::Plain, if shown.end < sentence.end { " …" } else { "" }))
}

impl Student {
    /// The indices of the standing findings on a topic.
    pub fn errors_on(&self, topic: Topic) -> impl Iterator<Item = usize> {
        (0..self.findings.len()).filter(move |&at| self.findings[at].topic == topic && !self.findings[at].rejected)
    }
}

impl Summary {
    /// Counts the findings that stand.
    pub fn new(essays: &[Essay], language: Language) -> Self {
        let mut students: Vec<Student> = essays.iter().map(|essay| essay.student(language)).collect();
        let occurs = |topic: &Topic| students.iter().flat_map(|it| &it.findings).any(|it| it.topic == *topic);
        let count = |topic: Topic| {
            let firsts = students.iter().enumerate().filter_map(|(at, it)| Some((at, it.errors_on(topic).next()?)));
            TopicCount {
                topic,
                label: topic.label(language),
                errors: students.iter().map(|student| student.errors_on(topic).count()).sum(),
                students: firsts.clone().count(),
                examples: firsts.take(EXAMPLES).collect(),
            }
        };
        let topics: Vec<TopicCount> = Topic::of_slots().filter(occurs).map(count).collect();
        for student in &mut students {
            student.counts = topics.iter().map(|column| student.errors_on(column.topic).count()).collect();
        }
        let mut commonest: Vec<usize> = (0..topics.len()).filter(|&at| topics[at].errors > 0).collect();
        commonest.sort_by_key(|&at| Reverse(topics[at].errors));
        Self { topics, commonest, students }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::super::marked_up::analysed;
    use super::*;

    pub fn essay(file: &str, marked: &str) -> Essay {
        let (text, report) = analysed(marked);
        Essay { file: file.to_owned(), text, report, rejected: Vec::new() }
    }

    pub fn class() -> Vec<Essay> {
        vec![
            essay(
                "3B/佐藤 美香.docx",
                "I have [dog|a#introduced]. I like [cat|s#generic] and [a apple|an#introduced].",
            ),
            essay("Ken.v2.txt", "I saw [fox|a#introduced] in [the Peru|0#name]. It had [a cub#introduced]."),
        ]
    }

    fn table(summary: &Summary) -> Vec<String> {
        let row = |student: &Student| format!("{} {} {:?}", student.name, student.errors, student.counts);
        summary.students.iter().map(row).collect()
    }

    #[test]
    fn counts_by_student_and_reason() {
        let summary = Summary::new(&class(), Language::En);
        let topics: Vec<_> = summary.topics.iter().map(|column| column.topic.key()).collect();
        assert_eq!(topics, ["name", "introduced", "generic", "sound"]);
        assert_eq!(table(&summary), ["佐藤 美香 3 [0, 1, 1, 1]", "Ken.v2 2 [1, 1, 0, 0]"]);
        assert_eq!(summary.topics[summary.commonest[0]].examples, [(0, 0), (1, 0)]);
    }

    #[test]
    fn the_table_follows_a_rejection() {
        let mut essays = class();
        essays[1].rejected = vec![2];
        let summary = Summary::new(&essays, Language::En);
        assert_eq!(table(&summary)[1], "Ken.v2 1 [0, 1, 0, 0]");
        assert_eq!(summary.commonest, [1, 2, 3]);
    }

    #[test]
    fn corrections_take_whole_words() {
        let students = Summary::new(&class(), Language::En).students;
        let sentences: Vec<_> = students.iter().flat_map(|it| &it.findings).map(|it| it.sentence.to_string()).collect();
        let expected = [
            "I have [+a+] dog.",
            "I like [-cat-] [+cats+] and a apple.",
            "I like cat and [-a-] [+an+] apple.",
            "I saw [+a+] fox in the Peru.",
            "I saw fox in [-the-] Peru.",
        ];
        assert_eq!(sentences, expected);
    }

    #[test]
    fn a_sentence_without_end_is_cut_short() {
        let endless = essay("a.txt", &format!("{0}I have [dog|a#introduced]{0}", " and so".repeat(100)));
        let sentence = Summary::new(&[endless], Language::En).students[0].findings[0].sentence.to_string();
        assert!(sentence.starts_with("… ") && sentence.ends_with(" …") && sentence.len() < 3 * CONTEXT, "{sentence}");
    }
}
