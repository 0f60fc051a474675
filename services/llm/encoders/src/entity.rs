//! What is found in a text.

use std::ops::Range;

pub struct Entity {
    pub label: String,
    /// Bytes of the text.
    pub span: Range<usize>,
    pub score: f32,
}
