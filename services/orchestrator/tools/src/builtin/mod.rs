//! The tools that need nothing of the user's.

mod clock;
mod mood;
mod notes;
pub mod pages;
mod search;
mod weather;

use std::sync::Arc;

use antiphon_config::Tools;

use crate::{
    paths,
    source::{Offer, Source},
    trouble::Trouble,
};

pub const SOURCE: &str = "built_in";
pub const WEATHER: &str = weather::NAME;

/// Adds those that need no probe to `fixed`, armed or off.
pub fn offer(settings: &Tools, fixed: &mut Offer) -> Option<Box<dyn Source>> {
    let (notes, links) = (paths::folder(settings.notes.folder.as_deref(), "notes"), Arc::default());
    fixed.add(Arc::new(clock::Clock::Time));
    fixed.add(Arc::new(clock::Clock::Date));
    fixed.add(Arc::new(mood::Mood));
    fixed.add(Arc::new(notes::Save(notes.clone())));
    fixed.add(Arc::new(notes::Search(notes)));
    let off = |reason, section| {
        let fix = format!("switch it on in the settings, or set `tools.{section}.enabled = true`");
        Trouble::new(reason, format!("It uses the internet; {fix}."))
    };
    let weather = settings.weather.enabled.then(|| weather::Weather::new(&settings.weather));
    match weather.unwrap_or_else(|| Err(off("The weather is switched off.", "weather"))) {
        Ok(weather) => fixed.add(Arc::new(weather)),
        Err(trouble) => fixed.withhold(&[weather::NAME], &trouble),
    }
    let reader = settings.pages.enabled.then(|| pages::Reader::new(&links, pages::guard::admits));
    match reader.unwrap_or_else(|| Err(off("Reading web pages is switched off.", "pages"))) {
        Ok(reader) => fixed.add(Arc::new(reader)),
        Err(trouble) => fixed.withhold(&[pages::NAME], &trouble),
    }
    if settings.search.is_none() {
        let fix = "Add a [tools.search] section with `kind` \"searxng\" or \"tavily\".";
        fixed.withhold(&[search::NAME], &Trouble::new("Web search is not set up.", fix));
    }
    Some(search::source(settings.search.as_ref()?, links))
}
