use std::sync::Arc;

use antiphon_bus::{new_id, subject};
use antiphon_proto::{ReplayRequest, UtteranceAudio, UtteranceSource};
use futures::StreamExt;
use parking_lot::Mutex;

use super::*;

/// Capture's side of one utterance.
pub struct Utterance {
    bus: Bus,
    source: UtteranceSource,
    held: Arc<Mutex<(Vec<f32>, Mark)>>,
}

fn piece(position: usize, samples: &[f32], mark: Mark) -> UtteranceAudio {
    UtteranceAudio {
        position: position as u64,
        audio: Some(audio(samples, HEARING_RATE)),
        mark: mark.into(),
        surely_speech: true,
        lull: false,
        ..UtteranceAudio::default()
    }
}

impl Utterance {
    pub async fn open(bus: &Bus) -> Self {
        let id = new_id("utterance");
        let (subject, replay_subject) = (subject::utterance(&id), subject::replay(&id));
        let mut requests = bus.subscribe::<ReplayRequest>(&replay_subject).await.unwrap();
        let source = UtteranceSource { utterance_id: id, subject, replay_subject };
        let utterance = Self { bus: bus.clone(), source, held: Arc::default() };
        let (bus, held) = (bus.clone(), utterance.held.clone());
        tokio::spawn(async move {
            while let Some(request) = requests.next().await {
                let (samples, mark) = held.lock().clone();
                let from = (request.message.position as usize).min(samples.len());
                let to = samples.len().min(from + 8 * SECOND);
                let mark = if to == samples.len() { mark } else { Mark::Unspecified };
                let answer = piece(from, &samples[from..to], mark);
                bus.publish(&request.reply_to.unwrap(), &answer, "").await;
            }
        });
        utterance
    }

    /// Holds the samples, and returns the message that would announce them.
    pub fn keep(&self, samples: &[f32], mark: Mark) -> UtteranceAudio {
        let mut held = self.held.lock();
        let message = piece(held.0.len(), samples, mark);
        held.0.extend_from_slice(samples);
        held.1 = mark;
        message
    }

    pub async fn publish(&self, samples: &[f32], mark: Mark) {
        self.bus.publish(&self.source.subject, &self.keep(samples, mark), "").await;
    }

    pub async fn call(&self, rig: &Rig) -> <Service as Asr>::RecognizeStream {
        rig.call(Source::Utterance(self.source.clone())).await.unwrap()
    }
}

pub async fn next_marked(stream: &mut <Service as Asr>::RecognizeStream) -> Transcript {
    loop {
        let transcript = stream.next().await.unwrap().unwrap();
        if transcript.mark() != Mark::Unspecified {
            return transcript;
        }
    }
}

#[tokio::test]
async fn lost_audio_and_a_lost_mark_are_recovered() {
    let (rig, speech) = (Rig::start().await, speak(QUESTION));
    let utterance = Utterance::open(&rig.bus).await;
    let (early, late) = speech.split_at(3 * SECOND / 2);
    utterance.keep(early, Mark::Unspecified);
    let mut stream = utterance.call(&rig).await;
    let partial = stream.next().await.unwrap().unwrap();
    assert_eq!((partial.mark(), &*words(&partial.text)[0]), (Mark::Unspecified, "what"));
    for (index, samples) in late.chunks(512).enumerate() {
        match index % 7 {
            3 => drop(utterance.keep(samples, Mark::Unspecified)),
            _ => utterance.publish(samples, Mark::Unspecified).await,
        }
    }
    utterance.keep(&[], Mark::Pause);
    let paused = next_marked(&mut stream).await;
    assert_close(&paused.text, QUESTION);
    assert_eq!((paused.mark(), paused.position), (Mark::Pause, speech.len() as u64));
    utterance.publish(&[], Mark::End).await;
    let ended = next_marked(&mut stream).await;
    assert_eq!((ended.mark(), ended.text), (Mark::End, paused.text));
    assert!(stream.next().await.is_none());
}

#[tokio::test]
async fn a_late_reader_hears_long_speech_whole_while_a_recording_shares_the_engine() {
    let (rig, story, question) = (Rig::start().await, speak(STORY), speak(QUESTION));
    let utterance = Utterance::open(&rig.bus).await;
    utterance.keep(&story, Mark::Pause);
    let mut stream = utterance.call(&rig).await;
    let (live, recorded) =
        tokio::join!(next_marked(&mut stream), rig.transcribe(&question, HEARING_RATE));
    assert_close(&live.text, STORY);
    assert_close(&recorded.unwrap().text, QUESTION);

    let dropped = Utterance::open(&rig.bus).await;
    dropped.keep(&[], Mark::End);
    let last = next_marked(&mut dropped.call(&rig).await).await;
    assert_eq!((last.mark(), &*last.text), (Mark::End, ""));
}
