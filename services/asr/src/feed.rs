//! A call's sound, kept whole so that each provider can hear it from its first sample.

use std::future::pending;

use antiphon_proto::Mark;
use tokio::{sync::watch, time::Instant};

use crate::model::SECOND;

const LONGEST_PIECE: usize = 8 * SECOND;

/// What holds after a piece of sound.
#[derive(Clone, Copy)]
pub struct Signs {
    pub mark: Mark,
    pub surely_speech: bool,
    pub lull: bool,
    pub came: Instant,
}

impl Default for Signs {
    fn default() -> Self {
        Self { mark: Mark::Unspecified, surely_speech: false, lull: false, came: Instant::now() }
    }
}

#[derive(Default)]
pub struct Spoken {
    /// At 16 kHz.
    pub pcm: Vec<u8>,
    pub signs: Signs,
}

impl Spoken {
    /// In samples, as every position is.
    pub fn end(&self) -> usize {
        self.pcm.len() / 2
    }

    pub fn has_stopped(&self) -> bool {
        self.signs.mark != Mark::Unspecified
    }
}

#[derive(Default)]
pub struct Feeder(watch::Sender<Spoken>);

impl Feeder {
    pub fn push(&self, pcm: &[u8], signs: Signs) {
        self.0.send_modify(|spoken| {
            spoken.pcm.extend_from_slice(pcm);
            spoken.signs = signs;
        });
    }

    pub fn feed(&self) -> Feed {
        Feed { spoken: self.0.subscribe(), position: 0, mark: Mark::Unspecified }
    }
}

/// One reader's place. A reader that is behind misses the pauses that speech has overtaken.
#[derive(Clone)]
pub struct Feed {
    spoken: watch::Receiver<Spoken>,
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
    pub async fn next(&mut self) -> (Vec<u8>, Signs) {
        self.next_before(usize::MAX).await
    }

    pub async fn next_before(&mut self, limit: usize) -> (Vec<u8>, Signs) {
        let (from, mark) = (self.position, self.mark);
        let news = |spoken: &Spoken| {
            (spoken.end() > from || spoken.signs.mark != mark).then(|| {
                let to = spoken.end().min(limit).min(from + LONGEST_PIECE);
                let midway = Signs { mark: Mark::Unspecified, lull: false, ..spoken.signs };
                let signs = if to == spoken.end() { spoken.signs } else { midway };
                (spoken.pcm[from * 2..to * 2].to_vec(), signs)
            })
        };
        let (pcm, signs) = self.until(news).await;
        (self.position, self.mark) = (from + pcm.len() / 2, signs.mark);
        (pcm, signs)
    }

    /// Waits until `find` finds something in all that has been spoken, which may be for ever.
    pub async fn until<T>(&mut self, find: impl Fn(&Spoken) -> Option<T>) -> T {
        loop {
            let found = find(&self.spoken.borrow_and_update());
            if let Some(found) = found {
                return found;
            }
            if self.spoken.changed().await.is_err() {
                return pending().await;
            }
        }
    }
}
