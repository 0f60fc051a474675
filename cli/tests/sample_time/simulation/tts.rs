//! Stands in for the TTS service, around its real voice.

use std::time::{Duration, Instant};

use antiphon_audio::pcm;
use antiphon_dialogue::{Event, Job};
use antiphon_proto::{
    Audio, ReplyAudio, SpeakEvent, SpeakRequest,
    speak_event::{Done, Kind, Published, Words},
};
use antiphon_tts::Piece;

use super::{
    models,
    network::{Network, ToCapture},
};

const A_PIECE_TAKES: Duration = Duration::from_millis(35);
/// When the orchestrator gives up on a replica that has a spare.
const GIVEN_UP_AFTER: Duration = Duration::from_millis(2500);

pub fn speak(reply_id: &str, request: &SpeakRequest, network: &mut Network) {
    deliver(reply_id, request, &models::speak(&request.text), network);
}

/// Sends half a second of hum, and then nothing.
pub fn stall(reply_id: &str, request: &SpeakRequest, network: &mut Network) {
    let samples = (0..8000).map(|n| (n as f32 / 9.0).sin() / 9.0).collect();
    let hum = Piece { samples, sample_rate: 16_000, ..Piece::default() };
    let sent_at = deliver(reply_id, request, &[hum], network);
    let job = Job::Speak(reply_id.into());
    let message = "tts failed: it stalled".into();
    let failure = Event::Failed { job: job.clone(), message, retryable: true };
    network.report(&job, sent_at + GIVEN_UP_AFTER, failure);
}

/// Returns when the last piece is sent.
fn deliver(
    reply_id: &str,
    request: &SpeakRequest,
    pieces: &[Piece],
    network: &mut Network,
) -> Instant {
    let job = Job::Speak(reply_id.into());
    let (mut at, mut sent) = (network.now, 0);
    for piece in pieces {
        at += A_PIECE_TAKES;
        let (samples, sample_rate) = (piece.samples.len() as u64, piece.sample_rate);
        let audio = ReplyAudio {
            take: request.take.clone(),
            offset: sent,
            audio: Some(Audio { pcm: pcm::encode(&piece.samples), sample_rate }),
            last: piece.last,
            cues: piece.cues.clone(),
        };
        network.capture.post(at, ToCapture::ReplyAudio(audio));
        sent += samples;

        let mut kinds = vec![
            Kind::Words(Words { words: piece.words.clone() }),
            Kind::Published(Published { samples }),
        ];
        if piece.last {
            kinds.push(Kind::Done(Done { samples: sent, sample_rate }));
        }
        let elapsed_ms = (at - network.now).as_millis() as f32;
        for kind in kinds {
            let event = SpeakEvent { kind: Some(kind), elapsed_ms, cost_micros: None };
            network.report(&job, at, Event::Spoke { reply_id: reply_id.into(), event });
        }
    }
    at
}
