//! Stands in for capture's driver.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use antiphon_capture::{
    Models,
    attachment::{Addresses, Attachment, Clip, Output, Purpose, Sounds},
};
use antiphon_config::Config;
use antiphon_dialogue::{CaptureError, Event};
use antiphon_proto::{DeviceSettings, attach_event::Kind, attach_request::Open, join_request};

use super::{
    models,
    network::{CONVERSATION_ID, DEVICE_ID, Network, ToCaller, ToCapture},
};

const JUDGING_TAKES: Duration = Duration::from_millis(60);
/// The gateway's queue never fills.
const ROOM: usize = usize::MAX;

pub struct Capture {
    /// Its inputs pile up until then.
    pub stalled_until: Instant,
    attachment: Attachment,
    models: Models,
    sounds: Sounds,
    deadline: Instant,
}

impl Capture {
    pub fn attach(config: Arc<Config>, settings: DeviceSettings, network: &mut Network) -> Self {
        let (models, now) = (models::for_capture(&config), network.now);
        let filler = |text: &String| Clip {
            purpose: Purpose::Filler,
            language: None,
            sound: Arc::new(models::sound(text)),
        };
        let sounds = Sounds(config.conversation.own_fillers().iter().map(filler).collect());
        let open = Open {
            conversation_id: CONVERSATION_ID.into(),
            device_id: DEVICE_ID.into(),
            settings: Some(settings),
            elapsed_ms: 0,
        };
        let addresses =
            Addresses { capture_address: "capture".into(), reply_subject: "replies".into() };
        let attachment = Attachment::new(config, &models, open, addresses, now).unwrap();
        let mut capture = Self { stalled_until: now, attachment, models, sounds, deadline: now };
        capture.advance(network);
        capture
    }

    /// One input a step, which is about how fast capture works through a burst of frames.
    pub fn step(&mut self, network: &mut Network) {
        let now = network.now;
        if now < self.stalled_until {
            return;
        }
        match network.capture.take(now) {
            Some(input) => self.take(input, network),
            None if now >= self.deadline => self.attachment.tick(now).unwrap(),
            None => return,
        }
        self.advance(network);
    }

    fn take(&mut self, input: ToCapture, network: &mut Network) {
        let now = network.now;
        match input {
            ToCapture::Request(request) => {
                assert!(self.attachment.takes_requests(), "too many utterances are uncommitted");
                self.attachment.request(request, now).unwrap();
            }
            ToCapture::Commit(request) => {
                let committed = self.attachment.commit(&request, now);
                let answer = Event::Committed { utterance_id: request.utterance_id, committed };
                network.answers.post(network.soon(), answer);
            }
            ToCapture::ControlReply(request) => {
                let reply_id = request.reply_id.clone();
                let progress = self.attachment.control_reply(request, &self.sounds, now);
                let progress = progress.map_err(|error| CaptureError(error.to_string()));
                network.answers.post(network.soon(), Event::Playback { reply_id, progress });
            }
            ToCapture::ReplyAudio(piece) => self.attachment.receive(piece, now),
            ToCapture::Judged { pause, finished } => self.attachment.judged(pause, finished, now),
        }
    }

    fn advance(&mut self, network: &mut Network) {
        let (now, soon) = (network.now, network.soon());
        for output in self.attachment.advance(&self.sounds, ROOM, now) {
            match output {
                Output::Device(Kind::Playback(audio)) => {
                    network.tell_caller(ToCaller::Playback(audio));
                }
                Output::Device(Kind::Hold(hold)) => network.tell_caller(ToCaller::Hold(hold)),
                Output::Device(Kind::State(state) | Kind::Detour(state)) => {
                    network.ask_dialogue(join_request::Kind::Attachment(state));
                }
                Output::Device(Kind::Unanswered(_) | Kind::Apologised(_)) => {
                    unreachable!("the orchestrator is never away")
                }
                Output::Audio { piece, .. } => network.asr.post(soon, piece),
                Output::State(state) => {
                    network.dialogue.post(soon, (None, Event::Attachment(state)));
                }
                Output::Judge { pause, samples } => {
                    let model = self.models.turn.as_ref().unwrap();
                    let finished = model.finished_probability(&samples).unwrap();
                    let judged = ToCapture::Judged { pause, finished };
                    network.capture.post(now + JUDGING_TAKES, judged);
                }
            }
        }
        self.deadline = self.attachment.deadline(ROOM, now);
    }
}
