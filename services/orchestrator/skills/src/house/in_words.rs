//! A model's call of `home_control`, which names its things in words.

use antiphon_language::{Language, Line};
use antiphon_tools::{Entity, ToolError};
use serde_json::{Value, json};

use super::{
    choice,
    finder::{Finder, Found},
    home::House,
    kinds,
    request::{Count, Deed, Kind, Place, Target},
    resolve::{self, ONE_AT_A_TIME},
    targets::{self, ALL, texts},
    ways,
};
use crate::support::arguments::text;

const WORDS: [&str; 4] = ["name", "kind", "area", "floor"];

/// The same call by ids, so that what is judged and agreed to is what runs. None if it has them.
pub fn by_ids(
    house: &House,
    arguments: &Value,
    language: Language,
    room: &str,
) -> Result<Option<Value>, ToolError> {
    let (ids, except) = (texts(arguments, "entity_ids"), texts(arguments, "except"));
    let is_said = |key: &str| !text(arguments, key).is_empty();
    let is_known = |word: &&str| house.now().entities().any(|it| targets::is_spared(it, &[word]));
    let narrows =
        ["name", "kind", "floor"].into_iter().any(is_said) || !except.iter().all(is_known);
    match ids[..] {
        [] if !WORDS.into_iter().any(is_said) => return Err(ToolError::Blank { argument: "name" }),
        [] => {}
        [ALL] if narrows => {}
        _ => return Ok(None),
    }
    let seen = house.seen(language);
    let (finder, service) = (seen.finder(room), text(arguments, "service"));
    let target = target(arguments, &finder);
    let except = Vec::from_iter(except.into_iter().map(|words| named(words, &finder)));
    let those = match find(service, &arguments["data"], &target, &except, &finder) {
        Found::These(those) if those.len() == 1 || !ONE_AT_A_TIME.contains(&those[0].domain()) => {
            those
        }
        Found::These(those) | Found::OneOf(those) => return Err(unsure(&those, language)),
        Found::Perhaps(one) => return Err(unsure(&[one], language)),
        Found::None(lack) => {
            let detail = format!("{} home_list gives all.", lack.said_in(Language::ENGLISH));
            return Err(refused(lack.said_in(language), detail));
        }
    };
    let is_alike = those.iter().all(|entity| entity.domain() == those[0].domain());
    let (mut call, domain) = match is_alike {
        true => (targets::arguments(&those, &seen.house), those[0].domain()),
        false => (targets::by_id(&those), "homeassistant"),
    };
    let verb = service.split_once('.').map_or("", |(_, verb)| verb);
    call["service"] = format!("{domain}.{verb}").into();
    call["data"] = arguments["data"].clone();
    Ok(Some(call))
}

fn target(arguments: &Value, finder: &Finder) -> Target {
    let [name, kind, area, floor] = WORDS.map(|key| text(arguments, key));
    let is_all = texts(arguments, "entity_ids") == [ALL];
    let mut target = match name {
        "" => Target { count: Count::Several, ..Target::default() },
        name => named(name, finder),
    };
    let language = finder.names.language;
    match kinds::word(&finder.name(kind), language) {
        Some(word) => target.kinds = word.kinds,
        None if finder.house.iter().any(|entity| entity.domain() == kind) => {
            target.kinds = vec![Kind::new(kind, None)];
        }
        // It is not dropped, or "heater" would be every switch in the room.
        None if name.is_empty() && !kind.is_empty() => target.name = Some(kind.into()),
        None => {}
    }
    if let Some(place) = [area, floor].into_iter().find(|place| !place.is_empty()) {
        // "Here" and "everywhere" are places too.
        let read =
            finder.plain(&Target { name: Some(place.into()), ..Target::default() }, &|_| false);
        target.place = match read {
            Target { name: None, count: Count::All, .. } => Place::Everywhere,
            Target { name: None, place: place @ (Place::Here | Place::Everywhere), .. } => place,
            _ => Place::Named(place.into()),
        };
    }
    Target { count: if is_all { Count::All } else { target.count }, ..target }
}

/// An id will do for a name.
fn named(words: &str, finder: &Finder) -> Target {
    match finder.house.iter().any(|entity| entity.id == words) {
        true => Target { ids: vec![words.into()], ..Target::default() },
        false => Target { name: Some(words.into()), ..Target::default() },
    }
}

/// A model cannot know whether "the heater" is a switch or a thermostat, so for turning on and off
/// the service's domain is only tried first.
fn find<'a>(
    service: &str,
    data: &Value,
    target: &Target,
    except: &[Target],
    finder: &Finder<'a>,
) -> Found<'a> {
    let (domain, verb) = service.split_once('.').unwrap_or_default();
    let mut own = target.clone();
    if own.kinds.is_empty() && own.name.is_none() {
        own.kinds.push(Kind::new(if domain == "homeassistant" { "light" } else { domain }, None));
    }
    let deed = match verb {
        "turn_on" => Deed::TurnOn,
        "turn_off" => Deed::TurnOff,
        "toggle" => Deed::Toggle,
        "media_play" => return resolve::things(&Deed::Resume, &own, except, finder),
        "media_pause" | "media_stop" | "media_next_track" | "media_previous_track" => {
            let players = Target { kinds: vec![Kind::new(domain, None)], ..own.clone() };
            let players = if own.kinds.is_empty() { players } else { own };
            return resolve::things(&Deed::Next, &players, except, finder);
        }
        _ => return finder.find(&own, except, &|entity| entity.domain() == domain),
    };
    let has_data = data.as_object().is_some_and(|fields| !fields.is_empty());
    let takes_the_verb = |entity: &Entity| {
        let way = ways::way(&deed, entity);
        way.is_some_and(|way| way.service.split_once('.').is_some_and(|(_, own)| own == verb))
    };
    match finder.find(&own, except, &|entity| entity.domain() == domain) {
        Found::None(_) if !has_data || domain == "homeassistant" => {
            finder.find(&own, except, &takes_the_verb)
        }
        found => found,
    }
}

fn unsure(those: &[&Entity], language: Language) -> ToolError {
    let question = choice::question(those, Language::ENGLISH);
    let detail = format!("Nothing was done, since it is not sure what is meant. Ask: {question}");
    refused(choice::question(those, language), detail)
}

fn refused(spoken: String, detail: String) -> ToolError {
    ToolError::Refused { spoken: Line::new("tools.as_written", json!({"text": spoken})), detail }
}
