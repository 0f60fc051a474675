//! Hearing an utterance on the bus, from its first sample, whatever is lost on the way.

use std::time::Duration;

use antiphon_audio::HEARING_RATE;
use antiphon_bus::Bus;
use antiphon_proto::{Mark, ReplayRequest, UtteranceAudio, UtteranceSource};
use antiphon_telemetry::meter;
use futures::StreamExt;
use tokio::time::{Instant, timeout};
use tonic::Status;

use crate::feed::{Feeder, VoiceState};

/// After this long with no message, one may have been lost.
const REPLAY_AFTER: Duration = Duration::from_millis(500);
const GIVE_UP_AFTER: Duration = Duration::from_secs(5);
/// Twice what capture allows.
const LONGEST_SECONDS: u64 = 600;

/// Puts live and replayed messages in order. It does no I/O.
#[derive(Default)]
struct Merger {
    position: u64,
    mark: Mark,
}

#[derive(Debug, PartialEq)]
enum Merged<'a> {
    /// New PCM, a new mark, or both.
    Fresh(&'a [u8]),
    Known,
    Gap,
}

impl Merger {
    fn merge<'a>(&mut self, message: &'a UtteranceAudio) -> Merged<'a> {
        let pcm = message.audio.as_ref().map_or(&[][..], |audio| &audio.pcm);
        let Some(known) = self.position.checked_sub(message.position) else { return Merged::Gap };
        let Some(fresh) = (pcm.len() as u64 / 2).checked_sub(known) else { return Merged::Known };
        // At one position a mark only ever gets stronger.
        if fresh == 0 && message.mark() <= self.mark {
            return Merged::Known;
        }
        self.position += fresh;
        self.mark = message.mark();
        Merged::Fresh(&pcm[known as usize * 2..])
    }
}

/// Passes the utterance on until it ends.
pub async fn listen(bus: &Bus, source: &UtteranceSource, feeder: Feeder) -> Result<(), Status> {
    let mut live = bus.subscribe::<UtteranceAudio>(&source.subject).await.map_err(|error| {
        Status::invalid_argument(format!("{error:#}; pass the source that capture announced"))
    })?;
    let mut merger = Merger::default();
    let (mut behind, mut last_heard) = (true, Instant::now());
    while merger.mark != Mark::End {
        let replayed = behind;
        let message = if replayed {
            match replay(bus, source, merger.position).await {
                Ok(answer) => answer,
                Err(error) if last_heard.elapsed() > GIVE_UP_AFTER => return Err(gone(error)),
                Err(_) => {
                    behind = false;
                    continue;
                }
            }
        } else if let Ok(received) = timeout(REPLAY_AFTER, live.next()).await {
            received.ok_or_else(|| gone(anyhow::anyhow!("the bus closed")))?.message
        } else {
            behind = true;
            continue;
        };
        let came = Instant::now();
        let merged = merger.merge(&message);
        if merged == Merged::Gap {
            meter::count("asr_audio_gaps");
        }
        behind = match merged {
            Merged::Gap => !replayed,
            Merged::Known => false,
            Merged::Fresh(_) => replayed && merger.mark == Mark::Unspecified,
        };
        if merged != Merged::Gap {
            last_heard = came;
        }
        let Merged::Fresh(fresh) = merged else { continue };
        check(&message, merger.position)?;
        let UtteranceAudio { surely_speech, lull, .. } = message;
        feeder.push(fresh, VoiceState { mark: merger.mark, surely_speech, lull, came });
    }
    Ok(())
}

async fn replay(bus: &Bus, source: &UtteranceSource, from: u64) -> anyhow::Result<UtteranceAudio> {
    let request = ReplayRequest { utterance_id: source.utterance_id.clone(), position: from };
    let mut answer: UtteranceAudio = bus.request(&source.replay_subject, &request).await?;
    if answer.mark() == Mark::End && answer.audio.as_ref().is_none_or(|audio| audio.pcm.is_empty())
    {
        // Capture has dropped the utterance, so it ends with what was heard.
        answer.position = from;
    }
    Ok(answer)
}

fn check(message: &UtteranceAudio, position: u64) -> Result<(), Status> {
    let audio = message.audio.as_ref().filter(|audio| !audio.pcm.is_empty());
    if let Some(rate) = audio.map(|audio| audio.sample_rate).filter(|&rate| rate != HEARING_RATE) {
        let problem = format!("the utterance is at {rate} Hz; publish it at {HEARING_RATE} Hz");
        return Err(Status::invalid_argument(problem));
    }
    if position > LONGEST_SECONDS * u64::from(HEARING_RATE) {
        let problem = format!("the utterance is over {LONGEST_SECONDS} seconds; end it sooner");
        return Err(Status::out_of_range(problem));
    }
    Ok(())
}

fn gone(error: anyhow::Error) -> Status {
    Status::unavailable(format!(
        "the utterance cannot be heard ({error:#}); check with `antiphon status` that capture runs"
    ))
}

#[cfg(test)]
mod tests {
    use antiphon_proto::Audio;

    use super::{Merged::*, *};

    fn message(position: u64, pcm: &'static [u8], mark: Mark) -> UtteranceAudio {
        let audio = Some(Audio { pcm: pcm.into(), sample_rate: HEARING_RATE });
        UtteranceAudio { position, audio, mark: mark.into(), ..UtteranceAudio::default() }
    }

    #[test]
    fn every_sample_is_taken_once_and_in_order() {
        let mut merger = Merger::default();
        assert_eq!(merger.merge(&message(1, b"bb", Mark::Unspecified)), Gap);
        assert_eq!(merger.merge(&message(0, b"aabb", Mark::Unspecified)), Fresh(b"aabb"));
        assert_eq!(merger.merge(&message(1, b"bb", Mark::Unspecified)), Known);
        assert_eq!(merger.merge(&message(1, b"bbcc", Mark::Unspecified)), Fresh(b"cc"));
        assert_eq!(merger.merge(&message(u64::MAX, b"zz", Mark::End)), Gap);
    }

    #[test]
    fn a_mark_counts_once_and_only_at_the_newest_position() {
        let mut merger = Merger::default();
        merger.merge(&message(0, b"aabb", Mark::Unspecified));
        assert_eq!(merger.merge(&message(0, b"aa", Mark::Pause)), Known);
        assert_eq!(merger.merge(&message(2, b"", Mark::Pause)), Fresh(b""));
        assert_eq!(merger.merge(&message(1, b"bb", Mark::Unspecified)), Known);
        assert_eq!(merger.merge(&message(2, b"", Mark::Pause)), Known);
        assert_eq!(merger.mark, Mark::Pause);
        merger.merge(&message(2, b"cc", Mark::Unspecified));
        assert_eq!(merger.mark, Mark::Unspecified);
    }
}
