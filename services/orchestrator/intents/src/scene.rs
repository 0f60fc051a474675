//! What there is to talk about.

use antiphon_language::Language;
use antiphon_tools::{Entity, Spec, ToolCall};
use jiff::civil::Date;

use crate::names::Names;

#[derive(Clone, Copy)]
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
    /// What replies are in.
    pub language: Language,
    /// What "it" and "the hall too" go on from: the calls of the request just before, in order.
    pub last_calls: &'a [ToolCall],
}

impl Scene<'_> {
    /// Those that a request is tried in. English is understood in any language.
    pub fn languages(&self) -> impl Iterator<Item = Language> + use<> {
        let english = Some(Language::ENGLISH).filter(|_| !self.language.is_english());
        [self.language].into_iter().chain(english)
    }

    pub fn tool(&self, name: &str) -> Option<&Spec> {
        self.tools.iter().copied().find(|tool| tool.name == name)
    }
}
