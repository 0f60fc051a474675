//! Questions about the house. The matcher finds what one is about, and a tool answers it from the
//! states of that moment.

pub mod arguments;
pub mod borrowed;
pub mod fetch;
mod general;
pub mod measures;
mod subject;
mod tally;
mod templates;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use antiphon_intents::{Intent, RuleSet, Scene};
use antiphon_language::Language;
use antiphon_tools::{Entity, ToolCall};
use serde_json::json;

pub use self::general::asks_what_a_word_means;
use self::{
    arguments::{LIST, STATE},
    measures::{LOCATION, MEDIA, TIME},
    tally::Tally,
};
use super::{
    describe::{MAX_NAMED, Teller, conditions::holds, sentences},
    finder::{Finder, Lack, is_in},
    request::{Count, Deed, Kind, Place, Query, Request, Target},
    wording::refusal,
};

pub const RULES: RuleSet = RuleSet {
    intents: &[
        ("AskHouse", templates::ours),
        ("HassGetState", templates::state),
        ("HassClimateGetTemperature", templates::temperature),
    ],
    reads: &[STATE, LIST],
    ..RuleSet::EMPTY
};

/// None if the words need not be about the house.
pub fn answer(query: &Query, target: &Target, except: &[Target], scene: &Scene) -> Option<Intent> {
    let finder = Finder::of(scene);
    let (query, target) = plain(query, target, &finder);
    let is_vague = subject::is_vague(&target);
    // "Is it on?" and "What is the kitchen?" are about nothing in particular.
    let is_empty = matches!(query, Query::Is(_)) && target == Target::default();
    let needs_a_thing = query == Query::State || query == Query::Measure(TIME.into());
    if is_vague && (needs_a_thing || is_empty) {
        return None;
    }
    match subject::find(&query, &target, except, &finder) {
        // A yes about some other room would be false.
        Ok(things)
            if things.len() > 1
                && target.place == Place::Here
                && scene.room.trim().is_empty()
                && query.wanted().is_some() =>
        {
            Some(Intent::Unable(refusal(scene.language, "house.no_room", "no_intent", json!({}))))
        }
        Ok(things) => {
            let whole = Some(&target).filter(|_| except.is_empty());
            Some(Intent::Call(arguments::call(&query, whole, &things, scene.room)))
        }
        // "Where is Paris?" and "When is the party?" are seldom about a thing that is missing.
        Err(_) if matches!(&query, Query::Measure(it) if [LOCATION, TIME].contains(&&**it)) => None,
        Err(lack) if is_vague && query.wanted().is_some() => Some(lack.refusal(scene)),
        Err(lack) => lack.intent(&target, scene),
    }
}

/// What a call asked, for "and upstairs?". None if it is of another tool.
pub fn request_of(call: &ToolCall, language: Language) -> Option<Request> {
    [STATE, LIST].contains(&&*call.name).then(|| {
        let (query, target) = arguments::question(&call.name, call.arguments(), language);
        Request::new(Deed::Ask(query), target)
    })
}

/// What "it" or "them" is after a call: after "Which lights are on?", those that are.
pub fn things_of<'a>(call: &ToolCall, scene: &Scene<'a>) -> Vec<&'a Entity> {
    let Some(Request { deed: Deed::Ask(query), target, .. }) = request_of(call, scene.language)
    else {
        return Vec::new();
    };
    let Ok((query, mut things)) = things_asked_about(&query, &target, &Finder::of(scene)) else {
        return Vec::new();
    };
    if let Query::Any(wanted) | Query::Which(wanted) | Query::HowMany(wanted) = &query {
        things.retain(|thing| holds(thing, wanted) == Some(true));
    }
    things
}

/// For a call's question: those with its ids, or else those that its words mean.
pub fn things_asked_about<'a>(
    query: &Query,
    target: &Target,
    finder: &Finder<'a>,
) -> Result<(Query, Vec<&'a Entity>), Lack> {
    if target.ids.is_empty() {
        let (query, target) = plain(query, target, finder);
        let things = subject::find(&query, &target, &[], finder)?;
        return Ok((query, things));
    }
    let ids = HashSet::<&String>::from_iter(&target.ids);
    match Vec::from_iter(finder.house.iter().filter(|entity| ids.contains(&entity.id))) {
        none if none.is_empty() => Err(Lack::Nothing),
        things => Ok((query.clone(), things)),
    }
}

/// With the kind and the place taken out of the name.
fn plain(query: &Query, target: &Target, finder: &Finder) -> (Query, Target) {
    let mut target = finder.plain(target, &|_| true);
    let lights = |place| Target {
        kinds: vec![Kind::new("light", None)],
        place,
        count: Count::Several,
        ..Target::default()
    };
    match query {
        Query::Measure(measure)
            if measure == MEDIA && target.name.is_none() && target.ids.is_empty() =>
        {
            if target.kinds.is_empty() {
                target.kinds.push(Kind::new("media_player", None));
            }
            // "Who sings this?" is about what the speaker can hear.
            let room = finder.places(finder.room);
            let plays_here = |it: &Entity| it.state == "playing" && is_in(it, &room);
            if target.place == Place::Unsaid && finder.house.iter().any(plays_here) {
                target.place = Place::Here;
            }
            (Query::Which("playing".into()), target)
        }
        // "Is music playing?"
        Query::Is(wanted)
            if wanted == "playing"
                && target.name.is_none()
                && target.ids.is_empty()
                && target.kinds == [Kind::new("media_player", None)] =>
        {
            (Query::Any(wanted.clone()), target)
        }
        // "Are the lights on?" is about the room, and "Are the doors locked?" about the house.
        Query::Is(_) if target == lights(Place::Unsaid) && !finder.room.trim().is_empty() => {
            let has_some = subject::find(query, &lights(Place::Here), &[], finder).is_ok();
            (query.clone(), if has_some { lights(Place::Here) } else { target })
        }
        _ => (query.clone(), target),
    }
}

/// The answer, in sentences. `things` is not empty.
pub fn words(query: &Query, things: &[&Entity], teller: &Teller) -> String {
    sentences(&match (query, query.wanted()) {
        (_, Some(wanted)) => Tally::of(things, wanted).clauses(query, wanted, teller),
        (Query::Measure(measure), _) => {
            let each = things.iter().map(|thing| (*thing, measures::attribute(thing, measure)));
            teller.each(&Vec::from_iter(each))
        }
        _ if things.len() > MAX_NAMED => vec![teller.several(things)],
        _ => teller.each(&Vec::from_iter(things.iter().map(|thing| (*thing, "")))),
    })
}

impl Query {
    /// The state that it asks about.
    pub fn wanted(&self) -> Option<&str> {
        match self {
            Self::State | Self::Measure(_) => None,
            Self::Is(it) | Self::Any(it) | Self::All(it) | Self::Which(it) | Self::HowMany(it) => {
                Some(it)
            }
        }
    }
}
