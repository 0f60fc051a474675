//! Pairs each block from the microphone with a block of what the loudspeaker played.
//!
//! The canceller copes with an echo that comes after its reference, and never with one that comes
//! before. So the reference may wait only as long as the two callbacks' jitter needs.

use std::collections::VecDeque;

use antiphon_audio::cleaner::BLOCK;

/// Blocks over which the shortest wait is judged: two seconds.
const WINDOW: usize = 200;
/// A standing wait longer than this comes from clock drift or lost input.
const SLACK: usize = 2 * BLOCK;

#[derive(Default)]
pub struct Reference {
    waiting: VecDeque<f32>,
    blocks: usize,
    least_waiting: Option<usize>,
}

impl Reference {
    pub fn extend(&mut self, played: Vec<f32>) {
        self.waiting.extend(played);
    }

    /// Forgets all but the newest samples.
    pub fn keep_last(&mut self, samples: usize) {
        self.waiting.drain(..self.waiting.len().saturating_sub(samples));
    }

    pub fn next_block(&mut self) -> [f32; BLOCK] {
        let block = std::array::from_fn(|_| self.waiting.pop_front().unwrap_or(0.0));
        let least = self.least_waiting.unwrap_or(usize::MAX).min(self.waiting.len());
        self.least_waiting = Some(least);
        self.blocks += 1;
        if self.blocks.is_multiple_of(WINDOW) {
            self.least_waiting = None;
            if least > SLACK {
                self.waiting.drain(..least - SLACK / 2);
            }
        }
        block
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays a ramp in bursts of two blocks, and returns the first sample of each block paired.
    fn pair(reference: &mut Reference, bursts: usize) -> Vec<f32> {
        let mut ramp = (1..).map(|n| n as f32);
        let mut burst = |_| {
            reference.extend(ramp.by_ref().take(2 * BLOCK).collect());
            [reference.next_block()[0], reference.next_block()[0]]
        };
        (0..bursts).flat_map(&mut burst).collect()
    }

    #[test]
    fn steady_devices_are_never_shifted() {
        let firsts = pair(&mut Reference::default(), 3 * WINDOW);
        assert!(firsts.windows(2).all(|pair| pair[1] - pair[0] == BLOCK as f32));
    }

    #[test]
    fn a_reference_that_has_fallen_behind_catches_up() {
        let mut reference = Reference::default();
        reference.extend(vec![0.0; 30 * BLOCK]);
        pair(&mut reference, WINDOW);
        assert!(reference.waiting.len() <= SLACK);
    }
}
