//! What the toolbox keeps of the house: the deck's view of it, and the tokens that it has refused.

use std::{collections::HashSet, sync::Arc};

use antiphon_tools::{Location, Offer, Trouble};
use parking_lot::Mutex;
use url::Url;

use super::{
    control::Control,
    home::{House, SOURCE},
    hub::{Absent, Hub},
    mirror::Things,
};

#[derive(Clone, Default)]
pub struct HouseView {
    pub configured: bool,
    /// With any, the rest is out of date.
    pub trouble: Option<Trouble>,
    /// Each is `domain.service` or `domain.*`.
    pub services: Vec<String>,
    pub(super) things: Arc<Things>,
}

#[derive(Default)]
pub struct Live {
    /// The view's own things are those last known, for when there is no house.
    shown: Mutex<(HouseView, Option<House>)>,
    /// Each address, with a token.
    pub(super) refused: Arc<Mutex<HashSet<(Url, String)>>>,
}

impl Live {
    /// For the next configuration.
    pub fn successor(&self) -> Arc<Self> {
        Arc::new(Self { refused: self.refused.clone(), ..Self::default() })
    }

    pub fn look(&self) -> HouseView {
        let (view, house) = &*self.shown.lock();
        let things = house.as_ref().map_or_else(|| view.things.clone(), |house| house.now().all);
        HouseView { things, ..view.clone() }
    }

    pub fn hub(&self) -> Result<Hub, Absent> {
        let (view, house) = &*self.shown.lock();
        let absent = || view.trouble.clone().map_or(Absent::NotSetUp, Absent::Down);
        house.clone().map(Hub::new).ok_or_else(absent)
    }

    /// Where Home Assistant has the house, which it shows as a zone.
    pub fn location(&self) -> Option<Location> {
        let things = self.look().things;
        let home = &things.get("zone.home")?.entity;
        let (latitude, longitude) = (home.number("latitude")?, home.number("longitude")?);
        // One that was never set is zero.
        (latitude != 0.0 || longitude != 0.0).then_some(Location { latitude, longitude })
    }

    /// `home_control` as the deck has it. None while the house is away.
    pub fn deck_offer(&self) -> Option<Offer> {
        let (house, mut offer) = (self.shown.lock().1.clone()?, Offer::new(SOURCE));
        offer.add(Arc::new(Control(house)));
        Some(offer)
    }

    pub(super) fn show(&self, house: House) {
        let services = house.policy.services(house.now().entities());
        let services = services.into_iter().map(Into::into).collect();
        let view = HouseView { configured: true, services, ..HouseView::default() };
        *self.shown.lock() = (view, Some(house));
    }

    pub(super) fn fail(&self, trouble: Trouble) {
        let view = HouseView { configured: true, trouble: Some(trouble), ..self.look() };
        *self.shown.lock() = (view, None);
    }
}
