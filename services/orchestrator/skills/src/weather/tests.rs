use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use antiphon_tools::{Caller, Location};
use axum::{Json, Router, extract::Query, http::StatusCode, response::IntoResponse, routing::get};
use jiff::Timestamp;
use parking_lot::Mutex;
use serde_json::json;

use crate::tests::{
    bench::{Bench, serve},
    world::World,
};

type Asked = Query<HashMap<String, String>>;

#[tokio::test]
async fn weather_is_cached_and_called_stale_when_it_cannot_be_renewed() {
    let (is_down, asked) = (Arc::new(AtomicBool::new(false)), Arc::new(Mutex::new(Vec::new())));
    let (down, log) = (is_down.clone(), asked.clone());
    let forecast = move |Query(query): Asked| async move {
        log.lock().push(format!("{},{}", query["latitude"], query["longitude"]));
        let time = Timestamp::now().strftime("%Y-%m-%dT%H:%M").to_string();
        let current = json!({"time": time, "temperature_2m": 21.4, "weather_code": 2});
        match down.load(Ordering::Relaxed) {
            true => StatusCode::BAD_GATEWAY.into_response(),
            false => Json(json!({"utc_offset_seconds": 0, "current": current})).into_response(),
        }
    };
    let places = |Query(query): Asked| async move {
        // As the service does: the best of that name, and then those of them in the region.
        let known = [
            json!({"name": "Paris", "admin1": "Île-de-France", "latitude": 48.9, "longitude": 2.3}),
            json!({"name": "Paris", "admin1": "Texas", "latitude": 33.5, "longitude": -95.5}),
            json!({"name": "Meridian", "latitude": 51.5}),
        ];
        let (name, region) = query["name"].split_once(", ").unwrap_or((&query["name"], ""));
        let best =
            known.iter().filter(|it| it["name"] == name).take(query["count"].parse().unwrap());
        let found: Vec<_> = best.filter(|it| region.is_empty() || it["admin1"] == region).collect();
        Json(if found.is_empty() { json!({}) } else { json!({"results": found}) })
    };
    let routes =
        Router::new().route("/v1/forecast", get(forecast)).route("/v1/search", get(places));
    let url = serve(routes).await;
    let bench = Bench::with(|tools, _| {
        tools.weather.enabled = true;
        tools.weather.forecast_url = url.join("v1/forecast").unwrap();
        tools.weather.geocoding_url = url.join("v1/search").unwrap();
    })
    .await;
    let at = async |place: &str| bench.say("get_weather", json!({"place": place})).await;
    for place in ["Paris Texas", " paris,  texas"] {
        assert_eq!(at(place).await, "It is 21 degrees and partly cloudy in Paris.");
    }
    assert!(at("Meridian").await.ends_with("in Meridian."));
    assert_eq!(at("Narnia").await, "I can't find a place called Narnia.");
    assert!(at("").await.starts_with("I don't know where you are."));
    let location = Some(Location { latitude: 45.76404, longitude: 4.83566 });
    let call = bench.assess("get_weather", json!({})).unwrap();
    assert!(!bench.toolbox.run(call, Caller { location, ..Caller::default() }).await.failed);
    assert_eq!(*asked.lock(), ["33.5,-95.5", "51.5,0.0", "45.76,4.84"]);

    is_down.store(true, Ordering::Relaxed);
    for (minutes, start) in [(11, "This is stale"), (24 * 60, "The weather service had an error")] {
        tokio::time::pause();
        tokio::time::advance(Duration::from_secs(minutes * 60)).await;
        tokio::time::resume();
        let said = at("Paris Texas").await;
        assert!(said.starts_with(start), "{said}");
    }
}

#[test]
fn requests() {
    World::new().check(
        "What's the weather? | How's the weather outside | Is it raining? | How cold is it outside? => get_weather
        What's the weather at home? | What's the weather in the garage? => get_weather
        What's the weather like in New York? | What is the New York weather like => get_weather New York
        What's the temperature in São Paulo? | Is it sunny in São Paulo now => get_weather São Paulo
        Will it rain tomorrow? | What's tomorrow's forecast? | What's the weather for tomorrow morning? => get_weather tomorrow
        What's the weather on Tuesday? | How warm will it be tomorrow? => get_weather tomorrow
        Weather in Oslo tomorrow | What's the weather tomorrow in Oslo? => get_weather tomorrow Oslo
        What's the weather on Friday? | What's the weather for the weekend? => unable I only have the weather for today and tomorrow.
        What's the weather here? | What is the forecast near me => get_weather
        Do I need a coat today? | What should I wear today? | Is today a sunny day? => get_weather today
        Any rain expected tomorrow? | What will be the temperature tomorrow? => get_weather tomorrow
        Show me the ten day forecast => unable I only have the weather for today and tomorrow.
        Should I wear a jacket to an interview? | Do I need gloves for boxing? => chat
        What is weather? | What is a forecast? | What's the weather like in winter? => chat",
    );
}

#[test]
fn a_misheard_request() {
    World::new().check("What's the whether like? => get_weather");
}

#[test]
fn requests_in_other_languages() {
    for (code, now, in_oslo_tomorrow) in [
        (
            "de",
            "Wie ist das Wetter? | Regnet es?",
            "Wie wird das Wetter morgen in Oslo? | Wird es morgen in Oslo regnen?",
        ),
        (
            "fr",
            "Quel temps fait-il ? | Est-ce qu'il pleut ?",
            "Quelle est la météo à Oslo demain ? | Va-t-il pleuvoir demain à Oslo ?",
        ),
        (
            "es",
            "¿Qué tiempo hace? | ¿Está lloviendo?",
            "¿Qué tiempo hará mañana en Oslo? | ¿Va a llover en Oslo mañana?",
        ),
        (
            "nl",
            "Wat voor weer is het? | Regent het?",
            "Hoe wordt het weer morgen in Oslo? | Gaat het morgen in Oslo regenen?",
        ),
        (
            "pt",
            "Como está o tempo? | Está chovendo?",
            "Qual é a previsão para amanhã em Oslo? | Vai chover amanhã em Oslo?",
        ),
    ] {
        let table =
            format!("{now} => get_weather\n{in_oslo_tomorrow} => get_weather tomorrow Oslo");
        World::new().speaking(code).check(&table);
    }
}

#[test]
fn the_house_answers_where_it_knows_better() {
    let mut world = World::new();
    world.check("How windy is it? => home_state wind_speed weather.new_york");
    world.tools.retain(|tool| tool.name != "get_weather");
    world.check(
        "What's the weather? | What's the weather like in New York? | How cold is it outside? => home_state weather.new_york
        What's the weather in Oslo? | Will it rain tomorrow? => off get_weather",
    );
    let mut world = World::new();
    world.house.iter_mut().find(|it| it.id == "sensor.office").unwrap().name =
        "Outdoor Probe".into();
    world.speaking("en").check(
        "How cold is it outside? => home_state sensor.office
        Is it warm in here? => home_state current_temperature climate.ecobee
        How cold will it be tomorrow? => get_weather tomorrow",
    );
}

#[test]
fn the_temperature_is_the_forecasts_if_the_house_has_none() {
    let mut world = World::new();
    world.house.retain(|entity| entity.domain() == "light");
    world.speaking("en").check("What's the temperature? => get_weather");
}
