//! Tool calls, from being made to their one result. A call outlives a reply that is cut off, so
//! what it did is not forgotten.

use std::time::{Duration, Instant};

use antiphon_messages::{
    ChatMessage, PendingApproval, SessionSettings,
    conversation_event::{Kind, ToolResult, tool_result::Status},
    join_request::Approval,
};
use antiphon_tools::{Assessed, Caller, Location, Outcome, Risk, Schema, ToolCall};

use super::{
    Action, Announcement, Conversation, Job,
    call::{CallRecord, CallResult},
    outbox::Origin,
    reply::Reply,
    tool_choice,
};

/// The longest that a call waits for the reply that it follows, or that will ask about it.
pub(super) const REPLY_WAIT: Duration = Duration::from_secs(900);
/// Longer than the wait for an approval, which ends by itself.
const APPROVAL_WAIT: Duration = Duration::from_secs(3600);
const CLIENT_WAIT: Duration = Duration::from_secs(60);
const OUT_OF_REACH: &str = "That needs confirming, which I can't accept from here. Please ask me on one of my own devices.";
const MAX_CLIENT_RESULT_BYTES: usize = 64 << 10;

/// A call that has no result yet.
pub(super) struct OpenCall {
    pub call: CallRecord,
    pub origin: Origin,
    pub awaits: Awaits,
    pub deadline: Instant,
    pub by_model: bool,
    /// No reply waits for its result, so that is announced.
    pub announced: bool,
    /// Exactly what will run. None for a device's tool.
    pub assessed: Option<Assessed>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Awaits {
    Tool,
    Consent,
    Approval,
    /// The end of its reply, and then its device.
    Speech,
    Device,
}

impl Conversation {
    pub(super) fn make_calls(&mut self, reply: &mut Reply, mut calls: Vec<ToolCall>, now: Instant) {
        let settings = self.settings_for(&reply.origin.device_id, &reply.brief).clone();
        if settings.tool_choice.as_ref().is_some_and(|choice| choice.one_at_a_time) {
            calls.truncate(1);
        }
        reply.rounds.count += 1;
        reply.rounds.results.clear();
        let exhausted = reply.rounds.count > self.config.tools.max_rounds;
        for mut made in calls {
            let id = self.new_id();
            if made.id.is_empty() {
                made.id.clone_from(&id);
            }
            let mut call = CallRecord { id, call: made, ..CallRecord::default() };
            place(&mut call, reply);
            let (origin, by_model) = (reply.origin.clone(), reply.rounds.by_model);
            let deadline = now + REPLY_WAIT;
            let mut open = OpenCall {
                call,
                origin,
                awaits: Awaits::Tool,
                deadline,
                by_model,
                announced: false,
                assessed: None,
            };
            let refusal = match self.assess(&mut open, &settings) {
                _ if exhausted => {
                    Some(CallResult::new(Status::Refused, "Not run: too many steps in one turn."))
                }
                Ok(()) if self.is_out_of_reach(&open) => {
                    Some(CallResult::new(Status::Refused, OUT_OF_REACH))
                }
                Ok(()) => None,
                Err(problem) => Some(CallResult::new(Status::Failed, problem.to_string())),
            };
            self.log(&open.origin, &open.call);
            self.out.emit(&open.origin, Kind::ToolStarted(open.call.usage()));
            if let Some(refusal) = refusal {
                self.close(open, refusal, None);
                continue;
            }
            reply.rounds.handed_over |= matches!(open.awaits, Awaits::Speech | Awaits::Device);
            self.calls.push(open);
            self.dispatch(self.calls.len() - 1, now);
        }
        match exhausted {
            true => reply.say("That needs more steps than I am allowed, so I have stopped."),
            false => self.wait_for_tools(reply, now),
        }
    }

    /// Moves the chosen calls to a new reply, which is where history then has them.
    pub(super) fn adopt(&mut self, reply: &mut Reply, chosen: impl Fn(&OpenCall) -> bool) {
        reply.rounds.count = 1;
        for index in self.indexes(chosen) {
            let open = &mut self.calls[index];
            place(&mut open.call, reply);
            open.origin = reply.origin.clone();
            reply.rounds.by_model &= open.by_model;
            let call = open.call.clone();
            self.log(&reply.origin, &call);
        }
    }

