//! Holds every kernel to the reference bit for bit, and the reference to plain floating point.

use std::collections::BTreeMap;

use safetensors::Dtype;
use safetensors::tensor::TensorView;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::encoder::Encode;
use super::kernel::{Choice, Job};
use super::linear::Forward;
use super::*;

const WIDTH: usize = 48;

/// A model file of random weights under construction.
struct File {
    random: fastrand::Rng,
    tensors: BTreeMap<String, (Dtype, Vec<usize>, Vec<u8>)>,
}

impl File {
    fn new() -> Self {
        Self { random: fastrand::Rng::with_seed(7), tensors: BTreeMap::new() }
    }

    /// Two layers of different sizes.
    fn encoder() -> Self {
        let mut file = Self::new();
        for (name, rows) in [("pieces", 50), ("positions", 256), ("cues", 9)] {
            file.add_table(&format!("encoder.{name}"), rows, WIDTH);
        }
        file.add_norm("encoder.norm");
        for (index, (attended, expanded)) in [(64, 80), (32, 208)].into_iter().enumerate() {
            let name = |part| format!("encoder.layers.{index}.{part}");
            file.add_linear(&name("qkv"), 3 * attended, WIDTH);
            file.add_linear(&name("mix"), WIDTH, attended);
            file.add_linear(&name("expand"), expanded, WIDTH);
            file.add_linear(&name("contract"), WIDTH, expanded);
            file.add_norm(&name("attention_norm"));
            file.add_norm(&name("output_norm"));
        }
        file
    }

    fn add_floats(&mut self, name: String, count: usize, low: f32, high: f32) {
        let values = (0..count).map(|_| low + self.random.f32() * (high - low));
        let bytes = values.flat_map(f32::to_le_bytes).collect();
        self.tensors.insert(name, (Dtype::F32, vec![count], bytes));
    }

    fn add_table(&mut self, name: &str, rows: usize, cols: usize) {
        // The first half of the rows are small enough to be summed in 16 bits.
        let largest = |at: usize| if at < rows / 2 * cols { 9 } else { 63 };
        let codes = (0..rows * cols).map(|at| self.random.i8(-largest(at)..=largest(at)).cast_unsigned()).collect();
        self.tensors.insert(format!("{name}.weight"), (Dtype::I8, vec![rows, cols], codes));
        let scale = 0.03 / (cols as f32).sqrt();
        self.add_floats(format!("{name}.scale"), rows, scale, 2.0 * scale);
    }

    fn add_linear(&mut self, name: &str, outputs: usize, inputs: usize) {
        self.add_table(name, outputs, inputs);
        self.add_floats(format!("{name}.bias"), outputs, -0.5, 0.5);
    }

    fn add_norm(&mut self, name: &str) {
        self.add_floats(format!("{name}.weight"), WIDTH, 0.5, 1.5);
        self.add_floats(format!("{name}.bias"), WIDTH, -0.2, 0.2);
    }

    fn data(&mut self, name: &str) -> &mut Vec<u8> {
        &mut self.tensors.get_mut(name).unwrap().2
    }

    fn bytes(&self) -> Vec<u8> {
        let views = self
            .tensors
            .iter()
            .map(|(name, (dtype, shape, data))| (name, TensorView::new(*dtype, shape.clone(), data).unwrap()));
        safetensors::serialize(views, None).unwrap()
    }

    fn load(&self) -> Result<Encoder, LoadError> {
        Encoder::load(&Weights::parse(&self.bytes())?)
    }
}

type Rows = Vec<Vec<f32>>;

fn rows_of(matrix: &Matrix) -> Rows {
    (0..matrix.rows()).map(|index| matrix.row(index).to_vec()).collect()
}

fn plain_dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn plain_linear(weights: &Weights, name: &str, input: &Rows) -> Rows {
    let table = weights.table(name).unwrap();
    let mut output = vec![weights.floats(&format!("{name}.bias")).unwrap(); input.len()];
    for unit in 0..table.rows() {
        let mut row = vec![0.0; table.cols()];
        table.add_row(unit, &mut row);
        for (output, input) in output.iter_mut().zip(input) {
            output[unit] += plain_dot(input, &row);
        }
    }
    output
}

fn plain_norm(weights: &Weights, name: &str, rows: &mut Rows) {
    let [gains, biases] = ["weight", "bias"].map(|part| weights.floats(&format!("{name}.{part}")).unwrap());
    for row in rows {
        let mean = row.iter().sum::<f32>() / WIDTH as f32;
        let variance = row.iter().map(|x| (x - mean).powi(2)).sum::<f32>() / WIDTH as f32;
        for (index, x) in row.iter_mut().enumerate() {
            *x = (*x - mean) / variance.sqrt() * gains[index] + biases[index];
        }
    }
}

