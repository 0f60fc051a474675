mod answers;
mod requests;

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
use jiff::{Timestamp, ToSpan, tz::TimeZone};
use parking_lot::Mutex;
use serde_json::json;

use crate::{
    house::tests::Fake,
    tests::bench::{Bench, serve},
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

#[tokio::test]
async fn home_assistants_forecast_needs_only_to_be_exposed() {
    let station = |exposed| {
        let attributes = json!({
            "temperature": 64, "temperature_unit": "°F", "wind_speed": 30, "wind_speed_unit": "mph",
            "precipitation_unit": "in", "supported_features": 1, "attribution": "By a fake",
            "friendly_name": "New York",
        });
        json!([{"entity": "weather.new_york", "attributes": attributes, "exposed": exposed}])
    };
    let fake = Fake::with(station(false)).await;
    let bench = fake.bench("fake-token").await;
    bench.off("get_weather", "Settings, Voice assistants, Expose").await;

    fake.put("things", station(true)).await;
    bench.armed("get_weather").await;
    assert_eq!(bench.toolbox.location_goes_to(), [""; 0]);
    for (arguments, wanted) in [
        (json!({"day": "tomorrow"}), "Tomorrow it will be rainy, between 50 and 70 degrees."),
        (json!({"about": "wind"}), "The wind is strong, at 30 miles an hour."),
        (
            json!({"about": "rain", "place": "new york", "day": "today"}),
            "Rain is likely in New York today. Expect about 0.5 inches.",
        ),
        (json!({"day": "in 9 days"}), "My forecast only goes up to"),
        (json!({"place": "Oslo"}), "I only have the weather at home."),
        (json!({"day": "someday"}), "I can't tell which day someday is."),
    ] {
        let said = bench.say("get_weather", arguments).await;
        assert!(said.starts_with(wanted), "{said}");
    }
    assert_eq!(bench.call("get_weather", json!({})).await.card.unwrap()["credit"], "By a fake");
}

#[tokio::test]
async fn a_day_is_made_of_hours_or_of_halves_if_the_entity_has_no_other() {
    for (features, afternoon) in [(2, "around 70 degrees."), (4, "between 50 and 70 degrees.")] {
        let attributes = json!({"supported_features": features});
        let fake =
            Fake::with(json!([{"entity": "weather.new_york", "attributes": attributes}])).await;
        let bench = fake.bench("fake-token").await;
        bench.armed("get_weather").await;
        let of = async |day: &str| bench.say("get_weather", json!({"day": day})).await;
        assert_eq!(of("tomorrow").await, "Tomorrow it will be rainy, between 50 and 70 degrees.");
        let said = of("tomorrow afternoon").await;
        assert!(said.ends_with(afternoon), "{said}");
    }
}

#[tokio::test]
async fn open_meteo_answers_what_the_house_cannot() {
    let home = json!({"latitude": 40.7, "longitude": -74.0});
    let fake = Fake::with(json!([{"entity": "zone.home", "attributes": home}])).await;
    let forecast = || async {
        let days = Timestamp::now().to_zoned_datetime(TimeZone::UTC).date().series(1.day());
        let days = Vec::from_iter(days.take(4).map(|day| day.to_string()));
        Json(json!({
            "current": {"time": "2100-01-01T00:00", "temperature_2m": 3},
            "daily": {"time": days, "temperature_2m_max": [5, 5, 5, 5]},
        }))
    };
    let bench = fake.bench_with_open_meteo(get(forecast)).await;
    assert_eq!(bench.say("get_weather", json!({})).await, "It is 18 degrees and partly cloudy.");
    let tomorrow = bench.say("get_weather", json!({"day": "tomorrow"})).await;
    assert_eq!(tomorrow, "Tomorrow it will be up to 5 degrees.");
    let location = Some(Location { latitude: 45.76, longitude: 4.84 });
    let call = bench.assess("get_weather", json!({})).unwrap();
    let away = bench.toolbox.run(call, Caller { location, ..Caller::default() }).await;
    assert!(away.spoken.unwrap().starts_with("It is 3 degrees."));
}
