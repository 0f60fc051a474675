//! `[storage]`: how long conversations are kept.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Storage {
    /// Unset, conversations are kept until they are deleted.
    pub retention_days: Option<NonZeroU32>,
}
