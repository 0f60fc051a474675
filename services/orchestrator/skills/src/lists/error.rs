//! Why a list cannot be read or changed.

use antiphon_tools::{ToolError, Trouble};

use super::{MAX_ITEMS, MAX_LISTS};
use crate::house::HubError;

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error("there is no such list; it may have been deleted, or is not exposed to Assist")]
    NoList,
    #[error("the list has no such item; it may have been removed")]
    NoItem,
    #[error("\"{0}\" is there already; use that one, or choose other words")]
    Exists(String),
    #[error("the words are missing; give a name or an item")]
    Blank,
    #[error("that is over {most} characters; shorten it")]
    TooLong { most: usize },
    #[error("the lists hold at most {MAX_ITEMS} items in all; clear the ticked ones")]
    Full,
    #[error("there can be at most {MAX_LISTS} lists; delete one")]
    TooManyLists,
    /// By `tools.home_assistant.services`.
    #[error(transparent)]
    NotAllowed(ToolError),
    #[error("Home Assistant's integration for that list cannot do that; use the list's own app")]
    Unable,
    #[error("that list is Home Assistant's; rename or delete it there")]
    NotOurs,
    #[error(transparent)]
    Away(#[from] Trouble),
    #[error("the database failed; run `antiphon doctor` ({0:#})")]
    Store(#[from] anyhow::Error),
}

impl From<HubError> for ListError {
    fn from(error: HubError) -> Self {
        match error {
            HubError::Failed(fault) => Self::Away(fault.into()),
            forbidden => Self::NotAllowed(forbidden.into()),
        }
    }
}
