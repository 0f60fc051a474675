//! The stretch of sound that every part of the canceller works on.

use crate::HEARING_RATE;

/// The samples that are cleaned at a time: 16 ms.
pub const HOP: usize = 256;
/// The latest echo that is found, in samples: 2 s.
pub const LONGEST_DELAY: usize = 2 * HEARING_RATE as usize;

pub fn nearest_hop(samples: usize) -> usize {
    (samples + HOP / 2) / HOP
}

pub struct Cleaned {
    /// Four milliseconds late while there is echo to remove, and otherwise on time.
    pub samples: [f32; HOP],
    /// The sound is, or may still turn out to be, nothing but echo.
    pub only_echo: bool,
    /// What neither the echo nor the room's steady noise accounts for.
    pub other: Power,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Power {
    pub all: f32,
    /// The part above 2.2 kHz.
    pub treble: f32,
}