    /// The chosen calls, which were waiting, now wait for `next`.
    pub(super) fn release(
        &mut self,
        chosen: impl Fn(&OpenCall) -> bool,
        next: Awaits,
        now: Instant,
    ) {
        for index in self.indexes(chosen) {
            self.calls[index].awaits = next;
            self.dispatch(index, now);
        }
    }

    pub(super) fn ran(&mut self, call_id: &str, outcome: Outcome) {
        let Some(open) = self.take_call(call_id, Awaits::Tool) else { return };
        let status = if outcome.failed { Status::Failed } else { Status::Completed };
        let mut result = CallResult::new(status, outcome.content);
        if let Some(spoken) = outcome.spoken {
            result = result.saying(&spoken);
        }
        self.close(open, result, outcome.card);
    }

    pub(super) fn approved(&mut self, call_id: &str, approved: bool, now: Instant) {
        let Some(mut open) = self.take_call(call_id, Awaits::Approval) else { return };
        open.announced = true;
        let answer = Approval { tool_call_id: call_id.into(), approved };
        self.out.emit(&open.origin, Kind::ApprovalSettled(answer));
        if approved {
            open.awaits = Awaits::Tool;
            self.calls.push(open);
            return self.dispatch(self.calls.len() - 1, now);
        }
        let words = open.call.unapproved();
        self.close(open, CallResult::new(Status::Refused, words), None);
    }

    /// Returns whether that call was waiting for this device.
    pub(super) fn device_answered(&mut self, device_id: &str, message: &ChatMessage) -> bool {
        let awaited = |open: &OpenCall| {
            open.call.id == message.tool_call_id
                && open.awaits == Awaits::Device
                && open.origin.device_id == device_id
        };
        let content = &message.text[..message.text.floor_char_boundary(MAX_CLIENT_RESULT_BYTES)];
        self.settle(awaited, Status::Completed, content) > 0
    }

    pub(super) fn cancel_calls(&mut self, chosen: impl Fn(&OpenCall) -> bool) {
        let begun = |open: &OpenCall| matches!(open.awaits, Awaits::Tool | Awaits::Device);
        let midway = "It was cancelled while it ran, and may have taken effect.";
        self.settle(|open| chosen(open) && begun(open), Status::Cancelled, midway);
        self.settle(chosen, Status::Cancelled, "It was cancelled, and did not run.");
    }

    pub(super) fn expire_calls(&mut self, now: Instant) {
        let unasked = |open: &OpenCall| matches!(open.awaits, Awaits::Consent | Awaits::Approval);
        let unanswered = "Nobody gave permission in time, so it did not run.";
        self.settle(|open| now >= open.deadline && unasked(open), Status::Refused, unanswered);
        let late = "That took too long, so I cannot tell whether it worked.";
        self.settle(|open| now >= open.deadline, Status::TimedOut, late);
    }

    /// Gives each chosen call its result, and returns how many there were.
    pub(super) fn settle(
        &mut self,
        chosen: impl Fn(&OpenCall) -> bool,
        status: Status,
        content: &str,
    ) -> usize {
        let settled: Vec<_> = self.calls.extract_if(.., |open| chosen(open)).collect();
        let count = settled.len();
        for open in settled {
            self.close(open, CallResult::new(status, content), None);
        }
        count
    }

    pub(super) fn calls_of(
        &self,
        reply_id: &str,
        awaits: Awaits,
    ) -> impl Iterator<Item = &OpenCall> {
        self.calls
            .iter()
            .filter(move |open| open.call.reply_id == reply_id && open.awaits == awaits)
    }

    pub(super) fn caller(&self, device_id: &str) -> Caller {
        let settings = self.settings(device_id);
        let location = settings.location;
        Caller {
            conversation_id: self.id.clone(),
            device_id: device_id.into(),
            time_zone: settings.time_zone.clone(),
            room: self.profile(device_id).room.unwrap_or_default(),
            location: location
                .map(|at| Location { latitude: at.latitude, longitude: at.longitude }),
        }
    }

