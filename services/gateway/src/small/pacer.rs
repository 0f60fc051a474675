//! Holds audio until the device's buffer has room for it, and events until their place in the
//! audio. It does no I/O.

use std::{collections::VecDeque, time::Duration};

use axum::extract::ws::Message;
use tokio::time::Instant;

use super::events::RATE;

pub const BYTES_PER_MS: usize = RATE as usize * 2 / 1000;
pub const FRAME_BYTES: usize = 20 * BYTES_PER_MS;
/// Left free, for a frame that arrives early and a loudspeaker that starts late.
const HEADROOM: Duration = Duration::from_millis(20);
/// With this much waiting, nothing more is taken in.
const MOST_BYTES: usize = 10_000 * BYTES_PER_MS;
const MOST_EVENTS: usize = 512;

pub struct Pacer {
    /// How full the device's buffer may be.
    fill: Duration,
    /// When it runs dry, if it plays each frame as soon as it can.
    dry_at: Instant,
    audio: VecDeque<u8>,
    /// Bytes of audio, since the connection began.
    sent: usize,
    /// Each follows so many bytes of audio.
    events: VecDeque<(usize, Message)>,
}

impl Pacer {
    pub fn new(buffer: Duration, now: Instant) -> Self {
        Self {
            fill: buffer - HEADROOM,
            dry_at: now,
            audio: VecDeque::new(),
            sent: 0,
            events: VecDeque::new(),
        }
    }

    pub fn push_audio(&mut self, pcm: &[u8]) {
        self.audio.extend(pcm);
    }

    pub fn push(&mut self, event: Message) {
        self.events.push_back((self.sent + self.audio.len(), event));
    }

    /// For a device that is about to be told to empty its buffer. Events are kept.
    pub fn drop_audio(&mut self) {
        self.sent += std::mem::take(&mut self.audio).len();
        self.dry_at -= self.fill;
    }

    pub fn has_room(&self) -> bool {
        self.audio.len() < MOST_BYTES && self.events.len() < MOST_EVENTS
    }

    /// The next message that is due.
    pub fn poll(&mut self, now: Instant) -> Option<Message> {
        if self.events.front().is_some_and(|&(place, _)| place <= self.sent) {
            return self.events.pop_front().map(|(_, event)| event);
        }
        self.deadline().filter(|&due| due <= now)?;
        let (bytes, length) = self.next_frame();
        self.sent += bytes;
        self.dry_at = self.dry_at.max(now) + length;
        Some(Message::binary(Vec::from_iter(self.audio.drain(..bytes))))
    }

    /// When the next frame fits.
    pub fn deadline(&self) -> Option<Instant> {
        (!self.audio.is_empty()).then(|| self.dry_at + self.next_frame().1 - self.fill)
    }

    fn next_frame(&self) -> (usize, Duration) {
        let bytes = self.audio.len().min(FRAME_BYTES);
        (bytes, Duration::from_millis(bytes as u64) / BYTES_PER_MS as u32)
    }
}
