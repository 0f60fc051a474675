//! When a reply begins, and what its end and a call's result set going.

use std::time::{Duration, Instant};

use antiphon_messages::{GenerateRequest, Role, conversation_event::Kind, join_request::Respond};

use antiphon_tools::Outcome;

use super::Conversation;
use crate::{
    backlog::{Request, Turn},
    brief::Brief,
    calls::Finished,
    command::Action,
    history::item,
    ledger::Timeline,
    outbox::Origin,
    prompt::Prompt,
    question::Response,
    replies::Replies,
    reply::{Ending, Reply},
    steering::{Cause, Steering},
};

/// After a question of our own there is this long to begin an answer, with no wake phrase and
/// no announcement in the way.
const ROOM_TO_ANSWER: Duration = Duration::from_secs(8);

impl Conversation {
    /// Starts on the answer to `request`, the words that a turn will probably have.
    pub(super) fn guess_if_worthwhile(&mut self, origin: Origin, request: String, now: Instant) {
        let profile = self.devices.profile(&origin.device_id, &self.setup);
        let is_free = self.replies.guess().is_none()
            && self.replies.current().is_none()
            && !self.backlog.has_request()
            && !self.calls.await_consent()
            && !self.question.is_answered_by(&request, profile.heard_pack(), now);
        // Planning costs nothing, even where the model's work must wait for the commit.
        let is_worthwhile = self.setup.model.free_to_guess || !profile.is_parrot();
        if is_free && is_worthwhile && !profile.settings().manual_replies {
            let readings = self.floor.get_mut(&origin.turn).and_then(|it| it.readings.clone());
            let (mut steering, replies) = self.steering(now);
            steering.readings = readings.as_ref();
            let guess = steering.begin(origin, &Respond::default(), Cause::Guess(request.clone()));
            replies.begin_guess(guess, request);
        }
    }

    /// Someone who has moved on is not interrupted with an apology.
    pub(super) fn apologise_if_owed(&mut self, now: Instant) {
        if let Some((device_id, failure)) = self.devices.take_apology()
            && self.is_idle()
        {
            let turn = Turn {
                origin: self.out.begin_turn(device_id),
                timeline: Timeline::default(),
                committed_at: now,
                automatic: true,
                failure: Some(failure),
                readings: None,
            };
            self.backlog.add_turn(turn, &mut self.out);
        }
    }

    pub(super) fn answer_if_due(&mut self, now: Instant) {
        self.backlog.expire(now, &mut self.out);
        if self.replies.current().is_some() {
            return;
        }
        let is_speaking =
            self.floor.speakers().any(|speaker| !self.devices.settings(speaker).uninterruptible);
        let due = self.backlog.take_due(is_speaking, self.floor.has_closed());
        let Some((Request { device_id, respond }, turn)) = due else { return };
        let origin = match &turn {
            Some(turn) => turn.origin.clone(),
            None => self.out.begin_turn(device_id),
        };
        let plain = Respond { request_id: respond.request_id.clone(), ..Respond::default() };
        let guess = self.replies.take_guess(&origin.turn, respond == plain, &mut self.out);
        let failure = turn.as_ref().and_then(|turn| turn.failure.clone());
        let cause = failure.map_or(Cause::Request, Cause::Failure);
        let (mut steering, _) = self.steering(now);
        steering.readings = turn.as_ref().and_then(|turn| turn.readings.as_ref());
        let mut reply = guess.unwrap_or_else(|| steering.begin(origin, &respond, cause));
        reply.adopt_turn(turn.as_ref().map(|turn| turn.timeline_until(now)));
        // The model need not wait for capture and the disk.
        steering.steer(&mut reply, true);
        let utterance_id = turn.as_ref().map_or("", |turn| &turn.origin.turn);
        self.commit_reply(reply, utterance_id, &respond.request_id, now);
    }

    pub(super) fn advance_replies(&mut self, now: Instant) {
        let free_to_guess = self.setup.model.free_to_guess;
        let (mut steering, replies) = self.steering(now);
        if let Some(guess) = replies.guess_mut() {
            steering.steer(guess, free_to_guess);
            guess.advance(now, steering.out);
        }
        if let Some(reply) = replies.current_mut() {
            steering.steer(reply, true);
            reply.advance(now, steering.out);
        }
        match self.replies.take_if_over() {
            Some((reply, ending)) => self.end_reply(reply, ending, now),
            None => self.replies.store_progress(&mut self.history, &mut self.out),
        }
    }

    /// Takes the user's newest words as the answer to "Shall I ...?", if that has been asked.
    pub(super) fn judge_answer(
        &mut self,
        device_id: &str,
        text: &str,
        reliable: bool,
        now: Instant,
    ) {
        let trusted = !self.devices.settings(device_id).safe_tools_only;
        let language = self.devices.profile(device_id, &self.setup).heard_pack();
        let response = Response { text, language, reliable, trusted };
        let refused = self.question.judge(response, self.replies.current(), &mut self.calls, now);
        self.report_calls(refused);
    }

