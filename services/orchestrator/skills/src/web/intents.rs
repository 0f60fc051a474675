//! Asking for a search, or for a page to be read.

use antiphon_intents::{Heard, Intent, Kind, RuleSet, Scene, call};
use antiphon_language::grammar::Utterance;
use antiphon_tools::ToolCall;
use serde_json::json;

use crate::support::dictation::{ask_for_words, dictated};

pub const RULES: RuleSet = RuleSet {
    intents: &[("SearchWeb", search), ("ReadPage", read)],
    of_kind: &[(Kind::Live, offer_a_search)],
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

/// The words would leave the house, and nobody asked for that, so they go only after a yes.
fn offer_a_search(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let tool = scene.tool("web_search")?;
    let query = utterance.requests().last()?.trim_end_matches(['?', '.', '!']);
    Some(Intent::Doubt(ToolCall::new(&tool.name, json!({"query": query}))))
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
