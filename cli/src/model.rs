//! The models inside the command.

use std::io::Read;
use std::sync::{Arc, LazyLock};

use antecede::{Analyzer, Classical, Engine, Model};
use anyhow::Context;
use flate2::read::GzDecoder;

pub static WEIGHTS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/antecede.safetensors"));

pub fn load() -> anyhow::Result<Arc<Model>> {
    Ok(Arc::new(Model::from_bytes(WEIGHTS).context("the built-in model is damaged: build antecede again")?))
}

/// Unpacked on first use, since most runs never need them.
static CLASSICAL: LazyLock<Option<Arc<Classical>>> = LazyLock::new(|| {
    let mut plain = Vec::new();
    GzDecoder::new(&include_bytes!("../../models/classical.bin")[..]).read_to_end(&mut plain).ok()?;
    Classical::from_bytes(&plain).ok().map(Arc::new)
});

pub fn classical() -> anyhow::Result<Arc<Classical>> {
    CLASSICAL.clone().context("the built-in classical models are damaged: build antecede again")
}

/// Gives the analyzer what this engine needs besides the encoder.
pub fn equip(analyzer: &mut Analyzer, engine: Engine) -> anyhow::Result<()> {
    if engine != Engine::Neural {
        analyzer.set_classical(classical()?);
    }
    Ok(())
}
