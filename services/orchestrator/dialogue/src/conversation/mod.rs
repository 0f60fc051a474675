//! A conversation's parts, and the order in which its rules apply.
//!
//! Each part keeps its own state. This module only carries events to the parts, and what comes of
//! them from one part to another: `requests` and `items` for what devices ask, `hearing` for
//! utterances, `weighing` for their second readings, `answering` for replies and calls, `announcing` for what is said unasked, and
//! `privacy` for what a reply may draw on.

mod announcing;
mod answering;
mod expecting;
mod hearing;
mod items;
mod looking;
mod privacy;
mod requests;
mod weighing;

use std::{collections::HashMap, sync::Arc, time::Instant};

use antiphon_config::Config;
use antiphon_messages::{
    Item,
    conversation_event::{self, Activity},
    join_request::Approval,
};
use antiphon_tools::{Armed, Caller};

pub use self::expecting::Expected;
use crate::{
    announcements::Announcements,
    backlog::Backlog,
    call_record::CallRecord,
    calls::Calls,
    command::{Command, Job},
    devices::Devices,
    event::Event,
    fillers::Fillers,
    floor::Floor,
    history::History,
    outbox::{Origin, Outbox},
    profile::Profile,
    question::Question,
    replies::Replies,
    rings::Rings,
    rivals::Claim,
    setup::{ModelCapabilities, Setup},
    sight::Sight,
    wake_window::WakeWindow,
};

pub struct Conversation {
    setup: Setup,
    devices: Devices,
    /// When each talk device here was paired, by device id, in Unix milliseconds.
    horizons: HashMap<String, i64>,
    wake_window: WakeWindow,
    floor: Floor,
    backlog: Backlog,
    replies: Replies,
    calls: Calls,
    question: Question,
    announcements: Announcements,
    rings: Rings,
    fillers: Fillers,
    history: History,
    sight: Sight,
    out: Outbox,
}

impl Conversation {
    /// `id_prefix` has never been used before; the ids of replies and calls are made from it.
    pub fn new(
        id: String,
        id_prefix: String,
        config: Arc<Config>,
        (items, calls): (Vec<Item>, Vec<CallRecord>),
    ) -> Self {
        let model = ModelCapabilities::default();
        Self {
            setup: Setup {
                conversation_id: id,
                config,
                model,
                tools: Arc::default(),
                now: None,
                horizon_ms: 0,
                house_rings: false,
            },
            devices: Devices::default(),
            horizons: HashMap::new(),
            wake_window: WakeWindow::default(),
            floor: Floor::default(),
            backlog: Backlog::default(),
            replies: Replies::default(),
            calls: Calls::default(),
            question: Question::default(),
            announcements: Announcements::default(),
            rings: Rings::default(),
            fillers: Fillers::default(),
            history: History::new(items, calls, model.history_tokens),
            sight: Sight::default(),
            out: Outbox::new(id_prefix),
        }
    }

    pub fn configure(&mut self, config: Arc<Config>) {
        if !Arc::ptr_eq(&self.setup.config, &config) {
            self.setup.config = config;
            self.replies.drop_guess(&mut self.out);
        }
    }

    pub fn set_capabilities(&mut self, model: ModelCapabilities) {
        self.setup.model = model;
        self.history.set_budget(model.history_tokens);
    }

    pub fn set_tools(&mut self, tools: Arc<Armed>) {
        self.setup.tools = tools;
    }

    /// In the zone that [`Self::time_zone`] names.
    pub fn set_now(&mut self, now: jiff::ZonedDateTime) {
        self.setup.now = Some(now);
    }

    pub fn handle(&mut self, event: Event, now: Instant) -> Vec<Command> {
        self.route(event, now);
        let expired = self.calls.expire(now);
        self.report_calls(expired);
        self.review_history(now);
        self.calls.start_queued(&self.devices, &self.setup, now, &mut self.out);
        self.advance_replies(now);
        self.advance_hearings(now);
        self.apologise_if_owed(now);
        self.answer_if_due(now);
        self.announce_if_due(now);
        self.advance_replies(now);
        self.report_activity(now);
        self.out.take()
    }

