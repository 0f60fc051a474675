//! `/v1/alarms`, which has the reminders too.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct AlarmList {
    /// The soonest first.
    pub alarms: Vec<Alarm>,
    /// How many there are of that kind and with those words.
    pub total: u32,
    /// The home's. None if it is the host's, and that has no name.
    pub time_zone: Option<String>,
    /// Those of the devices' profiles.
    pub rooms: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Alarm {
    pub id: i64,
    /// `alarm` or `reminder`.
    pub kind: String,
    pub name: Option<String>,
    pub room: Option<String>,
    /// With `date`, when it was first set for, on the clock of `time_zone`.
    pub time: String,
    pub date: String,
    pub time_zone: Option<String>,
    /// A rule of RFC 5545.
    pub repeat: Option<String>,
    pub repeat_words: Option<String>,
    /// The ring that is owed or comes next, with its zone's offset.
    pub due_at: String,
    /// Negative once it is due.
    pub left_ms: i64,
    /// `set`, `snoozed`, `ringing` or `unheard`.
    pub state: String,
}

/// A misspelt `repeat` must not leave an alarm that rings once.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct NewAlarm {
    pub kind: String,
    pub time: String,
    /// None for the next such time.
    pub date: Option<String>,
    /// None for the home's.
    pub time_zone: Option<String>,
    pub repeat: Option<String>,
    pub name: Option<String>,
    pub room: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct AlarmStopped {
    /// Its id.
    pub stopped: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct AlarmDeleted {
    /// Its id.
    pub deleted: i64,
}
