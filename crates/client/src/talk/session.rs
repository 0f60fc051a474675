//! Joins the devices, the gateway and the screen.

use std::time::Duration;

use antiphon_audio::{HEARING_RATE, level_db};
use anyhow::{Result, ensure};
use serde_json::{Value, json};
use tokio::time::{Instant, MissedTickBehavior, interval};

use super::{
    keys::{Key, Keys},
    link::{Link, News},
    screen::{Label, Live, Screen},
};
use crate::{
    Ledger,
    socket::{self, string},
    sound::{POLL, Sound},
};

const DRAW_EVERY: Duration = Duration::from_millis(66);
const REPORT_EVERY: Duration = Duration::from_millis(100);
const LOSS_NOTE_EVERY: Duration = Duration::from_secs(10);
/// How far the level meter falls at each redraw.
const METER_FALL_DB: f32 = 3.0;

pub struct Session {
    sound: Sound,
    link: Link,
    screen: Screen,
    keys: Keys,
    /// Whether the key is down, if there is one.
    push_to_talk: Option<bool>,
    connected: bool,
    ever_connected: bool,
    /// What to say once the devices run and the gateway has accepted the session.
    welcome: Option<String>,
    state: String,
    caption: Option<(Label, String)>,
    /// Comes as a reply starts, and is shown below it.
    ledger: Option<Ledger>,
    level_db: f32,
    reported: (Instant, Value),
    /// Microphone samples that a congested link had no room for.
    unsent: u64,
    loss_noted: Option<(Instant, u64)>,
}

impl Session {
    pub fn new(sound: Sound, link: Link, push_to_talk: bool, invitation: &str) -> Result<Self> {
        let (screen, keys) = Screen::open(push_to_talk)?;
        let invitation = if push_to_talk { keys.push_to_talk_hint() } else { invitation };
        Ok(Self {
            welcome: Some(format!("Ready, on {}. {invitation}", sound.description())),
            sound,
            link,
            screen,
            keys,
            push_to_talk: push_to_talk.then_some(false),
            connected: false,
            ever_connected: false,
            state: "listening".into(),
            caption: None,
            ledger: None,
            level_db: f32::MIN,
            reported: (Instant::now(), Value::Null),
            unsent: 0,
            loss_noted: None,
        })
    }

    /// Runs until the user quits or a device fails.
    pub async fn run(mut self) -> Result<()> {
        let [mut polls, mut draws] = [POLL, DRAW_EVERY].map(|period| {
            let mut ticks = interval(period);
            ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
            ticks
        });
        loop {
            tokio::select! {
                news = self.link.next() => match news {
                    News::Event(event) => self.handle(event)?,
                    News::Lost(cause) => self.disconnected(&cause)?,
                    News::Refused(refusal) => return Err(refusal),
                },
                _ = polls.tick() => {
                    self.listen()?;
                    self.report_playback();
                    match self.keys.poll()? {
                        Some(Key::Quit) => return Ok(()),
                        Some(Key::Hold(held)) => self.hold(held),
                        Some(Key::Toggle) => self.hold(self.push_to_talk == Some(false)),
                        None => {}
                    }
                }
                _ = draws.tick() => self.draw()?,
            }
        }
    }

    fn listen(&mut self) -> Result<()> {
        let heard = self.sound.poll()?.clean;
        self.level_db = self.level_db.max(level_db(&heard));
        if heard.is_empty() || !self.connected || self.push_to_talk == Some(false) {
            return Ok(());
        }
        if self.link.is_congested() {
            self.unsent += heard.len() as u64;
        } else {
            self.link.send(socket::append(&heard));
        }
        Ok(())
    }

    fn report_playback(&mut self) {
        let playback = &self.sound.playback;
        let too_soon = playback.is_sounding() && self.reported.0.elapsed() < REPORT_EVERY;
        let Some((item, played_ms)) = playback.position().filter(|_| !too_soon) else { return };
        let last = &self.reported.1;
        if last["item_id"] != item || last["played_ms"].as_u64() < Some(played_ms) {
            let event =
                json!({"type": "antiphon.playback", "item_id": item, "played_ms": played_ms});
            self.reported = (Instant::now(), event.clone());
            if self.connected {
                self.link.send(event);
            }
        }
    }

    fn hold(&mut self, held: bool) {
        if self.connected && self.push_to_talk == Some(!held) {
            self.push_to_talk = Some(held);
            if held {
                self.sound.playback.drop_queue();
            }
            self.link.send(json!({"type": "antiphon.push_to_talk", "held": held}));
        }
    }

