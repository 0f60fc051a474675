//! Word error rates on real recordings.

use std::{env, fs, path::Path, time::Instant};

use super::*;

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

#[tokio::test]
#[ignore = "needs ANTIPHON_CORPUS"]
async fn whisper_tells_languages_apart_and_hears_long_speech_but_no_noise() {
    let (rig, mut pairs) = (Rig::whisper().await, Vec::new());
    for language in ["de", "es", "fr", "it", "pt", "zh"] {
        for (samples, said) in clips("speech", language) {
            let heard = rig.transcribe(&samples, HEARING_RATE).await.unwrap();
            assert_eq!(heard.language, language, "{}", heard.text);
            pairs.extend((language != "zh").then_some((heard.text, said)));
        }
    }
    let (sounds, said): (Vec<_>, Vec<_>) = clips("speech", "en-libri-2").into_iter().unzip();
    let sound = sounds.concat();
    assert!(sound.len() > 30 * SECOND);
    let long = [(rig.transcribe(&sound, HEARING_RATE).await.unwrap().text, said.join(" "))];
    println!("other languages {}, long speech {}", error_rate(&pairs), error_rate(&long));
    assert!(error_rate(&pairs) <= 0.45 && error_rate(&long) <= 0.25, "{pairs:?} {long:?}");
    for (samples, name) in clips("noise", "") {
        assert_eq!(rig.transcribe(&samples, HEARING_RATE).await.unwrap().text, "", "{name}");
    }
}

/// Prints each language's word errors, and the time that a clip takes on one thread.
#[tokio::test]
#[ignore = "needs ANTIPHON_CORPUS, and fetches a gigabyte"]
async fn benchmark_whisper_small_hears_better_than_base() {
    let mut rates = Vec::new();
    for model in ["whisper-base", "whisper-small"] {
        let mut config = Config::default();
        config.asr.provider = "whisper".into();
        config.asr.providers.get_mut("whisper").unwrap().model = model.into();
        let (mut rig, mut all) = (Rig::with(config).await, Vec::new());
        for prefix in ["de-", "es-", "fr-", "it-", "nl-", "pt-", "en-stp"] {
            rig.language = &prefix[..2];
            let (mut pairs, began) = (Vec::new(), Instant::now());
            for (samples, said) in clips("speech", prefix) {
                pairs.push((rig.transcribe(&samples, HEARING_RATE).await.unwrap().text, said));
            }
            if let Some(each) = began.elapsed().checked_div(pairs.len() as u32) {
                println!("{model} {prefix} {:.3}, {each:.2?} each: {pairs:?}", error_rate(&pairs));
            }
            all.extend(pairs);
        }
        rates.push(error_rate(&all));
    }
    assert!(rates[1] < rates[0], "{rates:?}");
}
