//! Taking "in ten minutes", "at nine" and "for an hour" off a request to the house.

use std::ops::Range;

use antiphon_intents::{Draft, Heard, Intent, RuleSet, Scene, call};
use antiphon_language::{
    cues,
    grammar::Utterance,
    requests::is_a_remark,
    times::{self, without},
};
use antiphon_tools::ToolCall;
use serde_json::json;

use super::{
    follow_ups::{as_before, taken_back},
    putting_off::{at_its_time, is_for_the_house, with_timing},
    said::{Said, choices, is_first, places},
    timing::Timing,
    waiting::{CANCEL, LIST},
};
use crate::{
    house::{control, loose},
    support::arguments::text,
    timers::intents::slots::hass_seconds,
};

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
    let seconds = hass_seconds(heard, "").filter(|seconds| *seconds > 0)? as f64;
    let intent = heard.matcher.one_request(&command, heard.scene)?;
    let timing = Timing { in_seconds: Some(seconds), ..Timing::default() };
    is_for_the_house(&intent, &command, heard.scene)
        .then(|| with_timing(intent, &timing, heard.scene.language))
}

fn timed(draft: &Draft) -> Option<Intent> {
    let Draft { plain, utterance, scene, matcher } = *draft;
    let is_anothers =
        |it: &Intent| !it.is_refusal() && it.calls().all(|call| call.name != control::NAME);
    if plain.is_some_and(is_anothers) {
        return None;
    }
    choices(utterance).into_iter().find_map(|said| {
        // "At 20" may be a level, and "morning" a part of a name. A length is neither.
        let understood = match said.for_seconds.or(said.when.seconds) {
            Some(_) => plain.cloned(),
            None => matcher.request(utterance.text, scene),
        };
        let understood = understood.as_ref().filter(|it| !it.is_refusal());
        let may_be_talk =
            || understood.is_some() || is_a_remark(utterance.text, utterance.language);
        if !said.is_exact() && may_be_talk() {
            return None;
        }
        // In "a 20, no, a 30" the first is a level too.
        let is_corrected = || {
            let corrections = places(utterance, "turns.taking_back");
            said.spans.iter().any(|span| corrections.iter().any(|word| word.start >= span.end))
        };
        if understood.is_some() && is_corrected() {
            return None;
        }
        if let Some(both) = one_after_another(draft, &said) {
            return Some(both);
        }
        let intent = rest(draft, &said)?;
        // Of words that were understood, a time is a level or an item, unless a title took it in.
        let is_a_title = |call: &ToolCall| call.arguments()["service"] == "media_player.play_media";
        let arguments =
            |intent: &Intent| Vec::from_iter(intent.calls().map(|it| it.arguments().clone()));
        if understood
            .is_some_and(|it| !it.calls().any(is_a_title) && arguments(it) != arguments(&intent))
        {
            return None;
        }
        if is_for_the_house(&intent, utterance, scene) {
            // The level that "al 20, no, al 30" takes back looks like a time.
            let is_a_level = understood.is_some() && loose::is_all_for_now(utterance, scene);
            return (!is_a_level).then(|| at_its_time(intent, said, scene));
        }
        let is_another = matches!(intent, Intent::Call(_)) && matcher.acts(&intent);
        match intent {
            _ if understood.is_some() || !said.is_exact() || utterance.asks() => None,
            _ if is_another => Some(Intent::Unable(scene.language.line("later.only_the_house"))),
            refusal => refusal.is_refusal().then_some(refusal),
        }
    })
}

/// What the other words ask for. None if the time is not for all of that.
fn rest(draft: &Draft, said: &Said) -> Option<Intent> {
    let Draft { utterance, scene, matcher, .. } = *draft;
    // "Keep the fan on for an hour".
    let mut keeping = places(utterance, "later.keeping");
    keeping.retain(|word| said.for_seconds.is_some() && is_first(utterance, word));
    let rest = without(utterance.text, &[&said.spans[..], &keeping].concat());
    if said.spans.iter().any(|span| is_first(utterance, span)) {
        return matcher.requests(&rest, scene);
    }
    let intent = matcher.request(&rest, scene)?;
    // In "I leave in a minute lock the door" the time is the talk's.
    let is_the_talks = |span: &Range<usize>| {
        let is_apart =
            utterance.tokens().iter().any(|it| it.span.start == span.start && it.after_pause);
        let before = cues::Said::new(&utterance.text[..span.start], utterance.language);
        !is_apart
            && !utterance.language.words("turns.verbs").is_empty()
            && !before.after(&["turns.lead_ins", "turns.urging"]).begins("turns.verbs")
            && matcher.request(&utterance.text[span.end..], scene).as_ref() == Some(&intent)
    };
    if said.spans.iter().any(is_the_talks) {
        return None;
    }
    let pauses = utterance.tokens().iter().filter(|token| token.after_pause);
    let joiners = places(utterance, "turns.joiners").into_iter().map(|joiner| joiner.start);
    let mut joints = joiners.chain(pauses.map(|token| token.span.start));
    let Some(joint) = joints.find(|at| said.spans.iter().all(|span| !span.contains(at))) else {
        return Some(intent);
    };
    // "Turn off this and that in an hour" is for both. "Turn it on, and off in an hour" is not.
    let deed = |call: &ToolCall| {
        let verb =
            text(call.arguments(), "service").split_once('.').map(|(_, verb)| verb.to_owned());
        (verb, call.arguments()["data"].clone())
    };
    let deeds = Vec::from_iter(intent.calls().map(deed));
    let is_shared = deeds.iter().all(|deed| *deed == deeds[0])
        && said.spans.iter().all(|span| span.start > joint)
        && !utterance.says("later.now");
    let before = || matcher.request(&without(&utterance.text[..joint], &said.spans), scene);
    (is_shared || before().is_none_or(|before| before == intent)).then_some(intent)
}

/// "This for ten minutes, and then that": the second waits for the end of the first.
fn one_after_another(draft: &Draft, said: &Said) -> Option<Intent> {
    let Draft { utterance, scene, matcher, .. } = *draft;
    let end = said.spans.iter().map(|span| span.end).max()?;
    let then = places(utterance, "later.then").into_iter().find(|then| then.start >= end)?;
    let (head, tail) = (&utterance.text[..then.start], &utterance.text[then.end..]);
    let first = matcher.request(&without(head, &said.spans), scene)?;
    let last_calls = &Vec::from_iter(first.calls().cloned());
    let second =
        matcher.requests(tail.trim_start_matches([',', ' ']), &Scene { last_calls, ..*scene })?;
    if last_calls.is_empty()
        || ![&first, &second].iter().all(|intent| is_for_the_house(intent, utterance, scene))
    {
        return None;
    }
    let mut later = Said { for_seconds: None, ..said.clone() };
    if let Some(length) = said.for_seconds {
        if said.when.seconds.is_none() && !said.when.is_empty() {
            return Some(Intent::Unable(scene.language.line("turns.hedged")));
        }
        later.when.seconds = Some(said.when.seconds.unwrap_or_default() + length);
    }
    // What the second does to the same things takes the place of undoing the first.
    let ids = |intent: &Intent| {
        Vec::from_iter(intent.calls().map(|it| it.arguments()["entity_ids"].clone()))
    };
    let for_seconds = said.for_seconds.filter(|_| ids(&first) != ids(&second));
    let first = at_its_time(first, Said { for_seconds, ..said.clone() }, scene);
    said.is_exact().then(|| Intent::several([first, at_its_time(second, later, scene)]))
}
