//! Embeddings.

/// Rows of 8-bit codes, each row with a scale of its own.
pub struct Table {
    cols: usize,
    /// Two's complement.
    codes: Vec<u8>,
    scales: Vec<f32>,
}

impl Table {
    pub(super) fn new(cols: usize, codes: &[u8], scales: Vec<f32>) -> Self {
        Self { cols, codes: codes.to_vec(), scales }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.scales.len()
    }

    /// The length of a row.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Adds a row to `sum`. A row that the table lacks counts as zeros.
    pub fn add_row(&self, index: usize, sum: &mut [f32]) {
        let Some(&scale) = self.scales.get(index) else { return };
        for (sum, code) in sum.iter_mut().zip(&self.codes[index * self.cols..][..self.cols]) {
            *sum += f32::from(code.cast_signed()) * scale;
        }
    }
}
