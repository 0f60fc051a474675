//! What a search engine has found.

use antiphon_language::wording::brief;
use url::Url;

pub const RESULTS: usize = 5;
pub const EXCERPT_CHARS: usize = 500;
const TITLE_CHARS: usize = 200;
const MAX_URL_BYTES: usize = 2000;

#[derive(Default)]
pub struct Found {
    /// The engine's own, if it has one.
    pub answer: Option<String>,
    pub hits: Vec<Hit>,
}

pub struct Hit {
    pub title: String,
    pub url: Url,
    pub excerpt: String,
}

impl Hit {
    pub fn new(title: &str, url: &str, excerpt: &str) -> Option<Self> {
        let (title, excerpt) = (brief(title, TITLE_CHARS), brief(excerpt, EXCERPT_CHARS));
        Some(Self { title, url: page_address(url)?, excerpt })
    }
}

/// None if it is not fit to be shown as a link, or read.
pub fn page_address(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok()?;
    (matches!(url.scheme(), "http" | "https") && url.as_str().len() <= MAX_URL_BYTES).then_some(url)
}
