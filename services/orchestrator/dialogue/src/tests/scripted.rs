use antiphon_messages::{
    AttachmentState, Role, SessionSettings, Utterance, UtteranceSource,
    conversation_event::{Kind, reply_ended::Status},
    join_request::{self, Kind as Request},
    utterance::Phase,
};

use super::world::{Stage, World};
use crate::{Event, history::item};

const QUESTION: &str = "How is the clock?";
const ANSWER: &str = "The old clock has been working well since morning. Ask again later.";

fn plain() -> World {
    World::new(|_| ())
}

/// The answer starts 340 ms after the question and takes 200 ms a word, so four words are out.
fn mid_reply() -> World {
    let mut world = plain();
    world.say(QUESTION, 800).wait(1200);
    world
}

fn reasons(world: &World) -> Vec<String> {
    world.all(|kind| if let Kind::Discarded(it) = kind { Some(it.reason.clone()) } else { None })
}

fn speech_starts(world: &World) -> usize {
    world.all(|kind| matches!(kind, Kind::SpeechStarted(_)).then_some(())).len()
}

#[test]
fn a_follow_up_sees_the_earlier_turn() {
    let mut world = plain();
    world.say(QUESTION, 800).wait(5000).say("Since when?", 500).wait(5000);
    assert_eq!(world.prompts[1], [QUESTION, ANSWER, "Since when?"]);
    assert_eq!(world.endings(), [Status::Completed; 2]);
}

#[test]
fn guessing_hides_work_behind_the_end_of_the_turn() {
    // The turn ends at 250. ASR takes 100, the first phrase 250, and TTS 10.
    for (free_to_guess, llm, hidden) in [(true, 100.0, 150.0), (false, 250.0, 0.0)] {
        let mut world = plain();
        world.model.free_to_guess = free_to_guess;
        world.say(QUESTION, 800).wait(5000);
        let stages: Vec<_> = world.ledger().stages.iter().map(|s| (s.ms, s.hidden_ms)).collect();
        assert_eq!(stages[..3], [(250.0, 0.0), (0.0, 100.0), (llm, hidden)]);
    }
}

#[test]
fn a_guess_from_a_lull_is_kept_only_if_its_words_were_right() {
    for (early, taken_back, prompts) in
        [("how is the clock", false, 1), ("How is the cloth?", false, 2), (QUESTION, true, 2)]
    {
        let mut world = plain();
        world.speak_for(QUESTION, 800).lull(early, true).wait(100).lull(early, !taken_back);
        assert_eq!(world.pause().wait(5000).history(), [QUESTION, ANSWER]);
        assert_eq!(world.prompts.len(), prompts);
    }
}

#[test]
fn a_slow_speaker_gets_one_turn_and_one_reply() {
    let mut world = plain();
    world.sounds_finished = Some(0.9);
    world.say("Set a timer for", 800).wait(1200).say("ten minutes", 600).wait(5000);
    assert_eq!(world.history(), ["Set a timer for ten minutes", ANSWER]);
    assert_eq!(world.endings(), [Status::Completed]);
    assert_eq!(world.replies.iter().filter(|reply| reply.released).count(), 1);
}

#[test]
fn speech_after_a_commit_but_before_any_sound_joins_the_request() {
    let mut world = plain();
    world.model.free_to_guess = false;
    world.say("Turn on the lamp", 800).wait(280).say("in the hall", 600).wait(5000);
    assert_eq!(world.prompts.last().unwrap(), &["Turn on the lamp in the hall"]);
    assert_eq!(world.endings(), [Status::Interrupted, Status::Completed]);
}

#[test]
fn an_interruption_keeps_only_the_words_heard() {
    let mut world = mid_reply();
    world.say("And the heater?", 700).wait(5000);
    assert_eq!(world.history(), [QUESTION, "The old clock has", "And the heater?", ANSWER]);
}

#[test]
fn sustained_speech_stops_the_work_without_a_transcript() {
    let mut world = mid_reply();
    world.broken = Some(Stage::Asr);
    world.say("I would rather hear about something else", 1500);
    assert_eq!((world.endings(), world.jobs.len()), (vec![Status::Interrupted], 0));
}

#[test]
fn a_reply_carries_on_through_noise_acknowledgement_and_echo() {
    for (sound, reason) in
        [("", "no words"), ("Mm-hm.", "acknowledgement"), ("the old clock", "echo of the reply")]
    {
        let mut world = mid_reply();
        world.say(sound, 400).wait(5000);
        assert_eq!(world.history(), [QUESTION, ANSWER]);
        assert_eq!((reasons(&world), speech_starts(&world)), (vec![reason.to_owned()], 1));
    }
}

#[test]
fn stop_and_no_end_a_reply_and_get_no_answer() {
    for word in ["Stop.", "No."] {
        let mut world = mid_reply();
        world.say(word, 300).wait(5000);
        assert_eq!(world.history(), [QUESTION, "The old clock has", word]);
        assert_eq!(world.endings(), [Status::Interrupted]);
    }
}