    /// A tool has a result, or a question.
    pub(super) fn call_ran(&mut self, call_id: &str, outcome: Outcome, now: Instant) {
        let mut outcome = self.show_picture(call_id, outcome, now);
        if let Some(reply_id) = self.calls.reply_of(call_id) {
            self.history.trace_memories(reply_id, &outcome.memories.told, &mut self.out);
        }
        let finished = match outcome.question.take() {
            None => self.calls.ran(call_id, outcome),
            Some(question) => {
                let asker = self.replies.current().filter(|reply| reply.awaits_tools());
                let (devices, setup, out) = (&self.devices, &self.setup, &mut self.out);
                self.calls.put_question(call_id, question, asker, (devices, setup), now, out)
            }
        };
        self.report_calls(finished);
    }

    pub(super) fn report_calls(&mut self, finished: impl IntoIterator<Item = Finished>) {
        for call in finished {
            let awaits_it = |reply: &Reply| reply.id() == call.reply_id() && reply.awaits_tools();
            if !self.replies.current().is_some_and(awaits_it)
                && let Some(announcement) = call.announcement()
            {
                self.out.push(&Origin::default(), Action::Owe(announcement));
            }
            call.report(&mut self.history, &mut self.out);
            // Its prompt lacks this result.
            self.replies.drop_guess(&mut self.out);
        }
    }

    /// Lets the model compute what is already known of its next prompt.
    pub(super) fn prefill(&mut self, origin: &Origin, words_so_far: Option<String>) {
        let profile = self.devices.profile(&origin.device_id, &self.setup);
        let is_free = self.setup.model.free_to_guess && self.replies.current().is_none();
        if is_free && !profile.is_parrot() {
            let brief = Brief { request: words_so_far, ..Brief::default() };
            let request = Prompt::new(profile, &self.history, &brief).request(None);
            self.out.push(origin, Action::Prefill(request));
        }
    }

    /// What every prompt begins with, for a device that has no settings of its own.
    pub fn preamble(&self) -> GenerateRequest {
        let profile = self.devices.profile("", &self.setup);
        Prompt::new(profile, &self.history, &Brief::default()).preamble()
    }

    pub(super) fn trim_history(&mut self, device_id: &str) {
        let profile = self.devices.profile(device_id, &self.setup);
        let budget = Prompt::new(profile, &self.history, &Brief::default()).history_budget();
        self.history.trim(budget, self.setup.model.tools);
    }

    pub(super) fn commit_reply(
        &mut self,
        mut reply: Reply,
        utterance_id: &str,
        request_id: &str,
        now: Instant,
    ) {
        let unconfirmed = self.question.make_way_for(&reply, &mut self.calls);
        self.report_calls(unconfirmed);
        if reply.brief().stops_ringing {
            self.stop_ringing(reply.origin());
        } else if !reply.rings() {
            self.rings.go_on();
        }
        reply.commit(utterance_id, request_id, now, &mut self.out);
        self.replies.make_current(reply, &mut self.history, &mut self.out);
    }

    fn end_reply(&mut self, reply: Reply, ending: Ending, now: Instant) {
        let origin = reply.origin();
        let heard = reply.heard();
        if !reply.is_only_a_tone() {
            let stored = item(reply.id(), Role::Assistant, &heard);
            self.history.store(origin, stored, ending.item_status(), &mut self.out);
            self.history.trace_reply(&reply, &mut self.out);
        }
        if let Some((lost, failure)) = reply.loss() {
            self.devices
                .owe_apology(&origin.device_id, failure.clone(), |attachment| attachment == lost);
        }
        self.question.reply_ended(reply.id(), reply.is_heard_whole(), &mut self.calls, now);
        let is_asking = self.calls.await_consent() || self.question.is_the_planners();
        let room = if is_asking { ROOM_TO_ANSWER } else { Duration::ZERO };
        let settings = self.devices.settings(&origin.device_id);
        self.announcements.reply_ended(&reply, room, settings, now, &mut self.out);
        self.rings.hold(room, now);
        self.rings.reply_ended(&reply, settings, now, &mut self.out);
        // Otherwise all talk in the room would be answered for as long as it rings.
        if !(reply.rings() && self.rings.rings_on()) {
            self.wake_window.open(&self.setup.config, room, now);
        }
        if ending == Ending::Completed {
            self.calls.speech_completed(now, &mut self.out);
        } else {
            let cancelled = self.calls.cancel_awaiting_speech();
            self.report_calls(cancelled);
        }
        if ending != Ending::Interrupted || !heard.is_empty() {
            self.sight.answered();
        }
        self.out.emit(origin, Kind::ReplyEnded(reply.summary(ending)));
        self.review_history(now);
        self.trim_history(&origin.device_id);
        if self.devices.contains(&origin.device_id) && self.floor.is_empty() {
            self.prefill(origin, None);
        }
        self.out.push(origin, Action::EndTrace);
        self.replies.remember(reply);
    }

    pub(super) fn is_idle(&self) -> bool {
        self.replies.current().is_none() && self.backlog.is_empty() && self.floor.is_empty()
    }

    pub(super) fn steering(&mut self, now: Instant) -> (Steering<'_>, &mut Replies) {
        let steering = Steering {
            setup: &self.setup,
            devices: &self.devices,
            sight: &self.sight,
            readings: None,
            history: &mut self.history,
            calls: &mut self.calls,
            question: &mut self.question,
            fillers: &mut self.fillers,
            rings_here: self.rings.is_ringing(),
            out: &mut self.out,
            now,
        };
        (steering, &mut self.replies)
    }
}
