//! Taking "in ten minutes", "at nine" and "for an hour" off a request to the house.

use std::{cmp::Reverse, ops::Range};

use antiphon_intents::{Draft, Heard, Intent, RuleSet, Scene, ask_back, call};
use antiphon_language::{
    Language,
    grammar::{NameLists, Phrasebook, Utterance, folded, pack_grammar, tokens},
    requests::is_a_remark,
    times::{self, Part, When},
};
use antiphon_tools::ToolCall;
use jiff::civil::Date;
use serde_json::{Value, json};

use super::{
    timing::Timing,
    waiting::{CANCEL, LIST},
};
use crate::house::control;

/// Each of the times is taken off in turn, and the rest read again.
const MAX_TIMES: usize = 3;
/// Of the command in one of Home Assistant's sentences, which may itself be such a sentence.
const MAX_COMMAND_WORDS: usize = 16;
const MAX_COMMAND_NUMBERS: usize = 3;

pub const RULES: RuleSet = RuleSet {
    intents: &[
        ("HassStartTimer", command_after),
        ("HomeWaiting", |_| call(LIST, json!({}))),
        ("HomeCancel", |heard| {
            call(CANCEL, json!({"about": heard.text("about"), "all": heard.value("all")}))
        }),
    ],
    revisers: &[taken_back, timed, as_before],
    reads: &[LIST],
    acts: &[CANCEL],
    ..RuleSet::EMPTY
};

/// What some words say of the start and the length.
#[derive(Clone, Default)]
struct Said {
    spans: Vec<Range<usize>>,
    when: When,
    for_seconds: Option<u64>,
}

fn command_after(heard: &Heard) -> Option<Intent> {
    let command =
        Utterance::new(heard.slot("conversation_command")?.said, heard.utterance.language);
    let numbers = command.tokens().iter().filter(|token| token.number.is_some()).count();
    // A complete pack's own times are read by `timed`, which also knows where they reach.
    if heard.utterance.language.is_complete() && !times::whens(heard.utterance).is_empty()
        || command.tokens().len() > MAX_COMMAND_WORDS
        || numbers > MAX_COMMAND_NUMBERS
    {
        return None;
    }
    let units = [("hours", 3600.0), ("minutes", 60.0), ("seconds", 1.0)];
    let seconds = units.iter().filter_map(|(slot, unit)| Some(heard.number(slot)? * unit)).sum();
    let intent = heard.matcher.one_request(&command, heard.scene)?;
    let timing = Timing { in_seconds: Some(seconds), ..Timing::default() };
    (seconds > 0.0 && is_for_the_house(&intent, &command, heard.scene))
        .then(|| with_timing(intent, &timing, heard.scene.language))
}

fn timed(draft: &Draft) -> Option<Intent> {
    let Draft { plain, utterance, scene, matcher } = *draft;
    // Only a title can have taken a time for a part of itself.
    let understood = plain.filter(|plain| !plain.is_refusal());
    let is_a_title = |plain: &Intent| {
        plain.calls().any(|call| call.arguments()["service"] == "media_player.play_media")
    };
    if understood.is_some_and(|plain| !is_a_title(plain)) {
        return None;
    }
    choices(utterance).into_iter().find_map(|said| {
        let is_exact =
            said.for_seconds.or(said.when.seconds).is_some() || said.when.clock.is_some();
        if !is_exact && (understood.is_some() || is_a_remark(utterance.text, utterance.language)) {
            return None;
        }
        let rest = without(utterance.text, &said.spans);
        // "In ten minutes, this and that" is for both. "This, and that in ten minutes" is not.
        let is_first = said.spans.iter().any(|span| is_first(utterance, span));
        let intent =
            if is_first { matcher.requests(&rest, scene) } else { matcher.request(&rest, scene) }?;
        if is_for_the_house(&intent, utterance, scene) {
            return Some(at_its_time(intent, said, scene));
        }
        let is_another = matches!(intent, Intent::Call(_)) && matcher.acts(&intent);
        match intent {
            _ if understood.is_some() || !is_exact => None,
            _ if is_another => Some(Intent::Unable(scene.language.line("later.only_the_house"))),
            refusal => refusal.is_refusal().then_some(refusal),
        }
    })
}

/// All the times together, and then each alone: "a 20 grados" has one that is none.
fn choices(utterance: &Utterance) -> Vec<Said> {
    let (grammar, names) = (pack_grammar(utterance.language), NameLists::default());
    let lengths = |list| {
        let found = grammar.find(list, utterance, &names).into_iter();
        Vec::from_iter(
            found.filter_map(|it| Some((it.slot.span, times::length_in(&it.inner, "length")?))),
        )
    };
    let one = |span, when, for_seconds| Said { spans: vec![span], when, for_seconds };
    let after = |seconds| When { seconds: Some(seconds), ..When::default() };
    let mut found = Vec::from_iter(
        times::whens(utterance).into_iter().map(|(span, when)| one(span, when, None)),
    );
    let waits = lengths("later_wait").into_iter().filter(|(span, _)| is_first(utterance, span));
    found.extend(waits.chain(lengths("later_after")).map(|(span, it)| one(span, after(it), None)));
    found.extend(
        lengths("later_for").into_iter().map(|(span, it)| one(span, When::default(), Some(it))),
    );
    found.sort_by_key(|said| Reverse(said.spans[0].len()));
    let mut each: Vec<Said> = Vec::new();
    for said in found {
        let Range { start, end } = said.spans[0];
        if each.iter().all(|other| other.spans[0].end <= start || end <= other.spans[0].start) {
            each.push(said);
        }
    }
    let repeating = Phrasebook::of_words(utterance.language.words("later.repeating"));
    let is_a_routine = |said: &Said| {
        let Range { start, end } = said.spans[0];
        let is_before =
            |at: usize| at <= end && tokens(&utterance.text[at.min(start)..start]).is_empty();
        utterance.find(&repeating).iter().any(|(word, ())| is_before(word.end))
    };
    if each.len() > MAX_TIMES || each.iter().any(is_a_routine) {
        return Vec::new();
    }
    let all = each.iter().cloned().try_fold(Said::default(), |all, one| {
        (all.for_seconds.is_none() || one.for_seconds.is_none()).then_some(())?;
        let (spans, for_seconds) =
            ([all.spans, one.spans].concat(), all.for_seconds.or(one.for_seconds));
        Some(Said { spans, for_seconds, when: all.when.and(one.when)? })
    });
    all.filter(|all| all.spans.len() > 1).into_iter().chain(each).collect()
}

