//! A real system: `antiphon up`, with NATS, the models and six processes.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{self, Command, Output, Stdio},
    sync::LazyLock,
};

use antiphon_bus::{Bus, Trust};
use antiphon_client::Gateway;
use antiphon_config::Sources;
use antiphon_wire::routes::status::Replica;
use reqwest::{Certificate, Client};
use rustix::process::Signal;
use tempfile::TempDir;

use super::{
    process::{Running, antiphon, antiphon_at_full_size, eventually, is_running, signal},
    voice::steady_voice,
};

/// This run's folder. A shared system is never dropped, so a run clears what ended runs have left.
static HOMES: LazyLock<PathBuf> = LazyLock::new(|| {
    let runs = Path::new(env!("CARGO_TARGET_TMPDIR")).join("homes");
    let own = runs.join(process::id().to_string());
    fs::create_dir_all(&own).unwrap();
    for run in fs::read_dir(runs).unwrap().flatten() {
        if !run.file_name().to_string_lossy().parse().is_ok_and(is_running) {
            let _ = fs::remove_dir_all(run.path());
        }
    }
    own
});

pub struct System {
    pub url: String,
    /// It has the admin token.
    pub gateway: Gateway,
    pub home: TempDir,
    up: Running,
}

impl System {
    /// `config` is the whole of `antiphon.toml`. Returns once the system is ready.
    pub async fn start(config: &str) -> Self {
        Self::start_by(antiphon, config).await
    }

    /// With the default model that this machine's real memory calls for.
    pub async fn start_at_full_size() -> Self {
        Self::start_by(antiphon_at_full_size, "").await
    }

    async fn start_by(program: fn(&Path) -> Command, config: &str) -> Self {
        let home = TempDir::new_in(&*HOMES).unwrap();
        fs::write(home.path().join("antiphon.toml"), config).unwrap();
        let (up, url) = up(program(home.path()), home.path());
        let system = Self { gateway: gateway(&url, home.path()), url, home, up };
        system.ready().await;
        system
    }

    /// Starts again on the same state.
    pub async fn restart(&mut self) {
        self.stop(Signal::TERM);
        (self.up, self.url) = up(antiphon(self.home.path()), self.home.path());
        self.gateway = gateway(&self.url, self.home.path());
        self.ready().await;
    }

    /// Waits until the gateway knows a ready replica of every service.
    pub async fn ready(&self) {
        eventually("every service", async || self.gateway.ensure_ready().await.ok()).await;
    }

    /// Until capture has had its five apologies spoken, it may play another, or only tones. Call
    /// this before anything else is spoken.
    pub async fn apology_is_ready(&self) {
        eventually("the apology", async || {
            let tts = self.replica("tts").await;
            (tts.calls >= 5 && tts.load == 0).then_some(())
        })
        .await;
    }

    /// Returns whether `antiphon up` ended in success.
    pub fn stop(&mut self, with: Signal) -> bool {
        if !self.has_stopped() {
            signal(self.pid(), with);
        }
        self.up.0.wait().unwrap().success()
    }

    pub fn has_stopped(&mut self) -> bool {
        self.up.0.try_wait().unwrap().is_some()
    }

    pub fn pid(&self) -> u32 {
        self.up.0.id()
    }

    /// Runs a client command against this system.
    pub fn run(&self, arguments: &[&str]) -> Output {
        self.command().args(arguments).output().unwrap()
    }

    pub fn command(&self) -> Command {
        let mut command = antiphon(self.home.path());
        command.env("ANTIPHON_URL", &self.url);
        command
    }

    /// A path in its home, as a command's argument.
    pub fn file(&self, name: &str) -> String {
        self.home.path().join(name).to_str().unwrap().into()
    }

    pub fn admin_token(&self) -> Option<String> {
        admin_token(self.home.path())
    }

    /// What its services have.
    pub fn trust(&self) -> Trust {
        let file = self.home.path().join("antiphon.toml");
        let mut cluster = Sources::read(Some(&file)).unwrap().config().unwrap().cluster;
        cluster.token_file = Some(self.home.path().join("cluster.token"));
        Trust::load(&cluster).unwrap()
    }

    pub async fn bus(&self) -> Bus {
        Bus::join(&self.gateway.status().await.unwrap().nats, self.trust()).await.unwrap()
    }

    pub async fn replica(&self, service: &str) -> Replica {
        eventually(service, async || {
            let replicas = self.gateway.status().await.ok()?.replicas;
            replicas.into_iter().find(|replica| replica.service == service && replica.healthy)
        })
        .await
    }

    pub async fn metrics(&self) -> String {
        let mut request = self.http().get(format!("{}/metrics", self.url));
        if let Some(token) = self.admin_token() {
            request = request.bearer_auth(token);
        }
        request.send().await.unwrap().text().await.unwrap()
    }

    /// A client with no token, for plain HTTP.
    pub fn http(&self) -> Client {
        client().tls_certs_only([]).build().unwrap()
    }

    /// A client with no token that trusts this gateway's authority, and also finds it at `nas.local`.
    pub async fn https(&self) -> Client {
        let authority = self.http().get(format!("{}/ca.crt", self.url)).send().await.unwrap();
        self.https_trusting(&authority.bytes().await.unwrap())
    }

    pub fn https_trusting(&self, authority_pem: &[u8]) -> Client {
        let builder = client().resolve("nas.local", ([127, 0, 0, 1], 0).into());
        builder.tls_certs_only([Certificate::from_pem(authority_pem).unwrap()]).build().unwrap()
    }
}

impl Drop for System {
    fn drop(&mut self) {
        self.stop(Signal::TERM);
    }
}

fn up(mut command: Command, home: &Path) -> (Running, String) {
    command.env("ANTIPHON_TTS__PROVIDERS__LOCAL__VOICE", steady_voice(home));
    command.args(["up", "--port", "0"]).stdout(Stdio::piped());
    let mut up = Running::spawn(command).unwrap();
    let mut welcome = String::new();
    BufReader::new(up.0.stdout.as_mut().unwrap()).read_line(&mut welcome).unwrap();
    let url = welcome.split(' ').find(|word| word.starts_with("http://"));
    let url = url.unwrap_or_else(|| panic!("antiphon up ended with {:?}", up.0.wait())).to_owned();
    (up, url)
}

fn admin_token(home: &Path) -> Option<String> {
    Some(fs::read_to_string(home.join("admin.token")).ok()?.trim().into())
}

fn gateway(url: &str, home: &Path) -> Gateway {
    match admin_token(home) {
        Some(token) => Gateway::with_access(url, Some(&token), None).unwrap(),
        None => Gateway::new(url).unwrap(),
    }
}

/// It keeps no connection, since the gateway closes an idle one after a while.
fn client() -> reqwest::ClientBuilder {
    antiphon_models::http_client().no_proxy().pool_max_idle_per_host(0)
}
