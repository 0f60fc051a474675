//! `antiphon talk` on a private PulseAudio, in a room whose loudspeaker feeds its microphone.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    sync::mpsc,
    thread::sleep,
    time::Duration,
};

use antiphon_client::{RATE, word_error_rate};
use rustix::process::Signal;
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    harness::{Running, SMALL_MODEL, System, eventually, signal},
    systems::{every_core, local},
};

const QUESTION: &str = "What is the capital of France?";
const STORY: &str = "The river rises in the northern hills and runs through open farmland until \
                     it reaches the harbour";

struct Room {
    _daemon: Running,
    folder: TempDir,
}

impl Room {
    async fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let socket = folder.path().join("socket");
        let modules = [
            "module-null-sink sink_name=loudspeaker norewinds=1",
            "module-null-sink sink_name=room norewinds=1",
            "module-loopback source=loudspeaker.monitor sink=room latency_msec=80 adjust_time=0",
            &format!("module-native-protocol-unix socket={} auth-anonymous=1", socket.display()),
        ];
        let mut daemon = Command::new("pulseaudio");
        daemon
            .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"])
            .args(modules.iter().flat_map(|module| ["--load", module]))
            .envs(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"].map(|name| (name, folder.path())))
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .stderr(Stdio::null());
        let daemon = Running::spawn(daemon)
            .expect("these tests need pulseaudio, pulseaudio-utils and libasound2-plugins");
        let room = Self { _daemon: daemon, folder };
        eventually("PulseAudio", async || socket.exists().then_some(())).await;
        room
    }

    fn enter(&self, mut command: Command) -> Command {
        command
            .env("PULSE_SERVER", format!("unix:{}", self.folder.path().join("socket").display()))
            .envs([("PULSE_SINK", "loudspeaker"), ("PULSE_SOURCE", "room.monitor")]);
        command
    }

    /// Speaks near the microphone, and returns when it has finished.
    async fn say(&self, system: &System, text: &str) {
        let file = self.folder.path().join("speech.wav");
        let samples = system.clip(text).await.samples;
        fs::write(&file, antiphon_media::encode_wav(&samples, RATE)).unwrap();
        let mut paplay = self.enter(Command::new("paplay"));
        assert!(paplay.args(["--device", "room"]).arg(file).status().unwrap().success());
    }
}

struct Talk {
    process: Running,
    lines: mpsc::Receiver<String>,
}

impl Talk {
    fn start(system: &System, room: &Room, flags: &[&str]) -> Self {
        let mut command = room.enter(system.command());
        command.args(["talk", "--parrot", "--input", "pulse", "--output", "pulse"]).args(flags);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = Running::spawn(command).unwrap();
        let output = BufReader::new(process.0.stdout.take().unwrap());
        let (line, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|l| line.send(l))
        });
        let talk = Self { process, lines };
        assert!(talk.next("note").starts_with("Ready"));
        talk
    }

    /// The text of the next line with this label. No spoken words may be passed over.
    fn next(&self, label: &str) -> String {
        loop {
            let line = self.lines.recv_timeout(Duration::from_secs(60)).expect(label);
            println!("{line}");
            match line.split_once(' ').unwrap() {
                (found, text) if found == label => return text.trim().into(),
                ("you" | "antiphon", _) => panic!("expected `{label}`, but got: {line}"),
                _ => {}
            }
        }
    }

    fn hears_and_repeats(&self, said: &str) {
        let heard = self.next("you");
        assert!(word_error_rate(said, &heard) < 0.35, "{heard}");
        assert_eq!(word_error_rate(&heard, &self.next("antiphon")), 0.0);
        assert!(self.next("time").contains("endpointing"));
    }

    fn press_enter(&mut self) {
        writeln!(self.process.0.stdin.as_ref().unwrap()).unwrap();
    }
}

#[tokio::test]
async fn a_reply_survives_its_own_echo_and_yields_to_a_person() {
    let _cores = every_core().await;
    // The voice takes a breath in the story, which the end-of-turn model can take for its end.
    let config = format!("{SMALL_MODEL}capture.end_of_turn = 'silence'");
    let (system, room) = (System::start(&config).await, Room::new().await);
    let mut talk = Talk::start(&system, &room, &[]);
    room.say(&system, QUESTION).await;
    talk.hears_and_repeats(QUESTION);

    room.say(&system, STORY).await;
    let heard = talk.next("you");
    sleep(Duration::from_millis(1500));
    room.say(&system, "I have another question for you about the weather.").await;
    let cut_short = talk.next("antiphon");
    assert!(cut_short.len() < heard.len() && heard.starts_with(&cut_short[..3]), "{cut_short}");
    assert_eq!(talk.next("note"), "Interrupted.");
    let interruption = talk.next("you");
    assert!(interruption.contains("weather"), "{interruption}");

    signal(talk.process.0.id(), Signal::TERM);
    assert!(talk.process.0.wait().unwrap().success());
}

#[tokio::test]
async fn push_to_talk_hears_only_while_held_and_outlives_the_gateway() {
    let _cores = every_core().await;
    let (system, room) = (local().await, Room::new().await);
    let mut talk = Talk::start(system, &room, &["--push-to-talk"]);
    signal(system.replica("gateway").await.pid, Signal::KILL);
    assert!(talk.next("error").ends_with("Reconnecting."));
    assert!(talk.next("note").starts_with("Reconnected"));

    room.say(system, "Nobody should hear this.").await;
    sleep(Duration::from_millis(500));
    talk.press_enter();
    room.say(system, "Turn off the kitchen lights.").await;
    sleep(Duration::from_secs(2));
    room.say(system, "And close the window.").await;
    sleep(Duration::from_millis(500));
    talk.press_enter();
    talk.hears_and_repeats("Turn off the kitchen lights and close the window");
}

#[tokio::test]
async fn the_audio_self_test_measures_the_room() {
    let _cores = every_core().await;
    let (system, room) = (local().await, Room::new().await);
    let mut command = room.enter(system.command());
    command.args(["self-test", "--audio", "--json", "--input", "pulse", "--output", "pulse"]);
    let report: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
    assert_eq!(report["success"], true, "{report}");
    let checks = report["checks"].as_array().unwrap();
    let check = |name| checks.iter().find(|check| check["name"] == name).unwrap();
    assert_eq!(check("echo suppression")["echo_heard"], true);
    assert_eq!(check("interruption")["trials"], 5);

    let refusal =
        room.enter(system.command()).args(["talk", "--input", "no such"]).output().unwrap();
    assert!(!refusal.status.success());
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("--list-devices"));
}
