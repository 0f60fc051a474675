//! The answer to what a tool asks once it has looked: which calendar, which event, or how many.

use antiphon_intents::{FollowUp, Scene, ask_back, call};
use antiphon_language::grammar::Utterance;
use antiphon_tools::ToolCall;
use serde_json::Value;

use super::{picking, sentence::Sentence, slots};
use crate::calendar::{ADD, CHANGE, REMOVE, calendars::is_called, lexicon::*, when};

/// A longer answer is talk.
const MAX_TELLING_WORDS: usize = 5;

/// None unless the call is to change the calendar.
pub fn which_event(asked: &ToolCall) -> Option<FollowUp> {
    let asked = Some(asked).filter(|it| [ADD, REMOVE, CHANGE].contains(&&*it.name))?.clone();
    let question = ask_back("", move |answer, scene| {
        let sentence = Sentence::of(answer).filter(|it| !answer.asks() && !it.has(NEGATION))?;
        let mut arguments = asked.arguments().clone();
        match &*asked.name {
            ADD => arguments["calendar"] = calendar(&sentence, scene)?.into(),
            tool => narrow(&mut arguments, sentence, answer, tool == REMOVE)?,
        }
        call(&asked.name, arguments)
    });
    question.follow_up().cloned()
}

fn calendar(sentence: &Sentence, scene: &Scene) -> Option<String> {
    let words = sentence.words.iter().filter(|word| !word.is(FILLER | CALENDAR | VERB));
    let stem = sentence.words.iter().find_map(|word| word.stem.clone());
    let name = stem.unwrap_or_else(|| sentence.quote(words));
    let mut calendars = scene.house.iter().filter(|it| it.domain() == "calendar");
    calendars.any(|calendar| is_called(calendar, &name)).then_some(name)
}

/// By "the second one", "the one on Friday", "the dentist", "just this one" or "all of them".
fn narrow(which: &mut Value, sentence: Sentence, answer: &Utterance, removes: bool) -> Option<()> {
    let before = which.clone();
    let said = |name: &str| before[name].as_str().unwrap_or_default();
    // "The second one" is not one o'clock on the second.
    if let Some(order) = picking::only_an_order(answer) {
        which["which"] = order.into();
        return Some(());
    }
    if let Some(series) = picking::series(&sentence).filter(|_| removes) {
        which["series"] = series.into();
    } else if sentence.has(ALL) && removes {
        which["which"] = "all".into();
    }
    if let Some(order) = picking::order(&sentence) {
        which["which"] = order.into();
    }
    if sentence.has_a_time() {
        which["when"] = when::joined(said("when"), &sentence.time_words()).into();
    } else if *which == before && when::whole(answer.text, answer.language).is_some() {
        which["when"] = when::joined(said("when"), &sentence.quote(&sentence.words)).into();
        return Some(());
    }
    let is_short =
        sentence.plain_words() <= MAX_TELLING_WORDS && !sentence.has(ASKING | SEEKING | SUBJECT);
    if let Some(about) = slots::about(&sentence) {
        which["about"] = is_short.then_some(about)?.into();
    }
    (*which != before).then_some(())
}
