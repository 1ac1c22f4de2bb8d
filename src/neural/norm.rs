//! Layer normalisation.

use super::kernel::Kernel;
use super::weights::{LoadError, Weights};

const EPSILON: f32 = 1e-12;

pub struct Norm {
    /// The gain and the bias of each feature.
    features: Vec<(f32, f32)>,
}

impl Norm {
    pub fn load(weights: &Weights, name: &str, width: usize) -> Result<Self, LoadError> {
        let gains = weights.vector(&format!("{name}.weight"), width)?;
        let biases = weights.vector(&format!("{name}.bias"), width)?;
        Ok(Self { features: gains.into_iter().zip(biases).collect() })
    }

    /// Normalises whole groups in place.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub fn apply<K: Kernel>(&self, groups: &mut [K]) {
        let count = K::splat(self.features.len() as f32);
        for group in groups.chunks_exact_mut(self.features.len()) {
            let mut sum = K::splat(0.0);
            for &[a, b] in group.as_chunks().0 {
                sum = sum.add(a.add(b));
            }
            let mean = sum.div(count);
            let mut squares = K::splat(0.0);
            for &[a, b] in group.as_chunks().0 {
                let (a, b) = (a.sub(mean), b.sub(mean));
                squares = squares.add(a.mul(a).add(b.mul(b)));
            }
            let scale = K::splat(1.0).div(squares.div(count).add(K::splat(EPSILON)).sqrt());
            for (value, &(gain, bias)) in group.iter_mut().zip(&self.features) {
                *value = value.sub(mean).mul(scale).mul(K::splat(gain)).add(K::splat(bias));
            }
        }
    }
}
