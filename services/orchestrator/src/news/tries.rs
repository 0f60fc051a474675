//! Where one announcement may be said, and where to try it next.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use antiphon_config::Config;
use antiphon_dialogue::{Delivery, takes_announcements};
use antiphon_store::Asker;

use crate::places::Place;

/// How often a listening place is sent it without showing that it was played.
const MOST_SENT: u32 = 3;
/// It doubles with each try in one place.
const FIRST_PAUSE: Duration = Duration::from_secs(30);
const AFTER_MISS: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Tries {
    /// By device id and serial.
    places: HashMap<(String, u64), Tried>,
    /// The conversation that asked has been sent it, so only listening places are left.
    is_passed_on: bool,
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
        asker: &Asker,
        places: &'a [Place],
        config: &Config,
        now: Instant,
    ) -> Option<&'a Place> {
        self.places.retain(|known, _| places.iter().any(|place| key(place) == *known));
        let untried = Tried::default();
        let ranked = places.iter().filter_map(|place| {
            let (settings, tried) = (&place.settings, self.places.get(&key(place)));
            let tried = tried.unwrap_or(&untried);
            let is_own = place.conversation_id == asker.conversation_id;
            let listens = settings.announcements == Some(true);
            let is_guest = || config.profile(&settings.device_name).announcements == Some(false);
            let is_open = match listens {
                true => tried.sent < if settings.text_only { 1 } else { MOST_SENT },
                false => !self.is_passed_on,
            };
            let may_hear = takes_announcements(settings)
                && place.paired_ms <= asker.asked_ms
                && (is_own || listens && !is_guest());
            let is_namesake =
                !asker.device_name.is_empty() && settings.device_name == asker.device_name;
            let rank = (
                std::cmp::Reverse(tried.sent + tried.failed + tried.missed),
                is_own,
                !settings.text_only,
                place.device_id == asker.device_id,
                is_namesake,
                listens,
                place.serial,
            );
            let is_rested = tried.not_before.is_none_or(|at| now >= at);
            (may_hear && is_open && is_rested).then_some((rank, place))
        });
        ranked.max_by_key(|(rank, _)| *rank).map(|(_, place)| place)
    }

    pub fn note(&mut self, place: &Place, delivery: Delivery, now: Instant) {
        let tried = self.places.entry(key(place)).or_default();
        let mut pause = FIRST_PAUSE.saturating_mul(2u32.saturating_pow(tried.sent + tried.failed));
        match delivery {
            Delivery::Heard => {}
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

#[cfg(test)]
mod tests {
    use antiphon_config::Profile;
    use antiphon_proto::SessionSettings;

    use super::*;

    /// Its id is also its name. The asker's conversation is "own".
    fn place(conversation: &str, device: &str, announcements: Option<bool>) -> Place {
        let device_name = device.into();
        let settings = SessionSettings { device_name, announcements, ..Default::default() };
        let (conversation_id, device_id) = (conversation.into(), device.into());
        Place { conversation_id, device_id, settings, ..Place::default() }
    }

    /// Where it is tried, and at which second, in a day in which every try ends so.
    fn day(places: &[Place], delivery: Delivery) -> Vec<(u64, &str)> {
        let (conversation_id, device_name) = ("own".into(), "kitchen".into());
        let asker = Asker { conversation_id, device_name, asked_ms: 1000, ..Asker::default() };
        let mut config = Config::default();
        let guest = Profile { announcements: Some(false), ..Profile::default() };
        config.devices.insert("guest".into(), guest);
        let (mut tries, start) = (Tries::default(), Instant::now());
        let at_second = |second| {
            let now = start + Duration::from_secs(second);
            let place = tries.next_place(&asker, places, &config, now)?;
            tries.note(place, delivery, now);
            Some((second, &*place.device_id))
        };
        (0..86_400).step_by(10).filter_map(at_second).collect()
    }

    #[test]
    fn nothing_goes_to_a_passer_by_a_guest_or_a_device_that_was_paired_later() {
        let mut unproven = place("own", "satellite", Some(true));
        unproven.settings.safe_tools_only = true;
        let places = [
            place("other", "script", None),
            place("other", "kitchen", None),
            place("own", "ask", Some(false)),
            place("other", "guest", Some(true)),
            Place { paired_ms: 2000, ..place("other", "newcomer", Some(true)) },
            Place { paired_ms: 2000, ..place("own", "newcomer2", None) },
            unproven,
        ];
        assert_eq!(day(&places, Delivery::Sent), []);
        assert_eq!(day(&[place("own", "guest", Some(true))], Delivery::Sent)[0], (0, "guest"));
    }

    #[test]
    fn its_own_conversation_comes_first_then_its_device_and_no_place_hears_it_for_ever() {
        let places = [
            Place { serial: 9, ..place("a", "hall", Some(true)) },
            Place { paired_ms: 1000, ..place("b", "kitchen", Some(true)) },
            Place { serial: 2, ..place("own", "script", None) },
            place("own", "second script", None),
        ];
        let again = [(40, "kitchen"), (50, "hall"), (100, "kitchen"), (110, "hall")];
        let tried = day(&places, Delivery::Sent);
        assert_eq!(tried[..3], [(0, "script"), (10, "kitchen"), (20, "hall")]);
        assert_eq!(tried[3..], again);
    }

    #[test]
    fn a_voice_that_is_down_is_tried_ever_more_rarely() {
        let places = [place("own", "script", None)];
        let tried = Vec::from_iter(day(&places, Delivery::Failed).into_iter().map(|(at, _)| at));
        assert_eq!((&tried[..4], tried.len()), (&[0, 30, 90, 210][..], 12));
    }
}
