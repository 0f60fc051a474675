//! Shopping lists, to-do lists and any others: those that are kept here, and Home Assistant's.

mod error;
mod handle;
pub mod intents;
mod item;
mod lexicon;
mod sheet;
mod shelf;
mod split;
#[cfg(test)]
pub mod tests;
mod title;
mod tools;

use std::sync::Arc;

use antiphon_store::Store;
use antiphon_tools::{BUILT_IN, Offer};
use async_trait::async_trait;
use tokio::sync::watch;

use self::tools::{Deed, ListTool, Recent};
pub use self::{
    error::ListError,
    handle::{Item, List, Lists, Overview, Page},
};
use crate::{
    house::Live,
    support::source::{Source, Supply},
};

/// Of the lists that are kept here, and of all their items together.
const MAX_LISTS: usize = 200;
const MAX_ITEMS: usize = 20_000;
const MAX_ITEM_CHARS: usize = 200;
const MAX_NAME_CHARS: usize = 60;
pub const MAX_PAGE: usize = 200;

pub const TOOLS: &[&str] = &[
    Deed::Add.tool(),
    Deed::Read.tool(),
    Deed::Tick.tool(),
    Deed::Remove.tool(),
    Deed::Clear.tool(),
    Deed::Create.tool(),
    Deed::Delete.tool(),
    Deed::Names.tool(),
];
/// They only take away, so they work on a full disk.
pub const REMOVING: &[&str] =
    &[Deed::Tick.tool(), Deed::Remove.tool(), Deed::Clear.tool(), Deed::Delete.tool()];

pub fn offer(store: &Arc<Store>, live: &Arc<Live>, supply: &mut Supply) {
    let (lists, changes) = (Lists::new(store.clone(), live.clone()), store.list_changes());
    supply.sources.push(Box::new(Naming {
        lists,
        changes,
        names: Vec::new(),
        recent: Arc::default(),
    }));
}

/// Offers the tools anew when the lists' names change, so that the matcher knows "add tent to
/// camping" from talk.
struct Naming {
    lists: Lists,
    changes: watch::Receiver<()>,
    names: Vec<String>,
    recent: Arc<Recent>,
}

#[async_trait]
impl Source for Naming {
    fn waiting(&self) -> Offer {
        let mut offer = Offer::new(BUILT_IN);
        for deed in Deed::ALL {
            let (lists, names) = (self.lists.clone(), self.names.clone());
            offer.add(Arc::new(ListTool { deed, lists, names, recent: self.recent.clone() }));
        }
        offer
    }

    async fn probe(&mut self) -> Option<Offer> {
        let own = self.lists.all().await.ok()?.lists.into_iter().filter(|it| !it.is_home_assistant);
        let before = std::mem::replace(&mut self.names, own.map(|list| list.name).collect());
        (before != self.names).then(|| self.waiting())
    }

    async fn rest(&mut self) {
        // The store is held, so its sender cannot go.
        let _ = self.changes.changed().await;
    }
}
