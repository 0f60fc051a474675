use antiphon_config::Config;

use super::*;
use crate::attachment::{ear::Frame, tests::epoch};

struct Scene {
    listener: Listener,
    room: Room,
    now: Instant,
}

impl Scene {
    fn new(change: impl FnOnce(&mut Capture)) -> Self {
        let mut config = Config::default().capture;
        change(&mut config);
        Self { listener: Listener::new("mic", &config), room: Room::default(), now: epoch() }
    }

    fn frames(&mut self, count: u32, speech: f32) -> &mut Self {
        for _ in 0..count {
            self.now += Duration::from_millis(FRAME_MS.into());
            let level_db = [if speech > 0.5 { -20.0 } else { -70.0 }; 4];
            let frame = Frame { samples: [speech / 2.0; 512], level_db, speech };
            let client_ms = (self.listener.hub.end() + 1) * u64::from(FRAME_MS);
            self.listener.hear(TimedFrame { frame, at: self.now, client_ms }, self.room, self.now);
        }
        self
    }

    fn speak(&mut self, frames: u32) -> &mut Self {
        self.frames(frames, 0.9)
    }

    fn quiet(&mut self, frames: u32) -> &mut Self {
        self.frames(frames, 0.0)
    }

    fn judge(&mut self, finished: f32) -> &mut Self {
        self.listener.judged(self.listener.pause, finished, self.now);
        self
    }

    fn phases(&self) -> Vec<Phase> {
        self.listener.recordings().map(|recording| recording.state.phase()).collect()
    }

    fn newest(&self) -> (String, u64) {
        let state = &self.listener.recordings().last().unwrap().state;
        (state.id().into(), state.position)
    }

    fn published_frames(&self) -> u64 {
        let mut next = 0;
        for output in &self.listener.outputs {
            if let Output::Audio { piece, .. } = output {
                assert_eq!(piece.position, next);
                next += piece.audio.as_ref().unwrap().sample_count();
            }
        }
        next / 512
    }
}

#[test]
fn only_speech_and_its_margins_leave_capture() {
    let mut scene = Scene::new(|_| ());
    assert_eq!(scene.quiet(200).published_frames(), 0);
    assert_eq!(scene.speak(20).quiet(30).published_frames(), 10 + 20 + 2);
    assert_eq!(scene.speak(5).quiet(30).published_frames(), 32 + 10 + 5 + 2);
    assert_eq!(scene.listener.open().unwrap().state.start_ms, 190 * 32);
}

#[test]
fn nothing_leaves_while_asleep_until_the_wake_word() {
    let mut scene = Scene::new(|_| ());
    scene.room.asleep = true;
    assert_eq!(scene.speak(100).published_frames(), 0);
    scene.listener.woke("alexa", scene.room, scene.now);
    assert_eq!(scene.speak(10).quiet(2).published_frames(), WAKE_WORD_FRAMES + 12);
}

#[test]
fn the_model_shortens_the_wait_unless_it_only_shadows() {
    for (mode, finished, frames_to_end) in [
        (EndOfTurn::Semantic, 0.9, 8),
        (EndOfTurn::Semantic, 0.1, 26),
        (EndOfTurn::Shadow, 0.9, 19),
    ] {
        let mut scene = Scene::new(|config| {
            config.end_of_turn = mode;
            (config.finished_silence_ms, config.unfinished_silence_ms) = (250, 1400);
        });
        scene.speak(20).quiet(5).judge(finished).quiet(frames_to_end - 6);
        assert_eq!(scene.phases(), [Phase::Pause]);
        assert_eq!(scene.quiet(1).phases(), [Phase::End]);
        let waited = scene.listener.open().unwrap().state.endpointing_ms;
        assert_eq!(waited.round() as u32, frames_to_end * FRAME_MS);
    }
}

#[test]
fn a_commit_fails_once_speech_lies_beyond_it_and_may_be_repeated() {
    let mut scene = Scene::new(|_| ());
    let (id, early) = scene.speak(20).quiet(50).newest();
    assert!(!scene.speak(1).listener.commit(&id, early));
    assert!(!scene.speak(5).quiet(5).listener.commit(&id, early));
    let (same_id, late) = scene.newest();
    assert_eq!(same_id, id);
    assert!(scene.listener.commit(&id, late) && scene.listener.commit(&id, late));
    assert_eq!(scene.phases(), []);
}

