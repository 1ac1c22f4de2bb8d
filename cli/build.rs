//! Unpacks the model, so that the command does not have to each time it starts.

use std::fs::File;
use std::path::Path;
use std::{env, io};

use flate2::read::GzDecoder;

const PACKED: &str = "../models/antecede.bin";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={PACKED}");
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    let mut unpacked = File::create(Path::new(&folder).join("antecede.safetensors"))?;
    io::copy(&mut GzDecoder::new(File::open(PACKED)?), &mut unpacked)?;
    Ok(())
}
