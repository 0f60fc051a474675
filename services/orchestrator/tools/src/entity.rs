//! A thing in the house.

use serde_json::{Map, Value};

/// Something in the house, as it was when last listed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entity {
    /// Such as `light.kitchen`.
    pub id: String,
    pub name: String,
    /// Its other names, from Home Assistant.
    pub aliases: Vec<String>,
    pub area: Option<String>,
    pub floor: Option<String>,
    pub area_aliases: Vec<String>,
    pub floor_aliases: Vec<String>,
    pub state: String,
    pub attributes: Map<String, Value>,
    /// It is hidden, or is a device's setting or diagnostic, so it is never part of a group.
    pub by_name_only: bool,
}

impl Entity {
    /// Such as `light`.
    #[inline]
    pub fn domain(&self) -> &str {
        // A plain loop is quicker than `split` on so few bytes, and searches ask this of every entity.
        &self.id[..self.id.bytes().position(|byte| byte == b'.').unwrap_or(self.id.len())]
    }

    pub fn text(&self, attribute: &str) -> Option<&str> {
        self.attributes.get(attribute)?.as_str()
    }

    pub fn number(&self, attribute: &str) -> Option<f64> {
        self.attributes.get(attribute)?.as_f64()
    }
}
