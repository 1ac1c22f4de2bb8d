//! AVX2, AVX-VNNI and AVX-512 VNNI.

use std::arch::x86_64::*;

use super::pair::Pair;
use super::{Job, Kernel, intrinsics};

#[target_feature(enable = "avx512f,avx512vnni")]
pub fn run_avx512_vnni<J: Job>(job: J) -> J::Output {
    job.run::<Pair<Avx512>>()
}

#[target_feature(enable = "avx2,avxvnni")]
pub fn run_avx_vnni<J: Job>(job: J) -> J::Output {
    job.run::<Avx<true>>()
}

#[target_feature(enable = "avx2")]
pub fn run_avx2<J: Job>(job: J) -> J::Output {
    job.run::<Avx<false>>()
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx512(__m512);

// SAFETY: `__m512` is sixteen floats.
unsafe impl Kernel for Avx512 {
    intrinsics!(add = _mm512_add_ps, sub = _mm512_sub_ps, mul = _mm512_mul_ps);
    intrinsics!(div = _mm512_div_ps, min = _mm512_min_ps, max = _mm512_max_ps);
    intrinsics!(via _mm512_castps_si512, _mm512_castsi512_ps:
        and = _mm512_and_si512, xor = _mm512_xor_si512, add_integers = _mm512_add_epi32);

    #[inline(always)]
    fn word(bits: u32) -> Self {
        // SAFETY: only `run_avx512_vnni` uses this type.
        Self(unsafe { _mm512_castsi512_ps(_mm512_set1_epi32(bits.cast_signed())) })
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        // SAFETY: only `run_avx512_vnni` uses this type.
        Self(unsafe { _mm512_sqrt_ps(self.0) })
    }

    #[inline(always)]
    fn shift_left(self, bits: usize) -> Self {
        // SAFETY: only `run_avx512_vnni` uses this type.
        Self(unsafe {
            let count = _mm512_set1_epi32(bits as i32);
            _mm512_castsi512_ps(_mm512_sllv_epi32(_mm512_castps_si512(self.0), count))
        })
    }

    #[inline(always)]
    fn to_floats(self) -> Self {
        // SAFETY: only `run_avx512_vnni` uses this type.
        Self(unsafe { _mm512_cvtepi32_ps(_mm512_castps_si512(self.0)) })
    }

    #[inline(always)]
    fn dot(self, codes: Self, weights: Self) -> Self {
        // SAFETY: only `run_avx512_vnni` uses this type.
        Self(unsafe {
            let (codes, weights) = (_mm512_castps_si512(codes.0), _mm512_castps_si512(weights.0));
            _mm512_castsi512_ps(_mm512_dpbusd_epi32(_mm512_castps_si512(self.0), weights, codes))
        })
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx<const VNNI: bool>(__m256);

// SAFETY: `__m256` is eight floats.
unsafe impl<const VNNI: bool> Kernel for Avx<VNNI> {
    const NARROW: bool = !VNNI;

    intrinsics!(add = _mm256_add_ps, sub = _mm256_sub_ps, mul = _mm256_mul_ps);
    intrinsics!(div = _mm256_div_ps, min = _mm256_min_ps, max = _mm256_max_ps);
    intrinsics!(via _mm256_castps_si256, _mm256_castsi256_ps:
        and = _mm256_and_si256, xor = _mm256_xor_si256, add_integers = _mm256_add_epi32);

    #[inline(always)]
    fn word(bits: u32) -> Self {
        // SAFETY: only `run_avx2` and `run_avx_vnni` use this type, and both need AVX2.
        Self(unsafe { _mm256_castsi256_ps(_mm256_set1_epi32(bits.cast_signed())) })
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        // SAFETY: as in `word`.
        Self(unsafe { _mm256_sqrt_ps(self.0) })
    }

    #[inline(always)]
    fn shift_left(self, bits: usize) -> Self {
        // SAFETY: as in `word`.
        Self(unsafe {
            let count = _mm256_set1_epi32(bits as i32);
            _mm256_castsi256_ps(_mm256_sllv_epi32(_mm256_castps_si256(self.0), count))
        })
    }

    #[inline(always)]
    fn to_floats(self) -> Self {
        // SAFETY: as in `word`.
        Self(unsafe { _mm256_cvtepi32_ps(_mm256_castps_si256(self.0)) })
    }

    #[inline(always)]
    fn dot(self, codes: Self, weights: Self) -> Self {
        if !VNNI {
            return self.add_integers(Self::word(0).dot_narrow(codes, weights).widen());
        }
        // SAFETY: only `run_avx_vnni` sets `VNNI`.
        Self(unsafe {
            let (codes, weights) = (_mm256_castps_si256(codes.0), _mm256_castps_si256(weights.0));
            _mm256_castsi256_ps(_mm256_dpbusd_avx_epi32(_mm256_castps_si256(self.0), weights, codes))
        })
    }

    #[inline(always)]
    fn dot_narrow(self, codes: Self, weights: Self) -> Self {
        // SAFETY: as in `word`.
        Self(unsafe {
            // Two products of a 7-bit and an 8-bit code fit in 16 bits, so nothing saturates.
            let pairs = _mm256_maddubs_epi16(_mm256_castps_si256(weights.0), _mm256_castps_si256(codes.0));
            _mm256_castsi256_ps(_mm256_add_epi16(_mm256_castps_si256(self.0), pairs))
        })
    }

    #[inline(always)]
    fn widen(self) -> Self {
        // SAFETY: as in `word`.
        Self(unsafe { _mm256_castsi256_ps(_mm256_madd_epi16(_mm256_castps_si256(self.0), _mm256_set1_epi16(1))) })
    }
}
