//! Asking for a search, or for a page to be read.

use antiphon_intents::{Handler, Missing, RuleSet, ask, call};
use serde_json::json;

pub const RULES: RuleSet =
    RuleSet { rules: TEMPLATES, reads: &["web_search"], acts: &["read_page"], ..RuleSet::EMPTY };

const TEMPLATES: &[(&str, Handler)] = &[
    (
        "(search [on] (web|internet|online) [for] | (do|run) (web|internet) search (for|on) \
         | web search for | search for | google | look up) {text} [online|on (web|internet)] \
         | (look|search) {text} up [online] | (find|search) {text} (online|on (web|internet))",
        |matched| {
            let is_a_sentence = matched.words("text")[0].is("is was has at and to it that this");
            call("web_search", json!({"query": matched.text("text").filter(|_| !is_a_sentence)?}))
        },
    ),
    ("search (web|internet|online) | do web search", |_| {
        ask("What should I search for?", "search the web for".into(), Missing::Words)
    }),
    ("(read [me] | summarize | summarise) [[web] page [at]] {text}", |matched| {
        let address = matched.text("text")?;
        let is_address = address.contains(['.', '/']) && !address.contains(char::is_whitespace);
        let scheme = if address.contains("://") { "" } else { "https://" };
        call("read_page", json!({"url": is_address.then(|| format!("{scheme}{address}"))?}))
    }),
];
