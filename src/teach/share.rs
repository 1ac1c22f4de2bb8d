//! An exercise inside a link, and that link as a QR code.
//!
//! The code is a version, a full stop, and the exercise as postcard, then zlib, then base64url. It travels in the
//! fragment, which browsers never send to a server.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
use qrcodegen::{QrCode, QrCodeEcc};
use serde::Serialize;
use strum::IntoStaticStr;

use super::{Exercise, Part};
use crate::wording::Language;

const VERSION: u32 = 1;
const ROUTE: &str = "#/practice/";
/// The most bytes that an exercise may unpack to. That is about 10,000 words.
const MOST_BYTES: usize = 128 << 10;
/// The light modules that the standard asks for around a QR code.
const QUIET_ZONE: i32 = 4;

/// Why an exercise cannot be shared or opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "snake_case")]
#[error("{}", self.message(Language::En))]
pub enum ShareError {
    /// The link is not whole.
    Damaged,
    /// The link has a later version than this release knows.
    Newer,
    /// The exercise is past the limit for links.
    TooLong,
    /// The link is past what a QR code holds.
    TooLongForQr,
}

impl ShareError {
    /// The cause, and what to do about it.
    pub fn message(self, language: Language) -> &'static str {
        language.word(&format!("share.{}", <&str>::from(self)))
    }
}

/// The link that opens an exercise on the page at this address. Items that are off are left out.
pub fn link(exercise: &Exercise, page: &str) -> Result<String, ShareError> {
    let mut lean = exercise.clone();
    for sentence in lean.paragraphs.iter_mut().flatten() {
        *sentence = std::mem::take(sentence).into_iter().fold(Vec::new(), |mut parts, part| {
            match parts.last_mut() {
                _ if part.is_asked() => parts.push(part),
                Some(Part::Text(text)) => *text += part.written(),
                _ => parts.push(Part::Text(part.written().to_owned())),
            }
            parts
        });
    }
    let bytes =
        postcard::to_allocvec(&lean).ok().filter(|bytes| bytes.len() <= MOST_BYTES).ok_or(ShareError::TooLong)?;
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = encoder.write_all(&bytes).and_then(|()| encoder.finish()).expect("memory can be written to");
    let page = page.split('#').next().unwrap_or_default();
    Ok(format!("{page}{ROUTE}{VERSION}.{}", URL_SAFE_NO_PAD.encode(packed)))
}

/// The exercise in a link, or in the code that ends one.
pub fn open(link: &str) -> Result<Exercise, ShareError> {
    let code = link.rsplit_once(ROUTE).map_or(link, |(_, code)| code);
    let (version, data) = code.trim().split_once('.').ok_or(ShareError::Damaged)?;
    match version.parse() {
        Ok(VERSION) => unpack(data).ok_or(ShareError::Damaged),
        Ok(later) if later > VERSION => Err(ShareError::Newer),
        _ => Err(ShareError::Damaged),
    }
}

fn unpack(data: &str) -> Option<Exercise> {
    // Mail and chat programs take the punctuation after a link to be part of it.
    let packed = URL_SAFE_NO_PAD.decode(data.trim_end_matches(['.', ',', ')', '>'])).ok()?;
    let mut bytes = Vec::new();
    ZlibDecoder::new(&packed[..]).take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).ok()?;
    postcard::from_bytes(&bytes).ok().filter(|_| bytes.len() <= MOST_BYTES)
}

/// A QR code as a drawing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Qr {
    /// Its width and height in modules, with the quiet zone.
    pub size: i32,
    /// Its dark modules, as SVG path data.
    pub path: String,
}

impl Qr {
    /// Draws a link.
    pub fn new(link: &str) -> Result<Self, ShareError> {
        let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).map_err(|_| ShareError::TooLongForQr)?;
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = modules.filter(|&(x, y)| code.get_module(x, y));
        let path = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)).collect();
        Ok(Self { size: code.size() + 2 * QUIET_ZONE, path })
    }

    /// A whole SVG file.
    pub fn svg(&self) -> String {
        let Self { size, path } = self;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {size} {size}\" shape-rendering=\"crispEdges\">\
             <rect width=\"{size}\" height=\"{size}\" fill=\"#fff\"/><path d=\"{path}\"/></svg>\n"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::super::exercise::tests::{STORY, exercise};
    use super::*;

    const PAGE: &str = "https://example.org/antecede/#/exercise";

    fn paper(exercise: &Exercise) -> String {
        format!("{}{}", exercise.worksheet(Language::En), exercise.key(Language::En))
    }

    #[test]
    fn a_link_opens_as_the_same_exercise() {
        let mut exercise = exercise(STORY);
        exercise.title = "船 <b>".into();
        exercise.parts_mut().find(|part| part.is_asked()).unwrap().switch(false);
        let link = link(&exercise, PAGE).unwrap();
        assert!(link.starts_with("https://example.org/antecede/#/practice/1."));
        assert_eq!(paper(&open(&link).unwrap()), paper(&exercise));
        assert_eq!(open(&format!("{link}).")), open(&link));
    }

    #[test]
    fn no_cut_or_changed_link_opens() {
        let link = link(&exercise(STORY), "").unwrap();
        for at in ROUTE.len() + 2..link.len() {
            assert_eq!(open(&link[..at]), Err(ShareError::Damaged), "cut at {at}");
            let other = if &link[at..=at] == "Q" { "g" } else { "Q" };
            let changed = open(&format!("{}{other}{}", &link[..at], &link[at + 1..]));
            assert!(changed == Err(ShareError::Damaged) || changed == open(&link), "changed at {at}");
        }
        assert_eq!(open("2.AAAA"), Err(ShareError::Newer));
    }

    #[test]
    fn what_is_too_long_is_refused() {
        let exercise = Exercise { title: "x".repeat(MOST_BYTES), paragraphs: Vec::new() };
        assert_eq!(link(&exercise, PAGE), Err(ShareError::TooLong));
        assert_eq!(Qr::new(&"x".repeat(2954)), Err(ShareError::TooLongForQr));
        assert_eq!(Qr::new(&"x".repeat(2953)).map(|qr| qr.size), Ok(177 + 8));
    }
}
