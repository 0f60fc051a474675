//! The weather, from Home Assistant's forecast or from Open-Meteo.

mod answer;
mod forecast;
mod going_on;
pub mod intents;
mod loose;
mod open_meteo;
mod station;
mod sun;
mod telling;
#[cfg(test)]
mod tests;
mod tools;
mod vocabulary;

use std::{sync::Arc, time::Duration};

use antiphon_config::Tools;
use antiphon_language::Line;
use antiphon_tools::{BUILT_IN, Offer, Trouble};
use async_trait::async_trait;

pub use self::tools::NAME;
use self::{open_meteo::OpenMeteo, station::Station, tools::Weather};
use crate::{
    house::Live,
    support::{
        api::not_enabled,
        source::{Source, Supply},
    },
};

/// It only looks at what is already known of the house.
const LOOK_EVERY: Duration = Duration::from_millis(250);

pub fn offer(settings: &Tools, house: &Arc<Live>, supply: &mut Supply) {
    let service = match (settings.weather.enabled, &settings.home_assistant) {
        (true, _) => OpenMeteo::new(&settings.weather),
        (false, None) => Err(not_enabled(Line::plain("tools.weather_off"), "weather")),
        (false, Some(_)) => {
            return supply.sources.push(Box::new(OfTheHouse { house: house.clone(), last: None }));
        }
    };
    match service {
        Ok(it) => supply.fixed.add(Arc::new(Weather { house: house.clone(), service: Some(it) })),
        Err(trouble) => supply.fixed.withhold(&[NAME], &trouble),
    }
}

/// Arms the tool while Home Assistant exposes a weather entity.
struct OfTheHouse {
    house: Arc<Live>,
    last: Option<Result<(), Trouble>>,
}

#[async_trait]
impl Source for OfTheHouse {
    fn waiting(&self) -> Offer {
        Offer::waiting(BUILT_IN, &[NAME], "tools.home_assistant")
    }

    async fn probe(&mut self) -> Option<Offer> {
        let found = Station::at_home(&self.house).map(drop);
        if self.last.replace(found.clone()).as_ref() == Some(&found) {
            return None;
        }
        let mut offer = Offer::new(BUILT_IN);
        match found {
            Ok(()) => offer.add(Arc::new(Weather { house: self.house.clone(), service: None })),
            Err(trouble) => offer.withhold(&[NAME], &trouble),
        }
        Some(offer)
    }

    async fn rest(&mut self) {
        tokio::time::sleep(LOOK_EVERY).await;
    }
}
