//! The lock-free queues between the sound devices' callbacks and the rest of the program.

use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};

use cpal::ErrorKind;
use crossbeam_queue::ArrayQueue;

const RECORDED_QUEUE_S: usize = 2;
/// A server sends at most a second ahead; the audio self-test queues a whole sentence.
const PLAYBACK_QUEUE_S: usize = 20;

/// A sample for the loudspeaker, marked with the reply that it belongs to. Zero is no reply.
#[derive(Clone, Copy, Default)]
pub struct Marked {
    pub sample: f32,
    pub reply: u32,
}

/// What the callbacks share with the rest of the program. Samples are mono, at each device's rate.
pub struct Queues {
    pub recorded: ArrayQueue<f32>,
    pub to_play: ArrayQueue<Marked>,
    /// Everything handed to the output device, silence included.
    pub played: ArrayQueue<Marked>,
    pub paused: AtomicBool,
    /// How long the output device holds a sample before it sounds.
    pub output_delay_us: AtomicU32,
    /// What full queues have dropped, in microseconds of sound.
    pub dropped_us: AtomicU64,
    pub glitches: AtomicU32,
    pub last_error: ArrayQueue<cpal::Error>,
}

impl Queues {
    pub fn new(input_rate: u32, output_rate: u32) -> Self {
        Self {
            recorded: ArrayQueue::new(input_rate as usize * RECORDED_QUEUE_S),
            to_play: ArrayQueue::new(output_rate as usize * PLAYBACK_QUEUE_S),
            played: ArrayQueue::new(output_rate as usize * RECORDED_QUEUE_S),
            paused: AtomicBool::new(false),
            output_delay_us: AtomicU32::new(0),
            dropped_us: AtomicU64::new(0),
            glitches: AtomicU32::new(0),
            last_error: ArrayQueue::new(1),
        }
    }

    /// Adds to a queue, which drops its oldest samples when it is full.
    pub fn push<T>(&self, queue: &ArrayQueue<T>, samples: impl Iterator<Item = T>, rate: u32) {
        let dropped = samples.filter_map(|sample| queue.force_push(sample)).count() as u64;
        self.dropped_us.fetch_add(dropped * 1_000_000 / u64::from(rate), Relaxed);
    }

    /// The loudspeaker's next sample.
    pub fn next_to_play(&self) -> f32 {
        let next = if self.paused.load(Relaxed) { None } else { self.to_play.pop() };
        let next = next.unwrap_or_default();
        // This overflows only when `recorded` does, which counts the loss.
        self.played.force_push(next);
        next.sample
    }

    pub fn note(&self, error: cpal::Error) {
        if error.kind() == ErrorKind::Xrun {
            self.glitches.fetch_add(1, Relaxed);
        } else {
            self.last_error.force_push(error);
        }
    }
}

/// Takes what a queue holds now, so that a device with no clock cannot keep the reader for ever.
pub fn drain<T>(queue: &ArrayQueue<T>) -> impl Iterator<Item = T> {
    std::iter::from_fn(|| queue.pop()).take(queue.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_queue_drops_its_oldest_and_counts_them() {
        let queues = Queues::new(1000, 1000);
        queues.push(&queues.recorded, (0..2500).map(|n| n as f32), 1000);
        assert_eq!(queues.recorded.pop(), Some(500.0));
        assert_eq!(queues.dropped_us.load(Relaxed), 500_000);
    }
}
