//! Every list, ours and Home Assistant's, by id. The cockpit and the tools both work through this.

use std::sync::Arc;

use antiphon_store::{Store, StoredList};
use antiphon_tools::{Entity, Trouble};
use serde_json::Value;
use tokio::sync::watch;

use super::{
    ListError, MAX_LISTS, MAX_NAME_CHARS, MAX_PAGE,
    item::{key, one_line, wording},
    sheet::{ADD, REMOVE, Sheet, UPDATE},
    title::{SHOPPING_ENTITY, Title, titles_of},
};
use crate::house::{self, Absent, Hub, Live};

pub const DOMAIN: &str = "todo";

/// It knows one configuration's Home Assistant, so take a new one for each request.
#[derive(Clone)]
pub struct Lists {
    store: Arc<Store>,
    live: Arc<Live>,
}

#[derive(Clone, Debug)]
pub struct List {
    /// A number for one of ours, and an entity's id for one of Home Assistant's.
    pub id: String,
    pub name: String,
    pub is_home_assistant: bool,
    pub open: usize,
    /// Home Assistant tells only once the list is opened.
    pub done: Option<usize>,
    pub can_add: bool,
    /// An item can be ticked and renamed.
    pub can_change: bool,
    pub can_remove: bool,
    pub(super) is_available: bool,
    pub(super) titles: Vec<Title>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub id: String,
    pub text: String,
    pub is_done: bool,
}

pub struct Overview {
    /// Home Assistant's, and then ours, oldest first.
    pub lists: Vec<List>,
    /// Home Assistant is set up and is away, so its lists are missing.
    pub trouble: Option<Trouble>,
}

pub struct Page {
    pub items: Vec<Item>,
    /// Of all that fit the search.
    pub open: usize,
    pub done: usize,
}

impl Lists {
    pub(crate) fn new(store: Arc<Store>, live: Arc<Live>) -> Self {
        Self { store, live }
    }

