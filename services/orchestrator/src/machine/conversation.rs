//! A conversation's state, and its replies from start to end.

use std::{
    collections::{BTreeMap, VecDeque},
    time::{Duration, Instant},
};

use antiphon_config::Config;
use antiphon_proto::{
    AttachmentState, GenerateRequest, Item, Role, SessionSettings,
    conversation_event::{Activity, Kind, ReplyEnded, reply_ended::Status},
    join_request::Respond,
};

use super::{
    Action, Command, Event, ItemStatus, Job,
    hearing::Hearing,
    history::{History, item},
    ledger::{Timeline, millis_between},
    outbox::{Origin, Outbox},
    reply::{Outlet, Reply, Source},
    script::Script,
};

/// Ended replies that a client may still truncate.
const RECENT_REPLIES: usize = 4;
/// A turn that no reply has been asked for by now keeps its words but not its trace.
const UNANSWERED_FOR: Duration = Duration::from_secs(60);

/// What the LLM in use says about itself.
#[derive(Clone, Copy, Debug)]
pub struct Brain {
    pub free_to_guess: bool,
    pub history_tokens: usize,
}

#[derive(Default)]
pub(super) struct Device {
    pub settings: SessionSettings,
    pub attachment: Option<AttachmentState>,
    /// A failure that could not be heard when it happened.
    pub owed_apology: Option<String>,
    /// A call to its capture has failed, and nothing has been heard from there since.
    pub unreachable: bool,
}

/// A committed turn that has no reply yet.
pub(super) struct Unanswered {
    pub origin: Origin,
    pub timeline: Timeline,
    pub committed_at: Instant,
    /// Whether it is answered without being asked.
    pub automatic: bool,
    pub failure: Option<String>,
}

pub struct Conversation {
    pub brain: Brain,
    pub(super) id: String,
    pub(super) config: antiphon_config::Conversation,
    pub(super) wake: antiphon_config::Wake,
    pub(super) out: Outbox,
    pub(super) devices: BTreeMap<String, Device>,
    pub(super) history: History,
    pub(super) hearings: Vec<Hearing>,
    /// Utterances dealt with, which a state still on its way may list.
    pub(super) resolved: VecDeque<String>,
    /// Work on the answer to the utterance that has the floor, and the words that it assumes.
    pub(super) guess: Option<(String, Reply)>,
    pub(super) unanswered: Option<Unanswered>,
    /// A client's request for a reply, waiting for its utterance to be committed.
    pub(super) asked: Option<(String, Respond)>,
    pub(super) reply: Option<Reply>,
    pub(super) recent: VecDeque<(String, Script)>,
    pub(super) awake_until: Option<Instant>,
    pub(super) activity: Option<Activity>,
    id_prefix: String,
    replies: u64,
    stored_segments: usize,
}

impl Conversation {
    /// `id_prefix` has never been used before; reply ids are made from it.
    pub fn new(id: String, id_prefix: String, config: &Config, stored: Vec<Item>) -> Self {
        let mut history = History::default();
        stored.into_iter().for_each(|item| history.put(item));
        Self {
            brain: Brain { free_to_guess: false, history_tokens: 2048 },
            id,
            config: config.conversation.clone(),
            wake: config.wake.clone(),
            out: Outbox::default(),
            devices: BTreeMap::new(),
            history,
            hearings: Vec::new(),
            resolved: VecDeque::new(),
            guess: None,
            unanswered: None,
            asked: None,
            reply: None,
            recent: VecDeque::new(),
            awake_until: None,
            activity: None,
            id_prefix,
            replies: 0,
            stored_segments: 0,
        }
    }

    pub fn handle(&mut self, event: Event, now: Instant) -> Vec<Command> {
        self.record(event, now);
        self.advance_reply(now);
        self.advance_turns(now);
        self.apologise_if_owed(now);
        self.answer_if_due(now);
        self.advance_reply(now);
        self.report_activity(now);
        std::mem::take(&mut self.out.0)
    }

