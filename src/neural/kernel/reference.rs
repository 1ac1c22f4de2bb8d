//! Plain loops: what every other kernel must equal, and the fallback where none can run.

use std::array::from_fn;

use super::{CODE_BITS, CODES_PER_WORD, Kernel};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Reference([u32; 4]);

impl Reference {
    #[inline]
    fn integers(self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        Self(from_fn(|lane| operation(self.0[lane], other.0[lane])))
    }

    #[inline]
    fn floats(self, other: Self, operation: impl Fn(f32, f32) -> f32) -> Self {
        self.integers(other, |a, b| operation(f32::from_bits(a), f32::from_bits(b)).to_bits())
    }
}

/// One of the signed codes in a word.
#[inline]
fn code(word: u32, index: usize) -> i32 {
    (word << (32 - CODE_BITS * (index + 1))).cast_signed() >> (32 - CODE_BITS)
}

macro_rules! lanewise {
    ($($method:ident = $kind:ident($operation:expr)),+) => {$(
        #[inline]
        fn $method(self, other: Self) -> Self {
            self.$kind(other, $operation)
        }
    )+};
}

// SAFETY: four `u32`s have the layout of four `f32`s.
unsafe impl Kernel for Reference {
    lanewise!(
        add = floats(|a, b| a + b),
        sub = floats(|a, b| a - b),
        mul = floats(|a, b| a * b),
        div = floats(|a, b| a / b),
        min = floats(|a, b| if a < b { a } else { b }),
        max = floats(|a, b| if a > b { a } else { b }),
        and = integers(|a, b| a & b),
        xor = integers(|a, b| a ^ b),
        add_integers = integers(u32::wrapping_add)
    );

    #[inline]
    fn word(bits: u32) -> Self {
        Self([bits; 4])
    }

    fn sqrt(self) -> Self {
        Self(self.0.map(|lane| f32::from_bits(lane).sqrt().to_bits()))
    }

    #[inline]
    fn shift_left(self, bits: usize) -> Self {
        Self(self.0.map(|lane| lane << bits))
    }

    #[inline]
    fn to_floats(self) -> Self {
        Self(self.0.map(|lane| (lane.cast_signed() as f32).to_bits()))
    }

    #[inline]
    fn dot(self, codes: Self, weights: Self) -> Self {
        self.add_integers(codes.integers(weights, |a, b| {
            let products = (0..CODES_PER_WORD).map(|index| code(a, index) * code(b, index));
            products.fold(0, u32::wrapping_add_signed)
        }))
    }
}
