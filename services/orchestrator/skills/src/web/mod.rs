//! Searching the web, and reading its pages.

mod error;
mod guard;
mod html;
pub mod intents;
mod pages;
mod search;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use antiphon_config::Tools;
use antiphon_language::Line;
use antiphon_tools::Trouble;

use self::pages::Reader;
use crate::support::{api::not_enabled, source::Supply};

pub fn offer(settings: &Tools, supply: &mut Supply) {
    let links = Arc::default();
    let reader = match settings.pages.enabled {
        true => Reader::new(&links, guard::admits),
        false => Err(not_enabled(Line::plain("web.pages_off"), "pages")),
    };
    match reader {
        Ok(reader) => supply.fixed.add(Arc::new(reader)),
        Err(trouble) => supply.fixed.withhold(&[pages::NAME], &trouble),
    }
    match &settings.search {
        Some(engine) => supply.sources.push(search::source(engine, links)),
        None => {
            let fix = "Add a [tools.search] section with `kind` \"searxng\" or \"tavily\".";
            supply.fixed.withhold(&[search::NAME], &Trouble::plain("web.not_set_up", fix));
        }
    }
}
