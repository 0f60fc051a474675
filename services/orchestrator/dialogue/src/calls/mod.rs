//! Tool calls, from being made to their one result. A call outlives a reply that is cut off, so
//! what it did is not forgotten.

mod gate;
mod open_call;

use std::time::{Duration, Instant};

use antiphon_language::{Line, replies};
use antiphon_messages::{
    ChatMessage,
    conversation_event::{Kind, tool_result::Status},
    join_request::Approval,
};
use antiphon_tools::{Outcome, Question, ToolCall};

use self::open_call::{OpenCall, Progress};
pub use self::{gate::is_over_limit, open_call::Finished};
use crate::{
    call_record::{CallRecord, CallResult},
    devices::Devices,
    history::History,
    outbox::Outbox,
    profile::Profile,
    reply::Reply,
    setup::Setup,
};

/// The longest that a call waits for the reply that it follows, or that will ask about it.
pub const REPLY_WAIT: Duration = Duration::from_secs(900);
const MAX_DEVICE_RESULT_BYTES: usize = 64 << 10;

/// The calls that have no result yet.
#[derive(Default)]
pub struct Calls {
    open: Vec<OpenCall>,
}

/// Making calls, and moving them on.
impl Calls {
    /// Makes a call of the reply's newest round. `profile` is that of the reply's device.
    pub fn make(
        &mut self,
        mut call: ToolCall,
        reply: &mut Reply,
        profile: Profile,
        history: &mut History,
        now: Instant,
        out: &mut Outbox,
    ) {
        let id = out.new_id();
        if call.id.is_empty() {
            call.id.clone_from(&id);
        }
        let mut record = CallRecord { id, call, ..CallRecord::default() };
        place(&mut record, reply);
        let admitted = gate::admit(&mut record, reply, profile, history);
        let origin = reply.origin().clone();
        history.log(&origin, record.clone(), out);
        out.emit(&origin, Kind::ToolStarted(record.usage()));
        let progress = match admitted {
            Ok(progress) => progress,
            Err(refusal) => return Finished::new(record, origin, refusal).report(history, out),
        };
        let by_model = reply.rounds().are_by_model();
        let must_wait = self.are_running(reply.id())
            || self.open.iter().any(|open| open.is_queued() && open.holds_up(&record));
        let progress = match progress {
            Progress::Running(it) if !by_model && must_wait => Progress::Queued(it),
            progress => progress,
        };
        // Something that a model has read could talk it into taking a memory back.
        let speaker = (!by_model).then_some(&*origin.device_id);
        let (memories, deadline) = (history.memories_just_told(speaker), now + REPLY_WAIT);
        let mut open = OpenCall {
            record,
            origin,
            language: profile.pack(),
            progress,
            deadline,
            by_model,
            memories,
            subject: None,
        };
        if open.awaits_speech() || open.is_at_device() {
            reply.rounds_mut().hand_over();
        }
        open.dispatch(profile, now, out);
        self.open.push(open);
    }

    /// Moves to a new reply the calls that await consent, and those of ours that the reply
    /// `earlier` left open. History then has them there. `by_model` says that a model could word
    /// their results.
    pub fn adopt(
        &mut self,
        earlier: &str,
        reply: &mut Reply,
        by_model: bool,
        history: &mut History,
        out: &mut Outbox,
    ) {
        let is_left_over = |open: &OpenCall| {
            let is_ours = open.is_under_way() || open.awaits_approval();
            open.awaits_consent() || (open.record.reply_id == earlier && is_ours)
        };
        let adopted: Vec<_> = self.open.iter_mut().filter(|open| is_left_over(open)).collect();
        let by_model = by_model && adopted.iter().all(|open| open.by_model);
        reply.rounds_mut().resume(history.results_of(earlier), by_model);
        for open in adopted {
            place(&mut open.record, reply);
            (open.origin, open.language) = (reply.origin().clone(), reply.brief().language);
            history.log(&open.origin, open.record.clone(), out);
        }
    }

    /// A running call turns out to need consent. It is finished if it cannot get that from
    /// `asker`, the reply that waits for tools.
    pub fn put_question(
        &mut self,
        call_id: &str,
        Question { action, subject }: Question,
        asker: Option<&Reply>,
        (devices, setup): (&Devices, &Setup),
        now: Instant,
        out: &mut Outbox,
    ) -> Option<Finished> {
        let mut open = self.take(|open| open.record.id == call_id && open.is_running())?;
        let device_id = open.origin.device_id.clone();
        let profile = devices.profile(&device_id, setup);
        let refusal = |why| CallResult::of(Status::Refused, why, profile.pack());
        match &open.progress {
            Progress::Running(_) if profile.settings().safe_tools_only => {
                return Some(open.finish(refusal(replies::CANNOT_CONFIRM_HERE)));
            }
            Progress::Running(_) if asker.is_none_or(|it| it.id() != open.record.reply_id) => {
                return Some(open.finish(refusal(replies::NOT_RUN_UNCONFIRMED)));
            }
            Progress::Running(assessed) => {
                open.progress = Progress::AwaitsConsent(assessed.clone());
                open.deadline = now + REPLY_WAIT;
            }
            // An admin's approval is worth more than a yes.
            _ => {}
        }
        // What it finds is said in its own words, and no model is shown that.
        (open.record.action, open.subject, open.by_model) = (action, Some(subject), false);
        open.dispatch(profile, now, out);
        self.open.push(open);
        None
    }

