//! What an API is given for one call, and what it gives back.

use tokio::sync::watch;
use tonic::Status;

use super::key_terms;
use crate::{feed::Feed, replies::Replies, words};

/// Several times what anyone says in the longest recording.
const MAX_TEXT_BYTES: usize = 512 << 10;

/// Everything that a server has heard so far.
#[derive(Clone, Default)]
pub struct Report {
    pub text: String,
    pub stable_bytes: usize,
    /// The server has said its last word on the sound before this position.
    pub complete_to: usize,
    pub confidence: Option<f32>,
    /// As the server names it, if it does.
    pub language: String,
}

impl Report {
    /// With further words that will not change.
    pub fn and_final(&self, words: &str) -> Self {
        let longer = self.and_interim(words);
        Self { stable_bytes: longer.text.len(), ..longer }
    }

    pub fn and_interim(&self, words: &str) -> Self {
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
        Self { text: words::join(&self.text, &words, 0.0), ..self.clone() }
    }
}

pub struct Session<'a> {
    /// At its first sample.
    pub feed: Feed,
    pub replies: &'a Replies<'a>,
    pub reports: watch::Sender<Report>,
    /// All of the sound is there at once.
    pub recorded: bool,
    /// Sound may be sent more than once.
    pub resends: bool,
    /// Empty if the server may not have them.
    pub key_terms: &'a [String],
}

impl Session<'_> {
    pub fn language(&self) -> Option<&str> {
        Some(&*self.replies.language).filter(|language| !language.is_empty())
    }

    pub fn key_terms_within(&self, bytes: usize) -> Vec<String> {
        key_terms::within(self.key_terms.iter().map(String::as_str), bytes)
    }

    pub fn report(&self, report: Report) -> Result<(), Status> {
        if report.text.len() > MAX_TEXT_BYTES {
            return Err(Status::unavailable("the asr server wrote over 512 KiB; see its log"));
        }
        self.reports.send_replace(report);
        Ok(())
    }
}
