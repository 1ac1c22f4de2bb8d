//! The encoder and its integer kernels. Nothing here knows about English.
//!
//! Weights have 7 bits and activations 8, which is what the dot-product instructions of x86, Arm
//! and WebAssembly all multiply exactly. Each lane of a vector holds a different piece, so no sum
//! runs across lanes, and every kernel gives the same bits whatever its width.

mod activation;
mod attention;
mod codes;
mod encoder;
mod kernel;
mod linear;
mod matrix;
mod narrow;
mod norm;
mod table;
#[cfg(test)]
mod tests;
mod weights;

pub use encoder::Encoder;
pub use linear::Linear;
pub use matrix::{Matrix, dot, softmax};
pub use table::Table;
pub use weights::{LoadError, Weights};
