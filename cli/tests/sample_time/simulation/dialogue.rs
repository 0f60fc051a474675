//! Stands in for the orchestrator's driver, with a planner that always chats and a scripted model.

use std::{
    collections::VecDeque,
    sync::Arc,
    time::{Duration, Instant},
};

use antiphon_config::Config;
use antiphon_dialogue::{Action, Conversation, Event, Job, ModelCapabilities, Plan};
use antiphon_language::{Language, grammar::Sayable};
use antiphon_proto::{
    GenerateEvent,
    generate_event::{Done, Kind},
    join_request::{self, Open},
};

use super::{
    asr::Asr,
    network::{CONVERSATION_ID, DEVICE_ID, Network, ToCaller, ToCapture},
    setup::Setup,
    tts,
};

pub struct Dialogue {
    /// How often the language model has been asked for a reply.
    pub generations: usize,
    machine: Conversation,
    asr: Asr,
    answer: &'static str,
    answer_delay: Duration,
    commands: Option<Sayable>,
    voice_stalls: bool,
    /// Not yet carried out. They wait while capture is being asked.
    actions: VecDeque<Action>,
    asking_capture: bool,
    /// Capture's answers, which come before any other event.
    answers: VecDeque<Event>,
    deadline: Option<Instant>,
}

impl Dialogue {
    pub fn join(config: Arc<Config>, setup: &Setup, network: &mut Network) -> Self {
        let mut machine =
            Conversation::new(CONVERSATION_ID.into(), "item_".into(), config, Default::default());
        machine.set_capabilities(ModelCapabilities {
            free_to_guess: true,
            ..ModelCapabilities::default()
        });
        network.ask_dialogue(join_request::Kind::Open(Open {
            conversation_id: CONVERSATION_ID.into(),
            device_id: DEVICE_ID.into(),
            ..Open::default()
        }));
        Self {
            generations: 0,
            machine,
            asr: Asr::default(),
            answer: setup.answer,
            answer_delay: setup.answer_delay,
            commands: (!setup.commands.is_empty())
                .then(|| Sayable::of_templates(Language::ENGLISH, setup.commands).unwrap()),
            voice_stalls: setup.voice_stalls,
            actions: VecDeque::new(),
            asking_capture: false,
            answers: VecDeque::new(),
            deadline: None,
        }
    }

    pub fn step(&mut self, network: &mut Network) {
        self.asr.step(network);
        if let Some(answer) = network.answers.take(network.now) {
            self.answers.push_back(answer);
            self.asking_capture = false;
        }
        while !self.asking_capture {
            if let Some(action) = self.actions.pop_front() {
                self.carry_out(action, network);
                continue;
            }
            let Some(event) = self.next_event(network) else { return };
            let commands = self.machine.handle(event, network.now);
            self.actions.extend(commands.into_iter().map(|command| command.action));
            self.deadline = self.machine.deadline(network.now).map(|at| at.max(network.soon()));
        }
    }

    fn next_event(&mut self, network: &mut Network) -> Option<Event> {
        if let Some(answer) = self.answers.pop_front() {
            return Some(answer);
        }
        if let Some((_, event)) = network.dialogue.take(network.now) {
            return Some(event);
        }
        (network.now >= self.deadline?).then_some(Event::Tick)
    }

    fn carry_out(&mut self, action: Action, network: &mut Network) {
        match action {
            Action::Recognize(id, request) => self.asr.start(id, &request.language),
            Action::Plan(reply_id, request) => {
                let ending = self.commands.as_ref().map(|it| it.ending(&request.text));
                let plan = Plan { ending: ending.unwrap_or_default(), ..Plan::default() };
                let job = Job::Plan(reply_id.clone());
                let planned = Event::Planned { reply_id, plan };
                network.report(&job, network.soon(), planned);
            }
            Action::Generate(reply_id, _) => self.generate(&reply_id, network),
            Action::Speak(reply_id, request) if self.voice_stalls => {
                self.voice_stalls = false;
                tts::stall(&reply_id, &request, network);
            }
            Action::Speak(reply_id, request) => tts::speak(&reply_id, &request, network),
            Action::Stop(job) => {
                if let Job::Recognize(id) = &job {
                    self.asr.stop(id);
                }
                network.dialogue.retain(|(from, _)| from.as_ref() != Some(&job));
            }
            Action::Commit { request, .. } => self.ask(ToCapture::Commit(request), network),
            Action::Playback { request, .. } => self.ask(ToCapture::ControlReply(request), network),
            Action::Emit(event) => network.tell_caller(ToCaller::Event(event.into())),
            // Traces, storage and warming up have no bearing on turns, and there are no tools.
            _ => {}
        }
    }

    fn ask(&mut self, request: ToCapture, network: &mut Network) {
        network.capture.post(network.soon(), request);
        self.asking_capture = true;
    }

    fn generate(&mut self, reply_id: &str, network: &mut Network) {
        self.generations += 1;
        let (job, at) = (Job::Generate(reply_id.into()), network.soon() + self.answer_delay);
        let elapsed_ms = self.answer_delay.as_millis() as f32;
        for kind in [Kind::Text(self.answer.into()), Kind::Done(Done::default())] {
            let event = GenerateEvent { kind: Some(kind), elapsed_ms, cost_micros: None };
            network.report(&job, at, Event::Generated { reply_id: reply_id.into(), event });
        }
    }
}
