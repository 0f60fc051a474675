//! What is said once a call has run. It never claims more than happened.

use antiphon_language::{
    Language,
    published::Published,
    wording::{capitalised, sentence},
};
use antiphon_tools::{Caller, Entity};
use serde_json::{Value, json};

use super::{
    ability::can,
    levels,
    ways::{CLEANING_AREA, LIGHT_STEP, QUERY},
    wording::{self, has_words},
};

/// Why a thing is left out of a call: a reply of ours, and an error of Home Assistant's.
const AWAY: (&str, &str) = ("house.away", "handle_error");
const UNABLE: (&str, &str) = ("house.unable", "feature_not_supported");
const OFF: (&str, &str) = ("house.is_off", "feature_not_supported");

/// Those that can take the call, and sentences on the rest. Home Assistant reports success for a
/// thing that it cannot reach, and refuses a whole call for one that lacks the feature.
pub fn sort_out<'a>(
    those: &[&'a Entity],
    service: &str,
    data: &Value,
    language: Language,
) -> (Vec<&'a Entity>, Vec<String>) {
    let dims = data[LIGHT_STEP].as_f64().is_some_and(|step| step < 0.0);
    let hindrance = |it: &Entity| match &*it.state {
        "unavailable" => Some(AWAY),
        "off" if dims => Some(OFF),
        _ if !can(it, service, data) || levels::for_thing(it, service, data).is_none() => {
            Some(UNABLE)
        }
        _ => None,
    };
    let judged = Vec::from_iter(those.iter().map(|entity| (*entity, hindrance(entity))));
    let with = |wanted| Vec::from_iter(judged.iter().filter(|it| it.1 == wanted).map(|it| it.0));
    let remark = |why: (&'static str, &'static str)| {
        let those = Some(with(Some(why))).filter(|those| !those.is_empty())?;
        let theirs = Published::of(language).filter(|_| !has_words(language));
        Some(match theirs.and_then(|it| it.error(why.1, json!({}))) {
            Some(error) => about(&error, &those, language),
            None => {
                let things = wording::things(&those, language);
                capitalised(&language.say(why.0, json!({"things": things, "count": those.len()})))
            }
        })
    };
    (with(None), [AWAY, UNABLE, OFF].into_iter().filter_map(remark).collect())
}

/// In our words, or else in Home Assistant's, which are for a request that was wholly carried out.
pub fn done(
    service: &str,
    data: &Value,
    those: &[&Entity],
    whole: bool,
    caller: &Caller,
) -> String {
    let language = caller.language;
    let ours = || wording::done(service, &wording::things(those, language), data, language);
    if has_words(language) {
        return ours();
    }
    let theirs = caller.reply.as_ref().and_then(|reply| reply.render(results(data, those)));
    let plain = || language.can_say("dialogue.done").then(|| language.line("dialogue.done"));
    match theirs.or_else(plain) {
        Some(words) if whole => sentence(&words),
        Some(words) => about(&words, those, language),
        None => ours(),
    }
}

/// What Home Assistant's replies read. The names are those found, which may not be those said.
fn results(data: &Value, those: &[&Entity]) -> Value {
    let (first, mut slots) = (those[0], json!({}));
    let area = first.area.as_deref().filter(|_| those.iter().all(|it| it.area == first.area));
    let name = Some(&*first.name).filter(|_| those.len() == 1);
    let area = data[CLEANING_AREA].as_str().or(area);
    for (slot, value) in [("name", name), ("area", area), ("media", data[QUERY].as_str())] {
        if let Some(value) = value {
            slots[slot] = value.into();
        }
    }
    let state = json!({"domain": first.domain(), "name": first.name, "entity_id": first.id});
    json!({"state": state, "slots": slots})
}

/// Ties a sentence to the things that it is true of, with no words of any language.
fn about(words: &str, those: &[&Entity], language: Language) -> String {
    format!("{}: {}.", wording::bare_names(those, language), words.trim_end_matches('.'))
}
