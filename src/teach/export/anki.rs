//! An exercise as Anki notes: one for each item, with a front, a back and tags.

use super::delimited;
use super::html::inline;
use crate::document::Reason;
use crate::teach::{Exercise, Item, Part, Topic};
use crate::wording::{Language, Prose, Style};

/// How many sentences before its own a card shows, if its answer depends on them.
const CONTEXT: usize = 3;

/// Tab-separated text for Anki's File > Import.
pub fn anki(exercise: &Exercise, language: Language) -> String {
    let sentences: Vec<&Vec<Part>> = exercise.paragraphs.iter().flatten().collect();
    let mut notes = Vec::new();
    for (index, sentence) in sentences.iter().enumerate() {
        for (at, part) in sentence.iter().enumerate().filter(|(_, part)| part.is_asked()) {
            let looks_back =
                matches!(part.topic(), Topic::Reference | Topic::Reason(Reason::Mentioned | Reason::Associated));
            let mut front = Prose::default();
            for earlier in &sentences[if looks_back { index.saturating_sub(CONTEXT) } else { index }..index] {
                front.push(Style::Plain, &format!("{} ", written(earlier).trim_end()));
            }
            let front = front.with(Style::Plain, &written(&sentence[..at])).then(&part.posed());
            let mut front = inline(&front.with(Style::Plain, written(&sentence[at + 1..]).trim_end()));
            let back = match part {
                Part::Gap(gap) => format!("{}<br>{}", inline(&gap.solution()), inline(&gap.key().why(language))),
                Part::Question(question) => {
                    front += &format!("<br>{}", inline(&Item::new(part, None, language).prompt));
                    inline(&question.solution(language))
                }
                Part::Text(_) => continue,
            };
            notes.push(vec![front, back, format!("antecede::{}", part.topic().key())]);
        }
    }
    format!(
        "#separator:Tab\n#html:true\n#tags column:3\n{}",
        delimited(notes, csv::WriterBuilder::new().delimiter(b'\t'))
    )
}

fn written(parts: &[Part]) -> String {
    parts.iter().map(Part::written).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teach::exercise::tests::{STORY, exercise};

    #[test]
    fn a_card_shows_what_its_answer_depends_on() {
        let file = anki(&exercise(STORY), Language::En);
        let notes: Vec<Vec<_>> = file.lines().skip(3).map(|line| line.split('\t').collect()).collect();
        assert_eq!(notes.len(), 6);
        assert_eq!(notes[2][0], "Mara bought an old boat and a rope. _____ boat leaked, so she sold it.");
        assert!(notes[2][1].starts_with("<b>the</b> boat<br><i>an old boat</i> came up"));
        assert_eq!([notes[5][0], notes[5][2]], ["_____ boats are dear.", "antecede::generic"]);
    }

    #[test]
    fn a_text_cannot_become_a_comment_a_field_or_a_sound() {
        let mut exercise = exercise("Use [a key#introduced].");
        exercise.paragraphs[0][0][0] = Part::Text("#1\t\"[sound:x]\" <b> ".into());
        let file = anki(&exercise, Language::En);
        assert!(file.contains("\n&#35;1 &#34;&#91;sound:x]&#34; &#60;b&#62; _____ key.\t"), "{file}");
    }
}
