use std::sync::Arc;

use antiphon_config::Tools;
use antiphon_intents::Kind;
use antiphon_language::{Language, claims::Statement};
use antiphon_tools::{Armed, BUILT_IN, Offer, Spec};
use serde_json::json;

use super::{ABILITIES, describe, refusal, unrelated_tools};
use crate::{RULE_SETS, clock, support::source::Supply, weather};

const ENGLISH: Language = Language::ENGLISH;

fn armed(weather: bool) -> Arc<Armed> {
    let mut settings = Tools::default();
    settings.weather.enabled = weather;
    let mut supply = Supply { fixed: Offer::new(BUILT_IN), sources: Vec::new() };
    clock::offer(&mut supply);
    weather::offer(&settings, &<_>::default(), &mut supply);
    Arc::new(Armed::from_offers(&[supply.fixed], &settings))
}

#[test]
fn only_what_is_armed_is_offered() {
    assert_eq!(
        describe(&Vec::from_iter(armed(false).specs()), ENGLISH),
        "I can tell the time and answer general questions."
    );
    let own = Spec::new("rollDice", "", json!({}));
    let said = describe(&Vec::from_iter(armed(true).specs().iter().chain([&own])), ENGLISH);
    assert!(said.contains("get the weather") && said.ends_with("tools: roll dice."), "{said}");
}

#[test]
fn a_refusal_names_what_would_enable_it() {
    let off = "I can't get the weather, because the weather is switched off.";
    assert_eq!(refusal(Kind::Weather, &armed(false), ENGLISH), off);
    assert!(refusal(Kind::Weather, &armed(true), ENGLISH).contains("you can say"));
}

#[test]
fn every_refusal_is_one_sentence_that_declines() {
    for kind in Kind::all().filter(|kind| kind.needs_a_result()) {
        for said in [false, true].map(|weather| refusal(kind, &armed(weather), ENGLISH)) {
            assert!(Statement::new(&said).declines() && !said.contains(". "), "{said}");
        }
    }
}

#[test]
fn the_clock_says_nothing_about_the_house() {
    let unrelated = unrelated_tools(Kind::HouseAct);
    assert!(unrelated.contains(&"get_time") && !unrelated.contains(&"home_control"));
    for tool in ABILITIES.iter().flat_map(|ability| ability.tools) {
        let is_real = RULE_SETS.iter().any(|set| set.has_tool(tool));
        assert!(is_real, "{tool}");
    }
}

#[test]
fn every_complete_language_refuses_in_its_own_words() {
    let german = refusal(Kind::Weather, &armed(false), Language::of("de"));
    assert_eq!(german, "Ich kann das Wetter nicht abrufen: Das Wetter ist ausgeschaltet.");
    for language in Language::all().filter(|it| it.is_complete() && !it.is_english()) {
        for (kind, weather) in Kind::all().flat_map(|kind| [(kind, false), (kind, true)]) {
            let said = refusal(kind, &armed(weather), language);
            assert!(!said.contains("can't") && !said.contains("abilities."), "{language}: {said}");
        }
    }
}
