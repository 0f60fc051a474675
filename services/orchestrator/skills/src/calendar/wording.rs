//! Events in words.

use antiphon_language::{
    Language,
    times::{Span, say},
    wording::brief,
};
use jiff::{ZonedDateTime, civil::Date};
use serde_json::{Value, json};

use super::event::Event;

/// The rest are only counted.
pub const MOST_SAID: usize = 6;
/// On a card, and to a model.
pub const MOST_SHOWN: usize = 20;
const MAX_TITLE_CHARS: usize = 80;

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub language: Language,
    pub now: &'a ZonedDateTime,
    /// It has been named already, so an event on this day is told by its time alone.
    pub day: Option<Date>,
    pub has_ends: bool,
}

impl<'a> Wording<'a> {
    pub fn new(language: Language, now: &'a ZonedDateTime) -> Self {
        Self { language, now, day: None, has_ends: false }
    }

    pub fn with_ends(self) -> Self {
        Self { has_ends: true, ..self }
    }

    /// For the events of a span that is named before them.
    pub fn within(self, span: &Span) -> Self {
        let (first, last) = span.days();
        Self { day: (first == last).then_some(first), ..self }
    }

    pub fn say(self, key: &str, values: Value) -> String {
        self.language.say(&format!("calendar.{key}"), values)
    }

    pub fn span(self, span: &Span) -> String {
        say::span(self.language, self.now.date(), span)
    }

    /// "At 3:00 PM", "tomorrow from 3:00 PM to 4:00 PM", "all day".
    pub fn when(self, event: &Event) -> String {
        let (language, today) = (self.language, self.now.date());
        let span = event.span(self.now.time_zone());
        let ((first, last), start, end) = (span.days(), span.start.datetime(), span.end.datetime());
        let is_named = self.day == Some(first);
        let day = if is_named { String::new() } else { say::day(language, today, first) };
        let lasts_days = start.duration_until(end).as_hours() >= 24;
        match () {
            () if event.is_all_day && first < last => {
                let [from, to] = [first, last].map(|date| say::date(language, date));
                language.say("times.days", json!({"from": from, "to": to}))
            }
            () if event.is_all_day && is_named => self.say("all_day", Value::Null),
            () if event.is_all_day => day,
            () if lasts_days => {
                let [start, end] = [start, end].map(|it| say::day_and_time(language, today, it));
                self.say("ending", json!({"start": start, "end": end}))
            }
            () if self.has_ends && start < end => {
                let [from, to] = [start, end].map(|it| say::clock(language, it.time()));
                language.say("times.hours", json!({"day": day, "from": from, "to": to}))
            }
            () if is_named => self.say("at", say::fields(start)),
            () => say::day_and_time(language, today, start),
        }
    }

    /// For a reply about one event.
    pub fn values(self, event: &Event) -> Value {
        let title = match brief(&event.title, MAX_TITLE_CHARS) {
            title if title.is_empty() => self.say("untitled", Value::Null),
            title => title,
        };
        let place = event.place.as_ref().map(|place| brief(place, MAX_TITLE_CHARS));
        let is_over = event.end <= self.now.timestamp();
        json!({"title": title, "when": self.when(event), "place": place, "is_over": is_over})
    }

    /// "Dentist at 3:00 PM".
    pub fn item(self, event: &Event) -> String {
        self.say("item", self.values(event))
    }

    /// The first `most`, and then how many of the `total` are left.
    pub fn items(self, events: &[Event], total: usize, most: usize) -> Vec<String> {
        let mut items = Vec::from_iter(events.iter().take(most).map(|event| self.item(event)));
        if total > items.len() {
            items.push(self.say("more", json!({"count": total - items.len()})));
        }
        items
    }

    pub fn card(self, events: &[Event]) -> Option<Value> {
        let shown = events.iter().take(MOST_SHOWN).map(|event| {
            let values = Self { day: None, ..self.with_ends() }.values(event);
            json!({"title": values["title"], "when": values["when"], "place": values["place"]})
        });
        (!events.is_empty()).then(|| json!({"type": "calendar", "events": Vec::from_iter(shown)}))
    }
}
