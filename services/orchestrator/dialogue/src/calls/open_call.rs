//! A tool call that has no result yet: what it waits for, and until when.

use std::time::{Duration, Instant};

use antiphon_language::Language;
use antiphon_messages::{
    PendingApproval,
    conversation_event::{Kind, ToolResult, tool_result::Status},
};
use antiphon_tools::{Assessed, Caller, Memories};

use crate::{
    announcements::Announcement,
    call_record::{CallRecord, CallResult},
    command::{Action, Job},
    history::History,
    outbox::{Origin, Outbox},
    profile::Profile,
};

/// Longer than the wait for an approval, which ends by itself.
const APPROVAL_WAIT: Duration = Duration::from_secs(3600);
const DEVICE_WAIT: Duration = Duration::from_secs(60);

pub(super) struct OpenCall {
    pub record: CallRecord,
    pub origin: Origin,
    /// That of its device.
    pub language: Language,
    pub progress: Progress,
    pub deadline: Instant,
    pub by_model: bool,
    /// Those of the turn before its own.
    pub memories: Memories,
    /// What its tool has asked about. It runs again only if that is agreed to.
    pub subject: Option<String>,
}

/// An [`Assessed`] is exactly what will run. A device's own tool has none.
pub(super) enum Progress {
    AwaitsConsent(Assessed),
    AwaitsApproval(Assessed),
    /// The planner's calls run in the order that they were asked for.
    Queued(Assessed),
    Running(Assessed),
    /// Its reply is long over, so its result is announced.
    RunningApproved(Assessed),
    /// It goes to its device when its reply has been spoken.
    AwaitsSpeech,
    AtDevice,
}

/// A call that has just got its result, which nobody has been told yet.
#[must_use]
pub struct Finished {
    record: CallRecord,
    origin: Origin,
    result: CallResult,
    card: Option<serde_json::Value>,
    /// The owner has answered the request for its approval.
    is_news: bool,
}

impl OpenCall {
    pub fn is_running(&self) -> bool {
        matches!(self.progress, Progress::Running(_) | Progress::RunningApproved(_))
    }

    pub fn is_queued(&self) -> bool {
        matches!(self.progress, Progress::Queued(_))
    }

    /// It needs nobody's word.
    pub fn is_under_way(&self) -> bool {
        self.is_running() || self.is_queued()
    }

    /// A later call of the planner's waits for it: one of the same reply, or one of the same tool,
    /// which may be meant to undo it.
    pub fn holds_up(&self, later: &CallRecord) -> bool {
        let is_alike = !self.by_model && self.record.call.name == later.call.name;
        self.is_under_way() && (self.record.reply_id == later.reply_id || is_alike)
    }

    pub fn awaits_consent(&self) -> bool {
        matches!(self.progress, Progress::AwaitsConsent(_))
    }

    pub fn awaits_approval(&self) -> bool {
        matches!(self.progress, Progress::AwaitsApproval(_))
    }

    pub fn awaits_speech(&self) -> bool {
        matches!(self.progress, Progress::AwaitsSpeech)
    }

    pub fn is_at_device(&self) -> bool {
        matches!(self.progress, Progress::AtDevice)
    }

    /// What its tool says while it runs, if it has words of its own.
    pub fn filler(&self) -> Option<&str> {
        match &self.progress {
            Progress::Running(assessed) | Progress::RunningApproved(assessed) => {
                assessed.filler.as_deref()
            }
            _ => None,
        }
    }

    /// Sets going whatever it waits for. `profile` is that of its device.
    pub fn dispatch(&mut self, profile: Profile, now: Instant, out: &mut Outbox) {
        let record = &self.record;
        match &self.progress {
            Progress::Running(assessed) | Progress::RunningApproved(assessed) => {
                self.deadline = now + assessed.spec.timeout;
                let run = Action::Run {
                    call_id: record.id.clone(),
                    assessed: assessed.clone(),
                    caller: Caller {
                        memories: self.memories.clone(),
                        agreed: self.subject.clone(),
                        ..profile.caller()
                    },
                };
                out.push(&self.origin, run);
            }
            Progress::AwaitsApproval(_) => {
                self.deadline = now + APPROVAL_WAIT;
                let request = PendingApproval {
                    id: record.id.clone(),
                    conversation_id: profile.setup().conversation_id.clone(),
                    name: record.call.name.clone(),
                    arguments_json: record.call.arguments_json(),
                    action: record.action.clone(),
                };
                out.push(&self.origin, Action::AskApproval(request));
                out.emit(&self.origin, Kind::ApprovalNeeded(record.usage()));
            }
            Progress::AtDevice => self.send_to_device(now, out),
            Progress::AwaitsConsent(_) | Progress::Queued(_) | Progress::AwaitsSpeech => {}
        }
    }

    pub fn send_to_device(&mut self, now: Instant, out: &mut Outbox) {
        self.progress = Progress::AtDevice;
        self.deadline = now + DEVICE_WAIT;
        out.emit(&self.origin, Kind::ToolCall(self.record.usage()));
    }

    pub fn finish(self, result: CallResult) -> Finished {
        let is_news = matches!(self.progress, Progress::RunningApproved(_));
        Finished { is_news, ..Finished::new(self.record, self.origin, result) }
    }
}

impl Finished {
    pub(super) fn new(record: CallRecord, origin: Origin, result: CallResult) -> Self {
        Self { record, origin, result, card: None, is_news: false }
    }

    pub(super) fn with_card(self, card: Option<serde_json::Value>) -> Self {
        Self { card, ..self }
    }

    pub(super) fn into_news(self) -> Self {
        Self { is_news: true, ..self }
    }

    pub fn reply_id(&self) -> &str {
        &self.record.reply_id
    }

    /// What to say of it if no reply is waiting to.
    pub fn announcement(&self) -> Option<Announcement> {
        (self.is_news && self.result.status != Status::Cancelled).then(|| Announcement {
            id: self.record.id.clone(),
            device_id: self.origin.device_id.clone(),
            text: self.result.spoken.clone(),
            ..Announcement::default()
        })
    }

    /// Stops its work, stores its result and tells clients.
    pub fn report(self, history: &mut History, out: &mut Outbox) {
        let Self { record, origin, result, card, .. } = self;
        out.push(&origin, Action::Stop(Job::Tool(record.id.clone())));
        let event = ToolResult {
            call_id: record.id.clone(),
            name: record.call.name.clone(),
            status: result.status.into(),
            content: result.content.clone(),
            card_json: card.map(|card| card.to_string()).unwrap_or_default(),
        };
        history.log(&origin, CallRecord { result: Some(result), ..record }, out);
        out.emit(&origin, Kind::ToolResult(event));
    }
}
