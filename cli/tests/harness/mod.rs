//! A real system for each test: `antiphon up`, with NATS, the models and six processes.

pub mod mocks;

use std::{
    any::Any,
    fs,
    io::{BufRead, BufReader},
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::{Child, Command, Output, Stdio},
    sync::{PoisonError, RwLock},
    time::{Duration, Instant},
};

use antiphon_client::{
    Gateway, Replica,
    caller::{Call, Clip, Options},
    word_errors,
};
use antiphon_config::Sources;
use antiphon_models::Store;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Conversations run in real time. Most are mostly waiting, and one core each is enough.
static CORES: RwLock<()> = RwLock::new(());

/// Quick to load, and enough for tests that do not judge the answer.
pub const SMALL_MODEL: &str = "llm.providers.local.model = 'smollm2-135m'\n";

pub struct System {
    pub url: String,
    pub gateway: Gateway,
    pub home: TempDir,
    up: Child,
    _cores: Box<dyn Any>,
}

/// Ends a process with the test, however the test ends.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The binary under test, with its state in `home` and no settings from the environment.
pub fn antiphon(home: &Path) -> Command {
    let binary = std::env::var_os("ANTIPHON_BIN").unwrap_or(env!("CARGO_BIN_EXE_antiphon").into());
    let mut command = Command::new(binary);
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("ANTIPHON_")) {
        if name != "ANTIPHON_LOG" && name != "ANTIPHON_MODELS__DIR" {
            command.env_remove(name);
        }
    }
    command.env("ANTIPHON_HOME", home).env("ANTIPHON_DISCOVER_PORTS", "none");
    command
}

pub fn corpus() -> PathBuf {
    std::env::var_os("ANTIPHON_CORPUS").expect("ANTIPHON_CORPUS is not set").into()
}

pub fn signal(pid: u32, signal: Signal) {
    kill_process(Pid::from_raw(pid as i32).unwrap(), signal).unwrap();
}

