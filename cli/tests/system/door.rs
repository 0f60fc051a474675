//! A gateway that other machines can reach: tokens, pairing and HTTPS.

use std::{fs, os::unix::fs::PermissionsExt};

use futures::future::join_all;
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::{
    client::Client,
    harness::{antiphon, printed, printed_json, refused, signal},
    systems::{self, ANSWER},
};

#[tokio::test]
async fn each_token_opens_what_it_should_until_it_is_revoked() {
    let system = systems::guarded().await;
    let (http, home) = (system.https().await, system.home.path());
    let talk = printed(system.run(&["devices", "add", "Zoë's & co"]));
    let admin = printed(system.run(&["devices", "add", "laptop", "--admin"]));
    let scrape = fs::read_to_string(home.join("scrape")).unwrap();
    refused(system.run(&["devices", "add", "LAPTOP"]), "another name");
    assert_eq!(home.join("admin.token").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(!String::from_utf8_lossy(&fs::read(home.join("antiphon.db")).unwrap()).contains(&talk));
    let status = async |method: &str, route: &str, token: &str| {
        let mut request = http.request(method.parse().unwrap(), format!("{}{route}", system.url));
        if !token.is_empty() {
            request = request.bearer_auth(token);
        }
        request.send().await.unwrap().status().as_u16()
    };
    for (method, route, expected) in [
        ("GET", "/", [200; 4]),
        ("GET", "/healthz", [200; 4]),
        ("GET", "/v1/models", [401, 403, 200, 200]),
        ("GET", "/v1/realtime", [401, 403, 400, 400]),
        ("POST", "/v1/chat/completions", [401, 403, 400, 400]),
        ("GET", "/metrics", [401, 200, 403, 200]),
        ("GET", "/v1/status", [401, 403, 403, 200]),
        ("GET", "/v1/devices", [401, 403, 403, 200]),
        ("POST", "/v1/invitations", [401, 403, 403, 400]),
        ("DELETE", "/v1/conversations", [401, 403, 403, 400]),
        ("GET", "/v1/conversations/export", [401, 403, 403, 400]),
        ("GET", "/v1/memories", [401, 403, 403, 200]),
        ("POST", "/v1/backup", [401, 403, 403, 200]),
        ("POST", "/v1/restore", [401, 403, 403, 400]),
    ] {
        let asked = ["", scrape.trim(), &talk, &admin].map(|token| status(method, route, token));
        assert_eq!(join_all(asked).await, expected, "{route}");
    }

    // Another machine: HTTPS, and none of the gateway's files but its certificate.
    let (elsewhere, secure) = (tempfile::tempdir().unwrap(), system.url.replace("http", "https"));
    let remote = |arguments: &[&str], trusting: bool| {
        let mut command = antiphon(elsewhere.path());
        command.env("ANTIPHON_URL", &secure).env("ANTIPHON_TOKEN", &talk);
        command.envs(trusting.then(|| ("ANTIPHON_CA", home.join("tls/ca.crt"))));
        command.current_dir(&elsewhere).args(arguments).output().unwrap()
    };
    refused(remote(&["ask", "--text", "Hi."], false), "--ca");
    assert!(printed(remote(&["ask", "--text", "Hi."], true)).contains(ANSWER));
    printed(remote(&["say", "Good morning.", "--out", "said.wav"], true));
    assert!(printed(remote(&["transcribe", "said.wav"], true)).contains("morning"));
    refused(remote(&["status"], true), "--admin");
    refused(
        remote(&["ask", "--text", "Hi.", "--conversation", "home-deck"], true),
        "only an admin",
    );

    // A browser, at a name that the gateway has never been told.
    let page = secure.replace("127.0.0.1", "nas.local");
    let invitation = printed_json(system.run(&["pair", "--json"]));
    let redeem = async |code: &Value| {
        let request = http.post(format!("{page}/v1/pairing")).json(&json!({"code": code}));
        request.send().await.unwrap()
    };
    assert_eq!(redeem(&"0000".into()).await.status(), 401);
    let paired = redeem(&invitation["code"]).await;
    let (cookie, terms) = paired.headers()["set-cookie"].to_str().unwrap().split_once(';').unwrap();
    assert!(["HttpOnly", "SameSite=Strict", "Secure"].iter().all(|term| terms.contains(term)));
    assert!(redeem(&invitation["code"]).await.status().is_client_error());
    let offered = format!("realtime, openai-insecure-api-key.{talk}");
    for (name, value, origin, expected) in [
        ("cookie", cookie, &*page, 101),
        ("cookie", cookie, "https://nas.local:1", 403),
        ("sec-websocket-protocol", &offered, &page, 101),
    ] {
        let request = http.get(format!("{page}/v1/realtime")).header(name, value);
        let refusal = Client::open(request.header("origin", origin)).await.err();
        assert_eq!(refusal.map_or(101, u16::from), expected, "{name} {origin}");
    }

    // A proxy says that its client came over plain HTTP.
    let exposed = |request: reqwest::RequestBuilder| {
        request.header("host", "nas.local").header("x-forwarded-proto", "http").send()
    };
    let code = json!({"code": printed_json(system.run(&["pair", "--json"]))["code"]});
    for request in [
        http.get(format!("{}/v1/models", system.url)).bearer_auth(&admin),
        http.post(format!("{}/v1/pairing", system.url)).json(&code),
    ] {
        let refusal: Value = exposed(request).await.unwrap().json().await.unwrap();
        assert_eq!(refusal["error"]["code"], "https_required");
    }
    assert!(redeem(&code["code"]).await.status().is_client_error(), "the code is spent");
    for open in ["/", "/ca.crt", "/v1/pairing"] {
        assert_eq!(exposed(http.get(format!("{}{open}", system.url))).await.unwrap().status(), 200);
    }
    let link = printed_json(system.run(&["pair", "--json", "--address", "http://nas.local"]));
    assert!(link["link"].as_str().unwrap().starts_with("https://nas.local:80/#"), "{link}");

    let orchestrator = system.replica("orchestrator").await.pid;
    signal(orchestrator, Signal::STOP);
    let meanwhile = status("GET", "/v1/models", &talk).await;
    signal(orchestrator, Signal::CONT);
    assert_eq!(meanwhile, 200);
    system.ready().await;

    let mut gone = Client::of_device(&system, &talk).await;
    let mut kept = Client::of_device(&system, &admin).await;
    assert!(printed(system.run(&["devices", "list"])).contains("Zoë's & co  talk"));
    printed(system.run(&["devices", "revoke", "Zoë's & co"]));
    gone.wait_until_closed().await;
    refused(remote(&["ask", "--text", "Hi."], true), "revoked");
    kept.type_in("Hi.").await;
    assert_eq!(kept.reply(1).await.1, ANSWER);
}
