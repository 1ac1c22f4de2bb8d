//! Generates short everyday passages whose links and classes are known by construction.
//!
//! `lists/everyday.txt` holds the grammar, and describes its own notation.

use std::collections::HashMap;

use antecede::article::{Onset, onset};
use antecede::document::{Class, Subclass};
use antecede::text::lexicon::Gender;
use antecede::text::{Span, capitalised};
use fastrand::Rng;

use super::recast;
use super::winogrande::ROLES;
use crate::corpus::{Annotated, GoldMention};

const MASCULINE: [&str; 4] = ["he", "him", "his", "himself"];
const FEMININE: [&str; 4] = ["she", "her", "her", "herself"];
const NEUTER: [&str; 4] = ["it", "it", "its", "itself"];
const PLURAL: [&str; 4] = ["they", "them", "their", "themselves"];

/// Each rule's name, with its alternatives.
struct Grammar(HashMap<&'static str, Vec<&'static str>>);

#[derive(Clone)]
struct Entity {
    chain: usize,
    /// The rule that its noun came from.
    kind: &'static str,
    /// A name, or a noun without its article.
    noun: String,
    is_name: bool,
    pronouns: [&'static str; 4],
}

struct Writer<'a> {
    grammar: &'a Grammar,
    rng: &'a mut Rng,
    passage: Annotated,
    entities: HashMap<&'static str, Entity>,
    chains: usize,
}

pub fn passages(count: usize, rng: &mut Rng) -> Vec<Annotated> {
    let mut rules: HashMap<_, Vec<_>> = HashMap::new();
    for (name, alternatives) in include_str!("lists/everyday.txt").lines().filter_map(|line| line.split_once(" = ")) {
        rules.entry(name).or_default().extend(alternatives.split(" | "));
    }
    rules.insert("role", ROLES.split_whitespace().collect());
    let grammar = Grammar(rules);
    let passage = |_| {
        let mut writer =
            Writer { grammar: &grammar, rng, passage: Annotated::default(), entities: HashMap::new(), chains: 0 };
        writer.expand("<passage>");
        writer.passage
    };
    (0..count).map(passage).collect()
}

impl Writer<'_> {
    fn pick(&mut self, rule: &str) -> &'static str {
        let alternatives = self.grammar.0.get(rule).unwrap_or_else(|| panic!("the grammar has no rule {rule}"));
        alternatives[self.rng.usize(..alternatives.len())]
    }

    fn expand(&mut self, mut template: &'static str) {
        while let Some(open) = template.find(['<', '{', '(']) {
            self.write(&template[..open]);
            let close = open + template[open..].find(['>', '}', ')']).expect("every bracket is closed");
            let inside = &template[open + 1..close];
            match &template[open..=open] {
                "{" => self.mention(inside),
                "(" => {
                    let choice = self.rng.choice(inside.split('/').collect::<Vec<_>>());
                    self.write(choice.unwrap_or(""));
                }
                _ => {
                    let rule = match inside.split_once('.') {
                        Some((variable, part)) => format!("{}.{part}", self.entity(variable).kind),
                        None => inside.to_owned(),
                    };
                    let expansion = self.pick(&rule);
                    self.expand(expansion);
                }
            }
            template = &template[close + 1..];
        }
        self.write(template);
    }

    fn write(&mut self, words: &str) {
        let text = &mut self.passage.text;
        let opens =
            text.is_empty() || [". ", "? ", "! ", " \"", ".\" "].iter().any(|end| text.ends_with(end)) || text == "\"";
        text.push_str(&if opens { capitalised(words) } else { words.to_owned() });
    }

    fn mention(&mut self, marked: &'static str) {
        let (variable, form) = marked.split_once(':').unwrap_or((marked, ""));
        let start = self.passage.text.len();
        let entity = self.entity(variable);
        let case = ["he", "him", "his", "self"].iter().position(|&case| case == form);
        if let Some(case) = case {
            self.write(entity.pronouns[case]);
        } else if let Some(literal) = form.strip_prefix('=') {
            self.write(literal);
        } else if let Some(members) = form.strip_prefix('+') {
            let (first, second) = members.split_at(1);
            self.mention(first);
            self.write(" and ");
            self.mention(second);
        } else {
            let article = match (form, entity.pronouns == PLURAL || entity.kind == "substance") {
                _ if entity.is_name => "",
                ("a", true) => "some ",
                ("a", _) if onset(&entity.noun) == Onset::Vowel => "an ",
                ("a", _) => "a ",
                _ => "the ",
            };
            self.write(&format!("{article}{}", entity.noun));
        }
        let mut mention = GoldMention::new(Span::new(start, self.passage.text.len()), entity.chain);
        let label = self.pick(&format!("{}.class", entity.kind));
        mention.subclass = label.parse().ok();
        mention.class = mention.subclass.map(Subclass::class).or(label.parse::<Class>().ok());
        self.passage.mentions.push(mention);
    }

    /// The entity that a variable stands for, which is made up at its first use.
    fn entity(&mut self, variable: &'static str) -> Entity {
        while !self.entities.contains_key(variable) {
            let entity = self.invent(variable);
            let clashes = |other: &Entity| {
                other.noun == entity.noun || (other.kind == entity.kind && matches!(variable, "X" | "Y"))
            };
            if !self.entities.values().any(clashes) {
                self.entities.insert(variable, entity);
            }
        }
        self.entities[variable].clone()
    }

    fn invent(&mut self, variable: &'static str) -> Entity {
        self.chains += 1;
        let chain = self.chains;
        let other_of = |other: &str| self.entities.get(other).map(|other| other.pronouns == FEMININE);
        let masculine = match variable {
            "A" | "B" | "C" => Some(self.rng.bool()),
            "M" => Some(other_of("F").unwrap_or_else(|| self.rng.bool())),
            "F" => Some(other_of("M").unwrap_or_else(|| self.rng.bool())),
            _ => None,
        };
        let Some(masculine) = masculine else {
            let kind = match variable {
                "X" | "Y" => self.pick("thing"),
                "AB" => "person",
                _ => variable.trim_end_matches('2'),
            };
            let noun = if variable == "AB" { "" } else { self.pick(kind) };
            let plural = variable == "AB" || noun.ends_with('+');
            let (noun, pronouns) = (noun.trim_end_matches('+').to_owned(), if plural { PLURAL } else { NEUTER });
            return Entity { chain, kind, is_name: noun.starts_with(char::is_uppercase), noun, pronouns };
        };
        let (gender, pronouns) = if masculine { (Gender::Masculine, MASCULINE) } else { (Gender::Feminine, FEMININE) };
        let (noun, is_name) = match self.rng.u8(..10) {
            0..=4 if !matches!(variable, "M" | "F") => (self.pick("role").to_owned(), false),
            0 | 5 => (self.pick(if masculine { "kinsman" } else { "kinswoman" }).to_owned(), true),
            1 | 6 => (format!("{} {}", if masculine { "Mr." } else { "Ms." }, self.pick("surname")), true),
            _ => (recast::name(gender, self.rng), true),
        };
        Entity { chain, kind: "person", noun, is_name, pronouns }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_passage_is_fully_expanded_and_has_a_class_on_each_mention() {
        for passage in passages(3000, &mut Rng::with_seed(1)) {
            assert!(!passage.text.contains(['<', '>', '{', '}', '(', ')', '|', '+']), "{}", passage.text);
            assert!(passage.mentions.iter().all(|mention| mention.class.is_some()), "{}", passage.text);
        }
    }
}
