//! Calls to ASR, LLM and TTS, each as a stream of events. Dropping the stream cancels the call.

mod tally;

use std::{collections::HashMap, time::Duration};

use antiphon_bus::{Channel, Directory, Peer, Service, traced};
use antiphon_dialogue::{Event, Job, ModelCapabilities};
use antiphon_proto::{
    Capabilities, GenerateRequest, Mark, RecognizeRequest, SpeakRequest, asr_client::AsrClient,
    generate_event, llm_client::LlmClient, speak_event, tts_client::TtsClient,
};
use antiphon_telemetry::{meter, without_quotation};
use futures::{
    FutureExt, StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
pub use tally::Tally;
use tonic::{Code, Response, Status, Streaming};

/// A replica that has a spare is given up on after this long with nothing to show.
const STALL_WITH_A_SPARE: Duration = Duration::from_millis(2500);

pub type Events = BoxStream<'static, Event>;

/// The turn that a call is made for.
#[derive(Default)]
pub struct Account {
    pub traceparent: String,
    pub tally: Tally,
}

/// An item of a call's answer.
struct Report {
    event: Event,
    /// A stream that ends sooner has failed.
    last: bool,
    cost_micros: Option<u64>,
}

/// One conversation's way to the engines.
pub struct Engines {
    directory: Directory,
    /// A conversation keeps to one LLM replica for its cache, and to one voice.
    llm: Option<String>,
    tts: Option<String>,
    hosts: HashMap<&'static str, String>,
}

impl Engines {
    pub fn new(directory: Directory) -> Self {
        Self { directory, llm: None, tts: None, hosts: HashMap::new() }
    }

    /// Where a stage's newest call went.
    pub fn last_host(&self, stage: &str) -> &str {
        self.hosts.get(stage).map_or("", String::as_str)
    }

    /// Under load, guessing is shed.
    pub fn capabilities(&self) -> Option<ModelCapabilities> {
        let replica = self.directory.prefer(Service::Llm, self.llm.as_deref())?;
        let capabilities = replica.capabilities?;
        let busy = replica.capacity > 0 && replica.load * 4 >= replica.capacity * 3;
        let voice = self.directory.prefer(Service::Tts, self.tts.as_deref());
        Some(ModelCapabilities {
            free_to_guess: capabilities.free_to_guess && !busy,
            history_tokens: match capabilities.history_tokens {
                0 => ModelCapabilities::default().history_tokens,
                tokens => tokens as usize,
            },
            context_tokens: capabilities.context_tokens as usize,
            tools: capabilities.tools,
            images: capabilities.images,
            large: capabilities.large,
            small: is_embedded(&capabilities) && !capabilities.tools && !capabilities.large,
            styles: voice.and_then(|voice| voice.capabilities).is_some_and(|voice| voice.styles),
        })
    }

    pub fn recognize(&mut self, id: String, request: RecognizeRequest, turn: &Account) -> Events {
        let peer = self.directory.pick_for(Service::Asr, None, &request.language);
        let request = traced(request, &turn.traceparent);
        let call = async |channel| AsrClient::new(channel).recognize(request).await;
        self.stream(Job::Recognize(id.clone()), Service::Asr, peer, turn, call, move |transcript| {
            let (last, cost_micros) = (transcript.mark() == Mark::End, transcript.cost_micros);
            let event = Event::Transcript { utterance_id: id.clone(), transcript };
            Report { event, last, cost_micros }
        })
    }

    pub fn generate(&mut self, id: String, request: GenerateRequest, turn: &Account) -> Events {
        let peer = stick(&self.directory, Service::Llm, &mut self.llm, "");
        let request = traced(request, &turn.traceparent);
        let call = async |channel| LlmClient::new(channel).generate(request).await;
        self.stream(Job::Generate(id.clone()), Service::Llm, peer, turn, call, move |event| {
            let last = matches!(event.kind, Some(generate_event::Kind::Done(_)));
            let cost_micros = event.cost_micros;
            Report { event: Event::Generated { reply_id: id.clone(), event }, last, cost_micros }
        })
    }

    /// Its outcome does not matter.
    pub fn prefill(&mut self, request: GenerateRequest, turn: &Account) -> Events {
        let peer = stick(&self.directory, Service::Llm, &mut self.llm, "");
        let request = traced(request, &turn.traceparent);
        let call = async { LlmClient::new(peer?.channel).prefill(request).await };
        call.into_stream().filter_map(|_| async { None }).boxed()
    }

    pub fn speak(&mut self, id: String, request: SpeakRequest, turn: &Account) -> Events {
        if request.urgent {
            self.tts = None;
        }
        let peer = stick(&self.directory, Service::Tts, &mut self.tts, &request.language);
        let request = traced(request, &turn.traceparent);
        let call = async |channel| TtsClient::new(channel).speak(request).await;
        self.stream(Job::Speak(id.clone()), Service::Tts, peer, turn, call, move |event| {
            let last = matches!(event.kind, Some(speak_event::Kind::Done(_)));
            let cost_micros = event.cost_micros;
            Report { event: Event::Spoke { reply_id: id.clone(), event }, last, cost_micros }
        })
    }

    fn stream<T: Send + 'static, F>(
        &mut self,
        job: Job,
        service: Service,
        peer: Result<Peer, Status>,
        turn: &Account,
        call: impl FnOnce(Channel) -> F + Send + 'static,
        interpret: impl Fn(T) -> Report + Send + 'static,
    ) -> Events
    where
        F: Future<Output = Result<Response<Streaming<T>>, Status>> + Send,
    {
        let replica = peer.as_ref().map(|peer| peer.replica.id.clone()).unwrap_or_default();
        self.hosts.extend(peer.iter().map(|peer| (service.name(), peer.replica.host.clone())));
        let charge = turn.tally.open(service, peer.as_ref().ok().map(|peer| &peer.replica));
        let interpret = move |item| {
            let Report { event, last, cost_micros } = interpret(item);
            charge(cost_micros);
            (event, last)
        };
        let items = stream::once(async { call(peer?.channel).await.map(Response::into_inner) });
        let watch = Watch { directory: self.directory.clone(), service, replica, begun: false };
        let open = Some((items.try_flatten().boxed(), watch, interpret, job));
        let events = stream::unfold(open, async |open| {
            let (mut items, mut watch, interpret, job) = open?;
            let (event, last) = match watch.next(&mut items).await {
                Ok(item) => interpret(item),
                Err(status) => (watch.failure(job.clone(), &status), true),
            };
            Some((event, (!last).then_some((items, watch, interpret, job))))
        });
        events.boxed()
    }
}

