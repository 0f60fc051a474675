//! `antiphon alarms`.

use antiphon_wire::routes::alarms::{Alarm, AlarmDeleted, AlarmList, NewAlarm};
use anyhow::Result;
use reqwest::Method;

use crate::{
    report::{Paging, Report},
    text::{printable, table},
};

const ROUTE: &str = "v1/alarms";

#[derive(clap::Subcommand)]
pub enum Alarms {
    /// List alarms and reminders, the soonest first
    List {
        #[command(flatten)]
        paging: Paging,
        #[command(flatten)]
        report: Report,
    },
    /// Set an alarm or a reminder
    Add {
        /// On the 24-hour clock: 07:30
        time: String,
        /// An alarm's name, or what to remind of
        name: Vec<String>,
        /// Say the name once, with no ringing
        #[arg(long, requires = "name")]
        reminder: bool,
        /// The day, or the first day if it repeats [default: the next such time]
        #[arg(long, value_name = "YYYY-MM-DD")]
        date: Option<String>,
        /// daily, weekdays, weekends, weekly, monthly, yearly, or a rule such as "FREQ=WEEKLY;BYDAY=MO,TH"
        #[arg(long)]
        repeat: Option<String>,
        /// Where it rings, as a device's profile names it
        #[arg(long)]
        room: Option<String>,
        /// Such as Europe/Paris [default: tools.time_zone, or else Home Assistant's, or else the host's]
        #[arg(long, value_name = "ZONE")]
        time_zone: Option<String>,
        #[command(flatten)]
        report: Report,
    },
    /// Delete an alarm or a reminder, with all its repeats
    #[command(visible_alias = "remove")]
    Delete {
        /// As `antiphon alarms list` shows it
        id: i64,
        #[command(flatten)]
        report: Report,
    },
}

impl Alarms {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::List { paging, report } => {
                let page = report.page::<AlarmList>(ROUTE, &[], &paging).await?;
                let AlarmList { alarms, total, .. } = &page.body;
                report.show(&page.json, || {
                    let rows = alarms.iter().map(row);
                    let heads = ["ID", "KIND", "NEXT", "REPEATS", "ROOM", "STATE", "NAME"];
                    let rows =
                        Vec::from_iter([heads.map(String::from).to_vec()].into_iter().chain(rows));
                    paging.shown(table(&rows), alarms.len(), *total, "No alarm or reminder is set.")
                })
            }
            Self::Add { time, name, reminder, date, repeat, room, time_zone, report } => {
                let kind = if reminder { "reminder" } else { "alarm" }.into();
                let name = Some(name.join(" "));
                let new = NewAlarm { kind, time, date, time_zone, repeat, name, room };
                let set = report.post::<Alarm>(ROUTE, &new).await?;
                report.show(&set.json, || {
                    let Alarm { kind, id, repeat_words, .. } = &set.body;
                    let repeat = repeat_words.as_ref().map(|words| format!(", then {words}"));
                    let (next, repeat) = (next(&set.body), repeat.unwrap_or_default());
                    printable(&format!("Set {kind} {id} for {next}{repeat}."))
                })
            }
            Self::Delete { id, report } => {
                let request = report.request(Method::DELETE, ROUTE, &[("id", &id.to_string())]);
                let deleted = report.send::<AlarmDeleted>(request).await?;
                report.show(&deleted.json, || format!("Deleted {id}."))
            }
        }
    }
}

fn row(alarm: &Alarm) -> Vec<String> {
    let or_dash = |text: &Option<String>| text.clone().unwrap_or_else(|| "-".into());
    vec![
        alarm.id.to_string(),
        alarm.kind.clone(),
        next(alarm),
        or_dash(&alarm.repeat_words),
        or_dash(&alarm.room),
        alarm.state.clone(),
        or_dash(&alarm.name),
    ]
}

/// "2030-01-31 07:30 Europe/Paris", since this terminal's zone may be another.
fn next(Alarm { due_at, time_zone, .. }: &Alarm) -> String {
    match (due_at.get(..16), time_zone) {
        (Some(minute), Some(zone)) => format!("{} {zone}", minute.replace('T', " ")),
        _ => due_at.clone(),
    }
}
