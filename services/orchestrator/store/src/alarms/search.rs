//! Narrowing the timers, reminders and alarms down in SQL, so that few are loaded.

use std::ops::Range;

use antiphon_language::grammar::tokens;
use jiff::civil::Time;
use rusqlite::{Connection, params_from_iter, types::Value};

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
    pub order: AlarmOrder,
    pub offset: usize,
    /// None for all.
    pub most: Option<usize>,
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
    ShortestLabel,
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
            let (condition, values) = search.condition();
            let count = format!("SELECT count(*), count(next_ms) FROM alarms WHERE {condition}");
            let (total, repeats): (u32, u32) =
                db.query_row(&count, params_from_iter(&values), |row| row.try_into())?;
            let (order, offset) = (search.order.sql(), search.offset.min(total as usize));
            let most = search.most.unwrap_or(usize::MAX).min(total as usize);
            // Only ids are sorted, which an index can give.
            let page = format!(
                "WHERE id IN (SELECT id FROM alarms WHERE {condition}
                 ORDER BY {order} LIMIT {most} OFFSET {offset}) ORDER BY {order}"
            );
            let alarms = select(db, &page, params_from_iter(&values))?;
            Ok(AlarmsFound { alarms, total: total as usize, repeats: repeats as usize })
        })
        .await
    }
}

impl AlarmSearch {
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
        (format!("({})", all.join(") AND (")), values)
    }
}

impl AlarmOrder {
    fn sql(self) -> String {
        match self {
            Self::Due => "is_paused, due_ms, id".into(),
            Self::Coming(ms) => format!(
                "NOT is_paused AND due_ms <= {ms} AND next_ms IS NULL, is_paused,
                 iif(due_ms <= {ms}, coalesce(next_ms, due_ms), due_ms), id"
            ),
            Self::Oldest => "id".into(),
            Self::Newest => "id DESC".into(),
            Self::ShortestLabel => "length(label), id".into(),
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
