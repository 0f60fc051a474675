//! Turns, while the streams to capture and the orchestrator break at random.
//! `ANTIPHON_FUZZ_CASES` sets how many connections are tried.

use std::collections::VecDeque;

use antiphon_proto::{
    AttachmentState, ReplyProgress, Utterance, UtteranceSource, attach_event, attach_request,
    conversation_event::{
        Activity, Heard, Kind, Profile, Refusal, ReplyEnded, ReplyStarted, reply_ended::Status,
    },
    join_request,
    utterance::Phase,
};
use fastrand::Rng;
use serde_json::{Value, json};

use super::{Client, Opening, playback, reply_started};
use crate::realtime::protocol::{Protocol, Reach, Upstream};

/// A stream, with what is on its way in each direction. A break loses both.
struct Stream<Request, Event> {
    reach: Reach,
    requests: VecDeque<Request>,
    events: VecDeque<Event>,
}

impl<Request, Event> Stream<Request, Event> {
    fn new(reach: Reach) -> Self {
        Self { reach, requests: VecDeque::new(), events: VecDeque::new() }
    }

    fn has_room(&self) -> bool {
        self.reach == Reach::Up && self.requests.len() < 3
    }

    fn after_a_fault(&self, rng: &mut Rng) -> Reach {
        match self.reach {
            Reach::Up => Reach::Down,
            Reach::Down if rng.bool() => Reach::Out,
            _ => Reach::Up,
        }
    }
}

/// Capture and the orchestrator in miniature, around the real protocol.
struct World {
    client: Client,
    capture: Stream<attach_request::Kind, attach_event::Kind>,
    orchestrator: Stream<join_request::Kind, Kind>,
    utterances: usize,
    stored: Vec<String>,
    /// Each request that reached the orchestrator, and so could have run a tool.
    obeyed: Vec<String>,
    open_reply: Option<String>,
    told: Vec<Value>,
}

impl World {
    fn new(opening: Opening) -> Self {
        let mut world = Self {
            client: Client::new(opening),
            capture: Stream::new(Reach::Down),
            orchestrator: Stream::new(Reach::Down),
            utterances: 0,
            stored: Vec::new(),
            obeyed: Vec::new(),
            open_reply: None,
            told: Vec::new(),
        };
        world.mend();
        world
    }

    fn capture_is(&mut self, reach: Reach) {
        self.capture = Stream::new(reach);
        let opened = attach_event::Kind::State(AttachmentState::default());
        self.capture.events.extend((reach == Reach::Up).then_some(opened));
        self.client.protocol.capture_is(reach);
    }

    fn orchestrator_is(&mut self, reach: Reach) {
        (self.orchestrator, self.open_reply) = (Stream::new(reach), None);
        self.client.protocol.orchestrator_is(reach);
    }

    fn mend(&mut self) {
        if self.capture.reach != Reach::Up {
            self.capture_is(Reach::Up);
        }
        if self.orchestrator.reach != Reach::Up {
            self.orchestrator_is(Reach::Up);
        }
        self.settle();
    }

    fn settle(&mut self) {
        (0..2000).for_each(|step| self.step(step % 5));
    }

    fn step(&mut self, which: u32) {
        let (protocol, capture) = (&mut self.client.protocol, &mut self.capture);
        while let Some(request) =
            protocol.next_request(capture.has_room(), self.orchestrator.has_room())
        {
            match request {
                Upstream::Capture(request) => capture.requests.push_back(request),
                Upstream::Orchestrator(request) => self.orchestrator.requests.push_back(request),
            }
        }
        match which {
            0 => self.capture_works(),
            1 => self.orchestrator_works(),
            2 => capture.events.pop_front().into_iter().for_each(|it| protocol.on_capture(it)),
            3 => self
                .orchestrator
                .events
                .pop_front()
                .into_iter()
                .for_each(|it| self.client.report(it)),
            _ => self.orchestrator.events.extend(self.open_reply.take().map(|reply_id| {
                let status = Status::Completed.into();
                Kind::ReplyEnded(ReplyEnded { reply_id, status, ..ReplyEnded::default() })
            })),
        }
        self.told.extend(self.client.received());
    }

