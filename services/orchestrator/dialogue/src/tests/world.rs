//! Capture and the three engines in miniature, around one real conversation.

use std::{
    cell::RefCell,
    rc::Rc,
    sync::Arc,
    time::{Duration, Instant},
};

use antiphon_config::Config;
use antiphon_messages::{
    control_reply_request::Action as Playback,
    conversation_event::{Kind, reply_ended::Status},
    utterance::Phase,
    *,
};

use super::workshop::{self, Workshop};
use crate::{Action, Conversation, Delivery, Event, Job, ModelCapabilities, Rivals, Standing};

pub const DEVICE: &str = "kitchen";
pub const WORD_MS: u64 = 200;
const TONE_MS: f32 = 3000.0;
const STEP_MS: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Asr,
    Llm,
    Tts,
}

#[derive(Default)]
pub struct Playing {
    pub released: bool,
    /// Each segment's words, once TTS has made them.
    segments: Vec<Vec<String>>,
    count: Option<usize>,
    pub progress: ReplyProgress,
    pub tone: Tone,
    pub released_ms: u64,
    pub blamed: Option<FailedStage>,
}

impl Playing {
    /// The words that have left the loudspeaker, or all but.
    pub fn heard(&self) -> String {
        let count = ((self.progress.played_ms - self.progress.lead_in_ms) as u64 + 60) / WORD_MS;
        self.segments.concat().into_iter().take(count as usize).collect::<Vec<_>>().join(" ")
    }
}

pub struct World {
    pub machine: Conversation,
    pub model: ModelCapabilities,
    pub answer: String,
    /// What the recogniser offers beside the words.
    pub held: Option<HeldTranscript>,
    pub broken: Option<Stage>,
    /// The model goes on from what was written, and does not start again.
    pub resumes: bool,
    pub ms: u64,
    /// What clients were told, and when.
    pub told: Vec<(u64, Kind)>,
    pub stored: Vec<(String, Role, String)>,
    pub prompts: Vec<Vec<String>>,
    pub requests: Vec<GenerateRequest>,
    pub spoken: Vec<SpeakRequest>,
    /// The wake phrase that each call to ASR was given.
    pub awaited: Vec<String>,
    pub workshop: Workshop,
    pub announced: Vec<Delivery>,
    /// The device gives a receipt for each reply that it has played any of.
    pub vouches: bool,
    /// How often it has told a ring in another conversation to stop.
    pub stops_elsewhere: usize,
    pub replies: Vec<Playing>,
    pub jobs: Vec<(u64, Job, Event)>,
    pub commits: usize,
    pub level_db: f32,
    /// The end-of-turn model's score for each pause. With none, silence decides.
    pub sounds_finished: Option<f32>,
    /// The conversation's, among its rivals.
    name: String,
    rivals: Rc<RefCell<Rivals>>,
    start: Instant,
    deadline: Option<Instant>,
    state: AttachmentState,
    words: String,
    recognizing: bool,
    voice_end: u64,
    utterances: usize,
}

impl World {
    #[expect(clippy::disallowed_methods, reason = "virtual time needs a start")]
    pub fn new(change: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config::default();
        change(&mut config);
        let mut machine =
            Conversation::new("talk".into(), "reply".into(), Arc::new(config), Default::default());
        machine.set_tools(workshop::armed());
        let state = AttachmentState {
            attachment_id: "mic".into(),
            device_id: DEVICE.into(),
            sequence: 1,
            ..Default::default()
        };
        let mut world = Self {
            machine,
            model: ModelCapabilities {
                free_to_guess: true,
                history_tokens: 10_000,
                ..Default::default()
            },
            answer: "The old clock has been working well since morning. Ask again later.".into(),
            held: None,
            broken: None,
            resumes: true,
            ms: 0,
            told: Vec::new(),
            stored: Vec::new(),
            prompts: Vec::new(),
            requests: Vec::new(),
            spoken: Vec::new(),
            awaited: Vec::new(),
            workshop: Workshop::default(),
            announced: Vec::new(),
            vouches: false,
            stops_elsewhere: 0,
            replies: Vec::new(),
            jobs: Vec::new(),
            commits: 0,
            level_db: -20.0,
            sounds_finished: None,
            name: "talk".into(),
            rivals: Rc::default(),
            start: Instant::now(),
            deadline: None,
            state: state.clone(),
            words: String::new(),
            recognizing: false,
            voice_end: 0,
            utterances: 0,
        };
        world.request(join_request::Kind::Open(Default::default()));
        world.request(join_request::Kind::Attachment(state));
        world
    }

