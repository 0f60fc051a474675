//! `Tts.Speak`: checks a request, and sends its pieces inline or on the bus.

use std::{sync::Arc, time::Duration};

use antiphon_audio::pcm;
use antiphon_bus::Bus;
use antiphon_proto::{
    Audio, MAX_SPEAK_CHARS, ReplyAudio, SpeakEvent, SpeakRequest, Take,
    speak_event::{Done, Kind, Published, Words},
    tts_server::Tts,
};
use antiphon_service::Call;
use antiphon_telemetry::Span;
use futures::{
    StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use tonic::{Request, Response, Status};

use crate::{
    provider::{Piece, Voice},
    scheduler::{Pieces, Scheduler},
};

const MAX_SUBJECT_BYTES: usize = 256;

pub struct TtsService {
    pub voice: Arc<dyn Voice>,
    pub scheduler: Scheduler,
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
    call: Call,
    span: Span,
    pieces: Pieces,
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
        let (call, request) = (Call::of(&request), request.into_inner());
        let span = call.span("tts.speak");
        if let Some(fault) = fault_in(&request, self.voice.name()) {
            span.fail(&fault);
            return Err(Status::invalid_argument(fault));
        }
        let SpeakRequest { text, speed, subject, take, urgent, .. } = request;
        span.set("tts.characters", text.chars().count() as i64);
        span.set("tts.urgent", urgent);
        if !self.delay.is_zero() {
            tokio::time::sleep(self.delay).await;
        }
        let speech = self.voice.speak(&text, if speed == 0.0 { 1.0 } else { speed });
        let pieces = self.scheduler.submit(speech, urgent);
        let output = if subject.is_empty() {
            Output::Inline
        } else {
            Output::Bus { bus: self.bus.clone().into(), subject, take }
        };
        let delivery = Delivery { call, span, pieces, output, samples: 0, finished: false };
        let batches = stream::try_unfold(delivery, |mut delivery| async move {
            if delivery.finished {
                return Ok(None);
            }
            let events = delivery.next_events().await?;
            Ok::<_, Status>(Some((stream::iter(events).map(Ok), delivery)))
        });
        Ok(Response::new(batches.try_flatten().boxed()))
    }
}

fn fault_in(request: &SpeakRequest, voice: &str) -> Option<String> {
    let SpeakRequest { text, speed, subject, .. } = request;
    let plain = |token: &str| {
        !token.is_empty() && token.bytes().all(|b| b.is_ascii_graphic() && !b"*>".contains(&b))
    };
    if text.chars().nth(MAX_SPEAK_CHARS).is_some() {
        Some(format!("the text is over {MAX_SPEAK_CHARS} characters; send it in parts"))
    } else if !request.voice.is_empty() && request.voice != voice {
        Some(format!(
            "there is no voice {:.64} here; leave it empty for {voice}, or set another voice \
             under [tts.providers] in the configuration",
            request.voice
        ))
    } else if *speed != 0.0 && !(0.25..=4.0).contains(speed) {
        Some(format!("a speed of {speed} is out of range; use 0.25 to 4"))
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
    async fn next_events(&mut self) -> Result<Vec<SpeakEvent>, Status> {
        let piece = self.pieces.recv().await;
        let piece = piece.ok_or_else(|| Status::unavailable("speech is stopping; try again"))?;
        let Piece { words, samples, sample_rate, last } = piece.map_err(|error| {
            self.span.fail(&error);
            Status::internal(format!("{error:#}"))
        })?;
        let mut kinds = Vec::new();
        if !words.is_empty() {
            kinds.push(Kind::Words(Words { words }));
        }
        if !samples.is_empty() || last {
            let sent = self.send(Audio { pcm: pcm::encode(&samples), sample_rate }, last).await;
            kinds.extend((!samples.is_empty()).then_some(sent));
        }
        let elapsed_ms = self.call.elapsed_ms();
        if self.samples == 0 {
            self.span.set("tts.first_audio_ms", f64::from(elapsed_ms));
        }
        self.samples += samples.len() as u64;
        if last {
            self.finished = true;
            self.span.set("tts.samples", self.samples as i64);
            kinds.push(Kind::Done(Done { samples: self.samples, sample_rate }));
        }
        Ok(kinds.into_iter().map(|kind| SpeakEvent { kind: Some(kind), elapsed_ms }).collect())
    }

    async fn send(&self, audio: Audio, last: bool) -> Kind {
        let Output::Bus { bus, subject, take } = &self.output else { return Kind::Audio(audio) };
        let samples = audio.sample_count();
        let piece =
            ReplyAudio { take: take.clone(), offset: self.samples, audio: Some(audio), last };
        bus.publish(subject, &piece, &self.span.traceparent()).await;
        Kind::Published(Published { samples })
    }
}

#[cfg(test)]
mod tests;
