use std::sync::LazyLock;

use super::*;

static VOCABULARY: LazyLock<Vocabulary> =
    LazyLock::new(|| Vocabulary::new(include_str!("../../models/vocabulary.txt")));

/// Words are separated by spaces, sentences by " | " and paragraphs by " ¶ ". An opaque word is in ⟨brackets⟩.
fn cut(source: &str) -> String {
    let text = Text::new(source, &VOCABULARY);
    let shown = text.words.iter().enumerate().map(|(index, word)| {
        let separator = match word.gap {
            _ if index == 0 => "",
            Gap::Paragraph => " ¶ ",
            _ if text.sentence_of(index).start == index => " | ",
            _ => " ",
        };
        if word.is_opaque() { format!("{separator}⟨{}⟩", word.form) } else { format!("{separator}{}", word.form) }
    });
    shown.collect()
}

#[track_caller]
fn check(source: &str, expected: &str) {
    assert_eq!(cut(source), expected);
}

#[test]
fn splits_words_as_the_treebanks_do() {
    check("Mara's dog can't swim, I'm told.", "Mara 's dog ca n't swim , I 'm told .");
    check("the cat 's tail is n't long", "the cat 's tail is n't long");
    check("O'Brien cannot e-mail a well-known R&D firm", "O'Brien can not e-mail a well - known R&D firm");
    check("It cost $1,200.50 (3%) on the 2nd", "It cost $ 1,200.50 ( 3 % ) on the 2nd");
}

#[test]
fn ends_sentences_where_a_reader_would() {
    check(
        "Dr. Ito met J. Smith. They left the U.S. It was late.",
        "Dr. Ito met J. Smith . | They left the U.S. | It was late .",
    );
    check("\"Why?\" Tom asked. \"Go!\" She ran.", "\" Why ? \" Tom asked . | \" Go ! \" | She ran .");
    check(
        "She is a nurse.She works.i agree. see 4.b too",
        "She is a nurse . | She works . | i agree . | see 4 . b too",
    );
}

#[test]
fn typing_and_typesetting_make_no_difference() {
    let clean = "She doesn't know the official example. \"Fine,\" he said.";
    for typed in [
        "\u{feff}She doesn’t know the oﬃcial example. “Fine,” he said.\r\n",
        "Ｓｈｅ　doesn't know the official example．\"Fine，\" he said。",
        "She doesn't know the official exam-\r\nple. \"Fine,\" he said.",
        "She doesn't 👩‍👧 know the offi\u{ad}cial\u{a0}example. \"Fine,\" he said.",
        "She \u{1b}[1;31mdoesn't\u{1b}[0m know the official example. \"Fine,\" he said.",
        "She **doesn't** know the [official](https://example.org/a) <b>example</b>. \"Fine,\" he said.",
        "She doesn't know the \\emph{official}~example\\cite{key}. ``Fine,'' he said.",
    ] {
        assert_eq!(cut(typed), cut(clean), "{typed}");
    }
}

#[test]
fn a_wrapped_line_goes_on_and_a_heading_does_not() {
    let wrapped = "My Town\nI was born in a small and rather well-\nknown town that lies to the north of\nOsaka, by a river.\n- one\n2. two";
    check(
        wrapped,
        "My Town ¶ I was born in a small and rather well - known town that lies to the north of Osaka , by a river . ¶ one ¶ two",
    );
}

#[test]
fn keeps_addresses_code_maths_and_japanese_whole() {
    check(
        "See https://example.org/a/the?x=1, `a b` or a_file.txt.",
        "See ⟨https://example.org/a/the?x=1⟩ , ⟨`a b`⟩ or ⟨a_file.txt⟩ .",
    );
    check("If $a + b$ is $5 or $10", "If ⟨$a + b$⟩ is $ 5 or $ 10");
    check("宿題です。My cat", "⟨宿題です⟩ . | My cat");
}

#[test]
fn spans_lead_back_to_what_was_typed() {
    let source = "𠮷田’s ﬁne exam-\nple";
    let spans: Vec<_> = Text::new(source, &VOCABULARY).words.iter().map(|word| word.span.of(source)).collect();
    assert_eq!(spans, ["𠮷田", "’s", "ﬁne", "exam-\nple"]);
}

fn stream(source: &str) -> Stream {
    Stream::new(&Text::new(source, &VOCABULARY), &VOCABULARY)
}

#[test]
fn takes_out_articles_and_leaves_letters() {
    let taken = |source| stream(source).tokens.iter().filter(|token| token.article.is_some()).count();
    assert_eq!(taken("A dog saw the cat and an \"owl\"."), 3);
    assert_eq!(taken("Plan A failed in part (a) of 4.a because a equals b."), 0);
}

#[test]
fn nothing_but_the_written_cue_shows_that_an_article_was_there() {
    let withheld =
        |source| stream(source).tokens.iter().map(|token| token.cues.rows()[1..].to_vec()).collect::<Vec<_>>();
    assert_eq!(withheld("The dog said: \"A cat came.\""), withheld("Dog said: \"Cat came.\""));
}

#[test]
fn an_inserted_sentence_changes_only_nearby_windows() {
    let sentences: Vec<String> = (0..600).map(|number| format!("Farmer {number} sold {} sheep.", number * 7)).collect();
    let windows = |sentences: &[String]| {
        let stream = stream(&sentences.join(" "));
        stream.windows.iter().map(|window| stream.pieces_of(&stream.tokens_of(window)).to_vec()).collect::<Vec<_>>()
    };
    let (before, after) =
        (windows(&sentences), windows(&[&["One more came first.".to_owned()], &sentences[..]].concat()));
    assert!(before.len() > 20 && before.iter().all(|window| window.len() <= windows::MOST_PIECES));
    assert!(after.iter().filter(|window| !before.contains(window)).count() <= 3);
}

/// The expected pieces are those of Hugging Face's `tokenizers` for uncased BERT.
#[test]
fn word_pieces_match_the_reference() {
    let names: Vec<&str> = include_str!("../../models/vocabulary.txt").lines().collect();
    for (word, expected) in
        include_str!("../../tests/fixtures/pieces.tsv").lines().filter_map(|line| line.split_once('\t'))
    {
        let mut pieces = Vec::new();
        VOCABULARY.encode(word, &mut pieces);
        assert_eq!(pieces.iter().map(|&id| names[usize::from(id)]).collect::<Vec<_>>().join(" "), expected);
    }
}
