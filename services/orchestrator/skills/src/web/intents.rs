//! Asking for a search, or for a page to be read.

use antiphon_intents::{Heard, Intent, RuleSet, call};
use serde_json::json;

use crate::support::dictation::{ask_for_words, dictated};

pub const RULES: RuleSet = RuleSet {
    intents: &[("SearchWeb", search), ("ReadPage", read)],
    reads: &["web_search"],
    acts: &["read_page"],
    ..RuleSet::EMPTY
};

fn search(heard: &Heard) -> Option<Intent> {
    let look_up = |query: &str| call("web_search", json!({"query": query}));
    match heard.slot("text") {
        Some(_) => look_up(dictated(heard)?),
        None => ask_for_words(heard, "web.what", look_up),
    }
}

fn read(heard: &Heard) -> Option<Intent> {
    let said = heard.slot("text")?;
    // The words before an address may not take its start: "page" of "page.example.org".
    let is_whole = heard.utterance.text[..said.span.start].ends_with(char::is_whitespace);
    let address = said.said;
    let is_address = address.contains(['.', '/']) && !address.contains(char::is_whitespace);
    let scheme = if address.contains("://") { "" } else { "https://" };
    let url = (is_whole && is_address).then(|| format!("{scheme}{address}"))?;
    call("read_page", json!({"url": url}))
}
