//! A thing in the house.

use serde_json::{Map, Value};

/// Something in the house, as it was when last listed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entity {
    /// Such as `light.kitchen`.
    pub id: String,
    pub name: String,
    pub area: Option<String>,
    pub floor: Option<String>,
    pub state: String,
    pub attributes: Map<String, Value>,
}

impl Entity {
    /// Such as `light`.
    pub fn domain(&self) -> &str {
        self.id.split('.').next().unwrap_or_default()
    }

    pub fn text(&self, attribute: &str) -> Option<&str> {
        self.attributes.get(attribute)?.as_str()
    }

    pub fn number(&self, attribute: &str) -> Option<f64> {
        self.attributes.get(attribute)?.as_f64()
    }
}
