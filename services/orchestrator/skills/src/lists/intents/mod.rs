//! What a request about a list means. Templates leave both the items and the list to any words, and
//! these are judged here.

pub mod answers;
mod follow_ups;
mod headed;
mod loose;
mod mention;
mod order;
mod what;

use antiphon_intents::{Draft, Heard, Intent, Kind, RuleSet, Scene, call};
use antiphon_language::cues::Said;
use serde_json::json;

use self::{
    mention::{Mention, last_call, last_list, list_of_tasks},
    order::{Order, Verb},
    what::What,
};
use super::{
    handle::DOMAIN,
    split::{are_goods, are_mostly_goods, is_a_task, split},
    title::Usual,
    tools::Deed,
};

const ADD: &str = Deed::Add.tool();
const TICK: &str = Deed::Tick.tool();
const REMOVE: &str = Deed::Remove.tool();

pub const RULES: RuleSet = RuleSet {
    intents: &[
        ("ListAdd", |heard| own(heard, Verb::Add)),
        ("ListRead", |heard| own(heard, Verb::Read)),
        ("ListTick", |heard| own(heard, Verb::Tick)),
        ("ListUntick", |heard| own(heard, Verb::Untick)),
        ("ListRemove", |heard| own(heard, Verb::Remove)),
        ("ListClear", |heard| own(heard, Verb::Clear)),
        ("ListCreate", |heard| own(heard, Verb::Create)),
        ("ListDelete", |heard| own(heard, Verb::Delete)),
        ("ListNames", |_| call(Deed::Names.tool(), json!({}))),
        ("ListAlso", follow_ups::also),
        ("ListMore", follow_ups::more),
        ("ListUndo", follow_ups::undo),
        ("HassListAddItem", |heard| published(heard, Verb::Add)),
        ("HassShoppingListAddItem", |heard| published(heard, Verb::Add)),
        ("HassListCompleteItem", |heard| published(heard, Verb::Tick)),
        ("HassShoppingListCompleteItem", |heard| published(heard, Verb::Tick)),
        ("HassListRemoveItem", |heard| published(heard, Verb::Remove)),
    ],
    revisers: &[in_place_of_a_count, headed::revise, follow_ups::bare_things],
    of_kind: &[(Kind::Lists, loose::read)],
    reads: &[Deed::Read.tool(), Deed::Names.tool()],
    acts: &[ADD, TICK, REMOVE, Deed::Clear.tool(), Deed::Create.tool(), Deed::Delete.tool()],
    reversible: &[ADD, TICK],
    dictated: &[ADD, TICK, REMOVE],
    ..RuleSet::EMPTY
};

/// `packs/en/lists.yaml` says what a block's slots mean.
fn own(heard: &Heard, verb: Verb) -> Option<Intent> {
    let (scene, language) = (heard.scene, heard.utterance.language);
    let list = match heard.text("list") {
        Some(_) => Some(Mention::heard(heard)?),
        None => None,
    };
    // "What is on the Forbes list?" and "Make a list of ten birds" are not about the household.
    let asks_for_facts =
        verb == Verb::Read || heard.is("may_ask_for_facts") && heard.utterance.says("lists.of");
    if asks_for_facts && list.as_ref().is_some_and(|it| it.may_be_anybodys) {
        return None;
    }
    let what = match heard.text("item") {
        Some(said) => What::read(said, language)?,
        None if heard.is("it") => What::It,
        None if heard.is("ticked") => What::Ticked,
        None if heard.is("whole") => What::All,
        None => heard.number("position").map_or(What::Nothing, |it| What::Position(it as i64)),
    };
    let goes_on = last_call(scene).is_some();
    let is_sure = match (heard.text("needs"), &what) {
        (None, _) => true,
        (Some("before"), _) | (_, What::It) => goes_on && what.is_short(language),
        (Some("subject"), What::Things(said)) => {
            is_a_task(said, language) || what.is_short(language)
        }
        (Some(needs), What::Things(said)) => {
            are_mostly_goods(&split(said, language, false), language)
                || (needs == "things" || needs == "goods_or_before" && goes_on)
                    && what.is_short(language)
        }
        // The tool asks before it changes "item three" or "the last line".
        (Some("goods_or_before"), What::Position(_)) => {
            goes_on || heard.utterance.says("lists.numbering")
        }
        (Some(needs), _) => needs == "goods_or_before" && goes_on,
    };
    if !is_sure || has_another_request(heard) || heard.is("offer") && heard.utterance.asks() {
        return None;
    }
    let shopping = heard.is("shopping").then(|| Usual::Shopping.name(language));
    let tasks = || heard.is("tasks").then(|| list_of_tasks(heard.utterance, scene));
    let same = || last_list(scene).filter(|_| heard.is("same_list"));
    let list = list.and_then(|it| it.name).or(shopping).or_else(tasks).or_else(same);
    // Whatever opens the sentence is taken for its subject: "Mum says jam needs to go on the list".
    let may_be_more = heard.text("needs") == Some("subject")
        && matches!(&what, What::Things(said) if !are_goods(&split(said, language, false), language));
    let order = Order { verb, what, list, language, is_doubtful: heard.is("offer") || may_be_more };
    match heard.is("replaces") {
        true => follow_ups::in_place_of(heard, order),
        false => order.intent(scene),
    }
}

