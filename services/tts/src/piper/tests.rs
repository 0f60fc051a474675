use std::{fs, time::Duration};

use antiphon_audio::{AUDIBLE, level_db};
use antiphon_proto::cue::Kind;
use futures::TryStreamExt;
use tokio::{
    sync::OnceCell,
    time::{sleep, timeout},
};

use super::{engine::LEVEL_DB, *};
use crate::{phonemes::espeak, provider::Piece};

const VOICE: &str = "en_US-ljspeech-medium";
const PER_MS: f32 = 22.05;

fn store() -> Store {
    Store::new(&Config::default().models.dir)
}

/// With its noise off, so that no test is random.
pub async fn voice() -> Arc<Piper> {
    static LOADED: OnceCell<Arc<Piper>> = OnceCell::const_new();
    let load = || async {
        let mut piper = Piper::load(&store(), VOICE, Device::Cpu, 1).await.unwrap();
        let inference = &mut Arc::get_mut(&mut piper.engine).unwrap().settings.inference;
        (inference.noise_scale, inference.noise_w) = (0.0, 0.0);
        Arc::new(piper)
    };
    LOADED.get_or_init(load).await.clone()
}

async fn pieces(text: &str, speed: f32) -> Vec<Piece> {
    let line = SynthesisRequest { text: text.into(), speed, ..SynthesisRequest::default() };
    voice().await.speak(line).try_collect().await.unwrap()
}

fn joined(pieces: &[Piece]) -> Vec<f32> {
    pieces.iter().flat_map(|piece| &piece.samples).copied().collect()
}

fn quiet_ms<'a>(samples: impl Iterator<Item = &'a f32>, level: f32) -> f32 {
    samples.take_while(|sample| sample.abs() <= level).count() as f32 / PER_MS
}

#[tokio::test]
async fn pieces_join_into_what_the_uncut_graph_gives() {
    let voice = voice().await;
    let file = voice_file(&store(), VOICE).await.unwrap();
    let mut uncut = Network::whole(&Runtime::load(&store()).await.unwrap(), &file, 1).unwrap();
    let text = "The little lamp on the table was still burning when she came home";
    let phonemes: Vec<_> = espeak::phonemes("en", text).unwrap().chars().collect();
    let (ids, _) = voice.engine.settings.ids(&phonemes);
    let render = |network: &mut Network, step: usize| -> Vec<f32> {
        let mut draft = network.draft(&ids, [0.0, 1.0, 0.0]).unwrap();
        let frames = draft.frames;
        let ranges = (0..frames).step_by(step).map(|start| start..frames.min(start + step));
        ranges.flat_map(|range| network.render(&mut draft, range, 0).unwrap()).collect()
    };
    let (expected, found) = (render(&mut uncut, 100), render(&mut voice.engine.network(), 31));
    assert!(level_db(&expected) > -35.0 && expected.len() == found.len());
    let error = expected.iter().zip(&found).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
    assert!(error < 2e-3, "{error}");
}

#[tokio::test]
async fn speech_starts_at_once_and_its_last_character_decides_the_pause() {
    for (mark, pause_ms) in [("", 0.0), (",", 120.0), (".", 250.0), ("?\"", 250.0)] {
        let pieces = pieces(&format!("The little bell{mark}"), 1.0).await;
        let samples = joined(&pieces);
        assert!((100.0..250.0).contains(&(pieces[0].samples.len() as f32 / PER_MS)));
        assert!(quiet_ms(samples.iter(), AUDIBLE) < 10.0);
        let quiet = quiet_ms(samples.iter().rev(), AUDIBLE / 2.0);
        assert!((pause_ms - 1.0..pause_ms + 15.0).contains(&quiet), "{mark:?}: {quiet} ms");
        assert_eq!([samples[0], samples[samples.len() - 1]], [0.0, 0.0]);
        assert!((level_db(&samples) - LEVEL_DB).abs() < 8.0);
    }
}

#[tokio::test]
async fn every_word_is_timed_in_order_before_its_end_is_heard() {
    let text = "Olé! It cost 1234 in 1999, you know.";
    let (mut words, mut sent_ms) = (Vec::new(), 0.0);
    for piece in pieces(text, 1.0).await {
        assert!(piece.words.iter().all(|word| word.end_ms >= sent_ms - 0.1));
        sent_ms += piece.samples.len() as f32 / PER_MS;
        words.extend(piece.words);
    }
    let ends: Vec<_> = words.iter().map(|word| word.text_end).collect();
    assert_eq!(ends, [5, 8, 13, 18, 21, 27, 31, 37]);
    let lengths: Vec<_> = words.windows(2).map(|pair| pair[1].end_ms - pair[0].end_ms).collect();
    assert!(lengths.iter().all(|&ms| ms > 0.0), "{lengths:?}");
    assert!(lengths[2] > 1000.0 && lengths[3] < 500.0 && lengths[4] > 1000.0, "{lengths:?}");
    assert!((249.0..400.0).contains(&(sent_ms - words[7].end_ms)));
}

