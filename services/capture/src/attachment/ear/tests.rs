use std::path::PathBuf;
use std::process::Command;

use antiphon_audio::{pcm, resample};
use antiphon_config::Config;
use antiphon_models::Store;
use antiphon_onnx::Runtime;

use super::*;

const SECOND: usize = HEARING_RATE as usize;
const ALL: EarOptions = EarOptions { cancel_echo: true, suppress_noise: true, control_gain: true };
const NONE: EarOptions =
    EarOptions { cancel_echo: false, suppress_noise: false, control_gain: false };
const REPLY: &str =
    "Every night she climbed the stairs and lit the great lamp, so that ships could pass.";

async fn model() -> VadModel {
    let store = Store::new(&Config::default().models.dir);
    VadModel::load(&Runtime::load(&store).await.unwrap(), &store).await.unwrap()
}

fn say(voice: &str, words: &str) -> Vec<f32> {
    let wav =
        Command::new("espeak-ng").args(["--stdout", "-v", voice, words]).output().unwrap().stdout;
    resample(&pcm::decode(&wav[44..]), 22_050, HEARING_RATE).unwrap()
}

/// Hiss at -70 dBFS.
fn room_tone(length: usize) -> Vec<f32> {
    let states = std::iter::successors(Some(1_u32), |state| {
        Some(state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223))
    });
    states.map(|state| state as i32 as f32 / i32::MAX as f32 * 5.5e-4).take(length).collect()
}

fn add(to: &mut [f32], sound: &[f32], at: usize, gain: f32) {
    to.iter_mut().skip(at).zip(sound).for_each(|(to, sample)| *to += sample * gain);
}

/// What a microphone hears of `played`, through a response that is scaled to `gain_db`.
fn echo(played: &[f32], response: &[f32], delay_ms: usize, gain_db: f32) -> Vec<f32> {
    let energy: f32 = response.iter().map(|tap| tap * tap).sum();
    let (mut heard, gain) = (room_tone(played.len()), 10_f32.powf(gain_db / 20.0) / energy.sqrt());
    for (late, tap) in response.iter().enumerate() {
        add(&mut heard, played, delay_ms * 16 + late, tap * gain);
    }
    heard
}

/// The runs of three or more frames of speech, and whether each was echo when it paused.
fn utterances(model: &VadModel, heard: &[f32], played: &[f32]) -> Vec<(Range<usize>, bool)> {
    let (mut ear, mut found, mut open) =
        (Ear::new(model, ALL).unwrap(), Vec::new(), None::<Range<usize>>);
    let frames = heard.chunks_exact(VAD_FRAME).zip(played.chunks_exact(VAD_FRAME));
    let last = frames.len() - 1;
    for (now, (heard, played)) in frames.enumerate() {
        if ear.hear(heard, played).unwrap()[0].speech >= 0.5 {
            open.get_or_insert(now..now).end = now + 1;
        }
        if let Some(run) =
            open.take_if(|run| now > run.end || now == last).filter(|run| run.len() >= 3)
        {
            found.push((run.clone(), ear.was_echo(run.start as u64..now as u64 + 1)));
        }
    }
    found
}

fn turns(model: &VadModel, heard: &[f32], played: &[f32]) -> Vec<Range<usize>> {
    let found = utterances(model, heard, played).into_iter();
    found.filter_map(|(frames, was_echo)| (!was_echo).then_some(frames)).collect()
}

fn frames(model: &VadModel, options: EarOptions, heard: &[f32], played: &[f32]) -> Vec<Frame> {
    Ear::new(model, options).unwrap().hear(heard, played).unwrap()
}

fn speech(frames: &[Frame]) -> Vec<f32> {
    frames.iter().map(|frame| frame.speech).collect()
}

