//! Transcribing an utterance while it is spoken: carries out what the streaming policy decides.

use std::{
    future::pending,
    sync::atomic::{AtomicUsize, Ordering},
};

use antiphon_audio::pcm;
use antiphon_onnx::{Detector, VAD_FRAME};
use antiphon_proto::Mark;
use tokio::{sync::mpsc, time::Instant};
use tonic::Status;

use super::{
    buffer::Framer,
    engine::{Engine, Ticket, failed},
    policy::{AudioUpdate, Step, StreamingPolicy},
};
use crate::{
    feed::{Feed, VoiceState},
    replies::Replies,
};

/// `speaking` counts the utterances that are being spoken just now.
pub async fn transcribe(
    engine: &Engine,
    vad: Detector,
    speaking: &AtomicUsize,
    feed: Feed,
    replies: &Replies<'_>,
) -> Result<(), Status> {
    // The listener's limit on an utterance's length bounds this channel.
    let (sender, updates) = mpsc::unbounded_channel();
    tokio::try_join!(judge(feed, vad, sender), follow(engine, speaking, updates, replies)).map(drop)
}

/// Sends each update, with the time it came, until the utterance ends.
async fn judge(
    mut feed: Feed,
    mut vad: Detector,
    updates: mpsc::UnboundedSender<(AudioUpdate, Instant)>,
) -> Result<(), Status> {
    let mut framer = Framer::new(|frame: &[f32; VAD_FRAME]| vad.speech_probability(frame));
    while feed.mark() != Mark::End {
        let (sound, VoiceState { mark, surely_speech, lull, came }) = feed.next().await;
        let mut frames = Vec::new();
        for piece in sound.chunks(8 * VAD_FRAME) {
            frames.extend(framer.push(&pcm::decode(piece), false).map_err(failed)?);
            // Judging a long replay would hold this thread for tens of milliseconds.
            tokio::task::yield_now().await;
        }
        frames.extend(framer.push(&[], mark != Mark::Unspecified).map_err(failed)?);
        let _ = updates.send((AudioUpdate { frames, mark, surely_speech, lull }, came));
    }
    Ok(())
}

async fn follow(
    engine: &Engine,
    speaking: &AtomicUsize,
    mut inbox: mpsc::UnboundedReceiver<(AudioUpdate, Instant)>,
    replies: &Replies<'_>,
) -> Result<(), Status> {
    let mut policy = StreamingPolicy::new(&replies.language);
    let mut speaker = Speaker { all: speaking, counted: false };
    let mut work: Option<Ticket> = None;
    let (mut newest, mut work_began) = (Instant::now(), Instant::now());
    loop {
        tokio::select! {
            biased;
            Some((update, came)) = inbox.recv() => {
                speaker.count(update.mark == Mark::Unspecified);
                policy.hear(update);
                newest = came;
                if let Some(partial) = policy.retraction() {
                    replies.partial(partial, came);
                }
            }
            hypothesis = async { match &mut work { Some(work) => work.hypothesis().await, None => pending().await } } => {
                work = None;
                tracing::debug!(took = ?work_began.elapsed(), "heard");
                if let Some(partial) = policy.finished(hypothesis?) {
                    replies.partial(partial, work_began);
                }
            }
        }
        if !inbox.is_empty() {
            continue;
        }
        if let Some(answer) = policy.answer() {
            let last = answer.mark() == Mark::End;
            replies.send(answer, newest).await;
            if last {
                return Ok(());
            }
        }
        policy.grammar = replies.grammar();
        match policy.step(speaker.has_company()) {
            Step::Continue => {}
            Step::Abandon => work = None,
            Step::Start(urgency, task) => {
                // The old work must free its worker before the new looks for one.
                drop(work.take());
                tracing::debug!(?urgency, samples = task.samples.len(), "hearing");
                work = Some(engine.submit(urgency, task));
                work_began = newest;
            }
        }
    }
}

/// One among the utterances that are being spoken just now.
struct Speaker<'a> {
    all: &'a AtomicUsize,
    counted: bool,
}

impl Speaker<'_> {
    fn count(&mut self, speaking: bool) {
        match (std::mem::replace(&mut self.counted, speaking), speaking) {
            (false, true) => self.all.fetch_add(1, Ordering::Relaxed),
            (true, false) => self.all.fetch_sub(1, Ordering::Relaxed),
            _ => return,
        };
    }

    fn has_company(&self) -> bool {
        self.all.load(Ordering::Relaxed) > usize::from(self.counted)
    }
}

impl Drop for Speaker<'_> {
    fn drop(&mut self) {
        self.count(false);
    }
}
