//! Queues replies for the loudspeaker, and knows how much of one has really sounded.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use antiphon_audio::Resampler;
use anyhow::Result;

use super::queues::{Marked, Queues, drain};
use crate::RATE;

/// Too faint to notice, but a loudspeaker that dozes on digital silence wakes for it.
const LEAD_IN_NOISE: f32 = 0.001;

pub struct Playback {
    queues: Arc<Queues>,
    rate: u32,
    lead_in: usize,
    resampler: Resampler,
    item: String,
    /// Marks the samples of `item`, from one.
    reply: u32,
    dropped: bool,
    /// The reply's samples that the device has taken, and the silence that it has taken since.
    taken: usize,
    silence_since: usize,
}

impl Playback {
    pub fn new(queues: Arc<Queues>, rate: u32, lead_in: Duration) -> Result<Self> {
        Ok(Self {
            queues,
            rate,
            lead_in: (lead_in.as_secs_f64() * f64::from(rate)) as usize,
            resampler: Resampler::new(RATE, rate)?,
            item: String::new(),
            reply: 0,
            dropped: false,
            taken: 0,
            silence_since: 0,
        })
    }

    /// Queues samples at [`RATE`]. Those of a reply that was dropped are ignored.
    pub fn play(&mut self, item: &str, samples: &[f32]) {
        if self.reply == 0 || item != self.item {
            self.begin(item);
        }
        let samples = self.resampler.push(samples);
        self.queue(samples);
    }

    /// Queues the reply's last few samples, which the resampler holds.
    pub fn finish(&mut self) {
        let samples = self.resampler.finish();
        self.queue(samples);
    }

    pub fn set_paused(&self, paused: bool) {
        self.queues.paused.store(paused, Relaxed);
    }

    pub fn drop_queue(&mut self) {
        self.set_paused(true);
        while self.queues.to_play.pop().is_some() {}
        self.set_paused(false);
        self.dropped = true;
    }

    /// The latest reply, and the milliseconds of it that have left the loudspeaker.
    pub fn position(&self) -> Option<(&str, u64)> {
        let sounded = (self.taken - self.inside_device()) as u64;
        (self.reply > 0).then(|| (&*self.item, (sounded * 1000).div_ceil(self.rate.into())))
    }

    pub fn is_sounding(&self) -> bool {
        let more_to_come = !self.queues.to_play.is_empty() && !self.queues.paused.load(Relaxed);
        more_to_come || self.inside_device() > 0
    }

    /// All that the device has taken since the last call.
    pub fn take_played(&mut self) -> Vec<f32> {
        let mut played = Vec::new();
        for Marked { sample, reply } in drain(&self.queues.played) {
            played.push(sample);
            if reply > 0 && reply == self.reply {
                (self.taken, self.silence_since) = (self.taken + 1, 0);
            } else {
                self.silence_since += 1;
            }
        }
        played
    }

    fn inside_device(&self) -> usize {
        let delay_us = u64::from(self.queues.output_delay_us.load(Relaxed));
        let held = (delay_us * u64::from(self.rate) / 1_000_000) as usize;
        held.saturating_sub(self.silence_since).min(self.taken)
    }

    fn begin(&mut self, item: &str) {
        self.finish();
        (self.item, self.reply) = (item.into(), self.reply + 1);
        (self.dropped, self.taken) = (false, 0);
        self.set_paused(false);
        let noise = || Marked { sample: (fastrand::f32() * 2.0 - 1.0) * LEAD_IN_NOISE, reply: 0 };
        let lead_in = std::iter::repeat_with(noise).take(self.lead_in);
        self.queues.push(&self.queues.to_play, lead_in, self.rate);
    }

    fn queue(&mut self, samples: Vec<f32>) {
        if !self.dropped {
            let marked = samples.into_iter().map(|sample| Marked { sample, reply: self.reply });
            self.queues.push(&self.queues.to_play, marked, self.rate);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DEVICE_RATE: u32 = 48_000;

    /// A loudspeaker that holds 40 ms, with one second of reply queued.
    fn playing(lead_in_ms: u64) -> Playback {
        let queues = Arc::new(Queues::new(DEVICE_RATE, DEVICE_RATE));
        queues.output_delay_us.store(40_000, Relaxed);
        let lead_in = Duration::from_millis(lead_in_ms);
        let mut playback = Playback::new(queues, DEVICE_RATE, lead_in).unwrap();
        playback.play("a", &[0.5; RATE as usize]);
        playback.finish();
        playback
    }

    /// Runs the device for a while, and returns the reply's position.
    fn run(playback: &mut Playback, ms: u32) -> u64 {
        (0..DEVICE_RATE / 1000 * ms).for_each(|_| _ = playback.queues.next_to_play());
        playback.take_played();
        playback.position().unwrap().1
    }

    #[test]
    fn the_position_counts_only_what_has_sounded() {
        let mut playback = playing(200);
        assert_eq!(run(&mut playback, 200), 0);
        assert_eq!(run(&mut playback, 500), 460);
        assert_eq!(run(&mut playback, 600), 1000);
        assert!(!playback.is_sounding());
    }

    #[test]
    fn a_pause_keeps_the_queue() {
        let mut playback = playing(0);
        run(&mut playback, 300);
        playback.set_paused(true);
        assert_eq!(run(&mut playback, 900), 300);
        playback.set_paused(false);
        assert_eq!(run(&mut playback, 900), 1000);
    }

    #[test]
    fn nothing_more_of_a_dropped_reply_is_played() {
        let mut playback = playing(0);
        run(&mut playback, 300);
        playback.drop_queue();
        playback.play("a", &[0.5; 2400]);
        assert_eq!(run(&mut playback, 500), 300);
        playback.play("b", &[0.5; 2400]);
        playback.finish();
        assert_eq!(run(&mut playback, 500), 100);
    }
}
