//! A conversation's replies: the guess, the current one, and those that have just ended.

use std::{collections::VecDeque, time::Instant};

use antiphon_language::words;
use antiphon_messages::Role;

use crate::{
    history::{History, item},
    item_status::ItemStatus,
    outbox::Outbox,
    reply::{Ending, Reply, Script},
};

/// Ended replies that a client may still truncate.
const RECENT_REPLIES: usize = 4;

#[derive(Default)]
pub struct Replies {
    guess: Option<Guess>,
    current: Option<Current>,
    /// By reply id, the newest first.
    recent: VecDeque<(String, Script)>,
}

/// Work on the answer to the utterance that has the floor.
struct Guess {
    reply: Reply,
    assumed_words: String,
}

/// The reply that has been committed.
struct Current {
    reply: Reply,
    stored_segments: usize,
}

impl Replies {
    pub fn guess(&self) -> Option<&Reply> {
        self.guess.as_ref().map(|guess| &guess.reply)
    }

    pub fn guess_mut(&mut self) -> Option<&mut Reply> {
        self.guess.as_mut().map(|guess| &mut guess.reply)
    }

    pub fn current(&self) -> Option<&Reply> {
        self.current.as_ref().map(|current| &current.reply)
    }

    pub fn current_mut(&mut self) -> Option<&mut Reply> {
        self.current.as_mut().map(|current| &mut current.reply)
    }

    pub fn current_on(&mut self, device_id: &str) -> Option<&mut Reply> {
        self.current_mut().filter(|reply| reply.origin().device_id == device_id)
    }

    /// The guess or the current one.
    pub fn find(&mut self, reply_id: &str) -> Option<&mut Reply> {
        let guess = self.guess.iter_mut().map(|guess| &mut guess.reply);
        let current = self.current.iter_mut().map(|current| &mut current.reply);
        guess.chain(current).find(|reply| reply.id() == reply_id)
    }

    pub fn begin_guess(&mut self, reply: Reply, assumed_words: String) {
        self.guess = Some(Guess { reply, assumed_words });
    }

    pub fn drop_guess(&mut self, out: &mut Outbox) {
        if let Some(mut guess) = self.guess.take() {
            guess.reply.cut(Ending::Cancelled, out);
        }
    }

    /// Drops the guess at a turn unless `request`, the turn's likely words, is what it assumes.
    pub fn check_guess(&mut self, turn: &str, request: Option<&str>, out: &mut Outbox) {
        let Some(guess) = &self.guess else { return };
        let holds = request.is_some_and(|request| words::same(request, &guess.assumed_words));
        if guess.reply.origin().turn == turn && !holds {
            self.drop_guess(out);
        }
    }

    /// The guess, if it is at this turn and `is_wanted`. Any other is dropped.
    pub fn take_guess(&mut self, turn: &str, is_wanted: bool, out: &mut Outbox) -> Option<Reply> {
        let taken = self.guess.take_if(|guess| is_wanted && guess.reply.origin().turn == turn);
        self.drop_guess(out);
        taken.map(|guess| guess.reply)
    }

    /// Takes a reply that has just been committed.
    pub fn make_current(&mut self, reply: Reply, history: &mut History, out: &mut Outbox) {
        if !reply.is_only_a_tone() {
            history.store(
                reply.origin(),
                item(reply.id(), Role::Assistant, ""),
                ItemStatus::Open,
                out,
            );
        }
        self.current = Some(Current { reply, stored_segments: 0 });
    }

    /// After a crash, history has what was heard up to the last segment that began.
    pub fn store_progress(&mut self, history: &mut History, out: &mut Outbox) {
        let Some(Current { reply, stored_segments }) = &mut self.current else { return };
        let begun = reply.script().map_or(0, Script::begun);
        if begun > *stored_segments {
            *stored_segments = begun;
            let heard = item(reply.id(), Role::Assistant, &reply.heard());
            history.store(reply.origin(), heard, ItemStatus::Open, out);
        }
    }

    pub fn interrupt(&mut self, out: &mut Outbox) {
        if let Some(reply) = self.current_mut() {
            reply.cut(Ending::Interrupted, out);
        }
    }

    pub fn take_if_over(&mut self) -> Option<(Reply, Ending)> {
        let ending = self.current()?.ending()?;
        Some((self.current.take_if(|current| current.reply.is_over())?.reply, ending))
    }

    pub fn remember(&mut self, ended: Reply) {
        self.recent.truncate(RECENT_REPLIES - 1);
        self.recent.push_front((ended.id().into(), ended.into_script()));
    }

    /// A reply that went on would store its words again.
    pub fn forget(&mut self, reply_id: &str, out: &mut Outbox) {
        if let Some(reply) = self.find(reply_id) {
            reply.truncate(0.0, out);
        }
        self.recent.retain(|(id, _)| id != reply_id);
    }

    /// The script of an ended reply that made a sound.
    pub fn recent(&self, reply_id: &str) -> Option<&Script> {
        let mut recent = self.recent.iter();
        let (_, script) = recent.find(|(id, script)| id == reply_id && script.begun() > 0)?;
        Some(script)
    }

    /// What a loudspeaker is playing. It may still be at the last reply, if capture says so.
    pub fn playing(&self, over_playback: bool) -> Option<&Script> {
        match self.current() {
            Some(reply) => reply.script(),
            None => self.recent.front().filter(|_| over_playback).map(|(_, script)| script),
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.guess().into_iter().chain(self.current()).filter_map(|reply| reply.deadline(now)).min()
    }
}
