//! Listening for a wake phrase on this host, so that a server hears only speech that has it.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use antiphon_config::{AsrKind, AsrProvider, Config, Device, Price, ProviderEntry};
use antiphon_language::{Language, wake::request_with};
use antiphon_proto::{Mark, Transcript};
use antiphon_providers::PooledProvider;
use tokio::{sync::OnceCell, task::JoinHandle};
use tonic::Status;

use crate::{
    feed::Feed,
    languages,
    local::Local,
    moonshine,
    recognizer::{Input, Recognizer},
    replies::{Replies, ResponseStream},
    task::{Task, language_for},
};

/// The models that listen when no provider in use runs here. Each is loaded when first needed.
#[derive(Clone, Default)]
pub struct WakeListeners {
    english: Slot,
    multilingual: Slot,
}

type Slot = Arc<OnceCell<Arc<dyn Recognizer>>>;

impl WakeListeners {
    pub fn start(config: &Config) -> Self {
        let listeners = Self::default();
        for config in foreseen_listeners(config) {
            listeners.load(config);
        }
        listeners
    }

    /// With a `phrase`, no server gets any of the utterance unless that is heard in it.
    pub async fn transcribe(&self, task: Task<'_>, feed: Feed, phrase: &str) -> Result<(), Status> {
        let (chain, input) = (task.chain, Input::Utterance(feed));
        let runs_here = |pooled: &Arc<PooledProvider<dyn Recognizer>>| {
            chain.config.asr.providers.get(&pooled.name).is_some_and(|it| it.remote().is_none())
        };
        if phrase.is_empty() || chain.in_order().iter().all(runs_here) {
            return task.transcribe(input).await;
        }
        let head = chain.head();
        if runs_here(&head) {
            match task.attempt(head.clone(), input.clone()).await {
                Ok(()) => return Ok(()),
                Err(status) => head.failed(&status),
            }
        }
        let in_use = chain.in_order().into_iter().filter(runs_here).find(|pooled| {
            pooled.problem().is_none() && language_for(pooled, task.language).is_ok()
        });
        let language = spoken_language(&chain.config, task.language);
        let listener = match in_use {
            Some(pooled) => pooled.provider()?.clone(),
            None => {
                let loading = self.load(listener_for(&chain.config, &language));
                loading.await.map_err(|error| Status::internal(error.to_string()))??
            }
        };
        match hears(&*listener, phrase, input.clone(), &language, task.stream).await? {
            true => task.transcribe(input).await,
            false => Ok(()),
        }
    }

    /// On a task of its own, since a download outlasts the utterance that began it.
    fn load(&self, config: Config) -> JoinHandle<Result<Arc<dyn Recognizer>, Status>> {
        let slot = match config.asr.chosen().kind {
            AsrKind::Moonshine => self.english.clone(),
            _ => self.multilingual.clone(),
        };
        tokio::spawn(async move {
            let load = async { anyhow::Ok(Arc::new(Local::load(&config).await?) as _) };
            slot.get_or_try_init(|| load).await.cloned().map_err(|error| {
                let message = format!(
                    "the wake phrase cannot be listened for ({error:#}); run `antiphon models \
                     pull {}` on the recogniser's host",
                    config.asr.chosen().model
                );
                tracing::error!("{message}");
                Status::failed_precondition(message)
            })
        })
    }
}

/// Those that the configured wake phrases need, each as the chosen provider of a configuration.
pub fn foreseen_listeners(config: &Config) -> Vec<Config> {
    let is_served = |config: Config| config.asr.chosen().remote().is_some();
    if !config.fallback_chain::<AsrProvider>().all(is_served) {
        return Vec::new();
    }
    let names = config.profile_names().into_iter().chain([String::new()]);
    let waking = names.map(|name| config.for_device(&name)).filter(|device| {
        device.wake.phrase.as_ref().is_some_and(|phrase| !phrase.trim().is_empty())
    });
    let listener = |device: Config| {
        listener_for(config, &spoken_language(config, &device.conversation.language))
    };
    waking.map(listener).collect()
}

/// A code, or empty if nothing says which.
fn spoken_language(config: &Config, asked: &str) -> String {
    let usual = || languages::code(config.asr.chosen().language.as_deref()?);
    languages::code(asked).or_else(usual).unwrap_or_default()
}

fn listener_for(config: &Config, language: &str) -> Config {
    let model = match language {
        "" | moonshine::LANGUAGE => AsrProvider::new(AsrKind::Moonshine, "moonshine-base"),
        _ => AsrProvider::new(AsrKind::Whisper, "whisper-base"),
    };
    let mut config = config.choosing::<AsrProvider>("wake");
    config.asr.providers.insert(config.asr.provider.clone(), model);
    config.asr.device = Device::Cpu;
    config
}

/// Answers the call with `listener`'s words, until they are a request with the phrase. False if
/// the utterance ends first.
async fn hears(
    listener: &dyn Recognizer,
    phrase: &str,
    input: Input<'_>,
    language: &str,
    stream: &ResponseStream,
) -> Result<bool, Status> {
    let (own, mut heard) = ResponseStream::new(true, stream.vocabulary.clone(), Duration::ZERO);
    let pack = Language::of(language);
    let language = listener.languages().choose(language).unwrap_or_default();
    let listening = async move {
        let free = Price { free: true, ..Price::default() };
        listener.transcribe(input, &Replies::new(&own, free, &|| (), language, false)).await
    };
    let judging = async {
        while let Some(Ok(transcript)) = heard.recv().await {
            let addressed = is_a_request(phrase, &transcript, pack);
            if addressed {
                stream.addressed.store(true, Relaxed);
                // The device wakes now, and the last word is the provider's.
                let (mark, lull) = (Mark::Unspecified.into(), false);
                let so_far = Transcript { mark, lull, addressed, ..transcript };
                if stream.partials {
                    let _ = stream.sender.try_send(Ok(so_far));
                }
                return true;
            }
            if stream.partials || transcript.mark() != Mark::Unspecified {
                let _ = stream.sender.send(Ok(transcript)).await;
            }
        }
        false
    };
    tokio::select! {
        biased;
        Err(failure) = listening => Err(failure),
        addressed = judging => Ok(addressed),
    }
}

/// The newest words of a partial transcript are often misheard, so the phrase must precede them.
fn is_a_request(phrase: &str, transcript: &Transcript, language: Language) -> bool {
    let text = &transcript.text;
    let sure = match transcript.mark() == Mark::Unspecified && !transcript.lull {
        true => &text[..text.floor_char_boundary(transcript.stable_bytes as usize)],
        false => text,
    };
    request_with(phrase, sure, language).is_some()
        && request_with(phrase, text, language).is_some_and(|it| !it.is_empty())
}

#[test]
fn a_listener_is_loaded_ahead_only_where_a_phrase_would_have_none() {
    let models = |change: fn(&mut Config)| {
        let mut config = Config::default();
        config.asr.providers.insert("far".into(), AsrProvider::new(AsrKind::Deepgram, ""));
        (config.asr.provider, config.wake.phrase) = ("far".into(), Some("Jarvis".into()));
        change(&mut config);
        Vec::from_iter(foreseen_listeners(&config).iter().map(|it| it.asr.chosen().model.clone()))
    };
    assert_eq!(models(|_| ()), ["moonshine-base"]);
    assert_eq!(models(|config| config.conversation.language = "de".into()), ["whisper-base"]);
    assert_eq!(models(|config| config.wake.phrase = None), [""; 0]);
    assert_eq!(models(|config| config.asr.fallback = vec!["local".into()]), [""; 0]);
}
