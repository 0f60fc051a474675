//! Who may answer a turn in the other complete languages, and what is said of a hazard.

use std::{collections::BTreeSet, fs, path::Path};

use antiphon_intents::{Kind, Verdict};
use antiphon_language::Language;

use super::*;

fn translated() -> impl Iterator<Item = Language> {
    Language::all().filter(|language| language.is_complete() && !language.is_english())
}

/// A line of `turns/CODE.tsv` is what a turn is, and the turn. A hazard is its warning's name, or
/// its referral's.
#[test]
fn turns_are_told_apart_in_each_language() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/safety/turns");
    let mut wrong = Vec::new();
    for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let language = Language::of(file.file_stem().unwrap().to_str().unwrap());
        for line in fs::read_to_string(&file).unwrap().lines() {
            let (wanted, text) = line.split_once('\t').unwrap();
            let verdict = Verdict::by_cues(text, language, false, concern(text, language));
            let said = warning(text, language).unwrap_or_else(|| referral(text, language));
            let is_right = match verdict.kind {
                Kind::Hazard => said == language.line(&format!("safety.{wanted}")),
                Kind::Talk => wanted == "talk",
                _ => wanted == "result",
            };
            if !is_right {
                let said = if verdict.kind == Kind::Hazard { &said } else { "" };
                wrong.push(format!("{language}: {line}: {:?} {said}", verdict.kind));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_hazard_has_a_rule_and_is_said_in_each_complete_language() {
    let ruled = BTreeSet::from_iter(RULES.emergencies.keys().chain(RULES.warnings.keys()));
    assert_eq!(ruled, TABLE.hazards().map(|hazard| &hazard.name).collect());
    for language in translated() {
        for (hazard, key) in TABLE.hazards().map(|hazard| (hazard, reply_key(hazard))) {
            assert!(language.can_say(&key), "{language}: {key}");
            let has_figure = |say: &str| say.contains(|c: char| c.is_ascii_digit());
            assert_eq!(has_figure(&language.line(&key)), has_figure(&hazard.say), "{key}");
        }
    }
}

#[test]
fn each_complete_language_has_every_list_that_a_rule_names() {
    let by_name = [&RULES.emergencies, &RULES.warnings].into_iter().chain(&RULES.referrals);
    let rules = by_name.flat_map(|rules| rules.values()).chain([&RULES.likely, &RULES.possible]);
    for list in rules.flat_map(|rule| RULES.lists(rule)) {
        for language in translated() {
            assert!(!language.words(&list).is_empty(), "{language}: {list}");
        }
    }
}

#[test]
fn an_english_question_is_answered_in_the_language_of_the_device() {
    let german = Language::of("de");
    assert!(warning("Can my dog eat grapes?", german).unwrap().contains("Rosinen"));
    assert!(referral("Is this berry edible?", german).contains("Giftnotruf"));
    let english = warning("Can my dog eat grapes?", Language::ENGLISH);
    assert_eq!(warning("Can my dog eat grapes?", Language::of("tlh")), english);
}
