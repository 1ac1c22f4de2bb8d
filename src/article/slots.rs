//! Finds the noun phrases that have an article or could take one.

use std::ops::{Index, Range};

use super::Odds;
use crate::document::{Article, Document, Mention, Node, Relation, Tag};
use crate::text::{Gap, WordIndex, WordKind};

/// The model's word counts against the parse's from this probability of an article on.
const LIKELY: f32 = 0.4;

/// A slot that is not yet judged.
#[derive(Clone)]
pub struct Place {
    pub article: Option<WordIndex>,
    pub phrase: Range<WordIndex>,
    pub head: WordIndex,
}

impl Place {
    pub fn written(&self, document: &Document) -> Article {
        self.article.map_or(Article::None, |article| Article::of(&document.word(article).lower))
    }
}

fn is_premodifier(relation: Relation) -> bool {
    matches!(relation, Relation::Amod | Relation::Compound | Relation::Nummod | Relation::Title)
}

/// The head of the phrase that an article before `word` would belong to.
pub fn phrase_head(nodes: &(impl Index<WordIndex, Output = Node> + ?Sized), word: WordIndex) -> WordIndex {
    let mut head = word;
    while let Some(parent) = nodes[head].parent.filter(|&parent| parent > head) {
        let Node { relation, tag, .. } = nodes[head];
        let inside_modifier = nodes[parent].tag.is_adjective() || is_premodifier(nodes[parent].relation);
        let leads = match relation {
            Relation::Advmod => inside_modifier || nodes[parent].tag.is_noun() || nodes[parent].tag == Tag::Cd,
            // "a three year old", "a state-owned bank"
            Relation::Obl | Relation::Nmod => inside_modifier && is_premodifier(nodes[parent].relation),
            Relation::Punct => tag == Tag::Sym,
            _ => is_premodifier(relation),
        };
        if !leads {
            break;
        }
        head = parent;
    }
    head
}

/// The places in the order of the text, at most one before any word.
pub fn find(document: &Document, odds: &[Odds]) -> Vec<Place> {
    let (words, tree) = (&document.text.words, &document.tree);
    let is_article =
        |word: WordIndex| Article::of(&words[word].lower) != Article::None && tree[word].relation == Relation::Det;
    let needs_one = |word: WordIndex| 1.0 - odds[word].probabilities.none;
    let mut places = Vec::new();
    for sentence in &document.text.sentences {
        let starts = sentence.clone().filter(|&word| !is_article(word));
        let mut by_head: Vec<(WordIndex, WordIndex)> = starts.map(|word| (phrase_head(tree, word), word)).collect();
        by_head.sort_unstable();
        for group in by_head.chunk_by(|a, b| a.0 == b.0) {
            let head = group[0].0;
            let starts = group.iter().map(|&(_, start)| start);
            let place = |article, start| Place { article, phrase: start..document.head_words(head).end, head };
            let mut written =
                starts.clone().filter(|&start| start > sentence.start && is_article(start - 1)).peekable();
            if written.peek().is_some() {
                places.extend(written.map(|start| place(Some(start - 1), start)));
            } else if !is_determined(document, head) {
                let free = starts.filter(|&start| words[start].gap != Gap::None || opens_after_mark(document, start));
                let likeliest = free.max_by(|&a, &b| needs_one(a).total_cmp(&needs_one(b)));
                let start = likeliest
                    .filter(|&start| needs_one(start) > LIKELY)
                    .or(is_bare_noun(document, head).then(|| leftmost(document, head)));
                places.extend(start.filter(|&start| !words[start].is_opaque()).map(|start| place(None, start)));
            }
        }
    }
    // The "a" of "⒜" is part of one character, so it cannot be edited.
    let is_typed = |word: WordIndex| words[word].span.start < words[word].span.end;
    places.retain(|place| place.article.into_iter().chain([place.phrase.start, place.head]).all(is_typed));
    places.sort_by_key(|place| place.phrase.start);
    places.dedup_by_key(|place| place.phrase.start);
    places
}

/// An article can follow a quotation mark or a dash without a space, but not a hyphen.
fn opens_after_mark(document: &Document, word: WordIndex) -> bool {
    let before = document.word(word - 1);
    before.kind == WordKind::Mark && !before.is_any(&["-", "/", "$", "£", "€", "¥", "#", "&"])
}

fn is_determined(document: &Document, head: WordIndex) -> bool {
    let tree = &document.tree;
    let is_pronoun = matches!(tree[head].tag, Tag::Prp | Tag::PrpPossessive | Tag::Wp | Tag::Wdt | Tag::Ex);
    let determines = |child: WordIndex| match tree[child].relation {
        // "All cats", "such problems" and "what fun" still have room for an article.
        Relation::Det => !document.word(child).is_any(&["all", "both", "half", "such", "what"]),
        relation => relation == Relation::Possessor,
    };
    is_pronoun || tree.children(head).any(determines)
}

fn is_bare_noun(document: &Document, head: WordIndex) -> bool {
    let Node { tag, relation, .. } = document.tree[head];
    let is_part = is_premodifier(relation) || matches!(relation, Relation::Flat | Relation::Fixed);
    let word = document.word(head);
    let is_pronoun = ["thing", "one", "body"]
        .iter()
        .any(|end| word.lower.strip_suffix(end).is_some_and(|start| ["some", "any", "every", "no"].contains(&start)));
    let quantified = document.tree.children(head).any(|child| {
        let counts = document.tree[child].relation == Relation::Nummod && child < head;
        counts || document.word(child).is_any(&["many", "much", "several", "all", "both"])
    });
    // In "my cats and dogs", one determiner serves both.
    let first = document.tree[head]
        .parent
        .filter(|&first| relation == Relation::Conj && !tag.is_proper() && document.tree[first].tag.is_noun());
    let shares = first.is_some_and(|first| is_determined(document, first))
        && document.tree.child(head, Relation::Case).is_none();
    let is_adverb = word.is_any(&["yesterday", "today", "tomorrow", "tonight", "here", "there", "thanks"]);
    tag.is_noun() && !is_adverb && word.kind == WordKind::Letters && !is_part && !is_pronoun && !quantified && !shares
}

fn leftmost(document: &Document, word: WordIndex) -> WordIndex {
    let tree = &document.tree;
    let is_head = !is_premodifier(tree[word].relation) && tree[word].relation != Relation::Advmod;
    let modifies = |&child: &WordIndex| {
        is_premodifier(tree[child].relation) || (!is_head && tree[child].relation == Relation::Advmod)
    };
    tree.children(word).take_while(|&child| child < word).find(modifies).map_or(word, |child| leftmost(document, child))
}

/// Whether a phrase is likely to need *a*, and so to bring in something new.
pub fn is_indefinite(document: &Document, mention: &Mention, odds: &[Odds]) -> bool {
    let mut starts = (mention.words.start..=mention.head).filter(|&word| odds[word].probabilities.a > 0.7);
    starts.any(|start| phrase_head(&document.tree, start) == mention.head)
}
