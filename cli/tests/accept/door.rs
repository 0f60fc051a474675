//! The gateway's limits on rates, which run on the clock.

use antiphon_client::{Gateway, caller::Caller};
use futures::future::join_all;
use reqwest::{Method, StatusCode};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::{
    calls::{reply, type_in},
    harness::{System, eventually, printed, printed_json},
    systems::{ANSWER, mocked_with, one_core},
};

const GUARDED: &str = "gateway.require_token = true\n";

async fn dial(system: &System, token: &str) -> anyhow::Result<Caller> {
    let gateway = Gateway::with_access(&system.url, Some(token), None)?;
    Caller::dial(gateway.realtime_url(None), Default::default()).await
}

#[tokio::test]
async fn guessing_is_slowed_but_the_right_code_still_pairs() {
    let _cores = one_core().await;
    let system = mocked_with(GUARDED).await;
    let (http, invitation) = (system.http(), printed_json(system.run(&["pair", "--json"])));
    let redeem = async |code: &Value| {
        let request = http.post(format!("{}/v1/pairing", system.url)).json(&json!({"code": code}));
        request.send().await.unwrap()
    };
    for attempt in 0..12 {
        let answer = redeem(&"0000".into()).await.status().as_u16();
        assert!(
            answer == 401 && attempt < 11 || answer == 429 && attempt > 9,
            "{attempt} {answer}"
        );
    }
    let guess = http.get(format!("{}/v1/models", system.url)).bearer_auth("wrong");
    assert_eq!(guess.send().await.unwrap().status(), 429);
    assert!(redeem(&invitation["code"]).await.headers().contains_key("set-cookie"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_client_that_floods_or_never_reads_harms_no_other() {
    let _cores = one_core().await;
    let limits = "gateway.max_connections = 8\ngateway.max_device_connections = 3\n\
                  gateway.requests_per_second = 1\n";
    let system = mocked_with(&format!("{GUARDED}{limits}")).await;
    let [greedy, polite] =
        ["greedy", "polite"].map(|name| printed(system.run(&["devices", "add", name])));
    let (http, address) = (system.http(), system.url.trim_start_matches("http://"));
    let earlier = dial(&system, &polite).await.unwrap();

    let sockets = join_all([(); 4].map(|()| dial(&system, &greedy))).await;
    let refusals: Vec<_> = sockets.iter().filter_map(|socket| socket.as_ref().err()).collect();
    assert!(matches!(&refusals[..], [one] if one.to_string().contains("max_device_connections")));
    drop(sockets);
    let models = || http.request(Method::GET, format!("{}/v1/models", system.url));
    let flood = join_all([(); 60].map(|()| models().bearer_auth(&greedy).send())).await;
    let slowed = flood
        .iter()
        .flatten()
        .filter(|response| response.status() == StatusCode::TOO_MANY_REQUESTS);
    assert!(slowed.count() > 30);

    // More than there is room for. Some ask and never read, some stop halfway, some say nothing.
    let unread = "GET /js/main.js HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(100);
    let mut crowd = Vec::new();
    for words in [&*unread, "GET / HTTP/1.1\r\nHo", "\x16\x03", ""].into_iter().cycle().take(600) {
        crowd.push(TcpStream::connect(address).await.unwrap());
        crowd.last_mut().unwrap().write_all(words.as_bytes()).await.unwrap();
    }
    assert!(matches!(crowd[3].read(&mut [0]).await, Ok(0) | Err(_)));
    for call in [earlier, dial(&system, &polite).await.unwrap()] {
        type_in(&call, "Hi.").await;
        assert_eq!(reply(&call, 1).await.1, ANSWER);
    }
    eventually("evictions to be counted", async || {
        system.metrics().await.find("connections_evicted")
    })
    .await;
}
