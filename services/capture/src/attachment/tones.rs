//! The sounds that need no voice: bells for alarms, timers and reminders, and the apology's stand-in.

use std::f32::consts::{PI, TAU};

use antiphon_proto::Tone;
use fastrand::Rng;

const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;
const D6: f32 = 1174.66;

/// A bell's partials, as a multiple of its pitch and a strength. Small loudspeakers carry the upper ones.
const PARTIALS: [(f32, f32); 3] = [(1.0, 1.0), (2.0, 0.45), (3.0, 0.2)];
const ATTACK_S: f32 = 0.005;
const NOTE_S: f32 = 0.7;
const STRIKE_S: f32 = 0.15;
/// Its strength, beside a bell's.
const STRIKE: f32 = 0.05;
/// Silence that parts a tune from any words.
const REST_S: f32 = 0.15;

struct Tune {
    notes: &'static [f32],
    note_every_s: f32,
    bars: usize,
    bar_every_s: f32,
    peak: f32,
}

const ALARM: Tune = Tune {
    notes: &[C5, E5, G5, C6, G5],
    note_every_s: 0.16,
    bars: 3,
    bar_every_s: 1.1,
    peak: 0.95,
};
const TIMER: Tune =
    Tune { notes: &[A5, D6, A5, D6], note_every_s: 0.13, bars: 3, bar_every_s: 0.9, peak: 0.85 };
const CHIME: Tune =
    Tune { notes: &[G5, C6], note_every_s: 0.18, bars: 1, bar_every_s: 0.0, peak: 0.5 };

pub fn samples(tone: Tone, rate: u32) -> Vec<f32> {
    match tone {
        Tone::Unspecified => Vec::new(),
        Tone::Chime => CHIME.play(rate),
        Tone::Timer => TIMER.play(rate),
        Tone::SoftAlarm => Tune { peak: 0.4, ..ALARM }.play(rate),
        Tone::Alarm => ALARM.play(rate),
    }
}

/// The apology when no voice has ever been available.
pub fn falling(rate: u32) -> Vec<f32> {
    let length = rate / 4;
    let tone = |hertz: f32| {
        (0..length).map(move |n| {
            let swell = (PI * n as f32 / length as f32).sin();
            0.3 * swell * (TAU * hertz * n as f32 / rate as f32).sin()
        })
    };
    tone(587.0).chain(tone(440.0)).collect()
}

impl Tune {
    fn play(&self, rate: u32) -> Vec<f32> {
        let at = |seconds: f32| (seconds * rate as f32) as usize;
        let bells = Vec::from_iter(self.notes.iter().map(|&hertz| bell(hertz, rate as f32)));
        let (mut tune, mut noise) = (Vec::new(), Rng::with_seed(1));
        for bar in 0..self.bars {
            for (note, bell) in bells.iter().enumerate() {
                let start = at(bar as f32 * self.bar_every_s + note as f32 * self.note_every_s);
                mix(&mut tune, start, bell);
                mix(&mut tune, start, &strike(&mut noise, rate as f32));
            }
        }
        let loudest = tune.iter().fold(f32::EPSILON, |most, sample| most.max(sample.abs()));
        tune.iter_mut().for_each(|sample| *sample *= self.peak / loudest);
        tune.resize(tune.len() + at(REST_S), 0.0);
        tune
    }
}

fn bell(hertz: f32, rate: f32) -> Vec<f32> {
    let sample = |n: usize| {
        let t = n as f32 / rate;
        let left = 1.0 - t / NOTE_S;
        let partial = |&(times, strength): &(f32, f32)| strength * (TAU * hertz * times * t).sin();
        (t / ATTACK_S).min(1.0) * left * left * PARTIALS.iter().map(partial).sum::<f32>()
    };
    (0..(NOTE_S * rate) as usize).map(sample).collect()
}

/// The brush of a mallet. Pure notes alone mislead an echo canceller, which then lets the words through.
fn strike(noise: &mut Rng, rate: f32) -> Vec<f32> {
    let length = (STRIKE_S * rate) as usize;
    let sample = |n: usize| {
        let left = 1.0 - n as f32 / length as f32;
        let swell = (n as f32 / rate / ATTACK_S).min(1.0);
        STRIKE * swell * left * left * (2.0 * noise.f32() - 1.0)
    };
    (0..length).map(sample).collect()
}

fn mix(into: &mut Vec<f32>, at: usize, sound: &[f32]) {
    into.resize(into.len().max(at + sound.len()), 0.0);
    into[at..].iter_mut().zip(sound).for_each(|(sum, sample)| *sum += sample);
}

#[test]
fn a_ring_is_loud_and_nothing_clips_or_clicks_at_any_rate() {
    let tones = [
        (Tone::Alarm, -14.0, 3..4),
        (Tone::SoftAlarm, -22.0, 3..4),
        (Tone::Timer, -17.0, 2..4),
        (Tone::Chime, -21.0, 1..2),
    ];
    for (tone, least_db, seconds) in tones {
        for rate in [8000, 16_000, 48_000] {
            let sound = samples(tone, rate);
            let level = antiphon_audio::level_db(&sound);
            assert!(level > least_db, "{tone:?} is at {level} dB");
            assert!(seconds.contains(&(sound.len() / rate as usize)), "{tone:?}");
            assert!(sound.iter().all(|sample| sample.abs() < 1.0));
            assert_eq!([sound[0], sound[sound.len() - 1]], [0.0; 2]);
        }
    }
}