#[test]
fn a_stop_that_was_obeyed_stays_a_stop_when_the_last_transcript_loses_it() {
    let mut world = mid_reply();
    world.speak_for("", 300).lull("Stop.", true).pause().wait(5000);
    assert_eq!(world.history(), [QUESTION, "The old clock has", "Stop."]);
    assert_eq!((world.endings(), reasons(&world)), (vec![Status::Interrupted], vec![]));
}

#[test]
fn a_short_answer_to_a_question_is_a_turn_during_it_or_after() {
    for (wait, answer) in [(600, "Yes."), (3000, "Yes."), (600, "Of course"), (600, "Shall I")] {
        let mut world = plain();
        world.answer = "Shall I?".into();
        world.say(QUESTION, 800).wait(wait).say(answer, 180).wait(3000);
        assert_eq!(world.prompts.last().unwrap().last().unwrap(), answer);
    }
}

#[test]
fn a_noise_before_the_first_sound_does_not_lose_the_answer() {
    for (after, length) in [(150, 300), (280, 300), (280, 1500)] {
        let mut world = plain();
        world.model.free_to_guess = after < 250;
        world.say(QUESTION, 800).wait(after).say("", length).wait(5000);
        assert_eq!(world.history(), [QUESTION, ANSWER], "{after} {length}");
    }
}

#[test]
fn a_stage_that_fails_is_heard_as_an_apology_and_the_next_turn_works() {
    use antiphon_messages::FailedStage::{Hearing, Model, Voice};
    for (stage, blamed) in [(Stage::Asr, Hearing), (Stage::Llm, Model), (Stage::Tts, Voice)] {
        let mut world = plain();
        world.broken = Some(stage);
        world.say(QUESTION, 800).wait(3000).broken = None;
        assert_eq!(world.replies.last().unwrap().blamed, Some(blamed));
        assert_eq!(world.replies.last().unwrap().heard(), "Sorry.");
        world.say("Again?", 400).wait(5000);
        assert_eq!(world.endings(), [Status::Failed, Status::Completed]);
        assert!(!world.history().contains(&"Sorry."));
    }
}

#[test]
fn a_brief_failure_is_retried_unnoticed() {
    for stage in [Stage::Llm, Stage::Tts] {
        let mut world = plain();
        world.broken = Some(stage);
        world.say(QUESTION, 800).wait(if stage == Stage::Llm { 200 } else { 400 }).broken = None;
        assert_eq!(world.wait(5000).history(), [QUESTION, ANSWER]);
    }
}

#[test]
fn a_wake_phrase_opens_a_follow_up_window() {
    let mut world = World::new(|config| config.wake.phrase = Some("Jarvis".into()));
    world.say("Pass the salt", 700).wait(1000);
    assert_eq!((reasons(&world), speech_starts(&world)), (vec!["no wake phrase".to_owned()], 0));
    world.say("Jarvis, how is it?", 800).wait(5000).say("Since when?", 500).wait(30_000);
    world.say("More salt", 500).wait(1000).say("Hey Jarvis.", 500).wait(2000);
    world.say("Hello there", 500).wait(5000);
    assert_eq!(
        world.history(),
        ["how is it?", ANSWER, "Since when?", ANSWER, "Hello there", ANSWER]
    );
}

#[test]
fn a_parrot_repeats_without_a_model() {
    let mut world = World::new(|config| config.conversation.parrot = true);
    assert_eq!(world.say(QUESTION, 800).wait(3000).history(), [QUESTION, QUESTION]);
    assert!(world.prompts.is_empty());
}

#[test]
fn a_clients_truncation_overrides_our_estimate_and_is_clamped() {
    for (played_ms, heard) in [(400, "The old"), (99_000, ANSWER)] {
        let mut world = plain();
        let item_id = world.say(QUESTION, 800).wait(5000).stored[1].0.clone();
        world.request(Request::Truncate(join_request::Truncate { item_id, played_ms }));
        assert_eq!(world.history(), [QUESTION, heard]);
    }
}

#[test]
fn typed_text_is_answered_in_text_and_a_second_request_is_refused() {
    let mut world = plain();
    world.request(Request::Settings(SessionSettings { text_only: true, ..Default::default() }));
    world.request(Request::AddItem(item("typed", Role::User, QUESTION)));
    world
        .request(Request::Respond(Default::default()))
        .request(Request::Respond(Default::default()));
    assert_eq!(world.wait(1000).history(), [QUESTION, ANSWER]);
    assert!(world.replies.is_empty());
    assert_eq!(world.all(|kind| matches!(kind, Kind::Refusal(_)).then_some(())).len(), 1);
}

#[test]
fn the_first_to_speak_holds_the_floor() {
    let mut world = plain();
    let hall = |request| Event::Request { device_id: "hall".into(), request };
    world.handle(hall(Request::Open(Default::default())));
    world.say(QUESTION, 800);
    let source = Some(UtteranceSource { utterance_id: "second".into(), ..Default::default() });
    world.handle(hall(Request::Attachment(AttachmentState {
        attachment_id: "other".into(),
        device_id: "hall".into(),
        sequence: 1,
        utterances: vec![Utterance { source, phase: Phase::Speech.into(), ..Default::default() }],
        ..Default::default()
    })));
    assert_eq!(world.wait(5000).history(), [QUESTION, ANSWER]);
    assert_eq!(speech_starts(&world), 1);
}
