//! What the service needs from a speech engine.

use antiphon_proto::{Capabilities, WordTiming};

/// Engine threads run behind those that move audio, and ahead of the language model's.
pub const NICENESS: i32 = 1;

pub trait Voice: Send + Sync {
    fn name(&self) -> &str;

    fn capabilities(&self) -> Capabilities;

    /// How many pieces it can work on at once.
    fn lanes(&self) -> usize;

    /// Returns at once; the work is done as pieces are asked for. A `speed` of 1 is its own pace.
    fn speak(&self, text: &str, speed: f32) -> Box<dyn Speech>;
}

pub trait Speech: Send {
    /// Blocks for a fraction of the piece's length. Not called again after the last, or an error.
    fn next_piece(&mut self) -> anyhow::Result<Piece>;
}

#[derive(Debug, Default)]
pub struct Piece {
    /// Timings from the start of the speech, of words that end in this piece or after it.
    pub words: Vec<WordTiming>,
    /// May be empty.
    pub samples: Vec<f32>,
    pub sample_rate: u32,
    pub last: bool,
}
