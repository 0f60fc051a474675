//! Ways to take a request back.

use antiphon_intents::{Intent, RuleSet};

pub const RULES: RuleSet = RuleSet {
    intents: &[("HassNevermind", |heard| {
        Some(Intent::Say(heard.scene.language.line("dialogue.okay")))
    })],
    ..RuleSet::EMPTY
};