/// Only courtesies come before it.
fn is_first(utterance: &Utterance, span: &Range<usize>) -> bool {
    let rest = &utterance.text[span.start..];
    tokens(&utterance.text[..span.start]).is_empty()
        || utterance.requests().any(|request| rest.starts_with(request))
}

fn without(text: &str, spans: &[Range<usize>]) -> String {
    let kept = text.char_indices().filter(|(at, _)| spans.iter().all(|span| !span.contains(at)));
    let rest = String::from_iter(kept.map(|(_, letter)| letter));
    Vec::from_iter(rest.split_whitespace()).join(" ").trim_matches([',', ' ']).into()
}

/// A question back does not show whose it is, so the words must be about a thing or a place.
fn is_for_the_house(intent: &Intent, utterance: &Utterance, scene: &Scene) -> bool {
    let is_ours = |part: &Intent| match part {
        Intent::Call(call) | Intent::Doubt(call) => call.name == control::NAME,
        Intent::Ask { .. } => utterance.tokens().iter().any(|it| scene.names.has_word(&it.letters)),
        _ => false,
    };
    let is_remark = |part: &&Intent| matches!(part, Intent::Say(_) | Intent::Unable(_));
    let mut parts = intent.parts().iter().filter(|part| !is_remark(part)).peekable();
    parts.peek().is_some() && parts.all(is_ours)
}

/// Asks for the time if only a day, or a part of one, was said.
fn at_its_time(intent: Intent, said: Said, scene: &Scene) -> Intent {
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

/// None for a time or a date that does not exist.
fn timing(Said { when, for_seconds, .. }: &Said, today: Date) -> Option<Timing> {
    let [in_seconds, for_seconds] =
        [when.seconds, *for_seconds].map(|it| it.map(|it| it.max(1) as f64));
    let mut timing = Timing { in_seconds, for_seconds, ..Timing::default() };
    if let Some(clock) = when.clock {
        let is_either = !clock.is_clear() && when.parts.is_empty();
        let parts = if is_either { vec![Part::Morning] } else { when.parts.clone() };
        let (time, is_next_day) = When { parts, ..when.clone() }.time()?;
        (timing.at, timing.either_half) =
            (Some(time.strftime("%H:%M").to_string()), is_either.then_some(true));
        if let Some(day) = when.day {
            let date = day.date(today)?;
            timing.day = Some(if is_next_day { date.tomorrow().ok()? } else { date }.to_string());
        }
    }
    Some(timing)
}

/// A call that has a start of its own keeps it.
fn with_timing(intent: Intent, timing: &Timing, language: Language) -> Intent {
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

/// Each of the last calls that has a timing, apart from it.
fn timed_calls(scene: &Scene) -> Vec<(Timing, Value)> {
    let ours = scene.last_calls.iter().filter(|call| call.name == control::NAME);
    ours.map(|call| Timing::split(call.arguments())).filter(|(it, _)| !it.is_empty()).collect()
}

/// "Cancel that", just after a call was put off.
fn taken_back(draft: &Draft) -> Option<Intent> {
    let mut calls = timed_calls(draft.scene);
    calls.retain(|(timing, _)| timing.waits());
    let phrases = draft.utterance.language.words("later.taking_back");
    let is_said =
        |phrase: &String| draft.utterance.requests().any(|it| folded(it) == folded(phrase));
    let cancel = |(_, request): &(Timing, Value)| call(CANCEL, json!({"call": request}));
    (!calls.is_empty() && phrases.iter().any(is_said))
        .then(|| Intent::several(calls.iter().filter_map(cancel)))
}

/// "And the hall too" has the timing of the call that it goes on from. "Turn it off" has none.
fn as_before(draft: &Draft) -> Option<Intent> {
    let Draft { plain, utterance, scene, matcher } = *draft;
    let (timing, last) = timed_calls(scene).pop()?;
    let plain = plain.filter(|plain| is_for_the_house(plain, utterance, scene))?;
    let is_for_others =
        plain.calls().all(|call| call.arguments()["entity_ids"] != last["entity_ids"]);
    let alone = matcher.request(utterance.text, &Scene { last_calls: &[], ..*scene });
    (is_for_others && alone.is_none_or(|alone| alone.is_refusal()))
        .then(|| with_timing(plain.clone(), &timing, scene.language))
}
