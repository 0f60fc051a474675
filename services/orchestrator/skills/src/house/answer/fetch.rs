//! What an answer needs from Home Assistant besides states.

use std::{collections::BTreeSet, time::Duration};

use antiphon_language::Language;
use antiphon_tools::Entity;
use serde_json::{Value, json};

use crate::house::home::House;

const TRANSLATIONS_WAIT: Duration = Duration::from_secs(2);

/// Its words for these things' states. Without them, they are said as its own agent says them.
pub async fn translations(house: &House, things: &[&Entity], language: Language) -> Option<Value> {
    let domains = BTreeSet::from_iter(things.iter().map(|thing| thing.domain()));
    let question = json!({
        "type": "frontend/get_translations", "category": "entity_component",
        "language": code(language), "integration": domains,
    });
    let mut found = house.orders.upgrade()?.ask(question, TRANSLATIONS_WAIT).await.ok()?;
    found.get_mut("resources").map(Value::take)
}

/// The name of its translations for a language.
fn code(language: Language) -> String {
    match language.code() {
        "zh-tw" | "zh-hk" | "zh-hant" | "yue" => "zh-Hant".into(),
        "sr-latn" => "sr-Latn".into(),
        _ if language.base().code() == "zh" => "zh-Hans".into(),
        _ => language.base().to_string(),
    }
}
