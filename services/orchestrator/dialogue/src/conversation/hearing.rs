//! What utterances do to the rest: when speech interrupts, and what a commit sets going.

use std::time::{Duration, Instant};

use antiphon_messages::{AttachmentState, FailedStage, Role, Transcript, Utterance};

use super::Conversation;
use crate::{
    backlog::Turn,
    command::Action,
    failure::Failure,
    floor::{Circumstances, Hearing, Reason, Verdict, Withdrawal},
    history::item,
    item_status::ItemStatus,
    outbox::Origin,
    reply::{Reply, Script},
};

/// After the wake phrase alone there is always time to ask, even with no follow-up window.
const SUMMONED_FOR: Duration = Duration::from_secs(5);
const HALF_DUPLEX: &str = "The microphone keeps hearing the loudspeaker or other noise, so it is \
    ignored during replies for two minutes. Lower the volume or use headphones.";

impl Conversation {
    pub(super) fn observe(&mut self, state: AttachmentState, now: Instant) {
        let Some(before) = self.devices.observe(&state) else { return };
        let device_id = &state.device_id;
        if state.fell_back_to_half_duplex && !before.fell_back_to_half_duplex {
            self.out.notify(&Origin::device(device_id), "half_duplex", HALF_DUPLEX);
        }
        if let Some(progress) = state.reply
            && let Some(reply) = self.replies.find(&progress.reply_id)
        {
            reply.played(progress, now);
        }
        if state.push_to_talk_held && !before.push_to_talk_held {
            self.replies.interrupt(&mut self.out);
        }
        let is_lost = |hearing: &Hearing| {
            let listed = state.utterances.iter().any(|utterance| utterance.id() == hearing.id());
            hearing.is_from(device_id) && !listed && !hearing.is_committing()
        };
        self.lose_hearings(is_lost, now);
        let profile = self.devices.profile(device_id, &self.setup);
        let current = self.replies.current();
        let ringing = self.is_ring_in_the_air();
        // During a ring capture listens with no wake word, which only words for the ring may use.
        let awaits_wake_word = ringing
            && self.setup.config.wake.model.is_some()
            && self.wake_window.deadline(now).is_none();
        let awaits_phrase = self.wake_window.awaits_wake_phrase(profile, now);
        let asleep = awaits_wake_word || (awaits_phrase && (current.is_none() || ringing));
        let circumstances = |utterance: &Utterance| {
            let playing = self.replies.playing(utterance.over_playback);
            Circumstances {
                language: profile.heard_pack(),
                over_reply: current.is_some(),
                asked: playing.is_some_and(Script::is_asking),
                playing: playing.map(Script::in_the_air).unwrap_or_default(),
                asking_consent: self.question.in_the_air(now).into(),
                question_heard: self.question.is_heard(current),
                wake_phrase: profile.wake_phrase(),
                asleep,
                ringing,
            }
        };
        for utterance in state.utterances {
            self.floor.observe(device_id, utterance, circumstances, now, &mut self.out);
        }
    }

    pub(super) fn transcribed(&mut self, utterance_id: &str, transcript: Transcript, now: Instant) {
        let Some(hearing) = self.floor.get_mut(utterance_id) else { return };
        let words_so_far = hearing.transcribed(transcript, now, &mut self.out);
        if words_so_far.is_some() && self.replies.guess().is_none() {
            let origin = hearing.origin().clone();
            self.prefill(&origin, words_so_far);
        }
    }

    pub(super) fn advance_hearings(&mut self, now: Instant) {
        self.discard_withdrawn(now);
        for id in self.floor.ids() {
            let is_holder = self.floor.holder().is_some_and(|holder| holder.id() == id);
            let Some(hearing) = self.floor.get_mut(&id) else { continue };
            // A device's later utterance waits for its earlier one.
            let may_commit = is_holder || !hearing.has_floor();
            let profile = self.devices.profile(&hearing.origin().device_id, &self.setup);
            let language = profile.heard_language();
            hearing.advance_recognition(language, now, &mut self.out);
            if is_holder {
                self.heed_holder(&id, now);
            }
            if may_commit {
                self.commit_if_due(&id, now);
            }
        }
    }

    pub(super) fn committed(&mut self, utterance_id: &str, committed: bool, now: Instant) {
        let hearing = self.floor.get_mut(utterance_id);
        let Some(verdict) = hearing.and_then(|hearing| hearing.commit_answered(committed, now))
        else {
            return;
        };
        let resolved = self.floor.resolve(|hearing| hearing.id() == utterance_id, &mut self.out);
        let Some(hearing) = resolved else { return };
        match verdict {
            Verdict::Request(text) => {
                self.accept(&hearing, &text, now);
                self.await_reply(&hearing, None, now);
            }
            // A client that commits by hand waits for its item, words or no words.
            Verdict::Dismiss(Reason::NoWords)
                if hearing.is_deliberate() && !self.is_answered_unasked(&hearing) =>
            {
                self.accept(&hearing, "", now);
                self.await_reply(&hearing, None, now);
            }
            Verdict::Failure(message) => self.accept_unheard(&hearing, message, now),
            Verdict::Hush => {
                self.accept(&hearing, hearing.text(), now);
                let cancelled = self.calls.cancel_awaited();
                self.report_calls(cancelled);
                self.backlog.drop_turn_if(|_| true, &mut self.out);
                self.out.push(hearing.origin(), Action::EndTrace);
            }
            Verdict::Summons => {
                self.wake_window.open(&self.setup.config, SUMMONED_FOR, now);
                self.discard(&hearing, "wake phrase alone");
            }
            Verdict::Dismiss(reason) => self.dismiss(&hearing, reason.text(), now),
        }
    }

