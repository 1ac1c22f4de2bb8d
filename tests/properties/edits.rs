//! How the work was done, or what was analysed before, never shows in a report.

use proptest::prelude::*;
use proptest::sample::Index;

use crate::generate::{boundary, fragment, options, prose};
use crate::{analyze, analyzer, cases};

proptest! {
    #![proptest_config(cases(10))]

    #[test]
    fn an_edited_text_gets_what_a_fresh_analysis_gives(
        mut text in prose(40..60),
        edits in prop::collection::vec((any::<Index>(), 0..30usize, fragment(), options()), 3),
    ) {
        let mut analyzer = analyzer();
        for (place, removed, added, options) in edits {
            analyzer.analyze(&text, options.clone()).unwrap();
            let start = boundary(&text, place);
            text.replace_range(start..text.floor_char_boundary(start + removed), &added);
            assert_eq!(analyzer.analyze(&text, options.clone()).unwrap(), analyze(&text, options));
        }
    }

    #[test]
    fn windows_read_by_another_analyzer_give_the_same_report(text in prose(30..50), options in options()) {
        let (mut own, mut other) = (analyzer(), analyzer());
        let plan = other.plan(&text, &options).unwrap();
        own.import(&other.export(&plan, 1..plan.windows())).unwrap();
        assert_eq!(own.analyze(&text, options.clone()).unwrap(), other.analyze(&text, options).unwrap());
    }
}
