//! A class together with its subclass.

use strum::VariantArray;

use crate::document::{Class, Mention, Subclass};
use crate::learn::Feature;

/// The finest label that is known for a mention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Concept {
    /// One of GUM's types.
    pub class: Class,
    /// One of the ACE types that refine it.
    pub subclass: Option<Subclass>,
}

impl Concept {
    /// How many there are.
    pub const COUNT: usize = Class::VARIANTS.len() + Subclass::VARIANTS.len();

    /// The label that a mention has now.
    pub fn of(mention: &Mention) -> Self {
        Self { class: mention.class, subclass: mention.subclass }
    }

    /// Its number, which model files store: the classes in their order, then the subclasses.
    pub fn index(self) -> usize {
        self.subclass.map_or(self.class as usize, |subclass| Class::VARIANTS.len() + subclass as usize)
    }

    /// The concept that has this number.
    pub fn from_index(index: usize) -> Option<Self> {
        let refined = || Subclass::VARIANTS.get(index - Class::VARIANTS.len());
        let refined = || refined().map(|&subclass| Self { class: subclass.class(), subclass: Some(subclass) });
        Class::VARIANTS.get(index).map(|&class| class.into()).or_else(refined)
    }
}

impl From<Class> for Concept {
    fn from(class: Class) -> Self {
        Self { class, subclass: None }
    }
}

impl From<Concept> for Feature {
    fn from(concept: Concept) -> Self {
        concept.index().into()
    }
}

impl From<Class> for Feature {
    fn from(class: Class) -> Self {
        Concept::from(class).into()
    }
}
