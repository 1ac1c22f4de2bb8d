//! WebAssembly SIMD. A module with relaxed instructions does not load where they are unknown, so
//! the choice between the two dot products is made at compile time.

use std::arch::wasm32::*;

use super::Kernel;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Simd128(v128);

macro_rules! instructions {
    ($($method:ident($($operand:ident),*) = $instruction:ident),+) => {$(
        #[inline(always)]
        fn $method(self $(, $operand: Self)*) -> Self {
            Self($instruction(self.0 $(, $operand.0)*))
        }
    )+};
}

// SAFETY: `v128` is sixteen plain bytes.
unsafe impl Kernel for Simd128 {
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
        to_floats() = f32x4_convert_i32x4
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

    #[cfg(not(target_feature = "relaxed-simd"))]
    #[inline(always)]
    fn dot(self, codes: Self, weights: Self) -> Self {
        Self(i32x4_add(self.0, i32x4_dot_i16x8(codes.0, weights.0)))
    }
}
