//! `antiphon up`: NATS and the six services, each as its own process.

use std::{
    env,
    ffi::OsString,
    io::{IsTerminal, stdout},
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use antiphon_bus::{Bus, Directory, Service, Token, Trust};
use antiphon_config::Config;
use antiphon_proto::Replica;
use antiphon_service::{reserve, shutdown_signal};
use anyhow::Context;
use futures::future::join_all;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::{
    config::{ConfigFile, print, with_chosen_llm},
    discover,
    invite::{NATS_PORT, invitation, lan_address},
    pulse::{NATS, Pulse},
    serve::{fetch_encoders, fetch_models, reachable},
    supervisor::Program,
};

const POLL: Duration = Duration::from_millis(50);
/// The orchestrator looks at what the engines can do every two seconds, and announces it each second.
const NOTICES_WAIT: Duration = Duration::from_millis(3200);
const NATS_START: Duration = Duration::from_secs(20);
/// Enough to load a large model from a slow disk. A download has limits of its own.
const SERVICES_START: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
pub struct Up {
    #[command(flatten)]
    file: ConfigFile,
    /// The gateway's port [default: 8770]
    #[arg(long)]
    port: Option<u16>,
    /// Open the gateway to paired devices on the network
    #[arg(long)]
    lan: bool,
    /// Let other hosts join, with the cluster token, at this address of NATS
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "0.0.0.0:4222")]
    cluster: Option<SocketAddr>,
}

impl Up {
    pub async fn run(self) -> anyhow::Result<()> {
        let mut config = self.file.sources()?.config()?;
        if let Some(port) = self.port {
            config.gateway.listen.set_port(port);
        }
        if self.lan {
            config.gateway.listen.set_ip(Ipv4Addr::UNSPECIFIED.into());
        }
        crate::watchdog::start()?;
        // Quick checks come before long downloads.
        crate::nats::find_server()?;
        antiphon_language::pack::check()?;
        let gateway_port = reserve(config.gateway.listen, "--port")?;
        let nats_port =
            reserve(self.cluster.unwrap_or((Ipv4Addr::LOCALHOST, 0).into()), "--cluster")?;
        let (gateway, nats) = (gateway_port.address, nats_port.address);
        Token::find_or_create(&config.cluster)?;
        let trust = Trust::load(&config.cluster)?;
        let nearby = tokio::spawn(discover::on_first_run(&config));
        let in_use = with_chosen_llm(&config);
        match fetch_models(&in_use).await {
            // A choice made at run time can only be undone while the system runs.
            Err(error) if in_use.llm.chosen() != config.llm.chosen() => tracing::warn!("{error:#}"),
            fetched => fetched?,
        }
        if let Err(error) = fetch_encoders(&config).await {
            tracing::warn!("starting without embeddings: {error:#}");
        }
        // Without it a language is not heard at all. The services fetch the rest as they run.
        #[cfg(feature = "asr")]
        if let Err(error) =
            antiphon_asr::fetch_for_languages(&crate::config::with_stored(&config)).await
        {
            tracing::warn!("starting without a recogniser for other languages: {error:#}");
        }

        let url = format!("nats://{}", reachable(nats));
        let nats_server = self.program(NATS, &["--listen", &nats.to_string()])?;
        let services = Service::ALL.into_iter().map(|service| {
            let mut program = self.program(service.name(), &["--nats", &url])?;
            program.variables.push(("ANTIPHON_GATEWAY__LISTEN", gateway.to_string()));
            // The service need not wait for the same download to fail again.
            #[cfg(feature = "llm")]
            if let Some(model) = antiphon_llm::stand_in(&in_use)
                && in_use.llm.provider == "local"
            {
                program.variables.push(("ANTIPHON_LLM__PROVIDERS__LOCAL__MODEL", model.into()));
            }
            Ok(program)
        });
        let services = services.collect::<anyhow::Result<Vec<_>>>()?;

        let [ready, stop, stop_nats] = [(); 3].map(|()| CancellationToken::new());
        let (signal, pulse) = (shutdown_signal()?, Pulse::new(reachable(nats)));
        let supervise = async |program: &Program, until| {
            let _stops_the_rest = stop.clone().drop_guard();
            program.supervise(&pulse, &ready, until).await
        };
        let system = async {
            let _nats_goes_last = stop_nats.clone().drop_guard();
            let Some(directory) =
                stop.run_until_cancelled(watch(&url, &trust)).await.transpose()?
            else {
                return Ok(());
            };
            pulse.listen_to(&directory);
            let welcome = async {
                match stop.run_until_cancelled(all_ready(&directory)).await {
                    Some(Ok(())) => {
                        ready.cancel();
                        self.welcome(&in_use, gateway, nats, &trust);
                        if let Some(Ok(Some(line))) = stop.run_until_cancelled(nearby).await {
                            print(&line);
                        }
                        stop.run_until_cancelled(print_notices(&directory)).await;
                        Ok(())
                    }
                    outcome => {
                        stop.cancel();
                        outcome.unwrap_or(Ok(()))
                    }
                }
            };
            let running = join_all(services.iter().map(|service| supervise(service, &stop)));
            let (outcomes, welcomed) = tokio::join!(running, welcome);
            outcomes.into_iter().chain([welcomed]).collect()
        };
        let interrupted = async {
            stop.run_until_cancelled(signal).await;
            stop.cancel();
        };
        let (nats, system, ()) =
            tokio::join!(supervise(&nats_server, &stop_nats), system, interrupted);
        nats.and(system)
    }

