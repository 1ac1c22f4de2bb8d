//! Article choice by maximum entropy, with the instances and features of Ototake and Nagata.

use super::{Odds, channel, information, slots};
use crate::document::{Article, Information, Probabilities, Relation, Tag};
use crate::learn::{Feature, Vector, Weights, feature, sigmoid};
use crate::mention::{self, Passage};
use crate::text::WordIndex;

/// The n-grams pass over the paper's stop words, and over all articles, which the model is there to restore.
const SKIPPED: [&str; 11] = ["a", "an", "the", "another", "any", "some", "many", "much", "no", "all", "every"];

/// A noun phrase, as the paper's experiments see it.
#[derive(Clone, Debug, PartialEq)]
pub struct Instance {
    /// Its head word.
    pub head: WordIndex,
    /// The number of its sentence.
    pub sentence: usize,
    /// Its label by table 1, from the article that is written.
    pub information: Information,
    /// Whether it is given whatever its article: a name or pronoun, or a phrase with a demonstrative or possessor.
    pub is_known: bool,
    /// The features of table 3.
    pub features: Vector,
}

/// Every noun phrase of the passage, in order.
pub fn instances(passage: &Passage) -> Vec<Instance> {
    let (document, tree) = (&passage.document, &passage.document.tree);
    let is_phrase = |&head: &WordIndex| {
        let is_part = matches!(tree[head].relation, Relation::Compound | Relation::Amod);
        mention::heads_phrase(document, head) && !is_part && tree[head].tag != Tag::Cd
    };
    let instance = |head: WordIndex| {
        let is_known = !matches!(tree[head].tag, Tag::Nn | Tag::Nns) || information::is_pointed_at(document, head);
        let is_definite = tree.children(head).any(|child| child < head && document.word(child).lower == "the");
        let features = match is_known {
            true => [feature!["known"]].into_iter().collect(),
            false => features(passage, mention::phrase(document, head).start, head),
        };
        let information = if is_known || is_definite { Information::Given } else { Information::New };
        Instance { head, sentence: document.word(head).sentence, information, is_known, features }
    };
    (0..document.text.words.len()).filter(is_phrase).map(instance).collect()
}

/// Table 3, for an article before the word `start`.
fn features(passage: &Passage, start: WordIndex, head: WordIndex) -> Vector {
    let (document, tree) = (&passage.document, &passage.document.tree);
    let position = match tree[head].relation {
        relation if relation.is_subject() => "subj",
        Relation::Obj | Relation::Iobj => "obj",
        _ if tree.children(head).any(|child| child < head && tree[child].relation == Relation::Case) => "pp",
        _ => "other",
    };
    let sentence = document.text.sentence_of(start);
    let form = |word: WordIndex| (!document.word(word).is_any(&SKIPPED)).then(|| passage.form(word));
    let ngrams =
        mention::ngrams((sentence.start..start).rev().filter_map(form), (start..sentence.end).filter_map(form));
    [feature!["bias"], feature!["head", passage.form(head)], feature!["syntactic", position]]
        .into_iter()
        .chain(ngrams)
        .collect()
}

/// A place for an article, with the one that is written there.
pub struct Place {
    /// The word after the article.
    pub start: WordIndex,
    /// The article.
    pub written: Article,
    /// Table 3, and the tags of the head and the first word, since a slot may be a name's and may take *a*.
    pub features: Vector,
}

/// The slots that the parse alone shows.
pub fn places(passage: &Passage) -> Vec<Place> {
    let document = &passage.document;
    let place = |slots::Place { article, phrase, head }| {
        let mut features = features(passage, phrase.start, head);
        features.add(feature!["tags", passage.tag(head), passage.tag(phrase.start)]);
        features.add(feature!["tag", passage.tag(head), passage.relation(head)]);
        let written = article.map_or(Article::None, |article| Article::of(&document.word(article).lower));
        Place { start: phrase.start, written, features }
    };
    slots::find(document, &vec![Odds::default(); document.text.words.len()]).into_iter().map(place).collect()
}

/// The article models of the sieve and pair engines.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chooser {
    /// The paper's model: *the* or not.
    pub definite: Weights,
    /// Where it is not *the*: *a* or nothing.
    pub indefinite: Weights,
}

impl Chooser {
    /// The models are trained with Daumé's adaptation, and read all text as being of this domain.
    pub const DOMAIN: Feature = Feature::of("target");

    /// The odds before each word.
    pub fn odds(&self, passage: &Passage, fill: bool) -> Vec<Odds> {
        let mut odds = vec![Odds::default(); passage.document.text.words.len()];
        for Place { start, written, features } in places(passage) {
            let features = features.in_domain(Self::DOMAIN);
            let [the, a] = [&self.definite, &self.indefinite].map(|weights| sigmoid(weights.dot(&features)));
            let native = Probabilities { a: (1.0 - the) * a, the, none: (1.0 - the) * (1.0 - a) };
            odds[start].probabilities = if fill { native } else { channel::with_written(native, written) };
        }
        odds
    }
}
