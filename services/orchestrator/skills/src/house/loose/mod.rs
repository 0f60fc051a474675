//! The loose reading: an action, targets and values in any order, for words that fit no template.
//!
//! Each word is tagged from the pack's `loose.yaml` and the house's names, the words are cut into
//! clauses, and each clause becomes requests for the resolver. A word that has no part in any of
//! that stops the whole reading, which is what keeps ordinary talk from acting.

mod action;
mod before;
mod clauses;
mod frame;
mod lexicon;
mod noun;
mod question;
mod remark;
mod requests;
mod sentence;
#[cfg(test)]
mod tests;
mod words;

use antiphon_intents::{Draft, Intent, RuleSet, Scene};
use antiphon_language::grammar::Utterance;

use antiphon_tools::ToolCall;

use self::{
    before::{Before, Done},
    lexicon::{Lexicon, Mark},
    noun::Noun,
    remark::Topic,
    requests::Context,
    sentence::{Order, Sentence},
    words::{NamesWin, Tagger},
};
use super::{
    finder::Finder,
    kinds,
    request::{Deed, Kind, Request, Setting, Step},
    resolve::resolve,
    ways,
};

pub const RULES: RuleSet = RuleSet { readers: &[read], revisers: &[revise], ..RuleSet::EMPTY };

/// Nobody gives the house a longer order.
const MAX_TOKENS: usize = 60;

fn read(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    if utterance.tokens().len() > MAX_TOKENS {
        return None;
    }
    let lexicon = Lexicon::of(utterance.language);
    let tagger = Tagger::new(utterance, &lexicon, scene);
    let mut taggings = Vec::from_iter(
        [NamesWin::IfLonger, NamesWin::IfAsLong, NamesWin::Never].map(|it| tagger.words(it)),
    );
    taggings.dedup();
    let finder = Finder::of(scene);
    surest(taggings.iter().map(|words| intent(&Sentence::of(words, utterance, &finder)?, scene)))
}

/// A template knows nothing of what came before, and takes "all lights off" for a question.
fn revise(draft: &Draft) -> Option<Intent> {
    let (Draft { utterance, scene, matcher, .. }, plain) = (draft, draft.plain?);
    let is_ours = |call: &ToolCall| call.name.starts_with("home_");
    let only_asks = plain.calls().any(is_ours) && !matcher.acts(plain) && !utterance.asks();
    let goes_on = scene.last_calls.iter().any(is_ours)
        && plain.calls().any(is_ours)
        && is_bare(utterance, scene);
    let own = (only_asks || goes_on || matches!(plain, Intent::Ask { .. }))
        .then(|| read(utterance, scene))??;
    (doubt(&own) == 0 && matcher.acts(&own) && plain.calls().all(is_ours)).then_some(own)
}

/// It names no thing, kind or place: "volume up".
fn is_bare(utterance: &Utterance, scene: &Scene) -> bool {
    scene.names.mentions(utterance).is_empty() && kinds::said_in(utterance).is_empty()
}

