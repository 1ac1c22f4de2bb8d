//! The `antecede` command.

fn main() {}
