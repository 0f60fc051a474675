//! The grammar beside hassil itself, on sentences drawn from Home Assistant's templates.

use std::process::Command;

use antiphon_language::{
    Language,
    grammar::{NameLists, Reading, Utterance, folded},
    published::{Published, SENTENCES},
};
use serde_json::{Map, Value, json};

use super::{bench::in_project, world::find_published};

const DOMAINS: &str = "light switch fan cover valve lock climate media_player vacuum lawn_mower \
    scene script button sensor binary_sensor person todo weather";
const AREAS: [&str; 2] = ["Orrery", "Blue Nook"];
const FLOORS: [&str; 1] = ["Mezzo"];

#[derive(Debug, Default)]
struct Tally {
    drawn: usize,
    /// Our best reading is hassil's.
    same: usize,
    /// Hassil's best is not among ours at all.
    missed: Vec<String>,
}

/// Each has a `text`, and the `intent` and `slots` that hassil reads in it.
pub fn draw(code: &str, count: usize, names: Value) -> Vec<Value> {
    let models = antiphon_config::Config::default().models.dir;
    let drawn = Command::new(models.join("../tools/bin/python"))
        .arg(in_project("tests/hassil_readings.py"))
        .arg(models.join(format!("{SENTENCES}/{code}.json")))
        .args([count.to_string(), names.to_string()])
        .output()
        .expect("`make test-tools` installs hassil");
    assert!(drawn.status.success(), "{}", String::from_utf8_lossy(&drawn.stderr));
    serde_json::Deserializer::from_slice(&drawn.stdout).into_iter().map(Result::unwrap).collect()
}

fn compare(code: &str, count: usize) -> Tally {
    find_published();
    let language = Language::of(code);
    let name = |(at, domain)| (format!("Kwyjib{}", char::from(b'a' + at as u8)), domain);
    let things = Vec::from_iter(DOMAINS.split(' ').enumerate().map(name));
    let names = NameLists::new(language, things.iter().map(|(it, of)| (&**it, *of)), AREAS, FLOORS);
    let (published, mut tally) = (Published::of(language).unwrap(), Tally::default());
    for theirs in draw(code, count, json!({"name": things, "area": AREAS, "floor": FLOORS})) {
        let wanted = plain(theirs["slots"].as_object().unwrap().clone());
        let is_theirs = |ours: &Reading| {
            let said = ours.slots.iter().map(|slot| (slot.name.to_owned(), slot.value.clone()));
            let slots = ours.block.slots.clone().into_iter().chain(said).collect();
            theirs["intent"] == ours.intent && plain(slots) == wanted
        };
        let utterance = Utterance::new(theirs["text"].as_str().unwrap(), language);
        let readings = published.grammar.read(&utterance, &names);
        tally.drawn += 1;
        match readings.iter().position(is_theirs) {
            Some(0) => tally.same += 1,
            Some(_) => println!(
                "{code}: {theirs}\n  is second to {:?}",
                (readings[0].intent, &readings[0].slots)
            ),
            None => tally.missed.push(format!(
                "{theirs}, not {:?}",
                readings.first().map(|it| (it.intent, &it.slots))
            )),
        }
    }
    tally
}

/// Hassil writes 5 as 5.0, and drops the punctuation of dictated words.
fn plain(slots: Map<String, Value>) -> Vec<(String, String)> {
    let plain = |value: Value| match value.as_f64() {
        Some(number) => (number + 0.0).to_string(),
        None => folded(&value.to_string()),
    };
    let mut slots = Vec::from_iter(slots.into_iter().map(|(name, value)| (name, plain(value))));
    slots.sort();
    slots
}

#[test]
fn the_grammar_reads_what_hassil_reads() {
    for code in ["en", "de", "fr", "ru", "zh-cn"] {
        let Tally { drawn, same, missed } = compare(code, 60);
        assert!(missed.is_empty(), "{code}: {missed:#?}");
        assert!(drawn > 50 && same * 100 >= drawn * 95, "{code}: {same} of {drawn}");
    }
}

/// `LANGUAGES="da ro"` chooses some.
#[test]
#[ignore = "takes minutes"]
fn benchmark_agreement_with_hassil() {
    let files = &antiphon_models::catalogue::find(SENTENCES).unwrap().files;
    let all =
        Vec::from_iter(files.iter().map(|file| file.name.trim_end_matches(".json"))).join(" ");
    for code in std::env::var("LANGUAGES").unwrap_or(all).split(' ') {
        let Tally { drawn, same, missed } = compare(code, 200);
        missed.iter().for_each(|line| println!("{code}: missed {line}"));
        println!("{code}: of {drawn}, {same} are read alike, and {} missed", missed.len());
    }
}

#[test]
fn a_number_word_has_its_whole_value() {
    find_published();
    for (code, words, number) in [
        ("pl", "osiemdziesiąt", 80.0),
        ("pl", "dwieście pięć", 205.0),
        ("de", "einundzwanzig Komma fünf", 21.5),
        ("fr", "quatre-vingt-dix", 90.0),
        ("ru", "сорока", 40.0),
    ] {
        let said = Utterance::new(words, Language::of(code));
        let numbers = Vec::from_iter(said.tokens().iter().map(|token| token.number));
        assert_eq!(numbers, [Some(number)], "{words}");
    }
}
