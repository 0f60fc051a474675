//! Following where each entry's words came from, and withholding those that may not be used.

use antiphon_messages::Role;
use antiphon_tools::Memories;

use super::{Entry, History};
use crate::{
    command::Action,
    outbox::{Origin, Outbox},
    provenance::Provenance,
    reply::Reply,
};

impl History {
    pub fn set_time(&mut self, now_ms: i64) {
        self.now_ms = now_ms;
    }

    pub fn now_ms(&self) -> i64 {
        self.now_ms
    }

    pub fn restore_provenance(&mut self, stored: Vec<(String, Provenance)>) {
        for (id, provenance) in stored {
            if let Some(entry) = self.entry_mut(&id) {
                entry.provenance = provenance;
            }
        }
    }

    pub fn reach_of(&self, item_id: &str) -> Option<i64> {
        let entry = self.entries.iter().find(|entry| entry.id == item_id)?;
        Some(entry.provenance.reach_ms)
    }

    /// Keeps the provenance of a reply that has ended, here and in the store.
    pub fn trace_reply(&mut self, reply: &Reply, out: &mut Outbox) {
        let Some(at) = self.entries.iter().position(|entry| entry.id == reply.id()) else { return };
        let asked = self.entries[..at].last().filter(|entry| entry.role == Role::User);
        let asked_ms = asked.map_or(self.present_ms(), |asked| asked.provenance.reach_ms);
        let entry = &mut self.entries[at];
        if !reply.brief().draws_on_history {
            entry.provenance.reach_ms = asked_ms;
        }
        entry.provenance.is_ours = !reply.is_the_models();
        entry.provenance.memories.extend(&reply.brief().plan.memories);
        entry.is_open = false;
        entry.save_provenance(out);
    }

    /// A call of this reply has told of these memories.
    pub fn trace_memories(&mut self, reply_id: &str, memories: &[u64], out: &mut Outbox) {
        if let Some(entry) = self.entry_mut(reply_id).filter(|_| !memories.is_empty()) {
            entry.provenance.memories.extend(memories);
            if !entry.is_open {
                entry.save_provenance(out);
            }
        }
    }

    /// Those of the one call that answered the turn before this, if nothing has been said between.
    /// Only `speaker` is told what it stored.
    pub fn memories_just_told(&self, speaker: Option<&str>) -> Memories {
        let turns = self.entries.iter().filter(|entry| entry.role != Role::System);
        let mut before = turns.rev().skip_while(|entry| entry.role != Role::User).skip(1);
        let reply = before.next().filter(|entry| !entry.is_withheld);
        let Some([call]) = reply.map(|reply| &reply.calls[..]) else { return Memories::default() };
        let told = call.result.as_ref().map(|result| result.memories.clone()).unwrap_or_default();
        Memories { stored: told.stored.filter(|_| speaker == Some(&*call.device_id)), ..told }
    }

    /// Returns whether that is news of any. They are withheld from the next review on.
    pub fn mark_forgotten(&mut self, item_ids: &[String]) -> bool {
        let mut is_news = false;
        for entry in self.entries.iter_mut().filter(|entry| item_ids.contains(&entry.id)) {
            is_news |= !std::mem::replace(&mut entry.provenance.is_forgotten, true);
        }
        is_news
    }

    /// Withholds what is forgotten or older than `horizon_ms`. A request and its reply go together.
    /// Returns whether it has withheld more.
    pub fn review(&mut self, horizon_ms: i64) -> bool {
        self.horizon_ms = horizon_ms;
        let is_barred = |entry: &Entry| !entry.provenance.is_usable(horizon_ms);
        let mut has_narrowed = false;
        for exchange in self.entries.split_inclusive_mut(|entry| entry.role == Role::Assistant) {
            let answered = exchange.last().is_some_and(|last| last.role == Role::Assistant);
            let mut turn = exchange.iter().rev().filter(|entry| entry.role != Role::System).take(2);
            let goes_whole = answered && turn.any(is_barred);
            for entry in exchange {
                let is_withheld = is_barred(entry) || (goes_whole && entry.role != Role::System);
                has_narrowed |= is_withheld && !entry.is_withheld;
                entry.is_withheld = is_withheld;
            }
        }
        has_narrowed
    }

    pub fn is_last_reply_withheld(&self) -> bool {
        self.entries.iter().rfind(|entry| entry.is_reply()).is_some_and(|reply| reply.is_withheld)
    }

    pub(super) fn usable(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| !entry.is_withheld)
    }

    pub(super) fn new_entry(&self, id: String) -> Entry {
        let provenance = Provenance { reach_ms: self.present_ms(), ..Provenance::default() };
        Entry { id, provenance, ..Entry::default() }
    }

    /// Until it ends, a reply is taken to repeat all that it could draw on.
    pub(super) fn open_reply(&mut self, reply_id: &str) {
        let oldest = self.usable().map(|entry| entry.provenance.reach_ms).min().unwrap_or(0);
        if let Some(entry) = self.entry_mut(reply_id) {
            entry.provenance.reach_ms = entry.provenance.reach_ms.min(oldest);
            entry.is_open = true;
        }
    }

    /// A clock that has been set back must not hide a device's own turns from it.
    fn present_ms(&self) -> i64 {
        self.now_ms.max(self.horizon_ms)
    }

    fn entry_mut(&mut self, id: &str) -> Option<&mut Entry> {
        self.entries.iter_mut().find(|entry| entry.id == id)
    }
}

impl Entry {
    fn save_provenance(&mut self, out: &mut Outbox) {
        let memories = std::mem::take(&mut self.provenance.memories);
        let provenance = Provenance { memories, ..self.provenance.clone() };
        out.push(&Origin::default(), Action::Trace { item_id: self.id.clone(), provenance });
    }
}
