//! An exercise on paper.

use super::{BlockKind, Exercise, Item, Part, Sheet};
use crate::wording::{Language, Prose, Style};

/// Letters for choices. Capitals, so that none reads as the article *a*.
const LETTERS: [&str; 8] = ["A", "B", "C", "D", "E", "F", "G", "H"];

impl Exercise {
    /// The students' sheet.
    pub fn worksheet(&self, language: Language) -> Sheet {
        let mut sheet = Sheet::default();
        let field = |key| Prose::styled(Style::Plain, &format!("{} ", language.word(key))).with(Style::Blank, "");
        sheet.add(BlockKind::Fields, field("sheet.name").with(Style::Plain, " ").then(&field("sheet.date")));
        sheet.add_plain(BlockKind::Title, self.heading(language));
        if self.items().any(|part| matches!(part, Part::Gap(_))) {
            sheet.add(BlockKind::Instruction, language.say("sheet.gaps", &[]));
        }
        for paragraph in self.passage() {
            sheet.add(BlockKind::Text, paragraph);
        }
        let questions = (1..).zip(self.items()).filter(|(_, part)| matches!(part, Part::Question(_)));
        for (index, (number, part)) in questions.enumerate() {
            if index == 0 {
                sheet.add(BlockKind::Instruction, language.say("sheet.questions", &[]));
            }
            let Item { mut prompt, choices, .. } = Item::new(part, None, language);
            for (letter, choice) in LETTERS.iter().zip(choices) {
                // Lines may break only between choices.
                prompt.push(Style::Plain, &format!("\u{2003}{}", format!("{letter}. {choice}").replace(' ', "\u{a0}")));
            }
            sheet.add_item(number, &prompt);
        }
        sheet
    }

    /// The teacher's sheet: every answer with its reason.
    pub fn key(&self, language: Language) -> Sheet {
        let mut sheet = Sheet::default();
        sheet.add(BlockKind::Title, language.say("sheet.key", &[("title", self.heading(language))]));
        for (number, part) in (1..).zip(self.items()) {
            let (answer, why) = match part {
                Part::Gap(gap) => (gap.solution(), gap.key().why(language)),
                Part::Question(question) => (
                    Prose::styled(Style::Added, LETTERS.get(question.answer).unwrap_or(&"")),
                    question.solution(language),
                ),
                Part::Text(_) => continue,
            };
            sheet.add_item(number, &answer.with(Style::Plain, " — ").then(&why));
        }
        sheet
    }
}

#[cfg(test)]
mod tests {
    use super::super::exercise::tests::{STORY, exercise};
    use super::*;

    #[test]
    fn the_key_answers_the_sheet_by_number() {
        let exercise = exercise(STORY);
        let sheet = exercise.worksheet(Language::En).to_string().replace(['\u{2003}', '\u{a0}'], " ");
        assert!(sheet.ends_with("(5) What does “it” refer to? A. Mara B. old boat C. rope\n"), "{sheet}");
        let key = exercise.key(Language::En).to_string();
        let answers: Vec<_> = key.lines().skip(2).map(|line| line.split(" — ").next().unwrap()).collect();
        let expected = [
            "(1) [+an+] old boat",
            "(2) [+a / the+] rope",
            "(3) [+the+] boat",
            "(4) [+A+]",
            "(5) [+B+]",
            "(6) [+×+] boats",
        ];
        assert_eq!(answers, expected);
    }
}
