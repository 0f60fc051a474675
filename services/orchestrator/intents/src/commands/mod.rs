//! The built-in commands.

mod alarms;
mod devices;
mod everyday;
mod keeping;
mod readings;

use crate::rules::RuleSet;

/// Where two fit equally, the earlier wins.
pub const RULE_SETS: &[&RuleSet] = &[
    &everyday::RULES,
    &alarms::RULES,
    &keeping::RULES,
    &devices::RULES,
    &readings::RULES,
    &everyday::REPORTS,
];
