//! NEON, with and without the dot-product extension.

use std::arch::aarch64::*;
use std::arch::asm;

use super::pair::Pair;
use super::{Job, Kernel, intrinsics};

#[target_feature(enable = "dotprod")]
pub fn run_dot<J: Job>(job: J) -> J::Output {
    job.run::<Pair<Neon<true>>>()
}

pub fn run<J: Job>(job: J) -> J::Output {
    job.run::<Pair<Neon<false>>>()
}

/// The `sdot` instruction, whose intrinsic is not yet stable.
#[inline]
#[target_feature(enable = "dotprod")]
fn sdot(mut sums: int32x4_t, a: int8x16_t, b: int8x16_t) -> int32x4_t {
    // SAFETY: the instruction touches only these three registers.
    unsafe {
        asm!(
            "sdot {0:v}.4s, {1:v}.16b, {2:v}.16b",
            inout(vreg) sums, in(vreg) a, in(vreg) b,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    sums
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Neon<const DOT: bool>(float32x4_t);

// SAFETY: `float32x4_t` is four floats.
unsafe impl<const DOT: bool> Kernel for Neon<DOT> {
    intrinsics!(add = vaddq_f32, sub = vsubq_f32, mul = vmulq_f32);
    intrinsics!(div = vdivq_f32, min = vminq_f32, max = vmaxq_f32);
    intrinsics!(via vreinterpretq_u32_f32, vreinterpretq_f32_u32:
        and = vandq_u32, xor = veorq_u32, add_integers = vaddq_u32);

    #[inline(always)]
    fn word(bits: u32) -> Self {
        // SAFETY: every AArch64 target with an operating system has NEON.
        Self(unsafe { vreinterpretq_f32_u32(vdupq_n_u32(bits)) })
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        // SAFETY: as in `word`.
        Self(unsafe { vsqrtq_f32(self.0) })
    }

    #[inline(always)]
    fn shift_left(self, bits: usize) -> Self {
        // SAFETY: as in `word`.
        Self(unsafe { vreinterpretq_f32_u32(vshlq_u32(vreinterpretq_u32_f32(self.0), vdupq_n_s32(bits as i32))) })
    }

    #[inline(always)]
    fn to_floats(self) -> Self {
        // SAFETY: as in `word`.
        Self(unsafe { vcvtq_f32_s32(vreinterpretq_s32_f32(self.0)) })
    }

    #[inline(always)]
    fn dot(self, codes: Self, weights: Self) -> Self {
        // SAFETY: as in `word`; and only `run_dot` sets `DOT`.
        Self(unsafe {
            let sums = vreinterpretq_s32_f32(self.0);
            let (a, b) = (vreinterpretq_s8_f32(codes.0), vreinterpretq_s8_f32(weights.0));
            vreinterpretq_f32_s32(if DOT {
                sdot(sums, a, b)
            } else {
                // Two products of a 7-bit and an 8-bit code fit in 16 bits.
                let low = vmull_s8(vget_low_s8(a), vget_low_s8(b));
                vpadalq_s16(sums, vpaddq_s16(low, vmull_high_s8(a, b)))
            })
        })
    }
}
