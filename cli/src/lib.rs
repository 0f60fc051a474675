//! The `antiphon` command, and the entry point that each service's own binary shares.

mod config;
mod discover;
mod doctor;
mod invite;
mod models;
mod nats;
mod pulse;
#[cfg(all(feature = "client", feature = "gateway", feature = "orchestrator"))]
mod restore;
mod serve;
mod supervisor;
mod up;
mod watchdog;

use std::process::ExitCode;

use antiphon_bus::Service;
use antiphon_service::{Host, cores};
use clap::{CommandFactory, Parser};

use crate::supervisor::ERROR_PREFIX;

/// A voice agent that you host yourself.
#[derive(Parser)]
#[command(name = "antiphon", version)]
#[allow(clippy::large_enum_variant, reason = "one is made in a run")]
enum Command {
    /// Start NATS and every service, and keep them running
    Up(up::Up),
    /// Run the ear and the loudspeaker alone
    Capture(serve::Flags),
    /// Run speech to text alone
    Asr(serve::Flags),
    /// Run the language model alone
    Llm(serve::Flags),
    /// Run text to speech alone
    Tts(serve::Flags),
    /// Run the orchestrator alone
    Orchestrator(serve::Flags),
    /// Run the HTTP and WebSocket gateway alone
    Gateway(serve::Flags),
    /// Run NATS alone, guarded by the cluster token
    Nats(nats::Nats),
    /// Print the command that joins another host to this system
    Invite(invite::Invite),
    /// Check this machine and the running system, and say how to fix what is wrong
    Doctor(doctor::Doctor),
    /// Find model servers that are running, and print the entries that would use them
    Discover(discover::Discover),
    /// Show every setting and where it came from
    Config(config::Show),
    /// List or download models
    Models(models::Models),
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
    #[cfg(feature = "client")]
    #[command(flatten)]
    Client(antiphon_client::Command),
}

pub fn main() -> ExitCode {
    let command = Command::parse();
    execute(async {
        let (service, flags) = match command {
            Command::Up(up) => return up.run().await,
            Command::Nats(nats) => return nats.run().await,
            Command::Invite(invite) => return invite.run(),
            Command::Doctor(doctor) => return doctor.run().await,
            Command::Discover(discover) => return discover.run().await,
            Command::Config(show) => return show.run(),
            Command::Models(models) => return models.run().await,
            Command::Completions { shell } => return print_completions(shell),
            #[cfg(all(feature = "client", feature = "gateway", feature = "orchestrator"))]
            Command::Client(antiphon_client::Command::Restore(asked)) => {
                return restore::run(asked).await;
            }
            #[cfg(feature = "client")]
            Command::Client(command) => return command.run().await,
            Command::Capture(flags) => (Service::Capture, flags),
            Command::Asr(flags) => (Service::Asr, flags),
            Command::Llm(flags) => (Service::Llm, flags),
            Command::Tts(flags) => (Service::Tts, flags),
            Command::Orchestrator(flags) => (Service::Orchestrator, flags),
            Command::Gateway(flags) => (Service::Gateway, flags),
        };
        flags.serve(service, async |host| serve::built_in(service, host).await).await
    })
}

/// Naming `run` here leaves the other services out of the binary.
pub fn service_main(
    service: Service,
    run: impl AsyncFnOnce(Host) -> anyhow::Result<()>,
) -> ExitCode {
    execute(serve::Flags::parse().serve(service, run))
}

pub fn nats_main() -> ExitCode {
    execute(nats::Nats::parse().run())
}

fn print_completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "antiphon", &mut script);
    config::print(String::from_utf8(script)?.trim_end());
    Ok(())
}

fn execute(work: impl Future<Output = anyhow::Result<()>>) -> ExitCode {
    // SAFETY: no other thread has been started yet.
    #[allow(unsafe_code)]
    unsafe {
        std::env::set_var("ORT_DISABLE_TELEMETRY", "1");
    }
    antiphon_telemetry::init_logs();
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds quickly")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    // Engines have threads of their own; these only move messages.
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let runtime = runtime.worker_threads(cores::count().clamp(2, 8)).enable_all().build();
    let outcome = runtime.map_err(anyhow::Error::from).and_then(|runtime| {
        let outcome = runtime.block_on(work);
        runtime.shutdown_background();
        outcome
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{ERROR_PREFIX}{error:#}");
            ExitCode::FAILURE
        }
    }
}
