//! The vector instructions of each processor, behind one safe trait.
//!
//! The types that implement [`Kernel`] are private, so other modules meet one only as the type
//! parameter of [`Job::run`], after this module has seen that the processor can run it.
#![allow(unsafe_code)]

#[cfg(target_arch = "aarch64")]
mod neon;
mod pair;
mod reference;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

/// How many integer codes share a 32-bit word. Plain simd128 can only multiply 16-bit pairs.
pub const CODES_PER_WORD: usize =
    if cfg!(all(target_arch = "wasm32", not(target_feature = "relaxed-simd"))) { 2 } else { 4 };

/// The width of one code within a word.
pub const CODE_BITS: usize = 32 / CODES_PER_WORD;

/// How many rows of weights are multiplied at once: as many as the registers can hold sums for.
pub const PANEL: usize = if cfg!(target_arch = "wasm32") { 4 } else { 8 };

/// A vector of 32-bit lanes, which each operation reads as floats or as integers.
///
/// Multiplication and addition are never fused, since plain simd128 could not match the result.
/// Code that is generic over a kernel must be `#[inline(always)]`, and keep vector operations out
/// of closures, to be compiled with that kernel's instructions.
///
/// # Safety
///
/// The type must be plain data, laid out as `f32`s whose number is a multiple of four.
pub unsafe trait Kernel: Copy {
    /// The number of lanes.
    const LANES: usize = size_of::<Self>() / size_of::<f32>();

    /// Whether [`dot_narrow`](Self::dot_narrow) is quicker than [`dot`](Self::dot).
    const NARROW: bool = false;

    /// The same bits in every lane.
    fn word(bits: u32) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn div(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn sqrt(self) -> Self;
    fn and(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Wrapping integer addition.
    fn add_integers(self, other: Self) -> Self;
    fn shift_left(self, bits: usize) -> Self;
    /// Converts signed integers.
    fn to_floats(self) -> Self;
    /// Adds to each integer lane the dot product of that lane's signed 8-bit `codes` with its
    /// `weights`, which must lie in `0..=127`.
    fn dot(self, codes: Self, weights: Self) -> Self;

    /// As [`dot`](Self::dot), but it may keep a wrapping 16-bit sum for each half of a word.
    #[inline(always)]
    fn dot_narrow(self, codes: Self, weights: Self) -> Self {
        self.dot(codes, weights)
    }

    /// Turns sums made by [`dot_narrow`](Self::dot_narrow) into whole integers. They are right if
    /// each half's final sum fits in 16 bits, whatever it passed through.
    #[inline(always)]
    fn widen(self) -> Self {
        self
    }

    /// The same number in every lane.
    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self::word(value.to_bits())
    }

    #[inline(always)]
    fn lanes(&self) -> &[f32] {
        // SAFETY: by the trait's contract, `Self` is `LANES` floats.
        unsafe { std::slice::from_raw_parts(std::ptr::from_ref(self).cast(), Self::LANES) }
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [f32] {
        // SAFETY: by the trait's contract, `Self` is `LANES` floats, and any bits are valid.
        unsafe { std::slice::from_raw_parts_mut(std::ptr::from_mut(self).cast(), Self::LANES) }
    }
}

/// Work that can be done with any kernel.
pub trait Job {
    type Output;

    fn run<K: Kernel>(self) -> Self::Output;
}

/// Runs a job on the fastest kernel that this processor has.
pub fn run<J: Job>(job: J) -> J::Output {
    let fastest = Choice::ALL.iter().find(|choice| choice.is_available() && choice.pays());
    fastest.unwrap_or(&Choice::Reference).run(job)
}

/// The kernels in this build.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    #[cfg(target_arch = "x86_64")]
    Avx512Vnni,
    #[cfg(target_arch = "x86_64")]
    AvxVnni,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    NeonDot,
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Wasm,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    WasmNarrow,
    Reference,
}

impl Choice {
    /// Fastest first.
    pub const ALL: &[Self] = &[
        #[cfg(target_arch = "x86_64")]
        Self::Avx512Vnni,
        #[cfg(target_arch = "x86_64")]
        Self::AvxVnni,
        #[cfg(target_arch = "x86_64")]
        Self::Avx2,
        #[cfg(target_arch = "aarch64")]
        Self::NeonDot,
        #[cfg(target_arch = "aarch64")]
        Self::Neon,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Self::Wasm,
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Self::WasmNarrow,
        Self::Reference,
    ];

    pub fn is_available(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512Vnni => is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vnni"),
            #[cfg(target_arch = "x86_64")]
            Self::AvxVnni => is_x86_feature_detected!("avx2") && is_x86_feature_detected!("avxvnni"),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => is_x86_feature_detected!("avx2"),
            #[cfg(target_arch = "aarch64")]
            Self::NeonDot => std::arch::is_aarch64_feature_detected!("dotprod"),
            _ => true,
        }
    }

    /// Whether it beats those after it, on this processor.
    fn pays(self) -> bool {
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        if self == Self::Wasm {
            return wasm::has_quick_dot();
        }
        true
    }

    /// # Panics
    ///
    /// If the processor lacks this kernel's instructions.
    pub fn run<J: Job>(self, job: J) -> J::Output {
        assert!(self.is_available());
        match self {
            // SAFETY: `is_available` found AVX-512 F and VNNI.
            #[cfg(target_arch = "x86_64")]
            Self::Avx512Vnni => unsafe { x86::run_avx512_vnni(job) },
            // SAFETY: `is_available` found AVX2 and AVX-VNNI.
            #[cfg(target_arch = "x86_64")]
            Self::AvxVnni => unsafe { x86::run_avx_vnni(job) },
            // SAFETY: `is_available` found AVX2.
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => unsafe { x86::run_avx2(job) },
            // SAFETY: `is_available` found the dot-product extension.
            #[cfg(target_arch = "aarch64")]
            Self::NeonDot => unsafe { neon::run_dot(job) },
            #[cfg(target_arch = "aarch64")]
            Self::Neon => neon::run(job),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Wasm => job.run::<pair::Pair<wasm::Simd128<false>>>(),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::WasmNarrow => job.run::<pair::Pair<wasm::Simd128<true>>>(),
            Self::Reference => job.run::<pair::Pair<reference::Reference>>(),
        }
    }
}

/// Implements two-operand methods of [`Kernel`] on a one-field struct, each by one intrinsic.
/// With `via`, the operands pass through a cast to integers and the result through one back.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! intrinsics {
    ($($method:ident = $intrinsic:ident),+) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: this type is only used once its instructions have been detected.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )+};
    (via $cast:ident, $back:ident: $($method:ident = $intrinsic:ident),+) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: this type is only used once its instructions have been detected.
            Self(unsafe { $back($intrinsic($cast(self.0), $cast(other.0))) })
        }
    )+};
}
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use intrinsics;
