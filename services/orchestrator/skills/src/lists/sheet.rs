//! One list, opened for one request. Ours and Home Assistant's are worked on alike.

use std::sync::Arc;

use antiphon_language::Line;
use antiphon_store::{Store, StoredItem, Wording};
use antiphon_tools::Trouble;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Item, List, ListError, MAX_ITEMS, Page, item::LazyKey};
use crate::house::Hub;

pub const ADD: &str = "todo.add_item";
pub const UPDATE: &str = "todo.update_item";
pub const REMOVE: &str = "todo.remove_item";

pub struct Sheet {
    pub list: List,
    store: Arc<Store>,
    keeper: Keeper,
}

enum Keeper {
    Store(i64),
    /// With each item as it was when the list was opened, and its key.
    HomeAssistant(Hub, Vec<(LazyKey, Item)>),
}

/// As `todo.get_items` gives them.
#[derive(Default, Deserialize)]
struct Listing {
    #[serde(default)]
    items: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    summary: Option<String>,
    uid: Option<String>,
    status: Option<String>,
}

impl Listed {
    fn into_item(self) -> (LazyKey, Item) {
        let text = self.summary.unwrap_or_default().trim().to_owned();
        // The services take the words of an item that has no id.
        let id = self.uid.unwrap_or_else(|| text.clone());
        let is_done = self.status.as_deref() == Some("completed");
        (LazyKey::of(&text), Item { id, text, is_done })
    }
}

impl Sheet {
    pub fn own(list: List, id: i64, store: Arc<Store>) -> Self {
        Self { list, store, keeper: Keeper::Store(id) }
    }

    pub async fn theirs(list: List, hub: Hub, store: Arc<Store>) -> Result<Self, ListError> {
        if !list.is_available {
            let fix = "See its integration in Home Assistant.";
            let reason = json!({"name": list.name});
            return Err(Trouble::new(Line::new("lists.unavailable", reason), fix).into());
        }
        let listing: Listing = hub.ask_as("todo.get_items", &list.id, json!({})).await?;
        let mut items = Vec::from_iter(listing.items.into_iter().map(Listed::into_item));
        items.sort_by_key(|(_, item)| item.is_done);
        let done = items.iter().filter(|(_, item)| item.is_done).count();
        let list = List { open: items.len() - done, done: Some(done), ..list };
        Ok(Self { list, store, keeper: Keeper::HomeAssistant(hub, items) })
    }

    /// Some of those whose keys hold `part`. The open ones are first.
    pub async fn items(
        &self,
        part: &str,
        offset: usize,
        most: usize,
    ) -> Result<Vec<Item>, ListError> {
        Ok(match &self.keeper {
            Keeper::Store(list) => {
                ours(self.store.list_items(*list, part.into(), offset, most).await?)
            }
            Keeper::HomeAssistant(_, items) => {
                let found = items.iter().filter(|(key, _)| key.contains(part));
                found.skip(offset).take(most).map(|(_, item)| item.clone()).collect()
            }
        })
    }

    /// The same, with how many there are.
    pub async fn page(&self, part: &str, offset: usize, most: usize) -> Result<Page, ListError> {
        let [open, done] = match &self.keeper {
            _ if part.is_empty() => [self.list.open, self.list.done.unwrap_or(0)],
            Keeper::Store(list) => self.store.count_list_items(*list, part.into()).await?,
            Keeper::HomeAssistant(_, items) => [false, true].map(|is_done| {
                items.iter().filter(|(key, it)| it.is_done == is_done && key.contains(part)).count()
            }),
        };
        Ok(Page { items: self.items(part, offset, most).await?, open, done })
    }

    pub async fn with_keys(&self, keys: &[String]) -> Result<Vec<Item>, ListError> {
        Ok(match &self.keeper {
            Keeper::Store(list) => ours(self.store.list_items_by_key(*list, keys).await?),
            Keeper::HomeAssistant(_, items) => {
                let found =
                    items.iter().filter(|(key, _)| keys.iter().any(|wanted| key.is(wanted)));
                found.map(|(_, item)| item.clone()).collect()
            }
        })
    }