    pub fn request(&mut self, request: join_request::Kind) -> &mut Self {
        self.handle(Event::Request { device_id: DEVICE.into(), request });
        self
    }

    /// Becomes another conversation of `other`'s orchestrator, with ids of its own.
    pub fn move_next_to(&mut self, other: &Self) {
        (self.rivals, self.start) = (other.rivals.clone(), other.start);
        self.name.push('+');
        self.utterances += 1000;
    }

    /// The replica that is doing a stage's work dies, and another is there.
    pub fn kill(&mut self, stage: Stage) -> &mut Self {
        let doomed = self.jobs.iter().map(|(_, job, _)| job).find(|job| {
            matches!((stage, job), (Stage::Asr, Job::Recognize(_)) | (Stage::Llm, Job::Generate(_)))
        });
        if let Some(job) = doomed.cloned() {
            self.jobs.retain(|(_, other, _)| *other != job);
            self.handle(Event::Failed { job, message: "died".into(), retryable: true });
        }
        self
    }

    /// Capture loses all that it had, and the gateway attaches again.
    pub fn restart_capture(&mut self) -> &mut Self {
        self.replies.iter_mut().for_each(|reply| reply.progress.finished = true);
        self.state.attachment_id.push('+');
        (self.state.utterances, self.state.reply) = Default::default();
        self.request(join_request::Kind::Attachment(self.state.clone()))
    }

    /// Sends the transcript that ASR makes at a lull, or takes it back.
    pub fn lull(&mut self, text: &str, lull: bool) -> &mut Self {
        let utterance_id = self.state.utterances[0].id().into();
        let transcript = Transcript { text: text.into(), lull, ..Default::default() };
        self.handle(Event::Transcript { utterance_id, transcript });
        self
    }

    /// Makes a sound, which joins the open utterance if there is one, and pauses.
    pub fn say(&mut self, words: &str, ms: u64) -> &mut Self {
        self.speak_for(words, ms).pause()
    }

    pub fn speak_for(&mut self, words: &str, ms: u64) -> &mut Self {
        if self.state.utterances.is_empty() {
            self.utterances += 1;
            let utterance_id = format!("utterance{}", self.utterances);
            let source = Some(UtteranceSource { utterance_id, ..Default::default() });
            let peak_db = Some(self.level_db);
            self.state.utterances.push(Utterance { source, peak_db, ..Default::default() });
            self.words.clear();
        }
        self.words = format!("{} {words}", self.words).trim().into();
        self.change(|utterance| {
            (utterance.quiet, utterance.finished_probability) = (None, None);
            utterance.set_phase(Phase::Speech);
        });
        self.wait(ms.min(900));
        self.change(|utterance| utterance.sustained |= ms > 900);
        self.wait(ms.saturating_sub(900))
    }

    pub fn pause(&mut self) -> &mut Self {
        self.voice_end = self.ms;
        self.change(|utterance| {
            utterance.position += 1;
            utterance.set_phase(Phase::Pause);
        });
        self.tell_quiet();
        self.transcribe();
        self
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        for _ in 0..ms / STEP_MS {
            self.ms += STEP_MS;
            while let Some(due) = self.jobs.iter().position(|(at, ..)| *at <= self.ms) {
                let (_, _, event) = self.jobs.remove(due);
                self.handle(event);
            }
            self.tell_quiet();
            let paused = self.state.utterances.iter().any(|u| u.phase() == Phase::Pause);
            if paused && self.ms == self.voice_end + 250 {
                self.change(|utterance| {
                    utterance.endpointing_ms = 250.0;
                    utterance.set_phase(Phase::End);
                });
            }
            if self.play() || self.ms.is_multiple_of(1000) {
                self.change(|_| ());
            }
            if self.deadline.is_some_and(|deadline| deadline <= self.now()) {
                self.handle(Event::Tick);
            }
        }
        self
    }