    /// The device goes back to sleep, or it would take the other's reply for a follow-up.
    pub(super) fn outbid(&mut self, utterance_id: &str) {
        if let Some(hearing) = self.floor.get_mut(utterance_id) {
            hearing.outbid();
            self.wake_window.close();
        }
    }

    pub(super) fn discard_where(&mut self, reason: &str, doomed: impl Fn(&Hearing) -> bool) {
        while let Some(hearing) = self.floor.resolve(&doomed, &mut self.out) {
            self.discard(&hearing, reason);
        }
    }

    /// A client that has committed by hand is about to ask for a reply, which must not answer
    /// something older.
    pub(super) fn lose_hearings(&mut self, is_lost: impl Fn(&Hearing) -> bool, now: Instant) {
        while let Some(hearing) = self.floor.resolve(&is_lost, &mut self.out) {
            let is_awaited = hearing.is_deliberate() && hearing.is_closed();
            if is_awaited && !self.is_answered_unasked(&hearing) {
                self.accept_unheard(&hearing, "capture lost the turn; say it again".into(), now);
            } else {
                self.discard(&hearing, "lost by capture");
            }
        }
    }

    /// A turn with no words, whose reply is an apology. The notice goes first, so that clients can
    /// tell it from silence.
    fn accept_unheard(&mut self, hearing: &Hearing, failure: String, now: Instant) {
        self.out.notify(hearing.origin(), "asr_failed", &failure);
        self.accept(hearing, "", now);
        self.await_reply(hearing, Some(Failure::new(FailedStage::Hearing, failure)), now);
    }

    fn discard_withdrawn(&mut self, now: Instant) {
        let is_withdrawn = |hearing: &Hearing| hearing.withdrawal(now).is_some();
        while let Some(hearing) = self.floor.resolve(is_withdrawn, &mut self.out) {
            if let Some(Withdrawal::Dropped { reason }) = hearing.withdrawal(now) {
                self.dismiss(&hearing, &reason, now);
                continue;
            }
            if hearing.is_announced() {
                let failure =
                    Failure::new(FailedStage::Hearing, "capture went silent; say it again");
                self.devices.owe_apology(&hearing.origin().device_id, failure, |_| true);
            }
            self.dismiss(&hearing, "capture went silent", now);
        }
    }

    /// The utterance that has the floor interrupts a reply, and its likely words start the next.
    fn heed_holder(&mut self, utterance_id: &str, now: Instant) {
        let Some(hearing) = self.floor.get_mut(utterance_id) else { return };
        let origin = hearing.origin().clone();
        let has_started =
            hearing.announce_if_certain(self.replies.current().is_some(), &mut self.out);
        if has_started && !self.devices.settings(&origin.device_id).uninterruptible {
            self.replies.interrupt(&mut self.out);
        }
        let request = hearing.likely_request();
        self.replies.check_guess(&origin.turn, request.as_deref(), &mut self.out);
        if let Some(request) = request {
            self.guess_if_worthwhile(origin, request, now);
        }
    }

    fn commit_if_due(&mut self, utterance_id: &str, now: Instant) {
        let Some(hearing) = self.floor.get_mut(utterance_id) else { return };
        let Some(attachment) = self.devices.attachment(&hearing.origin().device_id) else { return };
        // Until the guess has something to say, committing would gain nothing, and the speaker
        // could no longer go on in the same turn.
        let lingers = self.replies.guess().is_some_and(Reply::awaits_words);
        let guess = self.replies.guess().filter(|guess| guess.origin().turn == utterance_id);
        hearing.set_ending(guess.map(|guess| guess.brief().plan.ending).unwrap_or_default());
        // The reply that this turn cut off is stored first, with what was heard of it.
        let held = self.replies.current().is_some_and(Reply::has_ended);
        hearing.commit_if_due(attachment, lingers, held, now, &mut self.out);
    }

    fn accept(&mut self, hearing: &Hearing, text: &str, now: Instant) {
        let origin = hearing.origin();
        self.judge_answer(&origin.device_id, text, hearing.is_reliable_answer(), now);
        if !text.is_empty() {
            let words = item(hearing.id(), Role::User, text);
            self.history.store(origin, words, ItemStatus::Completed, &mut self.out);
        }
        hearing.report_turn(text, &mut self.out);
    }

    fn await_reply(&mut self, hearing: &Hearing, failure: Option<Failure>, now: Instant) {
        let turn = Turn {
            origin: hearing.origin().clone(),
            timeline: hearing.timeline(),
            committed_at: now,
            automatic: self.is_answered_unasked(hearing),
            failure,
            readings: hearing.readings.clone(),
        };
        self.backlog.add_turn(turn, &mut self.out);
    }

    /// Discards a sound that was no turn. If it cut off a reply before a word of that was heard,
    /// the question still stands.
    fn dismiss(&mut self, hearing: &Hearing, reason: &str, now: Instant) {
        self.discard(hearing, reason);
        let stands = self.history.unanswered().or(self.history.untold()).is_some();
        let is_forgotten = hearing.has_cut_in() && !self.backlog.has_turn();
        if stands && is_forgotten && self.is_answered_unasked(hearing) {
            hearing.reopen_trace(&mut self.out);
            self.await_reply(hearing, None, now);
        }
    }

    fn discard(&mut self, hearing: &Hearing, reason: &str) {
        self.replies.check_guess(hearing.id(), None, &mut self.out);
        hearing.report_discarded(reason, &mut self.out);
    }

    fn is_answered_unasked(&self, hearing: &Hearing) -> bool {
        !self.devices.settings(&hearing.origin().device_id).manual_replies
    }
}
