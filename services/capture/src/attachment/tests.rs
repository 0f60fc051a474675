//! The attachment's own rules. Whole conversations are in `cli/tests/sample_time`.

use std::process::Command;

use antiphon_audio::pcm;
use antiphon_config::EndOfTurn;
use antiphon_proto::{
    Audio, Take,
    attach_event::Kind,
    attach_request::Kind as Request,
    control_reply_request::{Finish, Open, Play},
};

use super::*;

const ROOM: usize = 56;

/// A moment to count from. An `Instant` cannot be made in any other way.
#[expect(clippy::disallowed_methods)]
pub fn epoch() -> Instant {
    Instant::now()
}

struct Scene {
    attachment: Attachment,
    room: usize,
    now: Instant,
}

impl Scene {
    async fn new(settings: DeviceSettings) -> Self {
        let mut config = Config::default();
        config.capture.end_of_turn = EndOfTurn::Silence;
        let models = Models::load(&config).await.unwrap();
        let open = attach_request::Open { settings: Some(settings), ..Default::default() };
        let now = epoch();
        let attachment = Attachment::new(config.into(), &models, open, Addresses::default(), now);
        Self { attachment: attachment.unwrap(), room: ROOM, now }
    }

    fn advance(&mut self) -> Vec<Output> {
        self.attachment.advance(&Sounds::default(), self.room, self.now)
    }

    /// Ticks only at the deadlines that the attachment asks for.
    fn wait(&mut self, ms: u64) -> Vec<Output> {
        let until = self.now + Duration::from_millis(ms);
        let mut outputs = self.advance();
        loop {
            let deadline = self.attachment.deadline(self.room, self.now);
            self.now = deadline.clamp(self.now, until);
            if deadline > until {
                return outputs;
            }
            self.attachment.tick(self.now).unwrap();
            outputs.extend(self.advance());
        }
    }

    fn request(&mut self, request: Request) -> Vec<Output> {
        self.attachment.request(request, self.now).unwrap();
        self.advance()
    }

    /// All at once, and cut off in the middle of a word.
    fn speak(&mut self) -> Vec<Output> {
        let words = "Please turn on all of the lights in the kitchen";
        let wav = Command::new("espeak-ng").args(["--stdout", words]).output().unwrap().stdout;
        let pcm = wav[44..][..2 * 22_050].to_vec().into();
        self.request(Request::Audio(Audio { pcm, sample_rate: 22_050 }))
    }

    fn control(&mut self, action: Action) -> Result<ReplyProgress, ReplyError> {
        let request = ControlReplyRequest {
            reply_id: "reply".into(),
            action: Some(action),
            ..ControlReplyRequest::default()
        };
        self.attachment.control_reply(request, &Sounds::default(), self.now)
    }

    fn play(&mut self, seconds: usize) {
        self.control(Action::Open(Open::default())).unwrap();
        let take = Some(Take { reply_id: "reply".into(), ..Take::default() });
        let pcm = pcm::encode(&vec![0.1; seconds * 24_000]);
        let audio = Some(Audio { pcm, sample_rate: 24_000 });
        let piece = ReplyAudio { take, audio, last: true, ..ReplyAudio::default() };
        self.attachment.receive(piece, self.now);
        self.control(Action::Play(Play::default())).unwrap();
        self.control(Action::Finish(Finish { segments: 1, ..Finish::default() })).unwrap();
    }
}

fn states(outputs: &[Output]) -> Vec<&AttachmentState> {
    let states = outputs.iter().filter_map(|output| match output {
        Output::State(state) => Some(state),
        _ => None,
    });
    states.collect()
}

fn last_phase(outputs: &[Output]) -> Phase {
    states(outputs).last().unwrap().utterances[0].phase()
}

/// The length in samples of each piece of audio for the device.
fn pieces(outputs: &[Output]) -> Vec<u64> {
    let lengths = outputs.iter().filter_map(|output| match output {
        Output::Device(Kind::Playback(playback)) => Some(playback.audio.as_ref()?.sample_count()),
        _ => None,
    });
    lengths.collect()
}

#[tokio::test]
async fn it_answers_open_and_then_repeats_its_state_every_second() {
    let mut scene = Scene::new(DeviceSettings::default()).await;
    assert!(matches!(scene.advance()[..], [Output::State(_), Output::Device(Kind::State(_))]));
    let outputs = scene.wait(2500);
    let sequences: Vec<_> = states(&outputs).iter().map(|state| state.sequence).collect();
    assert_eq!(sequences, [2, 3, 4]);
}

#[tokio::test]
async fn a_second_with_no_input_ends_an_utterance() {
    let mut scene = Scene::new(DeviceSettings::default()).await;
    scene.speak();
    assert_eq!(last_phase(&scene.wait(999)), Phase::Speech);
    assert_eq!(last_phase(&scene.wait(1)), Phase::End);
}

