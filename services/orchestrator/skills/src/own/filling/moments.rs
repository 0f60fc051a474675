//! Dates and times, written as JSON Schema's formats have them.

use std::ops::Range;

use antiphon_language::{
    grammar::Utterance,
    times::{self, Event, Guess, When},
};
use jiff::{ZonedDateTime, civil::Date};

use super::{Filling, Mark};
use crate::own::{
    lexicon::Weight,
    parameter::{Parameter, Role, Shape},
};

impl Filling<'_> {
    pub(super) fn moments(&mut self) {
        let is_a_time = |it: &(usize, &Parameter)| {
            matches!(it.1.shape, Shape::Date | Shape::Time { .. } | Shape::DateAndTime)
        };
        let takers = Vec::from_iter(self.empty().filter(is_a_time));
        // A title or a search may have a time among its words.
        let takes_any = self.empty().any(|(_, it)| it.role.is_open_ended());
        let is_left = |at| self.is_open(at) && self.words[at].weight != Weight::Common;
        if takers.is_empty() && takes_any || !(0..self.words.len()).any(is_left) {
            return;
        }
        let text = self.text_without(|at| !self.is_open(at));
        let utterance = Utterance::new(&text, self.card.lexicon.language);
        let is_asked = takers.iter().any(|it| Some(it.0) == self.asked);
        let whole = is_asked.then(|| times::answer(&utterance)).flatten();
        let whole = whole.map(|when| (when, Vec::from_iter(std::iter::once(0..text.len()))));
        let scanned = || times::scan(&utterance).map(|scan| (scan.when, scan.spans));
        let Some((when, spans)) = whole.or_else(scanned) else {
            return self.several_days(&utterance, &takers);
        };
        let when = self.said.when.clone().and(when.clone()).unwrap_or(when);
        if takers.is_empty() || when.is_empty() {
            return self.drop_times(&spans);
        }
        let (mut has_day, mut has_clock) = (false, false);
        for &(index, parameter) in &takers {
            let is_the_end = self.asked != Some(index)
                && parameter.role == Role::Destination
                && self
                    .card
                    .parameters
                    .iter()
                    .any(|it| it.role != Role::Destination && is_a_time(&(0, it)));
            has_day |= !matches!(parameter.shape, Shape::Time { .. });
            has_clock |= !matches!(parameter.shape, Shape::Date);
            match self.written(&when, parameter, is_the_end) {
                Some(value) => self.put(index, value.into(), 0..0, Mark::Typed),
                None if matches!(parameter.shape, Shape::DateAndTime) && !is_the_end => {
                    self.said.unclear.push(index);
                    self.said.when = when.clone();
                }
                None if matches!(parameter.shape, Shape::Date)
                    && names_a_day(&when)
                    && !is_the_end =>
                {
                    self.said.unclear.push(index);
                }
                None => {}
            }
        }
        let is_all_taken = when.repeat.is_none()
            && (has_day || !names_a_day(&when))
            && (has_clock
                || when.clock.is_none() && when.seconds.is_none_or(|it| it % 86_400 == 0));
        for span in &spans {
            let words = self.within(span);
            self.marks[words].fill(Mark::Typed);
        }
        if !is_all_taken {
            let said = Vec::from_iter(spans.iter().map(|span| &self.text[span.clone()]));
            self.said.dropped.push(said.join(" "));
        }
    }

    fn written(&self, when: &When, parameter: &Parameter, is_the_end: bool) -> Option<String> {
        let moment = || match is_the_end {
            true => match when.event(self.now).ok()? {
                Event::Timed { end, .. } => end,
                Event::AllDay { .. } => None,
            },
            false => Some(when.moment(self.now, Guess::Daytime).ok()?.at),
        };
        let days = || Some(when.span(self.now).filter(|_| names_a_day(when))?.days());
        let date = || match is_the_end {
            true => days().filter(|_| when.period.is_some()).map(|(_, last)| last),
            false => days()
                .map(|(first, _)| first)
                .or_else(|| Some(moment().filter(|_| when.seconds.is_some())?.date())),
        };
        let clock = |at: ZonedDateTime, has_offset| {
            at.strftime(if has_offset { "%H:%M:%S%:z" } else { "%H:%M" }).to_string()
        };
        match parameter.shape {
            Shape::Date => date().as_ref().map(Date::to_string),
            Shape::Time { has_offset: false } if !is_the_end && when.time().is_some() => {
                Some(when.time()?.0.strftime("%H:%M").to_string())
            }
            Shape::Time { has_offset } => Some(clock(moment()?, has_offset)),
            _ => Some(moment()?.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string()),
        }
    }

    /// "Leaving Friday and back on Sunday", for two dates.
    fn several_days(&mut self, utterance: &Utterance, takers: &[(usize, &Parameter)]) {
        let mut dates =
            Vec::from_iter(takers.iter().filter(|it| matches!(it.1.shape, Shape::Date)));
        dates.sort_by_key(|it| it.1.role == Role::Destination);
        let (mut dates, mut from) = (dates.into_iter(), self.now.date());
        for (span, day) in times::days(utterance) {
            let words = self.within(&span);
            match dates.next().zip(day.date(from)) {
                Some((&(index, _), date)) => {
                    self.put(index, date.to_string().into(), words, Mark::Typed);
                    from = if matches!(day, times::Day::Ahead(_)) { from } else { date };
                }
                None => self.drop_times(&[span]),
            }
        }
    }

    /// But for "today", and the "this week" of a tool that is about this week.
    pub(super) fn drop_times(&mut self, spans: &[Range<usize>]) {
        for span in spans {
            let words = self.within(span);
            let is_news = |at: usize| {
                self.words[at].weight != Weight::Common
                    && self.kin[at].is_none()
                    && !self.is_in("own.present", at)
            };
            if words.clone().any(is_news) {
                self.drop_words(words);
            }
        }
    }
}

fn names_a_day(when: &When) -> bool {
    when.day.is_some() || when.period.is_some()
}
