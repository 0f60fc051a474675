//! Where a turn's time went, as the server reports it.

use std::{collections::BTreeMap, fmt};

use antiphon_wire::extension::Ledger;
use serde::Serialize;

use crate::text::printable;

/// The stages, in the order that a turn passes through them.
pub const STAGES: [&str; 6] = ["endpointing", "asr", "llm", "tts", "playout", "transport"];

/// The part of a [`Ledger`] that the commands show.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct StageTimes {
    pub total_ms: f64,
    pub stages: BTreeMap<String, f64>,
}

impl From<Ledger> for StageTimes {
    fn from(Ledger { total_ms, stages, .. }: Ledger) -> Self {
        Self { total_ms, stages }
    }
}

impl StageTimes {
    /// Known stages in order, then any others.
    pub fn in_order(&self) -> Vec<(&str, f64)> {
        let mut stages: Vec<_> = self.stages.iter().map(|(name, ms)| (&**name, *ms)).collect();
        stages.sort_by_key(|(name, _)| STAGES.iter().position(|s| s == name).unwrap_or(usize::MAX));
        stages
    }
}

impl fmt::Display for StageTimes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let stages = self.in_order().into_iter().map(|(name, ms)| format!("{name} {ms:.0}"));
        write!(f, "{:.0} ms ({})", self.total_ms, printable(&stages.collect::<Vec<_>>().join(", ")))
    }
}
