//! One reply, from its plan to its last sample. Until it is committed it is a guess: it works, but
//! shows, stores, runs and plays nothing.

mod showing;
mod speaking;
mod writing;

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use antiphon_messages::{
    ControlReplyRequest, Image, SessionSettings, ToolCall, Usage,
    control_reply_request::{Action as Playback, Cancel, Open, Play},
    conversation_event::{Kind, ReplyStarted, reply_ended::Status},
};
use antiphon_speakable::Segmenter;
pub use writing::Limits;

use self::{speaking::Voice, writing::Writer};
use super::{
    Action, Job,
    ledger::{Timeline, Work, millis_between},
    outbox::{Origin, Outbox},
    script::Script,
};
use crate::plan::{Plan, Step};

const ATTEMPTS: u32 = 3;
const RETRY_AFTER: Duration = Duration::from_millis(200);
/// Longer than a model server's cold start.
const ANY_STALL: Duration = Duration::from_secs(70);
const STILL_WORKING: &str = "Still working on it.";
pub const STILL_WORKING_AFTER: Duration = Duration::from_secs(10);

/// Where a reply plays.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlet {
    pub capture: String,
    pub attachment_id: String,
    pub subject: String,
    pub speed: f32,
    pub language: String,
    pub voice: String,
}

/// Where a reply's next words will come from. The conversation moves it on from the stages that
/// name no work in progress.
pub enum Stage {
    Planning,
    Planned(Step),
    /// It takes up calls that an earlier reply made.
    Resuming,
    Writing(Box<Writer>),
    /// These wait for the commit.
    Calling(Vec<ToolCall>),
    /// Tools are running. What to say if they take long, and when.
    Waiting(Option<(String, Instant)>),
    Written,
}

/// What each of a reply's prompts is made from, besides the history.
#[derive(Default)]
pub struct Brief {
    pub instructions: Option<String>,
    /// In place of the device's.
    pub settings: Option<Box<SessionSettings>>,
    /// The user's words, while they are not yet in the history.
    pub request: Option<String>,
    pub plan: Plan,
    pub images: Vec<Image>,
}

/// How far a reply has got with tools.
#[derive(Default)]
pub struct Rounds {
    pub count: u32,
    /// A model made the calls, and so words their results.
    pub by_model: bool,
    /// The newest round's results, as they are said when no model does.
    pub results: Vec<String>,
    /// A device has been given a call, and will ask for the next reply itself.
    pub handed_over: bool,
}

/// Words that are complete, and are not yet all cut into segments.
struct Passage {
    text: Segmenter,
    filler: bool,
}

pub struct Reply {
    pub id: String,
    pub origin: Origin,
    /// None for a reply in text only.
    pub outlet: Option<Outlet>,
    pub stage: Stage,
    pub brief: Brief,
    pub rounds: Rounds,
    pub script: Script,
    pub timeline: Timeline,
    pub usage: Option<Usage>,
    pub failure: Option<String>,
    pub ended: Option<Status>,
    /// It was more than an apology, and failed with no loudspeaker left to say so.
    pub lost_outlet: bool,
    /// Nobody asked for it, so a client could not have known that it was coming.
    pub unasked: bool,
    /// What it says unasked, until it is known whether that was heard.
    pub news: Option<super::Announcement>,
    committed_at: Option<Instant>,
    opened: bool,
    written: String,
    passages: VecDeque<Passage>,
    /// What the model is still adding to.
    segmenter: Segmenter,
    /// The next words begin a passage.
    between_passages: bool,
    voice: Voice,
    stage_began: Instant,
    /// Planning, writing and tools so far, and how much of that is in stages that are over.
    worked: Option<Work>,
    spent_ms: f32,
    /// Segments, or bytes of a text reply, that clients have been shown.
    shown: usize,
    ledger_sent: bool,
    progressed_at: Instant,
}

