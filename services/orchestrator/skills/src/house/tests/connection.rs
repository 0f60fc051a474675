//! A token that is refused, and an address that is wrong.

use std::time::Duration;

use antiphon_config::HomeAssistant;
use axum::{Router, http::StatusCode};
use serde_json::json;

use super::{CONTROL, Fake};
use crate::tests::bench::{Bench, serve};

#[tokio::test]
async fn a_revoked_token_is_tried_once_and_a_new_one_is_taken_up() {
    let fake = Fake::with(json!([])).await;
    let mut bench = fake.bench("fake-token").await;
    fake.put("token", json!("new-token")).await;
    bench.off(CONTROL, "not tried again").await;
    assert!(!format!("{:?}", bench.toolbox.listing()).contains("fake-token"));

    bench.config.tools.max_rounds = 3;
    bench.toolbox.reload(&bench.config).await.unwrap();
    bench.off(CONTROL, "not tried again").await;
    tokio::time::pause();
    tokio::time::sleep(Duration::from_secs(20)).await;
    tokio::time::resume();

    std::fs::write(bench.folder.path().join("token"), "new-token").unwrap();
    bench.armed(CONTROL).await;
    assert_eq!(fake.get("failed_logins").await, 1);
}

#[tokio::test]
async fn a_wrong_address_is_told_where_to_find_the_right_one() {
    let fake = Fake::with(json!([])).await;
    let no_sockets = Router::new().fallback(async || StatusCode::BAD_REQUEST);
    let mut not_tls = serve(Router::new()).await;
    not_tls.set_scheme("https").unwrap();
    for (url, words) in [
        (not_tls, "is not answering"),
        (fake.url.join("lovelace/0").unwrap(), "is not at its address"),
        (serve(no_sockets).await, "pass WebSockets"),
    ] {
        let bench = Bench::with(|tools, at| {
            tools.home_assistant = Some(HomeAssistant { url, ..fake.settings(at, "fake-token") });
        })
        .await;
        bench.off(CONTROL, words).await;
        bench.off(CONTROL, "browser's bar").await;
    }
}
