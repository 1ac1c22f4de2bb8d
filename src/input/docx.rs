//! The body of a Word document, with tracked changes accepted.
//!
//! Comments, footnotes, headers and footers lie in other parts of the archive, which are never opened.

use std::io::Read;

use flate2::bufread::DeflateDecoder;
use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use rawzip::{CompressionMethod, ZipArchive};

use super::{InputError, MAX_BYTES, plain};

/// Elements whose content a reader of the accepted document does not see: deletions, old formatting,
/// tab stops, furigana, and the second copy of a text box that is kept for old versions of Word.
const UNSEEN: [&str; 7] = ["del", "moveFrom", "rPrChange", "pPrChange", "tabs", "rt", "Fallback"];

pub fn read(bytes: &[u8]) -> Result<String, InputError> {
    let xml = plain::read(&main_part(bytes)?, None).map_err(damaged)?;
    body(&xml).ok_or(InputError::Damaged)
}

fn damaged<E>(_: E) -> InputError {
    InputError::Damaged
}

fn main_part(bytes: &[u8]) -> Result<Vec<u8>, InputError> {
    let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
    let mut records = archive.entries();
    while let Some(record) = records.next_entry().map_err(damaged)? {
        // Word for the web calls it document2.xml.
        let path = record.file_path();
        if !(path.as_ref().starts_with(b"word/document") && path.as_ref().ends_with(b".xml")) {
            continue;
        }
        if record.uncompressed_size_hint() > MAX_BYTES as u64 {
            return Err(InputError::TooLarge);
        }
        let entry = archive.get_entry(record.wayfinder()).map_err(damaged)?;
        let unpacked: Box<dyn Read> = match record.compression_method() {
            CompressionMethod::STORE => Box::new(entry.data()),
            _ => Box::new(DeflateDecoder::new(entry.data())),
        };
        // The stated size may be false, so the reading has its own bound.
        let mut xml = Vec::new();
        entry.verifying_reader(unpacked).take(MAX_BYTES as u64 + 1).read_to_end(&mut xml).map_err(damaged)?;
        return Ok(xml);
    }
    Err(InputError::Unsupported("ZIP, OpenDocument, Pages"))
}

fn body(xml: &str) -> Option<String> {
    let mut reader = Reader::from_str(xml);
    let mut body = Body::default();
    let mut in_text = false;
    loop {
        match reader.read_event().ok()? {
            Event::Start(element) if UNSEEN.contains(&element.local_name().into_inner()) => {
                reader.read_to_end(element.name()).ok()?;
            }
            Event::Start(element) if element.local_name().into_inner() == "t" => in_text = true,
            Event::Start(element) | Event::Empty(element) => body.open(&element),
            Event::End(element) => match element.local_name().into_inner() {
                "t" => in_text = false,
                "p" => body.close_paragraph(),
                "txbxContent" => body.paragraph = body.interrupted.pop()?,
                "document" => return Some(body.finish()),
                _ => {}
            },
            Event::Text(text) if in_text => body.write(&text.xml10_content()),
            Event::CData(text) if in_text => body.write(&text.xml10_content()),
            Event::GeneralRef(entity) if in_text => match entity.resolve_char_ref().ok()? {
                Some(character) => body.write(character.encode_utf8(&mut [0; 4])),
                None => body.write(resolve_xml_entity(&entity)?),
            },
            Event::Eof => return None,
            _ => {}
        }
    }
}

#[derive(Default)]
struct Body {
    finished: Vec<String>,
    paragraph: Paragraph,
    /// The paragraphs that hold the text boxes being read.
    interrupted: Vec<Paragraph>,
}

#[derive(Default)]
struct Paragraph {
    text: String,
    /// Its end is a tracked deletion, so the next one carries on from it.
    runs_on: bool,
    /// The current run is hidden text.
    hidden: bool,
    in_runs: bool,
}

