//! Calls to ASR, LLM and TTS, each as a stream of events. Dropping the stream cancels the call.

use antiphon_bus::{Directory, Peer, Service, traced};
use antiphon_proto::{
    GenerateRequest, Mark, RecognizeRequest, SpeakRequest, asr_client::AsrClient, generate_event,
    llm_client::LlmClient, speak_event, tts_client::TtsClient,
};
use futures::{
    FutureExt, StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use tonic::{Code, Response, Status, Streaming, transport::Channel};

use crate::machine::{Brain, Event, Job};

pub type Events = BoxStream<'static, Event>;

/// One conversation's way to the engines.
pub struct Engines {
    directory: Directory,
    /// A conversation keeps to one LLM replica for its cache, and to one voice.
    llm: Option<String>,
    tts: Option<String>,
}

impl Engines {
    pub fn new(directory: Directory) -> Self {
        Self { directory, llm: None, tts: None }
    }

    /// Under load, guessing is shed.
    pub fn brain(&self) -> Option<Brain> {
        let replica = self.directory.prefer(Service::Llm, self.llm.as_deref())?;
        let capabilities = replica.capabilities?;
        let busy = replica.capacity > 0 && replica.load * 4 >= replica.capacity * 3;
        Some(Brain {
            free_to_guess: capabilities.free_to_guess && !busy,
            history_tokens: match capabilities.history_tokens {
                0 => 2048,
                tokens => tokens as usize,
            },
        })
    }

    pub fn recognize(&self, id: String, request: RecognizeRequest, traceparent: &str) -> Events {
        let (peer, request) =
            (self.directory.pick(Service::Asr, None), traced(request, traceparent));
        let call = async |channel| AsrClient::new(channel).recognize(request).await;
        self.stream(Job::Recognize(id.clone()), Service::Asr, peer, call, move |transcript| {
            let last = transcript.mark() == Mark::End;
            (Event::Transcript { utterance_id: id.clone(), transcript }, last)
        })
    }

    pub fn generate(&mut self, id: String, request: GenerateRequest, traceparent: &str) -> Events {
        let peer = stick(&self.directory, Service::Llm, &mut self.llm);
        let request = traced(request, traceparent);
        let call = async |channel| LlmClient::new(channel).generate(request).await;
        self.stream(Job::Generate(id.clone()), Service::Llm, peer, call, move |event| {
            let last = matches!(event.kind, Some(generate_event::Kind::Done(_)));
            (Event::Generated { reply_id: id.clone(), event }, last)
        })
    }

    /// Its outcome does not matter.
    pub fn prefill(&mut self, request: GenerateRequest, traceparent: &str) -> Events {
        let peer = stick(&self.directory, Service::Llm, &mut self.llm);
        let request = traced(request, traceparent);
        let call = async { LlmClient::new(peer?.channel).prefill(request).await };
        call.into_stream().filter_map(|_| async { None }).boxed()
    }

    pub fn speak(&mut self, id: String, request: SpeakRequest, traceparent: &str) -> Events {
        if request.urgent {
            self.tts = None;
        }
        let peer = stick(&self.directory, Service::Tts, &mut self.tts);
        let request = traced(request, traceparent);
        let call = async |channel| TtsClient::new(channel).speak(request).await;
        self.stream(Job::Speak(id.clone()), Service::Tts, peer, call, move |event| {
            let last = matches!(event.kind, Some(speak_event::Kind::Done(_)));
            (Event::Spoke { reply_id: id.clone(), event }, last)
        })
    }

    /// `interpret` also says whether an item is the last; a stream that ends sooner has failed.
    fn stream<T: Send + 'static, F>(
        &self,
        job: Job,
        service: Service,
        peer: Result<Peer, Status>,
        call: impl FnOnce(Channel) -> F + Send + 'static,
        interpret: impl Fn(T) -> (Event, bool) + Send + 'static,
    ) -> Events
    where
        F: Future<Output = Result<Response<Streaming<T>>, Status>> + Send,
    {
        let (directory, replica) = (self.directory.clone(), peer.clone().map(|p| p.replica.id));
        let items = stream::once(async { call(peer?.channel).await.map(Response::into_inner) });
        let cut_short = stream::iter([Err(Status::unavailable("its answer ended early"))]);
        let events = items.try_flatten().chain(cut_short).scan(false, move |over, item| {
            let event = (!*over).then(|| {
                let (event, last) = item.map(&interpret).unwrap_or_else(|status| {
                    replica.iter().for_each(|replica| directory.suspect(replica));
                    (failure(job.clone(), service, &status), true)
                });
                *over = last;
                event
            });
            async { event }
        });
        events.boxed()
    }
}

fn stick(directory: &Directory, to: Service, last: &mut Option<String>) -> Result<Peer, Status> {
    directory.pick(to, last.as_deref()).inspect(|peer| *last = Some(peer.replica.id.clone()))
}

fn failure(job: Job, service: Service, status: &Status) -> Event {
    let retryable = matches!(
        status.code(),
        Code::Unavailable
            | Code::Unknown
            | Code::Cancelled
            | Code::Internal
            | Code::ResourceExhausted
    );
    let message = format!("{service} failed: {}", status.message());
    tracing::warn!("{message}");
    Event::Failed { job, message, retryable }
}
