use std::f32::consts::TAU;

use super::*;
use crate::level_db;

pub const SECOND: usize = HEARING_RATE as usize;

/// Evenly spread from -1 to 1.
fn random(seed: u64) -> impl FnMut() -> f32 {
    let mut state = seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) | 1;
    move || {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        (state >> 40) as f32 / (1 << 23) as f32 - 1.0
    }
}

pub fn hiss(seconds: usize, rms: f32) -> Vec<f32> {
    let mut random = random(99);
    (0..seconds * SECOND).map(|_| random() * rms * 3.0_f32.sqrt()).collect()
}

/// Breathy syllables of 200 ms, each with its own gliding pitch and timbre, after a quiet one.
pub fn voice(seed: u64, seconds: usize) -> Vec<f32> {
    let (mut random, mut sound, length) = (random(seed), vec![0.0; SECOND / 5], SECOND / 5);
    while sound.len() < seconds * SECOND {
        let (pitch, glide) = (170.0 + 60.0 * random(), 40.0 * random());
        let harmonics: Vec<_> = (1..20).map(|n| (n as f32, random(), random())).collect();
        sound.extend((0..length).map(|n| {
            let (time, progress) = (n as f32 / SECOND as f32, n as f32 / length as f32);
            let turns = time * (pitch + glide * progress);
            let tone =
                |&(n, gain, phase): &(f32, f32, f32)| gain / n * (TAU * (n * turns + phase)).sin();
            let swell = (progress * TAU / 2.0).sin().powi(2);
            swell * (0.25 * harmonics.iter().map(tone).sum::<f32>() + 0.02 * random())
        }));
    }
    sound
}

pub fn delayed(sound: &[f32], delay: usize, gain: f32) -> Vec<f32> {
    (0..sound.len()).map(|n| n.checked_sub(delay).map_or(0.0, |n| sound[n] * gain)).collect()
}

pub fn mix(one: &[f32], other: &[f32]) -> Vec<f32> {
    one.iter().enumerate().map(|(n, sample)| sample + other.get(n).unwrap_or(&0.0)).collect()
}

/// The direct sound and sixty reflections that die away over 150 ms.
fn in_a_room(sound: &[f32]) -> Vec<f32> {
    let mut random = random(5);
    (1..=60).fold(sound.to_vec(), |room, n| {
        let delay = n * 40 + (random().abs() * 39.0) as usize;
        mix(&room, &delayed(sound, delay, 0.5 * random() * 0.93_f32.powi(n as i32)))
    })
}

struct Run {
    canceller: Canceller,
    samples: Vec<f32>,
    only_echo: Vec<bool>,
}

impl Run {
    fn new(heard: &[f32], played: &[f32]) -> Self {
        let heard = mix(heard, &hiss(heard.len() / SECOND, 3e-4));
        let mut canceller = Canceller::default();
        let hops = heard.as_chunks().0.iter().zip(played.as_chunks().0);
        let cleaned: Vec<_> =
            hops.map(|(heard, played)| canceller.process(heard, played)).collect();
        let samples = cleaned.iter().flat_map(|hop| hop.samples).collect();
        Self { canceller, samples, only_echo: cleaned.iter().map(|hop| hop.only_echo).collect() }
    }

    fn level_from(&self, sample: usize) -> f32 {
        level_db(&self.samples[sample..])
    }

    /// The level of the loudest hop from this sample on.
    fn loudest_from(&self, sample: usize) -> f32 {
        self.samples[sample..].chunks(HOP).map(level_db).fold(f32::MIN, f32::max)
    }
}

fn hops(samples: Range<usize>) -> Range<u64> {
    (samples.start / HOP) as u64..(samples.end / HOP) as u64
}

#[test]
fn echo_is_found_and_silenced_at_any_delay_and_gain() {
    let played = voice(1, 4);
    for (delay_ms, gain) in [(0, 0.5), (60, 0.1), (400, -0.5), (150, 2.0), (1990, 0.3)] {
        let delay = delay_ms as usize * 16;
        let run = Run::new(&delayed(&played, delay, gain), &played);
        assert_eq!(run.canceller.delay_ms(), Some(delay_ms));
        let loudest = run.loudest_from(delay + SECOND / 2);
        assert!(loudest < -60.0, "{delay_ms} ms: {loudest}");
        assert!(run.canceller.was_echo(hops(3 * SECOND..4 * SECOND)), "{delay_ms} ms");
    }
}

#[test]
fn a_room_and_a_distorting_loudspeaker_are_silenced() {
    let played = voice(2, 4);
    let distorted: Vec<f32> = played.iter().map(|sample| (8.0 * sample).tanh() / 8.0).collect();
    for sound in [&played, &distorted] {
        let run = Run::new(&delayed(&in_a_room(sound), 3000, 0.5), &played);
        assert!(run.level_from(SECOND) < -50.0, "{}", run.level_from(SECOND));
    }
}

