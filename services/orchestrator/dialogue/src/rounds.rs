//! What a reply says while a round of calls runs, and once it has.

use std::time::{Duration, Instant};

use super::{
    Conversation,
    acting::Awaits,
    reply::{Reply, STILL_WORKING_AFTER},
};

const FILLER: &str = "One moment.";

impl Conversation {
    pub(super) fn wait_for_tools(&self, reply: &mut Reply, now: Instant) {
        let own = self.calls_of(&reply.id, Awaits::Tool);
        let words = own.filter_map(|open| open.assessed.as_ref()?.spec.filler.clone()).next();
        let config = &self.config.conversation;
        // With a filler configured, capture has one ready for any slow start.
        let silent = reply.written().is_empty() && config.filler.is_none();
        let soon = Duration::from_millis(config.filler_after_ms.into());
        let at = now + if silent { soon } else { STILL_WORKING_AFTER };
        reply.wait_for_tools((words.unwrap_or(FILLER.into()), at), now);
    }

    /// Nothing of the round is running any more. The model goes on, unless someone else has to.
    pub(super) fn conclude_round(&mut self, reply: &mut Reply, now: Instant) {
        reply.tools_finished(now);
        reply.rounds.results.extend(self.history.results_of(&reply.id));
        let approvals = self.actions_of(&reply.id, Awaits::Approval).map(|actions| {
            format!("To {actions}, I need approval in the cockpit or on the command line.")
        });
        let question = self.ask_consent(reply, now);
        let pauses = approvals.is_some() || question.is_some() || reply.rounds.handed_over;
        if !pauses && (reply.rounds.by_model || reply.rounds.results.is_empty()) {
            return self.generate(reply, now);
        }
        let acknowledge =
            reply.written().is_empty() && self.calls_of(&reply.id, Awaits::Speech).next().is_some();
        let results = reply.rounds.results.iter().filter(|_| !reply.rounds.by_model).cloned();
        let words = results.chain(acknowledge.then(|| "Okay.".into()));
        let words: Vec<_> = words.chain(approvals).chain(question).collect();
        reply.say(&words.join(" "));
    }

    /// "open the blind and dim the lamp", if there are any such calls.
    pub(super) fn actions_of(&self, reply_id: &str, awaits: Awaits) -> Option<String> {
        let actions: Vec<_> = self.calls_of(reply_id, awaits).map(|it| &*it.call.action).collect();
        (!actions.is_empty()).then(|| actions.join(" and "))
    }
}