#[tokio::test]
async fn phonemes_are_timed_where_they_are_heard() {
    for speed in [0.7, 1.0, 1.4] {
        // With no pause in it, since silence would pass for closed lips.
        let text = "Bob had a map and Papa bought a happy cab a lamp and a mop for the barn.";
        let pieces = pieces(text, speed).await;
        let (samples, mut sent_ms, mut sounds) = (joined(&pieces), 0.0, Vec::new());
        for piece in &pieces {
            let from_ms = sent_ms;
            sent_ms += piece.samples.len() as f32 / PER_MS;
            for cue in &piece.cues {
                assert!((from_ms - 0.1..sent_ms + 0.1).contains(&cue.at_ms), "{cue:?}");
                let Some(Kind::Phoneme(sound)) = &cue.kind else { panic!("{cue:?}") };
                sounds.push((sound.as_str(), (cue.at_ms * PER_MS) as usize));
            }
        }
        assert!(sounds.is_sorted_by_key(|&(_, start)| start));
        let mean_db = |letters: &[&str], late_ms: f32| {
            let late = |sample: usize| (sample as f32 + late_ms * PER_MS) as usize;
            let found = sounds.windows(2).skip(2).filter(|pair| letters.contains(&pair[0].0));
            let heard = found.map(|pair| &samples[late(pair[0].1)..late(pair[1].1)]);
            let levels = Vec::from_iter(heard.filter(|it| !it.is_empty()).map(level_db));
            levels.iter().sum::<f32>() / levels.len() as f32
        };
        let contrast = |late_ms| {
            mean_db(&["a", "æ", "ɑ", "ɒ", "ɔ"], late_ms) - mean_db(&["m", "b", "p"], late_ms)
        };
        let (early, right) = (contrast(-50.0), contrast(0.0));
        assert!(right > 5.0 && right > early + 3.0, "{speed}: {early} {right} dB");
        let &(last, end) = sounds.last().unwrap();
        assert!(last.is_empty() && level_db(&samples[end + 1..]) < -100.0);
        assert!(quiet_ms(samples[..end].iter().rev(), AUDIBLE / 2.0) < 15.0);
    }
}

#[tokio::test]
async fn speed_changes_the_length() {
    let length = async |speed| joined(&pieces("Good morning to you.", speed).await).len() as f32;
    let (slow, own, fast) = (length(0.5).await, length(1.0).await, length(4.0).await);
    assert!(slow > own * 1.3 && fast < own / 1.3, "{slow} {own} {fast}");
}

#[tokio::test]
async fn a_voice_that_cannot_be_used_is_refused_with_the_fix() {
    let refusal = async |voice: &Path| {
        Piper::load(&store(), voice.to_str().unwrap(), Device::Cpu, 1)
            .await
            .err()
            .unwrap()
            .to_string()
    };
    assert!(refusal(Path::new("nobody")).await.contains(VOICE));
    assert!(refusal(Path::new("silero-vad")).await.contains(VOICE));
    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("own.onnx");
    fs::write(&own, "not a model").unwrap();
    assert!(refusal(&own).await.contains("own.onnx.json"));
    let settings = voice_file(&store(), VOICE).await.unwrap().with_added_extension("json");
    let settings = format!("\u{FEFF}{}", fs::read_to_string(settings).unwrap());
    fs::write(own.with_added_extension("json"), settings).unwrap();
    assert!(refusal(&own).await.contains("not a working Piper voice"));
    assert!(refusal(&folder.path().join("own.onnx#amy")).await.contains("it has only one"));
}

#[test]
fn a_name_says_where_the_hub_keeps_its_voice() {
    assert_eq!(hub_folder("pt_PT-tugão-medium").unwrap(), "pt/pt_PT/tugão/medium");
    assert_eq!(hub_folder("en_US-libritts_r-x_low").unwrap(), "en/en_US/libritts_r/x_low");
    assert_eq!(hub_folder("../en_US-amy-low"), None);
}

#[test]
fn a_speaker_is_found_by_name_before_number() {
    let settings = serde_json::json!({
        "audio": { "sample_rate": 22050 }, "espeak": { "voice": "en" }, "phoneme_id_map": {},
        "inference": { "noise_scale": 0, "length_scale": 1, "noise_w": 0 },
        "speaker_id_map": { "p239": 0, "0": 2, "amy": 1 },
    });
    let settings: Settings = serde_json::from_value(settings).unwrap();
    assert_eq!(["", "amy", "0", "1"].map(|name| settings.speaker(name).unwrap()), [0, 1, 2, 1]);
    assert!(settings.speaker("3").unwrap_err().to_string().contains("0 to 2, or one of p239, amy"));
}

#[tokio::test]
async fn a_voice_that_is_dropped_takes_its_threads_and_networks_with_it() {
    let piper = Piper::load(&store(), VOICE, Device::Cpu, 1).await.unwrap();
    let line = SynthesisRequest {
        text: "More words. ".repeat(300),
        speed: 1.0,
        ..SynthesisRequest::default()
    };
    let (mut pieces, engine) = (piper.speak(line), Arc::downgrade(&piper.engine));
    pieces.try_next().await.unwrap();
    drop((pieces, piper));
    let freed = async {
        while engine.strong_count() > 0 {
            sleep(Duration::from_millis(5)).await;
        }
    };
    assert!(timeout(Duration::from_secs(60), freed).await.is_ok());
}
