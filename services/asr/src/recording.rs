//! A recording that is sent whole: its limits, its positions, and playing it as an utterance.

use antiphon_audio::{HEARING_RATE, Resampler, pcm};
use antiphon_proto::{Audio, Mark};
use tonic::Status;

use crate::feed::{Feeder, VoiceState};

const LONGEST_MINUTES: u64 = 30;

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

pub fn resampler(audio: &Audio) -> Result<Resampler, Status> {
    Resampler::new(audio.sample_rate, HEARING_RATE)
        .map_err(|error| Status::invalid_argument(error.to_string()))
}

/// The recording's own position for one at 16 kHz.
pub fn position_in(audio: &Audio, heard: u64) -> u64 {
    (heard * u64::from(audio.sample_rate) / u64::from(HEARING_RATE)).min(audio.sample_count())
}

/// Passes it on at the rate of an utterance, as one that has ended.
pub async fn play(audio: &Audio, feeder: Feeder) -> Result<(), Status> {
    let (voice, mut rest) = (VoiceState::default(), Vec::new());
    if audio.sample_rate == HEARING_RATE {
        feeder.push(&audio.pcm, voice);
    } else if !audio.pcm.is_empty() {
        let mut resampler = resampler(audio)?;
        for block in audio.pcm.chunks(audio.sample_rate as usize / 10 * 2) {
            feeder.push(&pcm::encode(&resampler.push(&pcm::decode(block))), voice);
            tokio::task::yield_now().await;
        }
        rest = resampler.finish();
    }
    feeder.push(&pcm::encode(&rest), VoiceState { mark: Mark::End, ..voice });
    Ok(())
}
