//! Running one service.

use std::net::{Ipv4Addr, SocketAddr};

use antiphon_bus::{Service, Trust};
use antiphon_config::Config;
use antiphon_service::{Addresses, Host};
use antiphon_telemetry::Tracing;

use crate::config::ConfigFile;

/// Run one Antiphon service.
#[derive(clap::Parser)]
#[command(version)]
pub struct Flags {
    #[command(flatten)]
    file: ConfigFile,
    /// The NATS server of the system to join
    #[arg(long, value_name = "URL")]
    nats: Option<String>,
    /// Where to serve gRPC [default: a free port, on loopback unless NATS is elsewhere]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<SocketAddr>,
    /// The host, or host:port, that other services should dial, if not that
    #[arg(long, value_name = "ADDRESS")]
    advertise: Option<String>,
    /// For asr, llm and tts: callers prefer the replica with the highest
    #[arg(long, allow_negative_numbers = true)]
    priority: Option<i32>,
    /// Only check that the service at --listen is ready
    #[arg(long, requires = "listen")]
    probe: bool,
    /// The gateway's HTTP port
    #[arg(long)]
    port: Option<u16>,
}

impl Flags {
    pub async fn serve(
        self,
        service: Service,
        run: impl AsyncFnOnce(Host) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        anyhow::ensure!(
            self.priority.is_none()
                || matches!(service, Service::Asr | Service::Llm | Service::Tts),
            "{service} has no priority; leave out --priority"
        );
        let sources = self.file.sources()?.flag("bus.url", self.nats);
        let mut config = sources.flag(&format!("{service}.priority"), self.priority).config()?;
        if let Some(address) = self.listen.filter(|_| self.probe) {
            let trust = Trust::load(&config.cluster)?;
            return antiphon_service::probe_own(address, &trust).await;
        }
        if let Some(port) = self.port {
            config.gateway.listen.set_port(port);
        }
        if !matches!(service, Service::Capture | Service::Llm) {
            antiphon_language::pack::check()?;
        }
        crate::watchdog::start()?;
        let _tracing = Tracing::start(service.name(), &config.telemetry)?;
        let addresses = Addresses { listen: self.listen, advertise: self.advertise };
        let mut host = Host::join(service, config, addresses).await?;
        host.config_file = self.file.path;
        let stopped_early = host.stopped_before_ready();
        tokio::select! {
            outcome = run(host) => outcome,
            () = stopped_early => Ok(()),
        }
    }
}

/// Where this host can dial what listens on `address`.
pub fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    address
}

#[allow(unreachable_patterns, unused_variables, reason = "features decide which arms exist")]
pub async fn built_in(service: Service, host: Host) -> anyhow::Result<()> {
    match service {
        #[cfg(feature = "capture")]
        Service::Capture => antiphon_capture::run(host).await,
        #[cfg(feature = "asr")]
        Service::Asr => antiphon_asr::run(host).await,
        #[cfg(feature = "llm")]
        Service::Llm => antiphon_llm::run(host).await,
        #[cfg(feature = "tts")]
        Service::Tts => antiphon_tts::run(host).await,
        #[cfg(feature = "orchestrator")]
        Service::Orchestrator => antiphon_orchestrator::run(host).await,
        #[cfg(feature = "gateway")]
        Service::Gateway => antiphon_gateway::run(host).await,
        _ => anyhow::bail!("this build has no {service}; build it with `--features {service}`"),
    }
}

/// Everything that the services in this build need under `config`.
#[allow(unused_variables, reason = "features decide which calls exist")]
pub async fn fetch_models(config: &Config) -> anyhow::Result<()> {
    #[cfg(feature = "capture")]
    antiphon_capture::fetch_models(config).await?;
    #[cfg(feature = "asr")]
    antiphon_asr::fetch_models(config).await?;
    #[cfg(feature = "tts")]
    antiphon_tts::fetch_models(config).await?;
    #[cfg(feature = "llm")]
    antiphon_llm::fetch_models(config).await?;
    Ok(())
}

/// What memory and near matches want, and a conversation can do without.
#[allow(unused_variables, reason = "features decide which calls exist")]
pub async fn fetch_encoders(config: &Config) -> anyhow::Result<()> {
    #[cfg(feature = "llm")]
    antiphon_llm::fetch_encoders(config).await?;
    Ok(())
}

/// What the configured languages want, and a system starts without. A failure stops no other part.
#[allow(unused_variables, reason = "features decide which calls exist")]
pub async fn fetch_for_languages(config: &Config) -> Vec<(&'static str, anyhow::Result<()>)> {
    vec![
        #[cfg(feature = "orchestrator")]
        (
            "Home Assistant's sentences",
            antiphon_orchestrator::fetch_sentences(&config.models.dir).await.map_err(Into::into),
        ),
        #[cfg(feature = "asr")]
        ("languages' recogniser", antiphon_asr::fetch_for_languages(config).await),
        #[cfg(feature = "tts")]
        ("languages' voices", antiphon_tts::fetch_for_languages(config).await),
    ]
}