    pub fn await_consent_until(&mut self, deadline: Instant) {
        for open in self.open.iter_mut().filter(|open| open.awaits_consent()) {
            open.deadline = deadline;
        }
    }

    /// Runs the calls that awaited consent. `profile` is that of the reply that has adopted them.
    pub fn consent(&mut self, profile: Profile, now: Instant, out: &mut Outbox) {
        let mut is_first = true;
        for open in &mut self.open {
            if let Progress::AwaitsConsent(assessed) = &open.progress {
                let may_start = std::mem::take(&mut is_first) || open.by_model;
                let progress = if may_start { Progress::Running } else { Progress::Queued };
                (open.progress, open.deadline) = (progress(assessed.clone()), now + REPLY_WAIT);
                open.dispatch(profile, now, out);
            }
        }
    }

    /// Starts each queued call that no earlier one holds up.
    pub fn start_queued(
        &mut self,
        devices: &Devices,
        setup: &Setup,
        now: Instant,
        out: &mut Outbox,
    ) {
        for at in 0..self.open.len() {
            let open = &self.open[at];
            if let Progress::Queued(assessed) = &open.progress
                && !self.open[..at].iter().any(|earlier| earlier.holds_up(&open.record))
            {
                let (assessed, device_id) = (assessed.clone(), open.origin.device_id.clone());
                self.open[at].progress = Progress::Running(assessed);
                self.open[at].dispatch(devices.profile(&device_id, setup), now, out);
            }
        }
    }

    /// The owner's answer. A call that is not approved is finished.
    pub fn approve(
        &mut self,
        answer: Approval,
        devices: &Devices,
        setup: &Setup,
        now: Instant,
        out: &mut Outbox,
    ) -> Option<Finished> {
        let mut open =
            self.take(|open| open.record.id == answer.tool_call_id && open.awaits_approval())?;
        let approved = answer.approved;
        out.emit(&open.origin, Kind::ApprovalSettled(answer));
        match &open.progress {
            Progress::AwaitsApproval(assessed) if approved => {
                open.progress = Progress::RunningApproved(assessed.clone());
                let device_id = open.origin.device_id.clone();
                open.dispatch(devices.profile(&device_id, setup), now, out);
                self.open.push(open);
                None
            }
            _ => {
                let refusal = CallResult::new(
                    Status::Refused,
                    open.record.unapproved(open.language),
                    open.language,
                );
                Some(open.finish(refusal).into_news())
            }
        }
    }

    /// The calls that waited for a reply to be spoken go to their device.
    pub fn speech_completed(&mut self, now: Instant, out: &mut Outbox) {
        for open in self.open.iter_mut().filter(|open| open.awaits_speech()) {
            open.send_to_device(now, out);
        }
    }

    fn take(&mut self, chosen: impl Fn(&OpenCall) -> bool) -> Option<OpenCall> {
        let index = self.open.iter().position(chosen)?;
        Some(self.open.remove(index))
    }
}

/// Giving calls their results.
impl Calls {
    pub fn ran(&mut self, call_id: &str, outcome: Outcome) -> Option<Finished> {
        let open = self.take(|open| open.record.id == call_id && open.is_running())?;
        let status = if outcome.failed { Status::Failed } else { Status::Completed };
        let mut result = CallResult {
            memories: outcome.memories,
            ..CallResult::new(status, outcome.content, open.language)
        };
        if let Some(spoken) = outcome.spoken {
            result = result.saying(&spoken, open.language);
        }
        Some(open.finish(result).with_card(outcome.card))
    }

    /// None if that call was not waiting for this device.
    pub fn device_answered(&mut self, device_id: &str, message: &ChatMessage) -> Option<Finished> {
        let open = self.take(|open| {
            open.record.id == message.tool_call_id
                && open.is_at_device()
                && open.origin.device_id == device_id
        })?;
        let content = &message.text[..message.text.floor_char_boundary(MAX_DEVICE_RESULT_BYTES)];
        let result = CallResult::new(Status::Completed, content, open.language);
        Some(open.finish(result))
    }

    /// The calls that awaited consent did not get it.
    pub fn refuse_consent(&mut self, why: Line) -> Vec<Finished> {
        self.finish(OpenCall::awaits_consent, Status::Refused, why)
    }

