//! `look`: a picture for a model, from the asking device or from a camera of the house.

#[cfg(test)]
mod tests;
mod tools;

use std::sync::Arc;

use antiphon_intents::RuleSet;

use crate::{house::Live, support::source::Supply};

const LOOK: &str = "look";

/// It has no sentences: only a model can say what a picture shows.
pub const RULES: RuleSet = RuleSet { reads: &[LOOK], ..RuleSet::EMPTY };

pub fn offer(live: &Arc<Live>, supply: &mut Supply) {
    supply.fixed.add(Arc::new(tools::Look(live.clone())));
}
