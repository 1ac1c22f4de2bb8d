//! Progress bars.

use indicatif::{ProgressBar, ProgressStyle};

/// The bar draws nothing unless standard error is a terminal, and clears itself when it is dropped.
pub fn bar(label: &str, steps: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left").expect("the template is valid");
    ProgressBar::new(steps as u64).with_style(style).with_message(label.to_owned())
}
