//! A call's sound, kept whole so that each provider can hear it from its first sample.

use std::future::pending;

use antiphon_proto::Mark;
use tokio::{sync::watch, time::Instant};

use crate::model::SECOND;

const LONGEST_PIECE: usize = 8 * SECOND;

/// What holds after a piece of sound.
#[derive(Clone, Copy)]
pub struct VoiceState {
    pub mark: Mark,
    pub surely_speech: bool,
    pub lull: bool,
    pub came: Instant,
}

impl Default for VoiceState {
    fn default() -> Self {
        Self { mark: Mark::Unspecified, surely_speech: false, lull: false, came: Instant::now() }
    }
}

#[derive(Default)]
pub struct ReceivedAudio {
    /// At 16 kHz.
    pub pcm: Vec<u8>,
    pub voice: VoiceState,
}

impl ReceivedAudio {
    /// In samples, as every position is.
    pub fn end(&self) -> usize {
        self.pcm.len() / 2
    }

    pub fn has_stopped(&self) -> bool {
        self.voice.mark != Mark::Unspecified
    }
}

#[derive(Default)]
pub struct Feeder(watch::Sender<ReceivedAudio>);

impl Feeder {
    pub fn push(&self, pcm: &[u8], voice: VoiceState) {
        self.0.send_modify(|received| {
            received.pcm.extend_from_slice(pcm);
            received.voice = voice;
        });
    }

    pub fn feed(&self) -> Feed {
        Feed { received: self.0.subscribe(), position: 0, mark: Mark::Unspecified }
    }
}

/// One reader's place. A reader that is behind misses the pauses that speech has overtaken.
#[derive(Clone)]
pub struct Feed {
    received: watch::Receiver<ReceivedAudio>,
    position: usize,
    mark: Mark,
}

impl Feed {
    pub fn position(&self) -> usize {
        self.position
    }

    /// The one that was read at this position.
    pub fn mark(&self) -> Mark {
        self.mark
    }

    pub fn starting_at(&self, position: usize) -> Self {
        Self { position, mark: Mark::Unspecified, ..self.clone() }
    }

    /// New sound, a new mark, or both. Safe to cancel.
    pub async fn next(&mut self) -> (Vec<u8>, VoiceState) {
        self.next_before(usize::MAX).await
    }

    pub async fn next_before(&mut self, limit: usize) -> (Vec<u8>, VoiceState) {
        let (from, mark) = (self.position, self.mark);
        let news = |received: &ReceivedAudio| {
            (received.end() > from || received.voice.mark != mark).then(|| {
                let to = received.end().min(limit).min(from + LONGEST_PIECE);
                let midway = VoiceState { mark: Mark::Unspecified, lull: false, ..received.voice };
                let voice = if to == received.end() { received.voice } else { midway };
                (received.pcm[from * 2..to * 2].to_vec(), voice)
            })
        };
        let (pcm, voice) = self.until(news).await;
        self.position = from + pcm.len() / 2;
        self.mark = voice.mark;
        (pcm, voice)
    }

    /// Waits until `find` finds something in all that has been spoken, which may be for ever.
    pub async fn until<T>(&mut self, find: impl Fn(&ReceivedAudio) -> Option<T>) -> T {
        loop {
            let found = find(&self.received.borrow_and_update());
            if let Some(found) = found {
                return found;
            }
            if self.received.changed().await.is_err() {
                return pending().await;
            }
        }
    }
}
