//! What the door knows: tokens, devices, codes, and who has tried too often.

use std::{num::NonZeroU32, path::Path};

use antiphon_bus::Directory;
use antiphon_config::Gateway;
use antiphon_telemetry::meter;
use anyhow::ensure;
use axum::http::StatusCode;
use governor::Quota;
use parking_lot::Mutex;

use super::{
    codes::Codes,
    devices::Devices,
    hosts::Hosts,
    identity::{Identity, Visit},
    refusals::too_many,
    token::{self, Hash},
};
use crate::{error::ApiError, peer_limiter::PeerLimiter};

/// For each address: requests without a good token, and wrong tokens or codes.
const STRANGERS: Quota =
    Quota::per_second(NonZeroU32::new(100).unwrap()).allow_burst(NonZeroU32::new(200).unwrap());
const FAILURES: Quota = Quota::per_minute(NonZeroU32::new(10).unwrap());

pub struct Door {
    pub devices: Devices,
    pub(super) hosts: Hosts,
    admin_token: Hash,
    metrics_token: Option<Hash>,
    pub(super) codes: Mutex<Codes>,
    pub(super) strangers: PeerLimiter,
    failures: PeerLimiter,
}

impl Door {
    pub fn open(config: &Gateway, home: &Path, directory: Directory) -> anyhow::Result<Self> {
        ensure!(
            config.require_token != Some(false) || !config.needs_token(),
            "gateway.require_token is false, but {} is open to the network; remove the setting, \
             or listen on 127.0.0.1",
            config.listen
        );
        ensure!(
            config.public_url.as_ref().is_none_or(|url| matches!(url.scheme(), "http" | "https")),
            "gateway.public_url is not a web address; write it like https://box.local:8770"
        );
        let metrics = config.metrics_token_file.as_ref().map(|at| token::keep(&home.join(at)));
        Ok(Self {
            devices: Devices::new(directory, config.clone()),
            hosts: Hosts::new(config),
            admin_token: token::keep(&home.join("admin.token"))?,
            metrics_token: metrics.transpose()?,
            codes: Mutex::default(),
            strangers: PeerLimiter::new(STRANGERS),
            failures: PeerLimiter::new(FAILURES),
        })
    }

    pub(super) fn identify<'a>(&self, tokens: impl Iterator<Item = &'a str>) -> Identity {
        let mut tried = false;
        for hash in tokens.map(token::hash) {
            match self.devices.find(&hash) {
                Some(device) => return Identity::Device(device),
                None if hash == self.admin_token => return Identity::Owner,
                None if Some(hash) == self.metrics_token => return Identity::Scraper,
                None => tried = true,
            }
        }
        Identity::Stranger { tried }
    }

    /// The answer to a wrong token or code. A right one never comes here, so that nobody can lock
    /// out the devices that share their address.
    pub(super) async fn failed(&self, visit: &Visit, code: &str, message: &str) -> ApiError {
        meter::count("authentication_failures");
        if self.failures.allows(visit.slot.peer) {
            return ApiError::new(StatusCode::UNAUTHORIZED, code, message);
        }
        too_many(format!("this address has failed too often, and {message}")).await
    }
}
