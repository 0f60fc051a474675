//! The expression on a client's face.

pub mod intents;
#[cfg(test)]
mod tests;
mod tools;

use std::sync::Arc;

use self::tools::Mood;
use crate::support::source::Supply;

pub fn offer(supply: &mut Supply) {
    supply.fixed.add(Arc::new(Mood));
}