/// Integrates the normal density by the midpoint rule.
fn plain_gelu(x: f32) -> f32 {
    let step = x.clamp(-6.0, 6.0) / 50.0;
    let area: f32 = (0..50).map(|i| (-((i as f32 + 0.5) * step).powi(2) / 2.0).exp() * step).sum();
    x * (0.5 + area / std::f32::consts::TAU.sqrt())
}

fn plain_attention(qkv: &Rows) -> Rows {
    let width = qkv[0].len() / 3;
    let attend = |query: &[f32], head: usize| {
        let score = |other: &Vec<f32>| plain_dot(&query[head..][..32], &other[width + head..][..32]);
        let mut shares: Vec<f32> = qkv.iter().map(|other| score(other) / 32f32.sqrt()).collect();
        softmax(&mut shares);
        (0..32).map(move |i| {
            qkv.iter().zip(&shares).map(|(other, share)| other[2 * width + head + i] * share).sum::<f32>()
        })
    };
    qkv.iter().map(|row| (0..width).step_by(32).flat_map(|head| attend(row, head)).collect()).collect()
}

fn plain_encoder(weights: &Weights, mut hidden: Rows) -> Rows {
    let add = |hidden: &mut Rows, update: Rows| {
        hidden.iter_mut().flatten().zip(update.concat()).for_each(|(sum, x)| *sum += x);
    };
    plain_norm(weights, "encoder.norm", &mut hidden);
    for index in 0..2 {
        let name = |part| format!("encoder.layers.{index}.{part}");
        let context = plain_attention(&plain_linear(weights, &name("qkv"), &hidden));
        add(&mut hidden, plain_linear(weights, &name("mix"), &context));
        plain_norm(weights, &name("attention_norm"), &mut hidden);
        let mut units = plain_linear(weights, &name("expand"), &hidden);
        units.iter_mut().flatten().for_each(|x| *x = plain_gelu(*x));
        add(&mut hidden, plain_linear(weights, &name("contract"), &units));
        plain_norm(weights, &name("output_norm"), &mut hidden);
    }
    hidden
}

/// Runs a job on every kernel that this processor has, and returns what they all gave.
fn agreed<J: Job<Output = Matrix>>(job: impl Fn() -> J) -> Matrix {
    let expected = Choice::Reference.run(job());
    for choice in Choice::ALL.iter().filter(|&&choice| choice.is_available() && choice != Choice::Reference) {
        assert!(choice.run(job()) == expected, "{choice:?} differs from the reference");
    }
    expected
}

/// Checks that each row is within `tolerance` of what is expected, relative to its length.
fn assert_close(found: &Matrix, expected: &Rows, tolerance: f32) {
    assert_eq!(found.rows(), expected.len());
    for (found, expected) in rows_of(found).iter().zip(expected) {
        let errors: Vec<f32> = found.iter().zip(expected).map(|(a, b)| a - b).collect();
        let error = (plain_dot(&errors, &errors) / plain_dot(expected, expected).max(1.0)).sqrt();
        assert!(error < tolerance, "off by {error}");
    }
}

fn window(encoder: &Encoder, length: usize) -> Matrix {
    let pieces: Vec<u16> = (0..length).map(|i| (i * i % 50) as u16).collect();
    let cues: Vec<[u8; 6]> = (0..length).map(|i| [0, 1, 2, 3, 4, 5 + (i % 4) as u8]).collect();
    encoder.embed(&pieces, &cues)
}

#[test]
fn linear_layers_match_plain_floats_at_every_size() {
    for (rows, inputs, outputs) in [(0, 16, 3), (1, 16, 1), (7, 48, 13), (33, 384, 8), (131, 32, 21)] {
        let mut file = File::new();
        file.add_linear("layer", outputs, inputs);
        let values = (0..rows * inputs).map(|_| file.random.f32() * 3.0 - 1.0);
        let input = Matrix::from_vec(inputs, values.collect());
        let bytes = file.bytes();
        let weights = Weights::parse(&bytes).unwrap();
        let layer = weights.linear("layer").unwrap();
        let output = agreed(|| Forward { layer: &layer, input: &input });
        assert_close(&output, &plain_linear(&weights, "layer", &rows_of(&input)), 0.02);
        for row in 0..rows {
            let alone = layer.forward(&Matrix::from_vec(inputs, input.row(row).to_vec()));
            assert_eq!(alone.row(0), output.row(row));
        }
    }
}

