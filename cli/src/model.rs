//! The model inside the command.

use std::sync::Arc;

use antecede::Model;
use anyhow::Context;

static WEIGHTS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/antecede.safetensors"));

pub fn load() -> anyhow::Result<Arc<Model>> {
    Ok(Arc::new(Model::from_bytes(WEIGHTS).context("the built-in model is damaged: build antecede again")?))
}
