//! `Tts.Speak`: checks a request, and sends its pieces inline or on the bus.

mod captions;
mod tuning;
pub mod work;

use std::{sync::Arc, time::Duration};

use antiphon_audio::pcm;
use antiphon_bus::Bus;
use antiphon_proto::{
    Audio, Cue, MAX_SPEAK_CHARS, ReplyAudio, SpeakEvent, SpeakRequest, Take,
    speak_event::{Done, Kind, Published, Words},
    tts_server::Tts,
};
use antiphon_service::RpcContext;
use antiphon_telemetry::Span;
use futures::{
    StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use tonic::{Request, Response, Status};

use self::work::Work;
use crate::provider::{Piece, SPEEDS, VoicePool};

const MAX_SUBJECT_BYTES: usize = 256;
const MAX_STYLE_CHARS: usize = 4096;
const MAX_LANGUAGE_BYTES: usize = 35;
/// Of one message, well inside what the bus carries.
const MOST_SAMPLES: usize = 1 << 16;

pub struct TtsService {
    pub pool: Arc<VoicePool>,
    pub bus: Bus,
    /// A fault added on purpose before each call's work.
    pub delay: Duration,
}

enum Output {
    Inline,
    Bus { bus: Box<Bus>, subject: String, take: Option<Take> },
}

/// One call's response. Dropping it stops the work.
struct Delivery {
    call: RpcContext,
    span: Span,
    output: Output,
    samples: u64,
    finished: bool,
}

#[tonic::async_trait]
impl Tts for TtsService {
    type SpeakStream = BoxStream<'static, Result<SpeakEvent, Status>>;

    async fn speak(
        &self,
        request: Request<SpeakRequest>,
    ) -> Result<Response<Self::SpeakStream>, Status> {
        let (call, request) = (RpcContext::of(&request), request.into_inner());
        let span = call.span("tts.speak");
        if let Some(fault) = fault_in(&request) {
            span.fail(&fault);
            return Err(Status::invalid_argument(fault));
        }
        span.set("tts.characters", request.text.chars().count() as i64);
        span.set("tts.urgent", request.urgent);
        if !self.delay.is_zero() {
            tokio::time::sleep(self.delay).await;
        }
        let output = match (request.subject.clone(), request.take.clone()) {
            (subject, _) if subject.is_empty() => Output::Inline,
            (subject, take) => Output::Bus { bus: self.bus.clone().into(), subject, take },
        };
        let delivery = Delivery { call, span, output, samples: 0, finished: false };
        let state = (delivery, Work::start(self.pool.clone(), request));
        let batches = stream::try_unfold(state, |(mut delivery, mut work)| async move {
            if delivery.finished {
                return Ok(None);
            }
            let piece = work.next().await.inspect_err(|why| delivery.span.fail(why.message()))?;
            let kinds = match piece {
                Some(piece) => delivery.deliver(piece).await.into_iter().map(Some).collect(),
                None => vec![None],
            };
            let (elapsed_ms, cost_micros) = (delivery.call.elapsed_ms(), work.cost());
            let events =
                kinds.into_iter().map(move |kind| SpeakEvent { kind, elapsed_ms, cost_micros });
            Ok::<_, Status>(Some((stream::iter(events).map(Ok), (delivery, work))))
        });
        Ok(Response::new(batches.try_flatten().boxed()))
    }
}

fn fault_in(request: &SpeakRequest) -> Option<String> {
    let SpeakRequest { text, speed, subject, .. } = request;
    let plain = |token: &str| {
        !token.is_empty() && token.bytes().all(|b| b.is_ascii_graphic() && !b"*>".contains(&b))
    };
    if text.chars().nth(MAX_SPEAK_CHARS).is_some() {
        Some(format!("the text is over {MAX_SPEAK_CHARS} characters; send it in parts"))
    } else if request.style.chars().nth(MAX_STYLE_CHARS).is_some() {
        Some(format!("the style is over {MAX_STYLE_CHARS} characters; shorten it"))
    } else if request.language.len() > MAX_LANGUAGE_BYTES {
        Some("that is no language; use a code such as \"de\"".into())
    } else if *speed != 0.0 && !SPEEDS.contains(speed) {
        Some(format!("a speed of {speed} is out of range; use 0.25 to 4"))
    } else if let Some(fault) = request.tuning.as_ref().and_then(tuning::fault_in) {
        Some(fault)
    } else if subject.is_empty() {
        None
    } else if subject.len() > MAX_SUBJECT_BYTES || !subject.split('.').all(plain) {
        Some(format!(
            "audio cannot be published on that subject; use up to {MAX_SUBJECT_BYTES} bytes of \
             dotted names, without spaces or wildcards"
        ))
    } else {
        request.take.is_none().then(|| "audio on a subject needs a take; set one".into())
    }
}

impl Delivery {
    async fn deliver(&mut self, piece: Piece) -> Vec<Kind> {
        let Piece { words, mut cues, samples, sample_rate, last } = piece;
        let mut kinds = Vec::from_iter((!words.is_empty()).then_some(Kind::Words(Words { words })));
        if self.samples == 0 {
            self.span.set("tts.first_audio_ms", f64::from(self.call.elapsed_ms()));
        }
        let end = self.samples + samples.len() as u64;
        for part in samples.chunks(MOST_SAMPLES) {
            let is_last = last && self.samples + part.len() as u64 == end;
            let audio = Audio { pcm: pcm::encode(part), sample_rate };
            kinds.push(self.send(audio, std::mem::take(&mut cues), is_last).await);
            self.samples += part.len() as u64;
        }
        if last {
            if samples.is_empty() {
                self.send(Audio { sample_rate, ..Audio::default() }, cues, true).await;
            }
            self.finished = true;
            self.span.set("tts.samples", self.samples as i64);
            kinds.push(Kind::Done(Done { samples: self.samples, sample_rate }));
        }
        kinds
    }

    async fn send(&self, audio: Audio, cues: Vec<Cue>, last: bool) -> Kind {
        let Output::Bus { bus, subject, take } = &self.output else { return Kind::Audio(audio) };
        let samples = audio.sample_count();
        let piece =
            ReplyAudio { take: take.clone(), offset: self.samples, audio: Some(audio), last, cues };
        bus.publish(subject, &piece, &self.span.traceparent()).await;
        Kind::Published(Published { samples })
    }
}

#[cfg(test)]
mod tests;
