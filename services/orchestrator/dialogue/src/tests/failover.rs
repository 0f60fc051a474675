//! Replicas that die in the middle of a turn.

use antiphon_messages::{
    AttachmentState, Role, SessionSettings, Utterance, UtteranceSource,
    conversation_event::{Kind, reply_ended::Status},
    join_request::{self, Kind as Request},
    utterance::Phase,
};

use super::world::{DEVICE, Stage, World};

const QUESTION: &str = "How is the clock?";

fn shown(world: &World) -> String {
    let pieces =
        world.all(|kind| if let Kind::ReplyText(it) = kind { Some(it.text.clone()) } else { None });
    pieces.concat().trim().into()
}

#[test]
fn whenever_a_replica_dies_the_answer_is_given_whole_and_once() {
    for after in (0..800).step_by(30) {
        for (stage, resumes, text_only) in [
            (Stage::Asr, true, false),
            (Stage::Llm, true, false),
            (Stage::Llm, false, false),
            (Stage::Llm, true, true),
            (Stage::Llm, false, true),
        ] {
            let mut world = World::new(|_| ());
            world.resumes = resumes;
            world.request(Request::Settings(SessionSettings { text_only, ..Default::default() }));
            world.say(QUESTION, 800).wait(after).kill(stage).wait(6000);
            assert_eq!(world.history(), [QUESTION, &world.answer], "{after} {stage:?} {resumes}");
            assert_eq!(shown(&world), world.answer);
        }
    }
}

#[test]
fn what_capture_loses_is_apologised_for_and_the_next_turn_works() {
    for (speech, wait, apologies) in [(true, 0, 1), (false, 1200, 1), (false, 6000, 0)] {
        let mut world = World::new(|_| ());
        world.speak_for(QUESTION, 800);
        if !speech {
            world.pause().wait(wait);
        }
        world.restart_capture().wait(2000);
        assert_eq!(world.replies.iter().filter(|it| it.heard() == "Sorry.").count(), apologies);
        world.say("Again?", 400).wait(5000);
        assert_eq!(world.history().last(), Some(&&*world.answer));
    }
}

#[test]
fn a_reply_lost_with_the_orchestrator_is_apologised_for() {
    let mut world = World::new(|_| ());
    world.request(Request::Open(join_request::Open { lost_reply: true, ..Default::default() }));
    assert!(world.wait(500).replies.is_empty(), "there is no loudspeaker yet");
    let (attachment_id, device_id) = ("mic".into(), DEVICE.into());
    let state = AttachmentState { attachment_id, device_id, sequence: 1, ..Default::default() };
    assert_eq!(world.request(Request::Attachment(state)).wait(2000).replies[0].heard(), "Sorry.");
    assert!(world.history().is_empty());
}

#[test]
fn a_reply_ends_when_the_gateway_says_that_capture_is_away() {
    let mut world = World::new(|_| ());
    world.say(QUESTION, 800).wait(1200).request(Request::Detached(true));
    assert_eq!(world.endings(), [Status::Failed]);
    world.say("Said while it was frozen", 800).wait(5000);
    assert_eq!((world.endings().len(), world.commits), (1, 1));
}

#[test]
fn a_commit_that_capture_loses_is_apologised_for_and_nothing_older_is_answered() {
    let mut world = World::new(|_| ());
    let settings = SessionSettings { manual_replies: true, ..Default::default() };
    world.request(Request::Settings(settings));
    let source = Some(UtteranceSource { utterance_id: "lost".into(), ..Default::default() });
    let utterance =
        Utterance { source, phase: Phase::Closed.into(), deliberate: true, ..Default::default() };
    world.request(Request::Attachment(AttachmentState {
        attachment_id: "mic".into(),
        device_id: DEVICE.into(),
        sequence: 2,
        utterances: vec![utterance],
        ..Default::default()
    }));
    world.request(Request::Respond(Default::default())).restart_capture().wait(5000);
    assert_eq!((world.endings(), world.requests.len()), (vec![Status::Failed], 0));
}

#[test]
fn a_typed_turn_that_is_sent_again_counts_once() {
    let mut world = World::new(|_| ());
    let yes = || Request::AddItem(crate::history::item("answer", Role::User, "Yes"));
    world.request(yes()).request(Request::Open(Default::default())).request(yes());
    assert_eq!(world.all(|kind| matches!(kind, Kind::UserTurn(_)).then_some(())).len(), 1);
}
