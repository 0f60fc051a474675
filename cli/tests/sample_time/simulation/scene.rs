//! One call, as a test drives and sees it. Times are seconds since it began.

use std::{sync::Arc, time::Duration};

use antiphon_client::{
    caller::{Clip, Span, position, seconds},
    word_errors,
};
use antiphon_config::Config;
use antiphon_dialogue::{Announcement, Event, Ring, Signal};
use antiphon_proto::{
    Ledger, attach_request,
    conversation_event::{Activity, Kind, reply_ended::Status},
    join_request::{self, Respond},
};

use super::{
    caller::Caller,
    capture::Capture,
    dialogue::Dialogue,
    network::{DEVICE_ID, Network, STEP},
    setup::Setup,
};

/// How long a test waits for anything, on the simulated clock.
const PATIENCE: f64 = 30.0;
/// For which the microphone is open before a test begins.
const SETTLING: f64 = 0.3;

pub struct Scene {
    network: Network,
    caller: Caller,
    capture: Capture,
    dialogue: Dialogue,
}

/// What a test does.
impl Scene {
    pub fn start(setup: Setup) -> Self {
        let mut config = Config::default();
        (setup.configure)(&mut config);
        let (config, mut network) = (Arc::new(config), Network::new());
        let caller = Caller::new(&setup);
        let dialogue = Dialogue::join(config.clone(), &setup, &mut network);
        let capture = Capture::attach(config, caller.settings(), &mut network);
        let mut scene = Self { network, caller, capture, dialogue };
        scene.wait(SETTLING);
        scene
    }

    pub fn now(&self) -> f64 {
        self.network.seconds()
    }

    pub fn wait(&mut self, seconds: f64) {
        self.until(self.now() + seconds);
    }

    pub fn until(&mut self, moment: f64) {
        while self.now() < moment {
            self.step();
        }
    }

    #[track_caller]
    pub fn wait_for<T>(&mut self, what: &str, found: impl Fn(&Self) -> Option<T>) -> T {
        let deadline = self.now() + PATIENCE;
        loop {
            if let Some(found) = found(self) {
                return found;
            }
            assert!(self.now() < deadline, "{what} did not come");
            self.step();
        }
    }

    /// Starts the clip now, and returns when its voice starts and ends.
    pub fn say(&mut self, clip: &Clip) -> Span {
        let now = self.now();
        self.caller.room.say(position(now), clip.samples.clone());
        Span { start: now + clip.voice_start, end: now + clip.voice_end }
    }

    pub fn say_and_wait(&mut self, clip: &Clip, seconds: f64) {
        let end = self.say(clip).end;
        self.until(end + seconds);
    }

    /// Has the system say `text`, and returns once that is audible.
    #[track_caller]
    pub fn announce(&mut self, text: &str) {
        let asked = self.now();
        let respond = Respond { announcement: Some(text.into()), ..Respond::default() };
        self.network.ask_dialogue(join_request::Kind::Respond(respond));
        let audible = self.wait_for("its sound", |scene| scene.first_sound(asked));
        self.until(audible);
    }

    /// An alarm goes off.
    pub fn ring(&mut self, words: &str) {
        let ring = Ring {
            is_alarm: true,
            lasts: Some(Duration::from_mins(15)),
            words_again: words.into(),
        };
        let (device_id, text, signal) = (DEVICE_ID.into(), words.into(), Signal::Ring(ring));
        let alarm = Announcement { device_id, text, signal, ..Announcement::default() };
        self.network.dialogue.post(self.network.soon(), (None, Event::Announce(alarm)));
    }

    pub fn hold_button(&mut self, held: bool) {
        self.network.ask_capture(attach_request::Kind::PushToTalk(held));
    }

    /// Capture does nothing for this long, and then finds its inputs in a burst.
    pub fn stall_capture(&mut self, length: Duration) {
        self.capture.stalled_until = self.network.now + length;
    }

