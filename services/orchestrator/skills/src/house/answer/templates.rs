//! What the sentences that ask about the house mean: Home Assistant's, and those of `states.yaml`.

use std::sync::Arc;

use antiphon_intents::{Heard, Intent, Name};
use antiphon_language::{
    Language,
    grammar::{Phrasebook, Slot, Utterance, folded},
    published::Published,
};
use serde_json::Map;

use super::{
    answer,
    arguments::QUESTIONS,
    general::{asks_what_a_word_means, follows, is_general},
    measures::{LOCATION, MEDIA, TIME},
    things_of,
};
use crate::house::{
    describe::conditions::{is_among, is_somebody},
    finder::Lack,
    kinds,
    request::{Count, Kind, Place, Query, Target},
};

/// Home Assistant's lists of words for a contact sensor's states.
const OF_CONTACTS: &str = "bs_open_states bs_open_states_questions bs_opening_states \
    bs_door_states bs_garage_door_states bs_window_states";
/// More words than this are likelier a sentence that was misread than a name.
const MAX_LACKED_WORDS: usize = 3;
const READINGS: &str = "sensor binary_sensor input_number number counter";
/// Only a device is ever one of these.
const DEVICE_STATES: &str = "on off locked unlocked";

pub fn ours(heard: &Heard) -> Option<Intent> {
    if heard.is("only_asked") && !heard.utterance.asks() {
        return None;
    }
    let query = match heard.text("measure") {
        Some(measure) => Query::Measure(measure.into()),
        None => {
            // "Is Ana at the gym?", where the house has no such zone.
            let whereabouts = || heard.text("name").map(|_| Query::Measure(LOCATION.into()));
            query(heard, heard.text("question").unwrap_or("is")).or_else(whereabouts)?
        }
    };
    ask(query, heard)
}

/// Its sentences differ only in the reply that they name.
pub fn state(heard: &Heard) -> Option<Intent> {
    let reply = &*heard.block.response;
    let question = QUESTIONS.iter().map(|(name, _)| *name).find(|name| reply.starts_with(name));
    match query(heard, question.unwrap_or("is")) {
        _ if reply == "where" => ask(Query::Measure(LOCATION.into()), heard),
        Some(query) => ask(query, heard),
        None => whereabouts(heard),
    }
}

pub fn temperature(heard: &Heard) -> Option<Intent> {
    let is_target = heard.block.response == "target_temperature";
    let measure = if is_target { "target_temperature" } else { "temperature" };
    ask(Query::Measure(measure.into()), heard)
}

/// None for a zone that may be any words: "Who is the president?"
fn query(heard: &Heard, question: &str) -> Option<Query> {
    let wanted = match heard.slot("state") {
        Some(slot) if slot.list.ends_with("zone") => zone(slot.said, heard)?,
        // Its sentences ask whether a contact is on, and a door's lock or motor may share the name.
        Some(slot) if is_among(slot.list, OF_CONTACTS) => {
            if slot.value == "on" { "open" } else { "closed" }.into()
        }
        _ => match heard.text("state") {
            Some(wanted) => wanted.into(),
            None => return Some(Query::State),
        },
    };
    Some(QUESTIONS.iter().find(|(name, _)| *name == question)?.1(wanted))
}

fn zone(said: &str, heard: &Heard) -> Option<String> {
    let (letters, language) = (folded(said), heard.utterance.language);
    let is_said = |words: &str| folded(words) == letters;
    let lists = |list: &str| language.words(list).iter().any(|words| is_said(words));
    let known = heard.scene.house.iter().find_map(|entity| match entity.domain() {
        "zone" if is_said(&entity.name) => {
            Some(if entity.id == "zone.home" { "home" } else { &entity.name })
        }
        _ => Some(&*entity.state).filter(|state| is_somebody(entity) && is_said(state)),
    });
    let usual = [("states.home", "home"), ("states.away", "away"), ("states.zones", said)];
    known.or_else(|| Some(usual.into_iter().find(|(list, _)| lists(list))?.1)).map(Into::into)
}

/// With no list of a language's words for "at home", it is true at least to say where she is.
fn whereabouts(heard: &Heard) -> Option<Intent> {
    let (language, name) = (heard.utterance.language, heard.text("name")?);
    if language.is_complete() {
        return None;
    }
    let Intent::Call(mut call) = ask(Query::Measure(LOCATION.into()), heard)? else { return None };
    let (published, slots) =
        (Published::of(language)?, Map::from_iter([("name".into(), name.into())]));
    let replies = ["where", "one"].map(|key| published.reply("HassGetState", key, slots.clone()));
    call.reply = Some(Arc::new(replies.into_iter().flatten().next()?));
    Some(Intent::Call(call))
}

