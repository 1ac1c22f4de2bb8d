//! The edits that carry out a piece of advice, capitals included.

use super::reason::is_general_object;
use crate::document::{Article, Document, Edit, Reason, Relation, Slot, Tag};
use crate::text::lexicon;
use crate::text::{Span, WordIndex, capitalised};

/// One fix for each acceptable article that is not written, and the plural where it would do.
pub fn fixes(document: &Document, slot: &Slot, lacks_plural: bool) -> Vec<Vec<Edit>> {
    let others = slot.acceptable.iter().filter(|&&article| article != slot.written);
    let mut fixes: Vec<_> = others.map(|&article| rewrite(document, slot, article)).collect();
    let is_new = matches!(slot.reason, Some(Reason::Introduced | Reason::Generic));
    let is_better = lacks_plural || (slot.suggested.is_indefinite() && is_general_object(document, slot.head));
    if slot.written == Article::None && (is_better || (slot.suggested.is_indefinite() && is_new)) {
        let at = if is_better { 0 } else { fixes.len() };
        fixes.splice(at..at, pluralise(document, slot, lacks_plural).map(|edit| vec![edit]));
    }
    fixes
}

fn rewrite(document: &Document, slot: &Slot, article: Article) -> Vec<Edit> {
    let text = &document.text;
    let next = document.word(slot.phrase.start);
    let first = slot.article.unwrap_or(slot.phrase.start);
    let shouts = text.is_caseless(next.sentence) && next.form != next.lower;
    let capital = document.word(first).is_capitalised() && (slot.article.is_some() || text.opens(first));
    let name: &str = article.into();
    let spelled = if shouts {
        name.to_uppercase()
    } else if capital {
        capitalised(name)
    } else {
        name.to_owned()
    };
    let recased = |upper: bool| recase(document, slot.phrase.start, upper).filter(|_| capital && !shouts);
    let (edit, next_word) = match slot.article.map(|written| document.word(written).span) {
        None => {
            let span = Span { start: next.span.start, end: next.span.start };
            (Edit { span, text: spelled + " " }, recased(false).filter(|_| !keeps_capital(document, slot)))
        }
        Some(span) if article == Article::None => {
            // Markup or a line break after the article stays.
            let after = &document.source[span.end.0..next.span.start.0];
            let spaces = after.len() - after.trim_start_matches([' ', '\u{a0}', '\u{3000}']).len();
            (Edit { span: Span::new(span.start.0, span.end.0 + spaces), text: String::new() }, recased(true))
        }
        Some(span) => (Edit { span, text: spelled }, None),
    };
    [edit].into_iter().chain(next_word).collect()
}

/// Whether the phrase's first word has its capital wherever it stands.
fn keeps_capital(document: &Document, slot: &Slot) -> bool {
    let word = document.word(slot.phrase.start);
    let has_more = word.form.chars().skip(1).any(char::is_uppercase) || word.form.len() == 1;
    has_more || document.tree[slot.phrase.start].tag.is_proper() || lexicon::NATIONALITIES.contains(&word.lower)
}

/// Changes the case of a word's first letter, unless it is right already or the word is like "iPhone".
fn recase(document: &Document, word: WordIndex, upper: bool) -> Option<Edit> {
    let word = document.word(word);
    let written = word.span.of(document.source);
    let initial = &written[..written.ceil_char_boundary(1)];
    let text = if upper { capitalised(initial) } else { initial.to_lowercase() };
    let changes = text != initial && !word.is_opaque() && !word.form.chars().skip(1).any(char::is_uppercase);
    changes.then(|| Edit { span: Span::new(word.span.start.0, word.span.start.0 + initial.len()), text })
}

/// "I like dog" becomes "dogs". A subject is left alone, as its verb would have to change too.
fn pluralise(document: &Document, slot: &Slot, lacks_plural: bool) -> Option<Edit> {
    let tree = &document.tree;
    let finite = |verb: WordIndex| {
        std::iter::once(verb).chain(tree.children(verb)).any(|word| {
            let is_own = word == verb || matches!(tree[word].relation, Relation::Cop | Relation::Aux);
            is_own && (tree[word].tag == Tag::Vbz || document.word(word).is_any(&["was", "am", "'m"]))
        })
    };
    let clause = if tree[slot.head].relation.is_subject() { tree[slot.head].parent } else { Some(slot.head) };
    let noun = document.word(slot.head);
    // The tagger sees through a missing *s*, and so may call the noun plural.
    let is_singular = tree[slot.head].tag == Tag::Nn
        || (tree[slot.head].tag == Tag::Nns && lacks_plural && !noun.lower.ends_with('s'));
    let fits = is_singular && !clause.is_some_and(finite) && noun.form.is_ascii();
    fits.then(|| Edit { span: noun.span, text: plural(&noun.form) })
}

fn plural(noun: &str) -> String {
    #[rustfmt::skip]
    const ENDINGS: [(&str, &str); 22] = [
        ("human", "humans"), ("man", "men"), ("child", "children"), ("person", "people"), ("foot", "feet"),
        ("tooth", "teeth"), ("mouse", "mice"), ("goose", "geese"), ("ife", "ives"), ("elf", "elves"), ("alf", "alves"),
        ("olf", "olves"), ("eaf", "eaves"), ("thief", "thieves"), ("sis", "ses"), ("ato", "atoes"), ("hero", "heroes"),
        ("stomach", "stomachs"), ("ay", "ays"), ("ey", "eys"), ("oy", "oys"), ("uy", "uys"),
    ];
    let lower = noun.to_ascii_lowercase();
    let regular = match lower.as_bytes() {
        [.., b'y'] => ("y", "ies"),
        [.., b's' | b'x' | b'z'] | [.., b'c' | b's', b'h'] => ("", "es"),
        _ => ("", "s"),
    };
    let (singular, plural) = ENDINGS.into_iter().find(|(ending, _)| lower.ends_with(ending)).unwrap_or(regular);
    let word = format!("{}{plural}", &lower[..lower.len() - singular.len()]);
    if noun == noun.to_ascii_uppercase() {
        word.to_ascii_uppercase()
    } else if noun.starts_with(char::is_uppercase) {
        capitalised(&word)
    } else {
        word
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spells_plurals() {
        let plurals = ["dog", "Child", "woman", "human", "city", "day", "box", "knife", "crisis", "BUS"].map(plural);
        assert_eq!(
            plurals,
            ["dogs", "Children", "women", "humans", "cities", "days", "boxes", "knives", "crises", "BUSES"]
        );
    }
}
