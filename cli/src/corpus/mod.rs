//! Readers that turn annotated corpora into raw text with labelled spans.

pub mod conll2012;
pub mod conllu;
pub mod gap;
pub mod litbank;
pub mod passages;
pub mod reuters;
pub mod running;
pub mod wordnet;

use std::fs::File;
use std::io::{Read, read_to_string};
use std::path::Path;

use antecede::document::{Class, Relation, Subclass, Tag};
use antecede::text::Span;
use anyhow::{Context, Result};
use flate2::read::MultiGzDecoder;

/// A text, with whatever its corpus says about it.
#[derive(Clone, Debug, Default)]
pub struct Annotated {
    pub id: String,
    pub text: String,
    /// Empty where the corpus has no syntax.
    pub words: Vec<GoldWord>,
    pub mentions: Vec<GoldMention>,
}

#[derive(Clone, Debug)]
pub struct GoldWord {
    pub span: Span,
    pub tag: Tag,
    /// An index into [`Annotated::words`].
    pub parent: Option<usize>,
    pub relation: Relation,
}

#[derive(Clone, Debug)]
pub struct GoldMention {
    pub span: Span,
    /// An index into [`Annotated::words`].
    pub head: Option<usize>,
    /// The word that joins a coordination, as an index into [`Annotated::words`].
    pub conjunction: Option<usize>,
    pub chain: usize,
    pub class: Option<Class>,
    pub subclass: Option<Subclass>,
    /// The chain that it is bridged to.
    pub anchor: Option<usize>,
}

impl GoldMention {
    /// A mention of which only the span and chain are known.
    pub fn new(span: Span, chain: usize) -> Self {
        Self { span, head: None, conjunction: None, chain, class: None, subclass: None, anchor: None }
    }
}

/// Opens a file, and unpacks it if its name ends in `.gz`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    let packed = path.extension().is_some_and(|extension| extension == "gz");
    Ok(if packed { Box::new(MultiGzDecoder::new(file)) } else { Box::new(file) })
}

/// The whole of a file that [`open`] can open.
pub fn read(path: &Path) -> Result<String> {
    read_to_string(open(path)?).with_context(|| format!("cannot read {}", path.display()))
}
