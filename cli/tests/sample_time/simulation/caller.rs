//! Stands in for a client in a room, and for what the gateway does to its audio.

use std::ops::Range;

use antiphon_audio::{
    HEARING_RATE, Resampler,
    cleaner::{self, Cleaner},
    pcm,
};
use antiphon_client::{
    RATE,
    caller::{Room, position},
};
use antiphon_proto::{
    Audio, DeviceSettings,
    attach_event::Playback,
    attach_request::{self, Played},
    conversation_event::Kind,
    join_request,
};

use super::{
    network::{Network, ToCaller},
    setup::{Client, Setup},
};

const FRAME: usize = RATE as usize / 50;
const FRAMES_PER_REPORT: usize = 5;

pub struct Caller {
    pub room: Room,
    /// With the second at which each came.
    pub events: Vec<(f64, Kind)>,
    pub first_audio_at: Option<f64>,
    client: Client,
    canceller: Option<EchoCanceller>,
    reports_playback: bool,
    last_report: Option<Played>,
    frames: usize,
    reply: Reply,
}

/// The newest that has begun.
#[derive(Default)]
struct Reply {
    id: String,
    received: usize,
    /// Its audio is no longer wanted.
    over: bool,
    /// While it is paused, what the loudspeaker has yet to play.
    held: Option<Vec<f32>>,
}

impl Caller {
    pub fn new(setup: &Setup) -> Self {
        let is_talk = setup.client == Client::Talk;
        Self {
            room: Room::new(setup.room),
            events: Vec::new(),
            first_audio_at: None,
            client: setup.client,
            canceller: is_talk.then(EchoCanceller::new),
            reports_playback: is_talk || setup.room.reports_playback,
            last_report: None,
            frames: 0,
            reply: Reply::default(),
        }
    }

    pub fn settings(&self) -> DeviceSettings {
        DeviceSettings {
            cancels_echo: self.client == Client::Talk,
            controls_playback: self.client == Client::Talk,
            semantic_turns: Some(true),
            output_rate: RATE,
            ..DeviceSettings::default()
        }
    }

    pub fn step(&mut self, network: &mut Network) {
        let now = network.seconds();
        while let Some(message) = network.caller.take(network.now) {
            match message {
                ToCaller::Playback(playback) => self.play(playback, now),
                ToCaller::Hold(hold) => self.hold(hold.held, position(now)),
                ToCaller::Event(event) => {
                    // Whatever is sent here is played.
                    if let Some(Kind::ReplyEnded(ended)) = &event.kind {
                        network.ask_dialogue(join_request::Kind::Receipt(ended.reply_id.clone()));
                    }
                    self.note(event.kind.unwrap(), now);
                }
            }
        }
        // A frame is sent once its last sample has happened.
        let frame = self.frames * FRAME..(self.frames + 1) * FRAME;
        if position(now) >= frame.end {
            self.frames += 1;
            network.ask_capture(attach_request::Kind::Audio(self.record(frame)));
            if self.reports_playback && self.frames.is_multiple_of(FRAMES_PER_REPORT) {
                self.report(position(now), network);
            }
        }
    }

    fn record(&mut self, frame: Range<usize>) -> Audio {
        let heard = self.room.hear(frame.clone());
        let Some(canceller) = &mut self.canceller else {
            return Audio { pcm: pcm::encode(&heard), sample_rate: RATE };
        };
        let played: Vec<_> = frame.map(|at| *self.room.played.get(at).unwrap_or(&0.0)).collect();
        Audio { pcm: pcm::encode(&canceller.clean(&heard, &played)), sample_rate: HEARING_RATE }
    }

    fn report(&mut self, now: usize, network: &mut Network) {
        if self.reply.over || self.reply.received == 0 {
            return;
        }
        let queued = self.room.played.len().saturating_sub(now);
        let held = self.reply.held.as_ref().map_or(0, Vec::len);
        let played = self.reply.received.saturating_sub(queued + held);
        let played_ms = (played * 1000 / RATE as usize) as u32;
        let report = Played { reply_id: self.reply.id.clone(), played_ms };
        if self.last_report.replace(report.clone()).as_ref() != Some(&report) {
            network.ask_capture(attach_request::Kind::Played(report));
        }
    }

    fn play(&mut self, playback: Playback, now: f64) {
        self.begin_reply(&playback.reply_id);
        if self.reply.over {
            return;
        }
        let samples = pcm::decode(&playback.audio.unwrap().pcm);
        self.first_audio_at.get_or_insert(now);
        self.reply.received += samples.len();
        self.room.queue(position(now), &samples);
    }

    /// Capture sends no audio while a reply is held.
    fn hold(&mut self, held: bool, now: usize) {
        if held {
            let unplayed = self.room.played.split_off(now.min(self.room.played.len()));
            self.reply.held = Some(unplayed);
        } else if let Some(unplayed) = self.reply.held.take() {
            self.room.queue(now, &unplayed);
        }
    }

    fn note(&mut self, event: Kind, now: f64) {
        match &event {
            Kind::ReplyStarted(started) => self.begin_reply(&started.reply_id),
            Kind::ReplyEnded(ended) if ended.reply_id == self.reply.id => self.reply.over = true,
            Kind::SpeechStarted(_) => {
                self.reply.over = true;
                self.reply.held = None;
                self.room.drop_queue(position(now));
            }
            _ => {}
        }
        self.events.push((now, event));
    }

    fn begin_reply(&mut self, id: &str) {
        if self.reply.id != id {
            self.reply = Reply { id: id.into(), ..Reply::default() };
            self.room.begin_reply();
        }
    }
}

/// Beside the loudspeaker, where what was really played is known.
struct EchoCanceller {
    cleaner: Cleaner,
    microphone: Resampler,
    loudspeaker: Resampler,
    /// Less than a block of each.
    heard: Vec<f32>,
    played: Vec<f32>,
}

impl EchoCanceller {
    fn new() -> Self {
        let options = cleaner::Options { cancel_echo: true, suppress_noise: false };
        Self {
            cleaner: Cleaner::new(options).unwrap(),
            microphone: Resampler::new(RATE, HEARING_RATE).unwrap(),
            loudspeaker: Resampler::new(RATE, HEARING_RATE).unwrap(),
            heard: Vec::new(),
            played: Vec::new(),
        }
    }

    fn clean(&mut self, heard: &[f32], played: &[f32]) -> Vec<f32> {
        self.heard.extend(self.microphone.push(heard));
        self.played.extend(self.loudspeaker.push(played));
        let blocks = self.heard.as_chunks().0.iter().zip(self.played.as_chunks().0);
        let clean: Vec<_> =
            blocks.flat_map(|(heard, played)| self.cleaner.process(heard, played)).collect();
        self.heard.drain(..clean.len());
        self.played.drain(..clean.len());
        clean
    }
}
