//! Joins the devices, the gateway and the screen.

use std::time::Duration;

use antiphon_audio::{HEARING_RATE, level_db};
use antiphon_wire::{
    client::ClientEvent, extension::State, response::ResponseStatus, server::ServerEvent,
};
use anyhow::{Result, ensure};
use tokio::time::{Instant, MissedTickBehavior, interval};

use super::{
    keys::{Key, Keys},
    link::{Link, News},
    screen::{Label, Live, Screen},
};
use crate::{
    events,
    ledger::StageTimes,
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
    state: State,
    caption: Option<(Label, String)>,
    /// Comes as a reply starts, and is shown below it.
    ledger: Option<StageTimes>,
    level_db: f32,
    /// The item and the milliseconds of the last playback report.
    reported: Option<(String, u64)>,
    reported_at: Instant,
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
            state: State::Listening,
            caption: None,
            ledger: None,
            level_db: f32::MIN,
            reported: None,
            reported_at: Instant::now(),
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
                    News::Event(event) => self.handle(&event)?,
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
            self.link.send(events::append(&heard));
        }
        Ok(())
    }

    fn report_playback(&mut self) {
        let playback = &self.sound.playback;
        let too_soon = playback.is_sounding() && self.reported_at.elapsed() < REPORT_EVERY;
        let Some((item, played_ms)) = playback.position().filter(|_| !too_soon) else { return };
        let reported = self.reported.as_ref();
        if reported.is_some_and(|(last_item, last_ms)| last_item == item && *last_ms >= played_ms) {
            return;
        }
        self.reported = Some((item.into(), played_ms));
        self.reported_at = Instant::now();
        if self.connected {
            self.link
                .send(ClientEvent::Playback { item_id: item.into(), played_ms: played_ms as f64 });
        }
    }

    fn hold(&mut self, held: bool) {
        if self.connected && self.push_to_talk == Some(!held) {
            self.push_to_talk = Some(held);
            if held {
                self.sound.playback.drop_queue();
            }
            self.link.send(ClientEvent::PushToTalk { held });
        }
    }

    fn handle(&mut self, event: &ServerEvent) -> Result<()> {
        let playback = &mut self.sound.playback;
        match event {
            ServerEvent::AudioDelta(audio) => {
                playback.play(&audio.at.item_id, &events::samples(audio))
            }
            ServerEvent::AudioDone(_) => playback.finish(),
            ServerEvent::PlaybackPaused { .. } => playback.set_paused(true),
            ServerEvent::PlaybackResumed { .. } => playback.set_paused(false),
            ServerEvent::SpeechStarted { .. } => playback.drop_queue(),
            ServerEvent::SessionUpdated(_) => {
                self.connected = true;
                self.ever_connected = true;
            }
            ServerEvent::State { state } => self.state = *state,
            ServerEvent::Ledger(timing) => self.ledger = Some(timing.ledger.clone().into()),
            ServerEvent::Notice { message, .. } => self.screen.line(Label::Note, message)?,
            // A reply's caption stays until it is certain that the reply is over.
            ServerEvent::PartialTranscript { transcript, .. }
                if !self.is_captioning(Label::Antiphon) =>
            {
                self.caption = Some((Label::You, transcript.clone()));
            }
            ServerEvent::AudioTranscriptDelta(piece) => {
                let shown = self.caption.take().filter(|(label, _)| *label == Label::Antiphon);
                let text = shown.map(|(_, text)| text).unwrap_or_default();
                self.caption = Some((Label::Antiphon, text + &piece.delta));
            }
            ServerEvent::TranscriptionCompleted(done) => {
                self.settle(Label::You, &done.transcript)?
            }
            ServerEvent::AudioTranscriptDone { transcript, .. } => {
                self.settle(Label::Antiphon, transcript)?
            }
            ServerEvent::Discarded { transcript, reason, .. } => {
                self.settle(Label::You, "")?;
                let reason = reason.replace('_', " ");
                self.screen.line(Label::Ignored, &format!("{transcript} ({reason})"))?;
            }
            ServerEvent::ResponseDone { response } => self.reply_ended(response.status)?,
            _ => {}
        }
        if let Some(message) = events::failure(event) {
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

    fn reply_ended(&mut self, status: ResponseStatus) -> Result<()> {
        self.settle(Label::Antiphon, "")?;
        if let Some(ledger) = self.ledger.take() {
            self.screen.line(Label::Time, &ledger.to_string())?;
        }
        if status == ResponseStatus::Cancelled {
            self.sound.playback.drop_queue();
            self.screen.line(Label::Note, "Interrupted.")?;
        }
        Ok(())
    }

    fn disconnected(&mut self, cause: &str) -> Result<()> {
        ensure!(self.ever_connected, "{cause}");
        self.sound.playback.drop_queue();
        self.caption = None;
        self.ledger = None;
        self.state = State::Listening;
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
        let name = self.state.to_string();
        let state = match (self.push_to_talk, self.state) {
            _ if self.welcome.is_some() => "connecting",
            (Some(true), _) => "recording",
            (Some(false), State::Listening | State::Asleep) => "Space talks",
            _ => &name,
        };
        let caption = self.caption.as_ref().map(|(label, text)| (*label, &**text));
        self.screen.draw(&Live { caption, state, level_db: self.level_db, remark: &remark })?;
        self.level_db -= METER_FALL_DB;
        Ok(())
    }
}
