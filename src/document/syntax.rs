//! Part-of-speech tags and the dependency tree.

use std::ops::{Index, Range};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::text::WordIndex;

/// A Penn Treebank tag, with all punctuation and symbols as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "UPPERCASE")]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Tag {
    Cc, Cd, Dt, Ex, Fw, In, Jj, Jjr, Jjs, Ls, Md, Nn, Nnp, Nnps, Nns, Pdt, Pos, Prp,
    #[strum(serialize = "PRP$")] PrpPossessive,
    Rb, Rbr, Rbs, Rp, To, Uh, Vb, Vbd, Vbg, Vbn, Vbp, Vbz, Wdt, Wp,
    #[strum(serialize = "WP$")] WpPossessive,
    Wrb, Sym,
}

impl Tag {
    /// A common or proper noun.
    pub fn is_noun(self) -> bool {
        matches!(self, Self::Nn | Self::Nns) || self.is_proper()
    }

    /// A proper noun.
    pub fn is_proper(self) -> bool {
        matches!(self, Self::Nnp | Self::Nnps)
    }

    /// A plural noun.
    pub fn is_plural(self) -> bool {
        matches!(self, Self::Nns | Self::Nnps)
    }

    /// An adjective of any degree.
    pub fn is_adjective(self) -> bool {
        matches!(self, Self::Jj | Self::Jjr | Self::Jjs)
    }

    /// A verb in any form, modals aside.
    pub fn is_verb(self) -> bool {
        matches!(self, Self::Vb | Self::Vbd | Self::Vbg | Self::Vbn | Self::Vbp | Self::Vbz)
    }
}

/// A Universal Dependencies relation, with the subtypes that bear on noun phrases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Relation {
    Acl,
    #[strum(serialize = "acl:relcl")] RelativeClause,
    Advcl, Advmod, Amod, Appos, Aux, Case, Cc, Ccomp, Compound,
    #[strum(serialize = "compound:prt")] Particle,
    Conj, Cop, Csubj, Dep, Det,
    #[strum(serialize = "det:predet")] Predeterminer,
    Discourse, Expl, Fixed, Flat, Iobj, List, Mark, Nmod,
    #[strum(serialize = "nmod:desc")] Title,
    #[strum(serialize = "nmod:poss")] Possessor,
    Nsubj,
    #[strum(serialize = "nsubj:pass")] PassiveSubject,
    Nummod, Obj, Obl, Parataxis, Punct, Root, Vocative, Xcomp,
}

impl Relation {
    /// Reads any UD label. A subtype that is not listed counts as its type, and a rare type as `dep`.
    pub fn from_label(label: &str) -> Self {
        label.parse().or_else(|_| label.split(':').next().unwrap_or(label).parse()).unwrap_or(Self::Dep)
    }

    /// A nominal subject, active or passive.
    pub fn is_subject(self) -> bool {
        matches!(self, Self::Nsubj | Self::PassiveSubject)
    }
}

/// What the parser says about one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// Its part of speech.
    pub tag: Tag,
    /// The word that it depends on, in the same sentence. A root has none.
    pub parent: Option<WordIndex>,
    /// How it depends on its parent.
    pub relation: Relation,
}

/// The dependency trees of all sentences, indexed by word. It has no cycle.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    nodes: Vec<Node>,
    first_child: Vec<Option<WordIndex>>,
    next_sibling: Vec<Option<WordIndex>>,
}

impl Tree {
    /// Takes one node for each word.
    pub fn new(nodes: Vec<Node>) -> Self {
        let (mut first_child, mut next_sibling) = (vec![None; nodes.len()], vec![None; nodes.len()]);
        for (word, node) in nodes.iter().enumerate().rev() {
            if let Some(parent) = node.parent {
                next_sibling[word] = first_child[parent].replace(word);
            }
        }
        Self { nodes, first_child, next_sibling }
    }

    /// The dependents of a word, from left to right.
    pub fn children(&self, word: WordIndex) -> impl Iterator<Item = WordIndex> + Clone {
        std::iter::successors(self.first_child[word], |&child| self.next_sibling[child])
    }

    /// The first dependent that has this relation.
    pub fn child(&self, word: WordIndex, relation: Relation) -> Option<WordIndex> {
        self.children(word).find(|&child| self.nodes[child].relation == relation)
    }

    /// The parent of a word, then its parent, up to the root.
    pub fn ancestors(&self, word: WordIndex) -> impl Iterator<Item = WordIndex> {
        std::iter::successors(self.nodes[word].parent, |&parent| self.nodes[parent].parent)
    }

    /// From the first to the last word that depends on this one, however indirectly.
    pub fn subtree(&self, word: WordIndex) -> Range<WordIndex> {
        let spans = self.children(word).map(|child| self.subtree(child));
        spans.fold(word..word + 1, |all, span| all.start.min(span.start)..all.end.max(span.end))
    }
}

impl Index<WordIndex> for Tree {
    type Output = Node;

    fn index(&self, word: WordIndex) -> &Node {
        &self.nodes[word]
    }
}
