//! `/v1/conversations` and `/v1/conversations/export`.

use serde::{Deserialize, Serialize};

use crate::history::StoredItem;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ConversationList {
    pub conversations: Vec<ConversationSummary>,
    /// With those that the limit left out.
    pub total: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ConversationSummary {
    pub id: String,
    pub title: String,
    pub items: u32,
    pub last_used_at: String,
    pub opening: String,
    /// Where a search matched.
    pub excerpt: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ConversationExport {
    pub id: String,
    pub title: String,
    pub created_at: String,
    pub items: Vec<StoredItem>,
}

/// The request to rename a conversation, and its answer.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Title {
    pub title: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ConversationsDeleted {
    pub deleted: u32,
}
