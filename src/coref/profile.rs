//! What the sieve and pair engines compare about mentions, worked out once for each.

use std::ops::Range;

use crate::document::{Class, Mention, MentionId, MentionKind, Relation, Tag};
use crate::learn::{Feature, feature};
use crate::mention::{Passage, Referents};
use crate::text::{WordIndex, WordKind, lexicon};

/// The most words of a mention that are compared.
const LONGEST: usize = 16;

/// A pronoun whatever its case, or the way in which a noun phrase opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    I,
    We,
    You,
    He,
    She,
    It,
    They,
    /// *this* or *that*, alone.
    This,
    /// *these* or *those*, alone.
    These,
    OtherPronoun,
    Name,
    Definite,
    Demonstrative,
    Possessed,
    Indefinite,
    /// With *some*, *another*, a number or the like.
    Quantified,
    BareSingular,
    BarePlural,
    /// The first part of a compound.
    Modifier,
    Coordination,
}

impl Form {
    fn of(passage: &Passage, id: MentionId) -> Self {
        let (mention, document) = (passage.mention(id), &passage.document);
        let child = |relation| document.tree.child(mention.head, relation);
        let determiner = child(Relation::Det).map(|word| document.word(word).lower.as_str());
        match (mention.kind, determiner) {
            _ if mention.conjunction.is_some() => Self::Coordination,
            (MentionKind::Pronoun, _) => Self::of_pronoun(&document.word(mention.head).lower),
            (MentionKind::Name, _) => Self::Name,
            _ if passage.is_modifier(id) => Self::Modifier,
            (_, Some("the")) => Self::Definite,
            (_, Some("this" | "that" | "these" | "those")) => Self::Demonstrative,
            (_, Some("a" | "an")) => Self::Indefinite,
            _ if child(Relation::Possessor).is_some() => Self::Possessed,
            _ if determiner.is_some() || child(Relation::Nummod).is_some() => Self::Quantified,
            _ if document.tree[mention.head].tag.is_plural() => Self::BarePlural,
            _ => Self::BareSingular,
        }
    }

    fn of_pronoun(word: &str) -> Self {
        match word {
            "i" | "me" | "my" | "mine" | "myself" => Self::I,
            "we" | "us" | "'s" | "our" | "ours" | "ourselves" => Self::We,
            "you" | "your" | "yours" | "yourself" | "yourselves" => Self::You,
            "he" | "him" | "his" | "himself" => Self::He,
            "she" | "her" | "hers" | "herself" => Self::She,
            "it" | "its" | "itself" => Self::It,
            "they" | "them" | "their" | "theirs" | "themselves" => Self::They,
            "this" | "that" => Self::This,
            "these" | "those" => Self::These,
            _ => Self::OtherPronoun,
        }
    }

    /// Whether it stands for the speaker or the hearer.
    pub fn is_deictic(self) -> bool {
        matches!(self, Self::I | Self::We | Self::You)
    }

    /// Whether it is *he*, *she*, *it* or *they*.
    pub fn is_third_person(self) -> bool {
        matches!(self, Self::He | Self::She | Self::It | Self::They)
    }
}

impl From<Form> for Feature {
    fn from(form: Form) -> Self {
        (form as usize).into()
    }
}

/// The facts about one mention.
#[derive(Clone, Debug)]
pub struct Profile {
    pub form: Form,
    pub kind: MentionKind,
    /// The class of a noun or name. That of a pronoun is evidence that an engine may or may not be given.
    pub class: Option<Class>,
    pub referents: Referents,
    pub is_plural: bool,
    pub is_reflexive: bool,
    pub sentence: usize,
    pub quotation: Option<WordIndex>,
    pub relation: Relation,
    /// The word that governs it, or its whole coordination.
    pub governor: Option<WordIndex>,
    /// Lower is more prominent: subjects first, then by depth in the tree.
    pub obscurity: usize,
    /// The base form of the head, which for "Laura Finch" is *Finch*.
    pub head: Feature,
    /// All its words but the article and the possessive ending.
    pub whole: Feature,
    /// The same, up to the head.
    pub core: Feature,
    /// The nouns, adjectives and numbers, apart from the head.
    pub modifiers: Vec<Feature>,
    /// The words of its own name, without titles.
    pub names: Vec<Feature>,
    /// Its numbers, and the names among its modifiers: what sets "Route 9" apart from "Route 66".
    pub marks: Vec<Feature>,
    /// The possessor's base form, or its kind of pronoun.
    pub owner: Option<Feature>,
    /// The initials of a name of several words, or the letters of a word in capitals.
    pub initials: Option<Feature>,
}

