use serde_json::json;

use super::*;
use crate::Language;

const SENTENCES: &str = r#"
lists:
  level: {range: {from: 0, to: 100}}
  degrees: {range: {from: -50, to: 3000, fractions: halves}}
  step: {range: {from: 0, to: 100, multiplier: -1}}
  text: {wildcard: true}
  color: {values: [red, {in: "(warm|soft) white", out: 2700}]}
expansion_rules:
  turn: (turn|switch)
skip_words: [bitte]
intents:
  On:
    data:
      - sentences: ["<turn> (on;[the] {name})", "{name}を点けて"]
        requires_context: {domain: [light]}
      - sentences: ["<turn> on [the] {area} light[s]", "allume l'{area}", "{area}licht an"]
        slots: {domain: light}
  Set:
    data:
      - sentences: ["set {name} to ({level}[ ]%|{color})", "heat to {degrees}[°]", "down {step:level}"]
  Note:
    data:
      - sentences: ["note that {text}", "{text}timer", "add {text} to the list", "never mind", "lock"]
"#;

fn grammar() -> Grammar {
    Grammar::new(&serde_json::from_value(serde_norway::from_str(SENTENCES).unwrap()).unwrap())
        .unwrap()
}

fn names() -> NameLists {
    let things = [
        ("Desk Lamp", "light"),
        ("Porch 1", "light"),
        ("Radio", "media_player"),
        ("電気", "light"),
        ("Hall Lights", "light"),
    ];
    NameLists::new(Language::ENGLISH, things, ["Küche", "Entrée", "Hall"], [])
}

/// Each line is `utterance | another => intent and values`.
fn check(table: &str) {
    let (grammar, names) = (grammar(), names());
    for (texts, wanted) in table.lines().filter_map(|line| line.trim().split_once(" => ")) {
        for text in texts.split(" | ") {
            let readings = grammar.read(&Utterance::new(text, Language::ENGLISH), &names);
            let got = readings.first().map_or("none".into(), |best| {
                best.slots
                    .iter()
                    .fold(best.intent.to_owned(), |all, slot| format!("{all} {}", slot.value))
            });
            assert_eq!(got, wanted, "{text}");
        }
    }
}

#[test]
fn each_part_of_the_syntax_is_read() {
    check(
        r#"
        turn on the desk lamp | Switch desk-lamp on. | turn on desklamp => On "Desk Lamp"
        turn on the radio | turn desk lamp | turn on the desk lamp off => none
        turn on the hall light => On "Hall"
        turn on the hall lights => On "Hall Lights"
        set desk lamp to 50% | set desk lamp to fifty % => Set "Desk Lamp" 50
        set desk lamp to 150% | set desk lamp to 5.5% => none
        set desk lamp to soft white => Set "Desk Lamp" 2700
        heat to 21,5° | heat to twenty-one point five => Set 21.5
        heat to 2,700 | heat to 2.700 => Set 2700
        heat to -5 => Set -5
        down 10 => Set -10"#,
    );
}

#[test]
fn words_have_parts_in_any_script() {
    check(
        r#"
        Küchelicht an | kuche licht an => On "Küche"
        Allume l’entrée ! => On "Entrée"
        電気を点けて。 => On "電気"
        turn on porch one | turn on Porch 1 => On "Porch 1"
        turn on porch 15 | unlock => none
        Frühstückstimer => Note "Frühstücks"
        nevermind => Note"#,
    );
}

#[test]
fn courtesies_are_left_out_except_from_dictated_words() {
    check(
        r#"
        Hey, could you turn bitte on my desk lamp, thanks? | Computer, turn on desk lamp => On "Desk Lamp"
        Never, turn on desk lamp | do not turn on the desk lamp => none
        Note that the C# book costs $5, please. => Note "the C# book costs $5"
        note that I must say thank you => Note "I must say thank you"
        add vitamin a to the list | add vitamin a please to my the list => Note "vitamin a""#,
    );
}

#[test]
fn a_name_that_is_not_listed_is_read_only_when_asked_for() {
    let (grammar, utterance) =
        (grammar(), Utterance::new("turn on the old lamp", Language::ENGLISH));
    assert!(grammar.read(&utterance, &names()).is_empty());
    let slot = &grammar.read_with_any_names(&utterance, &names())[0].slots[0];
    assert_eq!((slot.said, &slot.value), ("old lamp", &json!(null)));
}

#[test]
fn a_list_is_found_anywhere() {
    let (grammar, utterance) =
        (grammar(), Utterance::new("the red one is bored, warm white", Language::ENGLISH));
    let found = grammar.find("color", &utterance, &names());
    assert_eq!(Vec::from_iter(found.iter().map(|it| it.slot.said)), ["red", "warm white"]);
}

#[test]
fn a_faulty_template_is_named_with_its_fix() {
    for (text, fault) in [
        ("(a", "lacks a `)`"),
        ("a]", "stray `]`"),
        ("<a>", "no rule"),
        ("{a}", "no list"),
        ("a|b;c", "bracket one"),
    ] {
        let source =
            serde_json::from_value(json!({"intents": {"A": {"data": [{"sentences": [text]}]}}}));
        let error = Grammar::new(&source.unwrap()).err().unwrap().to_string();
        assert!(error.contains(fault), "{error}");
    }
}
