//! An exercise as one Embedded Answers (Cloze) question in Moodle XML.

use quick_xml::escape::partial_escape;

use super::html::{escape, inline};
use crate::teach::{Exercise, Item, Part};
use crate::wording::Language;

/// A file for a question bank's Import page. Each item is a drop-down list with feedback on every choice.
pub fn moodle(exercise: &Exercise, language: Language) -> String {
    let mut html = format!("<p>{}</p>", escape(language.word("sheet.choose")));
    for paragraph in &exercise.paragraphs {
        let part = |part: &Part| match part {
            Part::Gap(gap) if part.is_asked() => format!("{} {}", list(part, language), escape(&gap.grounds.noun)),
            _ if part.is_asked() => format!("<u>{}</u> (= {})", escape(part.written()), list(part, language)),
            _ => escape(part.written()),
        };
        html += &format!("\n<p lang=\"en\">{}</p>", paragraph.iter().flatten().map(part).collect::<String>());
    }
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n  <question type=\"cloze\">\n    \
         <name><text>{}</text></name>\n    <questiontext format=\"html\"><text>{}</text></questiontext>\n    \
         <generalfeedback format=\"html\"><text></text></generalfeedback>\n  </question>\n</quiz>\n",
        escape(exercise.heading(language)),
        partial_escape(html),
    )
}

fn list(part: &Part, language: Language) -> String {
    // Moodle decodes entities once when it takes a subquestion apart, and shows what is left as HTML. Its
    // backslash escapes would not do: it removes the backslash only before "}" and "#".
    let twice = |html: String| html.replace('&', "&amp;");
    let choice = |(index, text): (usize, &String)| {
        let Item { right, feedback, .. } = Item::new(part, Some(index), language);
        format!("{}{}#{}", if right { "=" } else { "" }, twice(escape(text)), twice(inline(&feedback)))
    };
    let choices: Vec<_> = Item::new(part, None, language).choices.iter().enumerate().map(choice).collect();
    format!("{{1:MULTICHOICE:{}}}", choices.join("~"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teach::exercise::tests::{STORY, exercise};

    fn question_text(exercise: &Exercise) -> String {
        let xml = moodle(exercise, Language::En);
        let text = xml.split("<text>").nth(2).unwrap().split("</text>").next().unwrap();
        quick_xml::escape::unescape(text).unwrap().into_owned()
    }

    #[test]
    fn every_natural_article_scores() {
        let text = question_text(&exercise(STORY));
        let lists = text.split("{1:MULTICHOICE:").skip(1).map(|rest| rest.split('}').next().unwrap());
        let choices =
            |list: &str| list.split('~').map(|it| it.split('#').next().unwrap()).collect::<Vec<_>>().join(",");
        let expected = [
            "a,=an,the,no article",
            "=a,an,=the,no article",
            "a,an,=the,no article",
            "=Mara,old boat,rope",
            "Mara,=old boat,rope",
            "a,an,the,=no article",
        ];
        assert_eq!(lists.map(choices).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn cloze_syntax_in_the_text_stays_text() {
        let mut exercise = exercise("Use [a key#introduced].");
        exercise.paragraphs[0][0][0] = Part::Text("{1:SA:=x} <b> ".into());
        let Part::Gap(gap) = &mut exercise.paragraphs[0][0][1] else { panic!() };
        gap.grounds.noun = "~}\\".into();
        let text = question_text(&exercise);
        assert!(text.contains("&#123;1:SA:&#61;x&#125; &#60;b&#62; {1:MULTICHOICE:=a#"), "{text}");
        assert!(text.contains("<i>&amp;#126;&amp;#125;&amp;#92;</i>"), "{text}");
        assert_eq!(['{', '}', '~', '\\'].map(|sign| text.matches(sign).count()), [1, 1, 3, 0]);
    }
}
