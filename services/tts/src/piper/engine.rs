//! A loaded voice: its settings, its networks and its gain.

use std::path::Path;

use antiphon_audio::level_db;
use anyhow::{Context, ensure};
use parking_lot::{Mutex, MutexGuard};

use super::{network::Network, settings::Settings};
use crate::{local::FreedOnDrop, phonemes::espeak, shape::gain_of};

/// Every voice is brought to this mean level, which leaves room for its peaks.
pub const LEVEL_DB: f32 = -22.0;
const CALIBRATION: &str = "A warm voice reads these few words aloud.";

pub struct Engine {
    pub settings: Settings,
    networks: Vec<Mutex<Network>>,
    pub gain: f32,
    _memory: FreedOnDrop,
}

impl Engine {
    /// Speaks one sentence on each network, which also shows how loud the voice is.
    pub fn warmed(
        file: &Path,
        speaker: &str,
        lanes: usize,
        open: impl Fn() -> anyhow::Result<Network>,
    ) -> anyhow::Result<Self> {
        let settings = Settings::beside(file)?;
        let speaker = settings.speaker(speaker)?;
        let phonemes = espeak::phonemes(&settings.espeak.voice, CALIBRATION)? + ".";
        let (ids, _) = settings.ids(&phonemes.chars().collect::<Vec<_>>());
        let (mut networks, mut level) = (Vec::new(), LEVEL_DB);
        let mut add_lane = || -> anyhow::Result<()> {
            let mut network = open()?.with_speaker(speaker);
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
        Ok(Self { settings, networks, gain: gain_of(LEVEL_DB - level), _memory: FreedOnDrop })
    }

    /// A free network. There is one for each thread of the scheduler, so waits are rare.
    pub fn network(&self) -> MutexGuard<'_, Network> {
        let free = self.networks.iter().find_map(|network| network.try_lock());
        free.unwrap_or_else(|| self.networks[0].lock())
    }
}
