//! Who may join a cluster, and when that takes TLS.

use std::{
    fs::{self, Permissions},
    net::SocketAddr,
    os::unix::fs::PermissionsExt,
    path::Path,
    process::Stdio,
};

use antiphon_bus::{Bus, Directory, Trust};
use antiphon_client::Gateway;
use antiphon_service::{probe, reserve};
use serde_json::Value;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    net::TcpStream,
};

use crate::{
    harness::{Running, antiphon, eventually, mocks, on_another_host, printed, refused},
    systems::{self, CLUSTER_TOKEN},
};

const OTHER_TOKEN: &str = "another-token-that-is-long";

/// What NATS says to whoever connects.
async fn greeting(address: &str) -> Value {
    let stream = eventually("NATS", async || TcpStream::connect(address).await.ok()).await;
    let line = BufReader::new(stream).lines().next_line().await.unwrap().unwrap();
    serde_json::from_str(line.trim_start_matches("INFO")).unwrap()
}

/// `antiphon nats`, open to the network. Its address reaches this machine, but is not loopback's.
async fn open_nats(home: &Path, tls: Option<bool>) -> (Running, String) {
    let port = reserve(SocketAddr::from(([0; 4], 0)), "").unwrap();
    let (mut command, address) = (antiphon(home), port.address.to_string());
    command.envs(tls.map(|tls| ("ANTIPHON_CLUSTER__TLS", tls.to_string())));
    command.args(["nats", "--listen", &address]).stderr(Stdio::null());
    let nats = Running::spawn(command).unwrap();
    assert_eq!(greeting(&address).await["tls_required"] == true, tls.unwrap_or(true));
    (nats, format!("nats://{address}"))
}

#[tokio::test]
async fn with_no_setup_the_bus_and_every_service_want_the_token() {
    let system = systems::local().await;
    let (status, trust) = (system.gateway.status().await.unwrap(), system.trust());
    let greeting = greeting(status.nats.trim_start_matches("nats://")).await;
    assert!(greeting["auth_required"] == true && greeting["tls_required"] != true, "{greeting}");
    assert!(Bus::connect(&status.nats).await.is_err());
    assert!(system.bus().await.is_connected());
    for replica in &status.replicas {
        probe(&replica.address, &trust).await.unwrap();
        let refusal = probe(&replica.address, &Trust::default()).await.unwrap_err();
        assert!(refusal.to_string().contains("cluster token"), "{refusal}");
    }

    let secrets = [trust.require_token().unwrap().expose(), &system.admin_token().unwrap()];
    for process in fs::read_dir("/proc").unwrap().flatten() {
        let arguments = fs::read_to_string(process.path().join("cmdline")).unwrap_or_default();
        assert!(!secrets.iter().any(|secret| arguments.contains(secret)), "{arguments}");
    }
}

#[tokio::test]
async fn only_a_host_with_the_token_joins() {
    let system = systems::guarded().await;
    let (nats, home) = (system.gateway.status().await.unwrap().nats, tempfile::tempdir().unwrap());
    for (token, fix) in [("", "antiphon invite"), (OTHER_TOKEN, "same cluster token")] {
        let mut join = on_another_host(home.path(), token, true);
        refused(join.args(["asr", "--nats", &nats]).output().unwrap(), fix);
    }
    assert!(!printed(system.run(&["config"])).contains(CLUSTER_TOKEN));
}

#[tokio::test]
async fn off_loopback_tls_is_on_unless_every_host_turns_it_off() {
    let [first, careless, second] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let (_secure, secure) = open_nats(first.path(), None).await;
    let (_plain, plain) = open_nats(careless.path(), Some(false)).await;
    let [token, plain_token] = [&first, &careless]
        .map(|home| fs::read_to_string(home.path().join("cluster.token")).unwrap());
    for (nats, token, tls, fix) in [
        (&secure, OTHER_TOKEN, true, "same cluster token"),
        (&secure, &token, false, "cluster.tls is false here"),
        (&plain, &plain_token, true, "It has no TLS"),
    ] {
        let mut join = on_another_host(second.path(), token, tls);
        refused(join.args(["gateway", "--nats", nats]).output().unwrap(), fix);
    }

    for (nats, token, tls) in [(&secure, &token, true), (&plain, &plain_token, false)] {
        let mut join = on_another_host(second.path(), token, tls);
        join.args(["gateway", "--nats", nats, "--port", "0"]);
        join.args(["--listen", "0.0.0.0:0", "--advertise", "0.0.0.0"]);
        let _gateway = Running::spawn(join).unwrap();
        let trust = |tls| {
            let token = Some(antiphon_config::Secret(token.clone()));
            Trust::load(&antiphon_config::Cluster { token, tls, token_file: None }).unwrap()
        };
        let directory =
            Directory::watch(&Bus::join(nats, trust(tls)).await.unwrap()).await.unwrap();
        let ready = async || directory.replicas().into_iter().find(|replica| replica.ready);
        let address = eventually("the gateway", ready).await.address;
        probe(&address, &trust(tls)).await.unwrap();
        assert!(probe(&address, &trust(!tls)).await.is_err());
        let mut check = on_another_host(second.path(), token, tls);
        printed(check.args(["gateway", "--probe", "--listen", &address]).output().unwrap());
    }
}

#[tokio::test]
async fn services_that_start_apart_need_no_setup_and_close_their_home() {
    let home = tempfile::tempdir().unwrap();
    let scrape = home.path().join("scrape");
    fs::write(&scrape, "a-token-for-the-metrics").unwrap();
    for path in [home.path(), &scrape] {
        fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
    }
    let (_nats, nats) = open_nats(home.path(), None).await;
    let (mut command, address) = (antiphon(home.path()), mocks::absent());
    command.env("ANTIPHON_GATEWAY__METRICS_TOKEN_FILE", &scrape);
    command.env("ANTIPHON_GATEWAY__LISTEN", &address).args(["gateway", "--nats", &nats]);
    let _gateway = Running::spawn(command).unwrap();
    let gateway = Gateway::new(&address).unwrap();
    eventually("the gateway", async || gateway.waiting_for().await.ok()).await;
    for name in ["", "scrape", "admin.token", "cluster.token", "cluster-tls/member.pem"] {
        let mode = home.path().join(name).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o077, 0, "{name}");
    }
}
