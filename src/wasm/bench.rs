//! Lets `make bench` time the encoder alone, in the very module that is shipped.

use wasm_bindgen::prelude::*;

use crate::neural::{Encoder, Weights};

/// An encoder with no heads.
#[wasm_bindgen]
pub struct BareEncoder(Encoder);

#[wasm_bindgen]
impl BareEncoder {
    /// Loads a plain safetensors file.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Result<Self, JsError> {
        Ok(Self(Encoder::load(&Weights::parse(file)?)?))
    }

    /// The vectors of one window's pieces, one after another.
    pub fn encode(&self, pieces: &[u16]) -> Vec<f32> {
        self.0.encode(pieces, &vec![[0; 6]; pieces.len()]).as_slice().to_vec()
    }
}
