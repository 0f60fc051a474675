//! The turn after a call that waits or lasts a while.

use antiphon_intents::{Draft, Intent, Scene, call};
use antiphon_language::{grammar::folded, times::without};
use serde_json::{Value, json};

use super::{
    putting_off::{is_for_the_house, with_timing},
    said::{is_first, places},
    timing::Timing,
    waiting::CANCEL,
};
use crate::house::control;

/// Each of the last calls that has a timing, apart from it.
fn timed_calls(scene: &Scene) -> Vec<(Timing, Value)> {
    let ours = scene.last_calls.iter().filter(|call| call.name == control::NAME);
    ours.map(|call| Timing::split(call.arguments())).filter(|(it, _)| !it.is_empty()).collect()
}

/// "Cancel that", or "don't turn it off", just after a call was put off.
pub fn taken_back(draft: &Draft) -> Option<Intent> {
    let Draft { utterance, scene, matcher, .. } = *draft;
    let mut calls = timed_calls(scene);
    calls.retain(|(timing, _)| timing.waits());
    if calls.is_empty() {
        return None;
    }
    let is_said = |phrase: &String| utterance.requests().any(|it| folded(it) == folded(phrase));
    if !utterance.language.words("later.taking_back").iter().any(is_said) {
        let negations =
            [places(utterance, "turns.forbidding"), places(utterance, "turns.negating")];
        let negations = Some(negations.concat()).filter(|all| !all.is_empty())?;
        let unwanted = matcher.request(&without(utterance.text, &negations), scene)?;
        calls.retain(|(_, request)| unwanted.calls().any(|call| call.arguments() == request));
    }
    let cancellations = calls.iter().filter_map(|(_, request)| cancelling(request));
    (!calls.is_empty()).then(|| Intent::several(cancellations))
}

/// "And the hall too" has the timing of the call that it goes on from. "Turn it off" has none.
pub fn as_before(draft: &Draft) -> Option<Intent> {
    let Draft { plain, utterance, scene, matcher } = *draft;
    let (timing, last) = timed_calls(scene).pop()?;
    let plain = plain.filter(|plain| is_for_the_house(plain, utterance, scene))?;
    let is_for_others = plain.calls().all(|it| it.arguments()["entity_ids"] != last["entity_ids"]);
    let alone = matcher.request(utterance.text, &Scene { last_calls: &[], ..*scene });
    if !is_for_others || alone.is_some_and(|alone| !alone.is_refusal()) {
        return None;
    }
    // "No, the hall" is in its place.
    let is_instead =
        places(utterance, "turns.taking_back").iter().any(|it| is_first(utterance, it));
    let cancellation = cancelling(&last).filter(|_| is_instead && timing.waits());
    let timed = with_timing(plain.clone(), &timing, scene.language);
    Some(Intent::several(cancellation.into_iter().chain([timed])))
}

fn cancelling(request: &Value) -> Option<Intent> {
    call(CANCEL, json!({"call": request}))
}
