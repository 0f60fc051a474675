//! The commands that talk to a running gateway, and the simulated caller that measures one.

mod access;
mod address;
mod alarms;
mod ask;
mod audio;
mod backup;
mod bench;
pub mod caller;
mod conversations;
mod cost;
mod devices;
mod events;
mod gateway;
mod ledger;
mod lists;
mod memories;
mod providers;
mod report;
mod self_test;
mod settings;
mod soak;
mod socket;
mod sound;
mod stage;
mod statistics;
mod status;
mod talk;
mod target;
mod text;
mod tools;
mod voices;
mod words;

pub use access::Endpoint;
pub use antiphon_media::load_ffmpeg;
pub use audio::RATE;
pub use backup::{Reach, Restore};
pub use gateway::Gateway;
pub use sound::list as sound_devices;
pub use statistics::percentile;
use target::Target;
pub use words::{word_error_rate, word_errors};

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
    /// Run many turns and connections, and check that they leave nothing behind
    Soak(soak::Arguments),
    /// Show the settings that can be changed while the system runs
    Settings(report::Report),
    /// Change a provider, model, voice, persona or other setting, from the next turn on
    Set(settings::Set),
    /// Undo `set`
    Reset(settings::Reset),
    /// List the personas
    Personas(report::Report),
    /// List each stage's providers, or one provider's models
    Providers(providers::Arguments),
    /// List, hear, clone or design the speech provider's voices
    #[command(subcommand)]
    Voices(voices::Voices),
    /// Show what turns have cost
    Cost(cost::Arguments),
    /// List or reload the agent's tools, or show what they have done
    #[command(subcommand)]
    Tools(tools::Tools),
    /// List, approve or deny high-risk actions
    #[command(subcommand)]
    Approvals(tools::Approvals),
    /// Print a link and a QR code that let one browser in
    Pair(devices::Pair),
    /// List, add or revoke the devices that may connect
    #[command(subcommand)]
    Devices(devices::Devices),
    /// List, search, read, rename, export or delete stored conversations
    #[command(subcommand)]
    Conversations(conversations::Conversations),
    /// List, search, add or delete long-term memories
    #[command(subcommand)]
    Memories(memories::Memories),
    /// List, add or delete alarms and reminders
    #[command(subcommand)]
    Alarms(alarms::Alarms),
    /// Show or change the shopping list and the other lists
    #[command(subcommand)]
    Lists(lists::Lists),
    /// Copy a running system's conversations, memories, alarms, lists, devices and certificate authority to a file
    Backup(backup::Backup),
    /// Put a backup or a snapshot in their place, whether or not the system runs
    Restore(backup::Restore),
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
            Self::Soak(command) => command.run().await,
            Self::Settings(report) => settings::show(report).await,
            Self::Set(command) => command.run().await,
            Self::Reset(command) => command.run().await,
            Self::Personas(report) => settings::personas(report).await,
            Self::Providers(command) => command.run().await,
            Self::Voices(command) => command.run().await,
            Self::Cost(command) => command.run().await,
            Self::Tools(command) => command.run().await,
            Self::Approvals(command) => command.run().await,
            Self::Pair(command) => command.run().await,
            Self::Devices(command) => command.run().await,
            Self::Conversations(command) => command.run().await,
            Self::Memories(command) => command.run().await,
            Self::Alarms(command) => command.run().await,
            Self::Lists(command) => command.run().await,
            Self::Backup(command) => command.run().await,
            Self::Restore(command) => command.run().await,
        }
    }
}
