//! The real models, loaded once for all tests.

use std::{
    collections::HashMap,
    fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use antiphon_asr::SteppedRecognizer;
use antiphon_audio::{HEARING_RATE, pcm, resample};
use antiphon_capture::{Models, attachment::Sound};
use antiphon_client::{RATE, caller::Clip};
use antiphon_config::{Config, EndOfTurn};
use antiphon_models::Store;
use antiphon_proto::{Audio, Mark, SpeakRequest, UtteranceAudio};
use antiphon_tts::{InProcessVoice, Piece};
use parking_lot::Mutex;
use serde_json::Value;
use tempfile::TempDir;
use tokio::runtime::Runtime;

const WAKE_MODEL: &str = "alexa";

/// Only for waiting on the engines' threads.
static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

static CAPTURE: LazyLock<Models> = LazyLock::new(|| {
    let mut config = Config::default();
    config.wake.model = Some(WAKE_MODEL.into());
    block_on(Models::load(&config)).unwrap()
});

/// This and the voice have one thread each, so that their sums do not depend on the number of cores.
pub static RECOGNIZER: LazyLock<SteppedRecognizer> = LazyLock::new(|| {
    let mut config = Config::default();
    config.asr.threads = 1;
    block_on(SteppedRecognizer::load(&config)).unwrap()
});

static VOICE: LazyLock<InProcessVoice> = LazyLock::new(|| {
    let (mut config, folder) = (Config::default(), TempDir::new().unwrap());
    let steady = steady_voice(&config, folder.path());
    config.tts.threads = 1;
    config.tts.providers.get_mut("local").unwrap().voice = steady.display().to_string();
    block_on(InProcessVoice::load(config)).unwrap()
});

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    RUNTIME.block_on(work)
}

/// Those that capture would load for this configuration.
pub fn for_capture(config: &Config) -> Models {
    let mut models = CAPTURE.clone();
    if config.capture.end_of_turn == EndOfTurn::Silence {
        models.turn = None;
    }
    match &config.wake.model {
        Some(name) => assert_eq!(name, WAKE_MODEL),
        None => models.wake = None,
    }
    models
}

/// The default voice with its randomness off, so that a test hears the same sound on every run.
fn steady_voice(config: &Config, folder: &Path) -> PathBuf {
    let name = &config.tts.chosen().voice;
    let original = block_on(Store::new(&config.models.dir).fetch(name)).unwrap();
    let settings = fs::read(original.join(format!("{name}.onnx.json"))).unwrap();
    let mut settings: Value = serde_json::from_slice(&settings).unwrap();
    settings["inference"]["noise_scale"] = 0.into();
    settings["inference"]["noise_w"] = 0.into();
    fs::write(folder.join("steady.onnx.json"), settings.to_string()).unwrap();
    let voice = folder.join("steady.onnx");
    symlink(original.join(format!("{name}.onnx")), &voice).unwrap();
    voice
}

/// Each text is synthesised once.
pub fn speak(text: &str) -> Arc<[Piece]> {
    static SPOKEN: LazyLock<Mutex<HashMap<String, Arc<[Piece]>>>> = LazyLock::new(Mutex::default);
    if let Some(pieces) = SPOKEN.lock().get(text) {
        return pieces.clone();
    }
    let request = SpeakRequest { text: text.into(), ..SpeakRequest::default() };
    let voice = LazyLock::force(&VOICE);
    let pieces: Arc<[Piece]> = block_on(voice.speak(request)).unwrap().into();
    SPOKEN.lock().insert(text.into(), pieces.clone());
    pieces
}

pub fn sound(text: &str) -> Sound {
    let pieces = speak(text);
    let samples = pieces.iter().flat_map(|piece| &piece.samples).copied().collect();
    Sound { text: text.into(), samples, rate: pieces[0].sample_rate }
}

/// The text for a caller to say, in the system's own voice.
pub fn clip(text: &str) -> Clip {
    let Sound { samples, rate, .. } = sound(text);
    Clip::new(resample(&samples, rate, RATE).unwrap())
}

/// The words in what a loudspeaker played.
pub fn transcribe(played: &[f32]) -> String {
    let pcm = pcm::encode(&resample(played, RATE, HEARING_RATE).unwrap());
    let whole = UtteranceAudio {
        audio: Some(Audio { pcm, sample_rate: HEARING_RATE }),
        mark: Mark::End.into(),
        ..UtteranceAudio::default()
    };
    let mut utterance = RECOGNIZER.begin("").unwrap();
    let mut progress = utterance.hear(&whole).unwrap();
    while progress.began_work {
        progress = block_on(utterance.finish_work()).unwrap();
    }
    progress.transcripts.pop().unwrap().text
}