impl Reply {
    /// It has nothing to say until it is given words or a stage.
    pub fn new(id: String, origin: Origin, outlet: Option<Outlet>, now: Instant) -> Self {
        Self {
            id,
            origin,
            outlet,
            stage: Stage::Written,
            brief: Brief::default(),
            rounds: Rounds::default(),
            script: Script::default(),
            timeline: Timeline::default(),
            usage: None,
            failure: None,
            ended: None,
            lost_outlet: false,
            unasked: false,
            news: None,
            committed_at: None,
            opened: false,
            written: String::new(),
            passages: VecDeque::new(),
            segmenter: Segmenter::default(),
            between_passages: true,
            voice: Voice::default(),
            stage_began: now,
            worked: None,
            spent_ms: 0.0,
            shown: 0,
            ledger_sent: false,
            progressed_at: now,
        }
    }

    pub fn commit(&mut self, utterance_id: &str, request_id: &str, now: Instant, out: &mut Outbox) {
        (self.committed_at, self.progressed_at) = (Some(now), now);
        let started = ReplyStarted {
            reply_id: self.id.clone(),
            request_id: request_id.into(),
            text_only: self.outlet.is_none(),
            ..ReplyStarted::default()
        };
        self.open(out);
        out.emit(&self.origin, Kind::ReplyStarted(started));
        let play = Play { utterance_id: utterance_id.into(), ..Play::default() };
        self.playback(Playback::Play(play), out);
    }

    pub fn planned(&mut self, plan: Plan, now: Instant) {
        if matches!(self.stage, Stage::Planning) {
            self.spend(now);
            (self.stage, self.brief.plan) = (Stage::Planned(plan.step.clone()), plan);
        }
    }

    /// Ends the reply's text with words of our own.
    pub fn say(&mut self, text: &str) {
        self.write(text);
        self.close_passage(false);
        self.stage = Stage::Written;
    }

    pub fn wait_for_tools(&mut self, filler: (String, Instant), now: Instant) {
        (self.stage, self.stage_began) =
            (Stage::Waiting(self.outlet.as_ref().map(|_| filler)), now);
    }

    pub fn tools_finished(&mut self, now: Instant) {
        let ms = self.spend(now);
        if self.timeline.llm.is_none() {
            self.timeline.tools_ms += ms;
        }
    }

    /// Stops all work. Capture's answer says how much was heard.
    pub fn cut(&mut self, status: Status, out: &mut Outbox) {
        if self.ended.is_none() {
            self.ended = Some(status);
            self.stop_work(out);
            self.playback(Playback::Cancel(Cancel {}), out);
        }
    }

    /// Ended, and nothing more will be learnt about it.
    pub fn is_over(&self) -> bool {
        self.ended.is_some() && (self.outlet.is_none() || self.script.progress.finished)
    }

    pub fn is_committed(&self) -> bool {
        self.committed_at.is_some()
    }

    pub fn awaits_words(&self) -> bool {
        let working = matches!(self.stage, Stage::Planning | Stage::Writing(_));
        self.outlet.is_some() && working && self.script.segments.is_empty()
    }

    pub fn awaits_tools_of(&self, reply_id: &str) -> bool {
        self.id == reply_id && matches!(self.stage, Stage::Waiting(_))
    }

    pub fn is_audible(&self) -> bool {
        self.script.begun() > 0
    }

    pub fn written(&self) -> &str {
        self.written.trim()
    }

    pub fn failed(&mut self, job: &Job, message: &str, mut retryable: bool, now: Instant) {
        let (attempt, again_at) = match (job, &mut self.stage) {
            (Job::Generate(_), Stage::Writing(writer)) => {
                retryable = retryable || writer.stop_insisting();
                (&mut writer.attempt, &mut writer.retry_at)
            }
            (Job::Speak(_), _) => {
                let Some((index, _)) = self.voice.speaking.take() else { return };
                (&mut self.script.segments[index].attempt, &mut self.voice.retry_at)
            }
            _ => return,
        };
        *attempt = if retryable { *attempt + 1 } else { ATTEMPTS };
        *again_at = (*attempt < ATTEMPTS).then(|| now + RETRY_AFTER * (*attempt - 1));
        if again_at.is_none() {
            self.failure = Some(message.into());
        }
    }

    /// Capture is gone, or has lost the reply.
    pub fn lose_outlet(&mut self, message: &str, out: &mut Outbox) {
        if self.ended.is_none() {
            self.lost_outlet = self.failure.is_none() || !self.written.is_empty();
            (self.ended, self.failure) = (Some(Status::Failed), Some(message.into()));
            self.stop_work(out);
        }
        self.script.progress.finished = true;
    }

