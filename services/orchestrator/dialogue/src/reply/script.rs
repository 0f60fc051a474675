//! A reply's segments, and which of their words have been heard by a given moment.

use std::time::Instant;

use antiphon_messages::{ReplyProgress, WordTiming};

use crate::attempts::Attempts;

/// A word that has all but ended has been understood.
const NEARLY_MS: f32 = 60.0;
/// The pace assumed of a voice that gives no timings.
const MS_PER_BYTE: f32 = 65.0;

#[derive(Default)]
pub struct Segment {
    /// With the space that leads it.
    pub text: String,
    pub words: Vec<WordTiming>,
    /// It only fills a wait, so it is not the answer.
    pub filler: bool,
    pub attempts: Attempts,
    pub synthesized_at: Option<Instant>,
}

/// Only the reply's `Speech` writes it.
#[derive(Default)]
pub struct Script {
    pub(super) segments: Vec<Segment>,
    pub(super) progress: ReplyProgress,
    /// Where the client says that it stopped playing.
    pub(super) truncated_at: Option<f32>,
}

impl Script {
    pub fn is_empty(&self) -> bool {
        self.segments.is_empty()
    }

    pub fn progress(&self) -> &ReplyProgress {
        &self.progress
    }

    pub fn whole(&self) -> String {
        self.text(usize::MAX)
    }

    /// What a microphone may pick up: the segments that have begun, and the next.
    pub fn in_the_air(&self) -> String {
        self.text(self.begun() + 1)
    }

    /// How many segments have begun to play.
    pub fn begun(&self) -> usize {
        self.progress.segment_ms.len()
    }

    pub fn heard(&self) -> String {
        self.heard_by(self.truncated_at.unwrap_or(self.progress.played_ms))
    }

    pub fn heard_by(&self, played_ms: f32) -> String {
        let (mut left, mut heard) = (played_ms - self.progress.lead_in_ms, String::new());
        for (segment, &sent_ms) in self.segments.iter().zip(&self.progress.segment_ms) {
            let part = segment.heard_by(left.min(sent_ms));
            heard.push_str(part);
            left -= sent_ms;
            if part.len() < segment.text.len() {
                break;
            }
        }
        heard.trim().into()
    }

    /// The words now playing, or those just before them, ask something.
    pub fn is_asking(&self) -> bool {
        let begun = &self.segments[..self.begun().min(self.segments.len())];
        begun.iter().rev().take(2).any(|segment| segment.text.ends_with('?'))
    }

    fn text(&self, segments: usize) -> String {
        let segments = self.segments.iter().take(segments);
        segments.map(|segment| &*segment.text).collect::<String>().trim().into()
    }
}

impl Segment {
    fn heard_by(&self, ms: f32) -> &str {
        if ms <= 0.0 {
            return "";
        }
        let lead = self.text.len() - self.text.trim_start().len();
        let end = match self.words.iter().position(|word| word.end_ms > ms + NEARLY_MS) {
            Some(0) => 0,
            Some(unheard) => lead + self.words[unheard - 1].text_end as usize,
            None if !self.words.is_empty() => self.text.len(),
            None => {
                let reached = self.text.floor_char_boundary((ms / MS_PER_BYTE) as usize);
                let whole = reached == self.text.len();
                if whole { reached } else { self.text[..reached].rfind(' ').unwrap_or(0) }
            }
        };
        &self.text[..self.text.floor_char_boundary(end)]
    }
}
