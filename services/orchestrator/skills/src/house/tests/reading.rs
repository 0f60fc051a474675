//! `home_state` and `home_list`, as a model calls them.

use std::collections::HashMap;

use axum::{Json, extract::Query, routing::get};
use serde_json::json;

use super::Fake;

#[tokio::test]
async fn a_model_names_things_in_words() {
    let fake = Fake::with(json!([])).await;
    let bench = fake.bench("fake-token").await;
    for (tool, arguments, said) in [
        ("home_state", json!({"name": "the office window"}), "The Office Window is open."),
        (
            "home_state",
            json!({"name": "front door", "state": "Locked"}),
            "Yes, the Front Door is locked.",
        ),
        (
            "home_state",
            json!({"name": "ecobee", "attribute": "temperature"}),
            "The temperature of the EcoBee is 20.5 degrees.",
        ),
        (
            "home_state",
            json!({"kind": "blinds", "area": "bedroom"}),
            "The Bedroom Blinds are open.",
        ),
        ("home_list", json!({"kind": "windows", "state": "open"}), "The Office Window is open."),
        ("home_list", json!({"kind": "lock", "state": "unlocked", "question": "any"}), "No, "),
        ("home_state", json!({"name": "shopping list"}), "The Shopping List has 2 items."),
        ("home_state", json!({"name": "trampoline"}), "I can't find trampoline"),
    ] {
        let got = bench.say(tool, arguments.clone()).await;
        assert!(got.starts_with(said), "{arguments} gave {got}");
    }
    assert!(bench.assess("home_state", json!({"name": " "})).is_err());
    let lit = bench.call("home_list", json!({"kind": "lights", "state": "on"})).await.content;
    let rows = Vec::from_iter(lit.lines().skip(1));
    assert!(
        !rows.is_empty()
            && rows.iter().all(|row| row.starts_with("light.") && row.contains("): on")),
        "{lit}"
    );
}

#[tokio::test]
async fn the_weather_is_that_of_the_home_zone() {
    let place = json!({"latitude": 52.3731, "longitude": 4.8922});
    let home = json!({"entity": "zone.home", "attributes": place, "exposed": false});
    let fake = Fake::with(json!([home, {"entity": "weather.new_york", "exposed": false}])).await;
    let forecast = |Query(query): Query<HashMap<String, String>>| async move {
        assert_eq!((&*query["latitude"], &*query["longitude"]), ("52.37", "4.89"));
        Json(json!({"current": {"time": "2100-01-01T00:00", "temperature_2m": 12}}))
    };
    let bench = fake.bench_with_open_meteo(get(forecast)).await;
    assert_eq!(bench.say("get_weather", json!({})).await, "It is 12 degrees.");
}

#[tokio::test]
async fn a_sensor_keeps_the_precision_that_its_entry_gives() {
    let options =
        json!({"conversation": {"should_expose": true}, "sensor": {"display_precision": 0}});
    let tank = |state: &str| json!([{"entity": "sensor.tank", "state": state, "entry": {"options": options}}]);
    let fake = Fake::with(tank("12.34")).await;
    let bench = fake.bench("fake-token").await;
    let said = async || bench.say("home_state", json!({"entity_id": "sensor.tank"})).await;
    assert!(said().await.ends_with(" is 12."), "{}", said().await);
    fake.put("things", tank("45.67")).await;
    assert!(said().await.ends_with(" is 46."), "{}", said().await);
}