    /// When to send [`Event::Tick`].
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let hearings = self.hearings.iter().map(|hearing| hearing.deadline(now));
        let replies = self.guess.iter().map(|(_, guess)| guess).chain(&self.reply);
        let waiting = self.unanswered.as_ref().filter(|turn| !turn.automatic);
        let own = [self.awake_until, waiting.map(|turn| turn.committed_at + UNANSWERED_FOR)];
        let own = own.map(|deadline| deadline.filter(|&at| at > now));
        hearings.chain(replies.map(|reply| reply.deadline(now))).chain(own).flatten().min()
    }

    fn record(&mut self, event: Event, now: Instant) {
        match event {
            Event::Request { device_id, request } => self.request(&device_id, request, now),
            Event::Left { device_id } => self.leave(&device_id),
            Event::Attachment(state) => self.observe(state, now),
            Event::Transcript { utterance_id, transcript } => {
                self.transcribed(&utterance_id, transcript, now);
            }
            Event::Committed { utterance_id, committed } => {
                self.committed(&utterance_id, committed, now);
            }
            Event::Generated { reply_id, event } => {
                self.with_reply(&reply_id, |reply, out| reply.generated(event, now, out));
            }
            Event::Spoke { reply_id, event } => {
                self.with_reply(&reply_id, |reply, _| reply.spoke(event, now));
            }
            Event::Playback { reply_id, progress } => {
                self.with_reply(&reply_id, |reply, out| match progress {
                    Ok(progress) => reply.played(progress, now),
                    Err(message) => reply.lose_outlet(&message, out),
                });
            }
            Event::Failed { job, message, retryable } => match &job {
                Job::Recognize(id) => {
                    let hearing = self.hearings.iter_mut().find(|hearing| hearing.id() == id);
                    hearing.into_iter().for_each(|h| h.failed(&message, retryable, now));
                }
                Job::Generate(id) | Job::Speak(id) => {
                    self.with_reply(id, |reply, _| reply.failed(&job, &message, retryable, now));
                }
                Job::Prefill => {}
            },
            Event::Tick => {}
        }
    }

    pub(super) fn with_reply(&mut self, id: &str, act: impl FnOnce(&mut Reply, &mut Outbox)) {
        let mut replies = self.guess.iter_mut().map(|(_, guess)| guess).chain(&mut self.reply);
        if let Some(reply) = replies.find(|reply| reply.id == id) {
            act(reply, &mut self.out);
        }
    }

    pub(super) fn settings(&self, device_id: &str) -> &SessionSettings {
        static NONE: std::sync::LazyLock<SessionSettings> =
            std::sync::LazyLock::new(Default::default);
        self.devices.get(device_id).map_or(&NONE, |device| &device.settings)
    }

    pub(super) fn store(&mut self, origin: &Origin, item: Item, status: ItemStatus) {
        self.history.put(item.clone());
        // Replies trim to the budget as they end; this bounds a client that only adds items.
        self.history.trim(self.brain.history_tokens * 4);
        self.out.push(origin, Action::Store { item, status });
    }

    /// Lets the model compute what is already known of its next prompt.
    pub(super) fn prefill(&mut self, origin: &Origin, words_so_far: Option<&str>) {
        if self.brain.free_to_guess && self.reply.is_none() && !self.is_parrot(&origin.device_id) {
            let request = self.generation(&origin.device_id, None, words_so_far);
            self.out.push(origin, Action::Prefill(request));
        }
    }

    /// `request` is the user's words when they are not yet in the history.
    pub(super) fn begin_reply(
        &mut self,
        origin: Origin,
        respond: &Respond,
        request: Option<&str>,
        failure: Option<String>,
        now: Instant,
    ) -> Reply {
        let device_id = &origin.device_id;
        let settings = self.settings(device_id);
        let attachment = self.devices.get(device_id).and_then(|device| device.attachment.as_ref());
        let spoken = !respond.text_only.unwrap_or(settings.text_only);
        let outlet = attachment.filter(|_| spoken).map(|attachment| Outlet {
            capture: attachment.capture_address.clone(),
            attachment_id: attachment.attachment_id.clone(),
            subject: attachment.reply_subject.clone(),
            speed: settings.speed,
        });
        let parroted = request.or(self.history.unanswered()).filter(|_| self.is_parrot(device_id));
        let source = match (failure, respond.announcement.as_deref().or(parroted)) {
            (Some(message), _) => Source::Failure(message),
            (None, Some(text)) => Source::Text(text.into()),
            (None, None) => {
                let generation =
                    self.generation(device_id, respond.instructions.as_deref(), request);
                Source::Model(GenerateRequest { spoken: outlet.is_some(), ..generation })
            }
        };
        let id = self.new_id();
        Reply::begin(id, origin, outlet, source, now, &mut self.out)
    }

    pub(super) fn drop_guess(&mut self) {
        if let Some((_, mut guess)) = self.guess.take() {
            guess.cut(Status::Cancelled, &mut self.out);
        }
    }

    pub(super) fn drop_unanswered(&mut self) {
        if let Some(turn) = self.unanswered.take() {
            self.out.push(&turn.origin, Action::EndTrace);
        }
    }

    pub(super) fn stay_awake(&mut self, at_least: Duration, now: Instant) {
        let follow_up = Duration::from_secs(self.wake.follow_up_s.into());
        self.awake_until = Some(now + follow_up.max(at_least));
    }

    pub(super) fn wake_phrase(&self, device_id: &str) -> Option<&str> {
        let phrase = self.settings(device_id).wake_phrase.as_ref().or(self.wake.phrase.as_ref());
        phrase.map(|phrase| phrase.trim()).filter(|phrase| !phrase.is_empty())
    }

    pub(super) fn awaits_wake_phrase(&self, device_id: &str, now: Instant) -> bool {
        self.wake_phrase(device_id).is_some()
            && self.reply.is_none()
            && self.awake_until.is_none_or(|until| now >= until)
    }

    pub(super) fn new_id(&mut self) -> String {
        self.replies += 1;
        format!("{}{}", self.id_prefix, self.replies)
    }

    fn is_parrot(&self, device_id: &str) -> bool {
        self.settings(device_id).parrot.unwrap_or(self.config.parrot)
    }

    fn generation(
        &self,
        device_id: &str,
        instructions: Option<&str>,
        request: Option<&str>,
    ) -> GenerateRequest {
        let settings = self.settings(device_id);
        let instructions = instructions.or(settings.instructions.as_deref());
        GenerateRequest {
            messages: self
                .history
                .prompt(instructions.unwrap_or(&self.config.instructions), request),
            max_tokens: match settings.max_tokens {
                0 => self.config.max_tokens,
                tokens => tokens,
            },
            conversation_id: self.id.clone(),
            ..GenerateRequest::default()
        }
    }

    fn answer_if_due(&mut self, now: Instant) {
        let stale =
            |turn: &Unanswered| !turn.automatic && now >= turn.committed_at + UNANSWERED_FOR;
        if self.unanswered.as_ref().is_some_and(stale) {
            self.drop_unanswered();
        }
        // Someone who has already gone on speaking gets one answer to it all.
        let speaking = self.hearings.iter().any(|hearing| {
            hearing.announced && !self.settings(&hearing.origin.device_id).uninterruptible
        });
        let automatic = !speaking && self.unanswered.as_ref().is_some_and(|turn| turn.automatic);
        if self.reply.is_some() || self.awaits_commit() || !(automatic || self.asked.is_some()) {
            return;
        }
        let asked = self.asked.take();
        let announcing = asked.as_ref().is_some_and(|(_, respond)| respond.announcement.is_some());
        let mut turn = if announcing { None } else { self.unanswered.take() };
        let origin = match &turn {
            Some(turn) => turn.origin.clone(),
            None => {
                let device_id = asked.as_ref().map(|(id, _)| id.clone()).unwrap_or_default();
                let origin = Origin { turn: self.new_id(), device_id };
                self.out.push(&origin, Action::BeginTrace { traceparent: String::new() });
                origin
            }
        };
        let respond = asked.map(|(_, respond)| respond).unwrap_or_default();
        let failure = turn.as_mut().and_then(|turn| turn.failure.take());
        let plain = Respond { request_id: respond.request_id.clone(), ..Respond::default() };
        let fits =
            |(_, guess): &mut (String, Reply)| guess.origin.turn == origin.turn && respond == plain;
        let mut reply = match self.guess.take_if(fits) {
            Some((_, guess)) => guess,
            None => {
                self.drop_guess();
                self.begin_reply(origin, &respond, None, failure, now)
            }
        };
        let mut utterance_id = "";
        if let Some(turn) = &turn {
            // Waiting for the client to ask, or for an earlier reply, is part of ending the turn.
            let waited = millis_between(turn.committed_at, now);
            reply.timeline.endpointing = turn.timeline.endpointing;
            reply.timeline.endpointing.iter_mut().for_each(|work| work.ms += waited);
            reply.timeline.asr = turn.timeline.asr;
            utterance_id = &turn.origin.turn;
        }
        reply.commit(utterance_id, &respond.request_id, now, &mut self.out);
        self.store(&reply.origin, item(&reply.id, Role::Assistant, ""), ItemStatus::Open);
        (self.reply, self.stored_segments) = (Some(reply), 0);
    }

    fn advance_reply(&mut self, now: Instant) {
        if let Some((_, guess)) = &mut self.guess {
            guess.advance(now, &mut self.out);
        }
        let Some(reply) = &mut self.reply else { return };
        reply.advance(now, &mut self.out);
        if let Some(reply) = self.reply.take_if(|reply| reply.is_over()) {
            return self.end_reply(reply, now);
        }
        // After a crash, history has what was heard up to the last segment that began.
        if let Some(reply) = self.reply.as_ref().filter(|r| r.script.begun() > self.stored_segments)
        {
            self.stored_segments = reply.script.begun();
            let heard = item(&reply.id, Role::Assistant, &reply.heard());
            self.store(&reply.origin.clone(), heard, ItemStatus::Open);
        }
    }

    fn end_reply(&mut self, reply: Reply, now: Instant) {
        let (status, heard) = (reply.ended.unwrap_or_default(), reply.heard());
        let stored = match status {
            Status::Completed => ItemStatus::Completed,
            Status::Failed => ItemStatus::Failed,
            _ => ItemStatus::Interrupted,
        };
        self.store(&reply.origin, item(&reply.id, Role::Assistant, &heard), stored);
        if let Some(failure) = reply.failure.as_ref().filter(|_| reply.lost_outlet) {
            let lost = reply.outlet.as_ref().map_or("", |outlet| &outlet.attachment_id);
            self.owe_apology(&reply.origin.device_id, failure, |id| id == lost);
        }
        let progress = &reply.script.progress;
        let apology = if status == Status::Failed { &progress.apology } else { "" };
        let ended = ReplyEnded {
            reply_id: reply.id.clone(),
            status: status.into(),
            text: format!("{heard} {apology}").trim().into(),
            error: reply.failure.filter(|_| status == Status::Failed).unwrap_or_default(),
            usage: reply.usage,
            sent_samples: progress.sent_samples,
        };
        self.out.emit(&reply.origin, Kind::ReplyEnded(ended));
        self.history.trim(self.brain.history_tokens);
        if self.devices.contains_key(&reply.origin.device_id) && self.hearings.is_empty() {
            self.prefill(&reply.origin, None);
        }
        self.out.push(&reply.origin, Action::EndTrace);
        self.stay_awake(Duration::ZERO, now);
        self.recent.truncate(RECENT_REPLIES - 1);
        self.recent.push_front((reply.id, reply.script));
    }

    fn report_activity(&mut self, now: Instant) {
        let asleep = |(id, device): (&String, &Device)| {
            self.awaits_wake_phrase(id, now) || device.attachment.as_ref().is_some_and(|a| a.asleep)
        };
        let activity = match &self.reply {
            Some(reply) if reply.is_audible() => Activity::Speaking,
            Some(_) => Activity::Thinking,
            None if self.hearings.iter().any(|hearing| hearing.announced) => Activity::Listening,
            None if self.devices.iter().all(asleep) => Activity::Asleep,
            None => Activity::Listening,
        };
        if self.activity.replace(activity) != Some(activity) {
            self.out.emit(&Origin::default(), Kind::Activity(activity.into()));
        }
    }
}
