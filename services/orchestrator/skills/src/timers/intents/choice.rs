//! The answer to "Which one?", which a tool asks once it has found several that fit.

use antiphon_intents::{FollowUp, ask_back, call};
use antiphon_language::{
    cues::Said,
    grammar::{Slot, Utterance, tokens},
    times,
};
use antiphon_tools::ToolCall;
use jiff::civil::Date;
use serde_json::Value;

use super::slots::MAX_LABEL_WORDS;
use crate::timers::{
    arguments::add_time,
    change::Change,
    label::{is_in, past, without_noun},
};

/// None unless the call is to change a timer, a reminder or an alarm.
pub fn which_timer(asked: &ToolCall) -> Option<FollowUp> {
    let is_for_one = ["move_alarm", "snooze_alarm"].contains(&&*asked.name);
    if !is_for_one {
        Change::of(&asked.name, asked.arguments())?;
    }
    let asked = asked.clone();
    let question = ask_back("", move |answer, scene| {
        let mut which = asked.arguments().clone();
        narrow(&mut which, answer, scene.today)?;
        let is_for_more = !which["all"].is_null() || !which["length"].is_null();
        call(&asked.name, which).filter(|_| !(is_for_one && is_for_more))
    });
    question.follow_up().cloned()
}

/// By "both", "the second one", "the 6 am one", "the ten minute timer" or "pasta".
fn narrow(which: &mut Value, answer: &Utterance, today: Date) -> Option<()> {
    let language = answer.language;
    let said = answer.requests().min_by_key(|text| text.len())?;
    let around = ["house.choosing", "common.articles", "timers.articles", "timers.timer_nouns"];
    let courtesies = ["turns.thanks", "common.openings", "common.closings"];
    let is_a_courtesy = Said::new(said, language).is_only(&courtesies, &[]);
    if is_a_courtesy || answer.asks() || answer.says("common.negations") {
        return None;
    } else if Said::new(said, language).is_only(&["house.all"], &around) {
        which["all"] = true.into();
        return Some(());
    }
    let said = past(said, "timers.articles", language);
    let order = |slots: &[Slot]| Some(slots.last()?.value.clone());
    let orders = times::find("timers_order", &Utterance::new(said, language), order);
    let order = orders.into_iter().find(|(span, _)| span.start == 0);
    let rest = bare(&said[order.as_ref().map_or(0, |(span, _)| span.end)..], answer);
    if let Some((_, order)) = order {
        which[if rest.is_empty() { "choice" } else { "order" }] = order;
        if rest.is_empty() {
            return Some(());
        }
    }
    let words = Utterance::new(rest, language);
    let when = times::answer(&words);
    let is_a_name =
        |word| !is_in(word, "timers.not_in_labels", language) || is_in(word, "house.and", language);
    if let Some(seconds) = times::whole_length(&words) {
        which["length"] = seconds.into();
    } else if let Some(when) = when.filter(|it| !it.is_empty()) {
        add_time(which, &when, today)?;
    } else if (1..=MAX_LABEL_WORDS).contains(&words.tokens().len())
        && words.tokens().iter().all(is_a_name)
    {
        // "Green", after "the tea timer".
        let before = which["label"].as_str().filter(|it| !rest.to_lowercase().contains(it));
        which["label"] = format!("{rest} {}", before.unwrap_or_default()).trim().into();
    } else {
        return None;
    }
    Some(())
}

/// Without the word for a timer, or a "one" in its place.
fn bare<'a>(said: &'a str, answer: &Utterance) -> &'a str {
    let language = answer.language;
    let said = without_noun(said, language).map_or(said, |(_, rest)| rest);
    let said = match tokens(said).last() {
        Some(last) if is_in(last, "house.choosing", language) => &said[..last.span.start],
        _ => said,
    };
    let said = past(past(said, "house.choosing", language), "timers.small", language);
    said.trim_matches(|letter: char| !letter.is_alphanumeric())
}
