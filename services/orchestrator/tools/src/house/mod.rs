//! Home Assistant.

use serde_json::{Map, Value};

/// Something in the house, as it was when last listed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entity {
    /// Such as `light.kitchen`.
    pub id: String,
    pub name: String,
    pub area: Option<String>,
    pub state: String,
    pub attributes: Map<String, Value>,
}