    pub fn expire(&mut self, now: Instant) -> Vec<Finished> {
        let is_late = |open: &OpenCall| now >= open.deadline;
        let is_unanswered =
            |open: &OpenCall| is_late(open) && (open.awaits_consent() || open.awaits_approval());
        let mut finished = self.finish(is_unanswered, Status::Refused, replies::NOT_RUN_UNANSWERED);
        finished.extend(self.finish(is_late, Status::TimedOut, replies::TOOK_TOO_LONG));
        finished
    }

    pub fn cancel_all(&mut self) -> Vec<Finished> {
        self.cancel(|_| true)
    }

    /// Those that the user is waiting for.
    pub fn cancel_awaited(&mut self) -> Vec<Finished> {
        self.cancel(|open| matches!(open.progress, Progress::Running(_) | Progress::Queued(_)))
    }

    pub fn cancel_running(&mut self, reply_id: &str) -> Vec<Finished> {
        self.cancel(|open| open.record.reply_id == reply_id && open.is_under_way())
    }

    pub fn cancel_at_device(&mut self, device_id: &str) -> Vec<Finished> {
        self.cancel(|open| open.is_at_device() && open.origin.device_id == device_id)
    }

    pub fn cancel_awaiting_speech(&mut self) -> Vec<Finished> {
        self.cancel(OpenCall::awaits_speech)
    }

    pub fn cancel_where(&mut self, chosen: impl Fn(&CallRecord) -> bool) -> Vec<Finished> {
        self.cancel(|open| chosen(&open.record))
    }

    fn cancel(&mut self, chosen: impl Fn(&OpenCall) -> bool) -> Vec<Finished> {
        let has_begun =
            |open: &OpenCall| chosen(open) && (open.is_running() || open.is_at_device());
        let mut finished = self.finish(has_begun, Status::Cancelled, replies::CANCELLED_MIDWAY);
        finished.extend(self.finish(chosen, Status::Cancelled, replies::NOT_RUN_CANCELLED));
        finished
    }

    fn finish(
        &mut self,
        chosen: impl Fn(&OpenCall) -> bool,
        status: Status,
        why: Line,
    ) -> Vec<Finished> {
        let chosen = self.open.extract_if(.., |open| chosen(open));
        let finish = |open: OpenCall| {
            let result = CallResult::of(status, why.clone(), open.language);
            open.finish(result)
        };
        chosen.map(finish).collect()
    }
}

/// What the calls are waiting for.
impl Calls {
    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn reply_of(&self, call_id: &str) -> Option<&str> {
        self.open.iter().find(|open| open.record.id == call_id).map(|open| &*open.record.reply_id)
    }

    pub fn await_consent(&self) -> bool {
        self.open.iter().any(OpenCall::awaits_consent)
    }

    pub fn await_a_device(&self) -> bool {
        self.open.iter().any(OpenCall::is_at_device)
    }

    /// It has not been sent to its device yet.
    pub fn is_unsent(&self, call_id: &str) -> bool {
        self.open.iter().any(|open| open.record.id == call_id && open.awaits_speech())
    }

    pub fn are_running(&self, reply_id: &str) -> bool {
        self.of(reply_id).any(OpenCall::is_under_way)
    }

    pub fn await_speech(&self, reply_id: &str) -> bool {
        self.of(reply_id).any(OpenCall::awaits_speech)
    }

    /// What a running tool says while it works, if one has words of its own.
    pub fn filler(&self, reply_id: &str) -> Option<&str> {
        self.of(reply_id).find_map(OpenCall::filler)
    }

    pub fn actions_awaiting_consent(&self, reply_id: &str) -> Option<String> {
        self.actions(reply_id, OpenCall::awaits_consent)
    }

    pub fn actions_awaiting_approval(&self, reply_id: &str) -> Option<String> {
        self.actions(reply_id, OpenCall::awaits_approval)
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.open.iter().map(|open| open.deadline).min()
    }

    /// "open the blind and dim the lamp", if there are any such calls.
    fn actions(&self, reply_id: &str, chosen: fn(&OpenCall) -> bool) -> Option<String> {
        let chosen = self.of(reply_id).filter(|open| chosen(open));
        let chosen = Vec::from_iter(chosen);
        let actions = Vec::from_iter(chosen.iter().map(|open| open.record.action.clone()));
        Some(chosen.first()?.language.list(&actions))
    }

    fn of(&self, reply_id: &str) -> impl Iterator<Item = &OpenCall> {
        self.open.iter().filter(move |open| open.record.reply_id == reply_id)
    }
}

/// Puts a call after what a reply has written so far.
fn place(record: &mut CallRecord, reply: &Reply) {
    record.reply_id = reply.id().into();
    record.device_id.clone_from(&reply.origin().device_id);
    record.round = reply.rounds().count();
    record.after_bytes = reply.written().len();
}