/// To the house, the state of one of Home Assistant's lists is only how many items it has.
fn in_place_of_a_count(draft: &Draft) -> Option<Intent> {
    let Some(Intent::Call(asked)) = draft.plain else { return None };
    let id = asked.arguments()["entity_id"].as_str()?;
    let list = draft.scene.house.iter().find(|it| it.id == id && it.domain() == DOMAIN)?;
    let only_asks = !draft.matcher.acts(draft.plain?) && draft.scene.language.is_complete();
    call(Deed::Read.tool(), json!({"list": list.name})).filter(|_| only_asks)
}

/// Home Assistant's sentences, which are all that some languages have.
fn published(heard: &Heard, verb: Verb) -> Option<Intent> {
    let (scene, language, text) = (heard.scene, heard.utterance.language, heard.utterance.text);
    let item = heard.slot("item")?;
    // The Italian "l'" may have no space after it, and "latte" has no article.
    if text[..item.span.start].ends_with(|letter: char| letter.is_ascii_alphabetic()) {
        return None;
    }
    let frame = format!("{}, {}", &text[..item.span.start], &text[item.span.end..]);
    let frame = Said::new(&frame, language);
    let list = match heard.slot("name") {
        Some(name) => {
            let name = name.value.as_str().unwrap_or(name.said);
            mention::is_known(name, scene).then(|| name.into())?
        }
        // They take "the list" for the shopping list, where we can tell that none was named.
        None if language.is_complete() && !frame.has("lists.shopping") => String::new(),
        None => Usual::Shopping.name(language),
    };
    let what = What::read(item.said, language)?;
    // Their shopping list has one intent for "check off" and "remove", and "check" alone may ask.
    let verb = match (verb, &what) {
        (Verb::Tick, _) if frame.has("lists.removing") => Verb::Remove,
        (Verb::Tick, What::Things(_) | What::It) => Verb::Tick,
        (Verb::Tick, _) if !frame.has("lists.ticking") => Verb::Read,
        _ => verb,
    };
    let list = Some(list).filter(|list: &String| !list.is_empty());
    let order = Order { verb, what, list, language, is_doubtful: false };
    order.intent(scene).filter(|_| !has_another_request(heard))
}

/// "Tick off milk and turn on the light".
fn has_another_request(heard: &Heard) -> bool {
    let Some(item) = heard.slot("item") else { return false };
    let is_last = !heard.utterance.text[item.span.end..].contains(char::is_alphanumeric);
    let scene = Scene { last_calls: &[], ..*heard.scene };
    let rests = what::after_each_and(item.said, heard.utterance.language);
    is_last
        && rests.into_iter().filter(|rest| rest.contains(' ')).take(2).any(|rest| {
            heard.matcher.request(rest, &scene).is_some_and(|intent| !intent.is_refusal())
        })
}
