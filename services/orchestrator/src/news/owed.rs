//! One thing that nobody has heard yet, and how it sounds.

use std::time::Duration;

use antiphon_config::Config;
use antiphon_dialogue::{Announcement, Ring, Signal, language_of};
use antiphon_language::Language;
use antiphon_skills::{news_in_words, ringing, rings_for};
use antiphon_store::{Alarm, Asker, News};
use jiff::{Timestamp, ZonedDateTime};

use crate::places::Place;

pub enum Owed {
    Alarm(Box<Alarm>),
    News(Box<News>),
}

impl Owed {
    /// A restore can give an alarm's own id to another.
    pub fn id(&self) -> String {
        match self {
            Self::Alarm(alarm) => {
                format!("alarm_{}_{}", alarm.id.unwrap_or_default(), alarm.due_ms)
            }
            Self::News(news) => news.id.clone(),
        }
    }

    pub fn due_ms(&self) -> i64 {
        match self {
            Self::Alarm(alarm) => alarm.due_ms,
            Self::News(news) => news.due_ms,
        }
    }

    pub fn asker(&self) -> &Asker {
        match self {
            Self::Alarm(alarm) => &alarm.asker,
            Self::News(news) => &news.asker,
        }
    }

    /// Empty if it is not known.
    pub fn room(&self, config: &Config) -> String {
        match self {
            Self::Alarm(alarm) if !alarm.room.is_empty() => alarm.room.clone(),
            _ => config.profile(&self.asker().device_name).room.unwrap_or_default(),
        }
    }

    /// How much longer it may ring. None for what is only said.
    pub fn rings_for(&self, now: Timestamp) -> Option<Duration> {
        let Self::Alarm(alarm) = self else { return None };
        let late_ms = now.as_millisecond().saturating_sub(alarm.due_ms).max(0);
        rings_for(alarm)?.checked_sub(Duration::from_millis(late_ms.unsigned_abs()))
    }

    /// `clock` is the place's own.
    pub fn announcement(
        &self,
        place: &Place,
        config: &Config,
        clock: &ZonedDateTime,
    ) -> Announcement {
        let (now, zone) = (clock.timestamp(), clock.time_zone());
        let (id, device_id) = (self.id(), place.device_id.clone());
        let language = Language::of(&language_of(&place.settings, config));
        let alarm = match self {
            Self::Alarm(alarm) => alarm,
            Self::News(news) => {
                let (text, card) = (news_in_words(news, now, language), news.card.clone());
                return Announcement { id, device_id, text, card, signal: Signal::None };
            }
        };
        let as_at = |at: Timestamp| ringing(alarm, &at.to_zoned_datetime(zone.clone()), language);
        let ring = |left: Duration| {
            // A program that set a timer may have nobody to say "stop".
            let rings_on = alarm.is_alarm || place.settings.announcements == Some(true);
            let (words_again, _) = as_at(Timestamp::from_millisecond(alarm.due_ms).unwrap_or(now));
            Signal::Ring(Ring {
                is_alarm: alarm.is_alarm,
                lasts: rings_on.then_some(left),
                words_again,
            })
        };
        let (text, card) = as_at(now);
        let signal = self.rings_for(now).map_or(Signal::Chime, ring);
        Announcement { id, device_id, text, card: Some(card), signal }
    }
}

#[test]
fn only_an_alarm_or_a_timer_that_is_not_too_late_rings() {
    let (timer, reminder, alarm) = ([false, false], [true, false], [true, true]);
    // Minutes left: 0 for one round, and None for a chime.
    for ([is_reminder, is_alarm], listens, late_minutes, left) in [
        (alarm, None, 0, Some(15)),
        (alarm, Some(true), 14, Some(1)),
        (alarm, Some(true), 16, None),
        (timer, Some(true), 0, Some(10)),
        (timer, None, 0, Some(0)),
        (timer, Some(true), 11, None),
        (reminder, Some(true), 0, None),
    ] {
        let owed = Owed::Alarm(Alarm { is_reminder, is_alarm, ..Alarm::default() }.into());
        let mut place = Place::default();
        place.settings.announcements = listens;
        let now = Timestamp::from_millisecond(late_minutes * 60_000).unwrap();
        let said = owed.announcement(
            &place,
            &Config::default(),
            &now.to_zoned_datetime(jiff::tz::TimeZone::UTC),
        );
        assert_eq!(said.text.contains("ago"), late_minutes > 0, "{}", said.text);
        match (said.signal, left) {
            (Signal::Ring(ring), Some(left)) => {
                assert_eq!(ring.lasts.unwrap_or_default(), Duration::from_mins(left));
                assert!(!ring.words_again.contains("ago"));
            }
            (Signal::Chime, None) => {}
            other => panic!("{other:?}"),
        }
    }
}
