//! Asking how the system is, and what it has cost.

use antiphon_intents::{Filling, Handler, Paraphrase, RuleSet, call};
use serde_json::json;

pub const RULES: RuleSet =
    RuleSet { rules: TEMPLATES, reads: &["system_status", "get_cost"], ..RuleSet::EMPTY };

const TEMPLATES: &[(&str, Handler)] = &[
    (
        "[<what is>] [your] [system] status [report|check] | how is the system [doing|running] \
         | is everything (working|running) [okay|properly] \
         | are all systems (working|running|okay)",
        |_| call("system_status", json!({})),
    ),
    (
        "how much [money] (have|did) (i|we|you) (spent|spend) [so far] [today|this month] \
         | how much (has|have|does|did|is) (this [conversation]|you) (cost|costing) [me|us] \
         [so far] [today|this month] \
         | <what is> (<the>|your) (usage|spending) [so far] [today|this month] \
         | <what is> the [total] cost (so far|today|this month) | (cost|usage) report",
        |_| call("get_cost", json!({})),
    ),
];

pub const PARAPHRASES: RuleSet = RuleSet {
    paraphrases: &[
        Paraphrase {
            cues: "spent spending cost costing bill tokens",
            command: "cost report",
            filling: Filling::Nothing,
            needs_house: false,
            examples: &["how much have you cost me", "what is my API bill so far"],
        },
        Paraphrase {
            cues: "system systems services",
            command: "system status",
            filling: Filling::Nothing,
            needs_house: false,
            examples: &["are all your services healthy"],
        },
    ],
    ..RuleSet::EMPTY
};
