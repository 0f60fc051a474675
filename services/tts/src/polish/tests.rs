use std::f32::consts::TAU;

use antiphon_audio::AUDIBLE;

use super::*;

const RATE: u32 = 16_000;

/// At 440 Hz.
pub fn tone(ms: usize, rate: u32, level_db: f32) -> Vec<f32> {
    let peak = 2_f32.sqrt() * 10_f32.powf(level_db / 20.0);
    let sample = |n| peak * (TAU * 440.0 * n as f32 / rate as f32).sin();
    (0..length(ms, rate)).map(sample).collect()
}

fn quiet(ms: usize) -> Vec<f32> {
    tone(ms, RATE, -70.0)
}

fn polished(samples: &[f32], step: usize, loudness: &Loudness) -> Option<Vec<f32>> {
    let mut polisher = Polisher::new(RATE, loudness);
    let early = Vec::from_iter(samples.chunks(step).flat_map(|it| polisher.push(it.into())));
    Some([early, polisher.finish(0)?].concat())
}

#[test]
fn however_it_arrives_only_the_ends_are_cut_and_a_long_gap_is_shortened() {
    for (gap_ms, kept_ms) in [(400, 400), (4000, LONGEST_GAP_MS)] {
        let word = tone(300, RATE, -20.0);
        let mut samples = [quiet(333), word.clone(), quiet(gap_ms), word, quiet(500)].concat();
        let last = samples.len() - 1;
        (samples[100], samples[last - 900]) = (0.5, 0.5);
        for step in [37, 160, 1000] {
            let heard = polished(&samples, step, &Loudness::default()).unwrap();
            let ms = heard.len() * 1000 / RATE as usize;
            assert!((600 + kept_ms..690 + kept_ms).contains(&ms), "{ms} ms in {step}s");
            assert!(heard[..160].iter().any(|sample| sample.abs() > AUDIBLE));
            assert_eq!([heard[0], heard[heard.len() - 1]], [0.0, 0.0]);
        }
    }
    assert_eq!(polished(&quiet(900), 160, &Loudness::default()), None);
}

#[test]
fn segments_of_any_level_come_out_alike() {
    for step in [320, 100_000] {
        let loudness = Loudness::default();
        for level in [-36.0, -36.0, -28.0, -18.0, -9.0, -15.0] {
            let heard = polished(&tone(2000, RATE, level), step, &loudness).unwrap();
            let (whole, end) = (level_db(&heard), level_db(&heard[heard.len() / 2..]));
            assert!((whole - SPEECH_DB).abs() < 1.5, "{level} dB became {whole}");
            assert!((end - SPEECH_DB).abs() < 1.0, "{level} dB ended at {end}");
        }
    }
}

#[test]
fn sound_is_held_back_by_under_10_ms() {
    let mut polisher = Polisher::new(RATE, &Loudness::default());
    assert!(polisher.push(tone(100, RATE, -20.0)).len() > length(90, RATE));
}
