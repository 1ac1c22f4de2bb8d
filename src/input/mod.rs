//! A file's bytes to its text. What a file is goes by its content, never by its name.

mod docx;
mod plain;

use std::fmt;

pub use encoding_rs::Encoding;
use strum::IntoStaticStr;

use crate::wording::Language;

/// The most bytes that a file may have, and that the text part of a .docx may unpack to.
pub const MAX_BYTES: usize = 64 << 20;

/// The legacy encodings worth offering in a menu, by their WHATWG labels.
pub const ENCODINGS: [&str; 9] =
    ["shift_jis", "euc-jp", "windows-1252", "macintosh", "windows-1250", "windows-1251", "gb18030", "big5", "euc-kr"];

/// Documents that people mistake for ones that can be read, by their first bytes.
const UNSUPPORTED: [(&[u8], &str); 3] = [(b"%PDF-", "PDF"), (b"{\\rtf", "RTF"), (b"\xD0\xCF\x11\xE0", "Word 97–2003")];

/// Why a file gave no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum InputError {
    /// The bytes are not valid in the encoding that is named.
    Encoding(&'static str),
    /// It is not text.
    Binary,
    /// It is a .docx that cannot be unpacked or parsed.
    Damaged,
    /// It is past [`MAX_BYTES`].
    TooLarge,
    /// It is a document in the format that is named.
    Unsupported(&'static str),
}

impl InputError {
    /// The cause, and what to do about it.
    pub fn message(self, language: Language) -> String {
        let name = if let Self::Encoding(name) | Self::Unsupported(name) = self { name } else { "" };
        let values = [("encoding", name), ("format", name), ("megabytes", &(MAX_BYTES >> 20).to_string())];
        language.say(&format!("input.{}", <&str>::from(self)), &values).to_string()
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message(Language::En))
    }
}

impl std::error::Error for InputError {}

/// The text of a .docx or text file. `legacy` is the encoding of a text file that is not Unicode.
pub fn read(bytes: &[u8], legacy: Option<&'static Encoding>) -> Result<String, InputError> {
    if bytes.len() > MAX_BYTES {
        Err(InputError::TooLarge)
    } else if let Some((_, format)) = UNSUPPORTED.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        Err(InputError::Unsupported(format))
    } else if bytes.starts_with(b"PK\x03\x04") {
        docx::read(bytes)
    } else {
        plain::read(bytes, legacy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_the_formats_that_it_cannot_read() {
        assert_eq!(read(b"%PDF-1.7\n", None), Err(InputError::Unsupported("PDF")));
        let error = read(br"{\rtf1\ansi I have dog.}", None).unwrap_err();
        assert!(error.message(Language::Ja).contains("（RTF）"));
    }

    #[test]
    fn every_offered_encoding_exists_and_has_a_name() {
        for label in ENCODINGS {
            assert!(Encoding::for_label(label.as_bytes()).is_some(), "{label}");
            assert_ne!(Language::Ja.word(&format!("encoding.{label}")), "");
        }
    }
}
