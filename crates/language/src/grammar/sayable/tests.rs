use super::{Ending::*, *};
use crate::grammar::{NameLists, Utterance};

const SENTENCES: &str = r#"
lists:
  level: {range: {from: 0, to: 100}}
  degrees: {range: {from: -50, to: 50, fractions: halves}}
  text: {wildcard: true}
  size: {wildcard: true}
  length: {values: [{in: "{1..24:hours} hour[s] [and {1..59:minutes} minutes]", out: true}]}
skip_words: [if you can]
intents:
  On:
    data:
      - sentences: ["(turn|switch) (on;[the] {name}) [in [the] {area}]"]
        requires_context: {domain: [light]}
      - sentences: ["turn on [the] [{area}] light[s]", "turn on [the] lights in [the] {area}", "turn on [the] {area}"]
      - sentences: ["turn on [the] {area} fan"]
        slots: {domain: fan}
  Set:
    data:
      - sentences: ["(set|turn on) [the] {name} to {level} [percent]", "heat to {degrees} degrees"]
  Other:
    data:
      - sentences: ["wake me at {0..23:hour}[:]{0..59:minute} (am|pm)", "what is the date [today]", "goodnight"]
      - sentences: ["set a timer for {length} [called {text}]", "note that {text}", "brew a {size} tea", "channel 4"]
  Unused:
    data:
      - sentences: ["fly away"]
"#;
const THINGS: [(&str, &str); 8] = [
    ("Desk Lamp", "light"),
    ("Porch", "light"),
    ("Porch 2", "light"),
    ("Ceiling", "light"),
    ("Ceiling", "light"),
    ("Café Sign", "light"),
    ("電気", "light"),
    ("Radio", "media_player"),
];

fn grammar() -> Grammar {
    Grammar::new(&serde_json::from_value(serde_norway::from_str(SENTENCES).unwrap()).unwrap())
        .unwrap()
}

fn sayable() -> Sayable {
    let names = HouseNames { things: THINGS.into(), areas: vec!["Hall"], floors: Vec::new() };
    let mut builder = SayableBuilder::new(Language::ENGLISH, names);
    let fill = |_: &str, list: &str| match list {
        "size" => Filling { phrases: vec!["twelve ounce".into()], ..Filling::default() },
        _ => Filling::any_words(),
    };
    builder.add(&grammar(), |intent| intent != "Unused", fill);
    Sayable::from_bytes(&builder.finish().to_bytes()).unwrap()
}

fn is_alive(sayable: &Sayable, text: &str) -> bool {
    let mut walker = sayable.walker();
    walker.step(walker.start(), text.as_bytes()).is_some()
}

#[test]
fn it_holds_what_recognisers_write() {
    let sayable = sayable();
    for text in [
        "Turn on the desk lamp.",
        " Okay, could you, um, switch my DESK-LAMP on, please? Thanks!",
        "Turn on the desklamp if you can",
        "Turn on porch two",
        "Turn on Porch 2.",
        "Turn on the cafe sign",
        "Turn on the Cafe\u{301} Sign",
        "Set the radio to 45%.",
        "Set the radio to forty-five per cent",
        "Set the radio to a hundred",
        "Heat to 21.5°.",
        "Heat to minus three point five degrees",
        "Wake me at 7:05 a.m.",
        "Wake me at 7:30pm",
        "What's the date?",
        "Good night.",
        "Brew a 12 oz tea",
        "Brew a 12-ounce tea",
        "Brew a twelve ounce tea",
        "Channel four",
    ] {
        assert!(sayable.holds(text), "{text}");
    }
}

#[test]
fn it_holds_nothing_else() {
    let sayable = sayable();
    for text in ["", "Okay", "Turn on the", "Turn on the desk lamp the", "Turn on the des"] {
        assert!(is_alive(&sayable, text) && !sayable.holds(text), "{text}");
    }
    for text in [
        "Turn on the kitten",
        "Switch on the radio",
        "Don't turn",
        "I turned",
        "Set the radio to 101",
        "Set the radio to 4 5",
        "Set the radio to 4.5",
        "Wake me at 730",
        "Tu rn o n the de sk",
        "Brew a big",
        "Fly",
    ] {
        assert!(!is_alive(&sayable, text), "{text}");
    }
}

#[test]
fn no_way_leads_to_dictated_words() {
    let sayable = sayable();
    assert!(sayable.holds("Set a timer for 2 hours"));
    for text in ["Note", "Note that it rains", "Set a timer for 2 hours called"] {
        assert!(!is_alive(&sayable, text), "{text}");
    }
}

