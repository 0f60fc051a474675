use std::collections::BTreeSet;

use serde_json::json;

use super::*;

fn replies(language: Language) -> BTreeSet<String> {
    language.pack().unwrap().replies().templates().map(|(key, _)| key.into()).collect()
}

#[test]
fn every_pack_is_well_formed() {
    files::check_all().unwrap_or_else(|fault| panic!("{fault}"));
}

#[test]
fn a_complete_pack_has_all_that_english_has() {
    let intents = |language: Language| {
        BTreeSet::from_iter(language.sentences().unwrap().intents.keys().cloned())
    };
    let mut missing = Vec::new();
    for language in Language::all().filter(|language| language.is_complete()) {
        for of in [replies as fn(Language) -> BTreeSet<String>, intents] {
            let lacks = &of(Language::ENGLISH) - &of(language);
            missing.extend(lacks.iter().map(|key| format!("{language}: {key}")));
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

#[test]
fn a_reply_is_in_the_language_or_else_in_english() {
    let items = ["a", "{{ b }}", "<c>"].map(String::from);
    assert_eq!(Language::of("de").list(&items), "a, {{ b }} und <c>");
    assert_eq!(Language::of("pt_BR").list(&items[..2]), "a e {{ b }}");
    assert_eq!(Language::of("tlh").list(&items), "a, {{ b }} and <c>");
    assert_eq!(Language::of("").say("common.list", json!({"items": []})), "");
    assert!(!Language::of("tlh").can_say("common.list"));
}
