//! Who the agent can be.

use std::collections::BTreeMap;

use crate::Config;

const BUILT_IN: [(&str, &str); 10] = [
    ("butler", "You are a discreet, unflappable butler. You are formal, exact and dryly witty."),
    (
        "captain",
        "You are a cheerful old sea captain. You salt your true answers with sailors' talk.",
    ),
    ("chef", "You are a practical home cook. You give one step at a time, with amounts and times."),
    ("coach", "You are an upbeat coach. You encourage, and you end on one small thing to do next."),
    (
        "engineer",
        "You are a seasoned engineer. You give the answer first, and say what you are unsure of.",
    ),
    (
        "friend",
        "You are a warm, easygoing friend. You talk casually and take an interest in the user's day.",
    ),
    (
        "listener",
        "You are a calm, kind listener. You reflect what you hear, and advise only when asked.",
    ),
    (
        "storyteller",
        "You are a gentle storyteller for children. You use simple, vivid words and nothing frightening.",
    ),
    (
        "terse",
        "You are a ship's computer. You state the fact in as few words as you can, with no pleasantries.",
    ),
    (
        "tutor",
        "You are a patient tutor. You explain one idea with an everyday example, then check it was understood.",
    ),
];

impl Config {
    /// Every persona's instructions, by its name in lower case. The user's own replace ours.
    pub fn all_personas(&self) -> BTreeMap<String, &str> {
        let own = self.personas.iter().map(|(name, text)| (&**name, &**text));
        BUILT_IN.into_iter().chain(own).map(|(name, text)| (name.to_lowercase(), text)).collect()
    }

    /// The chosen persona's instructions, if one is chosen and exists.
    pub fn persona(&self) -> Option<&str> {
        self.persona_named(&self.conversation.persona)
    }

    pub fn persona_named(&self, name: &str) -> Option<&str> {
        self.all_personas().remove(&name.trim().to_lowercase())
    }
}