/// Notices that a call will never finish.
struct Watch {
    directory: Directory,
    service: Service,
    replica: String,
    begun: bool,
}

impl Watch {
    async fn next<T>(&mut self, items: &mut BoxStream<'_, Result<T, Status>>) -> Result<T, Status> {
        // ASR is rightly quiet while its speaker is, and a model may think long before it begins.
        let steady = self.service == Service::Tts || (self.service == Service::Llm && self.begun);
        self.begun = true;
        let stalled = async {
            tokio::time::sleep(STALL_WITH_A_SPARE).await;
            if !self.directory.has_spare(self.service, &self.replica) {
                std::future::pending().await
            }
        };
        let problem = tokio::select! {
            biased;
            item = items.next() => match item {
                Some(item) => return item,
                None => "its answer ended early",
            },
            () = self.directory.loses(&self.replica) => "it has left the bus",
            () = stalled, if steady => "it stalled",
        };
        Err(Status::unavailable(problem))
    }

    fn failure(&self, job: Job, status: &Status) -> Event {
        use Code::*;
        // With no bus, no replica can hear the utterance.
        let retryable = (self.service != Service::Asr || self.directory.bus_is_up())
            && matches!(
                status.code(),
                Unavailable | Unknown | Cancelled | Internal | ResourceExhausted | Unauthenticated
            );
        if retryable {
            self.directory.suspect(&self.replica);
        }
        meter::count(match self.service {
            Service::Asr => "asr_calls_failed",
            Service::Llm => "llm_calls_failed",
            _ => "tts_calls_failed",
        });
        // A status that the replica sent has no source.
        let cause = match std::error::Error::source(status) {
            Some(_) => "it restarted or stopped answering; see `antiphon status`",
            None => status.message(),
        };
        let message = format!("{} failed: {cause}", self.service);
        tracing::warn!("{}", without_quotation(&message));
        Event::Failed { job, message, retryable }
    }
}

pub fn is_embedded(model: &Capabilities) -> bool {
    model.device != "remote"
}

fn stick(
    directory: &Directory,
    to: Service,
    last: &mut Option<String>,
    language: &str,
) -> Result<Peer, Status> {
    let peer = directory.pick_for(to, last.as_deref(), language);
    peer.inspect(|peer| *last = Some(peer.replica.id.clone()))
}
