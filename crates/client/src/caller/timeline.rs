//! Moments of a call, in seconds and in samples.

use crate::RATE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub start: f64,
    pub end: f64,
}

pub fn position(seconds: f64) -> usize {
    (seconds * f64::from(RATE)).round() as usize
}

pub fn seconds(position: usize) -> f64 {
    position as f64 / f64::from(RATE)
}
