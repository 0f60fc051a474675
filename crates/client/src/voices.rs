//! `antiphon voices`.

use std::{
    io::{IsTerminal, stdin},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use reqwest::{Method, multipart};
use serde_json::{Value, json};

use crate::{
    Gateway, Target,
    report::Report,
    socket::string,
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
        let (route, body, report) = match self {
            Self::List(report) => return list(&report).await,
            Self::Audition { voice, out, output, target } => {
                return audition(&target.gateway, voice, out, output).await;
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
                return print(outcome(&gateway.answer(request).await?));
            }
            Self::Design { description, report } => {
                ("design", json!({"description": description.join(" ")}), report)
            }
            Self::Save { name, report } => ("save", json!({"name": name}), report),
            Self::Restore(report) => ("restore", json!({}), report),
            Self::Delete { name, report } => ("delete", json!({"voice": name}), report),
        };
        let answer = report.post(&format!("v1/voices/{route}"), &body).await?;
        report.show(&answer, || outcome(&answer))
    }
}

async fn list(report: &Report) -> Result<()> {
    let mut offers = report.get("v1/offers", &[("stage", "tts")]).await?;
    offers["in_use"] = report.get("v1/settings", &[]).await?["settings"]["tts.voice"].take();
    report.show(&offers, || listing(&offers))
}

fn listing(offers: &Value) -> String {
    let (voices, in_use) = (offers["voices"].as_array(), &offers["in_use"]);
    let Some(voices) = voices.filter(|voices| !voices.is_empty()) else {
        return format!("{} does not list its voices.", printable(string(&offers["provider"])));
    };
    let mut rows = vec![["VOICE", "NAME", "NOTE"].map(String::from).to_vec()];
    for voice in voices {
        let (id, name) = (&voice["id"], &voice["name"]);
        let notes =
            [(id == in_use || name == in_use, "in use"), (voice["custom"] == true, "custom")];
        let notes = Vec::from_iter(notes.into_iter().filter_map(|(holds, it)| holds.then_some(it)));
        let name = if name == id { "" } else { string(name) };
        rows.push(vec![string(id).into(), name.into(), notes.join(", ")]);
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
    let wav = gateway.bytes(request.json(&json!({"voice": voice.unwrap_or_default()}))).await?;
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

fn outcome(answer: &Value) -> String {
    let result = match (answer["deleted"].as_str(), string(&answer["voice"])) {
        (Some(voice), _) => format!("Deleted {voice}."),
        (None, "") => "The voice is now the server's own choice.".into(),
        (None, voice) => format!("The voice is now {voice}."),
    };
    let warnings = answer["warnings"].as_array().into_iter().flatten().map(string);
    Vec::from_iter([&*result].into_iter().chain(warnings).map(printable)).join("\n")
}
