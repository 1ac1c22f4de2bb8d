//! A student's essay as it is handed back.

use serde::Deserialize;

use super::correction::Correction;
use super::reading::one_line;
use super::{BlockKind, Essay, Explanation, Reading, Sheet};
use crate::wording::{Language, Prose, Style};

/// How much a marked essay gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Marking {
    /// The places and the reasons, for the student to correct.
    Hints,
    /// The corrections too.
    Answers,
}

impl Essay {
    /// The essay with its standing findings numbered, and a note on each.
    pub fn marked(&self, marking: Marking, language: Language) -> Sheet {
        let reading = Reading::new(&self.text, &self.report);
        let slots: Vec<_> = self.standing().collect();
        let (instruction, heading) = match marking {
            Marking::Hints => ("sheet.hints", "sheet.notes.hints"),
            Marking::Answers => ("sheet.answers", "sheet.notes.answers"),
        };
        let mut sheet = Sheet::default();
        sheet.add_plain(BlockKind::Title, self.name());
        sheet.add_plain(
            BlockKind::Instruction,
            language.word(if slots.is_empty() { "sheet.clean" } else { instruction }),
        );

        let mut body = Body { sheet, paragraph: Prose::default() };
        let mut done = 0;
        for (index, slot) in slots.iter().enumerate() {
            let correction = slot.fixes.first().and_then(|fix| Correction::new(&reading, fix));
            let (range, marks) = match correction.filter(|it| marking == Marking::Answers && it.struck.start >= done) {
                Some(correction) => (correction.struck.clone(), correction.prose(&self.text)),
                None => {
                    // A phrase that holds the next one stops where that starts.
                    let end = slots.get(index + 1).map_or(slot.phrase.end, |next| next.start.min(slot.phrase.end));
                    let phrase = reading.range(slot.start, end);
                    let range = phrase.start.max(done)..phrase.end.max(done);
                    (range.clone(), Prose::styled(Style::Marked, &one_line(&self.text[range])))
                }
            };
            body.write(&self.text[done..range.start]);
            body.paragraph.push(Style::Number, &(index + 1).to_string());
            body.paragraph.append(&marks);
            done = range.end;
        }
        body.write(&self.text[done..]);
        body.end_paragraph();

        let mut sheet = body.sheet;
        for (number, slot) in (1..).zip(slots) {
            if number == 1 {
                sheet.add_plain(BlockKind::Heading, language.word(heading));
            }
            let Explanation { why, answer, .. } = Explanation::new(&reading, slot, language);
            sheet.add_item(number, &if marking == Marking::Answers { language.join(answer, &why) } else { why });
        }
        sheet
    }
}

/// The student's own lines, each as a paragraph.
struct Body {
    sheet: Sheet,
    paragraph: Prose,
}

impl Body {
    fn write(&mut self, text: &str) {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.end_paragraph();
            }
            self.paragraph.push(Style::Plain, &one_line(line));
        }
    }

    fn end_paragraph(&mut self) {
        let paragraph = std::mem::take(&mut self.paragraph);
        if paragraph.0.iter().any(|run| !run.text.trim().is_empty()) {
            self.sheet.add(BlockKind::Text, paragraph);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::class::tests::essay;
    use super::*;

    fn marked(marking: Marking) -> String {
        let mut essay =
            essay("Ken.txt", "I saw [fox|a#introduced] in [the Peru|0#name].\r\n\r\nI like [cat|s#generic].");
        essay.rejected = vec![2];
        essay.marked(marking, Language::En).to_string()
    }

    #[test]
    fn hints_mark_the_place_and_keep_the_answer_back() {
        let sheet = marked(Marking::Hints);
        assert!(sheet.contains("I saw (1)[fox] in the Peru. \n\nI like (2)[cat].\n"), "{sheet}");
        assert!(sheet.contains("(1) This is one “fox” among many") && !sheet.contains("a fox"), "{sheet}");
    }

    #[test]
    fn answers_correct_the_text() {
        let sheet = marked(Marking::Answers);
        assert!(sheet.contains("I saw (1)[+a+] fox in the Peru. \n\nI like (2)[-cat-] [+cats+].\n"), "{sheet}");
        assert!(sheet.contains("(2) Write the plural, “cats”. This is about"), "{sheet}");
    }
}
