//! Spoken confirmation. We ask, in words made from the exact call, and we judge the answer: no
//! model and no tool's result has a say in either.

use std::time::{Duration, Instant};

use antiphon_language::{answers, wording::shall_i};
use antiphon_messages::conversation_event::tool_result::Status;

use super::{
    Conversation,
    acting::{Awaits, OpenCall, REPLY_WAIT},
    reply::Reply,
};

/// From the end of the question.
const ANSWER_WAIT: Duration = Duration::from_secs(30);
/// A loudspeaker may be this far behind what we take to have been played.
const ECHO_LINGERS: Duration = Duration::from_secs(2);

/// "Shall I ...?", about every call that awaits consent.
pub(super) struct Question {
    reply_id: String,
    /// All that its reply says, a tool's result included.
    said: String,
    /// When its reply ended, and whether that was heard to its last word.
    ended: Option<(Instant, bool)>,
    pub answer: Option<Answer>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer {
    Yes,
    No,
    /// A yes that cannot be relied on.
    AskAgain,
}

fn awaits_consent(open: &OpenCall) -> bool {
    open.awaits == Awaits::Consent
}

impl Conversation {
    /// The question that `reply` must end on, if any of its calls needs one.
    pub(super) fn ask_consent(&mut self, reply: &Reply, now: Instant) -> Option<String> {
        let text = shall_i(&self.actions_of(&reply.id, Awaits::Consent)?);
        let said = [reply.written(), &reply.rounds.results.join(" "), &text].join(" ");
        self.question =
            Some(Question { reply_id: reply.id.clone(), said, ended: None, answer: None });
        self.await_consent_until(now + REPLY_WAIT);
        Some(text)
    }

    pub(super) fn awaits_consent(&self) -> bool {
        self.calls.iter().any(awaits_consent)
    }

    /// Notes how much was heard of a reply that has ended, or that a client has truncated since.
    pub(super) fn question_ended(&mut self, reply_id: &str, heard: bool, now: Instant) {
        if let Some(question) = self.question.as_mut().filter(|it| it.reply_id == reply_id) {
            let (at, earlier) = question.ended.unwrap_or((now, true));
            question.ended = Some((at, earlier && heard));
            self.await_consent_until(at + ANSWER_WAIT);
        }
    }

    pub(super) fn question_is_heard(&self) -> bool {
        self.question.as_ref().is_some_and(|question| match (question.ended, &self.reply) {
            (Some((_, heard)), _) => heard,
            (None, Some(reply)) => reply.id == question.reply_id && reply.is_heard_whole(),
            (None, None) => false,
        })
    }

    /// What a microphone may be picking up of the question's reply.
    pub(super) fn question_in_the_air(&self, now: Instant) -> String {
        let audible = |it: &&Question| it.ended.is_none_or(|(at, _)| now < at + ECHO_LINGERS);
        self.question.as_ref().filter(audible).map(|it| it.said.clone()).unwrap_or_default()
    }

    /// Takes the user's newest words as the answer. `reliable` says that they were clear, and began
    /// after the question had been heard.
    pub(super) fn judge_consent(
        &mut self,
        device_id: &str,
        text: &str,
        reliable: bool,
        now: Instant,
    ) {
        let asked = self.question.is_some() && !self.settings(device_id).safe_tools_only;
        let heard = self.question_is_heard();
        if !self.awaits_consent() {
            return self.question = None;
        }
        let answer = match answers::judge(text).filter(|_| asked) {
            Some(answers::Answer::Yes) if reliable && heard => Answer::Yes,
            Some(answers::Answer::Yes | answers::Answer::WeakYes) => Answer::AskAgain,
            Some(answers::Answer::No) => Answer::No,
            None => return self.withdraw_question(),
        };
        self.question.iter_mut().for_each(|question| question.answer = Some(answer));
        self.await_consent_until(now + ANSWER_WAIT);
        if answer == Answer::No {
            self.settle(awaits_consent, Status::Refused, "The user said no, so it did not run.");
        }
    }

    pub(super) fn withdraw_question(&mut self) {
        self.question = None;
        self.settle(
            awaits_consent,
            Status::Refused,
            "The user did not confirm it, so it did not run.",
        );
    }

    /// Takes up what an earlier reply left: calls that await an answer, or results that nobody has
    /// been told. A question is used up here.
    pub(super) fn resume(&mut self, reply: &mut Reply, now: Instant) {
        let answer = self.question.take().and_then(|question| question.answer);
        if answer == Some(Answer::No) {
            return reply.say("All right, I won't.");
        }
        if answer.is_some() && !self.awaits_consent() {
            return reply.say("That question has expired. Please ask me again.");
        }
        let earlier =
            self.history.untold().filter(|_| answer.is_none()).unwrap_or_default().to_owned();
        reply.rounds.results = self.history.results_of(&earlier);
        reply.rounds.by_model = self.brain.tools;
        let ours = |open: &OpenCall| matches!(open.awaits, Awaits::Tool | Awaits::Approval);
        self.adopt(reply, |open| {
            awaits_consent(open) || (open.call.reply_id == earlier && ours(open))
        });
        if answer == Some(Answer::Yes) {
            self.release(awaits_consent, Awaits::Tool, now);
        }
        self.wait_for_tools(reply, now);
    }

    fn await_consent_until(&mut self, deadline: Instant) {
        let waiting = self.calls.iter_mut().filter(|open| awaits_consent(open));
        waiting.for_each(|open| open.deadline = deadline);
    }
}
