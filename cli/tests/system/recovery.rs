//! Getting over a damaged database, by the commands that the messages give.

use std::{env, fs, process::Command};

use rustix::process::Signal;
use serde_json::Value;

use crate::{
    client::Client,
    harness::{System, eventually, printed, refused},
    systems,
};

async fn status_with(system: &System, token: &str) -> u16 {
    let request = system.http().get(format!("{}/v1/memories", system.url)).bearer_auth(token);
    request.send().await.unwrap().status().as_u16()
}

/// What `doctor` says is wrong with the database.
fn diagnosis(system: &System, listen: &str) -> Option<String> {
    let mut doctor = system.command();
    let output = doctor.args(["doctor", "--json"]).env("ANTIPHON_GATEWAY__LISTEN", listen).output();
    let report: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    let checks = report["checks"].as_array().unwrap();
    let check = checks.iter().find(|check| check["name"] == "database").unwrap();
    (check["passed"] == false).then(|| check["detail"].as_str().unwrap().into())
}

/// Gives a shell the first command in `message`.
fn follow(system: &System, message: &str) -> String {
    let binary = system.command();
    let folder = std::path::Path::new(binary.get_program()).parent().unwrap().display();
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", message.split('`').nth(1).unwrap()]).env_remove("ANTIPHON_HOME");
    shell.env("PATH", format!("{folder}:{}", env::var("PATH").unwrap()));
    printed(shell.env("ANTIPHON_URL", &system.url).output().unwrap())
}

/// It damages what is stored, so the system is its own.
#[tokio::test]
async fn a_damaged_database_is_restored_running_or_not_and_a_revoked_token_stays_out() {
    let mut system = systems::start("gateway.require_token = true").await;
    let (backup, database) = (system.file("backup"), system.file("antiphon.db"));
    let [lost, desk] =
        ["lost", "desk"].map(|name| printed(system.run(&["devices", "add", name, "--admin"])));
    let stays_as_it_was = async |system: &System| {
        let status = async || Some(status_with(system, &desk).await).filter(|&code| code == 200);
        eventually("the list of devices", status).await;
        assert_eq!(status_with(system, &lost).await, 401);
        assert!(printed(system.run(&["memories", "list"])).contains("walrus"));
    };
    printed(system.run(&["memories", "add", "I keep a walrus"]));
    assert!(printed(system.run(&["backup", &backup])).contains("does not hold antiphon.toml"));
    printed(system.run(&["devices", "revoke", "lost"]));
    let report = printed(system.run(&["restore", &backup]));
    assert!(
        report.contains("lost    none   It was revoked") && report.contains("does not hold"),
        "{report}"
    );
    stays_as_it_was(&system).await;

    // The orchestrator is running, and no gateway is at this address.
    let nowhere = antiphon_service::reserve(([127, 0, 0, 1], 0).into(), "").unwrap();
    let nowhere_url = nowhere.address.to_string();
    refused(system.run(&["restore", &backup, "--url", &nowhere_url]), "an orchestrator is using");
    refused(system.run(&["restore", "--afresh"]), "stop it first");

    fs::remove_file(&database).unwrap();
    let problem = eventually("the problem", async || {
        system
            .replica("orchestrator")
            .await
            .problems
            .into_iter()
            .find(|problem| problem.contains("is missing"))
    })
    .await;
    refused(system.run(&["memories", "add", "I keep a quokka"]), "is missing");
    assert!(diagnosis(&system, &nowhere_url).unwrap().contains("is missing"));
    let status = async || printed(system.run(&["status"])).contains("DAMAGED").then_some(());
    eventually("the orchestrator's health", status).await;
    let mut client = Client::in_conversation(&system, "hall").await;
    client.type_in("What time is it?").await;
    assert_eq!(client.reply(1).await.0, "completed");
    assert!(client.events.iter().any(|event| event.to_string().contains("database is damaged")));
    drop(client);
    follow(&system, &problem);
    stays_as_it_was(&system).await;

    let authority = fs::read(system.file("tls/ca.crt")).unwrap();
    system.stop(Signal::TERM);
    let whole = fs::read(&database).unwrap();
    fs::write(&database, &whole[..whole.len() / 2]).unwrap();
    assert!(diagnosis(&system, &nowhere_url).unwrap().contains("is damaged"));
    let starts = [(); 2].map(|()| system.run(&["up", "--port", "0"]));
    let [first, second] = starts
        .map(|output| String::from_utf8(output.stderr).unwrap().lines().last().unwrap().to_owned());
    assert!(
        first == second && first.contains(&format!("{database} is damaged")),
        "{first}\n{second}"
    );
    follow(&system, &first);
    assert_eq!(diagnosis(&system, &nowhere_url), None);

    fs::remove_dir_all(system.file("tls")).unwrap();
    assert!(printed(system.run(&["restore", &backup])).contains("Start Antiphon"));
    system.restart().await;
    stays_as_it_was(&system).await;
    assert_eq!(fs::read(system.file("tls/ca.crt")).unwrap(), authority);
}
