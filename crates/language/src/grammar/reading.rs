//! One way in which an utterance fits a template.

use std::{cmp::Reverse, ops::Range};

use serde_json::Value;

use super::source::Block;

#[derive(Clone, Debug)]
pub struct Reading<'a> {
    pub intent: &'a str,
    pub block: &'a Block,
    /// In the order that they were said.
    pub slots: Vec<Slot<'a>>,
    pub fit: Fit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slot<'a> {
    pub name: &'a str,
    pub list: &'a str,
    /// A list's `out`, a number, a name as it is listed, or else the words that were said.
    pub value: Value,
    pub said: &'a str,
    /// Where `said` stands in the text.
    pub span: Range<usize>,
}

/// Some of an utterance that is one of a list's values.
#[derive(Clone, Debug, PartialEq)]
pub struct Found<'a> {
    pub slot: Slot<'a>,
    /// Those of the value's own template.
    pub inner: Vec<Slot<'a>>,
}

/// The least is the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    /// The first word was taken for a name or a noise.
    pub drops_a_word: bool,
    /// Letters left to slots that take any words.
    pub wild: usize,
    /// Words that were split or joined otherwise than the template has them.
    pub respaced: usize,
    /// Letters in the name of a thing: "Kitchen Lights" is that thing, before the kitchen's lights.
    pub named: Reverse<usize>,
    /// Letters of the template's own.
    pub literal: Reverse<usize>,
}

impl<'a> Reading<'a> {
    /// What was said for the slot, or else what the template gives it.
    pub fn value(&self, slot: &str) -> Option<&Value> {
        self.slot(slot).map(|slot| &slot.value).or_else(|| self.block.slots.get(slot))
    }

    pub fn text(&self, slot: &str) -> Option<&str> {
        self.value(slot)?.as_str()
    }

    pub fn number(&self, slot: &str) -> Option<f64> {
        self.value(slot)?.as_f64()
    }

    pub fn is(&self, slot: &str) -> bool {
        self.value(slot).is_some_and(|value| value == true)
    }

    /// The first of that name.
    pub fn slot(&self, name: &str) -> Option<&Slot<'a>> {
        self.slots.iter().find(|slot| slot.name == name)
    }

    /// The template is about the speaker's room.
    pub fn is_here(&self) -> bool {
        self.block.requires_context.area.is_some()
    }
}
