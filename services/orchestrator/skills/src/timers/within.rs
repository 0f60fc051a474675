//! The reminders of some days, for the calendar.

use antiphon_language::times::Span;
use antiphon_store::{Alarm, AlarmKind, AlarmSearch, Store};
use jiff::{Timestamp, ZonedDateTime};

use super::schedule::first_within;

/// The first reminders within the span, each with its first time there, and how many there are.
pub async fn within(
    store: &Store,
    span: &Span,
    most: usize,
) -> anyhow::Result<(Vec<(ZonedDateTime, Alarm)>, usize)> {
    let start = span.start.timestamp();
    let during = start.as_millisecond()..span.end.timestamp().as_millisecond();
    let search = AlarmSearch {
        kinds: vec![AlarmKind::Reminder],
        during: Some(during.clone()),
        most: Some(most),
        ..AlarmSearch::default()
    };
    let all_repeats = AlarmSearch { only_repeats: true, most: None, ..search.clone() };
    let repeats = store.find_alarms(all_repeats).await?.alarms;
    // Earlier repeats may have pushed the others off the page.
    let search = AlarmSearch { most: Some(most + repeats.len()), ..search };
    let mut others = store.find_alarms(search).await?;
    others.alarms.retain(|alarm| alarm.next_ms.is_none());
    let unloaded = (others.total - others.repeats).saturating_sub(others.alarms.len());
    let before = Timestamp::from_millisecond(during.start - 1)?;
    let timed = |alarm: Alarm| {
        let first = Timestamp::from_millisecond(first_within(&alarm, &during, before)?).ok()?;
        Some((first.to_zoned_datetime(span.start.time_zone().clone()), alarm))
    };
    let mut all = Vec::from_iter(others.alarms.into_iter().chain(repeats).filter_map(timed));
    all.sort_by_key(|(first, alarm)| (first.timestamp(), alarm.id));
    let total = all.len() + unloaded;
    all.truncate(most);
    Ok((all, total))
}
