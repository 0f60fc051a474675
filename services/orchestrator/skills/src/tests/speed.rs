//! How long one turn takes to understand in a very large house.

use std::time::{Duration, Instant};

use antiphon_intents::Names;
use antiphon_language::Language;
use antiphon_tools::Entity;
use serde_json::json;

use super::{hassil::draw, world::World};

const ENTITIES: usize = 3000;
const THINGS: &str = "light:Ceiling light:Lamp light:Spot light:Strip light:Sconce switch:Plug \
    switch:Heater fan:Fan cover:Blind cover:Curtain valve:Valve lock:Lock climate:Thermostat \
    media_player:Speaker vacuum:Robot scene:Mood script:Routine sensor:Meter binary_sensor:Contact";
const WINGS: [&str; 5] = ["North", "South", "East", "West", "Garden"];
const ROOMS: &str = "Kitchen Office Bedroom Bathroom Hall Lounge Studio Library Pantry Cellar \
    Attic Gym Nursery Laundry Porch Gallery Workshop Cinema Sauna Lobby";

pub fn large_house() -> Vec<Entity> {
    let things = Vec::from_iter(THINGS.split(' ').filter_map(|it| it.split_once(':')));
    let rooms = Vec::from_iter(ROOMS.split(' '));
    let entity = |at: usize| {
        let (domain, thing) = things[at % things.len()];
        let (wing, room) = (WINGS[at % WINGS.len()], rooms[at / WINGS.len() % rooms.len()]);
        Entity {
            id: format!("{domain}.thing_{at}"),
            name: format!("{wing} {room} {thing} {}", at / 100 + 1),
            area: Some(format!("{wing} {room}")),
            floor: Some(format!("{wing} Wing")),
            state: "on".into(),
            ..Entity::default()
        }
    };
    (0..ENTITIES).map(entity).collect()
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let made = work();
    (start.elapsed(), made)
}

/// Each sentence is also timed with a misspelt name and with words added, since what fits no
/// template goes through every reader. `LANGUAGES="da ro"` chooses the languages.
#[test]
#[ignore = "a benchmark"]
fn benchmark_understanding_with_3000_entities() {
    let mut world = World { house: large_house(), room: "North Kitchen", ..World::new() };
    let some = world.house.iter().step_by(47).map(|it| (&*it.name, it.domain()));
    let lists =
        json!({"name": Vec::from_iter(some), "area": ["East Office"], "floor": ["West Wing"]});
    for code in std::env::var("LANGUAGES").unwrap_or("en de fr es nl pt".into()).split(' ') {
        world.language = Language::of(code);
        let (first, _) = timed(|| world.hear("hello"));
        let (rebuild, names) = timed(|| Names::of(&world.house, world.language));
        world.names = names;
        let mut times = Vec::new();
        for drawn in draw(code, 150, lists.clone()) {
            let text = drawn["text"].as_str().unwrap();
            for text in [text.into(), text.replace("st ", "sk "), format!("{text} zumba vorp")] {
                let (time, _) = timed(|| (world.names.are_of(&world.house), world.hear(&text)));
                times.push((time, text));
            }
        }
        times.sort();
        let [median, p95] = [50, 95].map(|share| times[times.len() * share / 100].0);
        let slowest = times.last().unwrap();
        println!(
            "{code}: median {median:.2?}, p95 {p95:.2?}, slowest {slowest:.1?}; \
             first use {first:.0?}, rebuild {rebuild:.0?}"
        );
    }
}
