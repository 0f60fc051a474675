//! Items of to-do lists.

use antiphon_intents::{Heard, Intent};
use antiphon_language::grammar::{Phrasebook, Utterance};

use super::caution::carry_out;
use crate::house::{
    finder::{Finder, Found},
    request::{Deed, Kind, Target},
};

/// That of Home Assistant's own Shopping list integration, in any language.
const SHOPPING_LIST: &str = "todo.shopping_list";

/// "Eggs, butter and flour" are three items. Without a comma, "and" parts only what is to be
/// bought: "call mum and dad" is one task.
pub fn add(heard: &Heard) -> Option<Intent> {
    let (said, list) = (heard.text("item")?, list(heard));
    let found = Finder::of(heard.scene).find(&list, &[], &|entity| entity.domain() == "todo");
    let is_shopping =
        matches!(found, Found::These(those) if shopping_list(heard) == [&*those[0].id]);
    let mut items = Vec::from_iter(said.split(", "));
    if (items.len() > 1 || is_shopping)
        && let Some(last) = items.pop()
    {
        let language = heard.utterance.language;
        let joiners = Phrasebook::of_words(language.words("house.and"));
        match Utterance::new(last, language).find(&joiners).last() {
            Some((and, _)) => items.extend([&last[..and.start], &last[and.end..]]),
            None => items.push(last),
        }
    }
    let items = items.into_iter().map(str::trim).filter(|item| !item.is_empty());
    let items = Vec::from_iter(items.map(String::from));
    carry_out(heard, Deed::Add(Some(items).filter(|items| !items.is_empty())?), list)
}

pub fn change(heard: &Heard, deed: fn(String) -> Deed) -> Option<Intent> {
    carry_out(heard, deed(heard.text("item")?.into()), list(heard))
}

/// With none named, the shopping list, or else any.
fn list(heard: &Heard) -> Target {
    let named = Target { kinds: vec![Kind::new("todo", None)], ..Target::of(heard) };
    match named.name {
        Some(_) => named,
        None => Target { ids: shopping_list(heard), ..named },
    }
}

/// Its id, if the house has one.
fn shopping_list(heard: &Heard) -> Vec<String> {
    let names = heard.utterance.language.words("house.shopping");
    let named = names.iter().find_map(|name| {
        let target = Target { name: Some(name.clone()), ..Target::default() };
        match Finder::of(heard.scene).find(&target, &[], &|entity| entity.domain() == "todo") {
            Found::These(those) => Some(those[0]),
            _ => None,
        }
    });
    let own = heard.scene.house.iter().find(|entity| entity.id == SHOPPING_LIST);
    Vec::from_iter(own.or(named).map(|entity| entity.id.clone()))
}