#[test]
fn a_voice_over_the_echo_comes_through_whole() {
    let (played, span) = (voice(3, 8), 7 * SECOND..8 * SECOND);
    let near = [vec![0.0; span.start], delayed(&voice(4, 1), 0, 0.5)].concat();
    let run = Run::new(&mix(&delayed(&in_a_room(&played), 3000, 0.5), &near), &played);
    let damage = mix(&run.samples, &delayed(&near, 64, -1.0));
    let clarity = level_db(&near[span.clone()]) - level_db(&damage[span.clone()]);
    assert!(clarity > 8.0, "{clarity} dB");
    assert!(!run.only_echo[(span.start + SECOND / 4) / HOP..].contains(&true));
    assert!(!run.canceller.was_echo(hops(span)));
    assert!(run.canceller.was_echo(hops(5 * SECOND..6 * SECOND)));
}

#[test]
fn a_word_that_begins_with_the_first_echo_is_not_learnt_as_echo() {
    for (seed, after) in [(1, 0), (2, SECOND / 10), (3, SECOND / 5), (4, SECOND / 2)] {
        let (played, start) = (voice(seed, 2), SECOND / 5 + 2000 + after);
        let word = &delayed(&voice(seed + 10, 1), 0, 0.4)[SECOND / 5..SECOND * 3 / 5];
        let near = [&vec![0.0; start], word].concat();
        let run = Run::new(&mix(&delayed(&played, 2000, 0.3), &near), &played);
        assert!(!run.canceller.was_echo(hops(start..near.len())), "{after} samples after");
        assert!(run.canceller.was_echo(hops(SECOND * 3 / 2..2 * SECOND)), "{after} samples after");
    }
}

#[test]
fn without_an_echo_nothing_is_changed() {
    for seed in 1..5 {
        let near = voice(seed, 3);
        let run = Run::new(&near, &voice(seed + 10, 3));
        assert_eq!(run.samples, mix(&near, &hiss(3, 3e-4))[..run.samples.len()]);
        assert!(run.only_echo.iter().filter(|&&doubted| doubted).count() <= 4);
        assert_eq!(run.canceller.delay_ms(), None);
        assert!(!run.canceller.was_echo(hops(0..3 * SECOND)));
    }
}

#[test]
fn a_jump_in_delay_after_a_pause_is_followed() {
    let played = [voice(5, 2), vec![0.0; SECOND], voice(6, 2)].concat();
    let room = in_a_room(&played);
    for after in [100, 2200, 3203, 4500, 8000] {
        let (first, second) = (delayed(&room, 3200, 0.5), delayed(&room, after, 0.5));
        let run = Run::new(&[&first[..3 * SECOND], &second[3 * SECOND..]].concat(), &played);
        assert_eq!(run.canceller.delay_ms(), Some(after as u32 / 16));
        assert!(run.canceller.was_echo(hops(3 * SECOND..5 * SECOND)), "{after}");
        assert!(run.level_from(SECOND) < -40.0, "{after}: {}", run.level_from(SECOND));
    }
}

#[test]
fn what_was_learnt_at_the_wrong_delay_is_undone_when_the_jump_is_found() {
    let (played, jump_hop) = (hiss(2, 0.1), 100);
    let (mut filter, mut past) = (filter::Filter::new(2300, 0.1), Past::new());
    let echoes = [2300, 2716].map(|delay| delayed(&played, delay, 0.3));
    let mut rest = [0.0; HOP];
    for hop in 0..=jump_hop + 15 {
        if hop == jump_hop {
            filter.save();
        } else if hop == jump_hop + 15 {
            assert!(filter.realign(&past.heard, &past.played));
        }
        let heard = &echoes[usize::from(hop >= jump_hop)].as_chunks().0[hop];
        past.heard.push(heard);
        past.played.push(&played.as_chunks().0[hop]);
        rest = filter.subtract(heard, &past.played, 0).rest;
    }
    assert_eq!(filter.delay(), 2716);
    assert!(level_db(&rest) < level_db(&echoes[1]) - 20.0, "{}", level_db(&rest));
}

#[test]
fn a_new_loudspeaker_is_followed_and_a_headset_is_let_be() {
    let played = voice(7, 12);
    let change_to = |echo: Vec<f32>| {
        let heard = [&delayed(&played, 800, 0.5)[..2 * SECOND], &echo[2 * SECOND..]].concat();
        Run::new(&heard, &played)
    };
    let moved = change_to(delayed(&played, 8000, 0.3));
    assert_eq!(moved.canceller.delay_ms(), Some(500));
    assert!(moved.level_from(4 * SECOND) < -50.0);
    assert_eq!(change_to(vec![0.0; played.len()]).canceller.delay_ms(), None);
}

