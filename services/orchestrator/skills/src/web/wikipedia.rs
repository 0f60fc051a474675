//! Searching Wikipedia, which needs no key, through MediaWiki's action API.

use std::sync::LazyLock;

use antiphon_language::{Language, wording::brief};
use antiphon_tools::Trouble;
use regex::Regex;
use reqwest::{Method, RequestBuilder};
use serde_json::Value;
use url::Url;

use super::found::{EXCERPT_CHARS, Found, Hit, RESULTS};
use crate::support::{api::Api, arguments::text};

pub const USUAL_URL: &str = "https://en.wikipedia.org/w/";
pub const ROUTE: &str = "api.php";
/// Each means something to the search, as in `intitle:bee` or `be*`.
const OPERATORS: [char; 7] = [':', '"', '~', '*', '?', '!', '\\'];

/// An article's first sentence holds its pronunciation and its other names in brackets.
static BRACKETED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\s*\((?:[^()]|\([^()]*\))*\)").expect("a constant pattern"));

/// With `edition`, the request goes to that language's Wikipedia.
pub fn request(api: &Api, query: &str, edition: Option<Language>) -> RequestBuilder {
    let usual = api.server().url(ROUTE);
    let url = edition.and_then(|language| in_edition(&usual, language)).unwrap_or(usual);
    let words = query.split(|letter: char| letter.is_whitespace() || OPERATORS.contains(&letter));
    let words = words.map(|word| word.trim_start_matches('-')).filter(|word| !word.is_empty());
    api.server().request_to(Method::GET, url).query(&[
        ("action", "query"),
        ("format", "json"),
        ("formatversion", "2"),
        ("generator", "search"),
        ("gsrsearch", &Vec::from_iter(words).join(" ")),
        ("gsrwhat", "text"),
        ("gsrlimit", &RESULTS.to_string()),
        ("prop", "extracts|info|pageprops"),
        ("exintro", "1"),
        ("explaintext", "1"),
        ("inprop", "url"),
        ("ppprop", "disambiguation"),
    ])
}

pub fn in_edition(usual: &Url, language: Language) -> Option<Url> {
    let code = match language.code().split('-').next()? {
        "nb" => "no",
        code => code,
    };
    let mut url = usual.clone();
    url.set_host(Some(&format!("{code}.wikipedia.org"))).ok().map(|()| url)
}

pub fn read(api: &Api, reply: &Value) -> Result<Found, Trouble> {
    // A failure has the status 200 too.
    if let Some(cause) = reply["error"]["info"].as_str() {
        let fix = format!("It said “{}”.", brief(cause, EXCERPT_CHARS));
        return Err(Trouble::at("tools.search_engine", "tools.refused_request", fix));
    }
    // With no match there is no `query`.
    reply.get("query").or(reply.get("batchcomplete")).ok_or_else(|| api.garbled())?;
    let mut pages = Vec::from_iter(reply["query"]["pages"].as_array().into_iter().flatten());
    pages.retain(|page| page["pageprops"].get("disambiguation").is_none());
    pages.sort_by_key(|page| page["index"].as_u64());
    let hits = pages.into_iter().filter_map(|page| {
        let excerpt = BRACKETED.replace_all(text(page, "extract"), "");
        Hit::new(text(page, "title"), text(page, "fullurl"), &excerpt)
    });
    Ok(Found { answer: None, hits: hits.take(RESULTS).collect() })
}
