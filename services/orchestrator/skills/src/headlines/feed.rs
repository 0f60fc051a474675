//! Fetching feeds, and keeping their stories for a while.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use antiphon_language::{wording::brief, words};
use antiphon_tools::Trouble;
use feed_rs::model::Entry;
use jiff::Timestamp;
use reqwest::{Client, Response, header::ACCEPT, redirect::Policy};
use tokio::{
    sync::Mutex,
    time::{Instant, timeout},
};
use url::Url;

use crate::{
    support::api,
    web::{
        error::PageError,
        found::page_address,
        guard::Rule,
        html,
        public::{self, MAX_REDIRECTS, PublicWeb},
    },
};

const FETCH_WAIT: Duration = Duration::from_secs(6);
const FRESH_FOR: Duration = Duration::from_secs(600);
/// So that one dead feed does not hold up every request.
const RETRY_AFTER: Duration = Duration::from_secs(60);
const MAX_BYTES: usize = 16 << 20;
const MAX_STORIES: usize = 200;
const TITLE_CHARS: usize = 200;
const SUMMARY_CHARS: usize = 500;
/// Some feeds hold whole articles, of which only the start is wanted.
const MAX_MARKUP_BYTES: usize = 4000;
const FORMATS: &str = "application/rss+xml, application/atom+xml, application/feed+json, */*;q=0.8";

pub struct Story {
    /// Its feed's name.
    pub source: String,
    pub title: String,
    pub summary: String,
    pub url: Option<Url>,
    pub published: Option<Timestamp>,
    /// Of its title, summary and categories, folded.
    pub words: Vec<String>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum FeedError {
    #[error("{0}")]
    Unfetched(Arc<PageError>),
    #[error("It took over {} seconds.", FETCH_WAIT.as_secs())]
    TooSlow,
    #[error("It is over {} MiB.", MAX_BYTES >> 20)]
    TooLarge,
    #[error(
        "It is no well-formed RSS, Atom or JSON feed. List the feed's address, not the site's."
    )]
    NoFeed,
}

impl From<PageError> for FeedError {
    fn from(error: PageError) -> Self {
        Self::Unfetched(error.into())
    }
}

pub type Stories = Result<Vec<Arc<Story>>, FeedError>;

pub struct Feed {
    pub name: String,
    url: Url,
    /// With the time until which they serve.
    kept: Mutex<Option<(Instant, Stories)>>,
}

pub struct Feeds {
    pub all: Vec<Feed>,
    client: Client,
    elsewhere: PublicWeb,
}

impl Feeds {
    /// A listed address may be on the home network. `rule` is for another host that it leads to.
    pub fn new(listed: &BTreeMap<String, Url>, rule: Rule) -> Result<Self, Trouble> {
        let on_the_same_host = Policy::custom(|hop| {
            let is_same = hop.previous().iter().all(|url| url.host() == hop.url().host());
            match is_same && hop.previous().len() <= MAX_REDIRECTS {
                true => hop.follow(),
                false => hop.stop(),
            }
        });
        let all = listed.iter().map(|(name, url)| Feed {
            name: name.replace('_', " "),
            url: url.clone(),
            kept: Mutex::default(),
        });
        Ok(Self {
            all: all.collect(),
            client: public::built(antiphon_models::http_client().redirect(on_the_same_host))?,
            elsewhere: PublicWeb::new(rule)?,
        })
    }

    /// In the feed's own order, which is often its editors' ranking.
    pub async fn stories(&self, feed: &Feed) -> Stories {
        let mut kept = feed.kept.lock().await;
        if let Some((_, stories)) = kept.as_ref().filter(|(until, _)| Instant::now() < *until) {
            return stories.clone();
        }
        let stories =
            timeout(FETCH_WAIT, self.fetch(feed)).await.unwrap_or(Err(FeedError::TooSlow));
        if let Err(error) = &stories {
            tracing::warn!(feed = feed.name, "a feed in [tools.news.feeds] was not read. {error}");
        }
        let serves = if stories.is_ok() { FRESH_FOR } else { RETRY_AFTER };
        *kept = Some((Instant::now() + serves, stories.clone()));
        stories
    }

    async fn fetch(&self, feed: &Feed) -> Stories {
        let body = api::body(self.get(&feed.url).await?, MAX_BYTES + 1).await;
        let body = body.map_err(|_| PageError::BrokeOff)?;
        if body.len() > MAX_BYTES {
            return Err(FeedError::TooLarge);
        }
        let source = feed.name.clone();
        let parse = move || {
            let entries = feed_rs::parser::parse(&body[..]).ok()?.entries;
            let is_empty = entries.is_empty();
            let stories = entries.into_iter().filter_map(|entry| story(&source, entry));
            // The parser leaves out a text that is not well-formed.
            Some(Vec::from_iter(stories.take(MAX_STORIES))).filter(|it| is_empty || !it.is_empty())
        };
        tokio::task::spawn_blocking(parse).await.ok().flatten().ok_or(FeedError::NoFeed)
    }

    async fn get(&self, url: &Url) -> Result<Response, PageError> {
        let sent = self.client.get(url.clone()).header(ACCEPT, FORMATS).send().await;
        let response =
            sent.map_err(|_| PageError::Unreachable { site: public::site(url).into() })?;
        match public::redirect(&response) {
            Some(next) => self.elsewhere.get(next, FORMATS).await,
            None if response.status().is_success() => Ok(response),
            None => Err(PageError::Status(response.status())),
        }
    }
}

/// None if it has no words.
fn story(source: &str, entry: Entry) -> Option<Arc<Story>> {
    let plain = |markup: Option<String>| {
        let markup = markup.unwrap_or_default();
        html::text(&markup[..markup.floor_char_boundary(MAX_MARKUP_BYTES)]).unwrap_or_default()
    };
    let body = entry.content.and_then(|content| content.body);
    let summary = brief(&plain(entry.summary.map(|text| text.content).or(body)), SUMMARY_CHARS);
    let title = plain(entry.title.map(|text| text.content));
    let title = brief(if title.is_empty() { &summary } else { &title }, TITLE_CHARS);
    let categories = entry.categories.iter().map(|category| &category.term);
    let words = [&title, &summary].into_iter().chain(categories).flat_map(|it| words::folded(it));
    let mut links = entry.links.iter();
    let page = links.find(|link| link.rel.as_deref().is_none_or(|rel| rel == "alternate"));
    let published = entry.published.or(entry.updated);
    let story = Story {
        source: source.into(),
        words: words.collect(),
        url: page.and_then(|link| page_address(&link.href)),
        published: published.and_then(|time| Timestamp::from_second(time.timestamp()).ok()),
        title,
        summary,
    };
    (!story.title.is_empty()).then(|| story.into())
}
