//! Marked mentions, and the pairing of an engine's with an annotator's.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use antecede::document::{Class, Document, Relation};
use antecede::text::{Span, WordIndex};

use super::metrics::Scores;
use crate::corpus::Annotated;

/// A mention of the key or of the response.
#[derive(Clone, Copy, Debug)]
pub struct Marked {
    pub span: Span,
    pub head: Span,
    /// A pronoun that refers to nothing has none.
    pub chain: Option<usize>,
    pub class: Option<Class>,
}

/// Which mentions count, and when two are the same. The default is that of the CRAC shared tasks.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Matching {
    /// Match mentions by their whole spans, not by their head words
    #[arg(long)]
    pub exact: bool,
    /// Count chains of one mention too
    #[arg(long)]
    pub singletons: bool,
}

/// The annotated mentions. Where the corpus has no syntax, their heads come from `parsed`, if that is given.
pub fn key(gold: &Annotated, parsed: Option<&Document>) -> Vec<Marked> {
    let mut seen = HashSet::new();
    let mentions = gold.mentions.iter().filter(|mention| seen.insert(mention.span));
    let marked = mentions.map(|mention| {
        let head = mention.head.map(|word| &gold.words[word]);
        let parsed_head = || parsed.and_then(|parsed| Some(parsed.word(head_in(parsed, mention.span)?).span));
        // GUM puts a dummy "it" in the chain of the clause that it stands in for.
        let refers = head.is_none_or(|head| head.relation != Relation::Expl);
        let head = head.map(|head| head.span).or_else(parsed_head).unwrap_or(mention.span);
        Marked { span: mention.span, head, chain: refers.then_some(mention.chain), class: mention.class }
    });
    marked.collect()
}

/// The mentions that an engine found, in their order.
pub fn response(document: &Document) -> Vec<Marked> {
    let marked = document.mentions.iter().map(|mention| Marked {
        span: document.text.span(mention.words.clone()),
        head: document.text.span(document.head_words(mention.head)),
        chain: mention.chain,
        class: Some(mention.class),
    });
    marked.collect()
}

/// The words that a span touches.
pub fn words_in(document: &Document, span: Span) -> Range<WordIndex> {
    let words = &document.text.words;
    words.partition_point(|word| word.span.end <= span.start)..words.partition_point(|word| word.span.start < span.end)
}

/// The word of a span that the others depend on.
pub fn head_in(document: &Document, span: Span) -> Option<WordIndex> {
    let (words, tree) = (words_in(document, span), &document.tree);
    let tops = words.clone().filter(|&word| tree[word].parent.is_none_or(|parent| !words.contains(&parent)));
    tops.min_by_key(|&word| matches!(tree[word].relation, Relation::Punct | Relation::Det))
}

impl Matching {
    pub fn score(self, key: &[Marked], response: &[Marked]) -> Scores {
        let (key_chains, mut chains) = (self.chains(key), self.chains(response));
        let twins = self.pair(key, &key_chains.concat(), response, &chains.concat());
        for mention in chains.iter_mut().flatten() {
            *mention = twins[*mention].unwrap_or(key.len() + *mention);
        }
        Scores::new(&key_chains, &chains)
    }

    /// For each mention of the response, the same one in the key. Chains play no part.
    pub fn twins(self, key: &[Marked], response: &[Marked]) -> Vec<Option<usize>> {
        self.pair(key, &Vec::from_iter(0..key.len()), response, &Vec::from_iter(0..response.len()))
    }

    /// The indices of each chain's mentions.
    pub fn chains(self, mentions: &[Marked]) -> Vec<Vec<usize>> {
        let mut chains: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (index, mention) in mentions.iter().enumerate() {
            mention.chain.inspect(|&chain| chains.entry(chain).or_default().push(index));
        }
        chains.into_values().filter(|chain| self.singletons || chain.len() > 1).collect()
    }

    /// Pairs the chosen mentions of both sides one to one, the closest spans first.
    fn pair(self, key: &[Marked], wanted: &[usize], response: &[Marked], found: &[usize]) -> Vec<Option<usize>> {
        let mut pairs = Vec::new();
        for (&found, &wanted) in found.iter().flat_map(|found| wanted.iter().map(move |wanted| (found, wanted))) {
            let (a, b) = (response[found], key[wanted]);
            if if self.exact { a.span == b.span } else { a.head.start < b.head.end && b.head.start < a.head.end } {
                pairs.push((
                    a.span.start.0.abs_diff(b.span.start.0) + a.span.end.0.abs_diff(b.span.end.0),
                    found,
                    wanted,
                ));
            }
        }
        pairs.sort_unstable();
        let (mut twins, mut taken) = (vec![None; response.len()], HashSet::new());
        for (_, found, wanted) in pairs {
            if twins[found].is_none() && taken.insert(wanted) {
                twins[found] = Some(wanted);
            }
        }
        twins
    }
}
