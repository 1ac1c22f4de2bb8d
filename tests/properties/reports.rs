//! A report on any text is well formed, and all that is made from reports can be made from it.

use antecede::document::{Article, Class, Verdict};
use antecede::report::Extent;
use antecede::teach::{Exercise, Explanation, Reading, SpelledOut, share};
use antecede::text::{Stream, Text, Unit};
use antecede::wording::Language;
use antecede::{AnalyzeError, Correction, LIMIT, Options, Report};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::Value;

use crate::generate::{excerpt, options, prose, text};
use crate::{MODEL, analyze, analyzer, cases};

/// Replaces every `start` and `end`, however deep.
fn map_offsets(value: &mut Value, convert: &impl Fn(usize) -> usize) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| map_offsets(item, convert)),
        Value::Object(fields) => {
            assert!(fields.get("start").and_then(Value::as_u64) <= fields.get("end").and_then(Value::as_u64));
            for (key, field) in fields {
                match field.as_u64().filter(|_| key == "start" || key == "end") {
                    Some(offset) => *field = convert(offset as usize).into(),
                    None => map_offsets(field, convert),
                }
            }
        }
        _ => {}
    }
}

/// The report as JSON, with each byte offset replaced by a measure of the text before it.
/// Slicing panics on an offset that is out of bounds or inside a character.
pub fn measured(text: &str, report: &Report, measure: fn(&str) -> usize) -> Value {
    let mut value = serde_json::to_value(report).unwrap();
    map_offsets(&mut value, &|offset| measure(&text[..offset]));
    value
}

/// `report` must count bytes.
pub fn check_structure(text: &str, report: &Report) {
    measured(text, report, str::len);
    assert!(report.sentences.windows(2).all(|pair| pair[0].end <= pair[1].start));
    for (id, mention) in report.mentions.iter().enumerate() {
        assert!(mention.start <= mention.head.start && mention.head.end <= mention.end, "{mention:?}");
        assert_eq!(mention.chain.is_none(), mention.class == Class::Nonreferential, "{mention:?}");
        assert_eq!(mention.link.is_some(), mention.antecedent.is_some(), "{mention:?}");
        let lineage = || std::iter::successors(Some(id), |&id| report.mentions[id].antecedent);
        assert!(lineage().nth(report.mentions.len()).is_none(), "the links from {mention:?} go round");
        for antecedent in lineage().map(|id| &report.mentions[id]) {
            assert_eq!((antecedent.chain, antecedent.class), (mention.chain, mention.class));
        }
    }
    assert!(report.articles.windows(2).all(|pair| pair[0].end <= pair[1].start));
    for slot in &report.articles {
        assert_eq!(slot.start == slot.end, slot.written == Article::None, "{slot:?}");
        assert_eq!(slot.verdict == Verdict::Change, !slot.acceptable.contains(&slot.written), "{slot:?}");
        assert!(slot.verdict != Verdict::Change || !slot.fixes.is_empty(), "{slot:?}");
        assert!(slot.antecedent.is_none_or(|id| id < report.mentions.len()));
        assert!(slot.fixes.iter().all(|fix| fix.windows(2).all(|pair| pair[0].end <= pair[1].start)), "{slot:?}");
    }
}

fn check_probabilities(report: &Report) {
    assert!(report.mentions.iter().all(|mention| (0.0..=1.0).contains(&mention.confidence)));
    for odds in report.articles.iter().map(|slot| slot.probabilities) {
        assert!((odds.a + odds.the + odds.none - 1.0).abs() < 0.002, "{odds:?}");
    }
}

fn check_teaching(text: &str, report: &Report) {
    let reading = Reading::new(text, report);
    for (slot, language) in report.articles.iter().zip([Language::En, Language::Ja].into_iter().cycle()) {
        assert_eq!(Explanation::new(&reading, slot, language).fixes.len(), slot.fixes.len());
    }
    assert!(SpelledOut::new(&reading).edits.windows(2).all(|pair| pair[0].end <= pair[1].start));
    let exercise = Exercise::new(&reading);
    let shared = share::open(&share::link(&exercise, "").unwrap()).unwrap();
    assert_eq!(shared.worksheet(Language::En), exercise.worksheet(Language::En));
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn words_lie_in_the_text_and_windows_fit_the_encoder(source in text()) {
        let text = Text::new(&source, MODEL.vocabulary());
        assert!(text.words.iter().all(|word| source.get(word.span.start.0..word.span.end.0).is_some() && !word.form.is_empty()));
        assert!(text.words.is_sorted_by(|a, b| a.span.end <= b.span.start));
        assert!(text.sentences.iter().flat_map(Clone::clone).eq(0..text.words.len()));
        let stream = Stream::new(&text, MODEL.vocabulary());
        let sizes: Vec<_> = stream.windows.iter().map(|window| stream.pieces_of(&stream.tokens_of(window)).len()).collect();
        assert!(sizes.iter().all(|size| (1..=254).contains(size)));
        assert_eq!(sizes.iter().sum::<usize>(), stream.pieces.len());
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn any_text_gets_a_sound_report(text in prop_oneof![text(), excerpt()], options in options()) {
        let report = analyze(&text, options);
        check_structure(&text, &report);
        check_probabilities(&report);
        check_teaching(&text, &report);
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn every_unit_counts_the_same_places(text in text(), options in options()) {
        let mut analyzer = analyzer();
        let bytes = analyzer.analyze(&text, options.clone()).unwrap();
        let code_points: fn(&str) -> usize = |text| text.chars().count();
        for (offsets, measure) in [(Unit::CodePoints, code_points), (Unit::Utf16, |text| text.encode_utf16().count())] {
            let report = analyzer.analyze(&text, Options { offsets, ..options.clone() }).unwrap();
            let report = Report { offsets: Unit::Bytes, ..report };
            assert_eq!(serde_json::to_value(report).unwrap(), measured(&text, &bytes, measure));
        }
    }

    #[test]
    fn any_corrections_leave_the_report_sound(
        text in prose(2..5),
        options in options(),
        links in prop::collection::vec(any::<(Index, Option<Index>)>(), 1..8),
    ) {
        let mut analyzer = analyzer();
        let mentions = analyzer.analyze(&text, options.clone()).unwrap().mentions;
        let strays = [Extent { start: 9, end: 2 }, Extent { start: 0, end: usize::MAX }];
        let heads: Vec<Extent> = mentions.iter().map(|mention| mention.head).chain(strays).collect();
        let correct = |(from, to): (Index, Option<Index>)| {
            Correction { mention: *from.get(&heads), antecedent: to.map(|to| *to.get(&heads)) }
        };
        let corrections = links.into_iter().map(correct).collect();
        let report = analyzer.analyze(&text, Options { corrections, ..options }).unwrap();
        check_structure(&text, &report);
        check_teaching(&text, &report);
    }
}

#[test]
fn the_limit_counts_characters() {
    let longest = "犬".repeat(LIMIT);
    check_structure(&longest, &analyze(&longest, Options::default()));
    let refused = analyzer().analyze(&(longest + "."), Options::default());
    assert_eq!(refused, Err(AnalyzeError::TooLong { found: LIMIT + 1 }));
}

#[test]
fn a_chain_holds_across_a_long_text() {
    let text = "Greta opened the shop. She counted the coins.\n\n".repeat(3000);
    let report = analyze(&text, Options::default());
    let chain_at = |start: usize| report.mentions.iter().find(|mention| mention.start == start).unwrap().chain;
    assert_eq!(chain_at(text.rfind("She").unwrap()), chain_at(0));
}
