//! What must hold for any input at all. The cases are seeded, so every run tries the same ones.
//!
//! To search further: `PROPTEST_CASES=5000 PROPTEST_RNG_SEED=7 cargo test --test properties`.
#![cfg(not(target_arch = "wasm32"))]

mod damage;
mod edits;
mod generate;
mod reports;
mod typing;

use std::io::Read;
use std::sync::{Arc, LazyLock};

use antecede::{Analyzer, Classical, Model, Options, Report};
use proptest::test_runner::{Config, RngSeed};

static WEIGHTS: LazyLock<Vec<u8>> = LazyLock::new(|| unpack(include_bytes!("../../models/antecede.bin")));
static MODEL: LazyLock<Arc<Model>> = LazyLock::new(|| Arc::new(Model::from_bytes(&WEIGHTS).unwrap()));
static CLASSICAL_WEIGHTS: LazyLock<Vec<u8>> = LazyLock::new(|| unpack(include_bytes!("../../models/classical.bin")));
static CLASSICAL: LazyLock<Arc<Classical>> =
    LazyLock::new(|| Arc::new(Classical::from_bytes(&CLASSICAL_WEIGHTS).unwrap()));

fn unpack(packed: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    flate2::read::GzDecoder::new(packed).read_to_end(&mut plain).unwrap();
    plain
}

fn analyzer() -> Analyzer {
    let mut analyzer = Analyzer::new(MODEL.clone());
    analyzer.set_classical(CLASSICAL.clone());
    analyzer
}

fn analyze(text: &str, options: Options) -> Report {
    analyzer().analyze(text, options).unwrap()
}

/// `proptest!` lets the environment override these.
fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2014), failure_persistence: None, ..Config::default() }
}
