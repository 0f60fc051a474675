//! Requests about a timer, a reminder or an alarm that is already set.

use antiphon_intents::{Heard, Intent, Mentioned, Name, Scene, call};
use antiphon_language::times::When;
use serde_json::{Value, json};

use super::slots::{label, last_call, may_mean_the_house, plain_name, seconds};
use crate::timers::{arguments::add_time, which::SAME};

/// After one of these, "it" is a timer.
pub const TIMER_TOOLS: &[&str] =
    &["set_timer", "pause_timer", "resume_timer", "change_timer", "timer_status"];

pub fn pick(heard: &Heard, tool: &str) -> Option<Intent> {
    call(tool, which(heard, tool)?)
}

pub fn cancel_all(heard: &Heard) -> Option<Intent> {
    with(heard, "cancel_timer", "all", true.into())
}

pub fn add(heard: &Heard, sign: i64) -> Option<Intent> {
    let seconds = i64::try_from(seconds(heard, "length", "")??).ok().filter(|it| *it > 0)?;
    with(heard, "change_timer", "add_seconds", (sign * seconds).into())
}

pub fn restart(heard: &Heard) -> Option<Intent> {
    // "Make it ten" is in the unit of the length that it replaces.
    let in_the_same_unit = || {
        let before = last_call(heard.scene, TIMER_TOOLS)?.arguments()["seconds"].as_u64()?;
        let unit = [3600, 60, 1].into_iter().find(|unit| before.is_multiple_of(*unit))?;
        Some((heard.number("number")? * unit as f64) as u64)
    };
    match seconds(heard, "length", "")?.or_else(in_the_same_unit) {
        None if heard.slot("number").is_some() => None,
        Some(seconds) => with(heard, "change_timer", "seconds", seconds.into()),
        None => with(heard, "change_timer", "restart", true.into()),
    }
}

fn with(heard: &Heard, tool: &str, name: &str, value: Value) -> Option<Intent> {
    let mut arguments = which(heard, tool)?;
    arguments[name] = value;
    call(tool, arguments)
}

/// The arguments that pick one out, and no others.
fn which(heard: &Heard, tool: &str) -> Option<Value> {
    let is_a_question = heard.is("terse") && heard.utterance.asks();
    let is_out_of_turn = heard.is("paused") && last_call(heard.scene, &["pause_timer"]).is_none();
    if is_a_question
        || is_out_of_turn
        || may_mean_the_house(heard)
        || heard.is("bare") && names_a_thing(heard)
    {
        return None;
    }
    let mut which =
        if heard.is("it") { it(heard.scene, heard.text("order"))? } else { named(heard)? };
    let is_a_timer = which["kind"].is_null() || which["kind"] == "timer";
    match tool {
        _ if !is_a_timer => ["cancel_timer", "timer_status"].contains(&tool).then_some(())?,
        "timer_status" => which["kind"] = "timer".into(),
        // A label by itself might be a reminder's.
        "cancel_timer" if !which["label"].is_null() => which["kind"] = "timer".into(),
        _ => which["kind"] = Value::Null,
    }
    if tool == "cancel_timer" && !is_a_timer && heard.utterance.says("timers.turning_off") {
        which["only_off"] = true.into();
    }
    if tool == "timer_status" {
        which["all"] = Value::Null;
    }
    Some(which)
}

/// "How long on the dishwasher?" is the house's, unless the talk was of timers.
fn names_a_thing(heard: &Heard) -> bool {
    let mentions = heard.scene.names.mentions(heard.utterance);
    mentions.iter().any(|mention| mention.of == Mentioned::Thing)
        && last_call(heard.scene, TIMER_TOOLS).is_none()
}

fn named(heard: &Heard) -> Option<Value> {
    let label = match heard.text("text") {
        Some(text) => Some(text.to_owned()),
        None => label(heard)?,
    };
    let mut which = json!({
        "kind": heard.text("kind"), "label": label, "length": seconds(heard, "was", "start_")?,
        "order": heard.text("order"), "room": room(heard)?, "all": heard.is("all").then_some(true),
    });
    if heard.text("kind").is_some() {
        let when = When::read(&heard.slots, heard.utterance.language)?;
        add_time(&mut which, &when, heard.scene.today)?;
    }
    Some(which)
}

/// By its own name, which is what a device's profile has, if an alias was said. The outer None is
/// for words that are no place, as in "in ten minutes".
fn room(heard: &Heard) -> Option<Option<String>> {
    let Some(area) = heard.slot("area") else { return Some(None) };
    if area.value.is_null() {
        return plain_name(heard, area).map(Some);
    }
    let said = area.value.as_str().unwrap_or(area.said);
    let places = heard.scene.names.places(&Name::of(said, heard.scene.names.language));
    Some(Some(places.first().copied().unwrap_or(said).into()))
}

/// The reminder or the alarm that the request just before was about.
pub fn just_spoken_of(scene: &Scene) -> Option<Value> {
    it(scene, None).filter(|which| ["alarm", "reminder"].iter().any(|kind| which["kind"] == *kind))
}

/// What the request just before was about.
pub fn it(scene: &Scene, order: Option<&str>) -> Option<Value> {
    let last =
        last_call(scene, &[TIMER_TOOLS, &["set_reminder", "move_alarm", "snooze_alarm"]].concat())?;
    let mut which = last.arguments().clone();
    let own = which.as_object_mut()?;
    match &*last.name {
        // "The second one" is one of those that were just listed.
        "timer_status" if order.is_some() => {
            own.insert("order".into(), order.into());
            Some(which)
        }
        _ if order.is_some() => None,
        "move_alarm" | "snooze_alarm" => {
            Some(json!({"kind": own.get("kind").unwrap_or(&"alarm".into()), "order": SAME}))
        }
        "set_timer" => Some(json!({"label": own.get("label"), "order": "last"})),
        "set_reminder" => {
            let is_alarm = own.get("alarm").is_some_and(|it| it == true);
            Some(json!({"kind": if is_alarm { "alarm" } else { "reminder" }, "order": "last"}))
        }
        _ => {
            // A timer that was given a new length goes by that.
            if let Some(seconds) = own.remove("seconds").filter(|_| own.contains_key("length")) {
                own.insert("length".into(), seconds);
            }
            own.retain(|name, _| !["add_seconds", "restart"].contains(&&**name));
            // What a question offered has changed since.
            own.remove("choice");
            Some(which)
        }
    }
}
