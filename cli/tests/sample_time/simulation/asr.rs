//! Stands in for the ASR service, around its real recogniser.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use antiphon_asr::{Progress, SteppedUtterance};
use antiphon_dialogue::{Event, Job};
use antiphon_proto::UtteranceAudio;

use super::{
    models::{RECOGNIZER, block_on},
    network::Network,
};

const RECOGNITION_TAKES: Duration = Duration::from_millis(80);

#[derive(Default)]
pub struct Asr {
    /// All that capture has published, so that a call hears its utterance from the start.
    published: Vec<UtteranceAudio>,
    calls: BTreeMap<String, Recognition>,
}

struct Recognition {
    utterance: SteppedUtterance<'static>,
    /// How many of the published pieces it has looked at.
    read: usize,
    work_ends_at: Option<Instant>,
}

impl Asr {
    pub fn start(&mut self, utterance_id: String, language: &str) {
        let utterance = RECOGNIZER.begin(language).unwrap();
        self.calls.insert(utterance_id, Recognition { utterance, read: 0, work_ends_at: None });
    }

    pub fn stop(&mut self, utterance_id: &str) {
        self.calls.remove(utterance_id);
    }

    pub fn step(&mut self, network: &mut Network) {
        while let Some(piece) = network.asr.take(network.now) {
            self.published.push(piece);
        }
        for (id, call) in &mut self.calls {
            let unread = &self.published[call.read..];
            call.read = self.published.len();
            for piece in unread.iter().filter(|piece| piece.utterance_id == *id) {
                let progress = call.utterance.hear(piece).unwrap();
                call.report(id, progress, network);
            }
            if call.work_ends_at.take_if(|at| network.now >= *at).is_some() {
                let progress = block_on(call.utterance.finish_work()).unwrap();
                call.report(id, progress, network);
            }
        }
    }
}

impl Recognition {
    fn report(&mut self, utterance_id: &str, progress: Progress, network: &mut Network) {
        if progress.began_work {
            self.work_ends_at = Some(network.now + RECOGNITION_TAKES);
        }
        let job = Job::Recognize(utterance_id.into());
        for transcript in progress.transcripts {
            let event = Event::Transcript { utterance_id: utterance_id.into(), transcript };
            network.report(&job, network.soon(), event);
        }
    }
}
