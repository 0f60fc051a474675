//! Shopping lists, to-do lists and any others: those that are kept here, and Home Assistant's.

mod error;
mod handle;
mod item;
mod lexicon;
mod sheet;
mod title;

pub use self::{
    error::ListError,
    handle::{Item, List, Lists, Overview, Page},
};

/// Of the lists that are kept here, and of all their items together.
const MAX_LISTS: usize = 200;
const MAX_ITEMS: usize = 20_000;
const MAX_ITEM_CHARS: usize = 200;
const MAX_NAME_CHARS: usize = 60;
pub const MAX_PAGE: usize = 200;
