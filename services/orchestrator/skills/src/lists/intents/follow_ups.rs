//! What goes on from the request before: "and milk too", "more", "undo that".

use antiphon_intents::{Draft, Heard, Intent, Scene, call};
use antiphon_language::{cues::Said, grammar::tokens};
use serde_json::json;

use super::{
    has_another_request,
    mention::{Mention, last_call},
    order::{Order, Verb, answered},
    what::What,
};
use crate::lists::{
    split::{are_goods, are_mostly_goods, ends_in_goods, is_a_task, split},
    tools::{Deed, SPOKEN},
};

/// With no verb to show that they are things, longer ones are more likely talk.
const MAX_WORDS_OF_A_BARE_THING: usize = 3;

/// The same again, with other things or another list.
pub fn also(heard: &Heard) -> Option<Intent> {
    let (scene, language) = (heard.scene, heard.utterance.language);
    let (deed, last) = last_call(scene)?;
    let (said, arguments) = (heard.text("item")?, last.arguments());
    let list = match heard.text("list") {
        Some(_) => Mention::heard(heard)?.name,
        None => None,
    };
    let was_read_out = deed == Deed::Read && arguments["item"].is_null();
    if was_read_out && let Some(mention) = Mention::read(said, language, scene, false) {
        let list = mention.name;
        let order =
            Order { verb: Verb::Read, what: What::Nothing, list, language, is_doubtful: false };
        return order.intent(scene);
    }
    let asks = heard.utterance.asks() || heard.utterance.says("lists.asking");
    let verb = match deed {
        Deed::Read if was_read_out && !asks => Verb::Add,
        Deed::Add | Deed::Create => Verb::Add,
        Deed::Read => Verb::Read,
        Deed::Tick if arguments["untick"] == true => Verb::Untick,
        Deed::Tick => Verb::Tick,
        Deed::Remove => Verb::Remove,
        _ => return None,
    };
    let what = What::read(said, language).filter(|it| matches!(it, What::Things(_)))?;
    let is_known = are_mostly_goods(&split(said, language, false), language);
    let alone = Scene { last_calls: &[], ..*scene };
    let is_a_request =
        || heard.matcher.request(said, &alone).is_some() || has_another_request(heard);
    if !is_known && (!what.is_short(language) || is_a_request()) {
        return None;
    }
    if was_read_out {
        // Anything may follow a reading, so it must look like a thing, and is only offered.

        let is_a_thing = is_known
            || ends_in_goods(said, language)
            || heard.utterance.says("lists.some")
            || list.is_some();
        let order = Order { verb, what, list, language, is_doubtful: true };
        return order.intent(scene).filter(|_| is_a_thing);
    }
    let is_sure = is_known || list.is_some() || heard.is("is_marked") || is_a_task(said, language);
    Order { verb, what, list, language, is_doubtful: !is_sure }.intent(scene)
}

/// Nothing but things, straight after a list was started or added to.
pub fn bare_things(draft: &Draft) -> Option<Intent> {
    let (scene, language) = (draft.scene, draft.utterance.language);
    let (deed, _) = last_call(scene).filter(|it| matches!(it.0, Deed::Create | Deed::Add))?;
    let said = answered(draft.utterance).filter(|_| draft.plain.is_none())?;
    let what = What::read(said, language).filter(|it| matches!(it, What::Things(_)))?;
    let things = split(said, language, false);
    let goods = things.chunks(1).filter(|it| are_goods(it, language)).count();
    let is_a_series = things.len() > 1
        && Said::new(said, language).has("lists.and")
        && things.iter().all(|it| tokens(it).len() <= MAX_WORDS_OF_A_BARE_THING);
    let alone = Scene { last_calls: &[], ..*scene };
    let is_a_request = |text: &str| draft.matcher.request(text, &alone).is_some();
    let are_all_goods = are_goods(&things, language);
    if !are_all_goods
        && (!is_a_series
            || !what.is_short(language)
            || is_a_request(said)
            || things.iter().any(|it| it.contains(' ') && is_a_request(it)))
    {
        return None;
    }
    // A lone "honey" may be somebody.
    let is_sure = match deed {
        Deed::Create => goods > 0,
        _ => are_all_goods && goods > 1,
    };
    Order { verb: Verb::Add, what, list: None, language, is_doubtful: !is_sure }.intent(scene)
}

/// Adds things in the place of `old`, or else of the last that was added.
pub fn in_place_of(heard: &Heard, order: Order) -> Option<Intent> {
    let (last, language) = (last_call(heard.scene), order.language);
    let newest = last.filter(|it| it.0 == Deed::Add).map(|(_, call)| &call.arguments()["items"]);
    let old = heard.text("old").or_else(|| newest?.as_array()?.last()?.as_str())?;
    let What::Things(new) = &order.what else { return None };
    let is_of_goods = last.is_some() && ends_in_goods(heard.text("old").unwrap_or(new), language);
    let what = What::read(old, language).filter(|_| is_of_goods || heard.text("list").is_some())?;
    // "Change the oil for the car" is no swap, unless oil is on the list.
    let noun = |thing: &str| tokens(thing).pop().map(|word| word.letters);
    let added = newest.and_then(|it| it.as_array()).into_iter().flatten();
    let is_listed = added.filter_map(|it| it.as_str()).any(|it| noun(it) == noun(old));
    let is_doubtful = order.is_doubtful || !is_listed && heard.text("list").is_none();
    let order = Order { is_doubtful, ..order };
    let removal = Order { verb: Verb::Remove, what, ..order.clone() };
    Some(Intent::several([removal.intent(heard.scene)?, order.intent(heard.scene)?]))
}

pub fn more(heard: &Heard) -> Option<Intent> {
    let (_, last) = last_call(heard.scene).filter(|(deed, _)| *deed == Deed::Read)?;
    let last = Some(last.arguments()).filter(|it| it["item"].is_null())?;
    let read = last["count"].as_i64().unwrap_or(SPOKEN as i64);
    let position = Some(last["position"].as_i64().unwrap_or(1)).filter(|first| *first > 0)?;
    let position = position.saturating_add(read);
    call(
        Deed::Read.tool(),
        json!({
            "list": last["list"], "position": position, "count": last["count"],
        }),
    )
}

/// It asks, since the call is known and its result is not: the item may have been there before.
pub fn undo(heard: &Heard) -> Option<Intent> {
    let (deed, last) = last_call(heard.scene)?;
    let verb = match deed {
        _ if !last.arguments()["items"].is_array() => return None,
        Deed::Add => Verb::Remove,
        Deed::Tick if last.arguments()["untick"] == true => Verb::Tick,
        Deed::Tick => Verb::Untick,
        _ => Verb::Add,
    };
    let (language, is_doubtful) = (heard.utterance.language, deed != Deed::Tick);
    Order { verb, what: What::It, list: None, language, is_doubtful }.intent(heard.scene)
}
