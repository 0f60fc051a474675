//! The gRPC service.

use std::{sync::Arc, time::Duration};

use antiphon_bus::Bus;
use antiphon_config::Config;
use antiphon_proto::{
    MAX_MESSAGE_BYTES, RecognizeRequest, Transcript, asr_server::Asr, recognize_request::Source,
};
use antiphon_providers::{FallbackChain, PooledProvider};
use antiphon_service::RpcContext;
use antiphon_telemetry::meter;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Code, Request, Response, Status};

use crate::{
    feed::Feeder,
    grammars::Grammars,
    listener::listen,
    recognizer::{Input, Recognizer, RecognizerPool},
    recording,
    replies::ResponseStream,
    task::{Task, language_for},
    vocabulary::VocabularyFile,
    wake::WakeListeners,
};

/// Bytes of all the recordings in progress.
const RECORDING_BYTES: usize = 4 * MAX_MESSAGE_BYTES;

pub struct Service {
    pool: Arc<RecognizerPool>,
    bus: Bus,
    vocabulary: VocabularyFile,
    grammars: Arc<Grammars>,
    delay: Duration,
    recording_room: Arc<Semaphore>,
    wake_listeners: WakeListeners,
}

impl Service {
    pub async fn new(pool: Arc<RecognizerPool>, config: &Config, bus: Bus) -> Self {
        let chain = pool.chain().await;
        let vocabulary = VocabularyFile::new(config);
        // So that its faults are in the log from the start.
        vocabulary.current("").await;
        let delay = Duration::from_millis(config.faults.asr_delay_ms.into());
        Self {
            pool,
            grammars: Grammars::start(bus.clone()).await,
            bus,
            vocabulary,
            delay,
            recording_room: Semaphore::new(RECORDING_BYTES).into(),
            wake_listeners: WakeListeners::start(&chain.config),
        }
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
        let call = RpcContext::of(&request);
        let span = call.span("asr.recognize");
        let RecognizeRequest { source, mut language, partials, wake_phrase, grammar, key_terms } =
            request.into_inner();
        let source = source.ok_or_else(|| {
            Status::invalid_argument("there is nothing to hear; set `inline` or `utterance`")
        })?;
        let chain = self.pool.chain().await;
        if language.trim().is_empty() {
            language.clone_from(&chain.config.conversation.language);
        }
        if let Some(why) = chain.missing_for(&language) {
            let message = format!("the recogniser for \"{language}\" is not here yet: {why}");
            return Err(Status::failed_precondition(message));
        }
        let chain = chain.for_language(&language);
        check_language(&chain, &language)?;
        let room = self.admit(&source)?;
        let words = &chain.config.vocabulary.words;
        let (vocabulary, bus) = (self.vocabulary.current(words).await, self.bus.clone());
        let (mut stream, receiver) = ResponseStream::new(partials, vocabulary, self.delay);
        (stream.grammar, stream.key_terms) = (self.grammars.get(&grammar), key_terms);
        let listeners = self.wake_listeners.clone();
        tokio::spawn(async move {
            let _room = room;
            let task = Task { chain: &chain, language: &language, stream: &stream };
            let work = async {
                match &source {
                    Source::Inline(audio) => task.transcribe(Input::Recording(audio)).await,
                    // Capture's failures are not held against a provider.
                    Source::Utterance(source) => {
                        let feeder = Feeder::default();
                        let hearing = listeners.transcribe(task, feeder.feed(), &wake_phrase);
                        tokio::try_join!(listen(&bus, source, feeder), hearing).map(drop)
                    }
                }
            };
            tokio::select! {
                () = call.cancel.cancelled() => {}
                () = stream.sender.closed() => {}
                outcome = work => if let Err(status) = outcome {
                    span.fail(status.message());
                    let _ = stream.sender.send(Err(status)).await;
                }
            }
        });
        Ok(Response::new(ReceiverStream::new(receiver)))
    }
}

/// Refuses a language that no provider in use hears.
fn check_language(chain: &FallbackChain<dyn Recognizer>, asked: &str) -> Result<(), Status> {
    let refusal = |pooled: &Arc<PooledProvider<dyn Recognizer>>| {
        language_for(pooled, asked).err().filter(|status| status.code() == Code::InvalidArgument)
    };
    let refusals: Option<Vec<_>> = chain.in_order().iter().map(refusal).collect();
    refusals.map_or(Ok(()), |mut all| Err(all.swap_remove(0)))
}