#[test]
fn after_long_silence_a_passing_likeness_is_no_echo_but_a_real_one_is() {
    let played = voice(9, 6);
    let echo_during = |span: Range<usize>| {
        let mut heard = vec![0.0; played.len()];
        heard[span.clone()].copy_from_slice(&delayed(&played, 1600, 0.3)[span]);
        Run::new(&mix(&heard, &voice(20, 6)), &played).canceller.delay_ms()
    };
    let briefly_from = |start: usize| echo_during(start..start + SECOND * 150 / 1000);
    assert_eq!((briefly_from(SECOND / 2), briefly_from(4 * SECOND)), (Some(100), None));
    assert_eq!(echo_during(4 * SECOND..6 * SECOND), Some(100));
}

#[test]
fn a_very_late_likeness_must_be_stronger_to_pass_for_echo() {
    let played = [voice(9, 1), vec![0.0; 2 * SECOND]].concat();
    let likeness = &played[..SECOND * 2 / 5];
    let faintest_believed = |delay: usize| {
        let believed = |&percent: &u8| {
            let heard = mix(&voice(20, 3), &delayed(likeness, 0, f32::from(percent) / 100.0));
            Run::new(&delayed(&heard, delay, 1.0), &played).canceller.delay_ms().is_some()
        };
        (10..40).find(believed).unwrap()
    };
    let (early, late) = (faintest_believed(SECOND / 10), faintest_believed(SECOND * 3 / 2));
    assert!(early < late, "{early}% and {late}%");
}

#[test]
fn speech_that_began_before_a_suspected_echo_was_due_is_not_that_echo() {
    let (played, delay) = ([voice(9, 1), vec![0.0; 2 * SECOND]].concat(), SECOND * 9 / 5);
    let heard = mix(&delayed(&played, delay, 0.3), &delayed(&voice(20, 3), SECOND, 0.5));
    let (mut canceller, mut suspected) = (Canceller::default(), false);
    let pairs = heard.as_chunks().0.iter().zip(played.as_chunks().0);
    for (now, (heard, played)) in (1..).zip(pairs) {
        canceller.process(heard, played);
        let began_at = |sample: usize| canceller.was_echo((sample / HOP) as u64..now);
        if canceller.delay_ms().is_none() {
            suspected |= began_at(delay + SECOND / 5);
            assert!(!began_at(SECOND * 6 / 5), "at hop {now}");
        }
    }
    assert!(suspected);
}

#[test]
fn a_short_reply_gives_a_late_echo_its_chance_as_a_long_one_does() {
    let (played, delay) = ([&hiss(1, 0.1)[..], &[0.0; 2 * SECOND]].concat(), SECOND * 9 / 5);
    let untried_after = |samples: usize| {
        let mut canceller = Run::new(&vec![0.0; played.len()], &played[..samples]).canceller;
        canceller.suspect.latest.delay = delay;
        canceller.is_untried()
    };
    assert!(untried_after(delay + SECOND / 2));
    assert!(!untried_after(delay + SECOND));
}

#[test]
fn a_word_in_the_played_voice_is_no_echo_if_the_microphone_was_quiet_before_it() {
    let played = voice(9, 4);
    let likeness = mix(&delayed(&played, 1600, 0.3), &delayed(&voice(20, 4), 1600, 1.0));
    let heard_during = |span: Range<usize>| {
        let mut heard = vec![0.0; played.len()];
        heard[span.clone()].copy_from_slice(&likeness[span]);
        Run::new(&heard, &played)
    };
    for start in [SECOND, 3 * SECOND] {
        let word = heard_during(start..start + SECOND * 2 / 5);
        assert_eq!(word.canceller.delay_ms(), None);
        assert!(word.only_echo.iter().filter(|&&doubted| doubted).count() <= 4);
    }
    assert_eq!(heard_during(2 * SECOND..4 * SECOND).canceller.delay_ms(), Some(100));
}

#[test]
fn a_muted_microphone_stays_silent() {
    let (played, mut canceller) = (voice(8, 2), Canceller::default());
    for (index, hop) in played.as_chunks().0.iter().enumerate() {
        let muted = index > SECOND / HOP;
        let cleaned = canceller.process(if muted { &[0.0; HOP] } else { hop }, hop);
        assert!(!muted || cleaned.samples == [0.0; HOP]);
    }
    assert_eq!(canceller.delay_ms(), Some(0));
}
