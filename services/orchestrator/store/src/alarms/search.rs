//! Narrowing the timers, reminders and alarms down in SQL, so that few are loaded.

use std::ops::Range;

use antiphon_language::grammar::tokens;
use jiff::civil::Time;
use rusqlite::{Connection, Row, params_from_iter, types::Value};

use super::{Alarm, AlarmKind, select};
use crate::store::Store;

/// Each part that is given must hold.
#[derive(Clone, Debug, Default)]
pub struct AlarmSearch {
    pub kinds: Vec<AlarmKind>,
    /// Each starts a word of the label or the room, as `tokens` spells it.
    pub stems: Vec<String>,
    pub length_ms: Option<i64>,
    /// It is set for one of these. One that has no schedule in `zone` may be, and is let through.
    pub times: Vec<Time>,
    pub zone: String,
    /// Unix milliseconds. Any repeat that is due before its end is let through.
    pub during: Option<Range<i64>>,
    pub only_repeats: bool,
    pub only_snoozed: bool,
    pub order: AlarmOrder,
    pub offset: usize,
    /// None for all.
    pub most: Option<usize>,
    /// With `stems`, as many again are added: those with the shortest labels.
    pub with_shortest: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum AlarmOrder {
    /// The soonest first, and the paused last.
    #[default]
    Due,
    /// The same from this Unix millisecond on, with what has rung for good at the end.
    Coming(i64),
    Oldest,
    Newest,
}

#[derive(Debug, Default)]
pub struct AlarmsFound {
    pub alarms: Vec<Alarm>,
    /// With those that `offset` and `most` leave out.
    pub total: usize,
    /// How many of `total` repeat.
    pub repeats: usize,
}

impl Store {
    pub async fn find_alarms(&self, search: AlarmSearch) -> anyhow::Result<AlarmsFound> {
        self.run(move |db| {
            if !search.stems.is_empty()
                && let Err(error) = fill_in_words(db)
            {
                tracing::warn!("old reminders are searched slowly ({error}); check the disk");
            }
            let mut hits = search.hits(db)?;
            let (total, most) = (hits.len(), search.most.unwrap_or(usize::MAX));
            let repeats = hits.iter().filter(|hit| hit.next_ms.is_some()).count();
            hits.sort_by_cached_key(|hit| search.order.key(hit));
            let mut rest = hits.split_off(search.offset.saturating_add(most).min(total));
            if search.with_shortest {
                rest.sort_by_key(|hit| hit.label_bytes);
                hits.extend(rest.into_iter().take(most));
            }
            let mut alarms = Vec::new();
            for hit in hits.iter().skip(search.offset) {
                alarms.extend(select(db, "WHERE id = ?", [hit.id])?);
            }
            Ok(AlarmsFound { alarms, total, repeats })
        })
        .await
    }
}

/// As much of a row as is needed to put it in order.
struct Hit {
    id: i64,
    is_paused: bool,
    due_ms: i64,
    next_ms: Option<i64>,
    label_bytes: u32,
}

impl AlarmSearch {
    /// One pass over an index, or over the table if that must be read anyway.
    fn hits(&self, db: &Connection) -> rusqlite::Result<Vec<Hit>> {
        let (condition, values) = self.condition();
        let source = match self.stems.is_empty() && self.times.is_empty() && !self.only_snoozed {
            true => "0 FROM alarms",
            false => "octet_length(label) FROM alarms NOT INDEXED",
        };
        let hits = format!("SELECT id, is_paused, due_ms, next_ms, {source} WHERE {condition}");
        let hit = |row: &Row| {
            let (id, is_paused, due_ms, next_ms, label_bytes) = row.try_into()?;
            Ok(Hit { id, is_paused, due_ms, next_ms, label_bytes })
        };
        db.prepare(&hits)?.query_map(params_from_iter(values), hit)?.collect()
    }

    fn condition(&self) -> (String, Vec<Value>) {
        let (mut all, mut values) = (vec!["1".to_owned()], Vec::<Value>::new());
        let kinds = self.kinds.iter().map(|kind| match kind {
            AlarmKind::Timer => "is_reminder = 0 AND is_alarm = 0",
            AlarmKind::Reminder => "is_reminder = 1 AND is_alarm = 0",
            AlarmKind::Alarm => "is_reminder = 1 AND is_alarm = 1",
        });
        if !self.kinds.is_empty() {
            all.push(Vec::from_iter(kinds).join(" OR "));
        }
        for stem in &self.stems {
            all.push("words IS NULL OR instr(words, ?)".into());
            values.push(format!(" {stem}").into());
        }
        if !self.times.is_empty() {
            let times = self.times.iter().map(|time| time.strftime("'%H:%M'").to_string());
            let times = Vec::from_iter(times).join(", ");
            all.push(format!("local IS NULL OR zone <> ? OR substr(local, 12, 5) IN ({times})"));
            values.push(self.zone.clone().into());
        }
        all.extend(self.length_ms.map(|ms| format!("length_ms = {ms}")));
        all.extend(self.during.as_ref().map(|Range { start, end }| {
            format!("is_paused = 0 AND due_ms < {end} AND (due_ms >= {start} OR next_ms NOT NULL)")
        }));
        all.extend(self.only_repeats.then(|| "next_ms NOT NULL".into()));
        all.extend(self.only_snoozed.then(|| "is_snoozed".into()));
        (format!("({})", all.join(") AND (")), values)
    }
}

impl AlarmOrder {
    fn key(self, hit: &Hit) -> (bool, bool, i64, i64) {
        let Hit { id, is_paused, due_ms, next_ms, .. } = *hit;
        match self {
            Self::Coming(now_ms) if !is_paused && due_ms <= now_ms => {
                (next_ms.is_none(), false, next_ms.unwrap_or(due_ms), id)
            }
            Self::Due | Self::Coming(_) => (false, is_paused, due_ms, id),
            Self::Oldest => (false, false, 0, id),
            Self::Newest => (false, false, 0, -id),
        }
    }
}

/// The column `words`: each has a space on either side, and no case or accents.
pub(super) fn words(label: &str, room: &str) -> String {
    let words = [label, room].into_iter().flat_map(tokens);
    words.fold(" ".into(), |all, word| all + &word.letters + " ")
}

/// A migration cannot take accents off, so it leaves this to the first search.
fn fill_in_words(db: &mut Connection) -> rusqlite::Result<()> {
    let filling = db.transaction()?;
    let lacking: Vec<(i64, String, String)> = filling
        .prepare_cached("SELECT id, label, room FROM alarms WHERE words IS NULL")?
        .query_map([], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    for (id, label, room) in lacking {
        let mut fill = filling.prepare_cached("UPDATE alarms SET words = ? WHERE id = ?")?;
        fill.execute((words(&label, &room), id))?;
    }
    filling.commit()
}
