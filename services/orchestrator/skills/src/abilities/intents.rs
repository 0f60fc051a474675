//! Asking what the agent can do, and what it is.

use antiphon_intents::{Heard, Intent, RuleSet};

use super::describe;

pub const RULES: RuleSet =
    RuleSet { intents: &[("Abilities", abilities), ("HassRespond", respond)], ..RuleSet::EMPTY };

fn abilities(heard: &Heard) -> Option<Intent> {
    Some(Intent::Say(describe(heard.scene.tools, heard.scene.language)))
}

/// Home Assistant's own replies are about Home Assistant, so only their names are used.
fn respond(heard: &Heard) -> Option<Intent> {
    let language = heard.scene.language;
    match &*heard.block.response {
        "commands" => abilities(heard),
        // Every model can greet in English, and does so in the manner that its owner has set.
        "hello" if language.is_english() || !language.can_say("abilities.hello") => None,
        name @ ("hello" | "listening" | "data" | "creator") => {
            Some(Intent::Say(language.line(&format!("abilities.{name}"))))
        }
        _ => None,
    }
}
