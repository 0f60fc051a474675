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
use antiphon_telemetry::meter;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, mpsc},
    time::Instant,
};
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Request, Response, Status};

use crate::{
    engine::Engine, languages::Languages, live, moonshine::Moonshine, parakeet::Parakeet,
    recording, source, whisper::Whisper,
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
    languages: Languages,
    recording_room: Arc<Semaphore>,
}

impl Service {
    /// Fetches, loads and warms up the chosen provider.
    pub async fn load(config: &Config, bus: Bus) -> anyhow::Result<(Self, Capabilities)> {
        let (store, provider) = (Store::new(&config.models.dir), config.asr.chosen());
        let threads = cores::thread_budget(config.asr.threads, MOST_THREADS);
        let workers = (threads / THREADS_PER_WORKER).max(1);
        let (device, each) = (config.asr.chosen_device(), threads / workers);
        crate::check_device(config)?;
        let files = source::find(&store, provider, device).await?;
        let languages = Languages::of(config, &files)?;
        let runtime = Runtime::load_for(&store, device).await?;
        let vad = VadModel::load(&runtime, &store).await?;
        let engine = match provider.kind {
            AsrKind::Moonshine => Engine::start::<Moonshine>(workers, each, &runtime, &files).await,
            AsrKind::Parakeet => Engine::start::<Parakeet>(workers, each, &runtime, &files).await,
            AsrKind::Whisper => Engine::start::<Whisper>(workers, each, &runtime, &files).await,
        }?;
        let delay_ms = config.faults.asr_delay_ms;
        let can = Capabilities {
            provider: config.asr.provider.clone(),
            models: vec![provider.model.clone()],
            languages: languages.known.clone(),
            device: device.into(),
            instructions: cores::vector_instructions(),
            threads: threads as u32,
            free_to_guess: true,
            fakes: Vec::from_iter((delay_ms > 0).then(|| format!("asr_delay_ms={delay_ms}"))),
            ..Capabilities::default()
        };
        let delay = Duration::from_millis(delay_ms.into());
        let context = Arc::new(Context { engine, vad, bus, speaking: AtomicUsize::new(0), delay });
        let recording_room = Arc::new(Semaphore::new(RECORDING_BYTES));
        Ok((Self { context, languages, recording_room }, can))
    }

    fn admit(&self, source: &Source) -> Result<Option<OwnedSemaphorePermit>, Status> {
        let Source::Inline(audio) = source else { return Ok(None) };
        recording::check(audio)?;
        let room = self.recording_room.clone().try_acquire_many_owned(audio.pcm.len() as u32);
        room.map(Some).map_err(|_| {
            meter::count("asr_recordings_refused");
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
        let language = self.languages.choose(&language).map_err(Status::invalid_argument)?;
        let room = self.admit(&source)?;
        let (sender, receiver) = mpsc::channel(REPLY_QUEUE);
        let replies = Replies { sender, partials, language };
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
    /// The one to hear; empty if the model is to find out.
    pub language: String,
}

impl Replies {
    pub async fn send(&self, transcript: Transcript, since: Instant) {
        let _ = self.sender.send(Ok(self.stamp(transcript, since))).await;
    }

    /// Drops the transcript if the reader is behind.
    pub fn offer(&self, transcript: Transcript, since: Instant) {
        if self.sender.try_send(Ok(self.stamp(transcript, since))).is_err() {
            meter::count("asr_partials_unread");
        }
    }

    pub fn partial(&self, transcript: Transcript, since: Instant) {
        if self.partials {
            self.offer(transcript, since);
        }
    }

    fn stamp(&self, transcript: Transcript, since: Instant) -> Transcript {
        let elapsed_ms = since.elapsed().as_secs_f32() * 1000.0;
        Transcript { elapsed_ms, ..transcript }
    }
}
