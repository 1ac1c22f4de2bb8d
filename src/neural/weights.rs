//! Reading layers from a safetensors file.

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};

use super::linear::Linear;
use super::table::Table;

/// Why a model could not be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// The bytes are cut short, or are not a safetensors file.
    #[error("the model file is damaged or incomplete: {cause}")]
    Format {
        /// What the safetensors reader objected to.
        cause: String,
    },
    /// A tensor is absent.
    #[error("the model file lacks `{name}`")]
    Missing {
        /// The tensor.
        name: String,
    },
    /// A tensor's type or size does not fit its use.
    #[error("`{name}` in the model file has the wrong type or shape")]
    Shape {
        /// The tensor, or the layer that it belongs to.
        name: String,
    },
    /// A tensor holds a number out of range, or text that is not UTF-8.
    #[error("`{name}` in the model file holds an invalid value")]
    Value {
        /// The tensor, or the layer that it belongs to.
        name: String,
    },
}

/// The tensors of a model file, by name.
pub struct Weights<'a>(SafeTensors<'a>);

impl<'a> Weights<'a> {
    /// Reads the index of an uncompressed safetensors file.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, LoadError> {
        SafeTensors::deserialize(bytes).map(Self).map_err(|cause| LoadError::Format { cause: cause.to_string() })
    }

    /// The layer made of `NAME.weight` (I8 `[outputs, inputs]`, in `-64..=63`), `NAME.scale` and
    /// `NAME.bias` (F32 `[outputs]`). `inputs` must be a multiple of 16.
    pub fn linear(&self, name: &str) -> Result<Linear, LoadError> {
        let (inputs, codes, scales) = self.scaled_rows(name)?;
        if !inputs.is_multiple_of(16) {
            return Err(LoadError::Shape { name: name.to_owned() });
        }
        let biases = self.vector(&format!("{name}.bias"), scales.len())?;
        Linear::new(inputs, codes, &scales, &biases).ok_or_else(|| LoadError::Value { name: name.to_owned() })
    }

    /// The table made of `NAME.weight` (I8 `[rows, cols]`) and `NAME.scale` (F32 `[rows]`).
    pub fn table(&self, name: &str) -> Result<Table, LoadError> {
        let (cols, codes, scales) = self.scaled_rows(name)?;
        Ok(Table::new(cols, codes, scales))
    }

    /// An F32 tensor of any shape, flattened. Every value must be finite.
    pub fn floats(&self, name: &str) -> Result<Vec<f32>, LoadError> {
        let bytes = self.tensor(name, Dtype::F32)?.data().as_chunks().0;
        let floats: Vec<f32> = bytes.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let finite = floats.iter().all(|value| value.is_finite());
        finite.then_some(floats).ok_or_else(|| LoadError::Value { name: name.to_owned() })
    }

    /// A U8 tensor of any shape, flattened.
    pub fn bytes(&self, name: &str) -> Result<&'a [u8], LoadError> {
        Ok(self.tensor(name, Dtype::U8)?.data())
    }

    /// A U8 tensor that holds UTF-8.
    pub fn text(&self, name: &str) -> Result<&'a str, LoadError> {
        str::from_utf8(self.bytes(name)?).map_err(|_| LoadError::Value { name: name.to_owned() })
    }

    /// An F32 tensor that must hold exactly `length` values.
    pub fn vector(&self, name: &str, length: usize) -> Result<Vec<f32>, LoadError> {
        let floats = self.floats(name)?;
        (floats.len() == length).then_some(floats).ok_or_else(|| LoadError::Shape { name: name.to_owned() })
    }

    /// One more than the highest `N` of any tensor named `{prefix}N.…`.
    pub(super) fn count(&self, prefix: &str) -> usize {
        let number = |name: &str| name.strip_prefix(prefix)?.split('.').next()?.parse::<u16>().ok();
        self.0.names().into_iter().filter_map(number).max().map_or(0, |last| usize::from(last) + 1)
    }

    /// The length of a row, the codes, and each row's scale.
    fn scaled_rows(&self, name: &str) -> Result<(usize, &'a [u8], Vec<f32>), LoadError> {
        let codes = self.tensor(&format!("{name}.weight"), Dtype::I8)?;
        let &[rows @ 1..=usize::MAX, cols @ 1..=usize::MAX] = codes.shape() else {
            return Err(LoadError::Shape { name: name.to_owned() });
        };
        Ok((cols, codes.data(), self.vector(&format!("{name}.scale"), rows)?))
    }

    fn tensor(&self, name: &str, dtype: Dtype) -> Result<TensorView<'a>, LoadError> {
        let tensor = self.0.tensor(name).map_err(|_| LoadError::Missing { name: name.to_owned() })?;
        (tensor.dtype() == dtype).then_some(tensor).ok_or_else(|| LoadError::Shape { name: name.to_owned() })
    }
}
