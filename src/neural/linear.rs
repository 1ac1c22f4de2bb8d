//! A dense layer with 7-bit weights.

use std::sync::OnceLock;

use super::activation::gelu;
use super::codes::{Column, LEAST_RANGE, OFFSET, SIGNED_ROUNDER, bounds, multiply, quantise};
use super::kernel::{self, CODE_BITS, CODES_PER_WORD, Job, Kernel, PANEL};
use super::matrix::Matrix;
use super::narrow::{self, RUN};

/// How many rows pass through a layer together: few enough for their codes to stay in the cache.
pub const BLOCK: usize = 64;

/// A dense layer: `input · weightsᵀ + bias`.
pub struct Linear {
    inputs: usize,
    /// `[outputs / PANEL, inputs / CODES_PER_WORD]`
    panels: Vec<Column>,
    units: Vec<Unit>,
    /// Whether each panel [`narrow::fits`], once a kernel has needed to know.
    narrow: OnceLock<Vec<bool>>,
}

/// What turns one output's integer sum into a float.
struct Unit {
    weight_sum: f32,
    scale: f32,
    bias: f32,
}

/// What turns one group's integer sums into floats: an input is `step * (code - zero)`.
#[derive(Clone, Copy)]
struct Grid<K> {
    step: K,
    zero: K,
    /// Cancels [`OFFSET`]. Integers.
    start: K,
}

/// The last step of a layer, done while its result is still in a register.
pub trait Finish {
    /// What to write over `old`.
    fn finish<K: Kernel>(result: K, old: K) -> K;
}

pub struct Plain;
pub struct Residual;
pub struct Activated;

impl Finish for Plain {
    #[inline(always)]
    fn finish<K: Kernel>(result: K, _: K) -> K {
        result
    }
}

impl Finish for Residual {
    #[inline(always)]
    fn finish<K: Kernel>(result: K, old: K) -> K {
        old.add(result)
    }
}

impl Finish for Activated {
    #[inline(always)]
    fn finish<K: Kernel>(result: K, _: K) -> K {
        gelu(result)
    }
}

/// Room for quantised input, kept between calls.
pub struct Scratch<K> {
    codes: Vec<K>,
    grids: Vec<Grid<K>>,
    /// `[groups, runs]`
    narrow_starts: Vec<K>,
}

impl<K> Default for Scratch<K> {
    fn default() -> Self {
        Self { codes: Vec::new(), grids: Vec::new(), narrow_starts: Vec::new() }
    }
}

impl Linear {
    /// Takes rows of `inputs` two's-complement bytes. Gives nothing if one is outside `-64..=63`.
    pub(super) fn new(inputs: usize, weights: &[u8], scales: &[f32], biases: &[f32]) -> Option<Self> {
        const LOW_BITS: u32 = 0x7f7f_7f7f;
        let depth = inputs / CODES_PER_WORD;
        let mut panels = vec![[0; PANEL]; scales.len().div_ceil(PANEL) * depth];
        let mut units = Vec::with_capacity(scales.len());
        let mut stray_bits = 0;
        for (index, row) in weights.chunks_exact(inputs).enumerate() {
            let mut sum = 0;
            let panel = &mut panels[index / PANEL * depth..][..depth];
            for (columns, &bytes) in panel.chunks_exact_mut(4 / CODES_PER_WORD).zip(row.as_chunks().0) {
                // Four weights at a time, since this loop is most of the time that loading takes.
                let signed = u32::from_le_bytes(bytes);
                stray_bits |= (signed ^ (signed << 1)) & !LOW_BITS;
                let word = (signed & LOW_BITS) ^ u32::from_le_bytes([OFFSET; 4]);
                let pairs = (word & 0x00ff_00ff) + (word >> 8 & 0x00ff_00ff);
                sum += u64::from((pairs & 0xffff) + (pairs >> 16));
                if CODE_BITS == 8 {
                    columns[0][index % PANEL] = word;
                } else {
                    let [a, b, c, d] = word.to_le_bytes();
                    columns[0][index % PANEL] = u32::from_le_bytes([a, 0, b, 0]);
                    columns[1][index % PANEL] = u32::from_le_bytes([c, 0, d, 0]);
                }
            }
            let weight_sum = sum as f32 - inputs as f32 * f32::from(OFFSET);
            units.push(Unit { weight_sum, scale: scales[index], bias: biases[index] });
        }
        (stray_bits == 0).then_some(Self { inputs, panels, units, narrow: OnceLock::new() })
    }

    /// The width of an input row.
    pub fn inputs(&self) -> usize {
        self.inputs
    }

    /// The width of an output row.
    pub fn outputs(&self) -> usize {
        self.units.len()
    }