    pub fn history(&self) -> Vec<&str> {
        self.stored.iter().map(|(.., text)| &**text).filter(|text| !text.is_empty()).collect()
    }

    pub fn all<T>(&self, pick: impl Fn(&Kind) -> Option<T>) -> Vec<T> {
        self.told.iter().filter_map(|(_, kind)| pick(kind)).collect()
    }

    pub fn endings(&self) -> Vec<Status> {
        self.all(|kind| if let Kind::ReplyEnded(it) = kind { Some(it.status()) } else { None })
    }

    pub fn refusals(&self) -> Vec<String> {
        self.all(|kind| if let Kind::Refusal(it) = kind { Some(it.code.clone()) } else { None })
    }

    pub fn ledger(&self) -> Ledger {
        self.all(|kind| if let Kind::Ledger(it) = kind { Some(it.clone()) } else { None }).remove(0)
    }

    pub fn stage_ms(&self, name: &str) -> f32 {
        self.ledger().stages.iter().find(|stage| stage.name == name).unwrap().ms
    }

    pub fn handle(&mut self, event: Event) {
        self.machine.set_capabilities(self.model);
        self.machine.set_time(self.ms as i64);
        let mut events = std::collections::VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            let commands = self.machine.handle(event, self.now());
            self.rivals.borrow_mut().post(&self.name, self.machine.claims(), self.now());
            for command in commands {
                events.extend(self.execute(command.action));
            }
        }
        self.deadline = self.machine.deadline(self.now());
        let waiting = self.machine.is_hearing_or_replying() || self.machine.has_open_calls();
        assert!(!waiting || self.deadline.is_some(), "a state waits without a deadline");
    }

    fn now(&self) -> Instant {
        self.start + Duration::from_millis(self.ms)
    }

    fn change(&mut self, change: impl Fn(&mut Utterance)) {
        self.state.utterances.iter_mut().for_each(change);
        self.state.sequence += 1;
        self.state.reply = self.replies.last().map(|reply| reply.progress.clone());
        self.handle(Event::Attachment(self.state.clone()));
    }

    fn tell_quiet(&mut self) {
        let paused = self.state.utterances.iter().any(|u| u.phase() != Phase::Speech);
        let Some(score) = self.sounds_finished.filter(|_| paused) else { return };
        let heard_ms = (self.ms - self.voice_end) as u32;
        let (finished_ms, unfinished_ms, elapsed_ms) = (280, 1500, heard_ms as f32);
        self.change(|utterance| {
            utterance.quiet =
                Some(utterance::Quiet { heard_ms, elapsed_ms, finished_ms, unfinished_ms });
            utterance.finished_probability = (heard_ms >= 250).then_some(score);
        });
    }

    fn transcribe(&mut self) {
        let paused = self.state.utterances.first().filter(|u| u.phase() != Phase::Speech);
        let Some(utterance) = paused.filter(|_| self.recognizing) else { return };
        let transcript = Transcript {
            text: self.words.clone(),
            position: utterance.position,
            mark: Mark::Pause.into(),
            elapsed_ms: 100.0,
            held: self.held.clone(),
            ..Default::default()
        };
        let utterance_id = utterance.id().to_owned();
        let job = Job::Recognize(utterance_id.clone());
        self.jobs.push((self.ms + 100, job, Event::Transcript { utterance_id, transcript }));
    }

    /// Returns whether capture would publish its state.
    fn play(&mut self) -> bool {
        let held = !self.state.utterances.is_empty();
        let live = |reply: &&mut Playing| reply.released && !reply.progress.finished && !held;
        let Some(Playing { segments, count, progress, .. }) = self.replies.last_mut().filter(live)
        else {
            return false;
        };
        let begun = progress.segment_ms.len();
        if progress.played_ms < progress.lead_in_ms + progress.segment_ms.iter().sum::<f32>() {
            progress.played_ms += STEP_MS as f32;
            progress.sent_samples += 1;
            return false;
        }
        if *count == Some(begun) {
            progress.finished = true;
        } else if let Some(words) = segments.get(begun) {
            progress.segment_ms.push((words.len() as u64 * WORD_MS) as f32);
            progress.voice_to_voice_ms.get_or_insert((self.ms - self.voice_end) as f32);
        }
        true
    }

    fn fails(&mut self, stage: Stage, job: &Job) -> bool {
        self.jobs.retain(|(_, other, _)| other != job);
        let failure = Event::Failed { job: job.clone(), message: "down".into(), retryable: true };
        let broken = self.broken == Some(stage);
        self.jobs.extend(broken.then(|| (self.ms + STEP_MS, job.clone(), failure)));
        broken
    }

    fn execute(&mut self, action: Action) -> Option<Event> {
        match action {
            Action::Recognize(id, request) => {
                self.awaited.push(request.wake_phrase);
                self.recognizing = !self.fails(Stage::Asr, &Job::Recognize(id));
                self.transcribe();
            }
            Action::Plan(reply_id, request) => {
                self.workshop.last_calls.clone_from(&request.last_calls);
                self.workshop.open_call.clone_from(&request.open_call);
                self.workshop.held.clone_from(&request.held);
                self.workshop.had_follow_up = request.follow_up.is_some();
                let plan = self.workshop.plan(&request.text, request.model.tools);
                return Some(Event::Planned { reply_id, plan });
            }
            Action::Log(call) => {
                let stored = self.stored.iter().any(|(id, ..)| *id == call.reply_id);
                assert!(stored, "a guess made a call");
                self.workshop.record(call);
            }
            Action::Run { call_id, assessed, caller } => {
                let outcome = self.workshop.run(&call_id, assessed, caller);
                let job = Job::Tool(call_id.clone());
                self.jobs.push((
                    self.ms + self.workshop.takes_ms,
                    job,
                    Event::Ran { call_id, outcome },
                ));
            }
            Action::Owe(news) => return Some(Event::Announce(news)),
            Action::Announced { delivery, .. } => self.announced.push(delivery),
            Action::StopRinging { .. } => self.stops_elsewhere += 1,
            Action::Ringing { .. } => {}
            Action::AskApproval(_) | Action::Warm | Action::Trace { .. } => {}
            Action::Generate(id, request) => self.generate(id, &request),
            Action::Speak(id, request) => self.speak(id, &request),
            Action::Stop(job) => self.jobs.retain(|(_, other, _)| *other != job),
            Action::Commit { request, .. } => {
                let standing = self.rivals.borrow_mut().settle(&request.utterance_id, self.now());
                if standing == Standing::Yield {
                    return Some(Event::Outbid { utterance_id: request.utterance_id });
                }
                let settled =
                    |u: &Utterance| u.position == request.position && u.phase() != Phase::Speech;
                let committed = standing == Standing::Answer
                    && self.state.utterances.pop_if(|u| settled(u)).is_some();
                self.commits += usize::from(committed && request.outcome == 0);
                return Some(Event::Committed { utterance_id: request.utterance_id, committed });
            }
            Action::Playback { request, .. } => return Some(self.playback(request)),
            Action::Store { item, .. } => {
                let message = item.message.unwrap();
                match self.stored.iter_mut().find(|(id, ..)| *id == item.id) {
                    Some((.., text)) => *text = message.text,
                    None => self.stored.push((item.id, message.role(), message.text)),
                }
            }
            Action::Place { item_id, before } => {
                let index_of = |id: &String| self.stored.iter().position(|(it, ..)| it == id);
                let (from, to) = (index_of(&item_id)?, before.iter().find_map(index_of)?);
                self.stored[to..=from].rotate_right(1);
            }
            Action::Forget { item_id } => self.stored.retain(|(id, ..)| *id != item_id),
            Action::Emit(event) => {
                let kind = event.kind.unwrap();
                self.told.push((self.ms, kind.clone()));
                if let Kind::ReplyEnded(ended) = kind
                    && self.vouches
                    && ended.sent_samples > 0
                {
                    let request = join_request::Kind::Receipt(ended.reply_id);
                    return Some(Event::Request { device_id: DEVICE.into(), request });
                }
            }
            Action::Prefill(_) | Action::BeginTrace { .. } | Action::EndTrace => {}
        }
        None
    }

    fn generate(&mut self, reply_id: String, request: &GenerateRequest) {
        let job = Job::Generate(reply_id.clone());
        if self.fails(Stage::Llm, &job) {
            return;
        }
        self.prompts.push(request.messages[1..].iter().map(|m| m.text.clone()).collect());
        let done = if self.resumes { request.written.split_whitespace().count() } else { 0 };
        self.requests.push(request.clone());
        let calls = self.workshop.calls(request);
        let text = if calls.is_empty() { &self.answer } else { &self.workshop.preamble };
        let words = text.split_whitespace().skip(done);
        let words = words.map(|word| generate_event::Kind::Text(format!(" {word}")));
        let kinds = words.chain(calls.into_iter().map(generate_event::Kind::ToolCall));
        for (index, kind) in
            kinds.chain([generate_event::Kind::Done(Default::default())]).enumerate()
        {
            let after = 160 + 30 * index as u64;
            let event =
                GenerateEvent { kind: Some(kind), elapsed_ms: after as f32, cost_micros: None };
            let event = Event::Generated { reply_id: reply_id.clone(), event };
            self.jobs.push((self.ms + after, job.clone(), event));
        }
    }

    fn speak(&mut self, reply_id: String, request: &SpeakRequest) {
        let job = Job::Speak(reply_id.clone());
        if self.fails(Stage::Tts, &job) {
            return;
        }
        self.spoken.push(request.clone());
        let reply = self.replies.last_mut().unwrap();
        assert!(reply.progress.reply_id == reply_id && !reply.progress.finished);
        assert!(reply.segments.len() < reply.progress.segment_ms.len() + 2, "too far ahead");
        let ends = request.text.match_indices(' ').map(|(at, _)| at).chain([request.text.len()]);
        let timed =
            |(end, count)| WordTiming { text_end: end as u32, end_ms: (count * WORD_MS) as f32 };
        let words: Vec<_> = ends.zip(1..).map(timed).collect();
        let done = speak_event::Done { samples: words.len() as u64 * WORD_MS, sample_rate: 1000 };
        reply.segments.push(request.text.split(' ').map(String::from).collect());
        for kind in [
            speak_event::Kind::Words(speak_event::Words { words }),
            speak_event::Kind::Published(Default::default()),
            speak_event::Kind::Done(done),
        ] {
            let event =
                SpeakEvent { kind: Some(kind), elapsed_ms: STEP_MS as f32, cost_micros: None };
            let event = Event::Spoke { reply_id: reply_id.clone(), event };
            self.jobs.push((self.ms + STEP_MS, job.clone(), event));
        }
    }

    fn playback(
        &mut self,
        ControlReplyRequest { reply_id, action, .. }: ControlReplyRequest,
    ) -> Event {
        if let Some(Playback::Open(_)) = action {
            assert!(
                self.replies.iter().all(|reply| reply.progress.finished),
                "two replies at once"
            );
            let progress = ReplyProgress { reply_id: reply_id.clone(), ..Default::default() };
            self.replies.push(Playing { progress, ..Default::default() });
        }
        let reply = self.replies.last_mut().unwrap();
        assert_eq!(reply.progress.reply_id, reply_id);
        match action.unwrap() {
            Playback::Open(_) => {}
            Playback::Play(play) => {
                assert!(!reply.progress.finished, "a cancelled reply was played");
                let open = self.state.utterances.iter().any(|u| u.id() == play.utterance_id);
                assert!(!open, "a guess was played");
                (reply.released, reply.released_ms, reply.tone) = (true, self.ms, play.tone());
                if reply.tone != Tone::Unspecified {
                    reply.progress.lead_in_ms = TONE_MS;
                }
            }
            Playback::Finish(finish) => {
                reply.segments.truncate(finish.segments as usize);
                if finish.apologise {
                    reply.blamed = Some(finish.failed_stage());
                    reply.segments.push(vec!["Sorry.".into()]);
                    reply.progress.apology = "Sorry.".into();
                }
                reply.count = Some(reply.segments.len());
            }
            Playback::Cancel(_) => reply.progress.finished = true,
        }
        Event::Playback { reply_id, progress: Ok(reply.progress.clone()) }
    }
}
