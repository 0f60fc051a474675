//! Asking SearXNG and Tavily, which answer in much the same form.

use antiphon_language::wording::brief;
use antiphon_tools::Trouble;
use reqwest::RequestBuilder;
use serde_json::{Value, json};

use super::found::{EXCERPT_CHARS, Found, Hit, RESULTS};
use crate::support::{api::Api, arguments::text};

pub fn searxng(api: &Api, query: &str) -> RequestBuilder {
    api.get("search").query(&[("q", &*as_plain_words(query)), ("format", "json")])
}

pub fn tavily(api: &Api, query: &str) -> RequestBuilder {
    api.post("search", &json!({"query": query, "max_results": RESULTS, "include_answer": true}))
}

pub fn read(api: &Api, reply: &Value) -> Result<Found, Trouble> {
    let results = reply["results"].as_array().ok_or_else(|| api.garbled())?;
    let places = ["/answer", "/answers/0/answer", "/answers/0", "/infoboxes/0/content"];
    let answers = places.iter().filter_map(|place| reply.pointer(place)?.as_str());
    let answer =
        answers.map(|answer| brief(answer, EXCERPT_CHARS)).find(|answer| !answer.is_empty());
    let hits = results
        .iter()
        .filter_map(|it| Hit::new(text(it, "title"), text(it, "url"), text(it, "content")));
    let hits: Vec<_> = hits.take(RESULTS).collect();
    match unanswered(reply) {
        Some(trouble) if answer.is_none() && hits.is_empty() => Err(trouble),
        _ => Ok(Found { answer, hits }),
    }
}

/// SearXNG takes a word such as `!!g`, `:fr` or `<300` for an order, unless it is quoted.
fn as_plain_words(query: &str) -> String {
    let plain = |word: &str| match word.starts_with(['!', ':', '<']) {
        true => format!("\"{word}\""),
        false => word.into(),
    };
    query.split_whitespace().map(plain).collect::<Vec<_>>().join(" ")
}

/// SearXNG succeeds even if every engine that it asked has failed, and lists those with the cause.
fn unanswered(found: &Value) -> Option<Trouble> {
    let failed = found["unresponsive_engines"].as_array().filter(|failed| !failed.is_empty())?;
    let cause = |it: &Value| Some(format!("{}: {}", it[0].as_str()?, it[1].as_str()?));
    let causes = failed.iter().filter_map(cause).collect::<Vec<_>>().join("; ");
    let fix = format!(
        "Try later, or enable other engines in SearXNG ({}).",
        brief(&causes, EXCERPT_CHARS)
    );
    Some(Trouble::plain("web.engines_silent", fix))
}
