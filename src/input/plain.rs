//! Text files.

use encoding_rs::{Encoding, UTF_8};

use super::InputError;

pub fn read(bytes: &[u8], legacy: Option<&'static Encoding>) -> Result<String, InputError> {
    // One choice covers a whole class set, so it must not garble the UTF-8 files among them.
    let legacy = legacy.filter(|_| bytes.contains(&0) || str::from_utf8(bytes).is_err());
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((legacy.unwrap_or(UTF_8), 0));
    match decode(encoding, &bytes[mark..]) {
        Some(text) if !text.contains('\0') => Ok(text),
        None if !bytes.contains(&0) => Err(InputError::Encoding(encoding.name())),
        _ => Err(InputError::Binary),
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn decode(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
}

/// The browser follows the same standard, and its tables need no download.
#[cfg(target_arch = "wasm32")]
fn decode(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    let options = web_sys::TextDecoderOptions::new();
    options.set_fatal(true);
    web_sys::TextDecoder::new_with_label_and_options(encoding.name(), &options).ok()?.decode_with_u8_array(bytes).ok()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, UTF_16LE, WINDOWS_1252};

    use super::*;

    const TEXT: &str = "It’s a 猫.";

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn unicode_files_give_the_same_text_whatever_is_chosen() {
        let marked = format!("\u{feff}{TEXT}");
        let files = [TEXT.into(), utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into()];
        for bytes in files {
            assert_eq!(read(&bytes, None).as_deref(), Ok(TEXT));
            assert_eq!(read(&bytes, Some(WINDOWS_1252)).as_deref(), Ok(TEXT));
        }
    }

    #[test]
    fn a_legacy_encoding_is_never_guessed() {
        let bytes = b"It\x81\x66s a \x94\x4c.";
        assert_eq!(read(bytes, None), Err(InputError::Encoding("UTF-8")));
        assert_eq!(read(bytes, Some(SHIFT_JIS)).as_deref(), Ok(TEXT));
        assert_eq!(read(b"caf\xe9.", Some(SHIFT_JIS)), Err(InputError::Encoding("Shift_JIS")));
    }

    #[test]
    fn zero_bytes_are_not_text_unless_utf16_is_chosen() {
        assert_eq!(read(b"\x89PNG\r\n\x1a\n\0\0", None), Err(InputError::Binary));
        let unmarked = utf16("A dog.", u16::to_le_bytes);
        assert_eq!(read(&unmarked, None), Err(InputError::Binary));
        assert_eq!(read(&unmarked, Some(UTF_16LE)).as_deref(), Ok("A dog."));
    }
}
