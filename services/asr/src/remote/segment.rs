//! A segment is the sound that a server is asked about at once: up to a pause, and never too long for a model.

use std::io::Cursor;

use antiphon_audio::{HEARING_RATE, level_db, pcm};
use antiphon_proto::Mark;
use hound::{SampleFormat, WavSpec, WavWriter};

use crate::{
    feed::{Feed, ReceivedAudio},
    model::SECOND,
};

/// Whisper hears 30 seconds at a time. Longer speech is cut at its quietest between these.
pub const LONGEST: usize = 28 * SECOND;
const CUT_FROM: usize = 20 * SECOND;
const GAP: usize = SECOND / 5;
/// OpenAI refuses less than a tenth of a second.
const SHORTEST: usize = SECOND / 5;

pub struct Segment {
    feed: Feed,
    start: usize,
    /// Where it ends at the latest, once that has been chosen.
    cut: Option<usize>,
    over: bool,
}

impl Segment {
    pub fn new(feed: &Feed, start: usize) -> Self {
        Self { feed: feed.starting_at(start), start, cut: None, over: false }
    }

    /// Of what has been read.
    pub fn end(&self) -> usize {
        self.feed.position()
    }

    /// Its next PCM, which is never empty. Safe to cancel.
    pub async fn next(&mut self) -> Option<Vec<u8>> {
        let start = self.start;
        while !self.over {
            if self.cut.is_none() && self.end() == start + CUT_FROM {
                self.cut = Some(self.feed.until(|received| cut(received, start)).await);
            }
            if self.cut == Some(self.end()) {
                break;
            }
            let (mut pcm, voice) =
                self.feed.next_before(self.cut.unwrap_or(start + CUT_FROM)).await;
            self.over = voice.mark != Mark::Unspecified && self.end() > start;
            if self.over {
                pcm.resize(pcm.len() + 2 * SHORTEST.saturating_sub(self.end() - start), 0);
            }
            if !pcm.is_empty() {
                return Some(pcm);
            }
        }
        None
    }

    /// All of it as a file, and how many samples that holds.
    pub async fn wav(&mut self) -> (Vec<u8>, usize) {
        let spec = WavSpec {
            channels: 1,
            sample_rate: HEARING_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let (mut file, mut samples) = (Cursor::new(Vec::new()), 0);
        let mut writer = WavWriter::new(&mut file, spec).expect("memory takes any write");
        // It is written while it is spoken, so that none of this work waits for the pause.
        while let Some(pcm) = self.next().await {
            samples += pcm.len() / 2;
            let mut block = writer.get_i16_writer(pcm.len() as u32 / 2);
            for sample in pcm.as_chunks().0 {
                block.write_sample(i16::from_le_bytes(*sample));
            }
            block.flush().expect("memory takes any write");
        }
        writer.finalize().expect("memory takes any write");
        (file.into_inner(), samples)
    }
}

/// Where a long segment ends, once enough of it has been spoken to tell.
fn cut(received: &ReceivedAudio, start: usize) -> Option<usize> {
    if received.end() <= start + LONGEST {
        return received.has_stopped().then_some(received.end());
    }
    let level = |&at: &usize| level_db(&pcm::decode(&received.pcm[at * 2..(at + GAP) * 2])) as i32;
    let gaps = (start + CUT_FROM..start + LONGEST - GAP).step_by(GAP / 2);
    gaps.min_by_key(level).map(|at| at + GAP / 2)
}
