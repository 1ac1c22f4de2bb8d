//! The classical models as one safetensors file.
//!
//! Each model is a table from hashes to numbers, stored as a U8 tensor of eight rows: the four bytes of each gap
//! between the sorted hashes, then the four bytes of each number. Like bytes lie together, which gzip rewards.

use safetensors::Dtype;
use safetensors::tensor::TensorView;

use super::Classical;
use crate::LoadError;
use crate::article::maxent::Chooser;
use crate::class::{Classifier, Concept, NounClasses};
use crate::coref::substitutability::Discriminative;
use crate::learn::{Feature, Weights};
use crate::neural;

/// Weights keep their sign, their exponent and five bits more.
const DROPPED_BITS: u32 = 18;

impl Classical {
    /// Reads the file, once it is unpacked.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let file = neural::Weights::parse(bytes)?;
        let weights = |name: &str| {
            let weight = |bits| Some(f32::from_bits(bits)).filter(|weight| weight.abs() < 1e3);
            Ok(table(&file, name, weight)?.into_iter().collect::<Weights>())
        };
        let classifier = |name: &str| {
            let models = (0..Concept::COUNT).map(|index| weights(&format!("{name}.{index}")));
            models.collect::<Result<_, LoadError>>().map(Classifier)
        };
        Ok(Self {
            nouns: NounClasses { entries: table(&file, "nouns", |index| Concept::from_index(index as usize))? },
            names: classifier("names")?,
            pronouns: classifier("pronouns")?,
            language: Discriminative(weights("language")?),
            pairs: weights("pairs")?,
            confidence: weights("confidence")?,
            articles: Chooser { definite: weights("definite")?, indefinite: weights("indefinite")? },
        })
    }

    /// Writes the file, not yet packed.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rounded = |weight: f32| (weight.to_bits() + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS << DROPPED_BITS;
        let mut models = vec![
            ("language".to_owned(), &self.language.0),
            ("pairs".to_owned(), &self.pairs),
            ("confidence".to_owned(), &self.confidence),
            ("definite".to_owned(), &self.articles.definite),
            ("indefinite".to_owned(), &self.articles.indefinite),
        ];
        for (name, classifier) in [("names", &self.names), ("pronouns", &self.pronouns)] {
            models.extend(classifier.0.iter().enumerate().map(|(index, model)| (format!("{name}.{index}"), model)));
        }
        let mut tables: Vec<_> =
            models.into_iter().map(|(name, model)| (name, rows(&model.sorted(), rounded))).collect();
        tables.push(("nouns".to_owned(), rows(&self.nouns.entries, |concept| concept.index() as u32)));
        let view = |bytes| TensorView::new(Dtype::U8, vec![8, <[u8]>::len(bytes) / 8], bytes).expect("rows are equal");
        let tensors = tables.iter().map(|(name, bytes)| (name, view(bytes)));
        safetensors::serialize(tensors, None).expect("the tensors are well formed")
    }
}

fn rows<T: Copy>(entries: &[(Feature, T)], encode: impl Fn(T) -> u32) -> Vec<u8> {
    let mut bytes = vec![0; 8 * entries.len()];
    let mut previous = 0;
    for (column, &(Feature(hash), value)) in entries.iter().enumerate() {
        let both = u64::from(hash - previous) | u64::from(encode(value)) << 32;
        both.to_le_bytes().into_iter().enumerate().for_each(|(row, byte)| bytes[row * entries.len() + column] = byte);
        previous = hash;
    }
    bytes
}

fn table<T>(
    file: &neural::Weights,
    name: &str,
    decode: impl Fn(u32) -> Option<T>,
) -> Result<Vec<(Feature, T)>, LoadError> {
    let bytes = file.bytes(name)?;
    if !bytes.len().is_multiple_of(8) {
        return Err(LoadError::Shape { name: name.to_owned() });
    }
    let (columns, mut hash) = (bytes.len() / 8, 0_u32);
    let entry = |column: usize| {
        let both = u64::from_le_bytes(std::array::from_fn(|row| bytes[row * columns + column]));
        hash = hash.checked_add(both as u32)?;
        Some((Feature(hash), decode((both >> 32) as u32)?))
    };
    (0..columns).map(entry).collect::<Option<_>>().ok_or_else(|| LoadError::Value { name: name.to_owned() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::document::Class;

    fn models(weight: f32) -> Classical {
        let weights: Weights = [(Feature(7), weight), (Feature(u32::MAX), -0.375)].into_iter().collect();
        let classifier = Classifier(vec![weights.clone(); Concept::COUNT]);
        let nouns = NounClasses::new([("dog", false, Class::Animal.into())]);
        Classical { nouns, names: classifier.clone(), pronouns: classifier, pairs: weights, ..Classical::default() }
    }

    #[test]
    fn reads_back_what_it_wrote_with_weights_rounded() {
        assert_eq!(Classical::from_bytes(&models(1.51).to_bytes()), Ok(models(1.5)));
    }

    #[test]
    fn refuses_a_file_that_is_cut_short_or_holds_no_number() {
        let bytes = models(1.0).to_bytes();
        assert!(matches!(Classical::from_bytes(&bytes[..bytes.len() - 1]), Err(LoadError::Format { .. })));
        assert!(matches!(Classical::from_bytes(&models(f32::NAN).to_bytes()), Err(LoadError::Value { .. })));
    }
}
