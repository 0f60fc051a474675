//! The service with its real models and with fake servers, on a real bus.

mod corpus;
mod fakes;
mod grammars;
mod recordings;
mod servers;
mod utterances;
mod waking;
mod whisper;

use std::{process::Stdio, sync::Arc};

use antiphon_audio::{HEARING_RATE, pcm, resample};
use antiphon_bus::Bus;
use antiphon_config::Config;
use antiphon_proto::{
    Audio, Mark, Overrides, RecognizeRequest, Transcript, asr_server::Asr,
    recognize_request::Source,
};
use futures::TryStreamExt;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};
use tonic::{Request, Status};

use crate::{model::SECOND, recognizer::RecognizerPool, service::Service};

struct Rig {
    service: Service,
    pool: Arc<RecognizerPool>,
    /// What requests ask for.
    language: &'static str,
    wake_phrase: &'static str,
    grammar: String,
    key_terms: Vec<String>,
    bus: Bus,
    _nats: Child,
}

impl Rig {
    async fn start() -> Self {
        Self::with(Config::default()).await
    }

    async fn whisper() -> Self {
        let mut config = Config::default();
        config.asr.provider = "whisper".into();
        Self::with(config).await
    }

    async fn with(mut config: Config) -> Self {
        let mut nats = Command::new("nats-server");
        nats.args(["-a", "127.0.0.1", "-p", "-1"]).stderr(Stdio::piped()).kill_on_drop(true);
        let mut nats = nats.spawn().expect("nats-server is installed");
        let mut log = BufReader::new(nats.stderr.as_mut().unwrap()).lines();
        let bus = loop {
            let line = log.next_line().await.unwrap().unwrap();
            if let Some((_, address)) = line.split_once("client connections on ") {
                break Bus::connect(address).await.unwrap();
            }
        };
        config.asr.threads = 1;
        // Not the vocabulary of whoever runs the tests.
        config.vocabulary.file.get_or_insert("/absent".into());
        let overrides = Overrides::default();
        let pool = RecognizerPool::start(config.clone(), &overrides, crate::load).await.unwrap();
        let service = Service::new(pool.clone(), &config, bus.clone()).await;
        let (grammar, key_terms) = Default::default();
        Self { service, pool, language: "", wake_phrase: "", grammar, key_terms, bus, _nats: nats }
    }

    async fn call(&self, source: Source) -> Result<<Service as Asr>::RecognizeStream, Status> {
        let request = RecognizeRequest {
            source: Some(source),
            partials: true,
            language: self.language.into(),
            wake_phrase: self.wake_phrase.into(),
            grammar: self.grammar.clone(),
            key_terms: self.key_terms.clone(),
        };
        Ok(self.service.recognize(Request::new(request)).await?.into_inner())
    }

    async fn transcribe(&self, samples: &[f32], rate: u32) -> Result<Transcript, Status> {
        let stream = self.call(Source::Inline(audio(samples, rate))).await?;
        let last = stream.try_collect::<Vec<_>>().await?.pop().unwrap();
        assert_eq!((last.mark(), last.position), (Mark::End, samples.len() as u64));
        Ok(last)
    }
}

fn audio(samples: &[f32], sample_rate: u32) -> Audio {
    Audio { pcm: pcm::encode(samples), sample_rate }
}

/// Synthetic speech at 16 kHz, after a little silence.
fn speak(text: &str) -> Vec<f32> {
    speak_in("en-us", text)
}

fn speak_in(voice: &str, text: &str) -> Vec<f32> {
    let mut espeak = std::process::Command::new("espeak-ng");
    let wav = espeak.args(["-v", voice, "-s", "150", "--stdout", text]).output().unwrap().stdout;
    let speech = resample(&pcm::decode(&wav[44..]), 22_050, HEARING_RATE).unwrap();
    [vec![0.0; SECOND / 4], speech].concat()
}

fn hiss(samples: usize) -> Vec<f32> {
    let mut seed = 1_u32;
    let hiss = std::iter::repeat_with(|| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        seed as f32 / u32::MAX as f32 - 0.5
    });
    hiss.take(samples).collect()
}

fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'');
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

#[track_caller]
fn assert_close(heard: &str, said: &str) {
    let errors = strsim::generic_levenshtein(&words(heard), &words(said));
    assert!(errors * 8 <= words(said).len(), "heard {heard:?} for {said:?}");
}

const QUESTION: &str = "What is the weather like in the city today?";
/// It has no pause, and is longer than any window.
const STORY: &str = "we went down to the river in the morning and sat under a large tree until \
    the children came back from school and asked if they could have something to eat before \
    they started on their homework so we all walked home together and made dinner in the kitchen";
