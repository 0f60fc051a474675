//! `home_state` and `home_list`, as a model calls them.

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
