//! Finding the words that say when, and for how long.

use std::{cmp::Reverse, ops::Range};

use antiphon_language::{
    grammar::{NameLists, Phrasebook, Utterance, pack_grammar, tokens},
    times::{self, Part, When},
};
use jiff::civil::Date;

use super::timing::Timing;

/// Each of the times is taken off in turn, and the rest read again.
const MAX_TIMES: usize = 3;

/// What some words say of the start and the length.
#[derive(Clone, Default)]
pub struct Said {
    pub spans: Vec<Range<usize>>,
    pub when: When,
    pub for_seconds: Option<u64>,
}

impl Said {
    /// It is more than a day, or a part of one.
    pub fn is_exact(&self) -> bool {
        self.for_seconds.or(self.when.seconds).is_some() || self.when.clock.is_some()
    }
}

/// Where each phrase of a pack's list is said, the first first.
pub fn places(utterance: &Utterance, list: &str) -> Vec<Range<usize>> {
    let phrases = Phrasebook::of_list(utterance.language, list);
    let mut all = Vec::from_iter(utterance.find(&phrases).into_iter().map(|(span, ())| span));
    all.sort_by_key(|span| (span.start, Reverse(span.end)));
    all
}

/// All the times together, and then each alone: "a 20 grados" has one that is none.
pub fn choices(utterance: &Utterance) -> Vec<Said> {
    let (grammar, names) = (pack_grammar(utterance.language), NameLists::default());
    let lengths = |list| {
        let found = grammar.find(list, utterance, &names).into_iter();
        Vec::from_iter(
            found.filter_map(|it| Some((it.slot.span, times::length_in(&it.inner, "length")?))),
        )
    };
    let one = |span, when, for_seconds| Said { spans: vec![span], when, for_seconds };
    let after = |seconds| When { seconds: Some(seconds), ..When::default() };
    let mut found = Vec::from_iter(
        times::whens(utterance).into_iter().map(|(span, when)| one(span, when, None)),
    );
    let waits = lengths("later_wait").into_iter().filter(|(span, _)| is_first(utterance, span));
    found.extend(waits.chain(lengths("later_after")).map(|(span, it)| one(span, after(it), None)));
    found.extend(
        lengths("later_for").into_iter().map(|(span, it)| one(span, When::default(), Some(it))),
    );
    found.sort_by_key(|said| Reverse(said.spans[0].len()));
    let mut each: Vec<Said> = Vec::new();
    for said in found {
        let Range { start, end } = said.spans[0];
        if each.iter().all(|other| other.spans[0].end <= start || end <= other.spans[0].start) {
            each.push(said);
        }
    }
    let is_a_routine = |said: &Said| {
        let Range { start, end } = said.spans[0];
        let is_before =
            |at: usize| at <= end && tokens(&utterance.text[at.min(start)..start]).is_empty();
        said.when.repeat.is_some()
            || said.when.period.is_some()
            || places(utterance, "later.repeating").iter().any(|word| is_before(word.end))
    };
    if each.len() > MAX_TIMES || each.iter().any(is_a_routine) {
        return Vec::new();
    }
    let all = each.iter().cloned().try_fold(Said::default(), |all, one| {
        (all.for_seconds.is_none() || one.for_seconds.is_none()).then_some(())?;
        let (spans, for_seconds) =
            ([all.spans, one.spans].concat(), all.for_seconds.or(one.for_seconds));
        Some(Said { spans, for_seconds, when: all.when.and(one.when)? })
    });
    all.filter(|all| all.spans.len() > 1).into_iter().chain(each).collect()
}

/// Only courtesies come before it.
pub fn is_first(utterance: &Utterance, span: &Range<usize>) -> bool {
    let rest = &utterance.text[span.start..];
    tokens(&utterance.text[..span.start]).is_empty()
        || utterance.requests().any(|request| rest.starts_with(request))
}

/// None for a time or a date that does not exist.
pub fn timing(Said { when, for_seconds, .. }: &Said, today: Date) -> Option<Timing> {
    let [in_seconds, for_seconds] =
        [when.seconds, *for_seconds].map(|it| it.map(|it| it.max(1) as f64));
    let mut timing = Timing { in_seconds, for_seconds, ..Timing::default() };
    if let Some(clock) = when.clock {
        let is_either = !clock.is_clear() && when.parts.is_empty();
        let parts = if is_either { vec![Part::Morning] } else { when.parts.clone() };
        let (time, is_next_day) = When { parts, ..when.clone() }.time()?;
        (timing.at, timing.either_half) =
            (Some(time.strftime("%H:%M").to_string()), is_either.then_some(true));
        if let Some(day) = when.day {
            let date = day.date(today)?;
            timing.day = Some(if is_next_day { date.tomorrow().ok()? } else { date }.to_string());
        }
    }
    Some(timing)
}