    /// When to send [`Event::Tick`].
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let deadlines = [
            self.wake_window.deadline(now),
            self.floor.deadline(now),
            self.backlog.deadline(now),
            self.replies.deadline(now),
            self.calls.deadline(),
            self.announcing_deadline(now),
        ];
        deadlines.into_iter().flatten().min()
    }

    /// Something may yet happen, even with no device here.
    pub fn has_open_calls(&self) -> bool {
        !self.calls.is_empty()
    }

    pub fn claims(&self) -> Vec<Claim> {
        self.floor.claims()
    }

    /// Whom a reply is spoken to, and whether it is an announcement.
    pub fn listener(&mut self, reply_id: &str) -> Option<(Caller, bool)> {
        let reply = self.replies.find(reply_id)?;
        let caller = self.devices.profile(&reply.origin().device_id, &self.setup).caller();
        Some((caller, reply.is_an_announcement()))
    }

    pub fn device_name(&self, device_id: &str) -> &str {
        &self.devices.settings(device_id).device_name
    }

    /// All but where a location goes, which the tools know.
    pub fn describe_profile(&self, device_id: &str) -> conversation_event::Profile {
        self.devices.profile(device_id, &self.setup).describe()
    }

    /// The IANA name that a device shares, or else the configured one.
    pub fn time_zone(&self) -> Option<String> {
        self.devices.time_zone().or(self.setup.config.tools.time_zone.as_ref()).cloned()
    }

    fn route(&mut self, event: Event, now: Instant) {
        match event {
            Event::Request { device_id, request }
                if self.is_beyond_horizon(&device_id, &request) =>
            {
                let fix = "that id is of an item from before this device was paired; use another";
                self.out.refuse(&Origin::device(&device_id), "", "item_not_found", fix);
            }
            Event::Request { device_id, request } => self.request(&device_id, request, now),
            Event::Watching { device_id, since_ms } => {
                self.horizons.insert(device_id, since_ms);
            }
            Event::Forgotten { item_ids } => self.forget_items(&item_ids),
            Event::Left { device_id } => {
                self.horizons.remove(&device_id);
                self.leave(&device_id);
            }
            Event::Attachment(state) => self.observe(state, now),
            Event::Transcript { utterance_id, transcript } => {
                self.keep_readings(&utterance_id, &transcript);
                self.transcribed(&utterance_id, transcript, now);
            }
            Event::Committed { utterance_id, committed } => {
                self.committed(&utterance_id, committed, now);
            }
            Event::Outbid { utterance_id } => self.outbid(&utterance_id),
            Event::Planned { reply_id, plan } => {
                if let Some(reply) = self.replies.find(&reply_id) {
                    reply.planned(plan, now);
                }
            }
            Event::Generated { reply_id, event } => {
                if let Some(reply) = self.replies.find(&reply_id) {
                    reply.generated(event, now, &mut self.out);
                }
            }
            Event::Spoke { reply_id, event } => {
                if let Some(reply) = self.replies.find(&reply_id) {
                    reply.spoke(event, now);
                }
            }
            Event::Playback { reply_id, progress } => {
                match (self.replies.find(&reply_id), progress) {
                    (Some(reply), Ok(progress)) => reply.played(progress, now),
                    (Some(reply), Err(error)) => {
                        reply.lose_outlet(&error.to_string(), &mut self.out)
                    }
                    (None, _) => {}
                }
            }
            Event::Failed { job, message, retryable } => self.failed(job, &message, retryable, now),
            Event::Ran { call_id, outcome } => {
                self.call_ran(&call_id, outcome, now);
            }
            Event::Approved { call_id, approved } => {
                let answer = Approval { tool_call_id: call_id, approved };
                let refused =
                    self.calls.approve(answer, &self.devices, &self.setup, now, &mut self.out);
                self.report_calls(refused);
            }
            Event::Announce(announcement) => self.announce(announcement, now),
            Event::Withdraw { id } => self.withdraw(&id),
            Event::Closing => {
                let cancelled = self.calls.cancel_all();
                self.report_calls(cancelled);
            }
            Event::Tick => {}
        }
    }

    fn failed(&mut self, job: Job, message: &str, retryable: bool, now: Instant) {
        match job {
            Job::Recognize(id) => {
                if let Some(hearing) = self.floor.get_mut(&id) {
                    hearing.recognition_failed(message, retryable, now);
                }
            }
            Job::Generate(id) => {
                if let Some(reply) = self.replies.find(&id) {
                    reply.generation_failed(message, retryable, now);
                }
            }
            Job::Speak(id) => {
                if let Some(reply) = self.replies.find(&id) {
                    reply.synthesis_failed(message, retryable, now);
                }
            }
            Job::Prefill | Job::Plan(_) | Job::Tool(_) => {}
        }
    }

    /// A reply is thought about and spoken on one device. The others go on listening.
    fn report_activity(&mut self, now: Instant) {
        let current = self.replies.current();
        let rings = self.rings.is_ringing();
        let activity_of = |profile: Profile| {
            let is_asleep = || {
                profile.attachment().is_some_and(|attachment| attachment.asleep)
                    || (current.is_none() && self.wake_window.awaits_wake_phrase(profile, now))
            };
            match current.filter(|reply| reply.origin().device_id == profile.device_id()) {
                Some(reply) if reply.is_audible() => Activity::Speaking,
                Some(_) => Activity::Thinking,
                None if !rings && !self.floor.is_speaking(profile.device_id()) && is_asleep() => {
                    Activity::Asleep
                }
                None => Activity::Listening,
            }
        };
        self.devices.report_activity(&self.setup, activity_of, &mut self.out);
    }
}

#[cfg(test)]
impl Conversation {
    pub(crate) fn is_hearing_or_replying(&self) -> bool {
        !self.floor.is_empty() || self.replies.current().is_some()
    }

    pub(crate) fn is_guessing(&self) -> bool {
        self.replies.guess().is_some()
    }
}
