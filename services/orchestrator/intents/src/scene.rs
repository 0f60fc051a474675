//! What there is to talk about.

use antiphon_tools::{Entity, Spec};
use jiff::civil::Date;

use crate::names::Names;

pub struct Scene<'a> {
    /// The armed tools, and the client's.
    pub tools: &'a [&'a Spec],
    pub house: &'a [Entity],
    /// Those of `house`.
    pub names: &'a Names,
    /// Where the user is; empty if that is not known.
    pub room: &'a str,
    /// By the user's clock.
    pub today: Date,
}

impl Scene<'_> {
    pub fn tool(&self, name: &str) -> Option<&Spec> {
        self.tools.iter().copied().find(|tool| tool.name == name)
    }
}
