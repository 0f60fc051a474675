//! Which players a request is about, for the skills that speak of music and of volume.

use antiphon_intents::Scene;
use antiphon_tools::Entity;

use super::{
    finder::{Finder, Found},
    request::{Deed, Kind, Target},
    resolve::things,
    ways,
};

const DOMAIN: &str = "media_player";

pub fn players_nearby<'a>(scene: &Scene<'a>) -> impl Iterator<Item = &'a Entity> {
    let finder = Finder::of(scene);
    scene.house.iter().filter(move |it| it.domain() == DOMAIN && finder.is_nearby(it))
}

/// Those that the words may mean for a deed.
pub fn players_for<'a>(deed: &Deed, target: &Target, scene: &Scene<'a>) -> Vec<&'a Entity> {
    let target = Target { kinds: vec![Kind::new(DOMAIN, None)], ..target.clone() };
    match things(deed, &target, &[], &Finder::of(scene)) {
        Found::These(those) | Found::OneOf(those) => those,
        Found::Perhaps(_) | Found::None(_) => Vec::new(),
    }
}

/// Whether anything in the house is able to.
pub fn can_do(deed: &Deed, scene: &Scene) -> bool {
    scene.house.iter().any(|entity| ways::is_able(deed, entity))
}