    fn capture_works(&mut self) {
        let answer = match self.capture.requests.pop_front() {
            Some(attach_request::Kind::EndTurn(_)) => {
                self.utterances += 1;
                let utterances = vec![utterance(&format!("utterance{}", self.utterances))];
                attach_event::Kind::State(AttachmentState { utterances, ..Default::default() })
            }
            Some(attach_request::Kind::Apologise(reply_id)) if !reply_id.is_empty() => {
                let apology = "Sorry.".into();
                attach_event::Kind::Apologised(ReplyProgress {
                    reply_id,
                    apology,
                    ..Default::default()
                })
            }
            _ => return,
        };
        self.capture.events.push_back(answer);
    }

    fn orchestrator_works(&mut self) {
        let events = &mut self.orchestrator.events;
        match self.orchestrator.requests.pop_front() {
            Some(join_request::Kind::AddItem(item)) => {
                if !self.stored.contains(&item.id) {
                    self.stored.push(item.id.clone());
                }
                events.push_back(Kind::ItemSettled(item.id));
            }
            Some(join_request::Kind::Respond(respond)) => {
                let request_id = respond.request_id;
                assert!(!self.obeyed.contains(&request_id), "a request was sent twice");
                self.obeyed.push(request_id.clone());
                events.push_back(if self.open_reply.is_some() {
                    Kind::Refusal(Refusal { request_id, ..Refusal::default() })
                } else {
                    let reply_id = self.open_reply.insert(format!("item_{request_id}")).clone();
                    Kind::ReplyStarted(ReplyStarted { reply_id, request_id, ..Default::default() })
                });
            }
            Some(join_request::Kind::Attachment(state)) => {
                let ids = state.utterances.iter().map(|it| it.id().to_owned());
                let turn = |item_id| Heard { item_id, spoken: true, ..Heard::default() };
                events.extend(ids.map(turn).map(Kind::UserTurn));
            }
            _ => {}
        }
    }

    fn all(&self, kind: &str) -> Vec<&Value> {
        self.told.iter().filter(|event| event["type"] == kind).collect()
    }
}

fn utterance(id: &str) -> Utterance {
    let source = Some(UtteranceSource { utterance_id: id.into(), ..Default::default() });
    Utterance { source, phase: Phase::Closed.into(), voiced_ms: 900, ..Default::default() }
}

fn typed(id: &str) -> Value {
    json!({"type": "conversation.item.create", "item": {"id": id, "role": "user", "content": "Hi"}})
}

#[test]
fn each_request_and_commit_is_answered_once_and_each_item_is_stored_in_its_order() {
    let cases = std::env::var("ANTIPHON_FUZZ_CASES").map_or(256, |count| count.parse().unwrap());
    for seed in 0..cases {
        let (mut rng, mut world) = (Rng::with_seed(seed), World::new(Opening::default()));
        let manual = json!({"audio": {"input": {"turn_detection": null}}});
        world.client.send(json!({"type": "session.update", "session": manual}));
        let (mut items, mut requests, mut commits) = (Vec::new(), Vec::new(), 0);
        for step in 0..400 {
            let id = step.to_string();
            match rng.u8(..40) {
                0 => world.capture_is(world.capture.after_a_fault(&mut rng)),
                1 | 2 => world.orchestrator_is(world.orchestrator.after_a_fault(&mut rng)),
                3..10 if !world.client.protocol.is_caught_up() => {}
                3..6 => {
                    world.client.send(typed(&id));
                    items.push(id);
                }
                6..9 => {
                    let modality = if rng.bool() { "text" } else { "audio" };
                    let response = json!({"metadata": {"id": id}, "output_modalities": [modality]});
                    let event =
                        json!({"type": "response.create", "event_id": id, "response": response});
                    world.client.send(event);
                    requests.push(id);
                }
                9 => {
                    world
                        .client
                        .send(json!({"type": "input_audio_buffer.append", "audio": "AAAAAAAA"}));
                    world.client.send(json!({"type": "input_audio_buffer.commit"}));
                    commits += 1;
                }
                _ => world.step(rng.u32(..5)),
            }
        }
        // Nothing may wait for a service to come back.
        if world.capture.reach == Reach::Down {
            world.capture_is(Reach::Out);
        }
        if world.orchestrator.reach == Reach::Down {
            world.orchestrator_is(Reach::Out);
        }
        world.settle();
        let assert_answered_once = |world: &World| {
            for id in &requests {
                let done = world.all("response.done").into_iter();
                let done = done.filter(|event| event["response"]["metadata"]["id"] == **id);
                let errors = world.all("error").into_iter();
                let errors = errors.filter(|event| event["error"]["event_id"] == **id);
                assert_eq!(done.chain(errors).count(), 1, "seed {seed}, request {id}");
            }
            let turns = world.all("input_audio_buffer.committed").len();
            assert_eq!(turns, commits, "seed {seed}");
        };
        assert_answered_once(&world);
        world.mend();
        assert_answered_once(&world);
        assert_eq!(world.stored, items, "seed {seed}");
        let kinds = world.told.iter().map(|event| event["type"].as_str().unwrap());
        let ends =
            Vec::from_iter(kinds.filter(|it| matches!(*it, "response.created" | "response.done")));
        assert!(
            ends.chunks(2).all(|pair| pair == ["response.created", "response.done"]),
            "seed {seed}"
        );
    }
}