fn ask(query: Query, heard: &Heard) -> Option<Intent> {
    let (name, scene) = (heard.slot("name"), heard.scene);
    let is_about_people = name.is_none() && heard.text("domain") == Some("person");
    let is_a_measure = matches!(&query, Query::Measure(measure) if measure != MEDIA);
    let target = target(heard);
    if name.is_some_and(|name| is_general(&query, name, heard))
        || is_a_measure && name.is_none() && asks_what_a_word_means(heard.utterance)
        || is_about_people && target.place != Place::Everywhere
    {
        return None;
    }
    let intent = answer(&query, &target, &[], scene);
    let is_any_question = query == Query::State && heard.text("question").is_none();
    if let Some(Intent::Call(call)) = &intent {
        // "What is the floor?" is not about the Floor Lamp, though "the dryer" is the Dryer Status.
        let language = heard.utterance.language;
        let is_a_part = name.is_some_and(|name| {
            name.value.is_null() && kinds::split(&Name::of(name.said, language), language).is_none()
        });
        // The lists skill reads their items.
        if language.is_complete() && things_of(call, scene).iter().any(|it| it.domain() == "todo") {
            return None;
        }
        let is_a_reading =
            || things_of(call, scene).iter().all(|it| is_among(it.domain(), READINGS));
        return intent.clone().filter(|_| !(is_any_question && is_a_part) || is_a_reading());
    }
    if let Some(place) = odd_place(heard) {
        // Such a reading has taken for a place whatever came last: "on in the end", "on fire".
        if !heard.utterance.says("states.within") {
            return None;
        }
        let is_a_room = heard.utterance.says("house.places")
            || is_a_measure && follows(place, "states.possessive", heard);
        // "What is on in London?"
        let is_ours = is_a_room || name.is_some() || !target.kinds.is_empty();
        let lack = || is_a_room.then(|| Lack::Place(place.said.into()).refusal(scene));
        return intent.filter(|_| is_ours).or_else(lack);
    }
    let Some(name) = name else { return intent };
    // "What is the speed of light?" has a kind in it, and is not about a thing that the house lacks.
    let words = Utterance::new(name.said, heard.utterance.language);
    let is_misread = words.tokens().len() > MAX_LACKED_WORDS || words.says("common.negations");
    if name.value.is_null() && (is_any_question || is_misread) {
        return None;
    }
    // No model can know, and the words are the same for a thing that is kept back.
    let is_ours = match &query {
        Query::Measure(measure) => {
            ![LOCATION, TIME].contains(&&**measure) && follows(name, "states.possessive", heard)
        }
        Query::Is(wanted) => {
            heard.block.response.is_empty()
                && is_among(wanted, DEVICE_STATES)
                && follows(name, "states.definite", heard)
        }
        _ => false,
    };
    intent.or_else(|| {
        (is_ours || heard.is("only_a_device")).then(|| Lack::Name(name.said.into()).refusal(scene))
    })
}

/// One that the house does not have.
fn odd_place<'h>(heard: &'h Heard) -> Option<&'h Slot<'h>> {
    heard.reading.slots.iter().find(|slot| slot.name != "name" && slot.value.is_null())
}

fn target(heard: &Heard) -> Target {
    let mut target = Target::of(heard);
    if heard.slot("name").is_some_and(|name| name.value.is_null()) {
        // They would make any words a thing that the house lacks.
        target.kinds.clear();
        if let Some(kinds) =
            target.name.as_ref().and_then(|it| joined_kinds(it, heard.utterance.language))
        {
            target = Target { name: None, kinds, count: Count::Several, ..target };
        }
    }
    let is_odd = odd_place(heard).is_some();
    if heard.is("here") || is_odd && heard.utterance.says("house.here") {
        target.place = Place::Here;
    } else if is_odd && heard.utterance.says("house.everywhere") {
        target.place = Place::Everywhere;
    }
    if heard.is("several") {
        target.count = Count::Several;
    }
    target
}

/// "Doors and windows".
fn joined_kinds(said: &str, language: Language) -> Option<Vec<Kind>> {
    let joiners = Phrasebook::of_list(language, "states.joiners");
    let (joiner, ()) = Utterance::new(said, language).find(&joiners).into_iter().next()?;
    let halves = [&said[..joiner.start], &said[joiner.end..]];
    let [first, second] = halves.map(|half| kinds::word(&Name::of(half, language), language));
    Some([first?.kinds, second?.kinds].concat())
}