/// Polls until `check` gives something.
pub async fn eventually<T>(what: &str, check: impl AsyncFn() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    while Instant::now() < deadline {
        if let Some(found) = check().await {
            return found;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    panic!("gave up waiting for {what}");
}

impl System {
    /// `config` is the whole of `antiphon.toml`. Returns once the system is ready.
    pub fn start(config: &str) -> Self {
        Self::holding(Box::new(CORES.read().unwrap_or_else(PoisonError::into_inner)), config)
    }

    /// With no other system running, for a test that needs every core.
    pub fn alone(config: &str) -> Self {
        Self::holding(Box::new(CORES.write().unwrap_or_else(PoisonError::into_inner)), config)
    }

    fn holding(cores: Box<dyn Any>, config: &str) -> Self {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("antiphon.toml"), config).unwrap();
        let (up, url) = up(home.path());
        Self { gateway: Gateway::new(&url).unwrap(), url, home, up, _cores: cores }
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

    /// A caller that asks for `antiphon.*` events.
    pub async fn dial(&self, options: Options) -> Call {
        Call::dial(self.gateway.realtime_url(None), options).await.unwrap()
    }

    /// The text, spoken by the system's own voice.
    pub async fn clip(&self, text: &str) -> Clip {
        Clip::new(self.gateway.speak(text).await.unwrap())
    }

    pub async fn replica(&self, service: &str) -> Replica {
        eventually(service, async || {
            let replicas = self.gateway.status().await.ok()?.replicas;
            replicas.into_iter().find(|replica| replica.service == service && replica.healthy)
        })
        .await
    }

    pub fn pid(&self) -> u32 {
        self.up.id()
    }

    /// Returns whether `antiphon up` ended in success.
    pub fn stop(&mut self, with: Signal) -> bool {
        if self.up.try_wait().unwrap().is_none() {
            signal(self.pid(), with);
        }
        self.up.wait().unwrap().success()
    }

    /// Starts again on the same state.
    pub fn restart(&mut self) {
        self.stop(Signal::TERM);
        (self.up, self.url) = up(self.home.path());
        self.gateway = Gateway::new(&self.url).unwrap();
    }
}

impl Drop for System {
    fn drop(&mut self) {
        self.stop(Signal::TERM);
    }
}

/// The default voice with its randomness off, so that a test hears the same sound on every run.
fn steady_voice(home: &Path) -> PathBuf {
    let voice = home.join("steady.onnx");
    if !voice.exists() {
        let config = Sources::read(Some(&home.join("antiphon.toml"))).unwrap().config().unwrap();
        let name = &config.tts.chosen().voice;
        let folder = config.models.dir.join(name);
        if !Store::new(&config.models.dir).has(name) {
            assert!(antiphon(home).args(["models", "pull", name]).status().unwrap().success());
        }
        let settings = fs::read(folder.join(format!("{name}.onnx.json"))).unwrap();
        let mut settings: Value = serde_json::from_slice(&settings).unwrap();
        settings["inference"]["noise_scale"] = 0.into();
        settings["inference"]["noise_w"] = 0.into();
        fs::write(home.join("steady.onnx.json"), settings.to_string()).unwrap();
        symlink(folder.join(format!("{name}.onnx")), &voice).unwrap();
    }
    voice
}

fn up(home: &Path) -> (Child, String) {
    let mut up = antiphon(home);
    up.env("ANTIPHON_TTS__PROVIDERS__LOCAL__VOICE", steady_voice(home));
    let mut up = up.args(["up", "--port", "0"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut welcome = String::new();
    BufReader::new(up.stdout.as_mut().unwrap()).read_line(&mut welcome).unwrap();
    let url = welcome.split(' ').find(|word| word.starts_with("http://"));
    let url = url.unwrap_or_else(|| panic!("antiphon up ended with {:?}", up.wait())).to_owned();
    (up, url)
}

/// The text at `pointer` in each event of a type.
pub fn texts(call: &Call, kind: &str, pointer: &str) -> Vec<String> {
    let events = call.of_type(kind).into_iter();
    events.map(|event| event.body.pointer(pointer).unwrap().as_str().unwrap().into()).collect()
}

/// Everything but the audio, to explain a failure.
pub fn timeline(call: &Call) -> String {
    let events = call.events().into_iter();
    let events = events.filter(|event| event.body["type"] != "response.output_audio.delta");
    events.map(|event| format!("\n{:.2} {:.300}", event.at, event.body.to_string())).collect()
}

/// What the user was heard to say, turn by turn, in lower case.
pub fn turns(call: &Call) -> Vec<String> {
    let turns = texts(call, "conversation.item.input_audio_transcription.completed", "/transcript");
    turns.iter().map(|turn| turn.to_lowercase()).collect()
}

/// One turn for each of `said`, each with at most one word misheard.
#[track_caller]
pub fn assert_turns(call: &Call, said: &[&str]) {
    let heard = turns(call);
    let close = said.iter().zip(&heard).all(|(said, heard)| word_errors(said, heard).0 <= 1);
    assert!(close && heard.len() == said.len(), "{said:?} was heard as {heard:?}");
}

/// Waits for the `count`th reply to end, and returns its status and what was heard of it.
pub async fn reply(call: &Call, count: usize) -> (String, String) {
    let done = call.wait_for("response.done", count).await.unwrap().body;
    let content = &done["response"]["output"][0]["content"][0];
    let text = content["transcript"].as_str().or(content["text"].as_str()).unwrap();
    (done["response"]["status"].as_str().unwrap().into(), text.into())
}

pub async fn type_in(call: &Call, text: &str) {
    let item = json!({"type": "message", "role": "user", "content": [{"type": "input_text", "text": text}]});
    call.send(json!({"type": "conversation.item.create", "item": item})).await.unwrap();
    call.send(json!({"type": "response.create"})).await.unwrap();
}

/// Has the system say `text`, and returns when that becomes audible.
pub async fn announce(call: &Call, text: &str) -> f64 {
    let asked = call.now();
    call.send(json!({"type": "antiphon.announce", "text": text})).await.unwrap();
    call.first_sound(asked).await.unwrap()
}
