use antiphon_intents::Kind;
use antiphon_tools::Entity;
use serde_json::json;

use super::parts;
use crate::tests::world::World;

/// A heading is a language, and the kind that the classifier is taken to find.
#[test]
fn each_wording_comes_to_its_call() {
    let passes = |(heading, table): &(String, String)| {
        let mut heading = heading.split([' ', ':']);
        let (code, kind) = (heading.next().unwrap(), heading.next().unwrap());
        let mut world =
            World { kind: serde_json::from_value::<Kind>(json!(kind)).unwrap(), ..World::new() };
        world.house.push(Entity {
            id: "calendar.family".into(),
            name: "Family".into(),
            ..Entity::default()
        });
        let world = std::panic::AssertUnwindSafe(world.speaking(code));
        std::panic::catch_unwind(|| world.check(table)).is_ok()
    };
    assert_eq!(parts("wordings.txt").iter().filter(|part| !passes(part)).count(), 0);
}

#[test]
fn talk_is_left_alone() {
    for (code, talk) in parts("talk.txt") {
        let mut world = World::new();
        world.house.push(Entity {
            id: "calendar.family".into(),
            name: "Family".into(),
            ..Entity::default()
        });
        let world = world.speaking(&code);
        let questions = ["called_what", "when", "what_time", "move_when"];
        let questions = questions.map(|key| world.language.line(&format!("calendar.{key}")));
        let heard =
            talk.lines().flat_map(|line| line.split(" | ")).map(|text| (text, world.hear(text)));
        let is_ours =
            |got: &str| got.contains("calendar_") || questions.iter().any(|it| got.ends_with(it));
        let faults = Vec::from_iter(heard.filter(|(_, got)| is_ours(got)));
        assert!(faults.is_empty(), "{faults:#?}");
    }
}
