//! Keeping from replies what was said before a listening device was paired, and what has been
//! forgotten.

use std::time::{Duration, Instant};

use antiphon_messages::join_request::Kind;

use super::Conversation;
use crate::provenance::Provenance;

impl Conversation {
    /// That of the stored items, before anything is handled.
    pub fn restore_provenance(&mut self, stored: Vec<(String, Provenance)>) {
        self.history.restore_provenance(stored);
    }

    /// The Unix time, in milliseconds.
    pub fn set_time(&mut self, now_ms: i64) {
        self.history.set_time(now_ms);
    }

    pub(super) fn forget_items(&mut self, item_ids: &[String]) {
        // The plan behind a guess may hold the memory, even if no item does.
        self.replies.drop_guess(&mut self.out);
        if self.history.mark_forgotten(item_ids)
            && let Some(reply) = self.replies.current()
        {
            self.history.mark_forgotten(&[reply.id().into()]);
        }
    }

    /// Narrows or widens what the next reply may draw on. One that is open keeps what it began
    /// with, and is not shown to a device that has joined since.
    pub(super) fn review_history(&mut self, now: Instant) {
        if self.replies.current().is_some() {
            return;
        }
        let horizon_ms = self.horizons.values().copied().max().unwrap_or(0);
        if horizon_ms > std::mem::replace(&mut self.setup.horizon_ms, horizon_ms) {
            let age_ms = self.history.now_ms().saturating_sub(horizon_ms).max(0);
            self.sight.drop_older_than(Duration::from_millis(age_ms as u64), now);
            self.replies.drop_guess(&mut self.out);
        }
        if self.history.review(horizon_ms) {
            self.replies.drop_guess(&mut self.out);
            if self.history.is_last_reply_withheld() {
                let unconfirmed = self.question.withdraw(&mut self.calls);
                self.report_calls(unconfirmed);
            }
        }
    }

    /// Whether the request would change an item from before its device was paired.
    pub(super) fn is_beyond_horizon(&self, device_id: &str, request: &Kind) -> bool {
        let item_id = match request {
            Kind::AddItem(item) => Some(&item.id),
            Kind::Insert(insert) => insert.item.as_ref().map(|item| &item.id),
            Kind::DeleteItem(item_id) => Some(item_id),
            Kind::Truncate(truncate) => Some(&truncate.item_id),
            _ => None,
        };
        let reach_ms = item_id.and_then(|id| self.history.reach_of(id));
        reach_ms.zip(self.horizons.get(device_id)).is_some_and(|(reach, horizon)| reach < *horizon)
    }
}
