//! LiveKit opens a new socket every 20 minutes and after any break, and begins it with its whole
//! history, under the ids that it was shown. That is held back here until it is known which
//! conversation it is of, and what of it is new.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use antiphon_proto::{
    ChatMessage, FindResumedRequest, Item, Role,
    join_request::{Insert, Kind},
};

use super::items::{is_made_here, is_stand_in};

/// A history ends with the first event of another kind, or after this long without one.
const QUIET: Duration = Duration::from_secs(1);
const MAX_ITEMS: usize = 10_000;
const MAX_BYTES: usize = 16 << 20;
/// The newest may never have been stored, such as a turn with no words.
const PROOFS: usize = 8;

#[derive(Default)]
pub struct Resent {
    stage: Stage,
    /// The conversation that the client has asked for, or empty.
    name: String,
    items: Vec<Item>,
    bytes: usize,
}

#[derive(Default)]
enum Stage {
    Expected,
    Coming {
        until: Instant,
    },
    #[default]
    Over,
}

impl Resent {
    pub fn expected(name: String) -> Self {
        Self { stage: Stage::Expected, name, ..Self::default() }
    }

    /// Gives a change back unless it is part of the history, which begins `at_root`.
    pub fn hold(&mut self, change: Kind, at_root: bool, now: Instant) -> Option<Kind> {
        self.bytes += change.encoded_len();
        let goes_on = match self.stage {
            Stage::Expected => at_root,
            Stage::Coming { .. } => self.items.len() < MAX_ITEMS && self.bytes <= MAX_BYTES,
            Stage::Over => false,
        };
        match change {
            Kind::AddItem(item) if goes_on => {
                self.items.push(item);
                self.stage = Stage::Coming { until: now + QUIET };
                None
            }
            other => {
                self.end();
                Some(other)
            }
        }
    }

    pub fn end(&mut self) {
        self.stage = Stage::Over;
    }

    pub fn deadline(&self) -> Option<Instant> {
        match self.stage {
            Stage::Coming { until } => Some(until),
            _ => None,
        }
    }

    /// The history, once all of it has come. [`Self::take_new`] must follow before anything is sent.
    pub fn whole(&mut self, now: Instant) -> Option<FindResumedRequest> {
        if self.items.is_empty() || self.deadline().is_some_and(|until| now < until) {
            return None;
        }
        self.end();
        let words = |item: &Item| {
            let message = item.message.as_ref().filter(|_| call_id(item).is_none())?;
            let message = Some(ChatMessage::new(message.role(), &*message.text));
            Some(Item { id: item.id.clone(), message })
        };
        let items = Vec::from_iter(self.items.iter().filter_map(words));
        let proofs = items.iter().rev().map(|item| item.id.clone()).filter(|id| is_made_here(id));
        let proof_ids = proofs.take(PROOFS).collect();
        Some(FindResumedRequest { items, proof_ids, conversation_id: self.name.clone() })
    }

    /// The changes that give a conversation, which holds `held_ids`, the rest of the history.
    pub fn take_new(&mut self, held_ids: Vec<String>) -> Vec<Kind> {
        let held: HashSet<_> = held_ids.into_iter().collect();
        let is_held_message = |item: &Item| call_id(item).is_none() && held.contains(&item.id);
        let items = std::mem::take(&mut self.items);
        let first_held = items.iter().position(is_held_message).unwrap_or(0);
        let (mut changes, mut next_held) = (Vec::new(), None::<String>);
        for (index, item) in items.into_iter().enumerate().rev() {
            if is_held_message(&item) {
                next_held = Some(item.id);
                continue;
            }
            // A call at the end may still await its result, which only this socket can now give.
            let Some(before) = next_held.clone() else {
                changes.extend((!is_stand_in(&item.id)).then_some(Kind::AddItem(item)));
                continue;
            };
            let message = item.message.as_ref();
            // What comes before all that is held has been deleted, and must not come back.
            let is_kept = index > first_held || message.is_some_and(|it| it.role() == Role::System);
            let is_new = match call_id(&item) {
                Some(call_id) => !held.contains(call_id),
                None => {
                    message.is_some_and(|it| !it.text.is_empty())
                        && !is_made_here(&item.id)
                        && !is_stand_in(&item.id)
                }
            };
            if is_kept && is_new {
                let (before_item_id, before_message_id) = (before.clone(), before);
                let item = Some(item);
                changes.push(Kind::Insert(Insert { item, before_item_id, before_message_id }));
            }
        }
        changes.reverse();
        changes
    }
}

/// Of a call or a result.
fn call_id(item: &Item) -> Option<&String> {
    let message = item.message.as_ref()?;
    let result = (message.role() == Role::Tool).then_some(&message.tool_call_id);
    message.tool_calls.first().map(|call| &call.id).or(result)
}