#[test]
fn text_may_be_cut_anywhere() {
    let (sayable, text) = (sayable(), "Turn 電気 on, please".as_bytes());
    let mut walker = sayable.walker();
    let at_once = walker.step(walker.start(), text);
    assert_eq!(text.chunks(1).try_fold(walker.start(), |at, byte| walker.step(at, byte)), at_once);
    let whole = at_once.unwrap();
    let unfinished = walker.step(whole, &[0xE9]).unwrap();
    assert!(walker.is_whole(whole) && !walker.is_whole(unfinished));
    assert_eq!(walker.step(unfinished, b"a"), None);
}

#[test]
fn a_second_walk_works_nothing_out() {
    let sayable = sayable();
    let fresh = sayable.walker().size();
    assert!(sayable.holds("turn on the hall lights"));
    let size = sayable.walker().size();
    assert!(sayable.holds("Turn on the hall lights!"));
    assert!(size > fresh && sayable.walker().size() == size);
}

#[test]
fn only_words_that_would_revise_a_command_keep_it_open() {
    let sayable = sayable();
    for (text, ending) in [
        ("Turn on the desk lamp.", Whole),
        ("Turn on the hall lights", Whole),
        ("Turn on the ceiling in the hall", Whole),
        ("Set the radio to 20%", Whole),
        ("What is the date?", Whole),
        ("Turn on the lights, thanks", Whole),
        ("Turn on the lights", CouldGoOn),
        ("Turn on the lights, please", CouldGoOn),
        ("Turn on the hall", CouldGoOn),
        ("Turn on the porch", CouldGoOn),
        ("Turn on the ceiling", CouldGoOn),
        ("Set the radio to 20.", CouldGoOn),
        ("Set a timer for three hours", CouldGoOn),
        ("Set a timer for three hours and ten minutes", CouldGoOn),
        ("Set a timer for three hours and", MustGoOn),
        ("Turn on the...", MustGoOn),
        ("Turn on the desk", MustGoOn),
        ("Note that", MustGoOn),
        ("Note that it rains", NoCommand),
        ("Okay", NoCommand),
        ("Good", NoCommand),
        ("Who are you?", NoCommand),
        ("", NoCommand),
    ] {
        assert_eq!(sayable.ending(text), ending, "{text}");
    }
}

#[test]
fn it_agrees_with_the_matcher_on_any_run_of_its_words() {
    let (sayable, grammar) = (sayable(), grammar());
    let names = NameLists::new(Language::ENGLISH, THINGS, ["Hall"], []);
    let words = "on,the,desk lamp,porch,2,hall,lights,in,fan,to,fifty,7,%,please,radio,thanks";
    let (words, mut random) = (Vec::from_iter(words.split(',')), fastrand::Rng::with_seed(1));
    let mut commands = 0;
    for _ in 0..3000 {
        let mut text = ["turn", "turn on", "set the radio to"][random.usize(..3)].to_owned();
        (0..random.usize(1..4)).for_each(|_| text += &format!(" {}", words[random.usize(..16)]));
        let is_read = !grammar.read(&Utterance::new(&text, Language::ENGLISH), &names).is_empty();
        assert_eq!(sayable.holds(&text), is_read, "{text}");
        commands += usize::from(is_read);
    }
    assert!(commands > 100, "{commands}");
}

#[test]
fn the_same_grammar_has_the_same_bytes_and_broken_ones_are_refused() {
    assert_eq!(sayable().to_bytes(), sayable().to_bytes());
    let read = |format: u32, parts: &str| {
        let json = format!(r#"{{"format":{format},"parts":[{parts}],"root":0,"respellings":[]}}"#);
        Sayable::from_bytes(json.as_bytes())
    };
    assert!(read(FORMAT, r#"{"letters":"go"}"#).unwrap().holds("Go!"));
    assert!(matches!(read(FORMAT + 1, r#""gap""#), Err(SayableError::Format(_))));
    assert!(matches!(read(FORMAT, "7"), Err(SayableError::Unreadable(_))));
    for parts in ["", r#"{"sequence":[0]}"#, r#"{"letters":""}"#] {
        assert!(matches!(read(FORMAT, parts), Err(SayableError::Inconsistent)), "{parts}");
    }
}

#[test]
fn plain_templates_make_one() {
    let sayable = Sayable::of_templates(Language::ENGLISH, &["dim to {0..9}", "say {it}"]).unwrap();
    assert!(
        sayable.holds("Dim to nine.") && !sayable.holds("dim to 10") && !sayable.holds("say 1")
    );
}
