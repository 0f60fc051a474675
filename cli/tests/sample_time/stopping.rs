//! "Stop" and "snooze", early in a connection's first reply, when least is known about its echo.

use antiphon_client::caller::{Clip, Options, position};
use antiphon_proto::conversation_event::reply_ended::Status;

use crate::simulation::{STORY, Scene, Setup, clip, echo};

/// From the reply's first sound to the word's.
const OFFSETS: [f64; 4] = [0.15, 0.4, 0.8, 1.6];
const MEDIAN_MS: u32 = 120;
const WORST_MS: u32 = 250;

fn rooms() -> [Options; 2] {
    [Options::default(), echo(0.32, 0.12)]
}

/// Says the word this long from now, and returns the milliseconds from its first voiced sample to
/// silence, unless the reply goes on.
fn time_to_silence(scene: &mut Scene, word: &Clip, offset: f64) -> Option<u32> {
    let needless = position((word.voice_start - offset).max(0.0));
    scene.wait(offset - word.voice_start);
    let began = scene.say(&Clip::new(word.samples[needless..].to_vec())).start;
    let stopped = scene.reply(1).0 == Status::Interrupted;
    stopped.then(|| ((scene.last_sound().unwrap() - began) * 1000.0) as u32)
}

fn over_a_reply(word: &Clip) -> Vec<Option<u32>> {
    let trial = |room, offset| {
        let mut scene = Scene::start(Setup { room, ..Setup::default() });
        scene.announce(STORY);
        time_to_silence(&mut scene, word, offset)
    };
    rooms().into_iter().flat_map(|room| OFFSETS.map(|offset| trial(room, offset))).collect()
}

#[track_caller]
fn assert_prompt(times: &[Option<u32>]) {
    let mut sorted: Vec<u32> = times.iter().map(|ms| ms.unwrap_or(u32::MAX)).collect();
    sorted.sort_unstable();
    let (median, worst) = (sorted[sorted.len() / 2], sorted[sorted.len() - 1]);
    println!("to silence: median {median} ms, worst {worst} ms, of {times:?}");
    assert!(median < MEDIAN_MS && worst < WORST_MS, "{times:?}");
}

#[test]
fn stop_silences_a_first_reply_at_once() {
    assert_prompt(&over_a_reply(&clip("Stop!")));
}

#[test]
fn stop_and_snooze_silence_an_alarm_at_once() {
    let mut times = Vec::new();
    for (word, offset) in [("Stop!", 0.4), ("Snooze.", 0.8), ("Stop!", 1.6), ("Snooze.", 2.4)] {
        for room in rooms() {
            let mut scene = Scene::start(Setup { room, ..Setup::default() });
            scene.ring("This is your morning alarm.");
            scene.wait_for("its sound", |scene| scene.first_sound(0.0));
            times.push(time_to_silence(&mut scene, &clip(word), offset));
        }
    }
    assert_prompt(&times);
}

#[test]
#[ignore = "needs ANTIPHON_CORPUS"]
fn real_speakers_silence_a_first_reply_at_once() {
    let folder = std::path::PathBuf::from(std::env::var("ANTIPHON_CORPUS").unwrap()).join("turns");
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.file_name().unwrap().to_string_lossy().contains("-stop-"));
    paths.sort();
    let times = paths.iter().flat_map(|path| over_a_reply(&Clip::read(path).unwrap()));
    let (heard, unheard): (Vec<_>, Vec<_>) = times.partition(Option::is_some);
    // Before the echo is known, a short word can match the reply by chance.
    assert!(unheard.len() * 20 <= heard.len(), "{} went unheard", unheard.len());
    assert_prompt(&heard);
}
