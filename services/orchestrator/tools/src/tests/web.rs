use std::{
    collections::HashMap,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use antiphon_config::{SearchKind, WebSearch};
use axum::{extract::Query, http::HeaderMap, routing::get};
use jiff::Timestamp;

use super::*;
use crate::Location;

type Asked = Query<HashMap<String, String>>;

#[tokio::test]
async fn weather_is_cached_and_called_stale_when_it_cannot_be_renewed() {
    let (is_down, asked) = (Arc::new(AtomicBool::new(false)), Arc::new(Mutex::new(Vec::new())));
    let (down, log) = (is_down.clone(), asked.clone());
    let forecast = move |Query(query): Asked| async move {
        log.lock().unwrap().push(format!("{},{}", query["latitude"], query["longitude"]));
        let time = Timestamp::now().strftime("%Y-%m-%dT%H:%M").to_string();
        let current = json!({"time": time, "temperature_2m": 21.4, "weather_code": 2});
        match down.load(Ordering::Relaxed) {
            true => StatusCode::BAD_GATEWAY.into_response(),
            false => Json(json!({"utc_offset_seconds": 0, "current": current})).into_response(),
        }
    };
    let places = |Query(query): Asked| async move {
        Json(match &*query["name"] {
            "Paris, Texas" => {
                json!({"results": [{"name": "Paris", "latitude": 33.5, "longitude": -95.5}]})
            }
            _ => json!({}),
        })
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
    assert_eq!(at("Narnia").await, "I can't find a place called Narnia.");
    assert!(at("").await.starts_with("I don't know where you are."));
    let location = Some(Location { latitude: 45.76404, longitude: 4.83566 });
    let call = bench.assess("get_weather", json!({})).unwrap();
    assert!(!bench.toolbox.run(call, Caller { location, ..Caller::default() }).await.failed);
    assert_eq!(*asked.lock().unwrap(), ["33.5,-95.5", "45.76,4.84"]);

    is_down.store(true, Ordering::Relaxed);
    for (minutes, start) in [(11, "This is stale"), (24 * 60, "The weather service had an error")] {
        tokio::time::pause();
        tokio::time::advance(Duration::from_secs(minutes * 60)).await;
        tokio::time::resume();
        let said = at("Paris Texas").await;
        assert!(said.starts_with(start), "{said}");
    }
}

fn results(query: &str) -> Value {
    json!([
        {"title": "Trap", "url": "javascript:void(0)", "content": "No."},
        {"title": "Bees", "url": "https://www.bees.test/a?b=1", "content": format!("About\n{query}")},
    ])
}

async fn searching(kind: SearchKind, routes: Router) -> Bench {
    let url = Some(serve(routes).await);
    let bench = Bench::with(|tools, at| {
        std::fs::write(at.join("key"), "tvly-key\n").unwrap();
        let api_key_file = Some(at.join("key")).filter(|_| kind == SearchKind::Tavily);
        tools.search = Some(WebSearch { kind, url, api_key_env: None, api_key_file });
        tools.pages.enabled = true;
    })
    .await;
    bench.armed("web_search").await;
    bench
}

#[tokio::test]
async fn searxng_gives_links_that_are_then_safe_to_read() {
    let search = |Query(query): Asked| async move {
        match (&*query["q"], &*query["format"]) {
            (q, "json") if q != "refuse" => Json(json!({"results": results(q)})).into_response(),
            _ => StatusCode::FORBIDDEN.into_response(),
        }
    };
    let bench = searching(SearchKind::Searxng, Router::new().route("/search", get(search))).await;
    let risk = |url: &str| bench.risk("read_page", json!({"url": url}));
    let link = "https://www.bees.test/a?b=1";
    assert_eq!(risk(link), Risk::Confirm);
    let found = bench.call("web_search", json!({"query": "R&D #1 é"})).await;
    assert_eq!(found.spoken.unwrap(), "According to bees.test: About R&D #1 é.");
    let links = json!({"type": "links", "links": [{"title": "Bees", "url": link}]});
    assert_eq!(found.card.unwrap(), links);
    assert_eq!((risk(link), risk(&format!("{link}&c=secret"))), (Risk::Safe, Risk::Confirm));
    let refused = bench.call("web_search", json!({"query": "refuse"})).await;
    assert!(refused.failed && refused.content.contains("search.formats"));
}

#[tokio::test]
async fn tavily_gets_its_key_and_its_answer_is_spoken() {
    let search = |headers: HeaderMap, Json(body): Json<Value>| async move {
        assert_eq!(headers["authorization"], "Bearer tvly-key");
        match body["query"].as_str().unwrap() {
            "bees" => Json(json!({"answer": "Bees dance", "results": results("")})).into_response(),
            _ => (StatusCode::BAD_REQUEST, "bad query for tvly-key").into_response(),
        }
    };
    let bench = searching(SearchKind::Tavily, Router::new().route("/search", post(search))).await;
    assert_eq!(bench.say("web_search", json!({"query": "bees"})).await, "Bees dance.");
    let refused = bench.call("web_search", json!({"query": "?"})).await;
    assert!(refused.content.contains("bad query for [key]"), "{refused:?}");
}
