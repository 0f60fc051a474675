//! The question that we have put to the user. It stands only until something else is said.
//!
//! "Shall I ...?" is asked in words made from the exact call, and its answer is judged here: no
//! model and no tool's result has a say in either.

use std::time::{Duration, Instant};

use antiphon_intents::FollowUp;
use antiphon_language::{
    Language,
    answers::{self, Answer},
    replies::{self, shall_i},
};
use antiphon_tools::ToolCall;

use crate::{
    calls::{Calls, Finished, REPLY_WAIT},
    plan::Step,
    reply::Reply,
};

/// For consent, from the end of the question.
const CONSENT_WAIT: Duration = Duration::from_secs(30);
/// Later words are not taken for the answer to the planner's question.
const PLANNER_WAIT: Duration = Duration::from_secs(60);
/// A loudspeaker may be this far behind what we take to have been played.
const ECHO_LINGERS: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Question(State);

#[derive(Default)]
enum State {
    #[default]
    Unasked,
    /// "Which one?", "For how long?": the planner reads the answer.
    Detail {
        follow_up: FollowUp,
        until: Instant,
    },
    ShallI(ShallI),
}

struct ShallI {
    subject: Subject,
    reply_id: String,
    delivery: Delivery,
    decision: Option<Decision>,
    /// The turn's other questions, which wait for the answer to this one.
    next: Vec<Step>,
}

enum Subject {
    /// Every call that awaits consent. `said` is all of the reply that asks, a tool's result included.
    RiskyCalls { said: String },
    /// Calls that the planner may have misheard. They are made, and judged, only after a yes.
    Doubt { calls: Vec<ToolCall>, action: String, until: Instant },
}

#[derive(Clone, Copy)]
enum Delivery {
    Playing,
    Ended { at: Instant, heard_whole: bool },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Decision {
    Yes,
    No,
    /// A yes that cannot be relied on.
    AskAgain,
}

/// The user's newest words.
pub struct Response<'a> {
    pub text: &'a str,
    pub language: Language,
    /// They were clear, and began after the question had been heard.
    pub reliable: bool,
    /// Their device may consent to a risky call.
    pub trusted: bool,
}

impl Question {
    pub fn ask_for_detail(&mut self, follow_up: FollowUp, now: Instant) {
        self.0 = State::Detail { follow_up, until: now + PLANNER_WAIT };
    }

    /// Returns the words that `reply` must say.
    pub fn ask_if_meant(
        &mut self,
        calls: Vec<ToolCall>,
        action: String,
        reply: &Reply,
        now: Instant,
    ) -> String {
        let words = shall_i(&action, reply.brief().language);
        let doubt = Subject::Doubt { calls, action, until: now + PLANNER_WAIT };
        self.0 = State::ShallI(ShallI::new(doubt, reply));
        words
    }

    /// The words that `reply` must end on, if any of its calls needs consent.
    pub fn ask_consent(
        &mut self,
        reply: &Reply,
        calls: &mut Calls,
        now: Instant,
    ) -> Option<String> {
        let words = shall_i(&calls.actions_awaiting_consent(reply.id())?, reply.brief().language);
        let said = [reply.written(), &reply.rounds().results().join(" "), &words].join(" ");
        self.0 = State::ShallI(ShallI::new(Subject::RiskyCalls { said }, reply));
        calls.await_consent_until(now + REPLY_WAIT);
        Some(words)
    }

    /// Keeps questions until the "Shall I ...?" that has just been asked is answered.
    pub fn put_off(&mut self, next: Vec<Step>) {
        if let Some(question) = self.shall_i_mut() {
            question.next = next;
        }
    }

    /// Notes how much was heard of a reply that has ended, or that a client has truncated since.
    pub fn reply_ended(&mut self, reply_id: &str, whole: bool, calls: &mut Calls, now: Instant) {
        let Some(question) = self.shall_i_mut().filter(|asked| asked.reply_id == reply_id) else {
            return;
        };
        let (at, heard_whole) = match question.delivery {
            Delivery::Playing => (now, whole),
            Delivery::Ended { at, heard_whole } => (at, heard_whole && whole),
        };
        question.delivery = Delivery::Ended { at, heard_whole };
        calls.await_consent_until(at + CONSENT_WAIT);
    }

