//! Ways to take a request back.

use antiphon_intents::{Handler, Intent, RuleSet};

pub const RULES: RuleSet = RuleSet { rules: TEMPLATES, ..RuleSet::EMPTY };

const TEMPLATES: &[(&str, Handler)] = &[(
    "[no] (never mind [that|it] | forget [about] it | cancel [that] | it does not matter)",
    |_| Some(Intent::Say("Okay.".into())),
)];
