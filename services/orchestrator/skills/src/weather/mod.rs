//! The weather, by Open-Meteo.

mod forecast;
pub mod intents;
#[cfg(test)]
mod tests;
mod tools;

use std::sync::Arc;

use antiphon_config::Tools;
use antiphon_language::Line;

pub use self::tools::NAME;
use self::tools::Weather;
use crate::{
    house::Live,
    support::{api::not_enabled, source::Supply},
};

pub fn offer(settings: &Tools, house: &Arc<Live>, supply: &mut Supply) {
    let weather = match settings.weather.enabled {
        true => Weather::new(&settings.weather, house.clone()),
        false => Err(not_enabled(Line::plain("tools.weather_off"), "weather")),
    };
    match weather {
        Ok(weather) => supply.fixed.add(Arc::new(weather)),
        Err(trouble) => supply.fixed.withhold(&[NAME], &trouble),
    }
}
