//! Whisper from OpenAI's own weights, with no exported graphs.
//!
//! The download becomes one file that holds the settings, the tokeniser and the weights, with
//! every matrix in 8 bits. The graphs are built around those each time that the model loads.

mod builder;
mod graphs;

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
};

use memmap2::Mmap;
use safetensors::{Dtype, SafeTensors, tensor::TensorView};

pub use self::graphs::POSITIONS;

const WEIGHTS: &str = "model.safetensors";
const TEXTS: [&str; 3] = ["config.json", "generation_config.json", "tokenizer.json"];
/// Ends the name of a matrix's scales, of which each output has one.
const SCALES: &str = ".scales";
/// Signed weights overflow on a processor that lacks VNNI.
const ZERO: u8 = 128;

/// Reads the download in a folder, and writes the file that is kept.
pub fn convert(folder: &Path, output: &mut dyn Write) -> anyhow::Result<()> {
    let (original, mut kept) = (map(&folder.join(WEIGHTS))?, Vec::new());
    for (name, tensor) in SafeTensors::deserialize(&original)?.tensors() {
        anyhow::ensure!(tensor.dtype() == Dtype::F32, "{name} is not of 32-bit floats");
        match *tensor.shape() {
            [outputs, inputs] if !name.contains("embed_positions") => {
                let (weights, scales) = quantise(tensor.data(), inputs);
                let scales = scales.into_iter().flat_map(f32::to_le_bytes).collect();
                kept.push((format!("{name}{SCALES}"), Dtype::F32, vec![outputs], scales));
                kept.push((name, Dtype::U8, vec![inputs, outputs], weights));
            }
            _ => kept.push((name, Dtype::F32, tensor.shape().into(), tensor.data().into())),
        }
    }
    for name in TEXTS {
        let text = fs::read(folder.join(name))?;
        kept.push((name.into(), Dtype::U8, vec![text.len()], text));
    }
    let mut views = Vec::new();
    for (name, dtype, shape, data) in &kept {
        views.push((name, TensorView::new(*dtype, shape.clone(), data)?));
    }
    Ok(output.write_all(&safetensors::serialize(views, &None)?)?)
}

/// Rows of `inputs` floats become columns of bytes, with a scale for each.
fn quantise(matrix: &[u8], inputs: usize) -> (Vec<u8>, Vec<f32>) {
    let rows = matrix.as_chunks().0.chunks(inputs);
    let (outputs, mut scales) = (rows.len(), Vec::new());
    let mut weights = vec![0; inputs * outputs];
    for (output, row) in rows.enumerate() {
        let row = row.iter().map(|&bytes| f32::from_le_bytes(bytes));
        let scale = row.clone().map(f32::abs).fold(f32::EPSILON, f32::max) / f32::from(i8::MAX);
        for (input, weight) in row.enumerate() {
            weights[input * outputs + output] = ((weight / scale).round() + f32::from(ZERO)) as u8;
        }
        scales.push(scale);
    }
    (weights, scales)
}

/// A file that [`convert`] made.
pub struct Checkpoint(Mmap);

impl Checkpoint {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        map(path).map(Self)
    }

    /// One of the download's JSON files.
    pub fn text(&self, name: &str) -> anyhow::Result<String> {
        Ok(String::from_utf8(SafeTensors::deserialize(&self.0)?.tensor(name)?.data().into())?)
    }

    /// An ONNX model that takes any number of [`POSITIONS`].
    pub fn encoder(&self) -> anyhow::Result<Vec<u8>> {
        self.build(graphs::encoder)
    }

    /// An ONNX model with the inputs and outputs of an exported, merged decoder.
    pub fn decoder(&self) -> anyhow::Result<Vec<u8>> {
        self.build(graphs::decoder)
    }

    fn build(&self, graph: fn(&mut builder::Builder, graphs::Size)) -> anyhow::Result<Vec<u8>> {
        let mut builder = builder::Builder::default();
        graph(&mut builder, serde_json::from_str(&self.text(TEXTS[0])?)?);
        builder.finish(&SafeTensors::deserialize(&self.0)?)
    }
}

#[allow(unsafe_code, reason = "a gigabyte that is mapped takes no memory from the other services")]
fn map(path: &Path) -> anyhow::Result<Mmap> {
    // SAFETY: the model store replaces its files by renaming, and never writes into one.
    Ok(unsafe { Mmap::map(&File::open(path)?) }?)
}

#[cfg(test)]
mod tests;
