//! A conversation's replies: when one begins, what steers it, and what its end sets going.

use std::time::{Duration, Instant};

use antiphon_messages::{
    Role,
    conversation_event::{Kind, ReplyEnded, reply_ended::Status},
    join_request::Respond,
};
use antiphon_tools::ToolCall;

use super::{
    Action, Conversation, ItemStatus,
    acting::{Awaits, OpenCall},
    conversation::{UNANSWERED_FOR, Unanswered},
    history::item,
    ledger::millis_between,
    outbox::Origin,
    reply::{Brief, Outlet, Reply, Stage},
};
use crate::plan::{PlanRequest, Step};

/// Ended replies that a client may still truncate.
const RECENT_REPLIES: usize = 4;
/// After a question of our own there is this long to begin an answer, with no wake phrase and
/// no announcement in the way.
const ROOM_TO_ANSWER: Duration = Duration::from_secs(8);
/// Later words are not taken for the answer to the planner's question.
const CLARIFICATION_WAIT: Duration = Duration::from_secs(60);
const BLIND: &str = "I can't see images with the model that I am using.";

impl Conversation {
    /// Lets the model compute what is already known of its next prompt.
    pub(super) fn prefill(&mut self, origin: &Origin, words_so_far: Option<&str>) {
        if self.brain.free_to_guess && self.reply.is_none() && !self.is_parrot(&origin.device_id) {
            let brief = Brief { request: words_so_far.map(String::from), ..Brief::default() };
            let request = self.generation(&origin.device_id, &brief, None);
            self.out.push(origin, Action::Prefill(request));
        }
    }

    /// A turn that no utterance began.
    pub(super) fn begin_turn(&mut self, device_id: String) -> Origin {
        let origin = Origin { turn: self.new_id(), device_id };
        self.out.push(&origin, Action::BeginTrace { traceparent: String::new() });
        origin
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
        let outlet = self.outlet(&origin.device_id, respond);
        let mut reply = Reply::new(self.new_id(), origin, outlet, now);
        reply.brief.instructions.clone_from(&respond.instructions);
        reply.brief.settings = respond.settings.clone().map(Box::new);
        reply.brief.request = request.map(String::from);
        let device_id = &reply.origin.device_id;
        let words = request.or(self.history.unanswered());
        let parroted = words.filter(|_| self.is_parrot(device_id));
        let answered = self.question.as_ref().is_some_and(|question| question.answer.is_some());
        if failure.is_some() {
            reply.failure = failure;
        } else if let Some(text) = respond.announcement.as_deref().or(parroted) {
            reply.say(text);
        } else if request.is_none() && (answered || self.history.untold().is_some()) {
            reply.stage = Stage::Resuming;
        } else if let Some(text) = words {
            let clarifying = self.clarifying.as_ref().filter(|(_, until)| now < *until);
            let request = PlanRequest {
                text: text.into(),
                caller: self.caller(device_id),
                model_calls_tools: self.brain.tools,
                has_image: !self.sight.newest(now).is_empty(),
                client_tools: self.settings_for(device_id, &reply.brief).tools.clone(),
                follow_up: clarifying.map(|(follow_up, _)| follow_up.clone()),
            };
            self.out.push(&reply.origin, Action::Plan(reply.id.clone(), request));
            reply.stage = Stage::Planning;
        } else {
            reply.brief.plan.image = self.sight.attached().is_some();
            reply.stage = Stage::Planned(Step::Chat);
        }
        reply
    }

    pub(super) fn commit_reply(
        &mut self,
        mut reply: Reply,
        utterance_id: &str,
        request_id: &str,
        now: Instant,
    ) {
        // A question stands only until something else is said.
        if !matches!(reply.stage, Stage::Resuming) {
            self.withdraw_question();
        }
        self.clarifying = None;
        reply.commit(utterance_id, request_id, now, &mut self.out);
        self.store(&reply.origin, item(&reply.id, Role::Assistant, ""), ItemStatus::Open);
        (self.reply, self.stored_segments) = (Some(reply), 0);
    }

    pub(super) fn answer_if_due(&mut self, now: Instant) {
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
        let (device_id, respond) = self.asked.take().unwrap_or_default();
        let mut turn = self.unanswered.take_if(|_| respond.announcement.is_none());
        let origin = match &turn {
            Some(turn) => turn.origin.clone(),
            None => self.begin_turn(device_id),
        };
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
        // The model need not wait for capture and the disk.
        reply.brief.request = None;
        self.steer(&mut reply, true, now);
        self.commit_reply(reply, utterance_id, &respond.request_id, now);
    }

