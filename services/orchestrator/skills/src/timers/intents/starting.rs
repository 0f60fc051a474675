//! Asking for a new timer.

use antiphon_intents::{Heard, Intent, Scene, ask_back, call};
use antiphon_language::{grammar::Slot, times::length_in};
use antiphon_tools::ToolCall;
use serde_json::json;

use super::{
    picking::{TIMER_TOOLS, just_spoken_of},
    slots::{label, last_call, seconds, whole},
};

#[derive(Clone, Copy)]
enum Length {
    Seconds(u64),
    /// It has no unit, and is probably minutes.
    Number(f64),
}

pub fn start(heard: &Heard) -> Option<Intent> {
    // That is a command for later, and no timer.
    if heard.slot("conversation_command").is_some()
        || heard.is("again")
            && (last_call(heard.scene, TIMER_TOOLS).is_none()
                || just_spoken_of(heard.scene).is_some())
    {
        return None;
    }
    let (label, scene) = (label(heard)?, heard.scene);
    let length = seconds(heard, "length", "")?.map(Length::Seconds);
    if let Some(length) = length.or(heard.number("number").map(Length::Number)) {
        return set(length, label.as_deref(), scene);
    }
    Some(ask_how_long(label, scene))
}

pub fn ask_how_long(label: Option<String>, scene: &Scene) -> Intent {
    ask_back(scene.language.line("timers.how_long"), move |answer, scene| {
        set(whole("timers_length_answer", answer, answered)?, label.as_deref(), scene)
    })
}

fn answered(slots: &[Slot]) -> Option<Length> {
    let number = || slots.iter().find(|slot| slot.name == "number")?.value.as_f64();
    length_in(slots, "length").map(Length::Seconds).or_else(|| number().map(Length::Number))
}

fn set(length: Length, label: Option<&str>, scene: &Scene) -> Option<Intent> {
    let arguments = |seconds: u64| json!({"seconds": seconds, "label": label});
    match length {
        Length::Seconds(0) => Some(Intent::Say(scene.language.line("timers.no_length"))),
        Length::Seconds(seconds) => call("set_timer", arguments(seconds)),
        Length::Number(minutes) => {
            let seconds = Some((minutes * 60.0).round() as u64).filter(|it| *it > 0)?;
            Some(Intent::Doubt(ToolCall::new("set_timer", arguments(seconds)).without_nulls()))
        }
    }
}
