//! The non-linear functions, approximated as closely as 8-bit codes can tell.

use super::kernel::Kernel;

/// Evaluates a polynomial whose coefficients start with the highest power.
macro_rules! polynomial {
    ($x:expr; $first:expr $(, $next:expr)+) => {
        K::splat($first)$(.mul($x).add(K::splat($next)))+
    };
}

/// `x Φ(x)`, within 0.001. Φ is formula 26.2.18 of Abramowitz and Stegun's handbook.
#[inline(always)]
pub fn gelu<K: Kernel>(x: K) -> K {
    let half = x.mul(K::splat(0.5));
    let size = half.and(K::word(u32::MAX >> 1));
    let root = polynomial!(size; 16.0 * 0.019527, 8.0 * 0.000344, 4.0 * 0.115194, 2.0 * 0.196854, 1.0);
    let square = root.mul(root);
    half.add(size).sub(size.div(square.mul(square)))
}

/// `255 · 2^x` for `x ≤ 0`, within 0.2%. Whatever is below 0.001 comes out as about that.
#[inline(always)]
pub fn exp2_times_255<K: Kernel>(x: K) -> K {
    let rounder = K::splat(12_582_912.0);
    let x = x.max(K::splat(-18.0));
    let rounded = x.add(rounder);
    let fraction = x.sub(rounded.sub(rounder));
    polynomial!(fraction; 60.8, 179.38, 255.11).add_integers(rounded.shift_left(23))
}
