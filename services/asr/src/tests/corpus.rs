//! Word error rates on real recordings.

use std::{env, fs, path::Path};

use antiphon_models::Store;
use antiphon_onnx::{Runtime, VAD_FRAME, VadModel};

use super::*;
use crate::{
    moonshine::{self, Moonshine},
    planner::{News, Planner, Step},
    provider::{Interrupt, Provider},
    queue::Urgency,
    tape::{Frame, Framer, frames},
};

/// File name prefixes, and the word error rate that each may have.
const SETS: [(&str, f32); 2] = [("en-libri", 0.10), ("en-stp", 0.20)];

/// The sound and the transcript of each clip.
fn clips(folder: &str, prefix: &str) -> Vec<(Vec<f32>, String)> {
    let folder = Path::new(&env::var("ANTIPHON_CORPUS").unwrap()).join(folder);
    let manifest = fs::read_to_string(folder.join("manifest.tsv")).unwrap();
    let mut rows = manifest.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let column = rows.next().unwrap().iter().position(|&name| name == "transcript");
    let clips = rows.filter(|row| row[0].starts_with(prefix)).map(|row| {
        let clip = antiphon_media::decode_file(&folder.join(row[0])).unwrap();
        let samples = resample(&clip.samples, clip.sample_rate, HEARING_RATE).unwrap();
        (samples, row[column.unwrap_or(0)].to_owned())
    });
    clips.collect()
}

/// Spellings that sound the same count as the same.
fn spoken(text: &str) -> Vec<String> {
    let spellings = [("%", " percent"), ("mr.", "mister"), ("never mind", "nevermind")];
    words(&spellings.iter().fold(text.to_lowercase(), |text, (a, b)| text.replace(a, b)))
}

fn error_rate(pairs: &[(String, String)]) -> f32 {
    let errors = pairs.iter().map(|(a, b)| strsim::generic_levenshtein(&spoken(a), &spoken(b)));
    let said = pairs.iter().map(|(_, said)| spoken(said).len());
    errors.sum::<usize>() as f32 / said.sum::<usize>() as f32
}

#[tokio::test]
#[ignore = "needs ANTIPHON_CORPUS"]
async fn recordings_are_heard_well_and_noises_are_not_heard() {
    let rig = Rig::start().await;
    let mut rates = Vec::new();
    for (prefix, most) in SETS {
        let mut pairs = Vec::new();
        for (samples, said) in clips("speech", prefix) {
            pairs.push((rig.transcribe(&samples, HEARING_RATE).await.unwrap().text, said));
        }
        rates.push((prefix, error_rate(&pairs), most));
    }
    println!("{rates:?}");
    assert!(rates.iter().all(|(_, rate, most)| rate <= most));
    for (samples, name) in clips("noise", "") {
        assert_eq!(rig.transcribe(&samples, HEARING_RATE).await.unwrap().text, "", "{name}");
    }
}

/// From a little before the first speech to a little after the last, as capture sends it.
fn captured(vad: &VadModel, samples: &[f32]) -> Vec<Frame> {
    let judged = |samples: &[f32]| {
        let mut vad = vad.stream();
        let judge = |frame: &[f32; VAD_FRAME]| vad.speech_probability(frame);
        Framer::new(judge).push(samples, true).unwrap()
    };
    let samples = [samples, &[0.0; SECOND]].concat();
    let all = judged(&samples);
    let Some(first) = all.iter().position(|frame| frame.speech_probability > 0.5) else {
        return Vec::new();
    };
    let last = all.iter().rposition(|frame| frame.speech_probability >= 0.35).unwrap();
    judged(&samples[first.saturating_sub(frames(300)) * VAD_FRAME..(last + 4) * VAD_FRAME])
}

/// Follows an utterance with an engine that takes no time.
fn follow(model: &mut Moonshine, frames: Vec<Frame>) -> Transcript {
    let (mut planner, count) = (Planner::default(), frames.len());
    let mut early = None;
    for (index, frame) in frames.into_iter().map(Some).chain([None]).enumerate() {
        let mark = if frame.is_some() { Mark::Unspecified } else { Mark::Pause };
        let surely_speech = index > crate::tape::frames(600).min(count);
        planner.hear(News { frames: Vec::from_iter(frame), mark, surely_speech });
        loop {
            match planner.step(false) {
                // Work that starts early is usually overtaken, so it waits for the pause.
                Step::Start(Urgency::Pause, task) => early = Some(task),
                Step::Start(_, task) => {
                    planner.finished(model.transcribe(&task, &Interrupt::new().unwrap()).ok());
                }
                _ if mark == Mark::Pause && early.is_some() => {
                    let task = early.take().unwrap();
                    planner.finished(model.transcribe(&task, &Interrupt::new().unwrap()).ok());
                }
                _ => break,
            }
        }
    }
    planner.answer().unwrap()
}

async fn models() -> (VadModel, Moonshine) {
    let config = Config::default();
    let store = Store::new(&config.models.dir);
    let runtime = Runtime::load(&store).await.unwrap();
    let folder = moonshine::folder(&store, &config.asr.chosen().model).await.unwrap();
    (
        VadModel::load(&runtime, &store).await.unwrap(),
        Moonshine::load(&runtime, &folder, 1).unwrap(),
    )
}

#[tokio::test]
#[ignore = "needs ANTIPHON_CORPUS"]
async fn live_speech_is_heard_well() {
    let (vad, mut model) = models().await;
    let rates = SETS.map(|(prefix, most)| {
        let pairs = clips("speech", prefix).into_iter();
        let pairs =
            pairs.map(|(clip, said)| (follow(&mut model, captured(&vad, &clip)).text, said));
        (prefix, error_rate(&pairs.collect::<Vec<_>>()), most)
    });
    println!("{rates:?}");
    assert!(rates.iter().all(|(_, rate, most)| rate <= most));
}
