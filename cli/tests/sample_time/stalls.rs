//! A process that stops for a moment during a reply.

use std::time::Duration;

use antiphon_client::word_errors;
use antiphon_proto::conversation_event::reply_ended::Status;

use crate::simulation::{Scene, Setup, echo, transcribe};

const REPLY: &str = "The kettle is on, and the tea will soon be ready.";
/// From the reply's first sound to the stall.
const ONSETS_MS: [u64; 4] = [100, 400, 800, 1300];
const LENGTHS_MS: [u64; 4] = [60, 150, 300, 600];

/// The loudspeaker runs dry during a stall, which moves the echo.
fn survives(stall: fn(&mut Scene, Duration), onset_ms: u64, length_ms: u64) -> bool {
    println!("a stall of {length_ms} ms, {onset_ms} ms into the reply");
    let mut scene = Scene::start(Setup { room: echo(0.32, 0.12), ..Setup::default() });
    scene.announce(REPLY);
    scene.wait(onset_ms as f64 / 1000.0);
    stall(&mut scene, Duration::from_millis(length_ms));
    let reply = scene.reply(1);
    // The echo's tail could still become a turn.
    scene.wait(1.5);
    assert!(scene.turns().is_empty());
    reply == (Status::Completed, REPLY.into()) && !scene.speech_started()
}

/// The onset and length of each stall after which echo cuts the reply or passes for speech.
fn failures(stall: fn(&mut Scene, Duration)) -> Vec<(u64, u64)> {
    let stalls = ONSETS_MS.into_iter().flat_map(|onset| LENGTHS_MS.map(|length| (onset, length)));
    stalls.filter(|&(onset, length)| !survives(stall, onset, length)).collect()
}

#[test]
fn echo_makes_no_turn_and_cuts_no_reply_when_the_gateway_stalls() {
    assert_eq!(failures(Scene::stall_gateway), []);
}

#[test]
fn echo_makes_no_turn_and_cuts_no_reply_when_capture_stalls() {
    assert_eq!(failures(Scene::stall_capture), []);
}

#[test]
fn a_voice_that_stalls_is_replaced_in_the_same_reply() {
    let mut scene = Scene::start(Setup { voice_stalls: true, ..Setup::default() });
    scene.announce(REPLY);
    let began = scene.now();
    assert_eq!(scene.reply(1), (Status::Completed, REPLY.into()));
    let heard = transcribe(scene.played(began + 1.0));
    assert!(word_errors(REPLY, &heard).0 <= 2, "{heard}");
}
