//! A conversation's state, and the order in which its rules apply.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
    time::{Duration, Instant},
};

use antiphon_config::Config;
use antiphon_intents::FollowUp;
use antiphon_messages::{
    AttachmentState, Item, SessionSettings,
    conversation_event::{Activity, Kind, reply_ended::Status},
    join_request::Respond,
};
use antiphon_tools::Armed;

use super::{
    Action, Announcement, CallRecord, Command, Event, ItemStatus, Job,
    acting::OpenCall,
    consent::Question,
    hearing::Hearing,
    history::History,
    ledger::Timeline,
    outbox::{Origin, Outbox},
    reply::Reply,
    script::Script,
    sight::Sight,
};

/// A turn that no reply has been asked for by now keeps its words but not its trace.
pub(super) const UNANSWERED_FOR: Duration = Duration::from_secs(60);

/// What the model and the voice in use say about themselves.
#[derive(Clone, Copy, Debug)]
pub struct Brain {
    pub free_to_guess: bool,
    pub history_tokens: usize,
    /// Zero when unknown.
    pub context_tokens: usize,
    pub tools: bool,
    pub images: bool,
    pub styles: bool,
}

impl Default for Brain {
    fn default() -> Self {
        let (free_to_guess, tools, images, styles) = Default::default();
        Self { free_to_guess, history_tokens: 2048, context_tokens: 0, tools, images, styles }
    }
}

#[derive(Default)]
pub(super) struct Device {
    pub settings: SessionSettings,
    pub attachment: Option<AttachmentState>,
    /// A failure that could not be heard when it happened.
    pub owed_apology: Option<String>,
    /// A call to its capture has failed, and nothing has been heard from there since.
    pub unreachable: bool,
    /// What it was last told that it is doing.
    pub activity: Option<Activity>,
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
    pub armed: Arc<Armed>,
    /// In words, where the user is.
    pub today: String,
    pub(super) id: String,
    pub(super) config: Arc<Config>,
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
    pub(super) calls: Vec<OpenCall>,
    pub(super) question: Option<Question>,
    /// What the planner has asked about, and until when the next words answer it.
    pub(super) clarifying: Option<(FollowUp, Instant)>,
    pub(super) announcements: VecDeque<Announcement>,
    pub(super) quiet_until: Option<Instant>,
    pub(super) sight: Sight,
    pub(super) stored_segments: usize,
    id_prefix: String,
    ids: u64,
}

impl Conversation {
    /// `id_prefix` has never been used before; the ids of replies and calls are made from it.
    pub fn new(
        id: String,
        id_prefix: String,
        config: Arc<Config>,
        (items, calls): (Vec<Item>, Vec<CallRecord>),
    ) -> Self {
        let mut history = History::default();
        items.into_iter().for_each(|item| history.put(item));
        calls.into_iter().for_each(|call| history.put_call(call));
        Self {
            brain: Brain::default(),
            armed: Arc::default(),
            today: String::new(),
            id,
            config,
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
            calls: Vec::new(),
            question: None,
            clarifying: None,
            announcements: VecDeque::new(),
            quiet_until: None,
            sight: Sight::default(),
            stored_segments: 0,
            id_prefix,
            ids: 0,
        }
    }

    pub fn configure(&mut self, config: Arc<Config>) {
        if !Arc::ptr_eq(&self.config, &config) {
            self.config = config;
            self.drop_guess();
        }
    }

    pub fn handle(&mut self, event: Event, now: Instant) -> Vec<Command> {
        self.record(event, now);
        self.expire_calls(now);
        self.advance_reply(now);
        self.advance_turns(now);
        self.apologise_if_owed(now);
        self.answer_if_due(now);
        self.announce_if_due(now);
        self.advance_reply(now);
        self.report_activity(now);
        std::mem::take(&mut self.out.0)
    }

