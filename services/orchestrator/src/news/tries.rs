//! Where one announcement may be said, and where to try it next.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use antiphon_config::{Config, profile_name};
use antiphon_dialogue::{Delivery, takes_announcements};
use antiphon_store::Asker;

use crate::{places::Place, ringing::is_same_room};

/// How often a listening place is sent it without showing that it was played.
const MOST_SENT: u32 = 3;
/// It doubles with each try in one place.
const FIRST_PAUSE: Duration = Duration::from_secs(30);
/// The same, for a ring whose loudspeaker has failed.
const FIRST_PAUSE_OF_A_RING: Duration = Duration::from_secs(3);
const AFTER_MISS: Duration = Duration::from_secs(1);

/// Whom an announcement is for.
pub struct Address<'a> {
    pub asker: &'a Asker,
    /// Empty if it is not known.
    pub room: &'a str,
    pub rings: bool,
    /// Its own device may be about to connect.
    pub waits_for_home: bool,
    pub config: &'a Config,
}

impl Address<'_> {
    /// It is in the room, or else it is the device that asked.
    pub fn is_home(&self, place: &Place) -> bool {
        if self.room.is_empty() {
            return self.is_namesake(place) || place.device_id == self.asker.device_id;
        }
        let room = self.config.profile(&place.settings.device_name).room;
        is_same_room(self.room, &room.unwrap_or_default())
    }

    fn is_namesake(&self, place: &Place) -> bool {
        let name = &self.asker.device_name;
        !name.is_empty() && profile_name(name) == profile_name(&place.settings.device_name)
    }

    fn is_own(&self, place: &Place) -> bool {
        place.conversation_id == self.asker.conversation_id
    }

    fn admits(&self, place: &Place) -> bool {
        let settings = &place.settings;
        let is_guest = || self.config.profile(&settings.device_name).announcements == Some(false);
        let has_a_home = !self.room.is_empty() || !self.asker.device_name.is_empty();
        let is_too_soon = || self.waits_for_home && has_a_home && !self.is_home(place);
        takes_announcements(settings)
            && place.paired_ms <= self.asker.asked_ms
            && (self.is_own(place)
                || settings.announcements == Some(true) && !is_guest() && !is_too_soon())
    }
}

#[derive(Default)]
pub struct Tries {
    /// By device id and serial.
    places: HashMap<(String, u64), Tried>,
    /// The conversation that asked has been sent it, so only listening places are left.
    is_passed_on: bool,
    /// Nobody stopped it, so it is told only where someone has spoken since.
    rang_out_at: Option<Instant>,
}

#[derive(Default)]
struct Tried {
    sent: u32,
    failed: u32,
    missed: u32,
    not_before: Option<Instant>,
}

impl Tries {
    pub fn next_place<'a>(
        &mut self,
        address: &Address,
        places: &'a [Place],
        now: Instant,
    ) -> Option<&'a Place> {
        self.places.retain(|known, _| places.iter().any(|place| key(place) == *known));
        let untried = Tried::default();
        let ranked = places.iter().filter_map(|place| {
            let (settings, tried) = (&place.settings, self.places.get(&key(place)));
            let tried = tried.unwrap_or(&untried);
            let listens = settings.announcements == Some(true);
            let is_open = match listens {
                true => tried.sent < if settings.text_only { 1 } else { MOST_SENT },
                false => !self.is_passed_on,
            };
            let is_rested = tried.not_before.is_none_or(|at| now >= at);
            let has_company = place.spoke_at >= self.rang_out_at;
            let (is_home, is_namesake) = (address.is_home(place), address.is_namesake(place));
            let is_in_the_room = is_home && !address.room.is_empty();
            let rank = (
                address.rings && is_home,
                std::cmp::Reverse(tried.sent + tried.failed + tried.missed),
                is_in_the_room,
                is_in_the_room && is_namesake,
                address.is_own(place),
                !settings.text_only,
                place.device_id == address.asker.device_id,
                is_namesake,
                listens,
                place.serial,
            );
            (is_open && is_rested && has_company && address.admits(place)).then_some((rank, place))
        });
        ranked.max_by_key(|(rank, _)| *rank).map(|(_, place)| place)
    }

    pub fn note(&mut self, place: &Place, rang: bool, delivery: Delivery, now: Instant) {
        let tried = self.places.entry(key(place)).or_default();
        let is_urgent = rang && delivery == Delivery::Failed;
        let first = if is_urgent { FIRST_PAUSE_OF_A_RING } else { FIRST_PAUSE };
        let mut pause = first.saturating_mul(2u32.saturating_pow(tried.sent + tried.failed));
        match delivery {
            Delivery::Heard => {}
            Delivery::RangOut => return *self = Self { rang_out_at: Some(now), ..Self::default() },
            Delivery::Sent => {
                tried.sent += 1;
                self.is_passed_on |= place.settings.announcements != Some(true);
            }
            Delivery::Failed => tried.failed += 1,
            Delivery::Missed => (tried.missed, pause) = (tried.missed + 1, AFTER_MISS),
        }
        tried.not_before = Some(now + pause);
    }

    /// How long it is until a place has rested.
    pub fn pause(&self, now: Instant) -> Option<Duration> {
        let ends = self.places.values().filter_map(|tried| tried.not_before);
        ends.filter(|&at| at > now).min().map(|at| at - now)
    }
}

fn key(place: &Place) -> (String, u64) {
    (place.device_id.clone(), place.serial)
}
