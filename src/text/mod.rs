//! Raw text to words, sentences and the windows of word pieces that the encoder reads.
//!
//! Every word keeps its span in the caller's own text, however it was typed or wrapped.

mod clean;
pub mod lexicon;
mod lines;
mod offset;
mod pieces;
mod sentences;
mod stream;
#[cfg(test)]
mod tests;
mod verbatim;
mod windows;
mod words;

use std::ops::Range;

pub use offset::{ByteOffset, OffsetMap, Span, Unit};
pub use pieces::{PieceId, Vocabulary};
pub use stream::{Cues, Stream, Token, TokenIndex, Written};

/// An index into [`Text::words`].
pub type WordIndex = usize;

/// The same with a capital first.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// What sort of characters a word is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordKind {
    /// Latin letters, perhaps with digits.
    Letters,
    /// Starts with a digit.
    Number,
    /// Punctuation or a symbol.
    Mark,
    /// A URL, an address or code, kept whole.
    Code,
    /// A formula, kept whole.
    Maths,
    /// A run of another script, such as Japanese.
    Foreign,
}

/// What stands between a word and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// Nothing: the words touch.
    None,
    /// Spaces, emoji or the end of a wrapped line.
    Space,
    /// The start of a paragraph, heading or list item.
    Paragraph,
}

/// A syntactic word, as Universal Dependencies counts them: "don't" is two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// Where it is in the caller's text.
    pub span: Span,
    /// Its characters, with full-width forms, ligatures and curly quotes made plain.
    pub form: String,
    /// The form in lower case.
    pub lower: String,
    /// What it is made of.
    pub kind: WordKind,
    /// What stands before it.
    pub gap: Gap,
    /// The index of its sentence.
    pub sentence: usize,
    /// The opening mark of the quotation that it lies in.
    pub quotation: Option<WordIndex>,
}

impl Word {
    /// Replaces the form and keeps the span.
    pub fn respell(&mut self, form: &str) {
        self.form = form.to_owned();
        self.lower = form.to_lowercase();
    }

    /// Whether the first character is a capital.
    pub fn is_capitalised(&self) -> bool {
        self.form.starts_with(char::is_uppercase)
    }

    /// Whether the word is one of these lower-case forms.
    pub fn is_any(&self, forms: &[&str]) -> bool {
        forms.contains(&self.lower.as_str())
    }

    /// Whether the word is not English prose, and so gets no advice.
    pub fn is_opaque(&self) -> bool {
        matches!(self.kind, WordKind::Code | WordKind::Maths | WordKind::Foreign)
    }
}

/// A text cut into words and sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    /// The words in order. Markup and emoji are not words.
    pub words: Vec<Word>,
    /// The sentences, which tile the words. None is empty.
    pub sentences: Vec<Range<WordIndex>>,
}

impl Text {
    /// Cuts up `source`. The vocabulary tells "exam-ple" from "well-known" at the end of a line.
    pub fn new(source: &str, vocabulary: &Vocabulary) -> Self {
        let mut words = words::split(&clean::Clean::new(source, vocabulary));
        sentences::mark_quotations(&mut words);
        let sentences = sentences::split(&mut words);
        Self { words, sentences }
    }

    /// From the first of these words to the last. The range must not be empty.
    pub fn span(&self, words: Range<WordIndex>) -> Span {
        Span { start: self.words[words.start].span.start, end: self.words[words.end - 1].span.end }
    }

    /// The sentence that holds this word.
    pub fn sentence_of(&self, word: WordIndex) -> Range<WordIndex> {
        self.sentences[self.words[word].sentence].clone()
    }

    /// Whether a capital is expected here whatever the word is.
    pub fn opens(&self, word: WordIndex) -> bool {
        if word == self.sentence_of(word).start {
            return true;
        }
        let before = &self.words[word - 1];
        before.is_any(&[":", "(", "["]) || self.words[word].quotation == Some(word - 1)
    }

    /// Whether the capitals of this sentence say nothing, because it has all or none.
    pub fn is_caseless(&self, sentence: usize) -> bool {
        let prose = self.words[self.sentences[sentence].clone()].iter().filter(|word| word.kind == WordKind::Letters);
        let letters = || prose.clone().flat_map(|word| word.form.chars());
        !letters().any(char::is_uppercase) || !letters().any(char::is_lowercase)
    }
}
