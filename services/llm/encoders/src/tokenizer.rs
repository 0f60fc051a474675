//! Loading a model's tokenizer.

use std::path::Path;

use anyhow::Error;
use tokenizers::{Tokenizer, TruncationParams};

pub fn load_tokenizer(folder: &Path, max_length: usize) -> anyhow::Result<Tokenizer> {
    let mut tokenizer =
        Tokenizer::from_file(folder.join("tokenizer.json")).map_err(Error::from_boxed)?;
    let truncation = TruncationParams { max_length, ..TruncationParams::default() };
    tokenizer.with_padding(None).with_truncation(Some(truncation)).map_err(Error::from_boxed)?;
    Ok(tokenizer)
}
