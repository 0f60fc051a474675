//! Running one service.

use std::net::SocketAddr;

use antiphon_bus::Service;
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
    /// Where to serve gRPC; port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:0")]
    listen: SocketAddr,
    /// The host:port that other services should dial, if not that
    #[arg(long, value_name = "ADDRESS")]
    advertise: Option<String>,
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
        let mut config = self.file.sources()?.flag("bus.url", self.nats).config()?;
        self.port.inspect(|&port| config.gateway.listen.set_port(port));
        let _tracing = Tracing::start(service.name(), &config.telemetry)?;
        let addresses = Addresses { listen: self.listen, advertise: self.advertise };
        let host = Host::join(service, config, addresses).await?;
        let stopped_early = host.stopped_before_ready();
        tokio::select! {
            outcome = run(host) => outcome,
            () = stopped_early => Ok(()),
        }
    }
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
