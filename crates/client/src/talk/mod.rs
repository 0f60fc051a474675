//! `antiphon talk`: a conversation on this machine's microphone and loudspeaker.

mod keys;
mod link;
mod screen;
mod session;

use std::time::Duration;

use antiphon_audio::HEARING_RATE;
use antiphon_wire::{
    audio::AudioFormat,
    client::ClientEvent,
    settings::{Extension, InputUpdate, Update},
};
use anyhow::Result;
use tokio::signal::unix::{SignalKind, signal};

use self::{link::Link, session::Session};
use crate::{
    Target, events, socket,
    sound::{self, DeviceChoice, Sound},
    text::{print, table},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// List the microphones and loudspeakers, and stop
    #[arg(long)]
    list_devices: bool,
    #[command(flatten)]
    devices: DeviceChoice,
    /// Continue a named conversation
    #[arg(long, value_name = "NAME", value_parser = socket::conversation_name)]
    conversation: Option<String>,
    /// Listen only while Space is held, or between two presses where releases are not reported
    #[arg(long)]
    push_to_talk: bool,
    /// Ignore the microphone while a reply plays, and cancel no echo
    #[arg(long)]
    half_duplex: bool,
    /// Have each turn repeated back, with no language model
    #[arg(long)]
    parrot: bool,
    /// Answer only after this phrase; "" turns the configured one off
    #[arg(long, value_name = "PHRASE")]
    wake: Option<String>,
    /// Faint noise before each reply, for a loudspeaker that dozes and clips first words
    #[arg(long, value_name = "MS", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=3000))]
    lead_in_ms: u64,
    #[command(flatten)]
    target: Target,
}

impl Arguments {
    pub async fn run(self) -> Result<()> {
        if self.list_devices {
            return list_devices();
        }
        // Caught from the start, so that no signal leaves the terminal raw.
        let mut interrupt = signal(SignalKind::interrupt())?;
        let mut terminate = signal(SignalKind::terminate())?;
        let mut hang_up = signal(SignalKind::hangup())?;
        let mut quit = signal(SignalKind::quit())?;
        tokio::select! {
            outcome = self.converse() => outcome,
            _ = interrupt.recv() => Ok(()),
            _ = terminate.recv() => Ok(()),
            _ = hang_up.recv() => Ok(()),
            _ = quit.recv() => Ok(()),
        }
    }

    async fn converse(&self) -> Result<()> {
        let gateway = &self.target.gateway;
        gateway.ensure_ready().await?;
        // Only a conversation with a name can be joined again after a lost connection.
        let unnamed = format!("talk-{}", uuid::Uuid::new_v4().simple());
        let url = gateway.realtime_url(Some(self.conversation.as_ref().unwrap_or(&unnamed)));
        let link = Link::open(url, self.session_update()).await?;
        let lead_in = Duration::from_millis(self.lead_in_ms);
        let sound = Sound::open(&self.devices, !self.half_duplex, lead_in)?;
        let invitation = match self.wake.as_deref().filter(|phrase| !phrase.trim().is_empty()) {
            Some(phrase) => format!("Say \"{phrase}\" and then your request."),
            None => "Just speak.".into(),
        };
        Session::new(sound, link, self.push_to_talk, &invitation)?.run().await
    }

    /// Flags that were not given leave the system's own settings alone.
    fn session_update(&self) -> ClientEvent {
        let extension = Extension {
            cancels_echo: Some(!self.half_duplex),
            controls_playback: Some(true),
            announcements: Some(true),
            half_duplex: self.half_duplex.then_some(true),
            parrot: self.parrot.then_some(true),
            wake_phrase: self.wake.as_ref().map(|phrase| phrase.trim().into()),
            ..Extension::default()
        };
        let format = Some(AudioFormat::pcm(HEARING_RATE));
        events::update_session(Update {
            audio: Some(events::input_audio(InputUpdate { format, ..InputUpdate::default() })),
            antiphon: Some(extension),
            ..Update::default()
        })
    }
}

fn list_devices() -> Result<()> {
    let mut rows = vec![["ID", "INPUT", "OUTPUT", "NAME"].map(String::from).to_vec()];
    let mark = |can| if can { "yes" } else { "-" }.to_owned();
    for device in sound::list()? {
        rows.push(vec![device.id, mark(device.input), mark(device.output), device.name]);
    }
    print(table(&rows))
}