#[tokio::test]
async fn its_own_echo_is_never_speech_from_the_first_word() {
    let (model, played) = (model().await, say("en-us", REPLY));
    for (delay_ms, gain_db) in [(60, -6.0), (400, -6.0), (60, -20.0), (400, -20.0)] {
        let heard = echo(&played, &[1.0], delay_ms, gain_db);
        assert!(speech(&frames(&model, NONE, &heard, &played)).iter().any(|&p| p > 0.9));
        assert_eq!(utterances(&model, &heard, &played), [], "{delay_ms} ms, {gain_db} dB");
    }
}

#[tokio::test]
async fn a_stalled_connection_moves_the_echo_but_makes_no_turn() {
    let model = model().await;
    let reply = &say("en-us", REPLY)[..3 * SECOND];
    let played = [reply, &[0.0; SECOND], reply, &[0.0; SECOND]].concat();
    let heard = echo(&played, &[1.0], 120, -10.0);
    for stall_ms in [150, 300, 600] {
        let gap = room_tone(stall_ms * 16);
        let stalled_at = |at: usize| [&heard[..at], &gap, &heard[at..]].concat();
        let caught_up = [&gap, &heard[..4 * SECOND - gap.len()], &heard[4 * SECOND..]].concat();
        let scenes = [stalled_at(4 * SECOND), stalled_at(SECOND * 47 / 10), caught_up];
        for (scene, heard) in scenes.iter().enumerate() {
            let turns = turns(&model, heard, &played);
            assert!(turns.is_empty(), "{stall_ms} ms, scene {scene}: {turns:?}");
        }
    }
}

#[tokio::test]
async fn a_word_over_the_echo_is_speech() {
    let (model, played) = (model().await, say("en-us", REPLY));
    let mut heard = echo(&played, &[1.0], 200, -6.0);
    add(&mut heard, &say("en+f3", "No, wait"), 2 * SECOND, 0.4);
    let turns = turns(&model, &heard, &played);
    let began = 2 * SECOND / VAD_FRAME;
    assert!(
        turns.first().is_some_and(|turn| (began..began + 6).contains(&turn.start)),
        "{turns:?}"
    );
}

#[tokio::test]
async fn on_a_headset_playback_and_cleaning_leave_detection_alone() {
    let (model, played) = (model().await, say("en-us", REPLY));
    for at in [SECOND / 4, 2 * SECOND] {
        let mut heard = room_tone(played.len());
        add(&mut heard, &say("en+f3", "Stop"), at, 0.4);
        let plain = speech(&frames(&model, NONE, &heard, &played));
        assert!(plain.iter().any(|&p| p > 0.5));
        assert_eq!(speech(&frames(&model, ALL, &heard, &played)), plain);
    }
}

#[tokio::test]
async fn frames_do_not_depend_on_how_the_sound_is_cut() {
    let (model, played) = (model().await, say("en-us", "Turn on the lights"));
    let heard = echo(&played, &[1.0], 100, -10.0);
    let mut ear = Ear::new(&model, ALL).unwrap();
    let pieces = heard.chunks(333).zip(played.chunks(333));
    let cut = pieces.flat_map(|(heard, played)| ear.hear(heard, played).unwrap());
    assert!(
        cut.map(|frame| frame.samples)
            .eq(frames(&model, ALL, &heard, &played).iter().map(|frame| frame.samples))
    );
    assert_eq!(ear.echo_delay_ms(), Some(100));
    assert!(ear.hear(&[0.0; 2], &[0.0]).is_err());
}

#[tokio::test]
async fn levels_leave_out_hum_and_gain() {
    let model = model().await;
    let level = |hertz: f32| {
        let turn = std::f32::consts::TAU * hertz / SECOND as f32;
        let tone: Vec<f32> = (0..SECOND / 2).map(|n| (n as f32 * turn).sin() * 0.1414).collect();
        frames(&model, ALL, &tone, &vec![0.0; tone.len()])[10].level_db[3]
    };
    assert!((level(1000.0) + 20.0).abs() < 0.5);
    assert!(level(50.0) < -48.0);
}

