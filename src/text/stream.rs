//! The text as the encoder reads it.
//!
//! A learner's articles cannot be trusted, so they are taken out of the stream. What was written
//! goes in as a cue on the next word instead, which training corrupts at random.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::lexicon::{self, Gender};
use super::{Gap, PieceId, Text, Vocabulary, Word, WordIndex, WordKind, windows};

/// An index into [`Stream::tokens`].
pub type TokenIndex = usize;

/// How many sentences back a word counts as recent.
const RECENT: usize = 3;

/// The article that stood before a token, as the encoder is told it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Written {
    /// No article.
    None,
    /// *a* or *an*.
    A,
    /// *the*.
    The,
    /// Withheld, so that the model must choose on its own.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Shape {
    /// A capital here would mean nothing, or would give a removed article away.
    Unknown,
    Lower,
    Title,
    Upper,
    Mixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Seen {
    Never,
    Earlier,
    Recently,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Start {
    None,
    Sentence,
    Paragraph,
}

/// What the encoder is told about a token besides its uncased pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cues {
    /// The article before it.
    pub written: Written,
    shape: Shape,
    seen: Seen,
    start: Start,
    quoted: bool,
    gender: Option<Gender>,
}

impl Cues {
    /// One row of the encoder's cue table for each cue.
    pub fn rows(self) -> [u8; 6] {
        let gender = self.gender.map_or(0, |gender| 1 + gender as u8);
        [
            self.written as u8,
            4 + self.shape as u8,
            9 + self.seen as u8,
            12 + self.start as u8,
            15 + u8::from(self.quoted),
            17 + gender,
        ]
    }
}

/// A word that the encoder sees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    /// The word itself.
    pub word: WordIndex,
    /// The article that was taken out before it.
    pub article: Option<WordIndex>,
    /// Its range of [`Stream::pieces`].
    pub pieces: Range<usize>,
    /// Equal for tokens that differ at most in case or a plural ending.
    pub stem: u32,
    /// What else the encoder is told.
    pub cues: Cues,
}

/// The tokens of a text, in the windows that the encoder takes one at a time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stream {
    /// Every word but the articles.
    pub tokens: Vec<Token>,
    /// The pieces of all tokens.
    pub pieces: Vec<PieceId>,
    /// The sentences, which tile the tokens. One that overfills a window counts as several.
    pub sentences: Vec<Range<TokenIndex>>,
    /// The windows, as ranges of `sentences`.
    pub windows: Vec<Range<usize>>,
}

impl Stream {
    /// Takes the articles out of `text` and cuts the rest into pieces and windows.
    pub fn new(text: &Text, vocabulary: &Vocabulary) -> Self {
        let mut stream = Self::default();
        let mut stems: FxHashMap<&str, (u32, Option<usize>)> = FxHashMap::default();
        for (sentence, words) in text.sentences.iter().enumerate() {
            let caseless = text.is_caseless(sentence);
            let mut first = stream.tokens.len();
            let mut article = None;
            for index in words.clone() {
                if is_article(text, index, caseless) {
                    article = Some(index);
                    continue;
                }
                let word = &text.words[index];
                let pieces = stream.encode(word, text.words.get(index + 1), vocabulary);
                if stream.tokens.get(first).is_some_and(|first| pieces.end - first.pieces.start > windows::MOST_PIECES)
                {
                    stream.sentences.push(first..stream.tokens.len());
                    first = stream.tokens.len();
                }
                let fresh = (stems.len() as u32, None);
                let (stem, last_sentence) = stems.entry(lexicon::stem(&word.lower)).or_insert(fresh);
                let seen = match last_sentence.replace(sentence) {
                    None => Seen::Never,
                    Some(last) if sentence - last > RECENT => Seen::Earlier,
                    Some(_) => Seen::Recently,
                };
                let cues = cues(text, index, article, seen, caseless);
                stream.tokens.push(Token { word: index, article: article.take(), pieces, stem: *stem, cues });
            }
            stream.sentences.push(first..stream.tokens.len());
        }
        stream.windows = windows::split(text, &stream);
        stream
    }

    /// The tokens of these sentences.
    pub fn tokens_of(&self, sentences: &Range<usize>) -> Range<TokenIndex> {
        self.sentences[sentences.start].start..self.sentences[sentences.end - 1].end
    }

    /// The pieces of these tokens.
    pub fn pieces_of(&self, tokens: &Range<TokenIndex>) -> &[PieceId] {
        &self.pieces[self.tokens[tokens.start].pieces.start..self.tokens[tokens.end - 1].pieces.end]
    }

    fn encode(&mut self, word: &Word, next: Option<&Word>, vocabulary: &Vocabulary) -> Range<usize> {
        let start = self.pieces.len();
        let negated = next.is_some_and(|next| next.lower == "n't");
        let spelling = match word.lower.as_str() {
            _ if word.is_opaque() => "",
            "n't" => "not",
            "ca" if negated => "can",
            "wo" if negated => "will",
            "--" | "–" => "—",
            other => other,
        };
        vocabulary.encode(spelling, &mut self.pieces);
        start..self.pieces.len()
    }
}

/// A plain rule picks the candidates. The model may still say that one is no article.
fn is_article(text: &Text, index: WordIndex, caseless: bool) -> bool {
    let word = &text.words[index];
    if !word.is_any(&["a", "an", "the"]) || index + 1 == text.sentence_of(index).end {
        return false;
    }
    let next = &text.words[index + 1];
    let opens = text.opens(index);
    let stands_apart = next.gap == Gap::Space
        && (word.gap != Gap::None || opens || text.words[index - 1].is_any(&[",", ";", "—", "–", "--", "\"", "'"]));
    let leads = match next.kind {
        WordKind::Mark => next.is_any(&["\"", "'", "(", "[", "$", "£", "€", "¥", "#"]),
        _ => !next.is_any(&["a", "an", "the"]),
    };
    let is_letter = word.lower == "a" && next.is_any(&["is", "was", "has", "and", "or", "equals"]);
    stands_apart && leads && !is_letter && (opens || caseless || !word.is_capitalised())
}

fn cues(text: &Text, index: WordIndex, article: Option<WordIndex>, seen: Seen, caseless: bool) -> Cues {
    let word = &text.words[index];
    let first = article.unwrap_or(index);
    let written = match article.map(|article| text.words[article].lower.as_str()) {
        None => Written::None,
        Some("the") => Written::The,
        Some(_) => Written::A,
    };
    let inner_capital = word.form.chars().skip(1).any(char::is_uppercase);
    let shape = match (inner_capital, word.is_capitalised()) {
        _ if caseless || word.is_opaque() => Shape::Unknown,
        (true, _) if word.form.chars().any(char::is_lowercase) => Shape::Mixed,
        (true, _) => Shape::Upper,
        _ if text.opens(first) => Shape::Unknown,
        (_, true) => Shape::Title,
        (_, false) => Shape::Lower,
    };
    let start = match text.words[first].gap {
        Gap::Paragraph => Start::Paragraph,
        _ if first == text.sentence_of(first).start => Start::Sentence,
        _ => Start::None,
    };
    let name = || lexicon::gender_of_name(&word.lower).filter(|_| shape != Shape::Lower);
    let gender = lexicon::gender_of_word(&word.lower).or_else(name);
    Cues { written, shape, seen, start, quoted: word.quotation.is_some(), gender }
}
