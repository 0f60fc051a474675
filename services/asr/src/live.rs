//! Transcribing an utterance while it is spoken: carries out what the planner decides.

use std::{
    future::pending,
    sync::atomic::{AtomicUsize, Ordering},
};

use antiphon_proto::{Mark, UtteranceSource};
use tokio::{sync::mpsc, time::Instant};
use tonic::Status;

use crate::{
    engine::Ticket,
    listener::listen,
    planner::{News, Planner, Step},
    service::{Context, Replies},
};

pub async fn transcribe(
    context: &Context,
    source: &UtteranceSource,
    replies: &Replies,
) -> Result<(), Status> {
    // The listener's limit on an utterance's length bounds this channel.
    let (sender, news) = mpsc::unbounded_channel();
    let listening = listen(&context.bus, source, context.vad.stream(), sender);
    tokio::try_join!(listening, follow(context, news, replies)).map(drop)
}

async fn follow(
    context: &Context,
    mut inbox: mpsc::UnboundedReceiver<(News, Instant)>,
    replies: &Replies,
) -> Result<(), Status> {
    let mut planner = Planner::new(&replies.language);
    let mut speaker = Speaker { all: &context.speaking, counted: false };
    let mut work: Option<Ticket> = None;
    let (mut newest, mut work_began) = (Instant::now(), Instant::now());
    let mut delayed_at = None;
    loop {
        tokio::select! {
            biased;
            Some((news, came)) = inbox.recv() => {
                speaker.count(news.mark == Mark::Unspecified);
                planner.hear(news);
                newest = came;
                if let Some(partial) = planner.retraction() {
                    replies.partial(partial, came);
                }
            }
            heard = async { match &mut work { Some(work) => work.heard().await, None => pending().await } } => {
                work = None;
                tracing::debug!(took = ?work_began.elapsed(), "heard");
                if let Some(partial) = planner.finished(heard?) {
                    replies.partial(partial, work_began);
                }
            }
        }
        if !inbox.is_empty() {
            continue;
        }
        if let Some(answer) = planner.answer() {
            if delayed_at.replace(answer.position) != Some(answer.position) {
                context.injected_delay().await;
            }
            let last = answer.mark() == Mark::End;
            replies.send(answer, newest).await;
            if last {
                return Ok(());
            }
        }
        match planner.step(speaker.has_company()) {
            Step::Continue => {}
            Step::Abandon => work = None,
            Step::Start(urgency, task) => {
                // The old work must free its worker before the new looks for one.
                drop(work.take());
                tracing::debug!(?urgency, samples = task.samples.len(), "hearing");
                (work, work_began) = (Some(context.engine.submit(urgency, task)), newest);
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