#[test]
fn a_reply_that_is_lost_ends_with_the_apology_in_the_same_response() {
    let mut world = World::new(Opening::default());
    world.client.report(reply_started("item_a"));
    world.orchestrator_is(Reach::Down);
    let apology = world.client.protocol.adopt(playback("item_a-apology", 3));
    world.client.protocol.on_playback(apology);
    world.mend();
    assert_eq!(world.all("response.output_audio.delta")[0]["item_id"], "item_a");
    let [done] = &world.all("response.done")[..] else { panic!("{:?}", world.told) };
    assert_eq!(done["response"]["status"], "failed");
    assert_eq!(done["response"]["output"][0]["content"][0]["transcript"], "Sorry.");
}

#[test]
fn with_the_orchestrator_out_speech_gets_the_apology_but_echo_noise_and_overheard_talk_do_not() {
    for (asleep, utterance, apologies) in [
        (false, utterance("a"), 1),
        (false, Utterance { over_playback: true, ..utterance("a") }, 0),
        (false, Utterance { voiced_ms: 90, ..utterance("a") }, 0),
        (true, utterance("a"), 0),
        (true, Utterance { deliberate: true, ..utterance("a") }, 1),
    ] {
        let mut world = World::new(Opening::default());
        let wake_phrase = "computer".into();
        world.client.report(Kind::Profile(Profile { wake_phrase, ..Profile::default() }));
        let activity = if asleep { Activity::Asleep } else { Activity::Listening };
        world.client.report(Kind::Activity(activity.into()));
        [Reach::Down, Reach::Out].into_iter().for_each(|reach| world.orchestrator_is(reach));
        world.capture.events.push_back(attach_event::Kind::Unanswered(utterance));
        world.settle();
        assert_eq!((world.all("response.done").len(), world.all("error").len()), (apologies, 0));
    }
}

#[test]
fn a_small_devices_ask_that_is_refused_leaves_the_history() {
    let mut world = World::new(Opening { is_small: true, ..Opening::default() });
    world.open_reply = Some("item_story".into());
    world.client.send(typed("early"));
    world.client.send(json!({"type": "response.create"}));
    [1, 1, 3, 3, 0].into_iter().for_each(|which| world.step(which));
    assert_eq!(world.orchestrator.requests, [join_request::Kind::DeleteItem("early".into())]);
}

#[test]
fn an_apology_that_capture_never_ends_has_a_deadline() {
    let mut world = World::new(Opening::default());
    world.client.report(reply_started("item_a"));
    world.orchestrator_is(Reach::Down);
    let protocol = &mut world.client.protocol;
    let deadline = protocol.watch_apology(world.client.now).unwrap();
    assert!(protocol.open_response().is_some());
    assert!(protocol.watch_apology(deadline).is_none() && protocol.open_response().is_none());
}

#[test]
fn after_both_streams_break_the_orchestrator_is_left_with_the_new_attachment() {
    let mut protocol = Client::joined(false).protocol;
    let attach = |protocol: &mut Protocol, id: &str| {
        protocol.capture_is(Reach::Up);
        let state = AttachmentState { attachment_id: id.into(), ..AttachmentState::default() };
        protocol.on_capture(attach_event::Kind::State(state));
    };
    attach(&mut protocol, "old");
    protocol.capture_is(Reach::Down);
    protocol.orchestrator_is(Reach::Down);
    protocol.orchestrator_is(Reach::Up);
    attach(&mut protocol, "new");
    let sent = std::iter::from_fn(|| protocol.next_request(true, true));
    let attached = sent.filter_map(|request| match request {
        Upstream::Orchestrator(join_request::Kind::Attachment(it)) => Some(it.attachment_id),
        _ => None,
    });
    assert_eq!(Vec::from_iter(attached), ["new"]);
}
