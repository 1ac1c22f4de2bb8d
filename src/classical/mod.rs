//! The sieve and pair engines from end to end, on the parse that the encoder gives.

mod explain;
mod file;
#[cfg(test)]
mod tests;

use crate::article::maxent::Chooser;
use crate::class::vote::Belief;
use crate::class::{self, Classifier, NounClasses};
use crate::coref::pair::{Additions, Pairs};
use crate::coref::sieve::{self, Choice};
use crate::coref::substitutability::{Discriminative, Guide, Scope};
use crate::coref::{Decision, Discourse, chains};
use crate::document::{Class, Document, MentionId};
use crate::learn::{Weights, sigmoid};
use crate::mention::Passage;
use crate::{Engine, Options, analyzer, article};

/// The sieve engine passes over a candidate whose log odds of substitutability are below this. Every higher
/// threshold that was tried did worse on GUM's development set.
const SUBSTITUTABLE: f32 = -4.0;

/// The models of the sieve and pair engines. `antecede train` makes them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Classical {
    /// The classes of common nouns.
    pub nouns: NounClasses,
    /// Finds the classes of names.
    pub names: Classifier,
    /// Finds the classes of pronouns: the thesis's pc7.
    pub pronouns: Classifier,
    /// Scores substitutability: the thesis's DLM3.
    pub language: Discriminative,
    /// Scores mention pairs.
    pub pairs: Weights,
    /// Gives the log odds that a [`Decision`] is right.
    pub confidence: Weights,
    /// Chooses articles.
    pub articles: Chooser,
}

impl Classical {
    /// Both engines ask the language model about pronouns only, which is where the thesis found it to help.
    pub fn guide(&self) -> Guide<'_> {
        Guide { model: &self.language, scope: Scope::Pronouns }
    }

    /// Links the mentions by the sieves for [`Engine::Sieve`], and otherwise by pairs.
    pub fn decide(&self, discourse: &Discourse, classes: &[Class], engine: Engine) -> Vec<Decision> {
        if engine == Engine::Sieve {
            return sieve::resolve(discourse, Choice::Threshold(self.guide(), SUBSTITUTABLE));
        }
        Pairs::new(discourse).resolve(&self.pairs, Additions { guide: Some(self.guide()), classes: Some(classes) })
    }

    /// Finds the links, classes and articles of a parsed document.
    pub fn annotate<'s>(&self, parsed: Document<'s>, options: &Options) -> Document<'s> {
        let mut passage = Passage::new(parsed);
        class::classify_nouns(&mut passage, &self.nouns, &self.names);
        let classes = self.pronouns.classify_pronouns(&passage);
        let discourse = Discourse::new(&passage);
        let decisions = self.decide(&discourse, &classes, options.engine);
        let mut mentions = passage.document.mentions.clone();
        for (id, mention) in mentions.iter_mut().enumerate() {
            mention.class = classes[id];
            mention.confidence = sigmoid(self.confidence.dot(&decisions[id].grounds(&passage, id)));
        }
        if options.explain {
            explain::add(&mut mentions, &discourse, &decisions, &self.language);
        }
        let numbers = renumber(&passage, &decisions);
        let odds = self.articles.odds(&passage, options.fill);

        let mut document = passage.document;
        let mut antecedents = Vec::new();
        document.mentions.clear();
        for ((mut mention, decision), _) in
            mentions.into_iter().zip(&decisions).zip(&numbers).filter(|row| row.1.is_some())
        {
            mention.candidates.retain_mut(|shown| numbers[shown.mention].map(|id| shown.mention = id).is_some());
            document.mentions.push(mention);
            antecedents.push(decision.antecedent.and_then(|id| numbers[id]));
        }
        let overrides = analyzer::overrides(&document, options);
        for set in &overrides {
            antecedents[set.mention] = set.antecedent;
            let mention = &mut document.mentions[set.mention];
            (mention.confidence, mention.sieve) = (1.0, None);
        }
        chains::assign(&mut document, &antecedents);
        let beliefs: Vec<_> = document.mentions.iter().map(Belief::in_own_class).collect();
        class::vote::assign(&mut document, &beliefs);
        article::advise(&mut document, &odds, &overrides, options.fill);
        document
    }
}

/// The number of each mention in the report. The first part of a compound is left out unless it is linked.
fn renumber(passage: &Passage, decisions: &[Decision]) -> Vec<Option<MentionId>> {
    let mut kept: Vec<bool> = passage.mention_ids().map(|id| !passage.is_modifier(id)).collect();
    for (id, decision) in decisions.iter().enumerate() {
        if let Some(antecedent) = decision.antecedent {
            (kept[id], kept[antecedent]) = (true, true);
        }
    }
    let mut numbers = 0..;
    kept.into_iter().map(|kept| if kept { numbers.next() } else { None }).collect()
}
