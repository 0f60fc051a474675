//! `antiphon ask`: one turn on the Realtime socket, with turn detection off.

use std::{path::PathBuf, time::Duration};

use antiphon_audio::{HEARING_RATE, resample};
use antiphon_wire::{
    audio::AudioFormat,
    client::ClientEvent,
    cost::Cost,
    extension::{ToolCall, ToolStatus},
    response::ResponseStatus,
    server::ServerEvent,
    settings::{Extension, InputUpdate, Modality, ResponseOptions, Update},
};
use anyhow::{Result, anyhow, bail, ensure};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::{
    RATE, Target, cost, events,
    ledger::StageTimes,
    socket::{self, Receiver, Sender},
    text::{check_destination, print, print_json, printable, write_file},
};

/// The longest silence from the server, which may be recognising minutes of speech.
const EVENT_LIMIT: Duration = Duration::from_secs(180);
const LEDGER_LIMIT: Duration = Duration::from_secs(2);
const APPEND_SAMPLES: usize = HEARING_RATE as usize / 5;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("question").required(true).args(["file", "text"]))]
pub struct Arguments {
    /// The question, as audio in any common format
    file: Option<PathBuf>,
    /// The question, as text
    #[arg(long, allow_hyphen_values = true)]
    text: Option<String>,
    /// Save the spoken reply as WAV
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Answer in text only, with no wait for the voice
    #[arg(long, conflicts_with = "out")]
    silent: bool,
    /// Continue a named conversation
    #[arg(long, value_name = "NAME", value_parser = socket::conversation_name)]
    conversation: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    target: Target,
}

#[derive(Default, Serialize)]
struct Turn {
    transcript: String,
    reply: String,
    ledger: StageTimes,
    trace_id: String,
    #[serde(serialize_with = "with_sorted_keys")]
    cost: Option<Cost>,
    tools: Vec<ToolUse>,
    #[serde(skip)]
    audio: Vec<f32>,
}

/// A call of a tool. One that waits for approval has no result yet.
#[derive(Serialize)]
struct ToolUse {
    arguments: Value,
    call_id: String,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<ToolStatus>,
}

/// As `antiphon cost --json` prints it.
fn with_sorted_keys<S: Serializer>(cost: &Option<Cost>, to: S) -> Result<S::Ok, S::Error> {
    json!(cost).serialize(to)
}

enum Question {
    Spoken(Vec<f32>),
    Typed(String),
}

impl Arguments {
    pub async fn run(self) -> Result<()> {
        let question = self.question()?;
        self.out.as_deref().map(check_destination).transpose()?;
        let gateway = &self.target.gateway;
        gateway.ensure_ready().await?;
        let url = gateway.realtime_url(self.conversation.as_deref());
        let (mut sender, mut receiver) = socket::connect(&url).await?;
        let turn = take_turn(&mut sender, &mut receiver, question, self.silent);
        let turn = gateway.unless_frozen(turn).await;
        sender.close().await;
        let turn = turn?;
        if let Some(path) = &self.out {
            write_file(path, antiphon_media::encode_wav(&turn.audio, RATE))?;
        }
        if self.json {
            return print_json(&turn);
        }
        if turn.transcript.is_empty() {
            eprintln!("No speech was heard.");
            return Ok(());
        }
        let (heard, reply) = (printable(&turn.transcript), printable(&turn.reply));
        print(format_args!("you       {heard}"))?;
        for call in &turn.tools {
            let status = call.status.map_or("waits".into(), |status| status.to_string());
            let line = printable(&format!("{} {} {status}", call.name, call.arguments));
            print(format_args!("tool      {line}"))?;
        }
        print(format_args!("antiphon  {reply}"))?;
        if !self.silent {
            print(format_args!("time      {}", turn.ledger))?;
        }
        let amount = turn.cost.unwrap_or_default().total;
        if amount.micro_usd == Some(0) {
            return Ok(());
        }
        print(format_args!("cost      {}", cost::in_words(amount)))
    }

    fn question(&self) -> Result<Question> {
        let Some(file) = &self.file else {
            let text = self.text.as_deref().unwrap_or_default().trim();
            ensure!(!text.is_empty(), "--text is empty; give a question to ask");
            return Ok(Question::Typed(text.into()));
        };
        let audio = crate::audio::read(file)?;
        let mut samples = resample(&audio.samples, audio.sample_rate, HEARING_RATE)?;
        // The protocol refuses to commit a buffer that is all but empty.
        samples.resize(samples.len().max(APPEND_SAMPLES), 0.0);
        Ok(Question::Spoken(samples))
    }
}

async fn take_turn(
    sender: &mut Sender,
    receiver: &mut Receiver,
    question: Question,
    is_silent: bool,
) -> Result<Turn> {
    sender.send(&session_update()).await?;
    while !matches!(next(receiver).await?, ServerEvent::SessionUpdated(_)) {}

    let transcript = match question {
        // Reading goes on during the upload, or partial transcripts could block the server.
        Question::Spoken(samples) => {
            tokio::try_join!(upload(sender, &samples), transcript(receiver))?.1
        }
        Question::Typed(text) => {
            sender.send(&events::user_text(&text)).await?;
            text
        }
    };
    let mut turn = Turn { transcript, ..Turn::default() };
    if !turn.transcript.is_empty() {
        let options = ResponseOptions {
            metadata: our_metadata(),
            output_modalities: is_silent.then(|| vec![Modality::Text]),
            ..ResponseOptions::default()
        };
        sender.send(&ClientEvent::Respond { response: Some(Box::new(options)) }).await?;
        turn.receive_reply(receiver).await?;
    }
    Ok(turn)
}

