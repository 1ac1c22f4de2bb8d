//! Styled text. It is never markup, so a user's words stay text wherever they are shown.

use std::fmt;

use serde::Serialize;
use strum::IntoStaticStr;

/// The part that a run plays in its sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Style {
    /// Ordinary text.
    Plain,
    /// English words that the sentence talks about.
    Cited,
    /// Words to look at.
    Marked,
    /// Words to take out.
    Struck,
    /// Words to put in.
    Added,
    /// The number of an item.
    Number,
    /// A place to write in.
    Blank,
}

/// Characters of one style.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Run {
    /// The characters.
    pub text: String,
    /// Their style.
    pub style: Style,
}

/// A sentence or paragraph. Its `Display` form shows the styles with punctuation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Prose(pub Vec<Run>);

impl Prose {
    /// One run.
    pub fn styled(style: Style, text: &str) -> Self {
        Self::default().with(style, text)
    }

    /// Appends characters. Only a blank may be empty.
    pub fn push(&mut self, style: Style, text: &str) {
        match self.0.last_mut() {
            Some(last) if last.style == style && matches!(style, Style::Plain | Style::Cited) => last.text += text,
            _ if text.is_empty() && style != Style::Blank => {}
            _ => self.0.push(Run { text: text.to_owned(), style }),
        }
    }

    /// The same with more characters at the end.
    pub fn with(mut self, style: Style, text: &str) -> Self {
        self.push(style, text);
        self
    }

    /// Appends other prose.
    pub fn append(&mut self, other: &Self) {
        for run in &other.0 {
            self.push(run.style, &run.text);
        }
    }

    /// The same with other prose at the end.
    pub fn then(mut self, other: &Self) -> Self {
        self.append(other);
        self
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for run in &self.0 {
            let (open, close) = match run.style {
                Style::Plain => ("", ""),
                Style::Cited => ("“", "”"),
                Style::Marked => ("[", "]"),
                Style::Struck => ("[-", "-]"),
                Style::Added => ("[+", "+]"),
                Style::Number => ("(", ")"),
                Style::Blank => ("______", ""),
            };
            write!(out, "{open}{}{close}", run.text)?;
        }
        Ok(())
    }
}
