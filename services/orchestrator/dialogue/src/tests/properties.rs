use antiphon_language::{
    Language,
    answers::{self, Answer},
    grammar::Ending,
};
use antiphon_messages::{
    Role,
    conversation_event::{Kind, reply_ended::Status},
    join_request::Kind as Request,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::world::{Stage, World};
use crate::{Announcement, Event, Ring, Signal};

#[derive(Clone, Debug)]
enum Step {
    Say(&'static str, u64),
    Wait(u64),
    Break(Option<Stage>),
    Cancel,
    Ask,
    /// How long tools take from now on.
    Slow(u64),
    Approve(bool),
    Announce,
    Ring,
}

fn step() -> impl Strategy<Value = Step> {
    let words = ["What now?", "Tell me about the", "Stop.", "Yeah.", "", "Um", "the old clock"];
    let orders = ["Add milk", "Send it there", "Send it there", "Unlock it", "Yes.", "Yes.", "No."];
    let stages = [None, None, Some(Stage::Asr), Some(Stage::Llm), Some(Stage::Tts)];
    prop_oneof![
        6 => (select(words.to_vec()), 10..150u64).prop_map(|(words, n)| Step::Say(words, n * 10)),
        6 => (select(orders.to_vec()), 10..150u64).prop_map(|(words, n)| Step::Say(words, n * 10)),
        1 => select(vec![Step::Slow(50), Step::Slow(2000), Step::Slow(99_000)]),
        1 => select(vec![Step::Approve(true), Step::Approve(false), Step::Announce]),
        1 => select(vec![Step::Ring]),
        4 => (1..60u64).prop_map(|n| Step::Wait(n * 10)),
        7 => (60..400u64).prop_map(|n| Step::Wait(n * 10)),
        1 => select(stages.to_vec()).prop_map(Step::Break),
        1 => select(vec![Step::Cancel, Step::Ask]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    /// The world itself asserts, as it goes, that no state waits without a deadline, that no guess
    /// or cancelled reply is played, that only a committed reply calls tools, that a call is stored
    /// before it runs and runs at most once, and that each call in a prompt has one result.
    #[test]
    fn any_conversation_keeps_the_rules(
        steps in prop::collection::vec(step(), 1..25),
        free_to_guess: bool,
        model_calls_tools: bool,
        sounds_finished in prop::option::of(0.0f32..1.0),
        ending in select(vec![Ending::NoCommand, Ending::MustGoOn, Ending::Whole]),
    ) {
        let mut world = World::new(|_| ());
        world.model.free_to_guess = free_to_guess;
        world.model.tools = model_calls_tools;
        (world.sounds_finished, world.workshop.plan.ending) = (sounds_finished, ending);
        let mut approvals = 0;
        let mut rings = 0;
        for step in steps {
            match step {
                Step::Say(words, ms) => drop(world.say(words, ms)),
                Step::Wait(ms) => drop(world.wait(ms)),
                Step::Break(stage) => world.broken = stage,
                Step::Cancel => drop(world.request(Request::Cancel(Default::default()))),
                Step::Ask => drop(world.request(Request::Respond(Default::default()))),
                Step::Slow(ms) => world.workshop.takes_ms = ms,
                Step::Approve(approved) => {
                    let call_id = world.workshop.log.last().map(|it| it.id.clone()).unwrap_or_default();
                    approvals += usize::from(approved);
                    world.handle(Event::Approved { call_id, approved });
                }
                Step::Ring => {
                    let lasts = Some(std::time::Duration::from_secs(12));
                    let signal = Signal::Ring(Ring { is_alarm: true, lasts, words_again: String::new() });
                    let (device_id, text) = (super::world::DEVICE.into(), "Wake up.".into());
                    world.vouches = true;
                    rings += 1;
                    world.handle(Event::Announce(Announcement { device_id, text, signal, ..Default::default() }));
                }
                Step::Announce => {
                                        let (device_id, text) = (super::world::DEVICE.into(), "Time is up.".into());
                    world.handle(Event::Announce(Announcement { device_id, text, ..Default::default() }));
                }
            }
        }
        world.wait(45_000).handle(Event::Closing);

        let machine = &world.machine;
        prop_assert!(!machine.is_hearing_or_replying() && !machine.is_guessing());
        prop_assert!(world.jobs.is_empty());
        prop_assert!(world.announced.len() >= rings, "a ring has no outcome");

        // Every accepted utterance gets one reply, and replies never overlap. One that had to wait
        // for an earlier reply may share its answer with the next.
        let (mut owed, mut waited, mut open, mut started) = (false, false, false, Vec::new());
        for (_, kind) in &world.told {
            match kind {
                Kind::UserTurn(turn) => {
                    prop_assert!(!owed || waited);
                    (owed, waited) = (!antiphon_language::signs::is_stop(&turn.text, Language::ENGLISH), open);
                }
                Kind::ReplyStarted(reply) => {
                    prop_assert!(!open);
                    (owed, open) = (false, true);
                    started.push(&reply.reply_id);
                }
                Kind::ReplyText(_) | Kind::Ledger(_) => prop_assert!(open),
                Kind::ReplyEnded(ended) => {
                    prop_assert!(std::mem::take(&mut open));
                    let failed = ended.status() == Status::Failed;
                    prop_assert_eq!(failed, ended.text.ends_with("Sorry."));
                }
                _ => {}
            }
        }
        prop_assert!(!owed && !open);

        // Every call gets one result. One that needs consent runs only straight after a yes that
        // followed the whole question, and one that needs approval only with that.
        let calls = world.all(|kind| matches!(kind, Kind::ToolStarted(_)).then_some(())).len();
        prop_assert_eq!((world.results().len(), world.workshop.log.len()), (calls, calls));
        prop_assert!(world.workshop.log.iter().all(|call| call.result.is_some()));
        prop_assert!(world.done().iter().filter(|it| it.starts_with("unlock")).count() <= approvals);
        for call in world.workshop.log.iter().filter(|call| call.risk == "confirm") {
            let before = world.stored.iter().take_while(|(id, ..)| *id != call.reply_id);
            let mut said: Vec<_> = before.filter(|(.., text)| !text.is_empty()).collect();
            let yeses = std::iter::from_fn(|| said.pop_if(|(_, _, text)| answers::judge(text, Language::ENGLISH) == Some(Answer::Yes))).count();
            let asked = said.last().is_some_and(|(.., text)| text.ends_with(&format!("{}?", call.action)));
            prop_assert!(!world.workshop.has_run(&call.id) || (yeses > 0 && asked), "{:?}", world.history());
        }

        // History holds committed turns and what was heard, and nothing of a discarded guess.
        let turns = world.stored.iter().filter(|(_, role, _)| *role == Role::User).count();
        prop_assert!(turns <= world.commits);
        for reply in &world.replies {
            let id = &reply.progress.reply_id;
            let stored = world.stored.iter().find(|(stored, ..)| stored == id).map(|(.., text)| &**text);
            prop_assert_eq!(reply.released, started.contains(&id));
            let heard = reply.heard().replace("Sorry.", "");
            let is_only_a_tone = reply.tone != Default::default() && stored.is_none() && heard.is_empty();
            prop_assert!(is_only_a_tone || stored == reply.released.then_some(heard.trim()), "{:?}", (stored, heard));
        }
    }
}