    /// Returns how many were added, which is all unless there is an error too.
    pub async fn add(&self, items: &[Wording]) -> (usize, Result<(), ListError>) {
        match self.keeper {
            _ if items.is_empty() => (0, Ok(())),
            Keeper::Store(list) => {
                match self.store.add_list_items(list, items.into(), MAX_ITEMS).await {
                    Ok(Some(added)) => (added.len(), Ok(())),
                    Ok(None) => (0, Err(ListError::Full)),
                    Err(error) => (0, Err(error.into())),
                }
            }
            Keeper::HomeAssistant(..) => {
                self.order_each(ADD, items.iter().map(|it| json!({"item": it.text})).collect())
                    .await
            }
        }
    }

    /// As [`Self::add`] returns.
    pub async fn tick(&self, ids: &[&str], is_done: bool) -> (usize, Result<(), ListError>) {
        let Keeper::Store(list) = self.keeper else {
            let status = if is_done { "completed" } else { "needs_action" };
            let each = ids.iter().map(|id| json!({"item": id, "status": status}));
            return self.order_each(UPDATE, each.collect()).await;
        };
        all_of(ids, self.store.tick_list_items(list, numbers(ids), is_done).await)
    }

    /// As [`Self::add`] returns.
    pub async fn remove(&self, ids: &[&str]) -> (usize, Result<(), ListError>) {
        let Keeper::Store(list) = self.keeper else {
            let removed = self.order(REMOVE, json!({"item": ids})).await;
            return (if removed.is_ok() { ids.len() } else { 0 }, removed);
        };
        all_of(ids, self.store.remove_list_items(list, numbers(ids)).await)
    }

    pub async fn reword(&self, id: &str, to: Wording) -> Result<(), ListError> {
        let Keeper::Store(list) = self.keeper else {
            return self.order(UPDATE, json!({"item": id, "rename": to.text})).await;
        };
        let id = id.parse().or(Err(ListError::NoItem))?;
        self.store.reword_list_item(list, id, to).await?.then_some(()).ok_or(ListError::NoItem)
    }

    /// How many [`Self::clear`] would remove.
    pub fn to_clear(&self, only_done: bool) -> usize {
        self.list.done.unwrap_or(0) + if only_done { 0 } else { self.list.open }
    }

    pub async fn clear(&self, only_done: bool) -> Result<(), ListError> {
        match &self.keeper {
            _ if self.to_clear(only_done) == 0 => Ok(()),
            Keeper::Store(list) => Ok(self.store.clear_list(*list, only_done).await?),
            Keeper::HomeAssistant(_, items) => {
                let those = items.iter().filter(|(_, item)| item.is_done || !only_done);
                self.remove(&Vec::from_iter(those.map(|(_, item)| &*item.id))).await.1
            }
        }
    }

    async fn order_each(&self, service: &str, all: Vec<Value>) -> (usize, Result<(), ListError>) {
        let count = all.len();
        for (made, data) in all.into_iter().enumerate() {
            if let Err(error) = self.order(service, data).await {
                return (made, Err(error));
            }
        }
        (count, Ok(()))
    }

    async fn order(&self, service: &str, data: Value) -> Result<(), ListError> {
        let Keeper::HomeAssistant(hub, items) = &self.keeper else { return Err(ListError::NoList) };
        let is_able = match service {
            ADD => self.list.can_add,
            UPDATE => self.list.can_change,
            _ => self.list.can_remove,
        };
        // One that is not allowed is refused in words that name the setting.
        if !is_able && hub.allows(service) {
            return Err(ListError::Unable);
        }
        let named = data["item"].as_array().and_then(|ids| ids.first()).unwrap_or(&data["item"]);
        if service != ADD && !items.iter().any(|(_, item)| *named == item.id) {
            return Err(ListError::NoItem);
        }
        let outcome = hub.order(service, &self.list.id, data).await;
        self.store.tell_of_list_change();
        Ok(outcome?)
    }
}

fn ours(items: Vec<StoredItem>) -> Vec<Item> {
    let item = |StoredItem { id, text, is_done }| Item { id: id.to_string(), text, is_done };
    items.into_iter().map(item).collect()
}

fn numbers(ids: &[&str]) -> Vec<i64> {
    ids.iter().filter_map(|id| id.parse().ok()).collect()
}

/// One of several that has gone meanwhile needs no more doing.
fn all_of(ids: &[&str], changed: anyhow::Result<usize>) -> (usize, Result<(), ListError>) {
    match changed {
        Ok(0) => (0, Err(ListError::NoItem)),
        Ok(_) => (ids.len(), Ok(())),
        Err(error) => (0, Err(error.into())),
    }
}
