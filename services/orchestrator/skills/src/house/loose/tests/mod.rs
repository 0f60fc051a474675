mod english;
mod guesses;
mod languages;
mod restraint;
mod talk;

use antiphon_language::Language;

use super::lexicon;
use crate::tests::world::World;

fn in_room(room: &'static str) -> World {
    World { room, ..World::new() }
}

/// As [`World::check`], with each outcome's calls of `home_control` written without that name.
fn check(world: &World, table: &str) {
    let line = |line: &str| {
        let (texts, wanted) = line.split_once(" => ").unwrap();
        let part = |part: &str| match part.split(' ').next() {
            Some("ask" | "doubt" | "chat" | "unable…" | "home_state" | "home_list") => {
                part.into()
            }
            _ => format!("home_control {part}"),
        };
        format!("{texts} => {}", Vec::from_iter(wanted.split(" + ").map(part)).join(" + "))
    };
    world.check(&Vec::from_iter(table.lines().map(line)).join("\n"));
}

#[test]
fn every_complete_pack_has_a_lexicon_whose_keys_are_marks() {
    for language in Language::all() {
        let entries = lexicon::entries(language);
        assert!(!entries.is_empty() || !language.is_complete(), "{language}");
        for key in entries.keys() {
            assert!(lexicon::marks(key).is_ok(), "{language}: {key}");
        }
    }
}
