//! `antiphon voices`.

use std::{
    io::{IsTerminal, stdin},
    path::PathBuf,
};

use antiphon_wire::{
    controls::{Offers, Settings},
    routes::voices::{VoiceDeleted, VoiceInUse, VoiceRequest},
};
use anyhow::{Result, ensure};
use reqwest::{Method, multipart};

use crate::{
    Gateway, Target,
    report::Report,
    text::{check_destination, print, printable, table, write_file},
};

const NOTICE: &str = "Clone only your own voice, or one whose owner has agreed to it. Passing for \
    someone else is unlawful in many places. The recording is sent to the speech provider's \
    server, which keeps it until you delete the voice.";

#[derive(clap::Subcommand)]
pub enum Voices {
    /// List the voices of the speech provider
    List(Report),
    /// Hear a voice, without changing the one in use
    Audition {
        /// As `antiphon voices list` shows it [default: the one in use]
        voice: Option<String>,
        /// Write a WAV file, and play nothing
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
        /// The loudspeaker: an id from `talk --list-devices`, or part of its name
        #[arg(long, value_name = "DEVICE", conflicts_with = "out")]
        output: Option<String>,
        #[command(flatten)]
        target: Target,
    },
    /// Make a voice from a recording, and use it
    Clone {
        name: String,
        /// One person speaking for 10 to 30 seconds, in any common format
        file: PathBuf,
        /// The speaker has agreed to it, so do not ask
        #[arg(long)]
        consent: bool,
        /// What is said in the recording, which helps some servers
        #[arg(long, value_name = "TEXT")]
        transcript: Option<String>,
        #[command(flatten)]
        target: Target,
    },
    /// Make a voice from a description, and use it
    Design {
        #[arg(required = true)]
        description: Vec<String>,
        #[command(flatten)]
        report: Report,
    },
    /// Keep the designed or cloned voice that is in use under a name
    Save {
        name: String,
        #[command(flatten)]
        report: Report,
    },
    /// Go back to the voice before the last clone or design, or else to the configured one
    Restore(Report),
    /// Delete a designed or cloned voice from the provider's server
    Delete {
        name: String,
        #[command(flatten)]
        report: Report,
    },
}

impl Voices {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::List(report) => list(&report).await,
            Self::Audition { voice, out, output, target } => {
                audition(&target.gateway, voice, out, output).await
            }
            Self::Clone { name, file, consent, transcript, target: Target { gateway } } => {
                let sound = crate::audio::read(&file)?;
                eprintln!("{NOTICE}");
                ensure!(
                    consent || agrees()?,
                    "nothing was sent; once the speaker has agreed, answer yes or pass --consent"
                );
                let wav = antiphon_media::encode_wav(&sound.samples, sound.sample_rate);
                let form = (multipart::Form::new().text("name", name).text("consent", "true"))
                    .text("transcript", transcript.unwrap_or_default())
                    .part("file", multipart::Part::bytes(wav).file_name("voice.wav"));
                let request = gateway.request(Method::POST, "v1/voices/clone", &[]).multipart(form);
                print(outcome(&gateway.answer(request).await?))
            }
            Self::Design { description, report } => {
                let description = description.join(" ");
                let request = VoiceRequest { description, ..VoiceRequest::default() };
                switch(&report, "v1/voices/design", &request).await
            }
            Self::Save { name, report } => {
                let request = VoiceRequest { name, ..VoiceRequest::default() };
                switch(&report, "v1/voices/save", &request).await
            }
            Self::Restore(report) => {
                switch(&report, "v1/voices/restore", &VoiceRequest::default()).await
            }
            Self::Delete { name, report } => {
                let request = VoiceRequest { voice: name, ..VoiceRequest::default() };
                let answer = report.post::<VoiceDeleted>("v1/voices/delete", &request).await?;
                report
                    .show(&answer.json, || printable(&format!("Deleted {}.", answer.body.deleted)))
            }
        }
    }
}

async fn switch(report: &Report, route: &str, request: &VoiceRequest) -> Result<()> {
    let answer = report.post(route, request).await?;
    report.show(&answer.json, || outcome(&answer.body))
}

async fn list(report: &Report) -> Result<()> {
    let mut offers = report.get("v1/offers", &[("stage", "tts")]).await?;
    let mut live: Settings = report.get("v1/settings", &[]).await?.body;
    let in_use = live.settings.remove("tts.voice").unwrap_or_default();
    offers.json["in_use"] = in_use.clone();
    report.show(&offers.json, || listing(&offers.body, in_use.as_str()))
}

fn listing(offers: &Offers, in_use: Option<&str>) -> String {
    if offers.voices.is_empty() {
        return format!("{} does not list its voices.", printable(&offers.provider));
    }
    let mut rows = vec![["VOICE", "NAME", "NOTE"].map(String::from).to_vec()];
    for voice in &offers.voices {
        let mut notes = Vec::new();
        if in_use.is_some_and(|used| used == voice.id || used == voice.name) {
            notes.push("in use");
        }
        if voice.custom {
            notes.push("custom");
        }
        let name = if voice.name == voice.id { "" } else { &voice.name };
        rows.push(vec![voice.id.clone(), name.into(), notes.join(", ")]);
    }
    table(&rows)
}

async fn audition(
    gateway: &Gateway,
    voice: Option<String>,
    out: Option<PathBuf>,
    loudspeaker: Option<String>,
) -> Result<()> {
    out.as_deref().map(check_destination).transpose()?;
    let request = gateway.request(Method::POST, "v1/voices/audition", &[]);
    let body = VoiceRequest { voice: voice.unwrap_or_default(), ..VoiceRequest::default() };
    let wav = gateway.bytes(request.json(&body)).await?;
    match out {
        Some(file) => write_file(&file, wav),
        None => {
            crate::sound::play_once(loudspeaker.as_deref(), &antiphon_media::decode_bytes(&wav)?)
        }
    }
}

/// Only a person at a terminal can agree here.
fn agrees() -> Result<bool> {
    let mut answer = String::new();
    if stdin().is_terminal() {
        eprint!("Has the speaker agreed? Type yes to go on: ");
        stdin().read_line(&mut answer)?;
    }
    Ok(answer.trim().eq_ignore_ascii_case("yes"))
}

fn outcome(answer: &VoiceInUse) -> String {
    let result = match answer.voice.as_deref() {
        None | Some("") => "The voice is now the server's own choice.".into(),
        Some(voice) => format!("The voice is now {voice}."),
    };
    let lines = [&result].into_iter().chain(&answer.warnings).map(|line| printable(line));
    lines.collect::<Vec<_>>().join("\n")
}
