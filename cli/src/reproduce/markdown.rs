//! Tables in Markdown, and their places in a document.

use std::fmt::Write;

use anyhow::{Context, Result};

use crate::evaluate::metrics::Counts;

/// A generated block: a table, with perhaps some lines after it.
pub struct Table {
    pub name: &'static str,
    pub text: String,
}

impl Table {
    /// The headings are separated by `|`. All columns but the first are aligned to the right.
    pub fn new(name: &'static str, headings: &str) -> Self {
        let rule = "---:|".repeat(headings.matches('|').count());
        Self { name, text: format!("| {headings} |\n|---|{rule}\n") }
    }

    pub fn row(&mut self, label: &str, cells: impl IntoIterator<Item = String>) {
        let cells: Vec<String> = cells.into_iter().collect();
        writeln!(self.text, "| {label} | {} |", cells.join(" | ")).expect("a string takes any text");
    }

    pub fn note(mut self, note: &str) -> Self {
        writeln!(self.text, "\n{note}").expect("a string takes any text");
        self
    }

    /// Replaces what stands between `<!-- table NAME -->` and the next `<!-- end -->`.
    pub fn insert(&self, document: &mut String) -> Result<()> {
        let mark = format!("<!-- table {} -->", self.name);
        let start = document.find(&mark).with_context(|| format!("the line {mark} is missing"))? + mark.len();
        let next_mark = document[start..].find("<!-- ").map(|length| start + length);
        let end = next_mark.filter(|&end| document[end..].starts_with("<!-- end -->"));
        let end = end.with_context(|| format!("no <!-- end --> follows {mark}"))?;
        document.replace_range(start..end, &format!("\n\n{}\n", self.text));
        Ok(())
    }
}

/// A percentage, to one decimal.
pub fn figure(value: f64) -> String {
    format!("{value:.1}")
}

/// Precision, recall and F.
pub fn triple(counts: Counts) -> String {
    [counts.precision(), counts.recall(), counts.f1()].map(figure).join(" / ")
}

/// A count, with commas between the thousands.
pub fn count(number: usize) -> String {
    indicatif::HumanCount(number as u64).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refreshes_only_its_own_block() {
        let mut table = Table::new("2", "A | B");
        table.row("x", [figure(1.0)]);
        let mut document = "Prose.\n<!-- table 2 -->\nold\n<!-- end -->\nMore.".to_owned();
        table.insert(&mut document).unwrap();
        assert_eq!(document, "Prose.\n<!-- table 2 -->\n\n| A | B |\n|---|---:|\n| x | 1.0 |\n\n<!-- end -->\nMore.");
        assert!(table.insert(&mut "<!-- table 2 -->\nProse.\n<!-- table 3 -->\n<!-- end -->".to_owned()).is_err());
    }
}