fn session_update() -> ClientEvent {
    let input = InputUpdate {
        format: Some(AudioFormat::pcm(HEARING_RATE)),
        turn_detection: Some(None),
        ..InputUpdate::default()
    };
    // A file holds no echo, and whoever runs this command means to be answered.
    let extension = Extension {
        cancels_echo: Some(true),
        wake_phrase: Some(String::new()),
        announcements: Some(false),
        ..Extension::default()
    };
    events::update_session(Update {
        audio: Some(events::input_audio(input)),
        antiphon: Some(extension),
        ..Update::default()
    })
}

async fn upload(sender: &mut Sender, samples: &[f32]) -> Result<()> {
    for piece in samples.chunks(APPEND_SAMPLES) {
        sender.send(&events::append(piece)).await?;
    }
    sender.send(&ClientEvent::Commit).await
}

async fn transcript(receiver: &mut Receiver) -> Result<String> {
    loop {
        match next(receiver).await? {
            ServerEvent::TranscriptionCompleted(done) => return Ok(done.transcript.trim().into()),
            ServerEvent::Discarded { .. } => return Ok(String::new()),
            _ => {}
        }
    }
}

impl Turn {
    async fn receive_reply(&mut self, receiver: &mut Receiver) -> Result<()> {
        while !is_our_response(&next(receiver).await?) {}
        while !self.note(next(receiver).await?)? {}
        // A reply with nothing audible in it has no ledger.
        if self.audio.is_empty() {
            return Ok(());
        }
        let late_ledger = async {
            while self.ledger.stages.is_empty() {
                self.note(next(receiver).await?)?;
            }
            Ok(())
        };
        timeout(LEDGER_LIMIT, late_ledger).await.unwrap_or(Ok(()))
    }

    /// Returns whether the reply is over.
    fn note(&mut self, event: ServerEvent) -> Result<bool> {
        match event {
            ServerEvent::AudioDelta(audio) => self.audio.extend(events::samples(&audio)),
            ServerEvent::AudioTranscriptDone { transcript: text, .. }
            | ServerEvent::TextDone { text, .. } => {
                self.reply = text.trim().into();
            }
            ServerEvent::Ledger(timing) => {
                self.ledger = timing.ledger.into();
                self.trace_id = timing.trace_id;
            }
            ServerEvent::Cost { cost, .. } => self.cost = Some(cost),
            ServerEvent::ToolStarted(ToolCall { call_id, name, arguments, .. }) => {
                self.tools.push(ToolUse { arguments, call_id, name, result: None, status: None });
            }
            ServerEvent::ToolResult(result) => {
                for call in self.tools.iter_mut().filter(|call| call.call_id == result.call_id) {
                    call.status = Some(result.status);
                    call.result = Some(result.content.clone());
                }
            }
            ServerEvent::ResponseDone { response }
                if response.status == ResponseStatus::Cancelled =>
            {
                bail!("someone else in the conversation interrupted the reply; ask again")
            }
            ServerEvent::ResponseDone { .. } => return Ok(true),
            _ => {}
        }
        Ok(false)
    }
}

fn our_metadata() -> Value {
    json!({"from": "ask"})
}

/// Another device's reply may come first.
fn is_our_response(event: &ServerEvent) -> bool {
    matches!(event, ServerEvent::ResponseCreated { response } if response.metadata == our_metadata())
}

/// The next event. One that reports a failure is an error.
async fn next(receiver: &mut Receiver) -> Result<ServerEvent> {
    let event = timeout(EVENT_LIMIT, receiver.next()).await.map_err(|_| {
        let limit = EVENT_LIMIT.as_secs();
        anyhow!("the gateway sent nothing for {limit} s; check `antiphon status` and its log")
    })??;
    events::check(&event)?;
    Ok(event)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_has_a_result_only_for_a_call_that_got_one() {
        let mut turn = Turn::default();
        for event in [
            json!({"type": "antiphon.tool.started", "call_id": "a", "name": "f", "arguments": {"n": 1}}),
            json!({"type": "antiphon.tool.started", "call_id": "b", "name": "g", "arguments": {}}),
            json!({"type": "antiphon.tool.result", "call_id": "a", "status": "timed_out", "content": "late"}),
            json!({"type": "antiphon.ledger", "trace_id": "t", "ledger": {"total_ms": 2.0, "hosts": {}}}),
            json!({"type": "antiphon.cost", "item_id": "i", "cost": {"known_micro_usd": 3, "unknown_calls": 1}}),
        ] {
            assert!(!turn.note(events::parse(&event.to_string())).unwrap());
        }
        assert_eq!(turn.tools[0].status.unwrap().to_string(), "timed_out");
        assert_eq!(
            serde_json::to_string(&turn).unwrap(),
            concat!(
                r#"{"transcript":"","reply":"","ledger":{"total_ms":2.0,"stages":{}},"trace_id":"t","#,
                r#""cost":{"known_micro_usd":3,"micro_usd":null,"stages":{},"unknown_calls":1},"#,
                r#""tools":[{"arguments":{"n":1},"call_id":"a","name":"f","result":"late","#,
                r#""status":"timed_out"},{"arguments":{},"call_id":"b","name":"g"}]}"#,
            )
        );
    }
}
