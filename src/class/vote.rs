//! One class and subclass for each chain, by a vote of its mentions.

use strum::VariantArray;

use crate::document::{Class, Document, Mention, MentionKind, Subclass};
use crate::mention::{Pronoun, Referents};
use crate::model::{CLASSES, argmax};
use crate::text::lexicon::{self, WordList};

/// A noun names its thing, so it knows the class better than a pronoun does.
const PRONOUN_VOTE: f32 = 0.4;

// The nouns whose commonest sense in WordNet is a vehicle or a weapon, and some that are one whenever they are objects.
static VEHICLES: WordList = WordList::new(include_str!("lists/vehicles.txt"));
static WEAPONS: WordList = WordList::new(include_str!("lists/weapons.txt"));

/// How likely one mention is to be of each class, and to be each kind of place.
#[derive(Clone, Copy, Default)]
pub struct Belief {
    pub class: [f32; CLASSES],
    pub place: [f32; 3],
}

impl Belief {
    /// Certainty of the class that the mention has. A place of no known kind leans to a town if it has a name.
    pub fn in_own_class(mention: &Mention) -> Option<Self> {
        let mut belief = Self::default();
        *belief.class.get_mut(mention.class as usize)? = 1.0;
        let guess = if mention.kind == MentionKind::Name { Subclass::Geopolitical } else { Subclass::Location };
        let (place, weight) = mention.subclass.map_or((guess, 0.1), |known| (known, 1.0));
        belief.place.get_mut(place as usize).into_iter().for_each(|place| *place = weight);
        Some(belief)
    }
}

#[derive(Clone, Default)]
struct Vote {
    class: [f32; CLASSES],
    place: [f32; 3],
    object: Option<Subclass>,
}

pub fn assign(document: &mut Document, beliefs: &[Option<Belief>]) {
    let mut votes = vec![Vote::default(); document.mentions.len()];
    for (mention, belief) in document.mentions.iter().zip(beliefs) {
        let (Some(chain), Some(belief)) = (mention.chain, belief) else { continue };
        let vote = &mut votes[chain];
        let is_pronoun = mention.kind == MentionKind::Pronoun;
        let weight = if is_pronoun { PRONOUN_VOTE } else { 1.0 };
        vote.class.iter_mut().zip(belief.class).for_each(|(sum, class)| *sum += weight * class);
        vote.place.iter_mut().zip(belief.place).for_each(|(sum, place)| *sum += weight * weight * place);
        vote.object = vote.object.or_else(|| kind_of_object(document, mention));
        // What is called "she" is no thing, and what is called "it" is no person.
        match Pronoun::of_mention(document, mention).map(|pronoun| pronoun.referents) {
            Some(Referents::MALE | Referents::FEMALE) => {
                Class::THINGS.iter().for_each(|&class| vote.class[class as usize] = f32::MIN)
            }
            Some(referents) if !referents.agrees_with(Referents::PERSON | Referents::PEOPLE) => {
                vote.class[Class::Person as usize] = f32::MIN
            }
            _ => {}
        }
    }
    for mention in &mut document.mentions {
        let Some(vote) = mention.chain.map(|chain| &votes[chain]) else { continue };
        mention.class = Class::VARIANTS[argmax(&vote.class)];
        mention.subclass = match mention.class {
            Class::Place => Some(Subclass::VARIANTS[argmax(&vote.place)]),
            Class::Object => vote.object,
            _ => None,
        };
    }
}

fn kind_of_object(document: &Document, mention: &Mention) -> Option<Subclass> {
    let noun = &document.word(mention.head).lower;
    let stem = lexicon::stem(noun);
    let is_in = |list: &WordList| {
        list.contains(noun) || list.contains(stem) || (noun.ends_with("ies") && list.contains(&format!("{stem}y")))
    };
    if is_in(&VEHICLES) { Some(Subclass::Vehicle) } else { is_in(&WEAPONS).then_some(Subclass::Weapon) }
}
