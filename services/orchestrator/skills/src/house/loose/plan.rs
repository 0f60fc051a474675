//! Resolving a sentence's orders in turn, so that each can go on from the one before.

use antiphon_intents::{Intent, Scene};

use super::{
    before::{Before, Done, exactly},
    deeds::are,
    lexicon::Mark,
    noun::Noun,
    orders::Order,
    requests::readings,
    sentence::Sentence,
    targets::Context,
};
use crate::house::{
    answer::things_of,
    request::{Deed, Kind, Place, Request, Setting, Step},
    resolve::resolve,
    ways,
};

/// Their results have nothing that "it" could be. Any other tool's may: a timer, a list, an event.
const WITHOUT_THINGS: [&str; 5] =
    ["get_time", "get_date", "get_weather", "work_out", "voice_volume"];

/// How much an intent still needs. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Nothing,
    AnAnswer,
    OtherWords,
}

impl Need {
    pub fn of(intent: &Intent) -> Self {
        let of = |part: &Intent| match part {
            Intent::Unable(_) | Intent::Off(_) => Self::OtherWords,
            Intent::Ask { .. } | Intent::Doubt(_) => Self::AnAnswer,
            _ => Self::Nothing,
        };
        intent.parts().iter().map(of).max().unwrap_or(Self::Nothing)
    }
}

/// The first of those that need least. None is made after one that needs nothing.
pub fn surest(intents: impl Iterator<Item = Option<Intent>>) -> Option<Intent> {
    let mut unsure = Vec::new();
    for intent in intents.flatten() {
        if Need::of(&intent) == Need::Nothing {
            return Some(intent);
        }
        unsure.push(intent);
    }
    unsure.into_iter().min_by_key(Need::of)
}

pub fn intent(sentence: &Sentence, scene: &Scene) -> Option<Intent> {
    let Sentence { orders, topic, is_unsure } = sentence;
    let mut context = Context { scene, before: Before::of(scene.last_calls.iter(), scene), topic };
    let Some(first) = orders.first() else { return offer(&context) };
    if topic.is_foreign && first.frame.noun.is_empty() || points_elsewhere(first, &context) {
        return None;
    }
    if !stays_with_the_last(first, &context) {
        speak_of(&topic.noun, &mut context);
    }
    let mut parts = Vec::<Intent>::new();
    for order in orders {
        let (noun, action) = (&order.frame.noun, &order.frame.action);
        if !parts.is_empty() {
            context.before = Before::of(parts.iter().flat_map(Intent::calls), scene);
            // "It" is not known until the first part's question has been answered.
            if noun.is_empty() && action.setting.is_none() && context.before.0.is_empty() {
                return None;
            }
        }
        if let Some(spared) =
            order.except.first().filter(|_| noun.has(Mark::Rest) || noun.has(Mark::Other))
        {
            speak_of(spared, &mut context);
        }
        for part in carry_out(order, &context)?.into_parts() {
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
    }
    // The lists skill reads their items.
    let is_a_list = |call| things_of(call, scene).iter().any(|it| it.domain() == "todo");
    if parts.iter().flat_map(Intent::calls).any(is_a_list) {
        return None;
    }
    let questions = parts.iter().filter(|part| Need::of(part) == Need::AnAnswer).count();
    let intent = (questions <= 1).then(|| Intent::several(parts))?;
    if *is_unsure { doubted(intent) } else { Some(intent) }
}

/// After another skill's turn, "the hall one", "it" and "there" are that skill's. "Make it warmer"
/// and "it's dark, turn it up" say for themselves what they are about.
fn points_elsewhere(order: &Order, context: &Context) -> bool {
    let (Context { scene, topic, .. }, noun, action) =
        (context, &order.frame.noun, &order.frame.action);
    let Some(last) = scene.last_calls.last() else { return false };
    if scene.last_calls.iter().any(|call| call.name.starts_with("home_")) {
        return false;
    }
    let has_a_subject = !topic.noun.words.is_empty() || topic.complaint.is_some();
    let is_measured = order.frame.question.iter().any(|mark| matches!(mark, Mark::Measure(_)));
    let is_a_pronoun = noun.is_empty()
        && (noun.has(Mark::It) || noun.has(Mark::Them))
        && action.setting.is_none()
        && action.called.is_none()
        && !is_measured
        && !WITHOUT_THINGS.contains(&&*last.name);
    noun.has(Mark::One) && !topic.noun.has_a_kind() || is_a_pronoun && !has_a_subject
}

/// In "too dark, open them" the blinds are meant, though they have no brightness.
fn stays_with_the_last(order: &Order, context: &Context) -> bool {
    let Context { before, topic, .. } = context;
    let (last, deed) = (before.things(true), order.frame.action.deed.as_ref());
    let is_noisy =
        topic.complaint == Some((Setting::Volume, -1.0)) && are(&last, &["fan", "vacuum"]);
    let suits = deed.is_some_and(|deed| last.iter().any(|it| ways::applies(deed, it)));
    let suits = suits || order.frame.action.has(Mark::Off) && before.deed() == Some(&Deed::TurnOn);
    // "The path is clear, let it go on" is not about the Path Lights.
    let named = context.things(&topic.noun.target(), false);
    let is_inapt = |deed| !named.is_empty() && !named.iter().any(|it| ways::applies(deed, it));
    suits && deed.is_some_and(is_inapt)
        || topic.is_in_passing && !last.is_empty()
        || topic.noun.is_empty() && (suits || is_noisy)
}

/// From here on, "it" is what the noun names, or else what could have caused the complaint.
fn speak_of(noun: &Noun, context: &mut Context) {
    let things = context.things(&noun.target(), false);
    let setting = context.topic.complaint.map(|(setting, _)| setting);
    if !things.is_empty() {
        context.before = Before(vec![Done::new(None, things)]);
    } else if let Some(setting) = setting.or(noun.has(Mark::Media).then_some(Setting::Volume)) {
        let deed = Deed::Set(setting, 0.0);
        context.before.0.retain(|done| {
            noun.place == Place::Unsaid && done.things.iter().all(|it| ways::applies(&deed, it))
        });
    }
}

fn carry_out(order: &Order, context: &Context) -> Option<Intent> {
    let except = Vec::from_iter(order.except.iter().map(Noun::target));
    let readings = order.nouns.iter().flat_map(|noun| readings(&order.frame, noun, context));
    // Once a name fits several things, a later reading may choose among them, but not name others.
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
        // A question's answer would carry out only one of the requests.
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
fn offer(context: &Context) -> Option<Intent> {
    let Context { topic, before, scene } = context;
    let (setting, way) = topic.complaint.filter(|_| topic.is_only_a_complaint)?;
    let (mut deed, mut target) = (Deed::Step(setting, Step::Usual(way)), topic.noun.target());
    let last = before.things(false);
    if topic.noun.is_empty() && !last.is_empty() && last.iter().all(|it| ways::applies(&deed, it)) {
        target = exactly(&last);
    } else if setting == Setting::Brightness {
        target.kinds.push(Kind::new("light", None));
        if way > 0.0 && context.things(&target, false).iter().all(|it| it.state != "on") {
            deed = Deed::TurnOn;
        }
    }
    doubted(resolve(&Request::new(deed, target), scene)?)
}

fn doubted(intent: Intent) -> Option<Intent> {
    match intent {
        Intent::Call(call) | Intent::Doubt(call) => Some(Intent::Doubt(call)),
        _ => None,
    }
}
