//! The 22 dependency templates of the thesis's table 5.5, restated for Universal Dependencies.

use strum::{IntoStaticStr, VariantArray};

use crate::document::{Relation, Tag};
use crate::learn::Feature;
use crate::mention::Passage;
use crate::text::WordIndex;

/// A way in which a mention is tied to the words around it. Its string is its name in the thesis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Template {
    #[strum(serialize = "2V")] ObjectOf,
    #[strum(serialize = "1V")] SubjectOf,
    #[strum(serialize = "2VS")] ObjectWithSubject,
    #[strum(serialize = "1VO")] SubjectWithObject,
    #[strum(serialize = "VV")] SharedVerbs,
    #[strum(serialize = "V_V")] HigherVerb,
    #[strum(serialize = "V_VS")] HigherVerbWithSubject,
    #[strum(serialize = "V_aux")] Auxiliary,
    #[strum(serialize = "Vpsv")] Passive,
    #[strum(serialize = "V_prep")] VerbPreposition,
    #[strum(serialize = "V_prepO")] VerbPrepositionObject,
    #[strum(serialize = "prep")] Preposition,
    #[strum(serialize = "prepN")] PrepositionNoun,
    #[strum(serialize = "prepV")] PrepositionVerb,
    #[strum(serialize = "prepVS")] PrepositionVerbSubject,
    #[strum(serialize = "coord")] Coordination,
    #[strum(serialize = "poss")] Possession,
    #[strum(serialize = "app")] Apposition,
    #[strum(serialize = "C")] Complement,
    #[strum(serialize = "Vadv")] Adverb,
    #[strum(serialize = "SVOO_C")] Ditransitive,
    #[strum(serialize = "SVOC")] ObjectComplement,
}

/// The dependency features of the mention that `head` heads, each with its template.
///
/// Every match gives two: one of the base forms of the words, and one of the last word's part of speech.
pub fn dependencies(passage: &Passage, head: WordIndex) -> Vec<(Template, Feature)> {
    let mut features = Vec::new();
    let role = passage.relation(head);
    matches(passage, head, &mut |template, words| {
        let name = Feature::of(template.into()).and(role);
        features.push((template, words.iter().fold(name, |feature, &word| feature.and(passage.lemma(word)))));
        features.extend(words.last().map(|&last| (template, name.and(passage.tag(last)))));
    });
    features
}

fn matches(passage: &Passage, head: WordIndex, found: &mut impl FnMut(Template, &[WordIndex])) {
    let tree = &passage.document.tree;
    let parent = tree[head].parent;
    let across = |relation| parent.filter(|_| tree[head].relation == relation).or(tree.child(head, relation));
    for (template, relation) in [(Template::Coordination, Relation::Conj), (Template::Apposition, Relation::Appos)] {
        across(relation).inspect(|&other| found(template, &[other]));
    }
    if tree.child(head, Relation::Cop).is_some() {
        subject(passage, head).inspect(|&subject| found(Template::Complement, &[subject]));
    }
    let Some(parent) = parent else { return };
    if let Some(preposition) = preposition(passage, head) {
        found(Template::Preposition, &[preposition]);
        let is_verb = tree[parent].tag.is_verb();
        found(if is_verb { Template::PrepositionVerb } else { Template::PrepositionNoun }, &[preposition, parent]);
        if let Some(subject) = subject(passage, parent).filter(|_| is_verb) {
            found(Template::PrepositionVerbSubject, &[preposition, parent, subject]);
        }
    }
    match tree[head].relation {
        Relation::Possessor => found(Template::Possession, &[parent]),
        Relation::Nsubj | Relation::PassiveSubject | Relation::Obj | Relation::Iobj => {
            argument(passage, head, parent, found);
            clause(passage, head, parent, found);
        }
        _ => {}
    }
}

/// The templates of the mention's own part in its clause.
fn argument(passage: &Passage, head: WordIndex, verb: WordIndex, found: &mut impl FnMut(Template, &[WordIndex])) {
    let tree = &passage.document.tree;
    let object = tree.child(verb, Relation::Obj);
    match (tree[head].relation, tree.child(verb, Relation::Cop)) {
        (Relation::Nsubj, Some(copula)) => {
            found(Template::SubjectOf, &[copula]);
            found(Template::Complement, &[verb]);
        }
        (Relation::Nsubj, None) => {
            found(Template::SubjectOf, &[verb]);
            object.inspect(|&object| found(Template::SubjectWithObject, &[verb, object]));
        }
        (Relation::PassiveSubject, _) => found(Template::Passive, &[verb]),
        _ => {
            found(Template::ObjectOf, &[verb]);
            subject(passage, verb).inspect(|&subject| found(Template::ObjectWithSubject, &[verb, subject]));
        }
    }
    if tree.child(verb, Relation::Iobj).is_some() {
        found(Template::Ditransitive, &[verb]);
    }
    if let Some(complement) = object.and(tree.child(verb, Relation::Xcomp)) {
        found(Template::ObjectComplement, &[verb, complement]);
    }
}

/// The templates of what else hangs on the mention's verb.
fn clause(passage: &Passage, head: WordIndex, verb: WordIndex, found: &mut impl FnMut(Template, &[WordIndex])) {
    let tree = &passage.document.tree;
    if let Some(higher) = tree[verb].parent.filter(|&higher| tree[higher].tag.is_verb()) {
        found(Template::HigherVerb, &[verb, higher]);
        subject(passage, higher).inspect(|&subject| found(Template::HigherVerbWithSubject, &[verb, higher, subject]));
    }
    for other in tree.children(verb) {
        let shares_subject = || tree[head].relation.is_subject() && subject(passage, other).is_none();
        match (tree[other].relation, preposition(passage, other)) {
            (Relation::Conj | Relation::Xcomp, _) if shares_subject() => found(Template::SharedVerbs, &[verb, other]),
            (Relation::Aux, _) => found(Template::Auxiliary, &[verb, other]),
            (Relation::Advmod, _) => found(Template::Adverb, &[verb, other]),
            (Relation::Obl, Some(preposition)) => {
                found(Template::VerbPreposition, &[verb, preposition]);
                found(Template::VerbPrepositionObject, &[verb, preposition, other]);
            }
            _ => {}
        }
    }
}

fn subject(passage: &Passage, predicate: WordIndex) -> Option<WordIndex> {
    let tree = &passage.document.tree;
    tree.children(predicate).find(|&child| tree[child].relation.is_subject())
}

fn preposition(passage: &Passage, noun: WordIndex) -> Option<WordIndex> {
    let tree = &passage.document.tree;
    tree.child(noun, Relation::Case).filter(|&case| tree[case].tag != Tag::Pos)
}
