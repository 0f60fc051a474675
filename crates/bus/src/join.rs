//! Connecting to NATS, so that only a member is shown the token.

use std::time::Duration;

use antiphon_telemetry::meter;
use anyhow::{anyhow, ensure};
use async_nats::{
    Auth, AuthError, Client, ConnectError, ConnectErrorKind, ConnectOptions, Event, ServerAddr,
};

use crate::{REQUEST_TIMEOUT, Trust, trust::still_held, without_credentials};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
const RECONNECT_DELAY: Duration = Duration::from_millis(200);
/// Messages that wait for a slow subscriber; later ones are dropped.
const SUBSCRIPTION_CAPACITY: usize = 8192;

const ABSENT: &str = "Pass --nats with the address that `antiphon status` or `antiphon invite` \
                      shows, or start everything with `antiphon up`";
const OTHER_TOKEN: &str =
    "Give every host the same cluster token, as `antiphon invite` shows on the first";
const NO_TLS_THERE: &str = "It has no TLS, so it was not sent the token. Run it with `antiphon \
                            nats` or `antiphon up`, and give every host the same cluster.tls";
const NO_TLS_HERE: &str =
    "It wants TLS, and cluster.tls is false here. Give every host the same cluster.tls";

pub async fn as_member(url: &str, trust: &Trust) -> anyhow::Result<Client> {
    let token = trust.require_token()?.expose().to_owned();
    let own = antiphon_account::own();
    let server: ServerAddr = url.parse().map_err(|error| failure(url, error, ABSENT))?;
    let host = server.host();
    let host = if host.contains(':') { format!("[{host}]") } else { host.into() };
    let ours = antiphon_account::loopback(&format!("{host}:{}", server.port()))
        .filter(|&at| antiphon_account::listener(at) == Some(own));
    // Our own account's server on loopback need not prove itself by TLS.
    let options = match ours {
        Some(at) => ConnectOptions::with_auth_callback(move |_| {
            let mut auth = Auth::new();
            auth.token = Some(token.clone());
            std::future::ready(still_held(at, own).map(|()| auth).map_err(AuthError::new))
        }),
        None => ConnectOptions::with_token(token),
    };
    let options = match &trust.certificates {
        Some(ours_too) if ours.is_some() => {
            options.tls_client_config(ours_too.client()?).tls_optional()
        }
        Some(certificates) => options.tls_client_config(certificates.client()?).require_tls(true),
        None => options,
    };
    let address = ours.map_or(url.into(), |at| format!("nats://{at}"));
    let client = tuned(options).connect(address).await;
    let client = client.map_err(|error| failure(url, &error, fix(&error, trust)))?;
    ensure!(
        client.server_info().auth_required,
        "NATS at {} asks for no token, so anyone could listen; run it with `antiphon nats`",
        without_credentials(url)
    );
    Ok(client)
}

pub async fn unguarded(url: &str) -> anyhow::Result<Client> {
    tuned(ConnectOptions::new()).connect(url).await.map_err(|error| failure(url, error, ABSENT))
}

fn tuned(options: ConnectOptions) -> ConnectOptions {
    options
        .connection_timeout(CONNECT_TIMEOUT)
        .request_timeout(Some(REQUEST_TIMEOUT))
        .subscription_capacity(SUBSCRIPTION_CAPACITY)
        .ping_interval(Duration::from_secs(2))
        // A server could name others, which nothing here has checked.
        .ignore_discovered_servers()
        .reconnect_delay_callback(|attempts| RECONNECT_DELAY * u32::from(attempts > 1))
        .event_callback(async |event| match event {
            Event::Disconnected => meter::count("bus_disconnections"),
            Event::SlowConsumer(_) => meter::count("bus_messages_dropped"),
            _ => {}
        })
}

fn failure(url: &str, cause: impl std::fmt::Display, fix: &str) -> anyhow::Error {
    anyhow!("cannot join NATS at {} ({cause}). {fix}", without_credentials(url))
}

fn fix(error: &ConnectError, trust: &Trust) -> &'static str {
    // A failed handshake arrives as an I/O error around rustls's own.
    let io = std::error::Error::source(error).and_then(|cause| cause.downcast_ref());
    let handshake = io.and_then(std::io::Error::get_ref).is_some_and(|it| it.is::<rustls::Error>());
    let tls = handshake || error.kind() == ConnectErrorKind::Tls;
    match error.kind() {
        ConnectErrorKind::AuthorizationViolation => OTHER_TOKEN,
        _ if tls && trust.certificates.is_none() => NO_TLS_HERE,
        _ if handshake => OTHER_TOKEN,
        _ if tls => NO_TLS_THERE,
        _ => ABSENT,
    }
}
