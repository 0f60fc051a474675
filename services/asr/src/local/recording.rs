//! Transcribing a whole recording, a piece at a time.

use std::time::Duration;

use antiphon_audio::pcm;
use antiphon_onnx::{VAD_FRAME, VadModel};
use antiphon_proto::{Audio, Mark, Transcript};
use tokio::time::{Instant, timeout};
use tonic::Status;

use super::{
    buffer::{AudioBuffer, Framer, MARGIN, frames},
    engine::{Engine, failed},
    policy::transcript,
    queue::Urgency,
};
use crate::{
    recording::{position_in, resampler},
    replies::Replies,
};

/// A piece ends at the first pause after the one, or else at the other.
const SHORTEST_PIECE: usize = frames(7000);
const LONGEST_PIECE: usize = frames(14_000);
const PROGRESS_EVERY: Duration = Duration::from_secs(1);
/// The speech detector misses faint voices, so a quiet recording is raised to this peak for it.
const DETECTOR_PEAK: f32 = 0.25;
const MOST_GAIN: f32 = 100.0;

pub async fn transcribe(
    engine: &Engine,
    vad: &VadModel,
    audio: &Audio,
    replies: &Replies<'_>,
) -> Result<(), Status> {
    let now = Instant::now();
    let mut reader = Reader {
        engine,
        vad,
        audio,
        replies,
        buffer: AudioBuffer::new(&replies.language),
        began: now,
        told: now,
    };
    if !audio.pcm.is_empty() {
        reader.read_all().await?;
    }
    let whole = reader.buffer.settled();
    let last = transcript(whole, Mark::End, whole.text.len());
    replies.send(Transcript { position: audio.sample_count(), ..last }, reader.began).await;
    Ok(())
}

struct Reader<'a> {
    engine: &'a Engine,
    vad: &'a VadModel,
    audio: &'a Audio,
    replies: &'a Replies<'a>,
    buffer: AudioBuffer,
    began: Instant,
    told: Instant,
}

impl Reader<'_> {
    /// The work is done in tenths of a second, between which live utterances get the thread.
    async fn read_all(&mut self) -> Result<(), Status> {
        let blocks = self.audio.pcm.chunks(self.audio.sample_rate as usize / 10 * 2);
        let mut peak = DETECTOR_PEAK / MOST_GAIN;
        for block in blocks.clone() {
            peak = pcm::decode(block).iter().fold(peak, |peak, sample| peak.max(sample.abs()));
            if peak >= DETECTOR_PEAK {
                break;
            }
            tokio::task::yield_now().await;
        }
        // With no second look: the gain finds a faint voice, and laughter would pass for speech.
        let (gain, mut vad) = ((DETECTOR_PEAK / peak).max(1.0), self.vad.stream());
        let mut framer = Framer::new(|frame: &[f32; VAD_FRAME]| {
            vad.speech_probability(&frame.map(|sample| sample * gain))
        });
        let mut resampler = resampler(self.audio)?;
        for block in blocks.map(Some).chain([None]) {
            let samples = match block {
                Some(block) => resampler.push(&pcm::decode(block)),
                None => resampler.finish(),
            };
            for frame in framer.push(&samples, block.is_none()).map_err(failed)? {
                self.buffer.push(frame);
                let paused = self.buffer.quiet_frames() >= MARGIN;
                if self.buffer.len() >= if paused { SHORTEST_PIECE } else { LONGEST_PIECE } {
                    self.settle().await?;
                }
            }
            self.tell_progress();
            tokio::task::yield_now().await;
        }
        if self.buffer.has_new_speech() {
            self.settle().await?;
        }
        Ok(())
    }

    async fn settle(&mut self) -> Result<(), Status> {
        let end = self.buffer.end();
        let task = self.buffer.task(end, self.buffer.sounds_surely_like_speech());
        let mut ticket = self.engine.submit(Urgency::Recording, task);
        let hypothesis = loop {
            match timeout(PROGRESS_EVERY, ticket.hypothesis()).await {
                Ok(hypothesis) => break hypothesis?.unwrap_or_default(),
                Err(_) => self.tell_progress(),
            }
        };
        self.buffer.read(end, hypothesis, 0);
        Ok(())
    }

    fn tell_progress(&mut self) {
        if self.told.elapsed() < PROGRESS_EVERY {
            return;
        }
        self.told = Instant::now();
        let so_far = self.buffer.settled();
        let position = position_in(self.audio, so_far.end);
        let stable = crate::words::beyond_reach(&so_far.text);
        let progress = Transcript { position, ..transcript(so_far, Mark::Unspecified, stable) };
        self.replies.offer(progress, self.began);
    }
}
