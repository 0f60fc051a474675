//! Acoustic wake words in openWakeWord's format. Sound becomes mel frames, those become one
//! embedding every 80 ms, and the word's own small model scores the latest embeddings.

#![deny(clippy::disallowed_methods)]

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use antiphon_models::Store;
use antiphon_onnx::Runtime;
use anyhow::{Context, ensure};
use ort::{session::Session, value::TensorRef};
use parking_lot::Mutex;

const FEATURES: &str = "openwakeword";
const WORDS: [&str; 3] = ["hey_jarvis", "alexa", "hey_mycroft"];

const STEP: usize = 1280;
/// Earlier samples that a step's first mel frames reach back to.
const OVERLAP: usize = 480;
const BANDS: usize = 32;
const FRAMES_PER_EMBEDDING: usize = 76;
const EMBEDDING: usize = 96;
/// About ten seconds; published words use 16 to 34.
const MOST_EMBEDDINGS: i64 = 120;

#[derive(Clone)]
pub struct WakeModel {
    networks: Arc<Networks>,
    /// What a listener holds after a long silence. Starting from it, nothing scores by accident
    /// and a word in the very first second is heard.
    silence: History,
}

/// One microphone's view of a [`WakeModel`].
pub struct WakeListener {
    model: WakeModel,
    history: History,
}

struct Networks {
    mel: Network,
    embedding: Network,
    word: Network,
}

struct Network(Mutex<Session>);

#[derive(Clone)]
struct History {
    samples: Vec<f32>,
    frames: Vec<f32>,
    embeddings: Vec<f32>,
}

impl WakeModel {
    pub async fn fetch(store: &Store, name_or_path: &str) -> anyhow::Result<()> {
        word_file(store, name_or_path).await?;
        store.fetch(FEATURES).await?;
        Ok(())
    }

    pub async fn load(
        runtime: &Runtime,
        store: &Store,
        name_or_path: &str,
    ) -> anyhow::Result<Self> {
        let file = word_file(store, name_or_path).await?;
        let unfit = || {
            format!(
                "{} is not an openWakeWord model for one word; set wake.model to such an .onnx \
                 file or to one of {}",
                file.display(),
                WORDS.join(", ")
            )
        };
        let word = runtime.session(&file, 1).with_context(unfit)?;
        let embeddings = embeddings_scored(&word).with_context(unfit)?;
        let features = store.fetch(FEATURES).await?;
        let open = |name| runtime.session(features.join(name), 1).map(Network::new);
        let networks = Networks {
            mel: open("melspectrogram.onnx")?,
            embedding: open("embedding_model.onnx")?,
            word: Network::new(word),
        };
        let frames = networks.frames(&[0.0; OVERLAP + STEP])?[..BANDS].repeat(FRAMES_PER_EMBEDDING);
        let embeddings = networks.embed(&frames)?.repeat(embeddings);
        networks.score(&embeddings).with_context(unfit)?;
        let silence = History { samples: vec![0.0; OVERLAP], frames, embeddings };
        Ok(Self { networks: Arc::new(networks), silence })
    }

    pub fn stream(&self) -> WakeListener {
        WakeListener { model: self.clone(), history: self.silence.clone() }
    }
}

impl WakeListener {
    /// The highest score, from 0 to 1, among the 80 ms steps that these samples complete.
    pub fn hear(&mut self, samples_16k: &[f32]) -> anyhow::Result<f32> {
        let (networks, history) = (&self.model.networks, &mut self.history);
        let mut best = 0.0_f32;
        for piece in samples_16k.chunks(STEP) {
            // The models were trained on 16-bit values.
            history.samples.extend(piece.iter().map(|sample| sample * 32_768.0));
            if history.samples.len() >= OVERLAP + STEP {
                let frames = networks.frames(&history.samples[..OVERLAP + STEP]);
                history.samples.drain(..STEP);
                slide(&mut history.frames, &frames?);
                slide(&mut history.embeddings, &networks.embed(&history.frames)?);
                best = best.max(networks.score(&history.embeddings)?);
            }
        }
        Ok(best)
    }

    /// Forgets what was heard, so that a word that has woken it does not score again.
    pub fn reset(&mut self) {
        self.history.clone_from(&self.model.silence);
    }
}

impl Networks {
    fn frames(&self, samples: &[f32]) -> anyhow::Result<Vec<f32>> {
        let decibels = self.mel.run(&[1, samples.len()], samples)?;
        // The scale that the embedding model was trained on.
        Ok(decibels.iter().map(|value| value / 10.0 + 2.0).collect())
    }

    fn embed(&self, frames: &[f32]) -> anyhow::Result<Vec<f32>> {
        self.embedding.run(&[1, FRAMES_PER_EMBEDDING, BANDS, 1], frames)
    }

    fn score(&self, embeddings: &[f32]) -> anyhow::Result<f32> {
        let scores = self.word.run(&[1, embeddings.len() / EMBEDDING, EMBEDDING], embeddings)?;
        ensure!(scores.len() == 1, "it gives {} scores", scores.len());
        Ok(scores[0])
    }
}

impl Network {
    fn new(session: Session) -> Self {
        Self(Mutex::new(session))
    }

    fn run(&self, shape: &[usize], input: &[f32]) -> anyhow::Result<Vec<f32>> {
        let input = TensorRef::from_array_view((shape.to_vec(), input))?;
        let mut session = self.0.lock();
        let outputs = session.run(ort::inputs![input])?;
        Ok(outputs[0].try_extract_tensor::<f32>()?.1.to_vec())
    }
}

