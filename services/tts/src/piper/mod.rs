//! Piper voices, run on ONNX Runtime.

mod english;
pub mod espeak;
mod network;
mod planar;
mod script;
mod settings;
mod shape;
mod speech;
mod split;
#[cfg(test)]
pub mod tests;
mod words;

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
};

use antiphon_audio::level_db;
use antiphon_config::Device;
use antiphon_models::{Model, Store, catalogue};
use antiphon_onnx::Runtime;
use antiphon_proto::Capabilities;
use antiphon_service::cores;
use anyhow::{Context, ensure};

use self::{network::Network, settings::Settings, speech::PiperSpeech};
use crate::provider::{NICENESS, Speech, Voice};

/// One piece is too small to keep more threads busy; further ones get their own network.
const THREADS_PER_LANE: usize = 4;
/// Every voice is brought to this mean level, which leaves room for its peaks.
const LEVEL_DB: f32 = -22.0;
const CALIBRATION: &str = "A warm voice reads these few words aloud.";

pub struct Piper {
    name: String,
    device: Device,
    threads: usize,
    engine: Arc<Engine>,
}

struct Engine {
    settings: Settings,
    networks: Vec<Mutex<Network>>,
    gain: f32,
}

impl Piper {
    pub async fn fetch(store: &Store, voice: &str, device: Device) -> anyhow::Result<()> {
        voice_file(store, voice).await?;
        Runtime::fetch_for(store, device).await
    }

    pub async fn load(
        store: &Store,
        voice: &str,
        device: Device,
        threads: usize,
    ) -> anyhow::Result<Self> {
        let file = voice_file(store, voice).await?;
        let runtime = Runtime::load_for(store, device).await?;
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let (loaded, engine) = tokio::sync::oneshot::channel();
        // A thread of its own, because the runtime's workers inherit its priority.
        thread::spawn(move || {
            cores::yield_to_audio(NICENESS);
            let lanes = threads.div_ceil(THREADS_PER_LANE);
            let open = || Network::load(&runtime, &file, threads / lanes);
            let engine = Engine::warmed(&file, lanes, open);
            release_freed_memory();
            let _ = loaded.send(engine);
        });
        Ok(Self { name, device, threads, engine: Arc::new(engine.await??) })
    }
}

impl Voice for Piper {
    fn name(&self) -> &str {
        &self.name
    }

    fn capabilities(&self) -> Capabilities {
        let language = self.engine.settings.espeak.voice.split('-').take(1);
        Capabilities {
            provider: "piper".into(),
            models: vec![self.name.clone()],
            languages: language.map(str::to_owned).collect(),
            device: self.device.into(),
            instructions: cores::vector_instructions(),
            threads: self.threads as u32,
            free_to_guess: true,
            ..Capabilities::default()
        }
    }

    fn lanes(&self) -> usize {
        self.engine.networks.len()
    }

    fn speak(&self, text: &str, speed: f32) -> Box<dyn Speech> {
        Box::new(PiperSpeech::new(self.engine.clone(), text, speed))
    }
}

impl Engine {
    /// Speaks one sentence on each network, which also shows how loud the voice is.
    fn warmed(
        file: &Path,
        lanes: usize,
        open: impl Fn() -> anyhow::Result<Network>,
    ) -> anyhow::Result<Self> {
        let settings = Settings::beside(file)?;
        let phonemes = espeak::phonemes(&settings.espeak.voice, CALIBRATION)? + ".";
        let (ids, _) = settings.ids(&phonemes.chars().collect::<Vec<_>>());
        let (mut networks, mut level) = (Vec::new(), LEVEL_DB);
        let mut add_lane = || -> anyhow::Result<()> {
            let mut network = open()?;
            // Without noise, so that every replica finds the same gain.
            let mut draft = network.draft(&ids, [0.0, settings.inference.length_scale, 0.0])?;
            let (frames, mut samples) = (draft.frames, Vec::new());
            for start in (0..frames).step_by(80) {
                samples.extend(network.render(&mut draft, start..frames.min(start + 80), 80)?);
            }
            level = level_db(&samples);
            ensure!(level > -60.0, "it makes no sound");
            networks.push(Mutex::new(network));
            Ok(())
        };
        (0..lanes).try_for_each(|_| add_lane()).with_context(|| {
            format!("{} is not a working Piper voice; choose another", file.display())
        })?;
        Ok(Self { settings, networks, gain: 10_f32.powf((LEVEL_DB - level) / 20.0) })
    }

    /// A free network. There is one for each thread of the scheduler, so waits are rare.
    fn network(&self) -> MutexGuard<'_, Network> {
        let free = self.networks.iter().find_map(|network| network.try_lock().ok());
        free.unwrap_or_else(|| self.networks[0].lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Loading leaves freed copies of the weights in the heap, and glibc keeps them unless asked.
#[allow(unsafe_code)]
fn release_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        // SAFETY: this is its signature in malloc.h, and any thread may call it with any value.
        unsafe extern "C" {
            safe fn malloc_trim(keep: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}

async fn voice_file(store: &Store, voice: &str) -> anyhow::Result<PathBuf> {
    let is_voice = |model: &&Model| model.files.iter().any(|f| f.name.ends_with(".onnx.json"));
    let voices = catalogue::all().iter().filter(is_voice);
    let names: Vec<_> = voices.map(|model| model.name.as_str()).collect();
    if names.contains(&voice) {
        return Ok(store.fetch(voice).await?.join(format!("{voice}.onnx")));
    }
    ensure!(
        Path::new(voice).is_file(),
        "there is no voice or file {voice:?}; set the voice to a Piper .onnx file or to one of {}",
        names.join(", ")
    );
    Ok(voice.into())
}
