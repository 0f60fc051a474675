//! The news, from the feeds that the owner lists.

mod choice;
mod feed;
pub mod intents;
#[cfg(test)]
mod tests;
mod tools;

use std::sync::Arc;

use antiphon_config::Tools;
use antiphon_tools::Trouble;

use self::{
    feed::Feeds,
    tools::{NAME, Newsreader},
};
use crate::{
    support::source::Supply,
    web::{Links, guard},
};

pub fn offer(settings: &Tools, links: &Arc<Links>, supply: &mut Supply) {
    let feeds = match settings.news.feeds.is_empty() {
        true => {
            let fix = "List RSS or Atom feeds under [tools.news.feeds], as NAME = \"ADDRESS\".";
            Err(Trouble::plain("headlines.no_feeds", fix))
        }
        false => Feeds::new(&settings.news.feeds, guard::admits),
    };
    match feeds {
        Ok(feeds) => supply.fixed.add(Arc::new(Newsreader::new(feeds, links.clone()))),
        Err(trouble) => supply.fixed.withhold(&[NAME], &trouble),
    }
}
