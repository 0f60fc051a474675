//! The grammar that the recogniser and the end of a turn read, made from the real templates.

use antiphon_intents::Stock;
use antiphon_language::grammar::{Ending, Sayable};
use antiphon_tools::Spec;
use serde_json::json;

use super::{
    speed::{large_house, timed},
    talk,
    world::World,
};

fn stock(world: &World) -> Stock {
    world.matcher.stock(&Vec::from_iter(&world.tools), &world.house, world.language)
}

fn sayable(world: &World) -> Sayable {
    world.matcher.sayable(&stock(world))
}

/// Texts are separated by " | ".
fn check(sayable: &Sayable, held: &str, not_held: &str) {
    let wrong = |texts: &str, is_held| {
        Vec::from_iter(
            texts.split(" | ").filter(|it| sayable.holds(it) != is_held).map(String::from),
        )
    };
    assert_eq!((wrong(held, true), wrong(not_held, false)), (Vec::new(), Vec::new()));
}

fn ending(world: &World, sayable: &Sayable, text: &str) -> Ending {
    world.matcher.ending(sayable.ending(text), world.intent(text).as_ref())
}

/// Each line is `text | another => ending`.
fn check_endings(world: &World, table: &str) {
    let (sayable, mut faults) = (sayable(world), Vec::new());
    for (texts, wanted) in table.lines().filter_map(|line| line.trim().split_once(" => ")) {
        for text in texts.split(" | ") {
            let got = format!("{:?}", ending(world, &sayable, text));
            faults.extend((got != wanted).then(|| format!("{text:?} is {got}, not {wanted}")));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn it_has_the_house_the_lists_the_timers_and_the_answers() {
    let world = World::new();
    let mut stock = stock(&world);
    stock.labels.insert("pasta".into());
    stock.lists.insert("Camping".into());
    stock.wake_phrase = Some("hey antiphon".into());
    check(
        &world.matcher.sayable(&stock),
        "Turn on the kitchen lights. | Hey Antiphon, turn off the reading lamp, please. | \
         Set the counter strip to 40%. | Wake me up at 7:30 a.m. | What's the time? | \
         Set a timer for twenty-five minutes | Cancel the pasta timer. | \
         What's on my camping list? | Read the shopping list | Yes. | Stop!",
        "Turn on the kitten lights. | I turned off the reading lamp. | Cancel the pastor timer. | \
         Add milk to the shopping list. | Remind me at six to call Ana. | Play some jazz. | \
         Who wrote Emma?",
    );
}

#[test]
fn it_lacks_the_skills_that_are_off() {
    check(&sayable(&World::bare()), "Set a timer for 5 minutes.", "Turn on the lights.");
}

#[test]
fn an_owners_phrase_takes_what_its_arguments_do() {
    let properties = json!({
        "size": {"type": "string", "enum": ["small", "twelve ounce"]},
        "cups": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
        "iced": {"type": "boolean"},
        "guest": {"type": "string"},
    });
    let say = ["I'd like a {size} tea [for {guest}]", "pour {cups} cups", "switch the ice {iced}"];
    let phrases =
        json!([{"tool": "tea", "say": say}, {"tool": "absent", "say": ["ring the gong"]}]);
    let world = World::new()
        .with_phrases(phrases, vec![Spec::new("tea", "", json!({ "properties": properties }))]);
    let held = "I'd like a 12 oz tea. | I would like a 12-ounce tea | I'd like a small tea | \
                Pour three cups | Pour 3 cups. | Switch the ice off";
    check(
        &sayable(&world),
        held,
        "I'd like a big tea | I'd like a small tea for Ana | Ring the gong",
    );
    assert!(held.split(" | ").all(|text| world.hear(text).starts_with("tea ")));
    assert!(stock(&world).key_terms("").contains(&"twelve ounce".into()));
}

#[test]
fn the_names_of_the_speakers_room_come_first() {
    let terms = stock(&World::new()).key_terms("bedroom");
    assert_eq!(terms[..4], ["Bed Light", "Reading Lamp", "Bedroom", "Garage"]);
    assert_eq!(terms.iter().filter(|term| *term == "Ceiling").count(), 1);
}

#[test]
fn a_command_is_over_unless_more_words_would_revise_it() {
    check_endings(
        &World { room: "Office", ..World::new() },
        "Turn off the reading lamp. | Turn the attic fan on => Whole
         Turn off the lights in the office | Set the bed light to 40%. | Lock the front door => Whole
         Is the garage door open? | Close the left blind. | Turn on the coffee maker, please. => Whole
         Turn off the lights. | Set the bed light to 40 | Turn on the ceiling => CouldGoOn
         Set a timer for three hours | Wake me up at seven | What's the weather? => CouldGoOn
         Add milk to the shopping list | Remind me at six to call Ana | What is 12 times 4 => CouldGoOn
         Turn off the | Set the bed light to | Turn off the lights in => MustGoOn
         Who wrote Emma? | Tell me about whales. | Thank you. | Okay. | No. | Hello => NoCommand",
    );
}

#[test]
fn a_command_for_several_things_or_one_that_is_not_easily_undone_could_go_on() {
    let world = World::new();
    for (texts, wanted) in [
        (
            "Turn off the kitchen lights | Turn off the lights on the first floor | \
             Turn off all the lights | Close the blinds in the office | Unlock the front door | \
             Activate mood lighting | Run party time | Cancel all timers | Cancel the timer | \
             Clear the shopping list",
            Ending::CouldGoOn,
        ),
        ("Turn off the counter strip | Pause the TV | Are the kitchen lights on?", Ending::Whole),
    ] {
        for text in texts.split(" | ") {
            let intent = world.intent(text);
            assert_eq!(world.matcher.ending(Ending::Whole, intent.as_ref()), wanted, "{text}");
        }
    }
}

#[test]
fn each_complete_language_has_its_own() {
    for (code, whole, could, must) in [
        (
            "de",
            "Schalte die Stehlampe aus",
            "Stelle einen Timer für zwanzig Minuten",
            "Schalte die",
        ),
        ("fr", "Éteins le lampadaire", "Mets un minuteur de vingt et une minutes", "Éteins la"),
        ("es", "Apaga la lámpara de pie", "Pon un temporizador de veinte minutos", "Apaga la"),
        ("nl", "Zet de vloerlamp uit", "Zet een timer voor twintig minuten", "Zet de"),
        ("pt", "Desliga a luz de presença", "Define um temporizador de vinte minutos", "Desliga o"),
    ] {
        let world = talk::home(code);
        let sayable = sayable(&world);
        check(&sayable, &format!("{whole} | {could}"), must);
        let endings = [whole, could, must].map(|text| ending(&world, &sayable, text));
        assert_eq!(endings, [Ending::Whole, Ending::CouldGoOn, Ending::MustGoOn], "{code}");
    }
}

#[test]
fn a_command_in_a_house_of_3000_things_works_out_little() {
    let world = World { house: large_house(), ..World::new() };
    let (sayable, name) = (sayable(&world), &world.house[1995].name);
    assert!(sayable.holds(&format!("Turn off the {name}.")));
    assert!(sayable.walker().size() < 50_000 && sayable.to_bytes().len() < 2 << 20);
}

/// A beam is taken to try every letter after each of a command's words.
#[test]
#[ignore = "a benchmark"]
fn benchmark_the_grammar_of_3000_entities() {
    for code in ["en", "de", "fr", "es", "nl", "pt"] {
        let world = World { house: large_house(), ..World::new() }.speaking(code);
        world.hear("hello");
        let (making, made) = timed(|| sayable(&world));
        let bytes = made.to_bytes();
        let (reading, read) = timed(|| Sayable::from_bytes(&bytes).unwrap());
        let some = world.house.iter().step_by(47).map(|it| (&*it.name, it.domain()));
        let lists =
            json!({"name": Vec::from_iter(some), "area": ["East Office"], "floor": ["West Wing"]});
        let drawn = super::hassil::draw(code, 100, lists);
        let texts = Vec::from_iter(drawn.iter().filter_map(|it| it["text"].as_str()));
        let search = |text: &str| {
            let mut walker = read.walker();
            text.split_inclusive(' ').try_fold(walker.start(), |cursor, word| {
                (b'a'..=b'z').for_each(|letter| _ = walker.step(cursor, &[letter]));
                walker.step(cursor, word.as_bytes())
            })
        };
        let spread = |work: &dyn Fn(&str)| {
            let mut times = Vec::from_iter(texts.iter().map(|text| timed(|| work(text)).0));
            times.sort();
            format!("median {:.2?}, slowest {:.1?}", times[times.len() / 2], times[times.len() - 1])
        };
        let (searches, endings) = (spread(&|it| _ = search(it)), spread(&|it| _ = made.ending(it)));
        let missed = Vec::from_iter(texts.iter().filter(|text| !read.holds(text)));
        println!(
            "{code}: made in {making:.0?}, {} kB, read in {reading:.0?}; search {searches}; \
             ending {endings}; {} of {} sentences not held: {missed:?}",
            bytes.len() / 1000,
            missed.len(),
            texts.len(),
        );
    }
}

#[test]
fn ordinary_talk_is_seldom_taken_for_the_start_of_a_command() {
    let world = talk::home("en");
    let (sayable, talk) = (sayable(&world), include_str!("talk/en.txt"));
    let all = Vec::from_iter(
        talk.lines().filter(|it| !it.starts_with('#')).flat_map(|it| it.split(" | ")),
    );
    let waited =
        Vec::from_iter(all.iter().filter(|it| ending(&world, &sayable, it) == Ending::MustGoOn));
    assert!(waited.len() * 20 < all.len(), "{waited:?}");
}
