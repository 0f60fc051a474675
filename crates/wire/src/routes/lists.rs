//! `/v1/lists` and `/v1/lists/items`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Lists {
    pub lists: Vec<List>,
    /// Why Home Assistant's are missing, if they are.
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct List {
    /// A number for Antiphon's own, and an entity's id for one of Home Assistant's.
    pub id: String,
    pub name: String,
    pub home_assistant: bool,
    /// How many items are not ticked.
    pub open: u32,
    pub can_add: bool,
    pub can_change: bool,
    pub can_remove: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct ListName {
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ItemPage {
    /// The open ones first, and the oldest of those first.
    pub items: Vec<Item>,
    /// How many with the words that were sought are open, and how many are ticked.
    pub open: u32,
    pub done: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Item {
    pub id: String,
    pub text: String,
    pub done: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct NewItem {
    pub text: String,
}

/// One or the other, so that a change is never half made.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct ItemChange {
    pub text: Option<String>,
    pub done: Option<bool>,
}

/// The list or the item that was changed or deleted.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Changed {
    pub id: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ItemsDeleted {
    pub deleted: u32,
}