    /// Takes words as the answer to "Shall I ...?". Returns the calls that they refuse.
    pub fn judge(
        &mut self,
        response: Response,
        current: Option<&Reply>,
        calls: &mut Calls,
        now: Instant,
    ) -> Vec<Finished> {
        let reliable = response.reliable && self.is_heard(current);
        let is_doubt = self.shall_i().is_some_and(|question| question.is_open_doubt(now));
        let may_answer = is_doubt || (calls.await_consent() && response.trusted);
        let answer = answers::judge(response.text, response.language).filter(|_| may_answer);
        let (Some(question), Some(answer)) = (self.shall_i_mut(), answer) else {
            if self.shall_i().is_some() {
                self.0 = State::Unasked;
            }
            return calls.refuse_consent(replies::NOT_RUN_UNCONFIRMED);
        };
        question.decision = Some(match answer {
            Answer::Yes if reliable => Decision::Yes,
            Answer::WeakYes if reliable && is_doubt => Decision::Yes,
            Answer::Yes | Answer::WeakYes => Decision::AskAgain,
            Answer::No => Decision::No,
        });
        if answer == Answer::No {
            return calls.refuse_consent(replies::NOT_RUN_REFUSED);
        }
        calls.await_consent_until(now + CONSENT_WAIT);
        Vec::new()
    }

    /// Another reply begins. Returns the calls that are left without consent by that.
    pub fn make_way_for(&mut self, reply: &Reply, calls: &mut Calls) -> Vec<Finished> {
        if !reply.is_resuming() {
            return self.withdraw(calls);
        }
        if self.is_the_planners() {
            self.0 = State::Unasked;
        }
        Vec::new()
    }

    /// Returns the calls that are left without consent.
    pub fn withdraw(&mut self, calls: &mut Calls) -> Vec<Finished> {
        self.0 = State::Unasked;
        calls.refuse_consent(replies::NOT_RUN_UNCONFIRMED)
    }

    /// Uses the question up. With its answer come the questions that were put off.
    pub fn take_decision(&mut self) -> (Option<Decision>, Vec<Step>) {
        match std::mem::take(&mut self.0) {
            State::ShallI(ShallI { decision: Some(decision), next, .. }) => (Some(decision), next),
            _ => (None, Vec::new()),
        }
    }

    /// What follows from the answer about a doubtful call.
    pub fn decided_step(&self, language: Language, now: Instant) -> Option<Step> {
        let question = self.shall_i()?;
        let Subject::Doubt { calls, action, until } = &question.subject else { return None };
        let step = match question.decision? {
            Decision::No => Step::Say(replies::I_WILL_NOT.said_in(language)),
            _ if now >= *until => Step::Say(replies::QUESTION_EXPIRED.said_in(language)),
            Decision::Yes => {
                return Some(Step::several(calls.iter().cloned().map(Step::Call), &question.next));
            }
            Decision::AskAgain => Step::Confirm { calls: calls.clone(), action: action.clone() },
        };
        Some(Step::several([step], &question.next))
    }

    /// These words would settle a doubt, and so are no request.
    pub fn is_answered_by(&self, words: &str, language: Language, now: Instant) -> bool {
        self.shall_i().is_some_and(|question| question.is_open_doubt(now))
            && answers::judge(words, language).is_some()
    }

    pub fn is_decided(&self) -> bool {
        self.shall_i().is_some_and(|question| question.decision.is_some())
    }

    pub fn is_the_planners(&self) -> bool {
        matches!(
            self.0,
            State::Detail { .. } | State::ShallI(ShallI { subject: Subject::Doubt { .. }, .. })
        )
    }

    pub fn follow_up(&self, now: Instant) -> Option<&FollowUp> {
        match &self.0 {
            State::Detail { follow_up, until } if now < *until => Some(follow_up),
            _ => None,
        }
    }

    /// "Shall I ...?" has been heard to its last word.
    pub fn is_heard(&self, current: Option<&Reply>) -> bool {
        self.shall_i().is_some_and(|question| match question.delivery {
            Delivery::Ended { heard_whole, .. } => heard_whole,
            Delivery::Playing => current
                .is_some_and(|reply| reply.id() == question.reply_id && reply.is_heard_whole()),
        })
    }

    /// What a microphone may be picking up of a reply that asks for consent.
    pub fn in_the_air(&self, now: Instant) -> &str {
        let Some(ShallI { subject: Subject::RiskyCalls { said }, delivery, .. }) = self.shall_i()
        else {
            return "";
        };
        match *delivery {
            Delivery::Ended { at, .. } if now >= at + ECHO_LINGERS => "",
            _ => said,
        }
    }

    fn shall_i(&self) -> Option<&ShallI> {
        match &self.0 {
            State::ShallI(question) => Some(question),
            _ => None,
        }
    }

    fn shall_i_mut(&mut self) -> Option<&mut ShallI> {
        match &mut self.0 {
            State::ShallI(question) => Some(question),
            _ => None,
        }
    }
}

impl ShallI {
    fn new(subject: Subject, reply: &Reply) -> Self {
        let (reply_id, delivery) = (reply.id().into(), Delivery::Playing);
        Self { subject, reply_id, delivery, decision: None, next: Vec::new() }
    }

    fn is_open_doubt(&self, now: Instant) -> bool {
        matches!(self.subject, Subject::Doubt { until, .. } if now < until)
    }
}