impl Body {
    fn open(&mut self, element: &BytesStart) {
        match element.local_name().into_inner() {
            "r" => (self.paragraph.hidden, self.paragraph.in_runs) = (false, true),
            "p" => (self.paragraph.runs_on, self.paragraph.in_runs) = (false, false),
            "del" | "moveFrom" if !self.paragraph.in_runs => self.paragraph.runs_on = true,
            "vanish" => self.paragraph.hidden = is_on(element),
            "txbxContent" => self.interrupted.push(std::mem::take(&mut self.paragraph)),
            "tab" => self.write("\t"),
            "br" | "cr" => self.write("\n"),
            "noBreakHyphen" => self.write("-"),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if !self.paragraph.hidden {
            self.paragraph.text += text;
        }
    }

    fn close_paragraph(&mut self) {
        if !self.paragraph.runs_on {
            self.finished.push(std::mem::take(&mut self.paragraph).text);
        }
    }

    fn finish(mut self) -> String {
        self.finished.push(self.paragraph.text);
        self.finished.retain(|paragraph| !paragraph.trim().is_empty());
        self.finished.join("\n\n")
    }
}

fn is_on(switch: &BytesStart) -> bool {
    !switch.attributes().flatten().any(|attribute| matches!(&*attribute.value, "0" | "false" | "off"))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    fn archive(path: &str, content: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
        let (mut entry, config) =
            archive.new_file(path).compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = config.wrap(flate2::write::DeflateEncoder::new(&mut entry, flate2::Compression::fast()));
        writer.write_all(content).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
        archive.finish().unwrap();
        bytes
    }

    /// `{words}` stands for a run of text.
    fn document(body: &str) -> Vec<u8> {
        let body = body.replace('{', "<w:r><w:t xml:space='preserve'>").replace('}', "</w:t></w:r>");
        archive("word/document.xml", format!("<w:document><w:body>{body}</w:body></w:document>").as_bytes())
    }

    fn check(body: &str, text: &str) {
        assert_eq!(read(&document(body)).as_deref(), Ok(text));
    }

    #[test]
    fn joins_runs_and_parts_paragraphs() {
        check(
            "<w:p>{Fi}{sh &amp; chips&#x2026;}</w:p><w:p/><w:p>{Yes}<w:r><w:br/></w:r>{no}</w:p>",
            "Fish & chips…\n\nYes\nno",
        );
        check("<w:p><w:pPr><w:tabs><w:tab w:pos='720'/></w:tabs></w:pPr>{a}<w:r><w:tab/></w:r>{b}</w:p>", "a\tb");
    }

    #[test]
    fn accepts_tracked_changes() {
        check(
            "<w:p>{I have }<w:del><w:r><w:delText>the</w:delText></w:r></w:del><w:ins>{a}</w:ins>{ dog.}</w:p>",
            "I have a dog.",
        );
        check("<w:p><w:moveFrom>{Today }</w:moveFrom>{we left}<w:moveTo>{ today}</w:moveTo></w:p>", "we left today");
        check(
            "<w:p><w:pPr><w:rPr><w:del w:id='1'/></w:rPr></w:pPr>{One }</w:p><w:p>{line.}</w:p><w:p>{Two.}</w:p>",
            "One line.\n\nTwo.",
        );
    }

    #[test]
    fn leaves_out_what_a_reader_does_not_see() {
        check("<w:p>{A}<w:r><w:commentReference w:id='0'/></w:r><w:r><w:instrText>PAGE</w:instrText></w:r></w:p>", "A");
        check("<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r>{seen}</w:p>", "seen");
        check("<w:p><w:r><w:rPr><w:vanish w:val='0'/></w:rPr><w:t>seen</w:t></w:r></w:p>", "seen");
        check("<w:p><w:r><w:ruby><w:rt>{ねこ}</w:rt><w:rubyBase>{猫}</w:rubyBase></w:ruby></w:r></w:p>", "猫");
    }

    #[test]
    fn a_text_box_is_read_once_and_splits_no_sentence() {
        let text_box = "<w:txbxContent><w:p>{Box}</w:p></w:txbxContent>";
        let both = format!("<mc:Choice>{text_box}</mc:Choice><mc:Fallback>{text_box}</mc:Fallback>");
        check(&format!("<w:p>{{I have }}<w:r>{both}</w:r>{{a dog.}}</w:p>"), "Box\n\nI have a dog.");
    }

    #[test]
    fn refuses_what_is_cut_short_too_large_or_not_word() {
        let whole = document("<w:p>{I have a dog.}</w:p>");
        for length in 4..whole.len() {
            assert_eq!(read(&whole[..length]), Err(InputError::Damaged));
        }
        assert_eq!(read(&archive("word/document.xml", b"<w:document><w:p>")), Err(InputError::Damaged));
        assert_eq!(read(&archive("word/document.xml", &vec![b' '; MAX_BYTES + 1])), Err(InputError::TooLarge));
        assert!(matches!(read(&archive("content.xml", b"<a/>")), Err(InputError::Unsupported(_))));
    }
}
