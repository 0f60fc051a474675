//! Finding the tensors in a safetensors file without reading them.

use std::{collections::BTreeMap, fs::File, os::unix::fs::FileExt};

use anyhow::ensure;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Stored {
    pub dtype: String,
    pub shape: Vec<usize>,
    /// From the start of the file.
    pub data_offsets: [u64; 2],
}

pub fn read_index(weights: &File) -> anyhow::Result<BTreeMap<String, Stored>> {
    let mut length = [0; 8];
    weights.read_exact_at(&mut length, 0)?;
    let length = u64::from_le_bytes(length);
    ensure!(length < 1 << 24, "model.safetensors has no header");
    let mut header = vec![0; length as usize];
    weights.read_exact_at(&mut header, 8)?;
    let mut index: BTreeMap<String, serde_json::Value> = serde_json::from_slice(&header)?;
    index.remove("__metadata__");
    let locate = |(name, entry)| {
        let mut stored: Stored = serde_json::from_value(entry)?;
        stored.data_offsets = stored.data_offsets.map(|offset| offset + 8 + length);
        Ok((name, stored))
    };
    index.into_iter().map(locate).collect()
}
