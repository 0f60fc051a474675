//! Timers, reminders and alarms: those that repeat, and those that nobody has heard ring.

mod search;

use antiphon_language::times::Repeat;
use jiff::civil::{Date, DateTime};
use rusqlite::{Connection, Params, Row, params};
use serde::{Deserialize, Serialize};

pub use self::search::{AlarmOrder, AlarmSearch, AlarmsFound};
use crate::{asker::Asker, store::Store};

#[derive(Clone, Debug, Default)]
pub struct Alarm {
    /// None until it is stored.
    pub id: Option<i64>,
    /// As it is shown: "pasta timer", or what to remind of.
    pub name: String,
    /// "pasta", or what to remind of. Empty for one that goes by its length or its time.
    pub label: String,
    pub is_reminder: bool,
    /// A reminder that needs no words.
    pub is_alarm: bool,
    /// What a timer was set for.
    pub length_ms: i64,
    /// Where it was set; empty if that is not known.
    pub room: String,
    /// The ring that is owed, or else the next, in Unix milliseconds. For a paused timer, the
    /// milliseconds left.
    pub due_ms: i64,
    pub is_paused: bool,
    /// `due_ms` is the end of a snooze.
    pub is_snoozed: bool,
    /// When a repeat rings again, whether or not the ring of `due_ms` has been heard.
    pub next_ms: Option<i64>,
    /// None for a timer, and for one that was stored before schema 10.
    pub schedule: Option<Schedule>,
    pub asker: Asker,
}

/// What a reminder or an alarm is set for, on the clock on the wall.
#[derive(Clone, Debug, PartialEq)]
pub struct Schedule {
    /// The first time. The clocks may skip it.
    pub local: DateTime,
    /// An IANA name; empty for this host's zone, if that has none.
    pub zone: String,
    pub repeat: Option<Repeat>,
    /// The days on which a repeat is silent.
    pub skipped: Vec<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum AlarmKind {
    Timer,
    Reminder,
    Alarm,
}

impl Alarm {
    pub fn kind(&self) -> AlarmKind {
        match (self.is_alarm, self.is_reminder) {
            (true, _) => AlarmKind::Alarm,
            (_, true) => AlarmKind::Reminder,
            _ => AlarmKind::Timer,
        }
    }

    pub fn repeat(&self) -> Option<Repeat> {
        self.schedule.as_ref()?.repeat
    }

    fn read(row: &Row) -> anyhow::Result<Self> {
        let schedule = |local: String| -> anyhow::Result<Schedule> {
            let repeat = row.get::<_, Option<String>>("repeat")?;
            let skipped = row.get::<_, String>("skipped")?;
            Ok(Schedule {
                local: local.parse()?,
                zone: row.get("zone")?,
                repeat: repeat.map(|rule| rule.parse()).transpose()?,
                skipped: skipped.split_whitespace().map(str::parse).collect::<Result<_, _>>()?,
            })
        };
        Ok(Self {
            id: row.get("id")?,
            name: row.get("name")?,
            label: row.get("label")?,
            is_reminder: row.get("is_reminder")?,
            is_alarm: row.get("is_alarm")?,
            length_ms: row.get("length_ms")?,
            room: row.get("room")?,
            due_ms: row.get("due_ms")?,
            is_paused: row.get("is_paused")?,
            is_snoozed: row.get("is_snoozed")?,
            next_ms: row.get("next_ms")?,
            schedule: row.get::<_, Option<String>>("local")?.map(schedule).transpose()?,
            asker: Asker::read(row)?,
        })
    }

    fn write(&self, db: &Connection) -> rusqlite::Result<usize> {
        let (asker, schedule) = (&self.asker, self.schedule.as_ref());
        let skipped = schedule.iter().flat_map(|it| &it.skipped).map(Date::to_string);
        let mut put = db.prepare_cached(
            "INSERT OR REPLACE INTO alarms (id, name, label, is_reminder, is_alarm, length_ms, room,
             due_ms, is_paused, is_snoozed, next_ms, local, zone, repeat, skipped, words,
             conversation_id, device_id, device_name, asked_ms)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )?;
        put.execute(params![
            self.id,
            self.name,
            self.label,
            self.is_reminder,
            self.is_alarm,
            self.length_ms,
            self.room,
            self.due_ms,
            self.is_paused,
            self.is_snoozed,
            self.next_ms,
            schedule.map(|it| it.local.to_string()),
            schedule.map_or("", |it| &it.zone),
            self.repeat().map(|repeat| repeat.to_string()),
            Vec::from_iter(skipped).join(" "),
            search::words(&self.label, &self.room),
            asker.conversation_id,
            asker.device_id,
            asker.device_name,
            asker.asked_ms,
        ])
    }
}