#[tokio::test]
async fn an_end_of_turn_is_answered_after_all_of_its_audio() {
    let mut scene = Scene::new(DeviceSettings { manual_turns: true, ..Default::default() }).await;
    scene.speak();
    let outputs = scene.request(Request::EndTurn(Default::default()));
    let [.., Output::Audio { .. }, Output::State(_), Output::Device(Kind::State(answer))] =
        &outputs[..]
    else {
        panic!("{outputs:?}")
    };
    assert_eq!(answer.utterances[0].phase(), Phase::Closed);
}

#[tokio::test]
async fn audio_waits_for_room_at_the_device() {
    let mut scene = Scene::new(DeviceSettings { unpaced: true, ..Default::default() }).await;
    scene.advance();
    scene.play(2);
    scene.room = 0;
    assert!(pieces(&scene.wait(100)).is_empty());
    scene.room = 3;
    assert_eq!(pieces(&scene.advance()), [12_000; 3]);
    assert_eq!(pieces(&scene.advance()), [12_000]);
}

#[tokio::test]
async fn speech_pauses_a_reply_unless_it_is_uninterruptible() {
    for uninterruptible in [false, true] {
        let settings = DeviceSettings { uninterruptible, cancels_echo: true, ..Default::default() };
        let mut scene = Scene::new(settings).await;
        scene.play(5);
        scene.wait(200);
        scene.speak();
        assert_eq!(pieces(&scene.wait(500)).is_empty(), !uninterruptible);
    }
}

#[tokio::test]
async fn it_is_between_turns_only_a_moment_after_a_reply() {
    let mut scene = Scene::new(DeviceSettings::default()).await;
    scene.play(1);
    scene.wait(1250);
    assert!(!scene.attachment.is_between_turns(scene.now));
    scene.wait(100);
    assert!(scene.attachment.is_between_turns(scene.now));
}

#[tokio::test]
async fn a_reply_must_be_open_and_at_a_rate_that_can_be_made() {
    let mut scene = Scene::new(DeviceSettings { output_rate: 1, ..Default::default() }).await;
    assert!(matches!(scene.control(Action::Play(Play::default())), Err(ReplyError::NotOpen)));
    assert!(matches!(scene.control(Action::Open(Open::default())), Err(ReplyError::Rate(_))));
}

#[tokio::test]
async fn with_no_voice_the_apology_is_two_tones() {
    let mut scene = Scene::new(DeviceSettings::default()).await;
    scene.control(Action::Open(Open::default())).unwrap();
    scene.control(Action::Play(Play::default())).unwrap();
    scene
        .control(Action::Finish(Finish { segments: 0, apologise: true, ..Finish::default() }))
        .unwrap();
    assert_eq!(pieces(&scene.wait(1000)).iter().sum::<u64>(), 12_000);
}

#[tokio::test]
async fn with_no_orchestrator_an_utterance_is_reported_once_and_the_apology_is_not_held_for_it() {
    let settings = DeviceSettings { controls_playback: true, ..Default::default() };
    let mut scene = Scene::new(settings).await;
    scene.request(Request::Unattended(true));
    scene.speak();
    let outputs = scene.wait(2500);
    let is_unanswered = |output: &&Output| matches!(output, Output::Device(Kind::Unanswered(_)));
    assert_eq!(outputs.iter().filter(is_unanswered).count(), 1);
    assert_eq!(last_phase(&outputs), Phase::Dropped);

    let mut outputs = scene.request(Request::Apologise("sorry".into()));
    outputs.extend(scene.wait(1000));
    assert_eq!(pieces(&outputs).iter().sum::<u64>(), 12_000);
    let last = outputs.iter().rfind(|output| matches!(output, Output::Device(_)));
    assert!(matches!(last, Some(Output::Device(Kind::Apologised(_)))), "{last:?}");
}

#[tokio::test]
async fn an_apology_that_a_reply_replaces_is_over() {
    let mut scene = Scene::new(DeviceSettings::default()).await;
    scene.request(Request::Apologise("sorry".into()));
    scene.play(1);
    assert!(matches!(scene.advance()[0], Output::Device(Kind::Apologised(_))));
}

#[tokio::test]
async fn a_tone_plays_to_its_end_with_no_words_from_any_voice() {
    let mut scene = Scene::new(DeviceSettings::default()).await;
    let tone = antiphon_proto::Tone::Alarm;
    scene.control(Action::Open(Open::default())).unwrap();
    scene.control(Action::Play(Play { tone: tone.into(), ..Play::default() })).unwrap();
    scene.control(Action::Finish(Finish::default())).unwrap();
    let sent = pieces(&scene.wait(5000)).iter().sum::<u64>();
    assert_eq!(sent, tones::samples(tone, 24_000).len() as u64);
    assert!(scene.attachment.state.reply.as_ref().unwrap().finished);
}
