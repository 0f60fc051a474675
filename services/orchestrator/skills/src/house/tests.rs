use std::{path::Path, process::Stdio};

use antiphon_config::{HomeAssistant, Tools};
use antiphon_tools::Risk;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};
use url::Url;

use crate::tests::bench::{Bench, in_project, serve, until};

const CONTROL: &str = "home_control";

fn settings(url: Url, folder: &Path, token: &str) -> HomeAssistant {
    let file = folder.join("token");
    std::fs::write(&file, format!("\u{feff}{token}\r\n")).unwrap();
    let api_key_file = Some(file);
    HomeAssistant { url, api_key_env: None, api_key_file, services: None, guarded: Vec::new() }
}

async fn fake() -> (Child, Url) {
    let mut command = Command::new("python3");
    command.arg(in_project("tests/fakes/home_assistant.py"));
    let mut child = command.stdout(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next_line().await;
    (child, line.unwrap().unwrap().parse().unwrap())
}

fn order(service: &str, ids: &str, data: Value) -> Value {
    json!({"service": service, "entity_ids": ids.split(' ').collect::<Vec<_>>(), "data": data})
}

#[tokio::test]
async fn the_house_is_read_and_run_in_plain_words() {
    let (_fake, url) = fake().await;
    let api = url.join("api/").unwrap();
    let mut bench =
        Bench::with(|tools, at| tools.home_assistant = Some(settings(api, at, "fake-token"))).await;
    bench.armed(CONTROL).await;
    let entity =
        |id| bench.toolbox.armed().house().iter().find(|entity| entity.id == id).cloned().unwrap();
    let bed = entity("light.bed_light");
    assert_eq!((bed.area.unwrap(), bed.floor.unwrap()), ("Bedroom".into(), "Second Floor".into()));

    for (id, attribute, said) in [
        ("lock.front_door", "", "The Front Door is locked."),
        ("cover.bedroom_blinds", "", "The Bedroom Blinds are open."),
        ("binary_sensor.office_window", "", "The Office Window is open."),
        ("sensor.outdoor_humidity", "humidity", "The Outdoor Humidity is 54 percent."),
        ("sensor.outdoor_temperature", "", "The Outdoor Temperature is 15.6 degrees."),
        ("climate.ecobee", "current_temperature", "The temperature of the EcoBee is 20.5 degrees."),
        ("climate.ecobee", "temperature", "The target temperature of the EcoBee is 21 degrees."),
        ("climate.ecobee", "", "The EcoBee is set to heat at 21 degrees, and reads 20.5 degrees."),
        ("weather.new_york", "", "The weather for New York is partly cloudy and 18 degrees."),
        ("camera.porch", "access_token", "The Porch is idle. It reports no access token."),
    ] {
        let arguments = json!({"entity_id": id, "attribute": attribute});
        assert_eq!(bench.say("home_state", arguments).await, said);
    }
    let lamps = bench.call("home_list", json!({"area": "the office", "domain": "lights"})).await;
    assert_eq!(lamps.content.lines().count(), 2);
    assert!(lamps.content.starts_with("light.desk_lamp (Desk Lamp, Office): on, at 71 percent"));
    assert!(bench.say("home_list", json!({"area": "attic"})).await.contains("Garage, Kitchen"));

    let dim = order("light.turn_on", "light.bed_light", json!({"brightness_pct": 50}));
    assert_eq!(bench.say(CONTROL, dim).await, "Set the Bed Light to 50 percent.");
    let on = order("switch.turn_on", "switch.fountain switch.coffee_maker", Value::Null);
    let said = "Turned on the Coffee Maker. I can't reach the Fountain.";
    assert_eq!(bench.say(CONTROL, on).await, said);
    until(|| entity("switch.coffee_maker").state == "on").await;
    let client = antiphon_models::http_client().no_proxy().build().unwrap();
    let calls = client.get(url.join("calls").unwrap()).send().await.unwrap();
    let dimmed = json!({"brightness_pct": 50, "entity_id": ["light.bed_light"]});
    let expected = json!([
        {"service": "light.turn_on", "data": dimmed},
        {"service": "switch.turn_on", "data": {"entity_id": ["switch.coffee_maker"]}},
    ]);
    assert_eq!(calls.json::<Value>().await.unwrap(), expected);

    let flashing = json!({"color_name": "green", "flash": "long"});
    let call = bench.assess(CONTROL, order("light.turn_on", "light.desk_lamp", flashing));
    assert_eq!(call.unwrap().action, "set the Desk Lamp to green with flash: long");

    bench.config.tools.home_assistant = Some(settings(url, bench.folder.path(), "old-token"));
    bench.toolbox.reload(&bench.config).await.unwrap();
    bench.off(CONTROL, "long-lived access token").await;
    assert!(!format!("{:?}", bench.toolbox.listing()).contains("old-token"));
}

#[tokio::test]
async fn a_dashboard_sees_only_what_the_armed_tools_expose() {
    let (_fake, url) = fake().await;
    assert!(!Bench::with(|_, _| ()).await.toolbox.house().configured);
    let mut bench =
        Bench::with(|tools, at| tools.home_assistant = Some(settings(url, at, "fake-token"))).await;
    for (pinned, is_shown, is_controlled) in [
        (&[][..], true, true),
        (&["home_list", "home_state"], true, false),
        (&["home_state"], false, false),
    ] {
        bench.config.tools.pinned = pinned.iter().map(|&name| name.into()).collect();
        bench.toolbox.reload(&bench.config).await.unwrap();
        bench.armed("home_state").await;
        let house = bench.toolbox.house();
        assert_eq!(house.entities.contains_key("lock.front_door"), is_shown);
        assert_eq!(
            (house.trouble.is_none(), !house.services.is_empty()),
            (is_shown, is_controlled)
        );
        assert!(!house.entities.contains_key("camera.porch"));
        assert!(house.entities.values().all(|entity| !entity.attributes.contains_key("entity_id")));
    }
}

/// A house with awkward things in it, and no areas.
async fn awkward(set: impl FnOnce(&mut HomeAssistant, &mut Tools)) -> Bench {
    let states = [
        ("light.garage", json!({"friendly_name": "Garage Door Light"})),
        ("switch.garage_lights", json!({})),
        ("switch.relay_1", json!({"friendly_name": "Garage Door"})),
        ("switch.relay_2", json!({"friendly_name": "Tor"})),
        ("lock.front", json!({})),
        ("cover.big", json!({"device_class": "garage", "friendly_name": "Blinds"})),
        ("cover.unnamed", json!({})),
        ("cover.patio_door_blind", json!({"device_class": "blind"})),
        ("cover.hall_window", json!({})),
        ("alarm_control_panel.house", json!({})),
        ("group.outer", json!({"entity_id": ["group.inner", "light.garage"]})),
        ("group.inner", json!({"entity_id": ["group.outer", "lock.front"]})),
        ("scene.cosy", json!({"entity_id": ["light.garage", "cover.patio_door_blind"]})),
        ("scene.arrival", json!({"entity_id": ["light.garage", "lock.removed"]})),
        ("script.party", json!({})),
        ("script.unlock_all", json!({})),
        ("automation.heating", json!({})),
        ("update.router", json!({})),
    ];
    let states = states
        .map(|(id, attributes)| json!({"entity_id": id, "state": "off", "attributes": attributes}));
    let states = axum::routing::get(move || async move { Json(json!(states)) });
    let url = serve(Router::new().route("/api/states", states)).await;
    Bench::with(|tools, at| {
        let mut house = settings(url, at, "token");
        set(&mut house, tools);
        tools.home_assistant = Some(house);
    })
    .await
}

#[tokio::test]
async fn every_way_of_letting_somebody_in_is_high_risk() {
    let bench = awkward(|house, _| house.guarded = vec!["switch.relay_2".into()]).await;
    bench.armed(CONTROL).await;
    for (service, ids, risk) in [
        ("light.turn_on", "light.garage", Risk::Safe),
        ("switch.toggle", "switch.garage_lights", Risk::Safe),
        ("lock.lock", "lock.front", Risk::Safe),
        ("cover.open_cover", "cover.patio_door_blind", Risk::Safe),
        ("scene.turn_on", "scene.cosy", Risk::Safe),
        ("cover.close_cover", "cover.big", Risk::Confirm),
        ("cover.open_cover", "cover.hall_window", Risk::Confirm),
        ("alarm_control_panel.alarm_arm_away", "alarm_control_panel.house", Risk::Confirm),
        ("script.turn_on", "script.party", Risk::Confirm),
        ("homeassistant.turn_off", "automation.heating", Risk::Confirm),
        ("lock.unlock", "lock.front", Risk::High),
        ("lock.open", "lock.front", Risk::High),
        ("cover.open_cover", "cover.patio_door_blind cover.big", Risk::High),
        ("cover.set_cover_position", "cover.big", Risk::High),
        ("cover.toggle", "cover.unnamed", Risk::High),
        ("alarm_control_panel.alarm_disarm", "alarm_control_panel.house", Risk::High),
        ("homeassistant.turn_on", "light.garage cover.big", Risk::High),
        ("homeassistant.turn_off", "lock.front", Risk::High),
        ("homeassistant.toggle", "group.outer", Risk::High),
        ("scene.turn_on", "scene.arrival", Risk::High),
        ("script.turn_on", "script.unlock_all", Risk::High),
        ("switch.turn_on", "switch.relay_1", Risk::High),
        ("switch.turn_off", "switch.relay_2", Risk::High),
    ] {
        assert_eq!(bench.risk(CONTROL, order(service, ids, json!({}))), risk, "{service} {ids}");
    }
    for (service, ids, data, words) in [
        ("homeassistant.restart", "light.garage", json!({}), "at /service"),
        ("light.turn_on", "lock.front", json!({}), "does not apply"),
        ("light.turn_on", "all", json!({}), "has no all"),
        ("light.turn_on", "light.garage,lock.front", json!({}), "The nearest are"),
        ("light.turn_on", "light.garage", json!({"entity_id": "all"}), "may not name"),
        ("homeassistant.toggle", "light.garage", json!({"area_id": "hall"}), "may not name"),
        ("script.turn_on", "script.party", json!({"variables": {"a": ["Lock.Front"]}}), "may not"),
    ] {
        let refusal = bench.assess(CONTROL, order(service, ids, data)).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[tokio::test]
async fn the_users_list_and_risk_apply_but_never_lower_a_guard() {
    let mut bench = awkward(|house, tools| {
        house.services =
            Some([" Lock.* ", "update.*", "automation.trigger"].map(Into::into).into());
        tools.risk.insert(CONTROL.into(), Risk::Confirm);
    })
    .await;
    bench.armed(CONTROL).await;
    let assess = |service, id| bench.assess(CONTROL, order(service, id, json!({})));
    assert_eq!(assess("lock.lock", "lock.front").unwrap().risk, Risk::Confirm);
    assert_eq!(assess("lock.unlock", "lock.front").unwrap().risk, Risk::High);
    assert_eq!(assess("update.install", "update.router").unwrap().risk, Risk::High);
    for (service, id) in [("light.turn_on", "light.garage"), ("lock.../cover/open", "lock.front")] {
        assert!(assess(service, id).unwrap_err().to_string().contains("not allowed"));
    }
    bench.config.tools.home_assistant.as_mut().unwrap().guarded = vec!["switch.rely_2".into()];
    bench.toolbox.reload(&bench.config).await.unwrap();
    bench.off(CONTROL, "switch.rely_2").await;
}
