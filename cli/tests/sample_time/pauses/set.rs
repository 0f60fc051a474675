//! Makes the set: each English recording whole, and with a pause put into some of its gaps.

use std::{fs, ops::Range, path::PathBuf};

use antiphon_audio::{HEARING_RATE, level_db};

/// How long the speaker hesitates.
pub const INSERTED_S: f64 = 0.7;
/// Of which this much is the start of the recording's own gap.
pub const KEPT_S: f64 = SHORTEST_GAP as f64 / 100.0;
const CUTS_EACH: usize = 4;
const STEP: usize = HEARING_RATE as usize / 100;
/// A gap is this many steps, this far below the voice on both sides of it.
const SHORTEST_GAP: usize = 5;
const GAP_DB: f32 = 18.0;
const BESIDE: usize = 25;
const TONE_STEPS: usize = 15;
/// Of a recording, this much comes before the first cut, and after the last.
const MARGIN_S: f64 = 0.4;

pub struct Recording {
    pub name: String,
    path: PathBuf,
}

pub fn recordings() -> Vec<Recording> {
    let corpus = PathBuf::from(std::env::var_os("ANTIPHON_CORPUS").expect("no ANTIPHON_CORPUS"));
    let mut found = Vec::new();
    for (folder, kinds) in [
        ("turns", &["complete-ami", "incomplete-ami", "interrupt", "backchannel"][..]),
        ("speech", &["en-"]),
        ("orders", &[""]),
    ] {
        for path in fs::read_dir(corpus.join(folder)).unwrap().map(|it| it.unwrap().path()) {
            let file = path.file_name().unwrap().to_str().unwrap();
            let Some(stem) = file.strip_suffix(".flac").filter(|it| *it != "kitchen") else {
                continue;
            };
            if kinds.iter().any(|kind| stem.starts_with(kind)) {
                found.push(Recording { name: format!("{folder}-{stem}"), path });
            }
        }
    }
    found.sort_by(|one, other| one.name.cmp(&other.name));
    found
}

impl Recording {
    /// Nothing is tuned on this half.
    pub fn is_held_out(&self) -> bool {
        self.random().bool()
    }

    /// It ends in its speaker's own hesitation.
    pub fn breaks_off(&self) -> bool {
        self.name.contains("incomplete")
    }

    pub fn sound(&self) -> Sound {
        let audio = antiphon_media::decode_file(&self.path).unwrap();
        assert_eq!(audio.sample_rate, HEARING_RATE);
        Sound::new(audio.samples)
    }

    /// Where to cut, in seconds. A longer gap is likelier to lie between words, and to be chosen.
    pub fn cuts(&self, sound: &Sound, speech: Range<f64>) -> Vec<f64> {
        let mut random = self.random().fork();
        let inside = speech.start + MARGIN_S..speech.end - MARGIN_S;
        let gaps = sound.gaps().into_iter().filter(|gap| inside.contains(&seconds(gap.start)));
        let mut drawn = Vec::from_iter(gaps.map(|gap| {
            let length = gap.len() as f64;
            (random.f64().ln() / (length * length), gap.start + SHORTEST_GAP)
        }));
        drawn.sort_by(|one, other| other.0.total_cmp(&one.0));
        drawn.into_iter().take(CUTS_EACH).map(|(_, step)| seconds(step)).collect()
    }

    /// Two cuts of one recording have the same seed.
    fn random(&self) -> fastrand::Rng {
        let source = self.name.rsplit("complete").next().unwrap();
        let seed = source.bytes().fold(0u64, |seed, byte| seed.wrapping_mul(131) ^ u64::from(byte));
        fastrand::Rng::with_seed(seed)
    }
}

pub struct Sound {
    samples: Vec<f32>,
    levels: Vec<f32>,
}

impl Sound {
    fn new(samples: Vec<f32>) -> Self {
        // Differences leave out the rumble.
        let changes = Vec::from_iter(samples.windows(2).map(|pair| pair[1] - 0.9 * pair[0]));
        Self { levels: changes.chunks_exact(STEP).map(level_db).collect(), samples }
    }

    /// With time for the slowest answer.
    pub fn whole(&self) -> Vec<f32> {
        [&self.samples[..], &self.room_tone(2.0)].concat()
    }

    /// From `start` to `cut`, then the pause, and then the voice from `resumes`.
    pub fn paused(&self, start: f64, cut: f64, resumes: f64) -> Vec<f32> {
        let mut samples = self.samples[position(start)..position(cut)].to_vec();
        let tone = self.room_tone(INSERTED_S - KEPT_S + seconds(1));
        let fade = samples.len() - STEP;
        for (n, (sample, tone)) in samples[fade..].iter_mut().zip(&tone).enumerate() {
            *sample += (tone - *sample) * n as f32 / STEP as f32;
        }
        samples.extend(&tone[STEP..]);
        samples.extend(self.samples[position(resumes)..].iter().take(position(0.5)));
        samples
    }

    /// Where the gap that holds `cut` ends.
    pub fn resumption(&self, cut: f64) -> f64 {
        seconds(self.gaps().iter().find(|gap| seconds(gap.end) >= cut).unwrap().end)
    }

    /// In steps.
    fn gaps(&self) -> Vec<Range<usize>> {
        let levels = &self.levels;
        let loudest = |steps: &[f32]| steps.iter().copied().fold(f32::MIN, f32::max);
        let (peak, mut gaps, mut at) = (loudest(levels), Vec::new(), BESIDE);
        while at < levels.len() {
            let before = loudest(&levels[at - BESIDE..at]);
            let length = levels[at..].iter().take_while(|&&it| it < before - GAP_DB).count();
            let after = &levels[at + length..levels.len().min(at + length + BESIDE)];
            if length >= SHORTEST_GAP && before.min(loudest(after)) > peak - GAP_DB {
                gaps.push(at..at + length);
            }
            at += length + 1;
        }
        gaps
    }

    /// The quietest stretch that is not digital silence, played back and forth.
    fn room_tone(&self, length: f64) -> Vec<f32> {
        let stretches = self.levels.windows(TONE_STEPS).enumerate();
        let live = stretches.filter(|(_, levels)| levels.iter().all(|&it| it > level_db(&[])));
        let loudest = live.map(|(at, it)| (at, it.iter().copied().fold(f32::MIN, f32::max)));
        let (at, _) = loudest.min_by(|one, other| one.1.total_cmp(&other.1)).unwrap();
        let tone = &self.samples[at * STEP..][..TONE_STEPS * STEP];
        tone.iter().chain(tone.iter().rev()).cycle().take(position(length)).copied().collect()
    }
}

fn seconds(steps: usize) -> f64 {
    steps as f64 / 100.0
}

fn position(seconds: f64) -> usize {
    (seconds * f64::from(HEARING_RATE)) as usize
}