    /// Marked by each change that is made through Antiphon.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.store.list_changes()
    }

    pub async fn all(&self) -> Result<Overview, ListError> {
        let (mut lists, trouble) = match self.live.hub() {
            Ok(hub) => {
                (Vec::from_iter(hub.entities(DOMAIN).iter().map(|it| theirs(it, &hub))), None)
            }
            Err(Absent::Down(trouble)) => (Vec::new(), Some(trouble)),
            Err(Absent::NotSetUp) => (Vec::new(), None),
        };
        lists.sort_by_key(|list| list.id != SHOPPING_ENTITY);
        lists.extend(self.store.lists().await?.into_iter().map(ours));
        Ok(Overview { lists, trouble })
    }

    /// The open ones are first. `search` is letters that an item has, whatever their case.
    pub async fn items(
        &self,
        list: &str,
        search: &str,
        offset: usize,
        limit: usize,
    ) -> Result<Page, ListError> {
        self.sheet(list).await?.page(&key(search), offset, limit.min(MAX_PAGE)).await
    }

    /// The words are one item, as they are.
    pub async fn add(&self, list: &str, text: &str) -> Result<Item, ListError> {
        let (sheet, item) = (self.sheet(list).await?, wording(text)?);
        let keys = [item.key.clone()];
        if let Some(twin) = sheet.with_keys(&keys).await?.into_iter().find(|it| !it.is_done) {
            return Err(ListError::Exists(twin.text));
        }
        sheet.add(std::slice::from_ref(&item)).await.1?;
        let added = self.sheet(list).await?.with_keys(&keys).await?;
        // Some integrations show an item only later. Until then its words stand for it.
        let unseen = Item { id: item.text.clone(), text: item.text, is_done: false };
        Ok(added.into_iter().find(|it| !it.is_done).unwrap_or(unseen))
    }

    pub async fn rename_item(&self, list: &str, item: &str, text: &str) -> Result<(), ListError> {
        let (sheet, to) = (self.sheet(list).await?, wording(text)?);
        let twins = sheet.with_keys(std::slice::from_ref(&to.key)).await?;
        match twins.into_iter().find(|twin| twin.id != item) {
            Some(twin) => Err(ListError::Exists(twin.text)),
            None => sheet.reword(item, to).await,
        }
    }

    pub async fn tick(&self, list: &str, item: &str, is_done: bool) -> Result<(), ListError> {
        self.sheet(list).await?.tick(&[item], is_done).await.1
    }

    pub async fn remove(&self, list: &str, item: &str) -> Result<(), ListError> {
        self.sheet(list).await?.remove(&[item]).await.1
    }

    /// Returns how many items went.
    pub async fn clear(&self, list: &str, only_done: bool) -> Result<usize, ListError> {
        let sheet = self.sheet(list).await?;
        sheet.clear(only_done).await.map(|()| sheet.to_clear(only_done))
    }

    /// One of ours.
    pub async fn create(&self, name: &str) -> Result<List, ListError> {
        let lists = self.all().await?.lists;
        let name = free_name(name, lists.iter())?;
        if lists.iter().filter(|list| !list.is_home_assistant).count() >= MAX_LISTS {
            return Err(ListError::TooManyLists);
        }
        let id = self.store.add_list(name.clone()).await?;
        Ok(ours(StoredList { id, name, open: 0, done: 0 }))
    }

    pub async fn rename(&self, list: &str, name: &str) -> Result<(), ListError> {
        let (id, lists) = (self.own_id(list).await?, self.all().await?.lists);
        let name = free_name(name, lists.iter().filter(|other| other.id != list))?;
        Ok(self.store.rename_list(id, name).await?)
    }

    pub async fn delete(&self, list: &str) -> Result<(), ListError> {
        Ok(self.store.remove_list(self.own_id(list).await?).await?)
    }

    pub(super) async fn open(&self, list: List) -> Result<Sheet, ListError> {
        if let Ok(id) = list.id.parse() {
            return Ok(Sheet::own(list, id, self.store.clone()));
        }
        let hub = self.live.hub().map_err(|absent| absent.trouble())?;
        Sheet::theirs(list, hub, self.store.clone()).await
    }

    /// Whether these words could mean a list that is in `tools.home_assistant.guarded`.
    pub(super) fn may_be_guarded(&self, said: &Title) -> bool {
        let Ok(hub) = self.live.hub() else { return false };
        let is_meant = |list: &Entity| said.is_blank() || said.likeness(&titles_of(list)).is_some();
        hub.entities(DOMAIN).iter().any(|list| hub.is_guarded(&list.id) && is_meant(list))
    }

    async fn sheet(&self, id: &str) -> Result<Sheet, ListError> {
        self.open(self.list(id).await?).await
    }

    async fn list(&self, id: &str) -> Result<List, ListError> {
        let Overview { lists, trouble } = self.all().await?;
        let trouble = trouble.filter(|_| id.starts_with(DOMAIN));
        let found = lists.into_iter().find(|list| list.id == id);
        found.ok_or_else(|| trouble.map_or(ListError::NoList, ListError::Away))
    }

    async fn own_id(&self, id: &str) -> Result<i64, ListError> {
        self.list(id).await?.id.parse().or(Err(ListError::NotOurs))
    }
}

fn free_name<'a>(
    name: &str,
    mut lists: impl Iterator<Item = &'a List>,
) -> Result<String, ListError> {
    let name = one_line(name, MAX_NAME_CHARS)?;
    let title = Title::of(&name);
    match lists.find(|list| title.is_among(&list.titles)) {
        _ if title.is_blank() => Err(ListError::Blank),
        Some(list) => Err(ListError::Exists(list.name.clone())),
        None => Ok(name),
    }
}

fn ours(StoredList { id, name, open, done }: StoredList) -> List {
    List {
        id: id.to_string(),
        titles: vec![Title::of(&name)],
        name,
        is_home_assistant: false,
        open,
        done: Some(done),
        can_add: true,
        can_change: true,
        can_remove: true,
        is_available: true,
    }
}

fn theirs(entity: &Entity, hub: &Hub) -> List {
    let can = |service| hub.allows(service) && house::can(entity, service, &Value::Null);
    List {
        id: entity.id.clone(),
        name: entity.name.clone(),
        is_home_assistant: true,
        open: entity.state.parse().unwrap_or(0),
        done: None,
        can_add: can(ADD),
        can_change: can(UPDATE),
        can_remove: can(REMOVE),
        is_available: entity.state != "unavailable",
        titles: titles_of(entity),
    }
}