    /// Applies the layer to each row. A row's result does not depend on the other rows.
    ///
    /// Up to 32 rows are computed side by side, so one call on many rows costs far less than many
    /// calls on one.
    ///
    /// # Panics
    ///
    /// If the rows are not [`inputs`](Self::inputs) wide.
    pub fn forward(&self, input: &Matrix) -> Matrix {
        assert!(input.rows() == 0 || input.cols() == self.inputs, "rows of the wrong width");
        kernel::run(Forward { layer: self, input })
    }

    #[inline]
    fn narrow_panels(&self) -> &[bool] {
        self.narrow.get_or_init(|| self.panels.chunks(self.inputs / CODES_PER_WORD).map(narrow::fits).collect())
    }

    /// Applies the layer to whole groups.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub(super) fn apply<K: Kernel, F: Finish>(&self, input: &[K], output: &mut [K], scratch: &mut Scratch<K>) {
        let (depth, outputs) = (self.inputs / CODES_PER_WORD, self.outputs());
        let runs = depth.div_ceil(RUN);
        scratch.fill(input, self.inputs);
        let panels = self.panels.chunks_exact(depth).zip(self.units.chunks(PANEL));
        for (index, (panel, units)) in panels.enumerate() {
            let is_narrow = K::NARROW && self.narrow_panels()[index];
            for (group, grid) in scratch.grids.iter().enumerate() {
                let codes = &scratch.codes[group * depth..][..depth];
                let sums = if is_narrow {
                    narrow::multiply(panel, codes, &scratch.narrow_starts[group * runs..])
                } else {
                    multiply(panel, codes, grid.start)
                };
                let output = &mut output[group * outputs + index * PANEL..][..units.len()];
                for ((output, sum), unit) in output.iter_mut().zip(&sums).zip(units) {
                    let sum = sum.to_floats().sub(grid.zero.mul(K::splat(unit.weight_sum)));
                    let value = sum.mul(grid.step).mul(K::splat(unit.scale)).add(K::splat(unit.bias));
                    *output = F::finish(value, *output);
                }
            }
        }
    }
}

impl<K: Kernel> Scratch<K> {
    /// Quantises each row to 8 bits, over a range of its own that includes zero.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn fill(&mut self, groups: &[K], width: usize) {
        self.grids.clear();
        self.narrow_starts.clear();
        if self.codes.len() < groups.len() / CODES_PER_WORD {
            self.codes.resize(groups.len() / CODES_PER_WORD, K::word(0));
        }
        let codes = self.codes.chunks_exact_mut(width / CODES_PER_WORD);
        for (group, codes) in groups.chunks_exact(width).zip(codes) {
            let (low, high) = bounds(group);
            let (low, high) = (low.min(K::splat(0.0)), high.max(K::splat(LEAST_RANGE)));
            // Two codes are left spare, because the zero point is rounded too.
            let step = high.sub(low).div(K::splat(253.0));
            let scale = K::splat(1.0).div(step);
            let shift = K::splat(SIGNED_ROUNDER - 127.0).sub(low.mul(scale));
            let sum = quantise(group, scale, shift, codes);
            let negated = sum.xor(K::word(u32::MAX)).add_integers(K::word(1));
            let start = negated.shift_left(OFFSET.ilog2() as usize);
            self.grids.push(Grid { step, zero: shift.sub(K::splat(SIGNED_ROUNDER)), start });
            if K::NARROW {
                for run in codes.chunks(RUN) {
                    self.narrow_starts.push(narrow::start(run));
                }
            }
        }
    }
}

pub(super) struct Forward<'a> {
    pub layer: &'a Linear,
    pub input: &'a Matrix,
}

impl Job for Forward<'_> {
    type Output = Matrix;

    #[inline(always)]
    fn run<K: Kernel>(self) -> Matrix {
        let Self { layer, input } = self;
        let mut result = Matrix::zeros(input.rows(), layer.outputs());
        let groups = input.rows().min(BLOCK).div_ceil(K::LANES);
        let mut inputs = vec![K::word(0); groups * layer.inputs];
        let mut outputs = vec![K::word(0); groups * layer.outputs()];
        let mut scratch = Scratch::default();
        for first in (0..input.rows()).step_by(BLOCK) {
            let rows = first..input.rows().min(first + BLOCK);
            let inputs = &mut inputs[..rows.len().div_ceil(K::LANES) * layer.inputs];
            input.copy_to_groups(rows.clone(), inputs);
            layer.apply::<K, Plain>(inputs, &mut outputs, &mut scratch);
            result.copy_from_groups(rows, &outputs);
        }
        result
    }
}
