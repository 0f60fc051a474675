//! On the fake Home Assistant of `tests/fakes`.

mod acting;
mod connection;
mod exposure;
mod hub;
mod later;
mod reading;
mod risk;

use std::{path::Path, process::Stdio};

use antiphon_config::HomeAssistant;
use antiphon_language::Language;
use antiphon_tools::{Entity, ToolCall};
use axum::{Router, routing::MethodRouter};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};
use url::Url;

use crate::{
    house_update,
    tests::bench::{Bench, in_project, serve, until},
};

const CONTROL: &str = "home_control";

pub struct Fake {
    url: Url,
    _process: Child,
}

impl Fake {
    /// The usual house, and these things too.
    pub async fn with(things: Value) -> Self {
        let mut command = Command::new("python3");
        command.arg(in_project("tests/fakes/home_assistant.py"));
        let mut process = command.stdout(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next_line().await;
        let fake = Self { url: line.unwrap().unwrap().parse().unwrap(), _process: process };
        fake.put("things", things).await;
        fake
    }

    pub fn settings(&self, folder: &Path, token: &str) -> HomeAssistant {
        let file = folder.join("token");
        std::fs::write(&file, format!("\u{feff}{token}\r\n")).unwrap();
        let (url, api_key_file) = (self.url.join("api/").unwrap(), Some(file));
        HomeAssistant { url, api_key_env: None, api_key_file, services: None, guarded: Vec::new() }
    }

    pub async fn bench(&self, token: &str) -> Bench {
        let bench =
            Bench::with(|tools, at| tools.home_assistant = Some(self.settings(at, token))).await;
        bench.armed(CONTROL).await;
        bench
    }

    pub async fn bench_with_open_meteo(&self, forecast: MethodRouter) -> Bench {
        let url = serve(Router::new().route("/forecast", forecast)).await;
        let bench = Bench::with(|tools, at| {
            tools.home_assistant = Some(self.settings(at, "fake-token"));
            tools.weather.enabled = true;
            tools.weather.forecast_url = url.join("forecast").unwrap();
            tools.weather.geocoding_url = url.join("search").unwrap();
        })
        .await;
        bench.armed(CONTROL).await;
        bench
    }

    pub async fn get(&self, route: &str) -> Value {
        self.send(Method::GET, route, json!({})).await
    }

    pub async fn put(&self, route: &str, body: Value) {
        self.send(Method::PUT, route, body).await;
    }

    async fn send(&self, method: Method, route: &str, body: Value) -> Value {
        let client = antiphon_models::http_client().no_proxy().build().unwrap();
        let request = client.request(method, self.url.join(route).unwrap()).json(&body);
        request.send().await.unwrap().json().await.unwrap()
    }
}

/// As the matcher is given it.
fn offered(bench: &Bench, id: &str) -> Option<Entity> {
    bench.toolbox.armed().house().iter().find(|entity| entity.id == id).cloned()
}

fn order(service: &str, ids: &str, data: Value) -> Value {
    json!({"service": service, "entity_ids": ids.split(' ').collect::<Vec<_>>(), "data": data})
}

#[tokio::test]
async fn the_house_is_read_and_run_in_plain_words() {
    let fake = Fake::with(json!([])).await;
    let bench = fake.bench("fake-token").await;
    let entity = |id| offered(&bench, id).unwrap();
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
    let attic = bench.call("home_list", json!({"area": "attic"})).await;
    assert!(attic.content.contains("Garage, Kitchen"), "{}", attic.content);

    let dim = order("light.turn_on", "light.bed_light", json!({"brightness_pct": 50}));
    assert_eq!(bench.say(CONTROL, dim).await, "Set the Bed Light to 50 percent.");
    let on = order("switch.turn_on", "switch.fountain switch.coffee_maker", Value::Null);
    let said = "Turned on the Coffee Maker. I can't reach the Fountain.";
    assert_eq!(bench.say(CONTROL, on).await, said);
    let maker = json!({"entity_id": "switch.coffee_maker"});
    assert_eq!(bench.say("home_state", maker).await, "The Coffee Maker is on.");
    until(|| entity("switch.coffee_maker").state == "on").await;
    let dimmed = json!({"brightness_pct": 50, "entity_id": ["light.bed_light"]});
    let expected = json!([
        {"service": "light.turn_on", "data": dimmed},
        {"service": "switch.turn_on", "data": {"entity_id": ["switch.coffee_maker"]}},
    ]);
    assert_eq!(fake.get("calls").await, expected);

    let flashing = json!({"color_name": "green", "flash": "long"});
    let call = bench.assess(CONTROL, order("light.turn_on", "light.desk_lamp", flashing));
    assert_eq!(call.unwrap().action, "set the Desk Lamp to green with flash: long");
}

#[tokio::test]
async fn a_thing_is_where_its_entry_says_or_else_its_device() {
    let placed = |id: &str, entry: Value| json!({"entity": id, "entry": entry});
    let fake = Fake::with(json!([
        placed("light.a", json!({"device_id": "Office hub", "aliases": [null, "big light"]})),
        placed("light.b", json!({"device_id": "Kitchen port"})),
        placed("light.c", json!({"device_id": "Kitchen hub", "area_id": "garage"})),
    ]))
    .await;
    let bench = fake.bench("fake-token").await;
    let [a, b, c] = ["light.a", "light.b", "light.c"].map(|id| offered(&bench, id).unwrap());
    assert_eq!(
        [a.area.unwrap(), b.area.unwrap(), c.area.unwrap()],
        ["Office", "Kitchen", "Garage"]
    );
    assert_eq!((b.floor.as_deref(), c.floor), (Some("First Floor"), None));
    assert_eq!(a.aliases, ["big light"]);
}

#[tokio::test]
async fn a_dashboard_sees_only_what_the_armed_tools_allow() {
    let fake = Fake::with(json!([])).await;
    assert!(!Bench::with(|_, _| ()).await.toolbox.house().configured);
    let mut bench = fake.bench("fake-token").await;
    for (pinned, is_shown, is_controlled) in [
        (&[][..], true, true),
        (&["home_list", "home_state"], true, false),
        (&["home_state"], false, false),
    ] {
        bench.config.tools.pinned = pinned.iter().map(|&name| name.into()).collect();
        bench.toolbox.reload(&bench.config).await.unwrap();
        bench.armed("home_state").await;
        let house = house_update(None, &bench.toolbox.house()).unwrap();
        let has = |id: &str| house.changed.iter().any(|entity| entity.id == id);
        assert_eq!((has("lock.front_door"), has("camera.porch")), (is_shown, false));
        assert_eq!(
            (house.problem.is_empty(), !house.services.is_empty()),
            (is_shown, is_controlled)
        );
        assert!(house.changed.iter().all(|entity| !entity.attributes_json.contains("entity_id")));
        let tap = ToolCall::new(CONTROL, order("lock.lock", "lock.front_door", json!({})));
        assert_eq!(
            bench.toolbox.deck_tools().assess(&tap, Language::ENGLISH).is_ok(),
            is_controlled
        );
    }
}
