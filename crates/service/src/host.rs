//! A service's life: bind, announce, warm up, serve, drain.

use std::{convert::Infallible, path::PathBuf, time::Duration};

use antiphon_bus::{Bus, Service, Trust, new_id};
use antiphon_config::Config;
use antiphon_proto::{Capabilities, PROTOCOL_VERSION, Replica};
use anyhow::Context;
use tokio::{
    net::TcpListener,
    signal::unix::{SignalKind, signal},
    sync::watch,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use tonic::{
    body::Body,
    server::NamedService,
    service::{InterceptorLayer, RoutesBuilder},
    transport::{Server, server::TcpIncoming},
};
use tonic_health::ServingStatus;
use tower::Layer;

use crate::{
    Addresses, Guard, Limits,
    address::Bound,
    announce::{self, Standing},
};

/// How long calls in progress may go on after SIGTERM.
const DRAIN: Duration = Duration::from_secs(20);
/// Long enough for callers to hear that we are draining, and for calls on their way to arrive.
const DRAIN_POLL: Duration = Duration::from_millis(100);
const LAST_BYTES: Duration = Duration::from_millis(500);

/// A process's place in the system. It is announced as warming up until it serves.
pub struct Host {
    pub config: Config,
    /// Where `config` was read, if not in the usual place.
    pub config_file: Option<PathBuf>,
    pub bus: Bus,
    /// Fires on SIGINT or SIGTERM. Streams that would never end by themselves end on it.
    pub stopping: CancellationToken,
    listener: TcpListener,
    standing: watch::Sender<Standing>,
    routes: RoutesBuilder,
    names: Vec<&'static str>,
    changes: Option<watch::Receiver<Capabilities>>,
}

impl Host {
    pub async fn join(service: Service, config: Config, at: Addresses) -> anyhow::Result<Self> {
        crate::home::close(&antiphon_config::home());
        let bus = Bus::join(&config.bus.url, Trust::load(&config.cluster)?).await?;
        let Bound { listener, advertised: address, roaming_port } =
            at.bind(&config.bus.url).await?;
        let replica = Replica {
            id: new_id(service.name()),
            service: service.name().into(),
            address,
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
        let standing = watch::Sender::new(Standing { replica, guard: None });
        announce::start(bus.clone(), standing.subscribe()).await?;
        if let Some(port) = roaming_port {
            tokio::spawn(announce::roam(
                bus.clone(),
                config.bus.url.clone(),
                port,
                standing.clone(),
            ));
        }
        let (stopping, signal) = (CancellationToken::new(), shutdown_signal()?);
        let stop = stopping.clone().drop_guard();
        tokio::spawn(async move {
            signal.await;
            drop(stop);
        });
        let (config_file, routes, names, changes) = Default::default();
        Ok(Self { config, config_file, bus, stopping, listener, standing, routes, names, changes })
    }

    pub fn replica(&self) -> Replica {
        self.standing.borrow().replica.clone()
    }

    /// Gives the address that is being announced, which can change.
    pub fn address(&self) -> impl Fn() -> String + Send + Sync + use<> {
        let standing = self.standing.subscribe();
        move || standing.borrow().replica.address.clone()
    }

    /// Completes if the process is told to stop while it still has no calls to drain.
    pub fn stopped_before_ready(&self) -> impl Future<Output = ()> + use<> {
        let (stopping, standing) = (self.stopping.clone(), self.standing.subscribe());
        async move {
            stopping.cancelled().await;
            if standing.borrow().replica.capabilities.is_some() {
                std::future::pending().await
            }
        }
    }

    /// Serves this too. Its calls are not counted as load, and are not waited for.
    #[must_use]
    pub fn also<S>(mut self, service: S) -> Self
    where
        S: tower::Service<http::Request<Body>, Response = http::Response<Body>, Error = Infallible>,
        S: NamedService + Clone + Send + Sync + 'static,
        S::Future: Send + 'static,
    {
        self.routes.add_service(service);
        self.names.push(S::NAME);
        self
    }

    /// Once it serves, announces these capabilities whenever they change.
    #[must_use]
    pub fn announcing(self, changes: watch::Receiver<Capabilities>) -> Self {
        Self { changes: Some(changes), ..self }
    }

    /// Announces `service` as ready, and serves it until the process is told to stop.
    pub async fn serve<S>(self, service: S, limits: Limits, can: Capabilities) -> anyhow::Result<()>
    where
        S: tower::Service<http::Request<Body>, Response = http::Response<Body>, Error = Infallible>,
        S: NamedService + Clone + Send + Sync + 'static,
        S::Future: Send + 'static,
    {
        let guard = Guard::new(limits);
        self.standing.send_modify(|standing| standing.guard = Some(guard.clone()));
        self.also(guard.layer(service)).serve_routes(can).await
    }

    /// For a service whose own work is not gRPC.
    pub async fn serve_health(self) -> anyhow::Result<()> {
        self.serve_routes(Capabilities::default()).await
    }

    async fn serve_routes(self, can: Capabilities) -> anyhow::Result<()> {
        let Self { bus, stopping, listener, standing, routes, names, changes, .. } = self;
        // Loading a model leaves a second copy of much of it behind.
        crate::heap::release_freed_memory();
        let (health, health_service) = tonic_health::server::health_reporter();
        let report = async |status| {
            for name in names.iter().chain(&[""]) {
                health.set_service_status(name, status).await;
            }
        };
        report(ServingStatus::Serving).await;
        let reflection = || {
            (names.iter().chain(&["grpc.health.v1.Health"]))
                .fold(tonic_reflection::server::Builder::configure(), |b, n| {
                    b.with_service_name(*n)
                })
                .register_encoded_file_descriptor_set(antiphon_proto::DESCRIPTORS)
                .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
        };
        let routes = (routes.routes())
            .add_service(health_service)
            .add_service(reflection().build_v1()?)
            .add_service(reflection().build_v1alpha()?);
        let address = standing.borrow().replica.address.clone();
        let (trust, drained) = (bus.trust().clone(), CancellationToken::new());
        let server = server(&trust, &address)?
            .layer(InterceptorLayer::new(move |request: tonic::Request<()>| {
                trust.admit(request.metadata()).map(|()| request)
            }))
            .add_routes(routes)
            .serve_with_incoming_shutdown(
                TcpIncoming::from(listener).with_nodelay(Some(true)),
                drained.cancelled(),
            );
        standing.send_modify(|Standing { replica, .. }| {
            replica.ready = true;
            replica.detail = "".into();
            replica.capabilities = Some(can);
        });
        if let Some(changes) = changes {
            tokio::spawn(announce::follow(changes, standing.clone()));
        }
        let leave = async {
            stopping.cancelled().await;
            report(ServingStatus::NotServing).await;
            drain(&standing).await;
            drained.cancel();
            sleep(LAST_BYTES).await;
        };
        let served = tokio::select! {
            () = leave => Ok(()),
            served = server => served.context("the gRPC server failed"),
        };
        standing.send_modify(|standing| standing.replica.leaving = true);
        let last = standing.borrow().replica.clone();
        bus.publish(&antiphon_bus::subject::replica(&last.service), &last, "").await;
        bus.flush().await;
        served
    }
}

fn server(trust: &Trust, address: &str) -> anyhow::Result<Server> {
    let server = Server::builder()
        .http2_keepalive_interval(Some(Duration::from_secs(2)))
        .http2_keepalive_timeout(Some(Duration::from_secs(5)))
        .max_concurrent_streams(None)
        // One connection carries every client's stream, so a stalled few must not fill it.
        .initial_connection_window_size(1 << 30)
        .initial_stream_window_size(1 << 18)
        // Interruptions and discarded guesses cancel calls all the time.
        .http2_max_pending_accept_reset_streams(Some(1024));
    Ok(match trust.server_tls(address) {
        Some(tls) => server.tls_config(tls)?,
        None => server,
    })
}

/// Sends new work elsewhere, and waits for what is in progress. It goes on serving meanwhile,
/// since a conversation at capture needs further calls to finish its turn.
async fn drain(standing: &watch::Sender<Standing>) {
    standing.send_modify(|Standing { replica, .. }| {
        replica.ready = false;
        replica.detail = "draining".into();
    });
    let idle = async {
        sleep(DRAIN_POLL).await;
        while standing.borrow().load() > 0 {
            sleep(DRAIN_POLL).await;
        }
    };
    if timeout(DRAIN, idle).await.is_err() {
        tracing::warn!("stopping with {} calls unfinished", standing.borrow().load());
    }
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
