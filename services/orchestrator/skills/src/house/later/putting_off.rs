//! Giving a timing to whatever a request comes to, also after a question back.

use antiphon_intents::{Intent, Scene, ask_back};
use antiphon_language::{
    Language,
    grammar::{NameLists, Utterance, folded, pack_grammar},
    times::When,
};
use antiphon_tools::ToolCall;

use super::{
    said::{Said, timing},
    timing::Timing,
};
use crate::house::control;

/// A question back does not show whose it is, so the words must be about a thing, a place or music.
pub fn is_for_the_house(intent: &Intent, utterance: &Utterance, scene: &Scene) -> bool {
    let is_ours = |part: &Intent| match part {
        Intent::Call(call) | Intent::Doubt(call) => call.name == control::NAME,
        Intent::Ask { .. } => {
            utterance.says("media.played")
                || utterance.tokens().iter().any(|it| scene.names.has_word(&it.letters))
        }
        _ => false,
    };
    let is_remark = |part: &&Intent| matches!(part, Intent::Say(_) | Intent::Unable(_));
    let mut parts = intent.parts().iter().filter(|part| !is_remark(part)).peekable();
    parts.peek().is_some() && parts.all(is_ours)
}

/// Asks for the time if only a day, or a part of one, was said.
pub fn at_its_time(intent: Intent, said: Said, scene: &Scene) -> Intent {
    let language = scene.language;
    if said.when.is_empty() || said.when.seconds.is_some() || said.when.clock.is_some() {
        return match timing(&said, scene.today) {
            Some(timing) => with_timing(intent, &timing, language),
            None => Intent::Unable(language.line("later.no_time")),
        };
    }
    ask_back(language.line("later.what_time"), move |answer, scene| {
        let (grammar, names) = (pack_grammar(answer.language), NameLists::default());
        let found = grammar.find("later_answer", answer, &names).into_iter();
        let mut whole =
            found.filter(|it| answer.requests().any(|all| folded(all) == folded(it.slot.said)));
        let when = whole.find_map(|it| {
            When::read(&it.inner, answer.language).filter(|it| it.clock.is_some())
        })?;
        let said = Said { when: said.when.clone().and(when)?, ..said.clone() };
        Some(at_its_time(intent.clone(), said, scene))
    })
}

/// A call that has a start of its own keeps it.
pub fn with_timing(intent: Intent, timing: &Timing, language: Language) -> Intent {
    let timed = |call: ToolCall| {
        let own = Timing::split(call.arguments()).0;
        let start = if own.waits() { &own } else { timing };
        let both = Timing { for_seconds: own.for_seconds.or(timing.for_seconds), ..start.clone() };
        // Home Assistant's reply to the call would say that it is done.
        ToolCall::new(control::NAME, both.added_to(call.arguments()))
    };
    Intent::several(intent.into_parts().into_iter().map(|part| match part {
        Intent::Call(call) if call.name == control::NAME => Intent::Call(timed(call)),
        Intent::Doubt(call) if call.name == control::NAME => Intent::Doubt(timed(call)),
        Intent::Call(_) | Intent::Doubt(_) => Intent::Unable(language.line("later.only_the_house")),
        other => {
            let timing = timing.clone();
            other.once_answered(move |answer, _| with_timing(answer, &timing, language))
        }
    }))
}