    /// Decides what a new call waits for, or says what is wrong with it.
    fn assess(&self, open: &mut OpenCall, settings: &SessionSettings) -> anyhow::Result<()> {
        let call = &mut open.call;
        if !tool_choice::allows(settings, &call.call.name) {
            anyhow::bail!("That tool may not be used in this reply.");
        }
        if let Some(tool) = settings.tools.iter().find(|tool| tool.name == call.call.name) {
            let schema = serde_json::from_str(&tool.parameters_json);
            let schema = schema.unwrap_or_else(|_| serde_json::json!({"type": "object"}));
            call.call = Schema::compile(&schema)?.check(&call.call)?;
            call.risk = "client".into();
            let patient = settings.tools_after_speech.contains(&tool.name);
            open.awaits = if patient { Awaits::Speech } else { Awaits::Device };
            return Ok(());
        }
        let assessed = self.armed.assess(&call.call)?;
        let doubtful = open.by_model && assessed.spec.needs_users_word;
        let (awaits, risk) = match assessed.risk {
            Risk::Safe if doubtful => (Awaits::Consent, "confirm"),
            Risk::Safe => (Awaits::Tool, "safe"),
            Risk::Confirm => (Awaits::Consent, "confirm"),
            Risk::High => (Awaits::Approval, "high"),
        };
        call.call = assessed.call.clone();
        (call.action, call.risk) = (assessed.action.clone(), risk.into());
        (open.awaits, open.assessed) = (awaits, Some(assessed));
        Ok(())
    }

    fn is_out_of_reach(&self, open: &OpenCall) -> bool {
        matches!(open.awaits, Awaits::Consent | Awaits::Approval)
            && self.settings(&open.origin.device_id).safe_tools_only
    }

    /// Sets going whatever a call waits for.
    fn dispatch(&mut self, index: usize, now: Instant) {
        let caller = self.caller(&self.calls[index].origin.device_id);
        let OpenCall { call, origin, awaits, deadline, assessed, .. } = &mut self.calls[index];
        match (*awaits, assessed.clone()) {
            (Awaits::Tool, Some(assessed)) => {
                *deadline = now + assessed.spec.timeout;
                self.out.push(origin, Action::Run { call_id: call.id.clone(), assessed, caller });
            }
            (Awaits::Approval, _) => {
                *deadline = now + APPROVAL_WAIT;
                let request = PendingApproval {
                    id: call.id.clone(),
                    conversation_id: caller.conversation_id,
                    name: call.call.name.clone(),
                    arguments_json: call.call.arguments_json(),
                    action: call.action.clone(),
                };
                self.out.push(origin, Action::AskApproval(request));
                self.out.emit(origin, Kind::ApprovalNeeded(call.usage()));
            }
            (Awaits::Device, _) => {
                *deadline = now + CLIENT_WAIT;
                self.out.emit(origin, Kind::ToolCall(call.usage()));
            }
            _ => {}
        }
    }

    fn close(&mut self, open: OpenCall, result: CallResult, card: Option<serde_json::Value>) {
        let OpenCall { mut call, origin, announced, .. } = open;
        self.out.push(&origin, Action::Stop(Job::Tool(call.id.clone())));
        let event = ToolResult {
            call_id: call.id.clone(),
            name: call.call.name.clone(),
            status: result.status.into(),
            content: result.content.clone(),
            card_json: card.map(|card| card.to_string()).unwrap_or_default(),
        };
        let awaited =
            self.reply.as_ref().is_some_and(|reply| reply.awaits_tools_of(&call.reply_id));
        if announced && !awaited && result.status != Status::Cancelled {
            let (id, device_id) = (call.id.clone(), origin.device_id.clone());
            self.announce(Announcement { id, device_id, text: result.spoken.clone(), card: None });
        }
        call.result = Some(result);
        self.log(&origin, &call);
        self.out.emit(&origin, Kind::ToolResult(event));
        // Its prompt lacks this result.
        self.drop_guess();
    }

    fn log(&mut self, origin: &Origin, call: &CallRecord) {
        self.history.put_call(call.clone());
        self.out.push(origin, Action::Log(call.clone()));
    }

    fn take_call(&mut self, id: &str, awaits: Awaits) -> Option<OpenCall> {
        let index = self.indexes(|open| open.call.id == id && open.awaits == awaits).pop()?;
        Some(self.calls.remove(index))
    }

    fn indexes(&self, chosen: impl Fn(&OpenCall) -> bool) -> Vec<usize> {
        (0..self.calls.len()).filter(|&index| chosen(&self.calls[index])).collect()
    }
}

/// Puts a call after what a reply has written so far.
fn place(call: &mut CallRecord, reply: &Reply) {
    (call.reply_id, call.device_id) = (reply.id.clone(), reply.origin.device_id.clone());
    (call.round, call.after_bytes) = (reply.rounds.count, reply.written().len());
}
