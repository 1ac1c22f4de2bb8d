//! Pages for printing. The page and the command line both lay them out with `sheet.css`.

use std::fmt;

use serde::Serialize;
use strum::IntoStaticStr;

use crate::wording::{Prose, Style};

/// The part that a block plays on its page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BlockKind {
    /// Blanks for a name and a date.
    Fields,
    /// The title.
    Title,
    /// A heading under it.
    Heading,
    /// What to do.
    Instruction,
    /// A paragraph of the English text.
    Text,
    /// A numbered note, question or answer.
    Item,
}

/// A paragraph on a page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Block {
    /// Its part.
    pub kind: BlockKind,
    /// Its words.
    pub prose: Prose,
}

/// Blocks that start on a fresh page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Sheet(pub Vec<Block>);

impl Sheet {
    pub(super) fn add(&mut self, kind: BlockKind, prose: Prose) {
        self.0.push(Block { kind, prose });
    }

    pub(super) fn add_plain(&mut self, kind: BlockKind, text: &str) {
        self.add(kind, Prose::styled(Style::Plain, text));
    }

    pub(super) fn add_item(&mut self, number: usize, prose: &Prose) {
        self.add(
            BlockKind::Item,
            Prose::styled(Style::Number, &number.to_string()).with(Style::Plain, " ").then(prose),
        );
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, block) in self.0.iter().enumerate() {
            let follows_item = index > 0 && self.0[index - 1].kind == BlockKind::Item;
            if index > 0 && !(follows_item && block.kind == BlockKind::Item) {
                writeln!(out)?;
            }
            writeln!(out, "{}", block.prose)?;
        }
        Ok(())
    }
}
