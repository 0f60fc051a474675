//! What "it" and "the hall too" go on from.

use antiphon_intents::Exchange;
use antiphon_language::{Language, cues::has_a_question_mark, grammar::folded};
use antiphon_messages::Role;
use antiphon_tools::ToolCall;

use super::{Entry, History};
use crate::call_record::CallRecord;

/// From the request that made them.
const MAX_AGE_MS: i64 = 5 * 60 * 1000;
const MAX_RECENT: usize = 4;

impl History {
    /// The calls that worked in the newest reply.
    pub fn last_calls(&self, language: Language) -> Vec<ToolCall> {
        let worked = self.last_records(language).iter().filter(|record| record.has_worked());
        worked.map(|record| record.call.clone()).collect()
    }

    /// The last few exchanges, the newest first, if they were not long ago.
    pub fn recent(&self) -> Vec<Exchange> {
        let fresh = |entries: Vec<&Entry>| {
            let (reply, asked) = entries.split_last().filter(|(last, _)| last.is_reply())?;
            let worked = reply.calls.iter().filter(|record| record.has_worked());
            (self.now_ms - entries[0].provenance.reach_ms <= MAX_AGE_MS).then(|| Exchange {
                asked: Vec::from_iter(asked.iter().map(|entry| &*entry.text)).join(" "),
                replied: match reply.text.is_empty() {
                    true => reply.results().join(" "),
                    false => reply.text.clone(),
                },
                calls: worked.map(|record| record.call.clone()).collect(),
            })
        };
        self.exchanges().into_iter().rev().filter_map(fresh).take(MAX_RECENT).collect()
    }

    /// The newest reply's last call, if it did nothing but ask a question.
    pub fn open_call(&self, language: Language) -> Option<ToolCall> {
        let last = self.last_records(language).last().filter(|it| !it.has_worked())?;
        has_a_question_mark(&last.result.as_ref()?.content).then(|| last.call.clone())
    }

    /// After any other words of ours, such as a timer's, "it" may be something else. The reply to a
    /// "thank you" does not count.
    fn last_records(&self, language: Language) -> &[CallRecord] {
        let thanks = Vec::from_iter(language.words("turns.thanks").iter().map(|it| folded(it)));
        let is_a_courtesy = |(at, reply): &(usize, &Entry)| {
            let before = self.entries[..*at].last().filter(|entry| entry.role == Role::User);
            reply.calls.is_empty() && before.is_some_and(|it| thanks.contains(&folded(&it.text)))
        };
        let replies = self.entries.iter().enumerate().rev().filter(|(_, it)| it.is_reply());
        let mut replies = replies.skip_while(is_a_courtesy);
        let Some(newest) = replies.next() else { return &[] };
        // A call that waited for approval has its result announced.
        let is_told_by_newest = |(at, reply): &(usize, &Entry)| {
            at + 1 == newest.0
                && newest.1.calls.is_empty()
                && reply.results().contains(&newest.1.text)
        };
        let (at, reply) = replies.next().filter(is_told_by_newest).unwrap_or(newest);
        let asked = self.entries[..at].iter().rfind(|entry| entry.role == Role::User);
        let is_fresh = |asked: &Entry| self.now_ms - asked.provenance.reach_ms <= MAX_AGE_MS;
        if reply.is_withheld || !asked.is_some_and(is_fresh) {
            return &[];
        }
        &reply.calls
    }
}
