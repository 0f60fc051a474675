//! The items that the client has been shown, in their order.

use std::collections::VecDeque;

use antiphon_bus::new_id;
use antiphon_wire::{
    item::{Item, ItemBody, ItemStatus, Part, Role},
    server::{ItemEvent, ServerEvent},
};

use super::outbox::Outbox;
use crate::{error::ApiError, limits::MAX_ID_BYTES};

/// Items that a client can still retrieve, truncate or delete.
pub const ITEMS_KEPT: usize = 512;
const STAND_IN: &str = "item_lost";
/// Of the ids that the services make. LiveKit's own have 12.
const FEWEST_RANDOM_DIGITS: usize = 18;

#[derive(Default)]
pub struct Items(VecDeque<Item>);

impl Items {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn last(&self) -> Option<&Item> {
        self.0.back()
    }

    pub fn get(&self, id: &str) -> Option<&Item> {
        self.0.iter().find(|item| item.id == id)
    }

    pub fn index_of(&self, id: &str) -> Result<usize, ApiError> {
        let index = self.0.iter().position(|item| item.id == id);
        index.ok_or_else(|| ApiError::refusal("item_not_found", no_item(id)))
    }

    /// The items from `index` on that the orchestrator also has.
    pub fn in_history(&self, index: usize) -> impl Iterator<Item = &Item> {
        self.0.range(index..).filter(|item| is_in_history(item))
    }

    pub fn add(&mut self, item: Item, outbox: &mut Outbox) {
        self.insert(self.0.len(), item, outbox);
    }

    /// An item that is complete is also announced as done.
    pub fn insert(&mut self, index: usize, item: Item, outbox: &mut Outbox) {
        outbox.send(ServerEvent::ItemAdded(self.event(index, &item)));
        self.0.insert(index, item.clone());
        if item.status != ItemStatus::InProgress {
            self.finish(item, outbox);
        }
        if self.0.len() > ITEMS_KEPT {
            self.0.pop_front();
        }
    }

    pub fn finish(&mut self, item: Item, outbox: &mut Outbox) {
        let Ok(index) = self.index_of(&item.id) else { return };
        outbox.send(ServerEvent::ItemDone(self.event(index, &item)));
        self.0[index] = item;
    }

    /// Without telling the client.
    pub fn replace_last(&mut self, item: Item) {
        self.0.pop_back();
        self.0.push_back(item);
    }

    /// Without telling the client. Returns those that there were.
    pub fn replace_all(&mut self, items: VecDeque<Item>) -> VecDeque<Item> {
        std::mem::replace(&mut self.0, items)
    }

    pub fn remove(&mut self, id: &str) -> Result<Item, ApiError> {
        let index = self.index_of(id)?;
        Ok(self.0.remove(index).unwrap_or_default())
    }

    /// Drops a reply's transcript, which would hold words that were not heard.
    pub fn truncate(&mut self, id: &str) -> Result<(), ApiError> {
        let index = self.index_of(id)?;
        let ItemBody::Message { role: Role::Assistant, content } = &mut self.0[index].body else {
            return Err(ApiError::invalid("only a reply can be truncated; delete any other item"));
        };
        if let Some(Part::OutputAudio { transcript }) = content.first_mut() {
            *transcript = None;
        }
        Ok(())
    }

    fn event(&self, index: usize, item: &Item) -> ItemEvent {
        let previous_item_id = index.checked_sub(1).map(|index| self.0[index].id.clone());
        ItemEvent { item: item.clone(), previous_item_id }
    }
}

pub fn no_item(id: &str) -> String {
    format!("this connection has no item \"{id:.MAX_ID_BYTES$}\"")
}

/// For an item that tells of a failure, and that the orchestrator never has.
pub fn stand_in_id() -> String {
    new_id(STAND_IN)[..32].into()
}

pub fn is_stand_in(id: &str) -> bool {
    id.starts_with(STAND_IN)
}

/// Whether it has the form of our ids, which cannot be guessed.
pub fn is_made_here(id: &str) -> bool {
    let digits = id.strip_prefix("item_").unwrap_or_default();
    digits.len() >= FEWEST_RANDOM_DIGITS && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// The orchestrator keeps neither a user's message without words, nor a result apart from its call.
fn is_in_history(item: &Item) -> bool {
    match &item.body {
        ItemBody::FunctionCallOutput { .. } => false,
        ItemBody::Message { role: Role::User, content } => {
            content.first().and_then(Part::words).is_some_and(|words| !words.trim().is_empty())
        }
        _ => !is_stand_in(&item.id),
    }
}
