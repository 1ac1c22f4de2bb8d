//! `antecede guide`

use std::io::{self, Write};

use antecede::teach::Guide;

use crate::arguments::LanguageArg;

pub fn run(LanguageArg { language }: LanguageArg) -> anyhow::Result<()> {
    let Guide { title, introduction, entries } = Guide::new(language);
    let mut out = io::stdout().lock();
    writeln!(out, "{title}\n\n{introduction}")?;
    for entry in entries {
        writeln!(out, "\n{}: {} [{}]\n  {}", entry.label, entry.article, entry.reason.key(), entry.rule)?;
        entry.examples.iter().try_for_each(|example| writeln!(out, "    {example}"))?;
        writeln!(out, "  {}", entry.caution)?;
    }
    Ok(())
}
