//! CoNLL-U, with the `Entity` and `Bridge` marks of GUM and CorefUD.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use antecede::document::{Relation, Tag};
use antecede::text::Span;
use anyhow::{Context, Result, bail};

use super::{Annotated, GoldMention, GoldWord};

pub fn read(path: &Path) -> Result<Vec<Annotated>> {
    parse(&super::read(path)?).with_context(|| format!("cannot read {}", path.display()))
}

pub fn parse(source: &str) -> Result<Vec<Annotated>> {
    let mut builders: Vec<Builder> = Vec::new();
    let lines: Vec<&str> = source.lines().collect();
    for sentence in lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()) {
        let id = sentence.iter().find_map(|line| line.strip_prefix("# newdoc"));
        if id.is_some() || builders.is_empty() {
            builders.push(Builder::default());
        }
        let builder = builders.last_mut().expect("one was just pushed");
        builder.document.id.push_str(id.unwrap_or("").trim_start_matches(" id = "));
        builder
            .sentence(sentence)
            .with_context(|| format!("in the sentence that ends: {}", sentence[sentence.len() - 1]))?;
    }
    Ok(builders.into_iter().map(Builder::finish).collect())
}

#[derive(Default)]
struct Builder<'a> {
    document: Annotated,
    chains: HashMap<&'a str, usize>,
    /// Each mention whose bracket is open, with its first word.
    open: Vec<(usize, GoldMention)>,
    closed: Vec<(Range<usize>, GoldMention)>,
}

impl<'a> Builder<'a> {
    fn sentence(&mut self, lines: &[&'a str]) -> Result<()> {
        let rows =
            lines.iter().map(|line| line.split('\t').collect::<Vec<_>>()).filter(|row| row[0].parse::<u32>().is_ok());
        let rows: Vec<Vec<&str>> = rows.collect();
        let text = &mut self.document.text;
        if !text.is_empty() {
            text.push_str(if lines.iter().any(|line| line.starts_with("# newpar")) { "\n\n" } else { " " });
        }
        let mut cursor = text.len();
        match lines.iter().find_map(|line| line.strip_prefix("# text = ")) {
            Some(written) => text.push_str(written),
            None => text.push_str(&rows.iter().filter_map(|row| row.get(1).copied()).collect::<Vec<_>>().join(" ")),
        }
        let base = self.document.words.len();
        for row in &rows {
            let [_, form, _, _, tag, _, parent, relation, _, misc] = row[..] else { bail!("a row needs ten columns") };
            let span = locate(&self.document.text, cursor, form);
            cursor = span.end.0;
            let parent = parent.parse::<usize>().ok().filter(|parent| (1..=rows.len()).contains(parent));
            let (tag, relation) = (tag.parse().unwrap_or(Tag::Sym), Relation::from_label(relation));
            self.document.words.push(GoldWord { span, tag, parent: parent.map(|parent| base + parent - 1), relation });
            self.brackets(misc)?;
        }
        Ok(())
    }

    fn chain(&mut self, name: &'a str) -> usize {
        let fresh = self.chains.len();
        *self.chains.entry(name).or_insert(fresh)
    }

    /// Reads marks such as `(4-abstract-new(5-object-new)3)` on the last word.
    fn brackets(&mut self, misc: &'a str) -> Result<()> {
        let field = |name: &str| misc.split('|').find_map(|field| field.strip_prefix(name)).unwrap_or("");
        let word = self.document.words.len() - 1;
        for part in field("Entity=").split_inclusive(')') {
            let mut opened = part.trim_end_matches(')').split('(');
            let mut closing = opened.next().unwrap_or("");
            for body in opened {
                let mut attributes = body.split('-');
                closing = attributes.next().unwrap_or("");
                let mut mention = GoldMention::new(Span::default(), self.chain(closing));
                mention.class = attributes.next().and_then(|class| class.parse().ok());
                let mut bridges = field("Bridge=").split(',').filter_map(|bridge| bridge.split_once('<'));
                mention.anchor = bridges.find(|&(_, to)| to == closing).map(|(from, _)| self.chain(from));
                self.open.push((word, mention));
            }
            if part.ends_with(')') {
                let chain = self.chain(closing);
                let index = self.open.iter().rposition(|(_, mention)| mention.chain == chain);
                let (first, mention) = self.open.remove(index.with_context(|| format!("{closing}) was never opened"))?);
                self.closed.push((first..word + 1, mention));
            }
        }
        Ok(())
    }

    fn finish(mut self) -> Annotated {
        let words = &self.document.words;
        for (inside, mut mention) in self.closed {
            let tops = inside.clone().filter(|&word| words[word].parent.is_none_or(|parent| !inside.contains(&parent)));
            let head = tops.min_by_key(|&word| words[word].relation == Relation::Punct);
            let is_conjunct = |word: usize| words[word].relation == Relation::Conj && words[word].parent == head;
            let joins =
                |&word: &usize| words[word].relation == Relation::Cc && words[word].parent.is_some_and(is_conjunct);
            mention.span = Span { start: words[inside.start].span.start, end: words[inside.end - 1].span.end };
            (mention.head, mention.conjunction) = (head, inside.rev().find(joins));
            self.document.mentions.push(mention);
        }
        self.document.mentions.sort_by_key(|mention| mention.span);
        self.document
    }
}

/// Where the next word is. A contraction may be spelled unlike its parts.
fn locate(text: &str, cursor: usize, form: &str) -> Span {
    let near = &text[cursor..text.floor_char_boundary(cursor + form.len() + 3)];
    let start = cursor + near.find(form).unwrap_or(0);
    Span::new(start, text.floor_char_boundary(start + form.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_nested_mentions_with_their_heads() {
        let rows = [
            "1 Nina _ _ NNP _ 4 nsubj _ Entity=(1-person(2-person)",
            "2 and _ _ CC _ 3 cc _ _",
            "3 Oscar _ _ NNP _ 1 conj _ Bridge=2<3|Entity=(3-person)1)",
            "4 left _ _ VBD _ 0 root _ _",
        ];
        let source = format!("# newdoc id = x\n# text = Nina and Oscar left\n{}\n", rows.join("\n").replace(' ', "\t"));
        let document = &parse(&source).unwrap()[0];
        let found = document.mentions.iter().map(|m| (m.span.of(&document.text), m.head, m.conjunction, m.anchor));
        let expected = [
            ("Nina", Some(0), None, None),
            ("Nina and Oscar", Some(0), Some(1), None),
            ("Oscar", Some(2), None, Some(1)),
        ];
        assert_eq!(found.collect::<Vec<_>>(), expected);
    }
}
