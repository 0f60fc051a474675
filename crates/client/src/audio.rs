//! Audio as the commands send and read it.

use std::path::Path;

use antiphon_media::Recording;
use anyhow::{Result, anyhow};

/// The Realtime protocol's default sample rate, in both directions.
pub const RATE: u32 = 24_000;

/// Decodes an audio file, and names it in any error.
pub fn read(path: &Path) -> Result<Recording> {
    antiphon_media::decode_file(path).map_err(|error| anyhow!("{}: {error}", path.display()))
}
