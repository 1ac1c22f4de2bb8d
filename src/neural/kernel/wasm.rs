//! WebAssembly SIMD. A module with relaxed instructions does not load where they are unknown, so
//! the choice between the two dot products is made at compile time.

use std::arch::wasm32::*;
use std::hint::black_box;

use super::Kernel;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Simd128<const NARROW: bool>(v128);

/// Whether this processor seems to have an instruction for [`Kernel::dot`].
///
/// WebAssembly cannot ask, but the few results that it leaves to the processor give the answer
/// away. A wrong guess costs only time.
pub fn has_quick_dot() -> bool {
    if cfg!(target_feature = "relaxed-simd") {
        // Without VNNI, x86 takes three instructions, and weights out of range saturate the first.
        let [codes, weights] = black_box([0x7f7f_7f7f, u32::MAX]).map(Simd128::<false>::word);
        i32x4_extract_lane::<0>(Simd128::word(0).dot(codes, weights).0) != 2 * i32::from(i16::MAX)
    } else {
        // Only x86 has one for 16-bit pairs, and only x86 makes its NaNs negative.
        (black_box(0.0f32) / black_box(0.0)).is_sign_negative()
    }
}

macro_rules! instructions {
    ($($method:ident($($operand:ident),*) = $instruction:ident),+) => {$(
        #[inline(always)]
        fn $method(self $(, $operand: Self)*) -> Self {
            Self($instruction(self.0 $(, $operand.0)*))
        }
    )+};
}

// SAFETY: `v128` is sixteen plain bytes.
unsafe impl<const NARROW: bool> Kernel for Simd128<NARROW> {
    const NARROW: bool = NARROW;

    instructions!(
        add(other) = f32x4_add,
        sub(other) = f32x4_sub,
        mul(other) = f32x4_mul,
        div(other) = f32x4_div,
        min(other) = f32x4_pmin,
        max(other) = f32x4_pmax,
        sqrt() = f32x4_sqrt,
        and(other) = v128_and,
        xor(other) = v128_xor,
        add_integers(other) = i32x4_add,
        to_floats() = f32x4_convert_i32x4,
        widen() = i32x4_extadd_pairwise_i16x8
    );

    #[inline(always)]
    fn word(bits: u32) -> Self {
        Self(u32x4_splat(bits))
    }

    #[inline(always)]
    fn shift_left(self, bits: usize) -> Self {
        Self(i32x4_shl(self.0, bits as u32))
    }

    #[cfg(target_feature = "relaxed-simd")]
    #[inline(always)]
    fn dot(self, codes: Self, weights: Self) -> Self {
        // With the top bit of each weight clear, every engine gives the same result.
        Self(i32x4_relaxed_dot_i8x16_i7x16_add(codes.0, weights.0, self.0))
    }

    #[inline(always)]
    fn dot_narrow(self, codes: Self, weights: Self) -> Self {
        #[cfg(target_feature = "relaxed-simd")]
        let products = i16x8_relaxed_dot_i8x16_i7x16(codes.0, weights.0);
        #[cfg(not(target_feature = "relaxed-simd"))]
        let products = i16x8_mul(codes.0, weights.0);
        Self(i16x8_add(self.0, products))
    }

    #[cfg(not(target_feature = "relaxed-simd"))]
    #[inline(always)]
    fn dot(self, codes: Self, weights: Self) -> Self {
        Self(i32x4_add(self.0, i32x4_dot_i16x8(codes.0, weights.0)))
    }
}