    /// When to send [`Event::Tick`].
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let hearings = self.hearings.iter().map(|hearing| hearing.deadline(now));
        let replies = self.guess.iter().map(|(_, guess)| guess).chain(&self.reply);
        let replies = replies.map(|reply| reply.deadline(now));
        let calls = self.calls.iter().map(|open| Some(open.deadline));
        let waiting = self.unanswered.as_ref().filter(|turn| !turn.automatic);
        let waiting = waiting.map(|turn| turn.committed_at + UNANSWERED_FOR);
        let own = [self.awake_until, self.quiet_until, waiting];
        let own = own.map(|deadline| deadline.filter(|&at| at > now));
        // A reply that ended as it began leaves the next announcement with nothing to wait for.
        let due = self.may_announce(now).then_some(now);
        hearings.chain(replies).chain(calls).chain(own).chain([due]).flatten().min()
    }

    /// Something may yet happen, even with no device here.
    pub fn has_open_calls(&self) -> bool {
        !self.calls.is_empty()
    }

    pub fn device_name(&self, device_id: &str) -> &str {
        &self.settings(device_id).device_name
    }

    /// The IANA name that a device shares, or else the configured one.
    pub fn time_zone(&self) -> Option<String> {
        let shared = self.devices.values().find_map(|device| device.settings.time_zone.as_ref());
        shared.or(self.config.tools.time_zone.as_ref()).cloned()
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
            Event::Planned { reply_id, plan } => {
                self.with_reply(&reply_id, |reply, _| reply.planned(plan, now));
            }
            Event::Ran { call_id, outcome } => self.ran(&call_id, outcome),
            Event::Approved { call_id, approved } => self.approved(&call_id, approved, now),
            Event::Announce(announcement) => self.announce(announcement),
            Event::Closing => self.cancel_calls(|_| true),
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
                Job::Prefill | Job::Plan(_) | Job::Tool(_) => {}
            },
            Event::Outbid { utterance_id } => self.outbid(&utterance_id),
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
        self.history.trim(self.brain.history_tokens * 4, false);
        self.out.push(origin, Action::Store { item, status });
    }

    pub(super) fn is_idle(&self) -> bool {
        let owed = self.unanswered.is_some() || self.asked.is_some();
        self.reply.is_none() && !owed && self.hearings.is_empty()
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
        let follow_up = Duration::from_secs(self.config.wake.follow_up_s.into());
        self.awake_until = Some(now + follow_up.max(at_least));
    }

    pub(super) fn awaits_wake_phrase(&self, device_id: &str, now: Instant) -> bool {
        self.wake_phrase(device_id).is_some()
            && self.reply.is_none()
            && self.awake_until.is_none_or(|until| now >= until)
    }

    pub(super) fn new_id(&mut self) -> String {
        self.ids += 1;
        format!("{}{}", self.id_prefix, self.ids)
    }

    /// A reply is thought about and spoken on one device. The others go on listening.
    fn activity(&self, id: &str, device: &Device, now: Instant) -> Activity {
        let hears = |hearing: &Hearing| hearing.announced && hearing.origin.device_id == id;
        let asleep = device.attachment.as_ref().is_some_and(|attachment| attachment.asleep);
        match self.reply.as_ref().filter(|reply| reply.origin.device_id == id) {
            Some(reply) if reply.is_audible() => Activity::Speaking,
            Some(_) => Activity::Thinking,
            None if self.hearings.iter().any(hears) => Activity::Listening,
            None if asleep || self.awaits_wake_phrase(id, now) => Activity::Asleep,
            None => Activity::Listening,
        }
    }

    fn report_activity(&mut self, now: Instant) {
        let current: Vec<_> =
            self.devices.iter().map(|(id, device)| self.activity(id, device, now)).collect();
        for ((id, device), activity) in self.devices.iter_mut().zip(current) {
            if device.activity.replace(activity) != Some(activity) {
                self.out.emit(&Origin::device(id), Kind::Activity(activity.into()));
            }
        }
    }
}
