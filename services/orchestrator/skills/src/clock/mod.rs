//! The time and the date.

pub mod intents;
#[cfg(test)]
mod tests;
mod tools;

use std::sync::Arc;

use self::tools::Clock;
use crate::support::source::Supply;

pub fn offer(supply: &mut Supply) {
    supply.fixed.add(Arc::new(Clock::Time));
    supply.fixed.add(Arc::new(Clock::Date));
}