    fn handle(&mut self, mut event: Value) -> Result<()> {
        let playback = &mut self.sound.playback;
        let transcript = string(&event["transcript"]);
        match string(&event["type"]) {
            "response.output_audio.delta" => {
                let samples = socket::take_audio(&mut event);
                playback.play(string(&event["item_id"]), &samples);
            }
            "response.output_audio.done" => playback.finish(),
            "antiphon.playback.paused" => playback.set_paused(true),
            "antiphon.playback.resumed" => playback.set_paused(false),
            "input_audio_buffer.speech_started" => playback.drop_queue(),
            "session.updated" => (self.connected, self.ever_connected) = (true, true),
            "antiphon.state" => self.state = string(&event["state"]).into(),
            "antiphon.ledger" => self.ledger = Ledger::of(&event),
            "antiphon.notice" => self.screen.line(Label::Note, string(&event["message"]))?,
            // A reply's caption stays until it is certain that the reply is over.
            "antiphon.transcript.partial" if !self.is_captioning(Label::Antiphon) => {
                self.caption = Some((Label::You, transcript.into()));
            }
            "response.output_audio_transcript.delta" => {
                let shown = self.caption.take().filter(|(label, _)| *label == Label::Antiphon);
                let text = shown.map(|(_, text)| text).unwrap_or_default();
                self.caption = Some((Label::Antiphon, text + string(&event["delta"])));
            }
            "conversation.item.input_audio_transcription.completed" => {
                self.settle(Label::You, transcript)?;
            }
            "response.output_audio_transcript.done" => self.settle(Label::Antiphon, transcript)?,
            "antiphon.utterance.discarded" => {
                self.settle(Label::You, "")?;
                let reason = string(&event["reason"]).replace('_', " ");
                self.screen.line(Label::Ignored, &format!("{transcript} ({reason})"))?;
            }
            "response.done" => self.reply_ended(&event)?,
            _ => {}
        }
        if let Some(message) = socket::failure(&event) {
            // Before the session is accepted there is nothing to carry on with.
            ensure!(self.ever_connected, message);
            self.screen.line(Label::Error, &message)?;
        }
        Ok(())
    }

    fn is_captioning(&self, label: Label) -> bool {
        self.caption.as_ref().is_some_and(|(shown, _)| *shown == label)
    }

    /// Replaces a speaker's live caption with the final words.
    fn settle(&mut self, label: Label, text: &str) -> Result<()> {
        self.caption.take_if(|(shown, _)| *shown == label);
        if !text.trim().is_empty() {
            self.screen.line(label, text)?;
        }
        Ok(())
    }

    fn reply_ended(&mut self, event: &Value) -> Result<()> {
        self.settle(Label::Antiphon, "")?;
        if let Some(ledger) = self.ledger.take() {
            self.screen.line(Label::Time, &ledger.to_string())?;
        }
        if event["response"]["status"] == "cancelled" {
            self.sound.playback.drop_queue();
            self.screen.line(Label::Note, "Interrupted.")?;
        }
        Ok(())
    }

    fn disconnected(&mut self, cause: &str) -> Result<()> {
        ensure!(self.ever_connected, "{cause}");
        self.sound.playback.drop_queue();
        (self.caption, self.ledger, self.state) = (None, None, "listening".into());
        self.push_to_talk = self.push_to_talk.map(|_| false);
        if std::mem::take(&mut self.connected) {
            self.welcome.get_or_insert_with(|| "Reconnected, to the same conversation.".into());
            self.screen.line(Label::Error, &format!("{cause}. Reconnecting."))?;
        }
        Ok(())
    }

    fn draw(&mut self) -> Result<()> {
        if let Some(welcome) = self.welcome.take_if(|_| self.connected && self.sound.is_running()) {
            self.screen.line(Label::Note, &welcome)?;
        }
        let lost_ms = self.sound.dropped_ms() + self.unsent * 1000 / u64::from(HEARING_RATE);
        let is_news = |(at, ms): (Instant, u64)| lost_ms > ms && at.elapsed() > LOSS_NOTE_EVERY;
        if self.loss_noted.map_or(lost_ms > 0, is_news) {
            self.loss_noted = Some((Instant::now(), lost_ms));
            let note =
                format!("{lost_ms} ms of sound dropped: this machine or the network is slow.");
            self.screen.line(Label::Note, &note)?;
        }
        let remark = match (lost_ms, self.sound.glitches()) {
            (0, 0) => "q quits".into(),
            (ms, glitches) => format!("q quits · dropped {ms} ms · glitches {glitches}"),
        };
        let state = match (self.push_to_talk, &*self.state) {
            _ if self.welcome.is_some() => "connecting",
            (Some(true), _) => "recording",
            (Some(false), "listening" | "asleep") => "Space talks",
            (_, state) => state,
        };
        let caption = self.caption.as_ref().map(|(label, text)| (*label, &**text));
        self.screen.draw(&Live { caption, state, level_db: self.level_db, remark: &remark })?;
        self.level_db -= METER_FALL_DB;
        Ok(())
    }
}
