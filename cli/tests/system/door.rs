//! A gateway that other machines can reach: tokens, pairing, HTTPS and limits.

use std::{fs, os::unix::fs::PermissionsExt, process::Output};

use antiphon_client::{Gateway, caller::Call};
use futures::future::join_all;
use reqwest::{Certificate, Client, Method, StatusCode};
use rustix::process::Signal;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::{
    harness::{System, eventually, reply, signal, type_in},
    mocks,
};

/// A system that wants tokens, used with its own.
pub fn guarded(config: &str) -> System {
    let mut system = System::start(&format!("{config}gateway.require_token = true\n"));
    let token = fs::read_to_string(system.home.path().join("admin.token")).unwrap();
    system.gateway = Gateway::with_access(&system.url, Some(&token), None).unwrap();
    system
}

#[track_caller]
pub fn printed(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().into()
}

#[track_caller]
pub fn refused(output: Output, cause: &str) {
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && message.contains(cause), "{message}");
}

async fn client(system: &System) -> Client {
    let builder = || antiphon_models::http_client().no_proxy().pool_max_idle_per_host(0);
    let authority = builder().build().unwrap().get(format!("{}/ca.crt", system.url)).send().await;
    let authority = Certificate::from_pem(&authority.unwrap().bytes().await.unwrap()).unwrap();
    let builder = builder().resolve("nas.local", ([127, 0, 0, 1], 0).into());
    builder.tls_certs_only([authority]).build().unwrap()
}

async fn dial(system: &System, token: &str) -> anyhow::Result<Call> {
    let gateway = Gateway::with_access(&system.url, Some(token), None)?;
    Call::dial(gateway.realtime_url(None), Default::default()).await
}

#[tokio::test(flavor = "multi_thread")]
async fn each_token_opens_what_it_should_until_it_is_revoked() {
    let config = mocks::chat("Hello.", 0).await.0 + "gateway.metrics_token_file = 'scrape'\n";
    let system = guarded(&config);
    let (http, home) = (client(&system).await, system.home.path());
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
        let mut command = crate::harness::antiphon(elsewhere.path());
        command.env("ANTIPHON_URL", &secure).env("ANTIPHON_TOKEN", &talk);
        command.envs(trusting.then(|| ("ANTIPHON_CA", home.join("tls/ca.crt"))));
        command.current_dir(&elsewhere).args(arguments).output().unwrap()
    };
    refused(remote(&["ask", "--text", "Hi."], false), "--ca");
    assert!(printed(remote(&["ask", "--text", "Hi."], true)).contains("Hello."));
    printed(remote(&["say", "Good morning.", "--out", "said.wav"], true));
    assert!(printed(remote(&["transcribe", "said.wav"], true)).contains("morning"));
    refused(remote(&["status"], true), "--admin");

    // A browser, at a name that the gateway has never been told.
    let page = secure.replace("127.0.0.1", "nas.local");
    let invitation: Value =
        serde_json::from_str(&printed(system.run(&["pair", "--json"]))).unwrap();
    let redeem = async |code: &Value| {
        let request = http.post(format!("{page}/v1/pairing")).json(&json!({"code": code}));
        request.send().await.unwrap()
    };
    for attempt in 0..12 {
        let answer = redeem(&"0000".into()).await.status().as_u16();
        assert!(
            answer == 401 && attempt < 11 || answer == 429 && attempt > 9,
            "{attempt} {answer}"
        );
    }
    assert_eq!(status("GET", "/v1/models", "wrong").await, 429);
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
        let upgrade = (http.get(format!("{page}/v1/realtime")).header(name, value))
            .header("origin", origin)
            .header("connection", "upgrade")
            .header("upgrade", "websocket")
            .header("sec-websocket-version", "13")
            .header("sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA==");
        assert_eq!(upgrade.send().await.unwrap().status(), expected, "{name} {origin}");
    }

    let orchestrator = system.replica("orchestrator").await.pid;
    signal(orchestrator, Signal::STOP);
    let meanwhile = status("GET", "/v1/models", &talk).await;
    signal(orchestrator, Signal::CONT);
    assert_eq!(meanwhile, 200);

    let (gone, kept) = (dial(&system, &talk).await.unwrap(), dial(&system, &admin).await.unwrap());
    assert!(printed(system.run(&["devices", "list"])).contains("Zoë's & co  talk"));
    printed(system.run(&["devices", "revoke", "Zoë's & co"]));
    let ending = gone.wait_for("response.done", 1).await.unwrap_err().to_string();
    assert!(ending.contains("closed"), "{ending}");
    refused(remote(&["ask", "--text", "Hi."], true), "revoked");
    type_in(&kept, "Hi.").await;
    assert_eq!(reply(&kept, 1).await.1, "Hello.");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_client_that_floods_or_never_reads_harms_no_other() {
    let limits = "gateway.max_connections = 8\ngateway.max_device_connections = 3\n\
                  gateway.requests_per_second = 1\n";
    let system = guarded(&(mocks::chat("Hello.", 0).await.0 + limits));
    let [greedy, polite] =
        ["greedy", "polite"].map(|it| printed(system.run(&["devices", "add", it])));
    let (http, address) = (client(&system).await, system.url.trim_start_matches("http://"));
    let earlier = dial(&system, &polite).await.unwrap();

    let sockets = join_all([(); 4].map(|()| dial(&system, &greedy))).await;
    let refusals: Vec<_> = sockets.iter().filter_map(|socket| socket.as_ref().err()).collect();
    assert!(matches!(&refusals[..], [one] if one.to_string().contains("max_device_connections")));
    drop(sockets);
    let models = || http.request(Method::GET, format!("{}/v1/models", system.url));
    let flood = join_all([(); 60].map(|()| models().bearer_auth(&greedy).send())).await;
    let slowed = flood.iter().flatten().filter(|it| it.status() == StatusCode::TOO_MANY_REQUESTS);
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
        assert_eq!(reply(&call, 1).await.1, "Hello.");
    }
    let admin = fs::read_to_string(system.home.path().join("admin.token")).unwrap();
    eventually("evictions to be counted", async || {
        let metrics = http.get(format!("{}/metrics", system.url)).bearer_auth(admin.trim());
        metrics.send().await.ok()?.text().await.ok()?.find("connections_evicted")
    })
    .await;
}
