//! A voice's `.onnx.json` file.

use std::{collections::HashMap, path::Path};

use antiphon_config::read_text;
use anyhow::{anyhow, ensure};
use serde::Deserialize;

use crate::provider::some_of;

const START: char = '^';
const GAP: char = '_';
const END: char = '$';

#[derive(Deserialize)]
pub struct Settings {
    pub audio: Audio,
    pub espeak: Espeak,
    pub inference: Inference,
    phoneme_type: Option<String>,
    #[serde(default)]
    phoneme_map: HashMap<String, Vec<String>>,
    phoneme_id_map: HashMap<String, Vec<i64>>,
    #[serde(default)]
    speaker_id_map: HashMap<String, i64>,
    pub language: Option<Language>,
}

#[derive(Deserialize)]
pub struct Audio {
    pub sample_rate: u32,
}

#[derive(Deserialize)]
pub struct Language {
    /// Such as `zh_CN`, where eSpeak's name is `cmn`.
    pub code: String,
}

#[derive(Deserialize)]
pub struct Espeak {
    pub voice: String,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Inference {
    pub noise_scale: f32,
    pub length_scale: f32,
    pub noise_w: f32,
}

impl Settings {
    pub fn beside(model: &Path) -> anyhow::Result<Self> {
        let file = model.with_added_extension("json");
        Self::read(&file).map_err(|error| {
            anyhow!(
                "cannot use {} ({error}); a Piper voice needs its own .onnx.json file beside it",
                file.display()
            )
        })
    }

    fn read(file: &Path) -> anyhow::Result<Self> {
        let settings: Self = serde_json::from_str(&read_text(file)?)?;
        let kind = settings.phoneme_type.as_deref().unwrap_or("espeak").to_lowercase();
        ensure!(kind.ends_with("espeak"), "only espeak phonemes are supported, not {kind}");
        let (rate, length) = (settings.audio.sample_rate, settings.inference.length_scale);
        ensure!((8000..=48_000).contains(&rate), "sample_rate is not from 8000 to 48000");
        ensure!((0.25..=4.0).contains(&length), "length_scale is not from 0.25 to 4");
        Ok(settings)
    }

    /// Such as `de_DE`.
    pub fn locale(&self) -> &str {
        self.language.as_ref().map_or(&self.espeak.voice, |language| &language.code)
    }

    /// In the order of their numbers.
    pub fn speakers(&self) -> Vec<&str> {
        let mut names = Vec::from_iter(self.speaker_id_map.keys().map(String::as_str));
        names.sort_by_key(|&name| self.speaker_id_map[name]);
        names
    }

    /// By name, or else by number. Empty is the first.
    pub fn speaker(&self, wanted: &str) -> anyhow::Result<i64> {
        let count = self.speaker_id_map.len().max(1) as i64;
        let number = if wanted.is_empty() { Some(0) } else { wanted.parse().ok() };
        let named = self.speaker_id_map.get(wanted).copied();
        named.or(number.filter(|number| (0..count).contains(number))).ok_or_else(|| {
            let fix = match count {
                1 => "it has only one, so leave out the # and what follows".into(),
                _ => format!("use 0 to {}, or one of {}", count - 1, some_of(self.speakers())),
            };
            anyhow!("the voice has no speaker \"{wanted:.64}\"; {fix}")
        })
    }

    /// The network's input, and for each phoneme and the end, how many ids come before it.
    /// Phonemes that the voice does not know are left out.
    pub fn ids(&self, phonemes: &[char]) -> (Vec<i64>, Vec<usize>) {
        let known = |symbol: &str| self.phoneme_id_map.get(symbol).map_or(&[][..], Vec::as_slice);
        let gap = known(&GAP.to_string());
        // Without a space first, a voice tends to swallow its opening consonant.
        let mut ids = [known(&START.to_string()), gap, known(" "), gap].concat();
        let mut starts = Vec::new();
        for phoneme in phonemes {
            starts.push(ids.len());
            let own = vec![phoneme.to_string()];
            for symbol in self.phoneme_map.get(&own[0]).unwrap_or(&own) {
                if !known(symbol).is_empty() {
                    ids.extend(known(symbol).iter().chain(gap));
                }
            }
        }
        starts.push(ids.len());
        ids.extend(known(&END.to_string()));
        (ids, starts)
    }
}

impl Inference {
    pub fn scales(self, speed: f32) -> [f32; 3] {
        [self.noise_scale, self.length_scale / speed, self.noise_w]
    }
}
