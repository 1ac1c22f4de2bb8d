//! Two vectors used as one, so that each weight loaded serves twice as many pieces.

use super::Kernel;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Pair<K>(K, K);

macro_rules! on_both {
    ($($method:ident($($operand:ident),*)),+) => {$(
        #[inline(always)]
        fn $method(self $(, $operand: Self)*) -> Self {
            Self(self.0.$method($($operand.0),*), self.1.$method($($operand.1),*))
        }
    )+};
}

// SAFETY: `repr(C)` puts the lanes of the second kernel straight after those of the first.
unsafe impl<K: Kernel> Kernel for Pair<K> {
    const NARROW: bool = K::NARROW;

    on_both!(add(other), sub(other), mul(other), div(other), min(other), max(other), sqrt());
    on_both!(and(other), xor(other), add_integers(other), to_floats(), dot(codes, weights));
    on_both!(dot_narrow(codes, weights), widen());

    #[inline(always)]
    fn word(bits: u32) -> Self {
        let half = K::word(bits);
        Self(half, half)
    }

    #[inline(always)]
    fn shift_left(self, bits: usize) -> Self {
        Self(self.0.shift_left(bits), self.1.shift_left(bits))
    }
}
