//! Transcribing a whole recording, a piece at a time.

use std::time::Duration;

use antiphon_audio::{HEARING_RATE, Resampler, pcm};
use antiphon_onnx::VAD_FRAME;
use antiphon_proto::{Audio, Mark, Transcript};
use tokio::time::{Instant, timeout};
use tonic::Status;

use crate::{
    engine::failed,
    feed::{Feeder, Signs},
    local::Local,
    planner::transcript,
    queue::Urgency,
    replies::Replies,
    tape::{Framer, MARGIN, Tape, frames},
};

const LONGEST_MINUTES: u64 = 30;
/// A piece ends at the first pause after the one, or else at the other.
const SHORTEST_PIECE: usize = frames(7000);
const LONGEST_PIECE: usize = frames(14_000);
const PROGRESS_EVERY: Duration = Duration::from_secs(1);
/// The speech detector misses faint voices, so a quiet recording is raised to this peak for it.
const DETECTOR_PEAK: f32 = 0.25;
const MOST_GAIN: f32 = 100.0;

/// Refuses a recording that cannot be transcribed.
pub fn check(audio: &Audio) -> Result<(), Status> {
    if audio.pcm.is_empty() {
        return Ok(());
    }
    resampler(audio)?;
    if !audio.pcm.len().is_multiple_of(2) {
        return Err(Status::invalid_argument("the audio ends in half a sample; send 16-bit PCM"));
    }
    // A second's grace, for what a decoder adds to a file that is just at the limit.
    if audio.sample_count() > (LONGEST_MINUTES * 60 + 1) * u64::from(audio.sample_rate) {
        let problem = format!("the recording is over {LONGEST_MINUTES} minutes; send it in parts");
        return Err(Status::invalid_argument(problem));
    }
    Ok(())
}

fn resampler(audio: &Audio) -> Result<Resampler, Status> {
    Resampler::new(audio.sample_rate, HEARING_RATE)
        .map_err(|error| Status::invalid_argument(error.to_string()))
}

/// The recording's own position for one at 16 kHz.
pub fn position_in(audio: &Audio, heard: u64) -> u64 {
    (heard * u64::from(audio.sample_rate) / u64::from(HEARING_RATE)).min(audio.sample_count())
}

/// Passes it on at the rate of an utterance, as one that has ended.
pub async fn play(audio: &Audio, feeder: Feeder) -> Result<(), Status> {
    let (signs, mut rest) = (Signs::default(), Vec::new());
    if audio.sample_rate == HEARING_RATE {
        feeder.push(&audio.pcm, signs);
    } else if !audio.pcm.is_empty() {
        let mut resampler = resampler(audio)?;
        for block in audio.pcm.chunks(audio.sample_rate as usize / 10 * 2) {
            feeder.push(&pcm::encode(&resampler.push(&pcm::decode(block))), signs);
            tokio::task::yield_now().await;
        }
        rest = resampler.finish();
    }
    feeder.push(&pcm::encode(&rest), Signs { mark: Mark::End, ..signs });
    Ok(())
}

pub async fn transcribe(local: &Local, audio: &Audio, replies: &Replies<'_>) -> Result<(), Status> {
    let now = Instant::now();
    let mut reader =
        Reader { local, audio, replies, tape: Tape::new(&replies.language), began: now, told: now };
    if !audio.pcm.is_empty() {
        reader.read_all().await?;
    }
    let whole = reader.tape.settled();
    let last = transcript(whole, Mark::End, whole.text.len());
    replies.send(Transcript { position: audio.sample_count(), ..last }, reader.began).await;
    Ok(())
}

struct Reader<'a> {
    local: &'a Local,
    audio: &'a Audio,
    replies: &'a Replies<'a>,
    tape: Tape,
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
        let (gain, mut vad) = ((DETECTOR_PEAK / peak).max(1.0), self.local.vad.stream());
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
                self.tape.push(frame);
                let paused = self.tape.quiet_frames() >= MARGIN;
                if self.tape.len() >= if paused { SHORTEST_PIECE } else { LONGEST_PIECE } {
                    self.settle().await?;
                }
            }
            self.tell_progress();
            tokio::task::yield_now().await;
        }
        if self.tape.has_new_speech() {
            self.settle().await?;
        }
        Ok(())
    }

    async fn settle(&mut self) -> Result<(), Status> {
        let end = self.tape.end();
        let task = self.tape.task(end, self.tape.sounds_surely_like_speech());
        let mut ticket = self.local.engine.submit(Urgency::Recording, task);
        let heard = loop {
            match timeout(PROGRESS_EVERY, ticket.heard()).await {
                Ok(heard) => break heard?.unwrap_or_default(),
                Err(_) => self.tell_progress(),
            }
        };
        self.tape.read(end, heard, 0);
        Ok(())
    }

    fn tell_progress(&mut self) {
        if self.told.elapsed() < PROGRESS_EVERY {
            return;
        }
        self.told = Instant::now();
        let so_far = self.tape.settled();
        let position = position_in(self.audio, so_far.end);
        let stable = crate::words::beyond_reach(&so_far.text);
        let progress = Transcript { position, ..transcript(so_far, Mark::Unspecified, stable) };
        self.replies.offer(progress, self.began);
    }
}