    pub fn advance(&mut self, now: Instant, out: &mut Outbox) {
        if self.ended.is_some() {
            return;
        }
        self.watch(now, out);
        self.advance_writing(now, out);
        // The model's call goes out first, since capture is not needed until it has written.
        if !matches!(self.stage, Stage::Planning | Stage::Planned(_)) {
            self.open(out);
        }
        if self.outlet.is_some() && self.opened && self.ended.is_none() {
            self.advance_speaking(now, out);
        }
        let Some(committed_at) = self.committed_at else { return };
        self.show(committed_at, now, out);
        let written = matches!(self.stage, Stage::Written) || self.failure.is_some();
        let written_out = self.outlet.is_none() && written;
        if self.ended.is_none() && (written_out || self.script.progress.finished) {
            self.ended =
                Some(if self.failure.is_some() { Status::Failed } else { Status::Completed });
            if written_out {
                self.stop_work(out);
            }
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let own = match &self.stage {
            Stage::Writing(writer) => [writer.retry_at, Some(writer.ends_at)],
            Stage::Waiting(filler) => [filler.as_ref().map(|(_, at)| *at), None],
            _ => [None; 2],
        };
        let soon = own.into_iter().chain(self.speaking_deadlines()).flatten();
        soon.filter(|&at| at > now).chain([self.progressed_at + ANY_STALL]).min()
    }

    /// Counts the stage that has just ended, and returns its length.
    fn spend(&mut self, now: Instant) -> f32 {
        let ms = millis_between(self.stage_began, now);
        self.spent_ms += ms;
        (self.worked, self.progressed_at) = (Some(Work { ms: self.spent_ms, done_at: now }), now);
        ms
    }

    /// Waiting for more words is the model's time too.
    fn worked_until(&self, now: Instant) -> Option<Work> {
        let Work { ms, done_at } = self.worked?;
        Some(Work { ms: ms + millis_between(done_at, now), done_at: now })
    }

    fn write(&mut self, text: &str) {
        let begins = !text.is_empty() && std::mem::take(&mut self.between_passages);
        let joined = begins && !self.written.is_empty() && !text.starts_with(char::is_whitespace);
        for piece in [if joined { " " } else { "" }, text] {
            self.written.push_str(piece);
            self.segmenter.push(piece);
        }
    }

    /// What has been written is spoken without waiting for what follows.
    fn close_passage(&mut self, filler: bool) {
        let mut text = std::mem::take(&mut self.segmenter);
        text.end();
        self.passages.push_back(Passage { text, filler });
        self.between_passages = true;
    }

    fn stop_work(&mut self, out: &mut Outbox) {
        (self.stage, self.voice.speaking, self.voice.retry_at) = (Stage::Written, None, None);
        for job in [Job::Plan, Job::Generate, Job::Speak] {
            out.push(&self.origin, Action::Stop(job(self.id.clone())));
        }
    }

    fn watch(&mut self, now: Instant, out: &mut Outbox) {
        if let Stage::Waiting(filler) = &mut self.stage {
            // Each call has a deadline of its own.
            self.progressed_at = now;
            if let Some(due) = filler.as_mut().filter(|(_, at)| now >= *at) {
                let next = (STILL_WORKING.into(), now + STILL_WORKING_AFTER);
                let (text, _) = std::mem::replace(due, next);
                self.write(&text);
                self.close_passage(true);
            }
        }
        if now >= self.progressed_at + ANY_STALL {
            self.progressed_at = now;
            self.failure.get_or_insert("the reply stalled; see `antiphon status`".into());
            if self.voice.is_finished() || self.is_audible() {
                self.cut(Status::Failed, out);
            }
        }
    }

    fn open(&mut self, out: &mut Outbox) {
        if !std::mem::replace(&mut self.opened, true) {
            self.playback(Playback::Open(Open {}), out);
        }
    }

    fn playback(&self, action: Playback, out: &mut Outbox) {
        let Some(outlet) = self.outlet.as_ref().filter(|_| self.opened) else { return };
        let request = ControlReplyRequest {
            attachment_id: outlet.attachment_id.clone(),
            reply_id: self.id.clone(),
            action: Some(action),
        };
        out.push(&self.origin, Action::Playback { capture: outlet.capture.clone(), request });
    }
}