/// The recordings in a folder of the corpus whose names start and end so.
fn corpus(folder: &str, start: &str, end: &str) -> Vec<(String, Vec<f32>)> {
    let folder = PathBuf::from(std::env::var("ANTIPHON_CORPUS").unwrap()).join(folder);
    let names =
        folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> =
        names.filter(|name| name.starts_with(start) && name.ends_with(end)).collect();
    assert!(!names.is_empty(), "no {start}*{end} in {}", folder.display());
    names.sort();
    let read = |name: String| {
        (name.clone(), antiphon_media::decode_file(&folder.join(name)).unwrap().samples)
    };
    names.into_iter().map(read).collect()
}

/// Three seconds of a reply, and its echo in each of the corpus's rooms and in none.
fn echoes(delay_ms: usize, gain_db: f32) -> (Vec<f32>, Vec<(String, Vec<f32>)>) {
    let mut played = corpus("speech", "en-arctic", ".flac").remove(0).1;
    played.resize(3 * SECOND, 0.0);
    let mut rooms = corpus("echo", "rir-", ".flac");
    rooms.push(("no room".into(), vec![1.0]));
    let heard = |(name, response): (String, Vec<f32>)| {
        (name, echo(&played, &response[..response.len().min(SECOND)], delay_ms, gain_db))
    };
    let echoes = rooms.into_iter().map(heard).collect();
    (played, echoes)
}

/// The turns in each pair of real recordings.
fn recorded_turns(model: &VadModel, kind: &str) -> Vec<(String, Vec<Range<usize>>)> {
    let pairs =
        corpus("echo", kind, ".mic.flac").into_iter().zip(corpus("echo", kind, ".ref.flac"));
    pairs.map(|((name, heard), (_, played))| (name, turns(model, &heard, &played))).collect()
}

#[tokio::test]
#[ignore = "needs ANTIPHON_CORPUS"]
async fn echo_in_real_rooms_makes_no_turn() {
    let model = model().await;
    for (delay_ms, gain_db) in [(60, -6.0), (400, -20.0)] {
        let (played, echoes) = echoes(delay_ms, gain_db);
        for (room, heard) in echoes {
            let turns = turns(&model, &heard, &played);
            assert!(turns.is_empty(), "{room}, {delay_ms} ms: {turns:?}");
        }
    }
}

#[tokio::test]
#[ignore = "needs ANTIPHON_CORPUS"]
async fn real_words_over_echo_make_turns() {
    let (model, words) = (model().await, corpus("turns", "interrupt-", ".flac"));
    let (played, echoes) = echoes(200, -12.0);
    for (room, echo) in echoes {
        let interrupts = |(_, word): &&(String, Vec<f32>)| {
            let mut heard = echo.clone();
            add(&mut heard, word, 3 * SECOND / 2, 1.0);
            !turns(&model, &heard, &played).is_empty()
        };
        let (heard, said) = (words.iter().filter(interrupts).count(), words.len());
        println!("{room}: {heard} of {said}");
        assert!(4 * heard >= 3 * said, "{room}: {heard} of {said}");
    }
}

#[tokio::test]
#[ignore = "needs ANTIPHON_CORPUS"]
async fn real_loudspeakers_seldom_make_a_turn_and_people_over_them_do() {
    let model = model().await;
    let alone = recorded_turns(&model, "farend-");
    println!("{alone:?}");
    // Some recordings begin with the echo of sound that was played before they started.
    let fooled = alone.iter().filter(|(_, turns)| turns.iter().any(|turn| turn.start > 0));
    assert!(3 * fooled.count() <= alone.len(), "{alone:?}");
    for (name, turns) in recorded_turns(&model, "doubletalk-") {
        assert!(turns.iter().map(Range::len).sum::<usize>() > 30, "{name}: {turns:?}");
    }
}
