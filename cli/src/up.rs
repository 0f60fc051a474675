//! `antiphon up`: NATS and the six services, each as its own process.

use std::{
    env,
    ffi::OsString,
    net::{SocketAddr, TcpListener},
    path::PathBuf,
    time::Duration,
};

use antiphon_bus::{Bus, Directory, Service};
use antiphon_config::Config;
use antiphon_service::shutdown_signal;
use anyhow::{Context, anyhow};
use futures::future::join_all;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::{config::ConfigFile, serve::fetch_models, supervisor::Program};

const POLL: Duration = Duration::from_millis(50);
const NATS_START: Duration = Duration::from_secs(20);
/// Enough to load a large model from a slow disk.
const SERVICES_START: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
pub struct Up {
    #[command(flatten)]
    file: ConfigFile,
    /// The gateway's port [default: 8770]
    #[arg(long)]
    port: Option<u16>,
}

impl Up {
    pub async fn run(self) -> anyhow::Result<()> {
        let mut config = self.file.sources()?.config()?;
        self.port.inspect(|&port| config.gateway.listen.set_port(port));
        // Quick checks come before long downloads.
        let nats_server = find_nats_server()?;
        let gateway = antiphon_service::listen(config.gateway.listen, "--port")?.local_addr()?;
        fetch_models(&config).await?;

        let nats = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let arguments = ["--addr", "127.0.0.1", "--port", &nats.port().to_string()];
        let nats_server = Program {
            name: "nats",
            path: nats_server,
            arguments: arguments.map(Into::into).into(),
        };
        let url = format!("nats://{nats}");
        let services = self.services(&url, gateway)?;

        let [ready, stop, stop_nats] = [(); 3].map(|()| CancellationToken::new());
        let signal = shutdown_signal()?;
        let supervise = async |program: &Program, until| {
            let _stops_the_rest = stop.clone().drop_guard();
            program.supervise(&ready, until).await
        };
        let system = async {
            let _nats_goes_last = stop_nats.clone().drop_guard();
            let Some(directory) = stop.run_until_cancelled(watch(&url)).await.transpose()? else {
                return Ok(());
            };
            let welcome = async {
                let outcome = stop.run_until_cancelled(welcome(&directory, &config, gateway)).await;
                outcome
                    .unwrap_or(Ok(()))
                    .inspect(|()| ready.cancel())
                    .inspect_err(|_| stop.cancel())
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

    fn services(&self, nats: &str, gateway: SocketAddr) -> anyhow::Result<[Program; 6]> {
        let this = env::current_exe().context("cannot find this program's own file")?;
        Ok(Service::ALL.map(|service| {
            // A service's own binary loads only the libraries that it uses.
            let own = this.with_file_name(format!("antiphon-{service}"));
            let (path, mut arguments): (_, Vec<OsString>) = if own.is_file() {
                (own, vec![])
            } else {
                (this.clone(), vec![service.name().into()])
            };
            arguments.extend(["--nats".into(), nats.into()]);
            if service == Service::Gateway {
                arguments.extend(["--port".into(), gateway.port().to_string().into()]);
            }
            if let Some(file) = &self.file.path {
                arguments.extend(["--config".into(), file.into()]);
            }
            Program { name: service.name(), path, arguments }
        }))
    }
}

fn find_nats_server() -> anyhow::Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    // Debian puts it where an ordinary user's PATH does not look.
    let usual = env::split_paths(&path).map(|folder| match folder.to_str() {
        Some("/usr/bin") => vec![folder, "/usr/sbin".into()],
        _ => vec![folder],
    });
    usual.flatten().map(|folder| folder.join("nats-server")).find(|file| file.is_file()).context(
        "nats-server is not on the PATH; install it with `sudo apt install nats-server`, \
         or run `make run`",
    )
}

async fn watch(url: &str) -> anyhow::Result<Directory> {
    let connect = async {
        loop {
            match Bus::connect(url).await {
                Ok(bus) => return Directory::watch(&bus).await,
                Err(_) => sleep(POLL).await,
            }
        }
    };
    timeout(NATS_START, connect).await.context("nats-server did not start; try running it alone")?
}

#[allow(unused_variables, reason = "only the llm feature reads the configuration")]
async fn welcome(
    directory: &Directory,
    config: &Config,
    gateway: SocketAddr,
) -> anyhow::Result<()> {
    let all_ready = async {
        while !directory.missing().is_empty() {
            sleep(POLL).await;
        }
    };
    timeout(SERVICES_START, all_ready).await.map_err(|_| {
        anyhow!("{:?} did not become ready; set ANTIPHON_LOG=debug to see why", directory.missing())
    })?;
    println!("Antiphon is ready. Open http://{gateway} and talk. Ctrl-C stops it.");
    #[cfg(feature = "llm")]
    antiphon_llm::stronger_model_hint(config).inspect(|hint| println!("{hint}"));
    Ok(())
}