async fn word_file(store: &Store, name_or_path: &str) -> anyhow::Result<PathBuf> {
    if WORDS.contains(&name_or_path) {
        return Ok(store.fetch(name_or_path).await?.join(format!("{name_or_path}.onnx")));
    }
    ensure!(
        Path::new(name_or_path).is_file(),
        "there is no wake word or file {name_or_path:?}; set wake.model to an .onnx file in \
         openWakeWord's format or to one of {}",
        WORDS.join(", ")
    );
    Ok(name_or_path.into())
}

/// How many of the latest embeddings a word's model takes.
fn embeddings_scored(word: &Session) -> Option<usize> {
    let ([input], [_]) = (word.inputs(), word.outputs()) else { return None };
    match input.dtype().tensor_shape()?[..] {
        [_, count @ 1..=MOST_EMBEDDINGS, width] if width == EMBEDDING as i64 => {
            Some(count as usize)
        }
        _ => None,
    }
}

fn slide(window: &mut Vec<f32>, newest: &[f32]) {
    window.extend_from_slice(newest);
    window.drain(..newest.len());
}

#[cfg(test)]
mod tests {
    use std::{env, fs, process::Command};

    use antiphon_audio::{HEARING_RATE, resample};
    use antiphon_config::Config;
    use antiphon_media::{Recording, decode_bytes, decode_file};

    use super::*;

    fn store() -> Store {
        Store::new(&Config::default().models.dir)
    }

    async fn load(name_or_path: &str) -> anyhow::Result<WakeModel> {
        WakeModel::load(&Runtime::load(&store()).await?, &store(), name_or_path).await
    }

    fn with_quiet_after(recording: Recording) -> Vec<f32> {
        let samples = resample(&recording.samples, recording.sample_rate, HEARING_RATE).unwrap();
        [samples, vec![0.0; 8000]].concat()
    }

    fn spoken(text: &str) -> Vec<f32> {
        let wav = Command::new("espeak-ng").args(["-v", "en-us", "--stdout", text]).output();
        with_quiet_after(decode_bytes(&wav.unwrap().stdout).unwrap())
    }

    #[tokio::test]
    async fn only_its_word_scores_however_the_sound_is_cut() {
        let mut listener = load("hey_jarvis").await.unwrap().stream();
        let word = spoken("hey jarvis");
        let whole = listener.hear(&word).unwrap();
        assert!(whole > 0.5, "{whole}");
        for size in [160, 512, 1281] {
            listener.reset();
            let scores = word.chunks(size).map(|piece| listener.hear(piece).unwrap());
            assert_eq!(scores.fold(0.0, f32::max), whole);
        }
        listener.reset();
        assert_eq!(listener.hear(&word[..STEP - 1]).unwrap(), 0.0);
        assert!(listener.hear(&spoken("what is the weather like today")).unwrap() < 0.1);
    }

    #[tokio::test]
    async fn a_fresh_listener_does_not_score_on_silence_or_hiss() {
        for word in WORDS {
            let model = load(word).await.unwrap();
            for level in [0.0, 0.001, 0.1] {
                let hiss = (0..32_000_u32).map(|n| (f64::from(n).powi(2).sin() * level) as f32);
                let score = model.stream().hear(&hiss.collect::<Vec<_>>()).unwrap();
                assert!(score < 0.1, "{word} at {level}: {score}");
            }
        }
    }

    #[tokio::test]
    async fn a_file_loads_by_path_and_anything_else_is_refused_with_the_fix() {
        let own = word_file(&store(), "alexa").await.unwrap();
        load(own.to_str().unwrap()).await.unwrap();
        let other = store().fetch(FEATURES).await.unwrap().join("embedding_model.onnx");
        for wrong in ["hey_nobody", "", "smart-turn", "Cargo.toml", other.to_str().unwrap()] {
            let error = load(wrong).await.err().unwrap().to_string();
            assert!(error.contains("set wake.model"), "{error}");
        }
    }

    #[tokio::test]
    #[ignore = "needs ANTIPHON_CORPUS"]
    async fn real_voices_wake_it_and_other_sounds_seldom_do() {
        let corpus = PathBuf::from(env::var("ANTIPHON_CORPUS").unwrap());
        let files = ["wake", "noise"].map(|folder| fs::read_dir(corpus.join(folder)).unwrap());
        let clips: Vec<_> = (files.into_iter().flatten().map(|entry| entry.unwrap().path()))
            .filter(|path| path.extension().is_some_and(|extension| extension == "flac"))
            .map(|path| (with_quiet_after(decode_file(&path).unwrap()), path))
            .collect();
        for (word, label) in [("hey_jarvis", "jarvis"), ("alexa", "alexa")] {
            let model = load(word).await.unwrap();
            let (mut said, mut hits, mut false_wakes) = (0, 0, 0);
            for (samples, path) in &clips {
                let woke = usize::from(model.stream().hear(samples).unwrap() > 0.5);
                if path.file_name().unwrap().to_string_lossy().starts_with(label) {
                    (said, hits) = (said + 1, hits + woke);
                } else {
                    false_wakes += woke;
                }
            }
            let others = clips.len() - said;
            println!("{word}: {hits} of {said} woke it, and {false_wakes} of {others} others");
            assert!(said > 0 && hits * 3 >= said * 2 && false_wakes * 6 <= others);
        }
    }
}
