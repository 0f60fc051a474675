use std::sync::Arc;

use antiphon_messages::{Entity, conversation_event::Reaction};

use crate::{Reactions, Reactor};

const FILE: &str = r#"
# What the robot does while it listens
- name: tune
  callback: sway
  trigger:
    words: [violin, "bass drum", sing*, b?at, café, 42]
- name: snack
  callback: sniff
  trigger:
    entities: [food]
  repeatable: true
- name: cheer
  callback: clap
  trigger:
    words: [hooray]
  repeatable: yes
- name: spin_left
  callback: spin
  trigger:
    all:
      - words: [spin*]
      - words: [left]
  params:
    direction: left
    speed: 0.5
- name: gift
  callback: bow
  trigger:
    all:
      - words: [for you]
      - entities: [food, toy]
"#;

fn reactor(yaml: &str) -> Reactor {
    Arc::new(Reactions::parse(yaml).unwrap()).reactor().unwrap()
}

fn in_short(fired: Vec<Reaction>) -> String {
    let one = |it: Reaction| {
        let entities = it.entities.into_iter().map(|entity| entity.text);
        format!("{}({})", it.name, Vec::from_iter(it.words.into_iter().chain(entities)).join("+"))
    };
    Vec::from_iter(fired.into_iter().map(one)).join(" ")
}

#[test]
fn words_phrases_and_globs() {
    for (text, fired) in [
        ("A VIOLIN!", "tune(violin)"),
        ("a violinist at the cafeteria, with 1420 bass drums", ""),
        ("spin the leftovers", ""),
        ("my bass-drum", "tune(bass drum)"),
        ("Singing, she left.", "tune(singing)"),
        ("the boat.", "tune(boat)"),
        ("at the cafe", "tune(cafe)"),
        ("Left, spinning", "spin_left(spinning+left)"),
        ("closing the boats, bass and drum, spin", ""),
    ] {
        assert_eq!(in_short(reactor(FILE).hear(text)), fired, "{text}");
    }
}

#[test]
fn a_growing_transcript_fires_once_unless_repeatable() {
    let mut reactor = reactor(FILE);
    let partials =
        ["sing", "singing hooray", "singing, hooray, violin", "sing", "sing hooray hooray"];
    let fired = partials.map(|text| in_short(reactor.hear(text)));
    assert_eq!(fired, ["tune(sing)", "cheer(hooray)", "", "", "cheer(hooray)"]);
}

#[test]
fn each_entity_fires_once_and_counts_towards_all() {
    let mut reactor = reactor(FILE);
    assert_eq!(reactor.entity_labels(), ["food", "toy"]);
    let food = |text: &str| Entity { label: "food".into(), text: text.into(), score: 0.9 };
    assert_eq!(in_short(reactor.found(&[food("pizza")])), "snack(pizza)");
    assert_eq!(in_short(reactor.found(&[food("Pizza"), food("figs")])), "snack(figs)");
    assert_eq!(in_short(reactor.hear("pizza and figs for you")), "gift(for you+pizza)");
}

#[test]
fn a_file_saved_on_windows_or_copied_from_a_page_gives_the_same_event() {
    let saved = FILE.replace('\n', "  \r\n");
    for yaml in [FILE, &saved, &FILE.replace(' ', "\u{a0}")] {
        let event = reactor(yaml).hear("spin left").remove(0);
        let params: serde_json::Value = serde_json::from_str(&event.params_json).unwrap();
        assert_eq!(params, serde_json::json!({"direction": "left", "speed": 0.5}));
        assert_eq!(event.callback, "spin");
    }
    assert!(Arc::new(Reactions::parse("# none yet\n").unwrap()).reactor().is_none());
}

#[test]
fn a_mistake_is_placed_and_has_a_fix() {
    for (yaml, place, fix) in [
        ("- name: a\n\ttrigger: b", "line 2", "spaces"),
        ("- name: a\n  trigger: {words: [*ing]}", "line 2", "quotes"),
        ("name: a", "list", "- name:"),
        ("- trigger: {words: [a]}", "reaction 1", "`name`"),
        ("- name: a", "reaction 1 (a)", "`words`"),
        ("- {name: a, trigger: {word: [b]}}", "`word`", "words, entities, all"),
        ("- {name: a, trigger: {words: ['!']}}", "(a)", "nobody can say"),
        ("- {name: a, trigger: {words: b}, params: [c]}", "(a)", "key: value"),
        (
            "- {name: a, trigger: {words: b}}\n- {name: a, trigger: {words: c}}",
            "reaction 2",
            "rename",
        ),
    ] {
        let fault = Reactions::parse(yaml).unwrap_err().to_string();
        assert!(fault.contains(place) && fault.contains(fix), "{fault}");
    }
}
