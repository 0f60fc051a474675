//! Voice and models get what is exposed to Assist, and groups leave out what is hidden.

use antiphon_intents::{Intent, Names};
use antiphon_language::Language;
use antiphon_tools::{Caller, ToolCall};
use serde_json::{Value, json};

use super::{CONTROL, Fake, offered, order};
use crate::{
    house_update,
    tests::{
        bench::{Bench, until},
        world::World,
    },
};

/// What the user is told, once any command has run.
pub(super) async fn tell(bench: &Bench, words: &str) -> String {
    let house = bench.toolbox.armed().house().to_vec();
    let world = World { names: Names::of(&house, Language::ENGLISH), house, ..World::new() };
    match world.in_scene(|matcher, scene| matcher.recognize(words, None, scene)) {
        Some(Intent::Call(call)) => match bench.assess(&call.name, call.arguments().clone()) {
            Ok(_) => bench.say(&call.name, call.arguments().clone()).await,
            Err(refusal) => refusal.to_string(),
        },
        Some(Intent::Unable(reason)) => reason,
        other => panic!("{words}: {other:?}"),
    }
}

/// The ids in the newest call.
pub(super) async fn touched(fake: &Fake) -> Vec<String> {
    let calls = fake.get("calls").await;
    let newest = calls.as_array().unwrap().last().unwrap();
    serde_json::from_value(newest["data"]["entity_id"].clone()).unwrap()
}

fn named(id: &str, name: &str, entry: Value) -> Value {
    json!({"entity": id, "attributes": {"friendly_name": name}, "entry": entry})
}

#[tokio::test]
async fn what_is_not_exposed_is_as_if_it_did_not_exist() {
    let members =
        json!({"entity_id": ["switch.freezer", "switch.coffee_maker"], "of": ["Freezer"]});
    let fake = Fake::with(json!([
        {"entity": "switch.appliances", "attributes": members},
        {"entity": "lock.safe", "exposed": false, "state": "jammed"},
        {"entity": "lock.every_lock", "attributes": {"group_entities": ["lock.safe"]}},
        {"entity": "valve.mains", "exposed": false},
    ]))
    .await;
    let bench = fake.bench("fake-token").await;
    let refusals = async |name: &str| {
        let id = format!("switch.{name}");
        let refusals = [
            (CONTROL, order("switch.turn_off", &id, json!({}))),
            (CONTROL, order("homeassistant.turn_off", &format!("switch.fountain {id}"), json!({}))),
            (
                CONTROL,
                order("script.turn_on", "script.party_time", json!({"variables": {"a": id}})),
            ),
            ("home_state", json!({"entity_id": id})),
        ];
        let refusals = refusals.map(|(tool, it)| bench.assess(tool, it).unwrap_err().to_string());
        let said = tell(&bench, &format!("Turn off the {name}")).await;
        let before_hints = refusals.iter().map(|it| it.split(" The nearest").next().unwrap());
        before_hints.chain([&*said]).map(|it| it.replace(name, "it")).collect::<Vec<_>>()
    };
    let of_the_freezer = refusals("freezer").await;
    assert_eq!(of_the_freezer, refusals("trampoline").await);
    assert!(of_the_freezer.last().unwrap().contains("exposes to Assist"));
    assert_eq!(fake.get("calls").await, json!([]));

    let told = [
        bench.assess("home_state", json!({"entity_id": "switch.freeze"})).unwrap_err().to_string(),
        bench.call("home_list", json!({})).await.content,
        bench.call("home_state", json!({"entity_id": "switch.appliances"})).await.content,
        bench.call(CONTROL, order("lock.lock", "lock.every_lock", json!({}))).await.content,
        format!("{:?}", bench.toolbox.armed().specs()),
    ];
    assert!(told[2].contains("switch.coffee_maker") && told[3].contains("had an error"));
    for (told, secret) in
        told.iter().flat_map(|it| ["freezer", "lock.safe", "valve"].map(|s| (it, s)))
    {
        assert!(!told.to_lowercase().contains(secret), "{told}");
    }
    tell(&bench, "Turn off all the switches in the kitchen").await;
    assert_eq!(touched(&fake).await, ["switch.coffee_maker"]);
    bench.call(CONTROL, order("switch.turn_off", "all", json!({}))).await;
    assert_eq!(touched(&fake).await, ["switch.appliances", "switch.coffee_maker"]);
}

