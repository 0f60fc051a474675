//! A service's life: bind, announce, warm up, serve, drain.

use std::{convert::Infallible, net::SocketAddr, time::Duration};

use antiphon_bus::{Bus, Service, new_id, subject};
use antiphon_config::Config;
use antiphon_proto::{Capabilities, PROTOCOL_VERSION, Replica};
use anyhow::{Context, anyhow, ensure};
use futures::StreamExt;
use tokio::{
    net::TcpListener,
    signal::unix::{SignalKind, signal},
    sync::watch,
};
use tokio_util::sync::CancellationToken;
use tonic::{
    body::Body,
    server::NamedService,
    service::Routes,
    transport::{Server, server::TcpIncoming},
};
use tonic_health::ServingStatus;
use tower::Layer;

use crate::{Guard, Limits};

const ANNOUNCE_EVERY: Duration = Duration::from_secs(1);
/// How long calls in progress may go on after SIGTERM.
const DRAIN: Duration = Duration::from_secs(3);

/// Where a service's gRPC server listens, and what it tells others to dial.
#[derive(Clone, Debug)]
pub struct Addresses {
    pub listen: SocketAddr,
    pub advertise: Option<String>,
}

/// A process's place in the system. It is announced as warming up until it serves.
pub struct Host {
    pub config: Config,
    pub bus: Bus,
    /// Fires on SIGINT or SIGTERM. Streams that would never end by themselves end on it.
    pub stopping: CancellationToken,
    listener: TcpListener,
    announced: watch::Sender<(Replica, Option<Guard>)>,
}

impl Host {
    pub async fn join(service: Service, config: Config, at: Addresses) -> anyhow::Result<Self> {
        let listener = listen(at.listen, "--listen")?;
        let bus = Bus::connect(&config.bus.url).await?;
        let replica = Replica {
            id: new_id(service.name()),
            service: service.name().into(),
            address: at.advertise.unwrap_or(listener.local_addr()?.to_string()),
            protocol: PROTOCOL_VERSION,
            host: rustix::system::uname().nodename().to_string_lossy().into(),
            pid: std::process::id(),
            detail: "warming up".into(),
            priority: match service {
                Service::Asr => config.asr.priority,
                Service::Llm => config.llm.priority,
                Service::Tts => config.tts.priority,
                _ => 0,
            },
            ..Replica::default()
        };
        let announced = watch::Sender::new((replica, None));
        announce(bus.clone(), announced.subscribe()).await?;
        let (stopping, signal) = (CancellationToken::new(), shutdown_signal()?);
        let stop = stopping.clone().drop_guard();
        tokio::spawn(async move {
            signal.await;
            drop(stop);
        });
        Ok(Self { config, bus, stopping, listener, announced })
    }

    pub fn replica(&self) -> Replica {
        self.announced.borrow().0.clone()
    }

    /// Completes if the process is told to stop while it still has no calls to drain.
    pub fn stopped_before_ready(&self) -> impl Future<Output = ()> + use<> {
        let (stopping, announced) = (self.stopping.clone(), self.announced.subscribe());
        async move {
            stopping.cancelled().await;
            if announced.borrow().0.ready {
                std::future::pending().await
            }
        }
    }

    /// Announces `service` as ready, and serves it until the process is told to stop.
    pub async fn serve<S>(self, service: S, limits: Limits, can: Capabilities) -> anyhow::Result<()>
    where
        S: tower::Service<http::Request<Body>, Response = http::Response<Body>, Error = Infallible>,
        S: NamedService + Clone + Send + Sync + 'static,
        S::Future: Send + 'static,
    {
        let guard = Guard::new(limits);
        self.announced.send_modify(|(_, slot)| *slot = Some(guard.clone()));
        self.serve_routes(Routes::new(guard.layer(service)), S::NAME, can).await
    }

    /// For a service whose own work is not gRPC.
    pub async fn serve_health(self) -> anyhow::Result<()> {
        self.serve_routes(Routes::default(), "", Capabilities::default()).await
    }

    async fn serve_routes(
        self,
        routes: Routes,
        name: &str,
        can: Capabilities,
    ) -> anyhow::Result<()> {
        let (health, health_service) = tonic_health::server::health_reporter();
        health.set_service_status(name, ServingStatus::Serving).await;
        let reflection = || {
            let served = [name, "grpc.health.v1.Health"].into_iter().filter(|n| !n.is_empty());
            served
                .fold(tonic_reflection::server::Builder::configure(), |b, n| b.with_service_name(n))
                .register_encoded_file_descriptor_set(antiphon_proto::DESCRIPTORS)
                .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
        };
        let routes = routes
            .add_service(health_service)
            .add_service(reflection().build_v1()?)
            .add_service(reflection().build_v1alpha()?);
        let server = Server::builder()
            .http2_keepalive_interval(Some(Duration::from_secs(2)))
            .http2_keepalive_timeout(Some(Duration::from_secs(5)))
            .max_concurrent_streams(None)
            // One connection carries every client's stream, so a stalled few must not fill it.
            .initial_connection_window_size(1 << 30)
            .initial_stream_window_size(1 << 18)
            // Interruptions and discarded guesses cancel calls all the time.
            .http2_max_pending_accept_reset_streams(Some(1024))
            .add_routes(routes)
            .serve_with_incoming_shutdown(
                TcpIncoming::from(self.listener).with_nodelay(Some(true)),
                self.stopping.cancelled(),
            );
        self.announced.send_modify(|(replica, _)| {
            (replica.ready, replica.detail, replica.capabilities) = (true, "".into(), Some(can));
        });
        let leave = async {
            self.stopping.cancelled().await;
            self.announced.send_modify(|(replica, _)| replica.leaving = true);
            tokio::time::sleep(DRAIN).await;
        };
        let served = tokio::select! {
            biased;
            () = leave => Ok(()),
            served = server => served.context("the gRPC server failed"),
        };
        self.bus.flush().await;
        served
    }
}

/// Binds `address`, which the user can change with `flag`.
pub fn listen(address: SocketAddr, flag: &str) -> anyhow::Result<TcpListener> {
    ensure!(
        address.ip().is_loopback(),
        "{address} is not a loopback address, and Antiphon has no authentication; listen on \
         127.0.0.1, and reach it through an SSH tunnel or a reverse proxy"
    );
    let listener = std::net::TcpListener::bind(address).map_err(|error| {
        let port = address.port();
        anyhow!(
            "cannot use port {port} ({error}); stop what holds it, or choose another with {flag}"
        )
    })?;
    listener.set_nonblocking(true)?;
    Ok(TcpListener::from_std(listener)?)
}

async fn announce(
    bus: Bus,
    mut announced: watch::Receiver<(Replica, Option<Guard>)>,
) -> anyhow::Result<()> {
    let mut rollcalls = bus.subscribe::<()>(subject::ROLLCALL).await?;
    tokio::spawn(async move {
        loop {
            let (mut replica, guard) = announced.borrow_and_update().clone();
            if let Some(guard) = guard {
                (replica.load, replica.capacity) = (guard.load() as u32, guard.capacity() as u32);
            }
            bus.publish(&subject::replica(&replica.service), &replica, "").await;
            tokio::select! {
                changed = announced.changed() => if changed.is_err() { return },
                Some(_) = rollcalls.next() => {}
                () = tokio::time::sleep(ANNOUNCE_EVERY) => {}
            }
        }
    });
    Ok(())
}

/// Catches SIGINT and SIGTERM from now on, and completes on the first.
pub fn shutdown_signal() -> anyhow::Result<impl Future<Output = ()>> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