    fn program(&self, name: &'static str, flags: &[&str]) -> anyhow::Result<Program> {
        let this = env::current_exe().context("cannot find this program's own file")?;
        // A service's own binary loads only the libraries that it uses.
        let own = this.with_file_name(format!("antiphon-{name}"));
        let (path, mut arguments): (_, Vec<OsString>) =
            if own.is_file() { (own, vec![]) } else { (this, vec![name.into()]) };
        arguments.extend(flags.iter().map(Into::into));
        if let Some(file) = &self.file.path {
            arguments.extend(["--config".into(), file.into()]);
        }
        Ok(Program { name, path, arguments, variables: Vec::new() })
    }

    #[allow(unused_variables, reason = "only the llm feature reads the configuration")]
    fn welcome(&self, config: &Config, gateway: SocketAddr, nats: SocketAddr, trust: &Trust) {
        let page = reachable(gateway);
        let scheme = if page.ip().is_loopback() { "http" } else { "https" };
        print(&format!("Antiphon is ready. Open {scheme}://{page} and talk. Ctrl-C stops it."));
        if !gateway.ip().is_loopback() {
            print("Each device must be paired, this one too. `antiphon pair` prints a link.");
        }
        if self.cluster.is_some() {
            let address = match nats.ip().is_unspecified() {
                true => lan_address().and_then(|at| antiphon_service::with_port(&at, nats.port())),
                false => Ok(nats.to_string()),
            };
            // The invitation holds the token, which must stay out of logs.
            match address.and_then(|at| invitation(trust, &at)) {
                Ok(invitation) if stdout().is_terminal() => print(&format!("\n{invitation}\n")),
                _ if nats.port() == NATS_PORT => {
                    print("`antiphon invite` shows how to add a host.")
                }
                _ => print(&format!(
                    "`antiphon invite --address HOST:{}` shows how to add a host.",
                    nats.port()
                )),
            }
        }
        #[cfg(feature = "llm")]
        if let Some(hint) = antiphon_llm::stronger_model_hint(config) {
            print(&hint);
        }
    }
}

async fn watch(url: &str, trust: &Trust) -> anyhow::Result<Directory> {
    let connect = async {
        loop {
            match Bus::join(url, trust.clone()).await {
                Ok(bus) => return Directory::watch(&bus).await,
                Err(_) => sleep(POLL).await,
            }
        }
    };
    timeout(NATS_START, connect).await.context("nats-server did not start; try running it alone")?
}

async fn all_ready(directory: &Directory) -> anyhow::Result<()> {
    let mut since = Instant::now();
    loop {
        let missing = directory.missing();
        if missing.is_empty() {
            return Ok(());
        }
        if directory.replicas().iter().any(is_downloading) {
            since = Instant::now();
        }
        anyhow::ensure!(
            since.elapsed() < SERVICES_START,
            "{missing:?} did not become ready; set ANTIPHON_LOG=debug to see why"
        );
        sleep(POLL).await;
    }
}

async fn print_notices(directory: &Directory) {
    sleep(NOTICES_WAIT).await;
    let orchestrator = directory.prefer(Service::Orchestrator, None).and_then(|it| it.capabilities);
    for notice in orchestrator.unwrap_or_default().notices {
        print(&format!("Note: {notice}").replace(char::is_control, " "));
    }
}

fn is_downloading(replica: &Replica) -> bool {
    replica.levels.get("download_size_bytes").is_some_and(|&size| size > 0)
}
