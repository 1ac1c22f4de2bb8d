//! A document as CoNLL-U, with its chains in the `Entity` brackets of GUM and CorefUD.

use antecede::document::{Document, Node, Relation, Tag};
use antecede::text::{Gap, WordIndex, WordKind};

pub fn render(name: &str, document: &Document) -> String {
    let (words, brackets) = (&document.text.words, brackets(document));
    let touches_next = |word: WordIndex| words.get(word + 1).is_some_and(|next| next.gap == Gap::None);
    let form = |word: WordIndex| on_one_line(&words[word].form);
    let mut lines = vec![format!("# newdoc id = {}", on_one_line(name)), "# global.Entity = GRP-etype-head".to_owned()];
    for (number, sentence) in document.text.sentences.iter().enumerate() {
        let text: String =
            sentence.clone().map(|word| form(word) + if touches_next(word) { "" } else { " " }).collect();
        lines.extend((words[sentence.start].gap == Gap::Paragraph).then(|| "# newpar".to_owned()));
        lines.push(format!("# sent_id = {}-{}", on_one_line(name).replace([' ', '/'], "_"), number + 1));
        lines.push(format!("# text = {}", text.trim_end()));
        for word in sentence.clone() {
            let Node { tag, parent, relation } = document.tree[word];
            let [id, parent] = [Some(word), parent].map(|word| word.map_or(0, |word| word + 1 - sentence.start));
            let entity = (!brackets[word].is_empty()).then(|| format!("Entity={}", brackets[word]));
            let misc: Vec<_> =
                entity.into_iter().chain(touches_next(word).then(|| "SpaceAfter=No".to_owned())).collect();
            let misc = if misc.is_empty() { "_".to_owned() } else { misc.join("|") };
            let (form, universal, tag, relation) =
                (form(word), universal(document, word), <&str>::from(tag), <&str>::from(relation));
            lines.push(format!("{id}\t{form}\t_\t{universal}\t{tag}\t_\t{parent}\t{relation}\t_\t{misc}"));
        }
        lines.push(String::new());
    }
    if words.is_empty() { String::new() } else { lines.join("\n") + "\n" }
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The marks on each word. Outer mentions open first and close last.
fn brackets(document: &Document) -> Vec<String> {
    let mut mentions: Vec<_> =
        document.mentions.iter().filter_map(|mention| Some((mention, mention.chain? + 1))).collect();
    mentions.sort_by_key(|(mention, _)| std::cmp::Reverse(mention.words.len()));
    let mut marks = vec![(String::new(), String::new()); document.text.words.len()];
    for (mention, chain) in mentions {
        let (words, class) = (&mention.words, <&str>::from(mention.class));
        marks[words.start].0 += &format!("({chain}-{class}-{}", mention.head + 1 - words.start);
        let closing = if words.len() == 1 { ")".to_owned() } else { format!("{chain})") };
        marks[words.end - 1].1.insert_str(0, &closing);
    }
    marks.into_iter().map(|(opening, closing)| opening + &closing).collect()
}

/// The universal part of speech that a Penn tag and a relation imply.
fn universal(document: &Document, word: WordIndex) -> &'static str {
    let Node { tag, relation, .. } = document.tree[word];
    match (tag, relation) {
        (_, Relation::Punct) => "PUNCT",
        (_, Relation::Aux | Relation::Cop) | (Tag::Md, _) => "AUX",
        (Tag::In, Relation::Mark) => "SCONJ",
        (Tag::In | Tag::Rp, _) | (Tag::To, Relation::Case) => "ADP",
        (Tag::To | Tag::Pos, _) => "PART",
        (Tag::Dt | Tag::Wdt, Relation::Det) | (Tag::Pdt, _) => "DET",
        (Tag::Dt | Tag::Wdt | Tag::Ex | Tag::Prp | Tag::PrpPossessive | Tag::Wp | Tag::WpPossessive, _) => "PRON",
        (Tag::Rb | Tag::Rbr | Tag::Rbs | Tag::Wrb, _) => "ADV",
        (Tag::Cc, _) => "CCONJ",
        (Tag::Cd, _) => "NUM",
        (Tag::Uh, _) => "INTJ",
        _ if tag.is_proper() => "PROPN",
        _ if tag.is_noun() => "NOUN",
        _ if tag.is_verb() => "VERB",
        _ if tag.is_adjective() => "ADJ",
        _ if document.word(word).kind == WordKind::Mark => "SYM",
        _ => "X",
    }
}