impl Store {
    pub async fn alarm(&self, id: i64) -> anyhow::Result<Option<Alarm>> {
        self.run(move |db| Ok(select(db, "WHERE id = ?", [id])?.pop())).await
    }

    pub async fn count_alarms(&self) -> anyhow::Result<usize> {
        let count = "SELECT count(*) FROM alarms";
        self.run(|db| Ok(db.query_row(count, [], |row| row.get::<_, u32>(0))? as usize)).await
    }

    /// The newest that are due, the newest first, and when anything next comes due.
    pub async fn due_alarms(
        &self,
        now_ms: i64,
        most: u32,
    ) -> anyhow::Result<(Vec<Alarm>, Option<i64>)> {
        self.run(move |db| {
            let due = "WHERE is_paused = 0 AND due_ms <= ? ORDER BY due_ms DESC, id DESC LIMIT ?";
            let mut next = db.prepare_cached(
                "SELECT min(ms) FROM (
                    SELECT min(due_ms) AS ms FROM alarms WHERE is_paused = 0 AND due_ms > ?1
                    UNION ALL SELECT min(next_ms) FROM alarms WHERE next_ms > ?1)",
            )?;
            Ok((select(db, due, (now_ms, most))?, next.query_row([now_ms], |row| row.get(0))?))
        })
        .await
    }

    /// Repeats whose next time has come while an earlier ring was still owed.
    pub async fn overtaken_alarms(&self, now_ms: i64, most: u32) -> anyhow::Result<Vec<Alarm>> {
        let overtaken = "WHERE next_ms <= ? ORDER BY next_ms DESC LIMIT ?";
        self.run(move |db| select(db, overtaken, (now_ms, most))).await
    }

    /// The oldest first.
    pub async fn timers_due_by(&self, ms: i64, most: u32) -> anyhow::Result<Vec<Alarm>> {
        let due = "WHERE is_reminder = 0 AND is_alarm = 0 AND is_paused = 0 AND due_ms <= ?
            ORDER BY due_ms LIMIT ?";
        self.run(move |db| select(db, due, (ms, most))).await
    }

    /// The newest first.
    pub async fn newest_alarms(&self, most: u32) -> anyhow::Result<Vec<Alarm>> {
        self.run(move |db| select(db, "ORDER BY id DESC LIMIT ?", [most])).await
    }

    /// Adds those that have no id, and replaces the others. Returns the last one's id.
    pub async fn put_alarms(&self, alarms: Vec<Alarm>) -> anyhow::Result<i64> {
        self.confirm(move |db| change(db, &alarms, &[])).await
    }

    /// Replaces some and removes others, at once. It adds none, and so works on a full disk.
    pub async fn settle_alarms(&self, kept: Vec<Alarm>, gone: Vec<i64>) -> anyhow::Result<()> {
        self.confirm_removal(move |db| change(db, &kept, &gone).map(drop)).await
    }
}

fn select(db: &Connection, which: &str, values: impl Params) -> anyhow::Result<Vec<Alarm>> {
    let mut rows = db.prepare_cached(&format!("SELECT * FROM alarms {which}"))?;
    rows.query_and_then(values, Alarm::read)?.collect()
}

fn change(db: &mut Connection, kept: &[Alarm], gone: &[i64]) -> anyhow::Result<i64> {
    let changing = db.transaction()?;
    for alarm in kept {
        alarm.write(&changing)?;
    }
    for id in gone {
        changing.prepare_cached("DELETE FROM alarms WHERE id = ?")?.execute([id])?;
    }
    changing.commit()?;
    Ok(db.last_insert_rowid())
}
