//! Looking for model servers on this machine, or on a private host or block that the admin names.

use std::net::IpAddr;

use antiphon_config::{is_local_name, is_private_address};
use antiphon_discover::{LOOPBACK, PORTS_VARIABLE, USUAL_WAIT, parse_host, scan, usual_ports};
use antiphon_wire::controls::{ScanTarget, Servers};
use ipnet::Ipv4Net;
use tokio::sync::Semaphore;
use tonic::Status;

use crate::error::ApiError;

/// 254 hosts, which take about a minute where most are silent.
const WIDEST_PREFIX: u8 = 24;
static ONE_AT_A_TIME: Semaphore = Semaphore::const_new(1);

pub async fn run(ScanTarget { host }: ScanTarget) -> Result<Servers, ApiError> {
    let (hosts, port) = hosts(host.trim())?;
    let ports = port.map_or_else(usual_ports, |port| Ok(vec![port]))?;
    if ports.is_empty() {
        let fix = format!("name one, as in {LOOPBACK}:11434");
        return Err(ApiError::invalid(format!("{PORTS_VARIABLE} leaves no port to scan; {fix}")));
    }
    let _alone = ONE_AT_A_TIME.try_acquire().map_err(|_| {
        Status::resource_exhausted("another scan is under way; try again in a minute")
    })?;
    for host in &hosts {
        check_resolution(host).await?;
    }
    let targets: Vec<_> = hosts.iter().map(|host| (&**host, ports.clone())).collect();
    let found = scan(&targets, USUAL_WAIT).await?;
    let servers = found.iter().map(|found| found.to_json()).collect();
    Ok(Servers { hosts: hosts.len(), ports, servers })
}

/// The hosts that a text names, and its port if it has one.
fn hosts(typed: &str) -> Result<(Vec<String>, Option<u16>), ApiError> {
    if typed.is_empty() {
        return Ok((vec![LOOPBACK.into()], None));
    }
    let (hosts, port) = match typed.parse::<Ipv4Net>() {
        Ok(block) if block.prefix_len() < WIDEST_PREFIX => {
            let message = format!("that block is too wide; use /{WIDEST_PREFIX} or narrower");
            return Err(ApiError::invalid(message));
        }
        Ok(block) => (block.hosts().map(|host| host.to_string()).collect(), None),
        Err(_) => {
            let (host, port) = parse_host(typed).map_err(ApiError::invalid)?;
            (vec![host], port)
        }
    };
    let is_private = |host: &String| match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => is_private_address(address),
        Err(_) => is_local_name(host),
    };
    if hosts.iter().all(is_private) { Ok((hosts, port)) } else { Err(not_private(typed)) }
}

/// A local name may still stand for a public address.
async fn check_resolution(host: &str) -> Result<(), ApiError> {
    let found = tokio::net::lookup_host(format!("{host}:0")).await.into_iter().flatten();
    let addresses: Vec<_> = found.map(|address| address.ip()).collect();
    if addresses.is_empty() {
        return Err(ApiError::invalid(format!("no host is called {host:.64}; check its name")));
    }
    if addresses.into_iter().all(is_private_address) { Ok(()) } else { Err(not_private(host)) }
}

fn not_private(typed: &str) -> ApiError {
    ApiError::invalid(format!(
        "{typed:.64} is not on a private network; use an address such as 192.168.1.20"
    ))
}

#[test]
fn only_loopback_and_small_private_blocks_are_scanned() {
    let read = |typed| hosts(typed).map(|(hosts, port)| (hosts.len(), hosts[0].clone(), port));
    assert_eq!(read("").ok(), Some((1, LOOPBACK.into(), None)));
    assert_eq!(read("http://box.local:8080/v1").ok(), Some((1, "box.local".into(), Some(8080))));
    assert_eq!(read("192.168.1.77/24").ok(), Some((254, "192.168.1.1".into(), None)));
    for (typed, fix) in [
        ("10.0.0.0/16", "/24"),
        ("203.0.113.0/24", "private"),
        ("169.254.0.9", "private"),
        ("[::ffff:203.0.113.9]:80", "private"),
        ("example.com", "private"),
        ("me@box", "one host"),
    ] {
        assert!(read(typed).unwrap_err().message().contains(fix), "{typed}");
    }
}
