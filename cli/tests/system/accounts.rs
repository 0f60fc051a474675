//! Another account on the same machine. Only root can act as one, so for others most of this is
//! left out.

use std::{
    fs::{self, File},
    os::{
        fd::AsRawFd,
        unix::{fs::fchown, process::CommandExt},
    },
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpSocket, TcpStream},
};

use crate::{
    harness::{Running, System, antiphon, printed, printed_json, refused},
    systems::{self, WYOMING},
};

const NOBODY: u32 = 65534;

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

fn as_nobody(system: &System, variables: &[(&str, &str)], arguments: &[&str]) -> Output {
    // It may not be let into the folder that holds the binary.
    let binary = File::open(system.command().get_program()).unwrap();
    let mut command = Command::new(format!("/proc/self/fd/{}", binary.as_raw_fd()));
    command.uid(NOBODY).gid(NOBODY).env_clear().current_dir("/").args(arguments);
    command.env("ANTIPHON_HOME", system.home.path()).env("ANTIPHON_URL", &system.url);
    command.envs(variables.iter().copied()).output().unwrap()
}

/// How a server begins its answer to `words`, sent from a socket of that account or of ours.
async fn answer(account: Option<u32>, address: &str, words: &str) -> String {
    let socket = TcpSocket::new_v4().unwrap();
    fchown(&socket, account, None).unwrap();
    let mut stream = socket.connect(address.parse().unwrap()).await.unwrap();
    let _ = stream.write_all(words.as_bytes()).await;
    first_words(&mut stream).await
}

async fn first_words(stream: &mut TcpStream) -> String {
    let mut bytes = vec![0; 4096];
    let length = stream.read(&mut bytes).await.unwrap_or(0);
    String::from_utf8_lossy(&bytes[..length]).into()
}

#[tokio::test]
async fn the_gateway_lets_in_its_own_account_and_asks_another_for_a_token() {
    let system = systems::local().await;
    let status = system.http().get(format!("{}/v1/status", system.url)).send().await.unwrap();
    assert_eq!(status.status(), 200);
    let describe = "{\"type\": \"describe\"}\n";
    assert!(answer(None, &WYOMING, describe).await.contains("info"));
    if !is_root() {
        return;
    }

    assert_eq!(answer(Some(NOBODY), &WYOMING, describe).await, "");
    for command in [&["status"][..], &["memories", "list"], &["ask", "--text", "Hi."], &["pair"]] {
        refused(as_nobody(&system, &[], command), "antiphon devices add NAME");
    }
    let nats = system.gateway.status().await.unwrap().nats;
    refused(as_nobody(&system, &[], &["gateway", "--nats", &nats]), "no cluster token");

    let token = printed(system.run(&["devices", "add", "guest"]));
    let with_token = [("ANTIPHON_TOKEN", &*token)];
    refused(as_nobody(&system, &with_token, &["status"]), "--admin");
    printed(as_nobody(&system, &with_token, &["ask", "--text", "What time is it?"]));

    let code =
        json!({"code": printed_json(system.run(&["pair", "--name", "other", "--json"]))["code"]});
    let (address, code) = (system.url.trim_start_matches("http://"), Value::to_string(&code));
    let head =
        format!("POST /v1/pairing HTTP/1.1\r\nHost: {address}\r\nContent-Length: {}", code.len());
    let paired = answer(Some(NOBODY), address, &format!("{head}\r\n\r\n{code}")).await;
    let cookie =
        paired.lines().find_map(|line| line.strip_prefix("set-cookie: ")?.split(';').next());
    let models = format!(
        "GET /v1/models HTTP/1.1\r\nHost: {address}\r\nCookie: {}\r\n\r\n",
        cookie.unwrap()
    );
    assert!(answer(Some(NOBODY), address, &models).await.starts_with("HTTP/1.1 200"));
    for device in ["guest", "other"] {
        printed(system.run(&["devices", "revoke", device]));
    }
    assert!(!answer(Some(NOBODY), address, &models).await.starts_with("HTTP/1.1 200"));
}

#[tokio::test]
async fn the_admin_token_goes_only_to_a_listener_of_its_owners() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("admin.token"), "the-admin-token").unwrap();
    for account in [None].into_iter().chain(is_root().then_some(Some(NOBODY))) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        fchown(&listener, account, None).unwrap();
        let url = format!("localhost:{}", listener.local_addr().unwrap().port());
        let mut command = antiphon(home.path());
        command.args(["status", "--url", &url]).stderr(Stdio::null());
        let _status = Running::spawn(command).unwrap();
        let request = first_words(&mut listener.accept().await.unwrap().0).await;
        assert!(request.starts_with("GET"), "{request}");
        assert_eq!(request.contains("the-admin-token"), account.is_none(), "{request}");
    }
}
