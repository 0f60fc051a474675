mod casual;
mod conversations;
mod going_on;
mod languages;
mod repeats;
mod requests;
mod rooms_and_days;
mod stored;
mod tools;
mod wording;

use std::{path::Path, sync::Arc};

use antiphon_intents::{Exchange, Intent, Scene};
use antiphon_language::Language;
use antiphon_store::Store;
use antiphon_tools::{Caller, ToolCall};
use jiff::{Timestamp, tz::TimeZone};
use serde_json::Value;

use super::{
    Alarms,
    intents::{RULES, which_timer},
    ringing,
};
use crate::tests::world::{World, in_short};

/// Friday evening in New York, two days before its clocks go forward.
fn at(seconds: i64) -> Timestamp {
    "2030-03-08T23:00:00Z".parse::<Timestamp>().unwrap() + jiff::SignedDuration::from_secs(seconds)
}

fn open(home: &Path) -> Arc<Alarms> {
    Alarms::new(Arc::new(Store::open(home).unwrap()))
}

fn caller() -> Caller {
    Caller { time_zone: Some("America/New_York".into()), ..Caller::default() }
}

async fn say(alarms: &Alarms, seconds: i64, tool: &str, arguments: Value) -> String {
    alarms.obey(tool, &arguments, &caller(), at(seconds)).await.unwrap().content
}

async fn rung(alarms: &Alarms, seconds: i64, anyone_there: bool) -> Vec<String> {
    rung_in(Language::ENGLISH, alarms, seconds, anyone_there).await
}

async fn rung_in(
    language: Language,
    alarms: &Alarms,
    seconds: i64,
    anyone_there: bool,
) -> Vec<String> {
    let now = at(seconds).to_zoned_datetime(TimeZone::get("America/New_York").unwrap());
    let mut heard = Vec::new();
    for alarm in alarms.due(at(seconds)).await.unwrap().0.iter().filter(|_| anyone_there) {
        heard.push(ringing(alarm, &now, language).0);
        alarms.heard(alarm, at(seconds)).await.unwrap();
    }
    heard
}

/// Each line is `words => reply`, from the matcher through the tools. A reply that ends in `…` is a
/// prefix. In place of words, `+60` lets a minute pass and gives what rings, and `@Office` moves.
/// `~60` leaves it ringing. A tool's own question is `shall …`, and `!` agrees to it.
/// Gives, for each line, whether it changed what is set.
async fn converse(code: &str, script: &str) -> Vec<bool> {
    let (home, world) = (tempfile::tempdir().unwrap(), World::new().speaking(code));
    let (alarms, mut caller) = (open(home.path()), Caller { language: world.language, ..caller() });
    let (mut seconds, mut faults) = (0, Vec::new());
    let (mut last, mut last_calls) = (None::<Intent>, Vec::<ToolCall>::new());
    let (mut open, mut agreed, mut earlier) = (None, None, Vec::new());
    let mut changes = Vec::new();
    let all_set =
        || format!("{:?}", alarms.pending(&at(0).to_zoned_datetime(self::caller().zone())));
    for line in script.lines().map(str::trim) {
        let before = all_set();
        if let Some(room) = line.strip_prefix('@') {
            (caller.room, caller.conversation_id) = (room.into(), room.into());
            continue;
        }
        let (text, wanted) = line.split_once(" => ").unwrap_or((line, ""));
        let got = if let Some(passed) = text.strip_prefix('+') {
            seconds += passed.parse::<i64>().unwrap();
            let rung = rung_in(world.language, &alarms, seconds, true).await;
            last_calls.retain(|_| rung.is_empty());
            rung.join(" ")
        } else if let Some(passed) = text.strip_prefix('~') {
            seconds += passed.parse::<i64>().unwrap();
            last_calls.clear();
            let now = at(seconds).to_zoned_datetime(caller.zone());
            let due = alarms.due(at(seconds)).await.unwrap().0;
            String::from_iter(due.iter().map(|it| ringing(it, &now, world.language).0))
        } else {
            let now = at(seconds).to_zoned_datetime(caller.zone());
            let (today, time, pending) = (now.date(), now.time(), &alarms.pending(&now));
            let asked = last.clone().filter(|_| text == "!");
            caller.agreed = agreed.take().filter(|_| asked.is_some());
            last = world.in_scene(|matcher, scene| {
                let scene = Scene {
                    today,
                    time,
                    last_calls: &last_calls,
                    earlier: &earlier,
                    pending,
                    ..*scene
                };
                let follow_up = last.as_ref().and_then(Intent::follow_up).cloned().or(open.take());
                asked.clone().or_else(|| matcher.recognize(text, follow_up.as_ref(), &scene))
            });
            last_calls.clear();
            let mut said = Vec::new();
            for part in last
                .clone()
                .map_or(vec![None], |it| it.into_parts().into_iter().map(Some).collect())
            {
                said.push(match &part {
                    Some(Intent::Call(call)) if RULES.has_tool(&call.name) => {
                        let caller = Caller { reply: call.reply.clone(), ..caller.clone() };
                        let outcome =
                            alarms.obey(&call.name, call.arguments(), &caller, at(seconds));
                        let outcome = outcome.await.unwrap();
                        open = which_timer(call).filter(|_| outcome.content.ends_with('?'));
                        last_calls.extend((!outcome.failed).then(|| call.clone()));
                        agreed = outcome.question.clone().map(|question| question.subject);
                        let cause = outcome.cause.map(|cause| cause.said_in(world.language));
                        let question = outcome.question.map(|it| format!("shall {}", it.action));
                        question.or(cause).unwrap_or(outcome.content)
                    }
                    _ => in_short(part),
                });
            }
            let (asked, replied) = (text.into(), said.join(" + "));
            earlier.insert(0, Exchange { asked, replied, calls: last_calls.clone() });
            said.join(" + ")
        };
        changes.push(all_set() != before);
        if !wanted.strip_suffix('…').map_or(got == wanted, |start| got.starts_with(start)) {
            faults.push(format!("{text:?} gave `{got}`, not `{wanted}`"));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    changes
}
