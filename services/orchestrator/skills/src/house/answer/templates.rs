//! What the sentences that ask about the house mean: Home Assistant's, and those of `states.yaml`.

use std::sync::Arc;

use antiphon_intents::{Heard, Intent, Name};
use antiphon_language::{
    grammar::{Phrasebook, Slot, Utterance, folded, tokens},
    published::Published,
};
use serde_json::Map;

use super::{
    answer,
    arguments::QUESTIONS,
    measures::{LOCATION, MEDIA},
};
use crate::house::{
    describe::conditions::{is_among, is_somebody},
    finder::Lack,
    kinds,
    request::{Count, Place, Query, Target},
};

/// Home Assistant's lists of words for a contact sensor's states.
const OF_CONTACTS: &str = "bs_open_states bs_open_states_questions bs_opening_states \
    bs_door_states bs_garage_door_states bs_window_states";
/// Only a device is ever one of these.
const DEVICE_STATES: &str = "on off locked unlocked";

pub fn ours(heard: &Heard) -> Option<Intent> {
    if heard.is("only_asked") && !heard.utterance.asks() {
        return None;
    }
    let query = match heard.text("measure") {
        Some(measure) => Query::Measure(measure.into()),
        None => query(heard, heard.text("question").unwrap_or("is"))?,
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
    let lists = |list| language.words(list).iter().any(|words| is_said(words));
    if lists("states.home") || lists("states.away") {
        return Some(if lists("states.home") { "home" } else { "away" }.into());
    }
    let known = heard.scene.house.iter().find_map(|entity| match entity.domain() {
        "zone" if is_said(&entity.name) => {
            Some(if entity.id == "zone.home" { "home" } else { &entity.name })
        }
        _ => Some(&*entity.state).filter(|state| is_somebody(entity) && is_said(state)),
    });
    known.or(lists("states.zones").then_some(said)).map(Into::into)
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
    if let Some(Intent::Call(_)) = intent {
        return intent;
    }
    if let Some(place) = odd_place(heard) {
        // Such a reading has taken for a place whatever came last: "on in the end", "on fire".
        if !heard.utterance.says("states.within") {
            return None;
        }
        let is_a_room =
            heard.utterance.says("house.places") || follows(place, "states.possessive", heard);
        return intent.or_else(|| is_a_room.then(|| Lack::Place(place.said.into()).refusal(scene)));
    }
    let Some(name) = name else { return intent };
    // "What is the speed of light?" has a kind in it, and is not about a thing that the house lacks.
    if name.value.is_null() && query == Query::State && heard.text("question").is_none() {
        return None;
    }
    // No model can know, and the words are the same for a thing that is kept back.
    let is_ours = match &query {
        Query::Measure(measure) => measure != LOCATION && follows(name, "states.possessive", heard),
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

/// "What is temperature?", "What is a forecast?"
pub fn asks_what_a_word_means(utterance: &Utterance) -> bool {
    let [.., before, _] = utterance.tokens() else { return false };
    let openings = Phrasebook::of_words(utterance.language.words("states.defining"));
    utterance.find(&openings).iter().any(|(span, ())| span.end == before.span.end)
}

/// "What is energy?" is not about the Energy sensor, nor "the speed of light" about the lights.
fn is_general(query: &Query, name: &Slot, heard: &Heard) -> bool {
    let language = heard.utterance.language;
    let is_a_pronoun =
        language.words("states.pronouns").iter().any(|it| folded(it) == folded(name.said));
    let is_bare = !language.words("states.definite").is_empty()
        && tokens(name.said).len() == 1
        && !follows(name, "states.definite", heard);
    let is_a_kind = || kinds::word(&Name::of(name.said, language), language).is_some();
    is_a_pronoun
        || match query {
            Query::State => {
                is_bare && heard.text("question").is_none()
                    || follows(name, "states.indefinite", heard)
            }
            Query::Measure(_) => {
                is_bare && is_a_kind() || follows(name, "states.indefinite", heard)
            }
            _ => false,
        }
}

/// Whether a word of the list comes just before the name, or starts it.
fn follows(name: &Slot, list: &str, heard: &Heard) -> bool {
    let words = tokens(heard.utterance.text);
    let first = words.partition_point(|word| word.span.end <= name.span.start);
    let list = heard.utterance.language.words(list);
    let mut near = words[first.saturating_sub(1)..].iter().take(if first == 0 { 1 } else { 2 });
    near.any(|word| list.iter().any(|known| folded(known) == word.letters))
}
