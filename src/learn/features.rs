//! Features, known by their hashes.

/// The hash of a feature's description. It is the same on every platform, because models store it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feature(pub u32);

impl Feature {
    /// Hashes a name or a word with FNV-1a.
    pub const fn of(text: &str) -> Self {
        let (bytes, mut hash, mut at) = (text.as_bytes(), 0x811c_9dc5_u32, 0);
        while at < bytes.len() {
            hash = (hash ^ bytes[at] as u32).wrapping_mul(0x0100_0193);
            at += 1;
        }
        Self(hash)
    }

    /// The conjunction of two features. Their order matters.
    #[inline]
    pub fn and(self, other: impl Into<Self>) -> Self {
        let joined = (u64::from(self.0) << 32 | u64::from(other.into().0)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(((joined ^ joined >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as u32)
    }
}

impl From<&str> for Feature {
    fn from(text: &str) -> Self {
        Self::of(text)
    }
}

impl From<usize> for Feature {
    #[inline]
    fn from(number: usize) -> Self {
        Self(number as u32)
    }
}

impl From<bool> for Feature {
    #[inline]
    fn from(truth: bool) -> Self {
        Self(truth.into())
    }
}

impl<T: Into<Feature>> From<Option<T>> for Feature {
    #[inline]
    fn from(part: Option<T>) -> Self {
        part.map_or(Self(u32::MAX), Into::into)
    }
}

/// The conjunction of a template's name and its values: `feature!["verb", base, passive]`.
macro_rules! conjunction {
    ($name:literal $(, $part:expr)* $(,)?) => {
        (const { $crate::learn::Feature::of($name) })$(.and($part))*
    };
}
pub(crate) use conjunction as feature;

/// The features of one instance, with their values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vector(pub Vec<(Feature, f32)>);

impl Vector {
    /// Adds a feature that is simply present.
    #[inline]
    pub fn add(&mut self, feature: Feature) {
        self.0.push((feature, 1.0));
    }

    /// Adds a feature that has a value.
    pub fn measure(&mut self, feature: Feature, value: f32) {
        self.0.push((feature, value));
    }

    /// Daumé's (2007) domain adaptation: each feature once for all domains, and once for this one.
    pub fn in_domain(&self, domain: Feature) -> Self {
        Self(self.0.iter().flat_map(|&(feature, value)| [(feature, value), (feature.and(domain), value)]).collect())
    }
}

impl Extend<Feature> for Vector {
    fn extend<I: IntoIterator<Item = Feature>>(&mut self, features: I) {
        self.0.extend(features.into_iter().map(|feature| (feature, 1.0)));
    }
}

impl FromIterator<Feature> for Vector {
    fn from_iter<I: IntoIterator<Item = Feature>>(features: I) -> Self {
        let mut vector = Self::default();
        vector.extend(features);
        vector
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hashes_as_fnv_1a_is_published() {
        assert_eq!(Feature::of("foobar"), Feature(0xbf9c_f968));
    }

    #[test]
    fn conjunctions_of_small_numbers_do_not_collide() {
        let all: std::collections::HashSet<_> = (0..2500).map(|n| feature!["pair", n / 50, n % 50]).collect();
        assert_eq!(all.len(), 2500);
    }
}
