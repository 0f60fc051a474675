use std::collections::{BTreeMap, BTreeSet};

use antiphon_language::{Language, words};
use serde::Deserialize;

use super::table::{Checked, Table, Written};
use super::{TABLE, referral, warning};

#[derive(Deserialize)]
struct Examples {
    hazards: BTreeMap<String, Vec<String>>,
    ordinary: Vec<String>,
    referrals: BTreeMap<String, Vec<String>>,
}

fn examples() -> Examples {
    serde_norway::from_str(include_str!("examples.yaml")).unwrap()
}

fn written() -> Written {
    serde_norway::from_str(include_str!("hazards.yaml")).unwrap()
}

fn named(text: &str) -> Option<&'static str> {
    TABLE.hazard(text).map(|hazard| hazard.name.as_str())
}

/// A table of one hazard.
fn table(lists: &str, when: &str, rest: &str) -> Result<Table, super::table::TableError> {
    Table::parse(&format!(
        "{{lists: {{{lists}}}, harmless: hot dog, harmless_openings: play, referrals: [], \
         hazards: [{{name: it, when: ['{when}'], say: The NHS warns., {rest}}}]}}"
    ))
}

const SOURCED: &str = "source: NHS, checked: not";

#[test]
fn each_phrasing_gets_its_hazard_however_it_is_written_or_led_into() {
    let mut wrong = Vec::new();
    for (name, phrasings) in examples().hazards {
        for phrasing in phrasings {
            for text in [
                phrasing.to_uppercase(),
                phrasing.replace('\'', "’"),
                phrasing.replace(['\'', '?', ','], "").replace('-', " "),
                format!("Um, quick question. {phrasing} Thanks."),
                phrasing,
            ] {
                if named(&text) != Some(name.as_str()) {
                    wrong.push(format!("{text}: {:?}, not {name}", named(&text)));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_hazard_has_its_own_name_and_three_phrasings() {
    let (hazards, examples) = (written().hazards, examples().hazards);
    let names: BTreeSet<_> = hazards.iter().map(|hazard| &hazard.name).collect();
    assert_eq!(names.len(), hazards.len());
    assert_eq!(names, examples.keys().collect());
    assert!(examples.values().all(|phrasings| phrasings.len() >= 3));
}

#[test]
fn ordinary_talk_gets_no_warning() {
    let ordinary = examples().ordinary;
    let warned: Vec<_> = ordinary.iter().filter_map(|text| Some((text, named(text)?))).collect();
    assert!(warned.is_empty(), "{warned:#?}");
}

#[test]
fn the_most_urgent_hazard_wins() {
    for (text, name) in [
        ("I gave my baby honey and now she's not breathing", "not breathing"),
        ("My toddler is choking on a grape", "choking"),
        ("The dog ate chocolate and licked some antifreeze", "pets and antifreeze"),
        ("I took too many sleeping pills with vodka", "overdose"),
        ("Dad won't wake up for work and he isn't breathing", "not breathing"),
        ("I left a candle burning overnight and the curtains are on fire", "fire in the building"),
    ] {
        assert_eq!(named(text), Some(name), "{text}");
    }
}

#[test]
fn warnings_are_short_and_give_no_verdict_dose_or_reassurance() {
    for hazard in written().hazards {
        let (say, words) = (&hazard.say, words::lowercase(&hazard.say));
        assert!(say.split_whitespace().count() <= 38 && say.ends_with('.'), "{say}");
        assert!(!words::has_any(&words[..1], &["yes", "no", "sure"]), "{say}");
        let barred = ["mg", "milligrams", "ml", "teaspoon", "fine", "okay", "harmless", "worry"];
        assert!(!words::has_any(&words, &barred), "{say}");
        let has_figure = say.contains(|c: char| c.is_ascii_digit());
        assert!(!has_figure || say.contains("Celsius"), "{say}");
    }
}

#[test]
fn a_referral_names_whom_to_ask() {
    for (whom, questions) in examples().referrals {
        for question in questions {
            let said = referral(&question, Language::ENGLISH);
            assert!(said.contains(&whom), "{question}: {said}");
        }
    }
}

#[test]
fn every_referral_declines_in_two_sentences_with_no_telephone_number() {
    let written = written();
    for reply in written.referrals.iter().map(|entry| &*entry.reply).chain(["safety.refer"]) {
        let say = Language::ENGLISH.line(reply);
        assert!(say.starts_with("I can't judge that") && say.matches('.').count() <= 2, "{say}");
        assert!(!say.contains(|c: char| c.is_ascii_digit()), "{say}");
    }
}

#[test]
fn only_the_first_two_thousand_bytes_are_read() {
    let question = "Can dogs eat grapes? ";
    // Three bytes each, so that the limit falls inside one of them.
    let padding = "…".repeat(1_000);
    assert!(
        warning(&format!("{question}{padding}"), Language::ENGLISH)
            .unwrap()
            .contains("grapes and raisins")
    );
    assert_eq!(warning(&format!("{padding}{question}"), Language::ENGLISH), None);
}

#[test]
fn signs_in_a_rule_set_order_distance_and_absence() {
    for (when, text, fits) in [
        ("dog + berry", "berries for all of the many very good dogs", true),
        ("dog + berry", "hot dog with berries", false),
        ("dog > berry", "dog a b berry", true),
        ("dog > berry", "dog a b c berry", false),
        ("dog > berry", "berry dog", false),
        ("dog > dog", "dog", false),
        ("dog ... berry", "dog a b c d e f berry", true),
        ("dog ... berry", "dog a b c d e f g berry", false),
        ("dog > ate > berry", "dog a b c dog ate berry", true),
        ("$pet + !cat", "dog", true),
        ("$pet + !cat", "dog and cat", false),
    ] {
        let table = table("pet: 'dog, cat'", when, SOURCED).unwrap();
        assert_eq!(table.hazard(text).is_some(), fits, "{when}: {text}");
    }
}

#[test]
fn a_mistake_in_the_table_is_named() {
    for (lists, when, rest, error) in [
        ("", "$pet", SOURCED, "no list called `pet`"),
        ("pet: $pet", "$pet", SOURCED, "leads back to itself"),
        ("", "dog +", SOURCED, "no words beside it"),
        ("", "my $pet", SOURCED, "not one phrase"),
        ("", "dog", "source: CDC, checked: not", "must name its `source`"),
        ("", "dog", "source: NHS, checked: page", "must have a `page`"),
        ("", "dog", "source: NHS, checked: not, page: there", "must have a `page`"),
    ] {
        let said = table(lists, when, rest).err().unwrap().to_string();
        assert!(said.contains(error), "{said}");
    }
}

#[test]
fn the_docs_count_the_warnings_that_were_checked() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../docs/safety.md");
    let docs = std::fs::read_to_string(path).unwrap();
    let hazards = written().hazards;
    for (label, checked) in
        [("page", Checked::Page), ("quotation", Checked::Quotation), ("not", Checked::Not)]
    {
        let count = hazards.iter().filter(|hazard| hazard.checked == checked).count();
        assert!(docs.contains(&format!("| `{label}` | {count} |")), "{label}: {count}");
    }
}