#[test]
fn pauses_never_end_a_turn_while_the_button_is_held() {
    let mut scene = Scene::new(|_| ());
    scene.listener.hold_button(true, scene.now);
    assert_eq!(scene.speak(9).quiet(500).speak(9).quiet(500).phases(), [Phase::Pause]);
    scene.listener.hold_button(false, scene.now);
    assert_eq!(scene.phases(), [Phase::Closed]);
}

#[test]
fn a_tap_of_the_button_sends_nothing_from_before_it() {
    let mut scene = Scene::new(|_| ());
    scene.room.asleep = true;
    scene.speak(100).quiet(20);
    for held in [true, false] {
        scene.listener.hold_button(held, scene.now);
    }
    assert_eq!((scene.published_frames(), scene.listener.hub.dropped()), (PRE_ROLL_FRAMES, 0));
}

#[test]
fn a_clients_commit_opens_no_phantom_turn() {
    let mut scene = Scene::new(|_| ());
    scene.quiet(20);
    scene.listener.end_turn(scene.now);
    assert_eq!(scene.speak(20).phases(), [Phase::Speech]);
    scene.listener.end_turn(scene.now);
    assert_eq!(scene.speak(5).quiet(9).phases(), [Phase::Closed]);
}

#[test]
fn a_turn_that_the_client_ends_is_whole_whatever_the_detector_missed() {
    for (noise, skipped) in [(0, 0), (3, 10)] {
        let mut scene = Scene::new(|_| ());
        scene.listener.hold_button(true, scene.now);
        scene.quiet(20).frames(noise, 0.4).quiet(400);
        scene.listener.hold_button(false, scene.now);
        assert_eq!(scene.published_frames(), u64::from(420 + noise - skipped));
        assert_eq!((scene.phases(), scene.listener.hub.dropped()), (vec![Phase::Closed], 0));
    }
}

#[test]
fn a_clients_commit_takes_a_sound_that_was_not_detected_but_not_a_turn_twice() {
    let mut scene = Scene::new(|config| config.vad_threshold = 0.8);
    let (id, position) = scene.speak(20).quiet(50).newest();
    assert!(scene.listener.commit(&id, position));
    scene.frames(10, 0.6);
    scene.listener.end_turn(scene.now);
    assert_eq!(scene.phases(), []);
    scene.quiet(200).frames(10, 0.6).quiet(10);
    scene.listener.end_turn(scene.now);
    assert_eq!(scene.phases(), [Phase::Closed]);
}

#[test]
fn endless_speech_is_cut_at_the_limit_and_nothing_is_lost() {
    let mut scene = Scene::new(|config| config.max_utterance_s = 2);
    assert_eq!(scene.speak(100).phases(), [Phase::Closed, Phase::Speech]);
    assert_eq!(scene.listener.recordings().map(Recording::len).sum::<u64>(), 100 * 512);
}

#[test]
fn a_replay_gives_the_mark_only_with_the_last_piece() {
    let mut scene = Scene::new(|_| ());
    let (utterance_id, end) = scene.speak(300).quiet(5).newest();
    let replay = |position| {
        scene.listener.replay(ReplayRequest { utterance_id: utterance_id.clone(), position })
    };
    assert_eq!((replay(0).mark(), replay(128_000).mark()), (Mark::Unspecified, Mark::Pause));
    assert_eq!(replay(128_000).audio.unwrap().sample_count(), end - 128_000);
}

#[test]
fn a_pause_is_told_frame_by_frame_only_where_the_words_may_end_it() {
    let told = |scene: &mut Scene| {
        let quiet = scene.listener.recordings().last().unwrap().state.quiet?;
        Some((quiet.heard_ms, quiet.finished_ms, quiet.unfinished_ms))
    };
    let mut scene = Scene::new(|_| ());
    scene.listener.configure(DeviceSettings { patience: Some(2.0), ..DeviceSettings::default() });
    assert_eq!(told(scene.speak(20)), None);
    assert_eq!(told(scene.quiet(3)), Some((96, 560, 3000)));
    scene.listener.changed = false;
    assert_eq!(told(scene.quiet(1)), Some((128, 560, 3000)));
    assert!(scene.listener.changed);
    // A frame that may be speech is no quiet.
    assert_eq!(told(scene.speak(1)), Some((128, 560, 3000)));
    assert_eq!(told(scene.speak(1)), None);
    scene.quiet(3);
    scene.listener.hold_button(true, scene.now);
    assert_eq!(told(scene.quiet(1)), None);

    let mut scene = Scene::new(|config| config.end_of_turn = EndOfTurn::Silence);
    assert_eq!(told(scene.speak(20).quiet(5)), None);
}