#[test]
fn extreme_codes_do_not_saturate() {
    for weight in [63, -64i8] {
        let mut file = File::new();
        file.add_linear("layer", 2, 1536);
        file.data("layer.weight").fill(weight.cast_unsigned());
        let bytes = file.bytes();
        let weights = Weights::parse(&bytes).unwrap();
        let layer = weights.linear("layer").unwrap();
        let input = Matrix::from_vec(1536, [9.0, -9.0, 0.0, 1e-30].map(|x| [x; 1536]).concat());
        let output = agreed(|| Forward { layer: &layer, input: &input });
        assert_close(&output, &plain_linear(&weights, "layer", &rows_of(&input)), 0.001);
    }
}

/// Kernels that sum in 16 bits must know exactly when they may: these rows lie on both sides of the bound.
#[test]
fn small_weights_are_summed_exactly() {
    let mut file = File::new();
    file.add_linear("layer", 20 * 8, 208);
    for (index, row) in file.data("layer.weight").chunks_mut(208).enumerate() {
        let size = (index / 16) as i8 + 1;
        row.fill(if index / 8 % 2 == 0 { size } else { -size }.cast_unsigned());
    }
    let mut values = [9.0, -9.0].map(|x| [x; 208]).concat();
    values.extend((0..9 * 208).map(|_| file.random.f32() - 0.9));
    let (input, bytes) = (Matrix::from_vec(208, values), file.bytes());
    let weights = Weights::parse(&bytes).unwrap();
    let layer = weights.linear("layer").unwrap();
    let output = agreed(|| Forward { layer: &layer, input: &input });
    assert_close(&output, &plain_linear(&weights, "layer", &rows_of(&input)), 0.01);
}

#[test]
fn the_encoder_matches_plain_floats_at_every_length() {
    let bytes = File::encoder().bytes();
    let weights = Weights::parse(&bytes).unwrap();
    let encoder = Encoder::load(&weights).unwrap();
    for length in [1, 2, 7, 8, 33, 65, 256] {
        let output = agreed(|| Encode { encoder: &encoder, embedded: window(&encoder, length) });
        assert_close(&output, &plain_encoder(&weights, rows_of(&window(&encoder, length))), 0.15);
    }
    assert_eq!(encoder.encode(&[], &[]).rows(), 0);
}

#[test]
fn gelu_is_within_a_thousandth() {
    let inputs: Vec<f32> = (-900..=900).map(|i| i as f32 / 100.0).collect();
    let mut matrix = Matrix::from_vec(1, inputs.clone());
    matrix.gelu();
    for (x, found) in inputs.iter().zip(matrix.as_slice()) {
        assert!((found - plain_gelu(*x)).abs() < 0.001, "gelu({x}) = {found}");
    }
}

#[test]
fn dot_takes_any_length() {
    for length in [0, 1, 16, 37] {
        let row: Vec<f32> = (0..length).map(|i| i as f32).collect();
        assert_eq!(dot(&row, &row), plain_dot(&row, &row));
    }
}

#[test]
fn softmax_takes_huge_and_masked_scores() {
    let mut scores = [1e30, f32::NEG_INFINITY, 1e30];
    softmax(&mut scores);
    assert_eq!(scores, [0.5, 0.0, 0.5]);
}

#[test]
fn damage_is_named() {
    let error = |damage: fn(&mut File)| {
        let mut file = File::encoder();
        damage(&mut file);
        file.load().err().unwrap()
    };
    assert_eq!(
        error(|file| drop(file.tensors.remove("encoder.layers.1.qkv.weight"))),
        LoadError::Missing { name: "encoder.layers.1.qkv.weight".into() }
    );
    assert_eq!(
        error(|file| file.add_linear("encoder.layers.0.mix", WIDTH, 32)),
        LoadError::Shape { name: "encoder.layers.0".into() }
    );
    assert_eq!(
        error(|file| file.data("encoder.layers.0.mix.weight")[5] = 64),
        LoadError::Value { name: "encoder.layers.0.mix".into() }
    );
    assert_eq!(
        error(|file| file.data("encoder.norm.bias")[..4].fill(0xff)),
        LoadError::Value { name: "encoder.norm.bias".into() }
    );
}

#[test]
fn no_damage_causes_a_panic() {
    let mut file = File::encoder();
    let whole = file.bytes();
    for _ in 0..300 {
        let cut = file.random.usize(..whole.len());
        assert!(matches!(Weights::parse(&whole[..cut]), Err(LoadError::Format { .. })));
        // The index and the floats come first, and are where damage can do the most harm.
        let mut bytes = whole.clone();
        bytes[file.random.usize(..16_000)] = file.random.u8(..);
        if let Ok(encoder) = Weights::parse(&bytes).and_then(|weights| Encoder::load(&weights)) {
            assert_eq!(encoder.encode(&[1, 60_000], &[[0; 6], [255; 6]]).rows(), 2);
        }
    }
}
