//! The weather, by Open-Meteo.

mod forecast;
pub mod intents;
#[cfg(test)]
mod tests;
mod tools;

use std::sync::Arc;

use antiphon_config::Tools;
use antiphon_language::Line;

use self::tools::Weather;
use crate::support::{api::not_enabled, source::Supply};

pub use self::tools::NAME;

pub fn offer(settings: &Tools, supply: &mut Supply) {
    let weather = match settings.weather.enabled {
        true => Weather::new(&settings.weather),
        false => Err(not_enabled(Line::plain("tools.weather_off"), "weather")),
    };
    match weather {
        Ok(weather) => supply.fixed.add(Arc::new(weather)),
        Err(trouble) => supply.fixed.withhold(&[NAME], &trouble),
    }
}
