//! Sheets as an HTML file that prints as the page does.

use crate::teach::{BlockKind, Sheet};
use crate::wording::{Language, Prose, Run, Style};

/// Text as HTML. Besides markup, it escapes whatever Moodle's Cloze syntax or Anki's `[sound:]` would act on.
pub(super) fn escape(text: &str) -> String {
    let mut html = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' | '<' | '>' | '"' | '{' | '}' | '[' | '~' | '#' | '\\' | '=' | '%' => {
                html += &format!("&#{};", u32::from(character));
            }
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => html.push(' '),
            _ => html.push(character),
        }
    }
    html
}

/// Prose as HTML that needs no style sheet.
pub(super) fn inline(prose: &Prose) -> String {
    let run = |run: &Run| match (run.style, escape(&run.text)) {
        (Style::Cited, text) => format!("<i>{text}</i>"),
        (Style::Marked, text) => format!("<u>{text}</u>"),
        (Style::Added, text) => format!("<b>{text}</b>"),
        (Style::Blank, _) => "_____".to_owned(),
        (_, text) => text,
    };
    prose.0.iter().map(run).collect()
}

/// A whole document, with each sheet on its own page.
pub fn html(sheets: &[Sheet], language: Language) -> String {
    let title = sheets.iter().flat_map(|sheet| &sheet.0).find(|block| block.kind == BlockKind::Title);
    let mut html = format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<title>{}</title>\n<style>\n{}</style>\n",
        <&str>::from(language),
        title.map_or(String::new(), |block| inline(&block.prose)),
        include_str!("../../../www/teach/sheet.css"),
    );
    for sheet in sheets {
        html += "<section class=\"sheet\">\n";
        for block in &sheet.0 {
            let english = if block.kind == BlockKind::Text { " lang=\"en\"" } else { "" };
            html += &format!("<p class=\"sheet-{}\"{english}>", <&str>::from(block.kind));
            for run in &block.prose.0 {
                html += &format!("<span class=\"{}\">{}</span>", <&str>::from(run.style), escape(&run.text));
            }
            html += "</p>\n";
        }
        html += "</section>\n";
    }
    html + "</html>\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teach::exercise::tests::exercise;

    #[test]
    fn a_text_cannot_become_markup() {
        let mut exercise = exercise("I typed <script> on [a key#introduced].");
        exercise.title = "</title><img>".into();
        let html = html(&[exercise.worksheet(Language::Ja), exercise.key(Language::Ja)], Language::Ja);
        assert!(html.contains("I typed &#60;script&#62; on") && !html.contains("<img") && !html.contains("<script"));
        assert_eq!(html.matches("<section").count(), 2);
    }
}
