//! `antiphon ask`: one turn on the Realtime socket, with turn detection off.

use std::{path::PathBuf, time::Duration};

use antiphon_audio::{HEARING_RATE, resample};
use anyhow::{Result, anyhow, bail, ensure};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::{
    Ledger, RATE, Target, cost,
    socket::{self, Receiver, Sender, string},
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
    ledger: Ledger,
    trace_id: String,
    cost: Value,
    /// Each call, with its arguments and its result.
    tools: Vec<Value>,
    #[serde(skip)]
    audio: Vec<f32>,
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
        let turn = take_turn(&mut sender, &mut receiver, question).await;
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
            let (name, status) =
                (string(&call["name"]), call["status"].as_str().unwrap_or("waits"));
            let line = printable(&format!("{name} {} {status}", call["arguments"]));
            print(format_args!("tool      {line}"))?;
        }
        print(format_args!("antiphon  {reply}\ntime      {}", turn.ledger))?;
        match turn.cost["micro_usd"] == 0 {
            true => Ok(()),
            false => print(format_args!("cost      {}", cost::in_words(&turn.cost))),
        }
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
) -> Result<Turn> {
    let session = json!({
        "type": "realtime",
        "audio": {"input": {
            "format": {"type": "audio/pcm", "rate": HEARING_RATE},
            "turn_detection": null,
        }},
        // A file holds no echo, and whoever runs this command means to be answered.
        "antiphon": {"cancels_echo": true, "wake_phrase": ""},
    });
    sender.send(&json!({"type": "session.update", "session": session})).await?;
    while next(receiver).await?["type"] != "session.updated" {}

    let transcript = match question {
        // Reading goes on during the upload, or partial transcripts could block the server.
        Question::Spoken(samples) => {
            tokio::try_join!(upload(sender, &samples), transcript(receiver))?.1
        }
        Question::Typed(text) => {
            let content = json!([{"type": "input_text", "text": text}]);
            let item = json!({"type": "message", "role": "user", "content": content});
            sender.send(&json!({"type": "conversation.item.create", "item": item})).await?;
            text
        }
    };
    let mut turn = Turn { transcript, ..Turn::default() };
    if !turn.transcript.is_empty() {
        sender
            .send(&json!({"type": "response.create", "response": {"metadata": {"from": "ask"}}}))
            .await?;
        turn.receive_reply(receiver).await?;
    }
    Ok(turn)
}

async fn upload(sender: &mut Sender, samples: &[f32]) -> Result<()> {
    for piece in samples.chunks(APPEND_SAMPLES) {
        sender.send(&socket::append(piece)).await?;
    }
    sender.send(&json!({"type": "input_audio_buffer.commit"})).await
}

async fn transcript(receiver: &mut Receiver) -> Result<String> {
    loop {
        let event = next(receiver).await?;
        match string(&event["type"]) {
            "conversation.item.input_audio_transcription.completed" => {
                return Ok(string(&event["transcript"]).trim().into());
            }
            "antiphon.utterance.discarded" => return Ok(String::new()),
            _ => {}
        }
    }
}

impl Turn {
    async fn receive_reply(&mut self, receiver: &mut Receiver) -> Result<()> {
        while !is_our_response(&next(receiver).await?) {}
        while !self.note(next(receiver).await?)? {}
        let late_ledger = async {
            while self.ledger.stages.is_empty() {
                self.note(next(receiver).await?)?;
            }
            Ok(())
        };
        // A reply with nothing audible in it has no ledger.
        timeout(LEDGER_LIMIT, late_ledger).await.unwrap_or(Ok(()))
    }

    /// Returns whether the reply is over.
    fn note(&mut self, mut event: Value) -> Result<bool> {
        match string(&event["type"]) {
            "response.output_audio.delta" => self.audio.extend(socket::take_audio(&mut event)),
            "response.output_audio_transcript.done" => {
                self.reply = string(&event["transcript"]).trim().into();
            }
            "antiphon.ledger" => {
                self.ledger = Ledger::of(&event).unwrap_or_default();
                self.trace_id = string(&event["trace_id"]).into();
            }
            "antiphon.cost" => self.cost = event["cost"].take(),
            "antiphon.tool.started" => {
                let fields = ["call_id", "name", "arguments"];
                self.tools.push(fields.iter().map(|&field| (field, event[field].take())).collect());
            }
            "antiphon.tool.result" => {
                for call in self.tools.iter_mut().filter(|it| it["call_id"] == event["call_id"]) {
                    call["status"] = event["status"].clone();
                    call["result"] = event["content"].clone();
                }
            }
            "response.done" if event["response"]["status"] == "cancelled" => {
                bail!("someone else in the conversation interrupted the reply; ask again")
            }
            "response.done" => return Ok(true),
            _ => {}
        }
        Ok(false)
    }
}

/// A timer that has been waiting for a listener speaks first.
fn is_our_response(event: &Value) -> bool {
    event["type"] == "response.created" && event["response"]["metadata"]["from"] == "ask"
}

/// The next event. One that reports a failure is an error.
async fn next(receiver: &mut Receiver) -> Result<Value> {
    let event = timeout(EVENT_LIMIT, receiver.next()).await.map_err(|_| {
        let limit = EVENT_LIMIT.as_secs();
        anyhow!("the gateway sent nothing for {limit} s; check `antiphon status` and its log")
    })??;
    if event["type"] == "antiphon.card" && event["card"]["state"] == "ringing" {
        eprintln!("Due: {}", printable(string(&event["card"]["name"])));
    }
    socket::failure(&event).map_or(Ok(event), |message| Err(anyhow!(message)))
}
