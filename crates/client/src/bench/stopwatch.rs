//! Timing one turn: from the clip's last voiced sample to the reply's first audible one.

use std::time::Duration;

use antiphon_wire::{client::ClientEvent, server::ServerEvent};
use anyhow::Result;

use super::{clips::NamedClip, report::Turn, server::Server};
use crate::{
    caller::{Caller, Options},
    events,
};

/// The quiet before a clip, and after hanging up, in which a server finishes what it was doing.
pub const SETTLE_S: f64 = 1.5;
/// How much of a reply is listened to for gaps.
const LISTEN_S: f64 = 10.0;
/// A server that sends no `response.done` has finished once its audio has been out for this long.
const ENDED_S: f64 = 3.0;
/// How long a server that ignores `response.cancel` may talk on.
const TALK_ON_S: f64 = 60.0;

pub struct Stopwatch<'a> {
    server: &'a Server,
    conversation: usize,
    caller: Option<Caller>,
    pub turns: Vec<Turn>,
}

impl<'a> Stopwatch<'a> {
    pub fn new(server: &'a Server, conversation: usize) -> Self {
        Self { server, conversation, caller: None, turns: Vec::new() }
    }

    /// One turn that is not counted. A server that is absent fails here, before any long run.
    pub async fn warm_up(server: &'a Server, clip: &NamedClip) -> Result<()> {
        let mut stopwatch = Self::new(server, 0);
        let caller = stopwatch.connect().await?;
        eprintln!("{}: warming up", server.name);
        caller.until(SETTLE_S).await;
        let voice = caller.say(&clip.clip);
        caller.until(voice.end).await;
        caller.first_sound(voice.start).await;
        stopwatch.hang_up().await;
        Ok(())
    }

    pub async fn connect(&mut self) -> Result<&Caller> {
        let caller = match self.caller.take().filter(|caller| caller.ended().is_none()) {
            Some(caller) => caller,
            None => Caller::dial(&self.server.url, Options::default()).await?,
        };
        Ok(self.caller.insert(caller))
    }

    pub async fn hang_up(&mut self) {
        if let Some(caller) = self.caller.take() {
            caller.hang_up().await;
            tokio::time::sleep(Duration::from_secs_f64(SETTLE_S)).await;
        }
    }

    /// With a `slot`, the reply is cut short in time for the next turn, that many seconds on.
    pub async fn take_turn(&mut self, clip: &NamedClip, slot: Option<f64>) {
        let mut turn = Turn {
            conversation: self.conversation,
            turn: self.turns.len() + 1,
            clip: clip.name.clone(),
            ..Turn::default()
        };
        match self.connect().await {
            Ok(caller) => measure(caller, clip, slot, &mut turn).await,
            Err(error) => turn.miss = Some(error.to_string()),
        }
        eprintln!("{}: {}: {}", self.server.name, turn.clip, turn.outcome());
        self.turns.push(turn);
    }
}

async fn measure(caller: &Caller, clip: &NamedClip, slot: Option<f64>, turn: &mut Turn) {
    let quiet_for = |length| (caller.now() >= caller.queued_until() + length).then_some(());
    let settle = if slot.is_some() { 0.0 } else { SETTLE_S };
    caller.until(SETTLE_S).await;
    caller.wait_until(caller.now() + TALK_ON_S, || quiet_for(settle)).await;

    let began = caller.now();
    let voice = caller.say(&clip.clip);
    caller.until(voice.end).await;
    let heard = caller.first_sound(began).await;
    let replying = || {
        let latest = caller.since(began, "response.created").pop();
        latest.is_none_or(|created| caller.since(created.at, "response.done").is_empty())
    };
    if let Some(heard) = heard {
        let enough = slot.map_or(heard.max(voice.end) + LISTEN_S, |slot| began + slot - SETTLE_S);
        caller.wait_until(enough, || quiet_for(if replying() { ENDED_S } else { 0.0 })).await;
    }

    let mut outcomes = caller.since(began, "response.done").into_iter();
    let failure = outcomes.find_map(|event| events::failure(&event.parsed));
    match (heard, failure) {
        // A spoken apology is no answer.
        (_, Some(failure)) => turn.miss = Some(failure),
        (None, _) => turn.miss = caller.ended().or_else(|| Some("no reply".into())),
        (Some(heard), _) if heard < voice.end => turn.miss = Some("talked over the clip".into()),
        (Some(heard), _) => {
            turn.ms = Some(((heard - voice.end) * 1000.0).round());
            let ledgers = caller.select(voice.end, |event| match &event.parsed {
                ServerEvent::Ledger(timing) => Some(timing.ledger.clone().into()),
                _ => None,
            });
            turn.ledger = ledgers.into_iter().next();
        }
    }
    let gaps = caller.gaps().into_iter().filter(|gap| gap.at >= began);
    turn.gaps_ms = gaps.map(|gap| (gap.length * 1000.0).round()).collect();
    if replying() {
        // A lost line shows itself when the next turn dials again.
        let _ = caller.send(ClientEvent::Cancel { response_id: None }).await;
    }
}