impl Profile {
    pub fn new(passage: &Passage, id: MentionId) -> Self {
        let (mention, document, tree) = (passage.mention(id), &passage.document, &passage.document.tree);
        let (core, node, word) = (passage.core(id), tree[mention.head], document.word(mention.head));
        let form = Form::of(passage, id);
        let head = if form == Form::Name { core.end - 1 } else { mention.head };
        let words = || mention.words.clone().take(LONGEST);
        let select =
            |test: &dyn Fn(WordIndex) -> bool| words().filter(|&w| test(w)).map(|w| passage.lemma(w)).collect();
        let is_name = |w: WordIndex| {
            let is_own = form == Form::Name && core.contains(&w) && tree[w].relation != Relation::Title;
            is_own && tree[w].tag.is_proper() && !lexicon::is_title(&document.word(w).lower)
        };
        let is_content = |tag: Tag| tag.is_noun() || tag.is_adjective() || tag == Tag::Cd;
        let top = node.parent.filter(|_| node.relation == Relation::Conj).unwrap_or(mention.head);
        let owner = |owner: WordIndex| match tree[owner].tag {
            Tag::PrpPossessive => Form::of_pronoun(&document.word(owner).lower).into(),
            _ => passage.lemma(owner),
        };
        Self {
            form,
            kind: mention.kind,
            class: (mention.kind != MentionKind::Pronoun).then_some(mention.class),
            // The classifier of names errs too often to forbid a link.
            referents: Referents::of(document, mention, |class| class == mention.class || form == Form::Name),
            is_plural: mention.plural,
            is_reflexive: node.tag == Tag::Prp && (word.lower.ends_with("self") || word.lower.ends_with("selves")),
            sentence: word.sentence,
            quotation: word.quotation,
            relation: node.relation,
            governor: tree[top].parent,
            obscurity: obscurity(passage, mention),
            head: if form == Form::Coordination { spelling(passage, core.clone()) } else { passage.lemma(head) },
            whole: spelling(passage, mention.words.clone()),
            core: spelling(passage, core.clone()),
            modifiers: select(&|w| w != head && is_content(tree[w].tag)),
            names: select(&is_name),
            marks: select(&|w| w != head && (tree[w].tag == Tag::Cd || (tree[w].tag.is_proper() && !is_name(w)))),
            owner: tree.child(mention.head, Relation::Possessor).map(owner),
            initials: initials(passage, core).filter(|_| form == Form::Name),
        }
    }

    pub fn is_pronoun(&self) -> bool {
        self.kind == MentionKind::Pronoun
    }

    /// Whether the words of one name are all in the other: "Finch" and "Laura Finch".
    pub fn shortens_or_extends(&self, other: &Self) -> bool {
        !self.names.is_empty() && !other.names.is_empty() && nest(&self.names, &other.names)
    }

    /// Whether one is the acronym of the other.
    pub fn abbreviates(&self, other: &Self) -> bool {
        self.initials.is_some()
            && self.initials == other.initials
            && (self.names.len() == 1) != (other.names.len() == 1)
    }
}

/// Whether `all` holds each of `some`.
pub fn includes(all: &[Feature], some: &[Feature]) -> bool {
    some.iter().all(|word| all.contains(word))
}

/// Whether one list includes the other.
pub fn nest(a: &[Feature], b: &[Feature]) -> bool {
    includes(a, b) || includes(b, a)
}

fn obscurity(passage: &Passage, mention: &Mention) -> usize {
    let tree = &passage.document.tree;
    let role = match tree[mention.head].relation {
        Relation::Nsubj | Relation::PassiveSubject => 0,
        Relation::Obj | Relation::Iobj | Relation::Root | Relation::Possessor => 2,
        _ => 4,
    };
    role + tree.ancestors(mention.head).take(4).count() + usize::from(mention.conjunction.is_none())
}

fn spelling(passage: &Passage, words: Range<WordIndex>) -> Feature {
    let counts = |&word: &WordIndex| !passage.document.word(word).is_any(&["a", "an", "the", "'s", "'"]);
    words.filter(counts).fold(feature!["words"], |spelling, word| spelling.and(passage.form(word)))
}

fn initials(passage: &Passage, words: Range<WordIndex>) -> Option<Feature> {
    let words = passage.document.text.words[words].iter();
    let capitalised =
        words.filter(|word| word.kind == WordKind::Letters && word.is_capitalised() && word.lower != "the");
    let letters: String = match capitalised.collect::<Vec<_>>()[..] {
        [word] if !word.form.contains(char::is_lowercase) => word.form.replace('.', ""),
        [_] => return None,
        ref words => words.iter().filter_map(|word| word.form.chars().next()).collect(),
    };
    (letters.len() > 1).then(|| Feature::of(&letters))
}