#[tokio::test]
async fn only_a_stored_yes_exposes_and_only_an_administrator_learns_of_the_unregistered() {
    let fake = Fake::with(json!([
        {"entity": "light.undecided", "exposed": null},
        {"entity": "light.yaml_yes", "registered": false},
        {"entity": "light.yaml_no", "registered": false, "exposed": false},
    ]))
    .await;
    for (token, expected) in
        [("fake-token", [false, false, false]), ("admin-fake-token", [false, true, false])]
    {
        let bench = fake.bench(token).await;
        let ids = ["light.undecided", "light.yaml_yes", "light.yaml_no"];
        assert_eq!(ids.map(|id| offered(&bench, id).is_some()), expected, "{token}");
    }
}

#[tokio::test]
async fn a_hidden_or_configuration_entity_goes_only_by_its_name() {
    let fake = Fake::with(json!([
        named("light.led", "Status LED", json!({"area_id": "office", "entity_category": "config"})),
        named("light.bulb", "Lights", json!({"area_id": "office", "hidden_by": "integration"})),
    ]))
    .await;
    let bench = fake.bench("fake-token").await;
    for words in ["Turn off the office lights", "Turn off the lights in the office"] {
        tell(&bench, words).await;
        assert_eq!(touched(&fake).await, ["light.desk_lamp", "light.office_ceiling"], "{words}");
    }
    assert_eq!(tell(&bench, "Turn off all the lights").await, "Turned off 6 lights.");
    let office = json!({"service": "light.turn_on", "entity_ids": ["all"], "area": "the office"});
    bench.call(CONTROL, office).await;
    assert_eq!(touched(&fake).await, ["light.desk_lamp", "light.office_ceiling"]);
    let lights = bench.call("home_list", json!({"domain": "light"})).await;
    assert_eq!(lights.content.lines().count(), 6);
    assert_eq!(tell(&bench, "Turn on the status LED").await, "Turned on the Status LED.");
}

#[tokio::test]
async fn a_change_of_exposure_or_name_counts_even_for_a_call_that_was_agreed_to() {
    let fake = Fake::with(json!([])).await;
    let bench = fake.bench("fake-token").await;
    let agreed = bench.assess(CONTROL, order("light.turn_off", "light.desk_lamp", json!({})));
    let changes = json!([
        {"entity": "light.desk_lamp", "exposed": false},
        named("switch.freezer", "Ice Box", json!({})),
    ]);
    fake.put("things", changes).await;
    until(|| offered(&bench, "switch.freezer").is_some_and(|it| it.name == "Ice Box")).await;
    assert!(bench.toolbox.run(agreed.unwrap(), Caller::default()).await.failed);
    assert_eq!(fake.get("calls").await, json!([]));
    assert_eq!(tell(&bench, "Turn on the ice box").await, "Turned on the Ice Box.");
}

#[tokio::test]
async fn the_deck_has_what_is_not_exposed_but_not_what_is_hidden() {
    let hidden =
        json!({"entity": "switch.relay", "exposed": false, "entry": {"hidden_by": "user"}});
    let fake = Fake::with(json!([hidden])).await;
    let bench = fake.bench("fake-token").await;
    let tiles = house_update(None, &bench.toolbox.house()).unwrap().changed;
    let has = |id: &str| tiles.iter().any(|tile| tile.id == id);
    assert_eq!((has("switch.freezer"), has("switch.relay")), (true, false));

    let tap = ToolCall::new(CONTROL, order("switch.turn_off", "switch.freezer", json!({})));
    let tap = bench.toolbox.deck_tools().assess(&tap, Language::ENGLISH).unwrap();
    assert!(bench.toolbox.run(tap.clone(), Caller::default()).await.failed);
    let tapped = bench.toolbox.run_tap(tap, Caller::default()).await;
    assert_eq!(tapped.content, "Turned off the Freezer.");
}

#[tokio::test]
async fn thousands_of_lights_go_off_at_a_word() {
    let thing = |at: usize| {
        let (domain, name) = if at < 3000 { ("light", "Spot") } else { ("sensor", "Meter") };
        let name = if at < 600 { "Lamp" } else { name };
        let area = if at.is_multiple_of(2) { "garage" } else { "bedroom" };
        // Together, more than a WebSocket usually takes in one message.
        let attributes = json!({"friendly_name": format!("{name} {at}"), "note": "n".repeat(700)});
        let id = format!("{domain}.one_of_very_many_{at}");
        json!({"entity": id, "attributes": attributes, "entry": {"area_id": area}})
    };
    let fake = Fake::with((0..6000).map(thing).collect()).await;
    let bench = fake.bench("fake-token").await;
    assert_eq!(tell(&bench, "Turn off all the lights").await, "Turned off 3006 lights.");
    assert_eq!(touched(&fake).await.len(), 3006);
    let said = tell(&bench, "Turn on the garage lights").await;
    assert_eq!(said, "Turned on 1500 lights in the Garage.");
    let said = tell(&bench, "Turn on all the lamps").await;
    assert!(said.starts_with("I can't pick out more than 500"), "{said}");
}
