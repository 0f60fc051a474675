//! The commands that talk to a running gateway, and the simulated caller that measures one.

mod ask;
mod bench;
pub mod caller;
mod gateway;
mod ledger;
mod self_test;
mod socket;
mod sound;
mod stage;
mod statistics;
mod status;
mod talk;
mod text;
mod words;

use std::path::Path;

use antiphon_media::Recording;
use anyhow::anyhow;
pub use gateway::{Gateway, Replica, Status};
pub use ledger::Ledger;
pub use statistics::percentile;
pub use words::{word_error_rate, word_errors};

/// The Realtime protocol's default sample rate, in both directions.
pub const RATE: u32 = 24_000;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the replicas of a running system
    Status(status::Arguments),
    /// Take one turn, from an audio file or text
    Ask(ask::Arguments),
    /// Print the words in an audio file
    Transcribe(stage::Transcribe),
    /// Speak text into a WAV file
    Say(stage::Say),
    /// Check a running system from end to end
    SelfTest(self_test::Arguments),
    /// Hold a conversation on this machine's microphone and loudspeaker
    Talk(talk::Arguments),
    /// Time voice to voice, on any Realtime server
    Bench(bench::Arguments),
}

impl Command {
    pub async fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Status(command) => command.run().await,
            Self::Ask(command) => command.run().await,
            Self::Transcribe(command) => command.run().await,
            Self::Say(command) => command.run().await,
            Self::SelfTest(command) => command.run().await,
            Self::Talk(command) => command.run().await,
            Self::Bench(command) => command.run().await,
        }
    }
}

/// Decodes an audio file, and names it in any error.
fn read_audio(path: &Path) -> anyhow::Result<Recording> {
    antiphon_media::decode_file(path).map_err(|error| anyhow!("{}: {error}", path.display()))
}

/// The flag that every command here shares.
#[derive(clap::Args)]
struct Target {
    /// The gateway's address
    #[arg(long = "url", value_name = "URL", env = "ANTIPHON_URL")]
    #[arg(default_value = "http://127.0.0.1:8770", value_parser = Gateway::new)]
    gateway: Gateway,
}
