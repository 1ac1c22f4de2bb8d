//! Products summed in 16 bits, which on processors with no dot-product instruction takes about
//! half the multiplications.
//!
//! Most weights are small, so over a short run of inputs their sum with any codes at all fits in
//! 16 bits. A panel where that does not hold is multiplied in the usual way, with the same result.

use super::codes::{Column, OFFSET, ONES, accumulate};
use super::kernel::{CODE_BITS, CODES_PER_WORD, Kernel, PANEL};

/// The columns that are summed before the sums are widened.
pub const RUN: usize = 64 / CODES_PER_WORD;

/// Whether no codes can overflow a 16-bit sum over any run of this panel.
pub fn fits(panel: &[Column]) -> bool {
    panel.chunks(RUN).all(|run| {
        let mut halves = [[0; PANEL]; 2];
        for column in run {
            for index in 0..CODES_PER_WORD {
                for (sum, word) in halves[index * CODE_BITS / 16].iter_mut().zip(column) {
                    *sum += (word >> (index * CODE_BITS) & 0x7f).abs_diff(OFFSET.into());
                }
            }
        }
        halves.as_flattened().iter().all(|sum| sum * 128 <= i16::MAX as u32)
    })
}

/// The narrow sums that cancel [`OFFSET`] over one run of codes.
#[inline(always)]
pub fn start<K: Kernel>(run: &[K]) -> K {
    let offsets = K::word(ONES * u32::from(OFFSET));
    let mut start = K::word(0);
    for codes in run {
        // To negate a code is to flip its bits and add one.
        start = start.dot_narrow(codes.xor(K::word(u32::MAX)), offsets).dot_narrow(K::word(ONES), offsets);
    }
    start
}

/// The dot products of a panel that [`fits`], given each run's [`start`].
// Inlined, it has to share its registers, and Firefox then keeps one sum in memory.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
#[cfg_attr(target_arch = "wasm32", inline(never))]
pub fn multiply<K: Kernel>(panel: &[Column], codes: &[K], starts: &[K]) -> [K; PANEL] {
    let mut totals = [K::word(0); PANEL];
    for ((run, codes), &start) in panel.chunks(RUN).zip(codes.chunks(RUN)).zip(starts) {
        for (total, sum) in totals.iter_mut().zip(&accumulate::<K, true>(run, codes, start)) {
            *total = total.add_integers(sum.widen());
        }
    }
    totals
}
