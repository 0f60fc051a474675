//! Keeping the configured languages ready: Home Assistant's sentences, and compiled grammars.

mod notices;

use std::{collections::BTreeSet, path::PathBuf, sync::Arc, time::Duration};

use antiphon_bus::{Directory, Service};
use antiphon_config::Config;
use antiphon_intents::pack_grammar;
use antiphon_language::{Language, grammar::Utterance, published::Published};
use antiphon_proto::Capabilities;
use antiphon_skills::{fetch_sentences, published_languages};
use tokio::{
    sync::watch,
    task::spawn_blocking,
    time::{sleep, timeout},
};

use self::notices::{Facts, has_own_commands, notices};

/// A start waits this long for the first download, and then goes on without it.
const START_WAIT: Duration = Duration::from_secs(5);
/// One that has failed is tried again after this long, doubled for each failure.
const FIRST_REST: Duration = Duration::from_secs(15);
const LONGEST_REST: Duration = Duration::from_secs(600);
const FETCHING: &str = "they are being fetched";

#[derive(Clone, Default, PartialEq)]
pub enum Sentences {
    #[default]
    Here,
    /// With the reason.
    Missing(String),
}

#[derive(Clone)]
pub struct Languages {
    config: watch::Receiver<Arc<Config>>,
    sentences: watch::Receiver<Sentences>,
    directory: Directory,
}

impl Languages {
    /// Returns at once.
    pub fn start(config: watch::Receiver<Arc<Config>>, directory: Directory) -> Self {
        let (state, sentences) = watch::channel(Sentences::Missing(FETCHING.into()));
        tokio::spawn(fetch(config.borrow().models.dir.clone(), state));
        Self { config, sentences, directory }
    }

    /// Returns when the first turn need compile nothing, and keeps it so as the settings change.
    pub async fn prepare(&self) {
        let mut own = self.clone();
        let is_tried = |now: &Sentences| *now != Sentences::Missing(FETCHING.into());
        _ = timeout(START_WAIT, own.sentences.wait_for(is_tried)).await;
        own.compile().await;
        tokio::spawn(async move {
            loop {
                tokio::select! {
                    Ok(()) = own.config.changed() => own.compile().await,
                    Ok(()) = own.sentences.changed() => own.compile().await,
                    else => return,
                }
            }
        });
    }

    pub fn notices(&self) -> Vec<String> {
        let can = |service| self.directory.prefer(service, None)?.capabilities;
        let [asr, llm, tts] = [Service::Asr, Service::Llm, Service::Tts].map(can);
        let (config, sentences) = (self.config.borrow().clone(), self.sentences.borrow().clone());
        notices(&config, &Facts { sentences, asr, llm, tts })
    }

    pub fn add_to(&self, can: &mut Capabilities) {
        can.notices = self.notices();
        let is_here = *self.sentences.borrow() == Sentences::Here;
        let own = self.in_use().into_iter().filter(|it| has_own_commands(*it)).map(Language::base);
        let all: BTreeSet<_> = own.chain(published_languages().filter(|_| is_here)).collect();
        can.languages =
            all.iter().filter_map(|it| antiphon_config::language_tag(it.code())).collect();
    }

    /// English is understood whatever the language.
    fn in_use(&self) -> Vec<Language> {
        let codes = self.config.borrow().languages();
        codes.iter().map(|code| Language::of(code)).chain([Language::ENGLISH]).collect()
    }

    /// Each of these keeps what it has made.
    async fn compile(&self) {
        for language in self.in_use() {
            let compile = move || {
                pack_grammar(language);
                Published::of(language);
                Utterance::new("1", language);
            };
            _ = spawn_blocking(compile).await;
        }
    }
}

async fn fetch(models: PathBuf, state: watch::Sender<Sentences>) {
    let mut rest = FIRST_REST;
    while let Err(error) = fetch_sentences(&models).await {
        state.send_replace(Sentences::Missing(error.to_string()));
        if rest == FIRST_REST {
            tracing::warn!("starting without Home Assistant's sentences: {error}");
        }
        sleep(rest).await;
        rest = (rest * 2).min(LONGEST_REST);
    }
    state.send_replace(Sentences::Here);
}
