//! A BERT encoder whose sizes are read from its weights.

use super::attention::{Attention, HEAD};
use super::kernel::{self, Job, Kernel};
use super::linear::{Activated, BLOCK, Linear, Plain, Residual, Scratch};
use super::matrix::Matrix;
use super::norm::Norm;
use super::table::Table;
use super::weights::{LoadError, Weights};

/// Turns the pieces of one window into vectors that know their context.
pub struct Encoder {
    pieces: Table,
    positions: Table,
    cues: Table,
    norm: Norm,
    layers: Vec<Layer>,
}

struct Layer {
    qkv: Linear,
    mix: Linear,
    attention_norm: Norm,
    expand: Linear,
    contract: Linear,
    output_norm: Norm,
}

impl Layer {
    fn load(weights: &Weights, name: &str, width: usize) -> Result<Self, LoadError> {
        let linear = |part| weights.linear(&format!("{name}.{part}"));
        let norm = |part| Norm::load(weights, &format!("{name}.{part}"), width);
        let (qkv, mix) = (linear("qkv")?, linear("mix")?);
        let (expand, contract) = (linear("expand")?, linear("contract")?);
        let fits = [qkv.inputs(), mix.outputs(), expand.inputs(), contract.outputs()] == [width; 4]
            && qkv.outputs() == 3 * mix.inputs()
            && mix.inputs().is_multiple_of(HEAD)
            && expand.outputs() == contract.inputs();
        if !fits {
            return Err(LoadError::Shape { name: name.to_owned() });
        }
        let (attention_norm, output_norm) = (norm("attention_norm")?, norm("output_norm")?);
        Ok(Self { qkv, mix, attention_norm, expand, contract, output_norm })
    }
}

impl Encoder {
    /// The most pieces that one call of [`encode`](Self::encode) takes.
    pub const MAX_PIECES: usize = 256;

    /// Reads the tensors whose names start with `encoder.`.
    pub fn load(weights: &Weights) -> Result<Self, LoadError> {
        let pieces = weights.table("encoder.pieces")?;
        let positions = weights.table("encoder.positions")?;
        let cues = weights.table("encoder.cues")?;
        let width = pieces.cols();
        if positions.cols() != width || positions.rows() < Self::MAX_PIECES {
            return Err(LoadError::Shape { name: "encoder.positions".to_owned() });
        }
        if cues.cols() != width {
            return Err(LoadError::Shape { name: "encoder.cues".to_owned() });
        }
        let norm = Norm::load(weights, "encoder.norm", width)?;
        let layers = (0..weights.count("encoder.layers.").max(1))
            .map(|index| Layer::load(weights, &format!("encoder.layers.{index}"), width))
            .collect::<Result<_, _>>()?;
        Ok(Self { pieces, positions, cues, norm, layers })
    }

    /// The length of each piece's vector.
    pub fn width(&self) -> usize {
        self.pieces.cols()
    }

    /// The embedding of each piece, before any context.
    pub fn piece_table(&self) -> &Table {
        &self.pieces
    }

    /// Gives one row for each piece. `cues` names six rows of the cue table for each piece, which
    /// are added to its embedding.
    ///
    /// # Panics
    ///
    /// If there are more than [`MAX_PIECES`](Self::MAX_PIECES) pieces, or not as many cues.
    pub fn encode(&self, pieces: &[u16], cues: &[[u8; 6]]) -> Matrix {
        kernel::run(Encode { encoder: self, embedded: self.embed(pieces, cues) })
    }

    pub(super) fn embed(&self, pieces: &[u16], cues: &[[u8; 6]]) -> Matrix {
        assert!(pieces.len() <= Self::MAX_PIECES && pieces.len() == cues.len());
        let mut embedded = Matrix::zeros(pieces.len(), self.width());
        for (position, (&piece, cues)) in pieces.iter().zip(cues).enumerate() {
            let row = embedded.row_mut(position);
            self.pieces.add_row(piece.into(), row);
            self.positions.add_row(position, row);
            for &cue in cues {
                self.cues.add_row(cue.into(), row);
            }
        }
        embedded
    }
}

pub(super) struct Encode<'a> {
    pub encoder: &'a Encoder,
    pub embedded: Matrix,
}

impl Job for Encode<'_> {
    type Output = Matrix;

    #[inline(always)]
    fn run<K: Kernel>(self) -> Matrix {
        let Self { encoder, embedded: mut rows } = self;
        let (pieces, width) = (rows.rows(), rows.cols());
        if pieces == 0 {
            return rows;
        }
        let (groups, block) = (pieces.div_ceil(K::LANES), BLOCK / K::LANES);
        let (attended, expanded) = encoder
            .layers
            .iter()
            .fold((0, 0), |(a, b), layer| (layer.mix.inputs().max(a), layer.expand.outputs().max(b)));
        let mut hidden = vec![K::word(0); groups * width];
        let mut context = vec![K::word(0); groups * attended];
        // Holds the queries, keys and values, and then each block's feed-forward units.
        let mut wide = vec![K::word(0); (groups * 3 * attended).max(groups.min(block) * expanded)];
        let mut attention = Attention::new(pieces);
        let mut scratch = Scratch::default();

        rows.copy_to_groups(0..pieces, &mut hidden);
        encoder.norm.apply(&mut hidden);
        for layer in &encoder.layers {
            let attended = layer.mix.inputs();
            let qkv = &mut wide[..groups * 3 * attended];
            for (hidden, qkv) in hidden.chunks(block * width).zip(qkv.chunks_mut(block * 3 * attended)) {
                layer.qkv.apply::<K, Plain>(hidden, qkv, &mut scratch);
            }
            let context = &mut context[..groups * attended];
            attention.apply(qkv, attended, context);
            for (hidden, context) in hidden.chunks_mut(block * width).zip(context.chunks(block * attended)) {
                layer.mix.apply::<K, Residual>(context, hidden, &mut scratch);
                layer.attention_norm.apply(hidden);
                let units = &mut wide[..hidden.len() / width * layer.expand.outputs()];
                layer.expand.apply::<K, Activated>(hidden, units, &mut scratch);
                layer.contract.apply::<K, Residual>(units, hidden, &mut scratch);
                layer.output_norm.apply(hidden);
            }
        }
        rows.copy_from_groups(0..pieces, &hidden);
        rows
    }
}
