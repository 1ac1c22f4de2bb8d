//! Turning floats into integer codes, and multiplying codes.
//!
//! Activations are held in *groups*: one vector for each feature, with one row (a piece, say) in
//! each lane. Weights are held in *panels* of a few rows, and broadcast to every lane.

use super::kernel::{CODE_BITS, CODES_PER_WORD, Kernel, PANEL};

/// One word of codes from each row of a panel.
pub type Column = [u32; PANEL];

/// Adding this to a number in `0..2^23` rounds it, and leaves the integer in the low bits.
pub const ROUNDER: f32 = 8_388_608.0;

/// A word in which every code is one.
pub const ONES: u32 = u32::MAX / ((1 << CODE_BITS) - 1);

const SIGN: u32 = 1 << (CODE_BITS - 1);

/// Adding this to a number in `-128..=127` prepares it for [`pack_signed`].
pub const SIGNED_ROUNDER: f32 = ROUNDER + SIGN as f32;

/// Weights are stored with this added, because the instructions want one operand unsigned.
pub const OFFSET: u8 = 64;

/// The least range that is quantised. It keeps a constant row from dividing by zero.
pub const LEAST_RANGE: f32 = 1e-12;

/// Packs unsigned codes, each already added to [`ROUNDER`], into words.
#[inline(always)]
pub fn pack<K: Kernel>(rounded: [K; CODES_PER_WORD]) -> K {
    // The exponent of all but the first is shifted out.
    let mut word = rounded[0].xor(K::splat(ROUNDER));
    for (index, code) in rounded.iter().enumerate().skip(1) {
        word = word.xor(code.shift_left(index * CODE_BITS));
    }
    word
}

/// Packs signed codes, each already added to [`SIGNED_ROUNDER`], into words.
#[inline(always)]
pub fn pack_signed<K: Kernel>(rounded: [K; CODES_PER_WORD]) -> K {
    pack(rounded).xor(K::word(ONES * SIGN))
}

/// Writes `values * scale + shift` as signed codes. `shift` includes [`SIGNED_ROUNDER`].
/// Returns the sum of the codes, as integers.
#[inline(always)]
pub fn quantise<K: Kernel>(values: &[K], scale: K, shift: K, codes: &mut [K]) -> K {
    let mut sum = K::word(0);
    for (word, &(mut values)) in codes.iter_mut().zip(values.as_chunks().0) {
        for value in &mut values {
            *value = K::mul(*value, scale).add(shift);
        }
        *word = pack_signed(values);
        sum = sum.dot(*word, K::word(ONES));
    }
    sum
}

/// The least and the greatest value in each lane, of a number of vectors that is even and not zero.
#[inline(always)]
pub fn bounds<K: Kernel>(values: &[K]) -> (K, K) {
    let (mut low, mut high) = (values[0], values[0]);
    for &[a, b] in values.as_chunks().0 {
        low = low.min(a.min(b));
        high = high.max(a.max(b));
    }
    (low, high)
}

/// The integer dot products of each row of a panel with each lane of `codes`, added to `start`.
/// Nearly all of the encoder's time is spent here.
#[inline(always)]
pub fn multiply<K: Kernel>(panel: &[Column], codes: &[K], start: K) -> [K; PANEL] {
    accumulate::<K, false>(panel, codes, start)
}

/// [`multiply`], by [`Kernel::dot_narrow`] if `NARROW` is set.
#[inline(always)]
pub fn accumulate<K: Kernel, const NARROW: bool>(panel: &[Column], codes: &[K], start: K) -> [K; PANEL] {
    let mut sums = [start; PANEL];
    for (column, &codes) in panel.iter().zip(codes) {
        // Written out, so that the sums stay in registers at every optimisation level.
        macro_rules! rows {
            ($($row:literal)+) => {$(
                if let (Some(sum), Some(&word)) = (sums.get_mut($row), column.get($row)) {
                    *sum = if NARROW { sum.dot_narrow(codes, K::word(word)) } else { sum.dot(codes, K::word(word)) };
                }
            )+};
        }
        rows!(0 1 2 3 4 5 6 7);
    }
    sums
}
