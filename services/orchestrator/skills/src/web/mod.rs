//! Searching the web, and reading its pages.

mod engines;
pub mod error;
pub mod found;
pub mod guard;
pub mod html;
pub mod intents;
mod pages;
pub mod public;
mod search;
#[cfg(test)]
mod tests;
mod wikipedia;

use std::sync::Arc;

use antiphon_config::Tools;
use antiphon_language::Line;
use antiphon_tools::Trouble;

pub use self::pages::Links;
use self::pages::Reader;
use crate::support::{api::not_enabled, source::Supply};

pub fn offer(settings: &Tools, links: &Arc<Links>, supply: &mut Supply) {
    let reader = match settings.pages.enabled {
        true => Reader::new(links, guard::admits),
        false => Err(not_enabled(Line::plain("web.pages_off"), "pages")),
    };
    match reader {
        Ok(reader) => supply.fixed.add(Arc::new(reader)),
        Err(trouble) => supply.fixed.withhold(&[pages::NAME], &trouble),
    }
    match &settings.search {
        Some(engine) => supply.sources.push(search::source(engine, links.clone())),
        None => {
            let fix = "Add a [tools.search] section with `kind = \"wikipedia\"`, which needs no key, \
                or \"searxng\" or \"tavily\".";
            supply.fixed.withhold(&[search::NAME], &Trouble::plain("web.not_set_up", fix));
        }
    }
}
