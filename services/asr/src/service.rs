//! The gRPC service.

use std::{
    sync::{Arc, atomic::AtomicUsize},
    time::Duration,
};

use antiphon_bus::Bus;
use antiphon_config::{AsrKind, Config};
use antiphon_models::Store;
use antiphon_onnx::{Runtime, VadModel};
use antiphon_proto::{
    Capabilities, MAX_MESSAGE_BYTES, RecognizeRequest, Transcript, asr_server::Asr,
    recognize_request::Source,
};
use antiphon_service::{Call, cores};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, mpsc},
    time::Instant,
};
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Request, Response, Status};

use crate::{
    engine::Engine,
    live,
    moonshine::{self, Moonshine},
    recording,
};

const MOST_THREADS: usize = 8;
/// One transcription gains little from more, so further threads serve other utterances.
const THREADS_PER_WORKER: usize = 4;
/// Bytes of all the recordings in progress.
const RECORDING_BYTES: usize = 4 * MAX_MESSAGE_BYTES;
/// Transcripts that wait for a slow reader.
const REPLY_QUEUE: usize = 8;

/// What every call shares.
pub struct Context {
    pub engine: Engine,
    pub vad: VadModel,
    pub bus: Bus,
    /// How many utterances are being spoken just now.
    pub speaking: AtomicUsize,
    delay: Duration,
}

impl Context {
    pub async fn injected_delay(&self) {
        if !self.delay.is_zero() {
            tokio::time::sleep(self.delay).await;
        }
    }
}

pub struct Service {
    context: Arc<Context>,
    language: &'static str,
    recording_room: Arc<Semaphore>,
}

impl Service {
    /// Fetches, loads and warms up the chosen provider.
    pub async fn load(config: &Config, bus: Bus) -> anyhow::Result<(Self, Capabilities)> {
        let (store, provider) = (Store::new(&config.models.dir), config.asr.chosen());
        let threads = cores::thread_budget(config.asr.threads, MOST_THREADS);
        let workers = (threads / THREADS_PER_WORKER).max(1);
        let runtime = Runtime::load(&store).await?;
        let vad = VadModel::load(&runtime, &store).await?;
        let (engine, language) = match provider.kind {
            AsrKind::Moonshine => {
                let folder = moonshine::folder(&store, &provider.model).await?;
                let load = move || Moonshine::load(&runtime, &folder, threads / workers);
                (Engine::start(workers, load).await?, moonshine::LANGUAGE)
            }
        };
        let delay_ms = config.faults.asr_delay_ms;
        let can = Capabilities {
            provider: config.asr.provider.clone(),
            models: vec![provider.model.clone()],
            languages: vec![language.into()],
            device: "cpu".into(),
            instructions: cores::vector_instructions(),
            threads: threads as u32,
            free_to_guess: true,
            fakes: Vec::from_iter((delay_ms > 0).then(|| format!("asr_delay_ms={delay_ms}"))),
            ..Capabilities::default()
        };
        let delay = Duration::from_millis(delay_ms.into());
        let context = Arc::new(Context { engine, vad, bus, speaking: AtomicUsize::new(0), delay });
        let recording_room = Arc::new(Semaphore::new(RECORDING_BYTES));
        Ok((Self { context, language, recording_room }, can))
    }

    fn check_language(&self, asked: &str) -> Result<(), Status> {
        let code = asked.trim().split(['-', '_']).next().unwrap_or_default();
        if code.is_empty() || code.eq_ignore_ascii_case(self.language) {
            return Ok(());
        }
        Err(Status::invalid_argument(format!(
            "this model hears only \"{}\", not \"{asked:.16}\"; leave the language unset",
            self.language
        )))
    }

    fn admit(&self, source: &Source) -> Result<Option<OwnedSemaphorePermit>, Status> {
        let Source::Inline(audio) = source else { return Ok(None) };
        recording::check(audio)?;
        let room = self.recording_room.clone().try_acquire_many_owned(audio.pcm.len() as u32);
        room.map(Some).map_err(|_| {
            Status::resource_exhausted(
                "busy with other long recordings; try again or add a replica",
            )
        })
    }
}

#[tonic::async_trait]
impl Asr for Service {
    type RecognizeStream = ReceiverStream<Result<Transcript, Status>>;

    async fn recognize(
        &self,
        request: Request<RecognizeRequest>,
    ) -> Result<Response<Self::RecognizeStream>, Status> {
        let call = Call::of(&request);
        let span = call.span("asr.recognize");
        let RecognizeRequest { source, language, partials } = request.into_inner();
        let source = source.ok_or_else(|| {
            Status::invalid_argument("there is nothing to hear; set `inline` or `utterance`")
        })?;
        self.check_language(&language)?;
        let room = self.admit(&source)?;
        let (sender, receiver) = mpsc::channel(REPLY_QUEUE);
        let replies = Replies { sender, partials, language: self.language };
        let context = self.context.clone();
        tokio::spawn(async move {
            let _room = room;
            let work = async {
                match &source {
                    Source::Inline(audio) => recording::transcribe(&context, audio, &replies).await,
                    Source::Utterance(source) => live::transcribe(&context, source, &replies).await,
                }
            };
            tokio::select! {
                () = call.cancel.cancelled() => {}
                () = replies.sender.closed() => {}
                outcome = work => if let Err(status) = outcome {
                    span.fail(status.message());
                    let _ = replies.sender.send(Err(status)).await;
                }
            }
        });
        Ok(Response::new(ReceiverStream::new(receiver)))
    }
}

/// A call's response stream. Each transcript is timed from `since`.
pub struct Replies {
    sender: mpsc::Sender<Result<Transcript, Status>>,
    partials: bool,
    language: &'static str,
}

impl Replies {
    pub async fn send(&self, transcript: Transcript, since: Instant) {
        let _ = self.sender.send(Ok(self.stamp(transcript, since))).await;
    }

    /// Drops the transcript if the reader is behind.
    pub fn offer(&self, transcript: Transcript, since: Instant) {
        let _ = self.sender.try_send(Ok(self.stamp(transcript, since)));
    }

    pub fn partial(&self, transcript: Transcript, since: Instant) {
        if self.partials {
            self.offer(transcript, since);
        }
    }

    fn stamp(&self, transcript: Transcript, since: Instant) -> Transcript {
        let elapsed_ms = since.elapsed().as_secs_f32() * 1000.0;
        Transcript { elapsed_ms, language: self.language.into(), ..transcript }
    }
}