    pub(super) fn advance_reply(&mut self, now: Instant) {
        if let Some((assumed, mut guess)) = self.guess.take() {
            self.steer(&mut guess, self.brain.free_to_guess, now);
            guess.advance(now, &mut self.out);
            self.guess = Some((assumed, guess));
        }
        let Some(mut reply) = self.reply.take() else { return };
        self.steer(&mut reply, true, now);
        reply.advance(now, &mut self.out);
        if reply.is_over() {
            return self.end_reply(reply, now);
        }
        // After a crash, history has what was heard up to the last segment that began.
        if reply.script.begun() > self.stored_segments {
            self.stored_segments = reply.script.begun();
            let heard = item(&reply.id, Role::Assistant, &reply.heard());
            self.store(&reply.origin, heard, ItemStatus::Open);
        }
        self.reply = Some(reply);
    }

    /// Moves a reply on until it has work in progress, or must wait for its commit.
    fn steer(&mut self, reply: &mut Reply, may_spend: bool, now: Instant) {
        while reply.ended.is_none() && reply.failure.is_none() {
            let committed = reply.is_committed();
            self.heed_tool_choice(reply);
            match std::mem::replace(&mut reply.stage, Stage::Written) {
                Stage::Planned(Step::Chat) if may_spend => self.chat(reply, now),
                Stage::Planned(Step::Say(text)) if may_spend => reply.say(&text),
                Stage::Planned(Step::Ask { question, follow_up }) if committed => {
                    self.clarifying = follow_up.map(|pending| (pending, now + CLARIFICATION_WAIT));
                    reply.say(&question);
                }
                Stage::Planned(Step::Call(call)) if committed => {
                    self.make_calls(reply, vec![call], now);
                }
                Stage::Calling(calls) if committed => {
                    let calls = calls
                        .into_iter()
                        .map(|call| ToolCall::from_json(call.id, call.name, call.arguments_json));
                    self.make_calls(reply, calls.collect(), now);
                }
                Stage::Resuming if committed => self.resume(reply, now),
                Stage::Waiting(_) if self.calls_of(&reply.id, Awaits::Tool).next().is_none() => {
                    self.conclude_round(reply, now);
                }
                stage => return reply.stage = stage,
            }
        }
    }

    fn chat(&mut self, reply: &mut Reply, now: Instant) {
        let (needed, attached) = (reply.brief.plan.image, self.sight.attached());
        if !self.brain.images && (needed || attached == Some(true)) {
            return reply.say(BLIND);
        }
        if self.brain.images && (needed || attached.is_some()) {
            reply.brief.images = self.sight.newest(now).to_vec();
        }
        self.generate(reply, now);
    }

    fn outlet(&self, device_id: &str, respond: &Respond) -> Option<Outlet> {
        let device = self.devices.get(device_id)?;
        let spoken = !respond.text_only.unwrap_or(device.settings.text_only);
        let own = &respond.settings.as_ref().unwrap_or(&device.settings).voice;
        let own = Some(own).filter(|voice| !voice.is_empty()).cloned();
        device.attachment.as_ref().filter(|_| spoken).map(|attachment| Outlet {
            capture: attachment.capture_address.clone(),
            attachment_id: attachment.attachment_id.clone(),
            subject: attachment.reply_subject.clone(),
            speed: device.settings.speed,
            language: self.language(device_id),
            voice: own.or(self.profile(device_id).voice).unwrap_or_default(),
        })
    }

    fn end_reply(&mut self, mut reply: Reply, now: Instant) {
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
        self.question_ended(&reply.id, reply.is_heard_whole(), now);
        let pause = self.announcement_ended(&mut reply);
        let after_speech = |open: &OpenCall| open.awaits == Awaits::Speech;
        match status {
            Status::Completed => self.release(after_speech, Awaits::Device, now),
            _ => self.cancel_calls(after_speech),
        }
        if status != Status::Interrupted || !heard.is_empty() {
            self.sight.answered();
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
            ..ReplyEnded::default()
        };
        self.out.emit(&reply.origin, Kind::ReplyEnded(ended));
        self.trim_history(&reply.origin.device_id);
        if self.devices.contains_key(&reply.origin.device_id) && self.hearings.is_empty() {
            self.prefill(&reply.origin, None);
        }
        self.out.push(&reply.origin, Action::EndTrace);
        let asking = self.awaits_consent() || self.clarifying.is_some();
        let room = if asking { ROOM_TO_ANSWER } else { Duration::ZERO };
        self.quiet_until = Some(now + room.max(pause));
        self.stay_awake(room, now);
        self.recent.truncate(RECENT_REPLIES - 1);
        self.recent.push_front((reply.id, reply.script));
    }
}
