//! Damaged input is refused or put up with, and never causes a panic. The damage is done beneath
//! each checksum too, or it would not reach the code behind it.

use std::io::{Read, Write};
use std::sync::{Arc, LazyLock};

use antecede::teach::{Exercise, Practice, Reading, export, share};
use antecede::wording::Language;
use antecede::{Analyzer, Classical, Model, Options, input};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use proptest::prelude::*;
use proptest::sample::select;
use safetensors::{Dtype, SafeTensors};

use crate::generate::{damage, options};
use crate::reports::check_structure;
use crate::{CLASSICAL_WEIGHTS, WEIGHTS, analyze, analyzer, cases};

const TEXT: &str = "Nina and Oscar bought a old boat from the fisherman. “I like it,” she said. They sold it.";

const BODY: &str = r#"<w:document><w:body><w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:t>A &amp;&#x61;</w:t><w:tab/>
    <w:br/></w:r><w:del><w:r><w:t>b</w:t></w:r></w:del></w:p><w:p><w:r><w:rPr><w:vanish w:val="0"/></w:rPr>
    <w:txbxContent><w:p><w:r><w:t><![CDATA[é]]></w:t></w:r></w:p></w:txbxContent></w:r></w:p></w:body></w:document>"#;

fn docx(body: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
    let (mut entry, config) = archive.new_file("word/document.xml").start().unwrap();
    let mut writer = config.wrap(&mut entry);
    writer.write_all(body).unwrap();
    let (_, descriptor) = writer.finish().unwrap();
    entry.finish(descriptor).unwrap();
    archive.finish().unwrap();
    bytes
}

/// An exercise as a link holds it, before compression.
static EXERCISE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut exercise = Exercise::new(&Reading::new(TEXT, &analyze(TEXT, Options::default())));
    exercise.parts_mut().for_each(|part| part.switch(true));
    postcard::to_allocvec(&exercise).unwrap()
});

fn link(exercise: &[u8]) -> String {
    let mut packed = Vec::new();
    flate2::read::ZlibEncoder::new(exercise, flate2::Compression::none()).read_to_end(&mut packed).unwrap();
    format!("1.{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
}

#[test]
fn the_samples_are_sound_until_damaged() {
    assert!(input::read(&docx(BODY.as_bytes()), None).unwrap().contains("A &a"));
    assert!(share::open(&link(&EXERCISE)).unwrap().items().count() > 1);
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn a_damaged_archive_never_gives_other_text(damage in damage()) {
        let whole = docx(BODY.as_bytes());
        let damaged = damage.done_to(&whole);
        if let Some(text) = input::read(&damaged, None).ok().filter(|_| damaged.starts_with(&whole[..4])) {
            assert_eq!(text, input::read(&whole, None).unwrap());
        }
    }

    #[test]
    fn a_damaged_document_gives_no_more_text_than_it_holds(damage in damage()) {
        let body = damage.done_to(BODY.as_bytes());
        assert!(input::read(&docx(&body), None).map_or(0, |text| text.len()) <= body.len());
    }

    #[test]
    fn bytes_are_read_or_refused_with_a_reason(
        start in select(vec![&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"a\0b\0", b"PK\x03\x04"]),
        rest in prop::collection::vec(any::<u8>(), 0..12),
        label in prop::option::of(select(&input::ENCODINGS[..])),
    ) {
        let legacy = label.and_then(|label| input::Encoding::for_label(label.as_bytes()));
        match input::read(&[start, &rest].concat(), legacy) {
            Ok(text) => assert!(text.chars().count() <= start.len() + rest.len()),
            Err(error) => assert!(!error.to_string().contains('{')),
        }
    }

    #[test]
    fn a_link_that_opens_can_be_used(damage in damage(), responses in prop::collection::vec(prop::option::of(0..6usize), 0..6)) {
        if let Ok(mut exercise) = share::open(&link(&damage.done_to(&EXERCISE))) {
            Practice::new(&exercise, &responses, Language::En);
            exercise.worksheet(Language::En);
            exercise.key(Language::Ja);
            export::moodle(&exercise, Language::En);
            export::anki(&exercise, Language::En);
            let asked = exercise.items().count();
            exercise.keep_missed(&responses);
            assert!(exercise.items().count() <= asked);
        }
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn damaged_windows_are_refused_or_give_a_sound_report(damage in damage(), options in options()) {
        let (mut own, mut other) = (analyzer(), analyzer());
        let plan = other.plan(TEXT, &options).unwrap();
        // The words come first. The rest is floats, where little can go wrong.
        let packed = other.export(&plan, 0..1);
        let (words, floats) = packed.split_at(900);
        if own.import(&[&damage.done_to(words), floats].concat()).is_ok() {
            check_structure(TEXT, &own.analyze(TEXT, options).unwrap());
        }
    }

    #[test]
    fn damaged_classical_models_are_refused_or_give_a_sound_report(damage in damage(), options in options()) {
        if let Ok(models) = Classical::from_bytes(&damage.done_to(&CLASSICAL_WEIGHTS)) {
            let mut analyzer = analyzer();
            analyzer.set_classical(Arc::new(models));
            check_structure(TEXT, &analyzer.analyze(TEXT, options).unwrap());
        }
    }
}

/// Finite weights can still overflow, and so fill the network with infinities and NaNs.
#[test]
fn wild_weights_give_a_sound_report() {
    let (header, index) = SafeTensors::read_metadata(&WEIGHTS).unwrap();
    for tensor in index.tensors().into_values().filter(|tensor| tensor.dtype == Dtype::F32) {
        let (start, end) = tensor.data_offsets;
        for value in [f32::MAX, f32::MIN, 1e20, 0.0] {
            let mut weights = WEIGHTS.clone();
            weights[8 + header..][start..end].as_chunks_mut().0.fill(value.to_le_bytes());
            let model = Arc::new(Model::from_bytes(&weights).unwrap());
            check_structure(TEXT, &Analyzer::new(model).analyze(TEXT, Options::default()).unwrap());
        }
    }
}
