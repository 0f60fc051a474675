use antiphon_language::Language;

use super::lexicon;
use crate::tests::world::World;

fn in_room(room: &'static str) -> World {
    World { room, ..World::new() }
}

#[test]
fn every_key_of_every_lexicon_is_made_of_marks() {
    assert!(!lexicon::entries(Language::ENGLISH).is_empty());
    for language in Language::all() {
        for key in lexicon::entries(language).keys() {
            assert!(lexicon::marks(key).is_ok(), "{language}: {key}");
        }
    }
}

#[test]
fn words_may_come_in_any_order() {
    in_room("Kitchen").check(
        "I need the standing light on | can we get some light in the living room | in the living room put the light on => home_control light.standing light.turn_on
        kill the lights | lights out | off with the lights | would you mind turning the lights off? => home_control light.ceiling light.counter light.turn_off",
    );
}
