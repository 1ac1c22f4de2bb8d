//! Undoes how a text was typed or typeset, and remembers where each byte came from.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Span, Vocabulary};

/// A text with plain characters, `\n` line ends, and no word broken across lines.
pub struct Clean {
    pub text: String,
    /// For each byte of `text`, the source bytes of the character that it came from.
    origins: Vec<(u32, u32)>,
}

impl Clean {
    pub fn new(source: &str, vocabulary: &Vocabulary) -> Self {
        let mut clean = Self { text: String::with_capacity(source.len()), origins: Vec::with_capacity(source.len()) };
        let mut start = 0;
        while let Some(character) = source[start..].chars().next() {
            let mut end = start + character.len_utf8();
            let rest = &source[end..];
            end += rest.len() - rest.trim_start_matches(is_combining_mark).len();
            let broken = matches!(character, '-' | '\u{2010}' | '\u{ad}').then(|| next_line(rest)).flatten();
            match (character, broken) {
                (_, Some(line)) if clean.text.ends_with(char::is_alphabetic) => {
                    if character != '\u{ad}' && !is_one_word(&clean.text, line, vocabulary) {
                        clean.text.push('-');
                    }
                    end = source.len() - line.len();
                }
                ('\r', _) if rest.starts_with('\n') => {}
                _ => push_plain(&mut clean.text, character, &source[start..end]),
            }
            clean.origins.resize(clean.text.len(), (start as u32, end as u32));
            start = end;
        }
        clean
    }

    /// Where the bytes `start..end`, at least one, came from.
    pub fn origin(&self, start: usize, end: usize) -> Span {
        Span::new(self.origins[start].0 as usize, self.origins[end - 1].1 as usize)
    }
}

fn push_plain(text: &mut String, base: char, with_accents: &str) {
    match base {
        '\r' | '\u{b}' | '\u{85}' | '\u{2028}' => text.push('\n'),
        '\u{c}' | '\u{2029}' => text.push_str("\n\n"),
        '‘' | '’' | '‚' | 'ʼ' | '´' | '′' => text.push('\''),
        '“' | '”' | '„' | '«' | '»' | '「' | '」' | '『' | '』' | '″' => text.push('"'),
        '。' | '｡' => text.push('.'),
        '、' | '､' => text.push(','),
        '\u{2010}' | '\u{2011}' | '−' => text.push('-'),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {}
        '™' | '®' | '©' => {}
        // Each of these ligatures would unfold into a whole phrase.
        '\u{fdfa}' | '\u{fdfb}' => text.push(base),
        _ if with_accents.len() == 1 => text.push(base),
        _ => text.extend(with_accents.nfkc()),
    }
}

/// The text from the next line on, if this line ends here and a letter starts the next.
fn next_line(rest: &str) -> Option<&str> {
    let line = rest.trim_start_matches([' ', '\r']).strip_prefix('\n')?.trim_start_matches(' ');
    line.starts_with(char::is_alphabetic).then_some(line)
}

/// Whether a hyphen at the end of a line was put there by the typesetter.
fn is_one_word(before: &str, after: &str, vocabulary: &Vocabulary) -> bool {
    const LONGEST: usize = 30;
    let mut left: Vec<char> = before.chars().rev().take(LONGEST).take_while(|c| c.is_alphabetic()).collect();
    left.reverse();
    let left = String::from_iter(left).to_lowercase();
    let right = after.chars().take(LONGEST).take_while(|c| c.is_alphabetic()).nfkc().collect::<String>().to_lowercase();
    let whole = format!("{left}{right}");
    let is_word = |word: &str| vocabulary.contains(word) || vocabulary.contains(word.trim_end_matches('s'));
    is_word(&whole) || !(is_word(&left) && is_word(&right))
}