fn intent(sentence: &Sentence, scene: &Scene) -> Option<Intent> {
    let Sentence { orders, topic, is_unsure } = sentence;
    let mut context = Context { scene, before: Before::of(scene.last_calls.iter(), scene), topic };
    if orders.is_empty() {
        return offer(topic, &context);
    }
    spoken_of(&topic.noun, &mut context);
    let mut parts = Vec::<Intent>::new();
    for order in orders {
        if topic.is_foreign && parts.is_empty() && order.frame.noun.is_empty() {
            return None;
        }
        if !parts.is_empty() {
            context.before = Before::of(parts.iter().flat_map(Intent::calls), scene);
            // "It" is not known until the first part's question has been answered.
            if order.frame.noun.is_empty()
                && context.before.0.is_empty()
                && order.frame.action.setting.is_none()
            {
                return None;
            }
        }
        if let Some(spared) = order.except.first().filter(|_| order.frame.noun.has(Mark::Rest)) {
            spoken_of(spared, &mut context);
        }
        for part in carry_out(order, &context)?.into_parts() {
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
    }
    let questions = parts.iter().filter(|it| matches!(it, Intent::Ask { .. } | Intent::Doubt(_)));
    let intent = (questions.count() <= 1).then(|| Intent::several(parts))?;
    if *is_unsure { doubted(intent) } else { Some(intent) }
}

/// From here on, "it" is what the noun names.
fn spoken_of(noun: &Noun, context: &mut Context) {
    let mut target = noun.target();
    target.kinds.extend(noun.has(Mark::Media).then(|| Kind::new("media_player", None)));
    let things = context.things(&target, false);
    if !things.is_empty() && !noun.has(Mark::Media) {
        context.before = Before(vec![Done::new(None, things)]);
    } else if context.topic.complaint.is_some() || noun.has(Mark::Media) {
        let is_alike = |done: &Done| {
            let setting = context.topic.complaint.map_or(Setting::Volume, |(setting, _)| setting);
            done.things.iter().all(|it| ways::applies(&Deed::Set(setting, 0.0), it))
        };
        let is_placed = noun.place != <_>::default();
        let kept = context.before.0.iter().filter(|done| is_alike(done) && !is_placed);
        context.before = Before(kept.cloned().collect());
    }
}

fn carry_out(order: &Order, context: &Context) -> Option<Intent> {
    let except = Vec::from_iter(order.except.iter().map(Noun::target));
    let readings = order.nouns.iter().flat_map(|noun| context.readings(&order.frame, noun));
    // Once some words fit several things, a later reading may choose among them, but not name others.
    let mut ambiguous: Option<Option<String>> = None;
    surest(readings.map(|requests| {
        let name = requests.first()?.target.name.clone();
        if ambiguous.as_ref().is_some_and(|it| *it != name) {
            return None;
        }
        let parts = requests.into_iter().map(|mut request| {
            request.except.extend(except.clone());
            resolve(&request, context.scene)
        });
        let mut parts = parts.collect::<Option<Vec<_>>>()?;
        // One refusal or question is enough for one noun.
        if let Some(at) = parts.iter().position(|part| part.calls().next().is_none()) {
            parts = vec![parts.remove(at)];
        }
        if matches!(parts[..], [Intent::Ask { .. }]) {
            ambiguous = Some(name);
        }
        Some(Intent::several(parts))
    }))
}

/// A complaint is a remark, so what would mend it is only offered: "It's dark in here".
fn offer(topic: &Topic, context: &Context) -> Option<Intent> {
    let (setting, way) = topic.complaint.filter(|_| topic.is_only_a_complaint)?;
    let mut target = topic.noun.target();
    let mut deed = Deed::Step(setting, Step::Usual(way));
    let last = context.before.things(false);
    if topic.noun.is_empty() && !last.is_empty() && last.iter().all(|it| ways::applies(&deed, it)) {
        return doubted(resolve(&Request::new(deed, before::exactly(&last)), context.scene)?);
    }
    if setting == Setting::Brightness {
        target.kinds.push(Kind::new("light", None));
        if way > 0.0 && context.things(&target, false).iter().all(|it| it.state != "on") {
            deed = Deed::TurnOn;
        }
    }
    doubted(resolve(&Request::new(deed, target), context.scene)?)
}

fn doubted(intent: Intent) -> Option<Intent> {
    match intent {
        Intent::Call(call) | Intent::Doubt(call) => Some(Intent::Doubt(call)),
        _ => None,
    }
}

/// The first that needs no more words, or else the first question, or else the first refusal.
fn surest(intents: impl Iterator<Item = Option<Intent>>) -> Option<Intent> {
    let mut unsure = Vec::new();
    for intent in intents.flatten() {
        if doubt(&intent) == 0 {
            return Some(intent);
        }
        unsure.push(intent);
    }
    unsure.into_iter().min_by_key(doubt)
}

fn doubt(intent: &Intent) -> u8 {
    let of = |part: &Intent| match part {
        Intent::Unable(_) | Intent::Off(_) => 2,
        Intent::Ask { .. } | Intent::Doubt(_) => 1,
        _ => 0,
    };
    intent.parts().iter().map(of).max().unwrap_or(0)
}