    /// Nothing passes to or from the caller for this long, and then it all does.
    pub fn stall_gateway(&mut self, length: Duration) {
        self.network.gateway_stalled_until = self.network.now + length;
    }

    /// Waits for the `count`th reply to end, and returns its status and what was heard of it.
    #[track_caller]
    pub fn reply(&mut self, count: usize) -> (Status, String) {
        self.wait_for("the end of a reply", |scene| {
            let mut ends = scene.events().filter_map(|event| match event {
                Kind::ReplyEnded(ended) => Some(ended),
                _ => None,
            });
            ends.nth(count - 1).map(|ended| (ended.status(), ended.text.clone()))
        })
    }

    /// Waits for the first one.
    #[track_caller]
    pub fn ledger(&mut self) -> Ledger {
        self.wait_for("a ledger", |scene| scene.ledgers().into_iter().next())
    }

    fn step(&mut self) {
        self.network.now += STEP;
        self.caller.step(&mut self.network);
        self.capture.step(&mut self.network);
        self.dialogue.step(&mut self.network);
    }
}

/// What has happened so far.
impl Scene {
    /// What the user was heard to say, turn by turn, in lower case.
    pub fn turns(&self) -> Vec<String> {
        self.gather(|event| match event {
            Kind::UserTurn(turn) => Some(turn.text.to_lowercase()),
            _ => None,
        })
    }

    /// One turn for each of `said`, each with at most one word misheard.
    #[track_caller]
    pub fn assert_turns(&self, said: &[&str]) {
        let heard = self.turns();
        let close = said.iter().zip(&heard).all(|(said, heard)| word_errors(said, heard).0 <= 1);
        assert!(close && heard.len() == said.len(), "{said:?} was heard as {heard:?}");
    }

    /// Why each sound that made no turn did not.
    pub fn discarded(&self) -> Vec<String> {
        self.gather(|event| match event {
            Kind::Discarded(discarded) => Some(discarded.reason.clone()),
            _ => None,
        })
    }

    pub fn ledgers(&self) -> Vec<Ledger> {
        self.gather(|event| match event {
            Kind::Ledger(ledger) => Some(ledger.clone()),
            _ => None,
        })
    }

    pub fn activity(&self) -> Option<Activity> {
        let mut activities = self.gather(|event| match event {
            Kind::Activity(activity) => Activity::try_from(*activity).ok(),
            _ => None,
        });
        activities.pop()
    }

    /// Whether the caller was ever told that someone had begun to speak.
    pub fn speech_started(&self) -> bool {
        self.events().any(|event| matches!(event, Kind::SpeechStarted(_)))
    }

    pub fn replies_started(&self) -> usize {
        self.events().filter(|event| matches!(event, Kind::ReplyStarted(_))).count()
    }

    /// How often the language model has been asked for a reply.
    pub fn generations(&self) -> usize {
        self.dialogue.generations
    }

    /// When the caller was first sent audio, audible or not.
    pub fn first_audio(&self) -> Option<f64> {
        self.caller.first_audio_at
    }

    pub fn first_sound(&self, after: f64) -> Option<f64> {
        self.caller.room.audible(position(after)).next().map(seconds)
    }

    /// It may still be in the loudspeaker's queue.
    pub fn last_sound(&self) -> Option<f64> {
        self.caller.room.audible(0).next_back().map(seconds)
    }

    /// The loudspeaker's samples from a moment to the end of its queue.
    pub fn played(&self, after: f64) -> &[f32] {
        &self.caller.room.played[position(after)..]
    }

    fn events(&self) -> impl Iterator<Item = &Kind> {
        self.caller.events.iter().map(|(_, event)| event)
    }

    fn gather<T>(&self, pick: impl Fn(&Kind) -> Option<T>) -> Vec<T> {
        self.events().filter_map(pick).collect()
    }
}

/// The test runner shows this if the test fails, or with `--show-output`.
impl Drop for Scene {
    fn drop(&mut self) {
        for (at, event) in &self.caller.events {
            println!("{at:.3} {event:?}");
        }
    }
}
