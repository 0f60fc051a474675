//! The conversation's rules for utterances: who has the floor, when speech interrupts, when to
//! guess, and what a commit sets going.

use std::time::{Duration, Instant};

use antiphon_language::words;
use antiphon_messages::{
    AttachmentState, CommitRequest, Role, Transcript, Utterance,
    commit_request::Outcome,
    conversation_event::{Discarded, Heard, Kind, Notice, Speech, reply_ended::Status},
    join_request::Respond,
    utterance::Phase,
};

use super::{
    Action, Conversation, ItemStatus, Job,
    acting::Awaits,
    conversation::Unanswered,
    hearing::Hearing,
    history::item,
    outbox::Origin,
    reply::Reply,
    verdict::{Circumstances, Reason, Verdict, is_clear},
};

const RESOLVED_KEPT: usize = 64;
/// After the wake phrase alone there is always time to ask, even with no follow-up window.
const SUMMONED_FOR: Duration = Duration::from_secs(5);

impl Conversation {
    pub(super) fn observe(&mut self, state: AttachmentState, now: Instant) {
        let device = self.devices.get_mut(&state.device_id);
        let Some(known) = device.and_then(|device| device.attachment.as_mut()) else { return };
        if known.attachment_id != state.attachment_id || known.sequence >= state.sequence {
            return;
        }
        let before = std::mem::replace(known, state.clone());
        let device_id = &state.device_id;
        self.devices.entry(device_id.clone()).and_modify(|device| device.unreachable = false);
        if state.fell_back_to_half_duplex && !before.fell_back_to_half_duplex {
            let message = "The microphone keeps hearing the loudspeaker or other noise, so it is \
                           ignored during replies for two minutes. Lower the volume or use \
                           headphones.";
            let notice = Notice { code: "half_duplex".into(), message: message.into() };
            self.out.emit(&Origin::device(device_id), Kind::Notice(notice));
        }
        if let Some(progress) = state.reply {
            self.with_reply(&progress.reply_id.clone(), |reply, _| reply.played(progress, now));
        }
        if state.push_to_talk_held && !before.push_to_talk_held {
            self.interrupt();
        }
        self.discard_where("lost by capture", |hearing| {
            let listed = state.utterances.iter().any(|utterance| utterance.id() == hearing.id());
            hearing.origin.device_id == *device_id && !listed && hearing.committing.is_none()
        });
        for utterance in state.utterances {
            match self.hearings.iter_mut().find(|hearing| hearing.id() == utterance.id()) {
                Some(hearing) => hearing.update(utterance, now),
                None if self.resolved.iter().any(|id| id == utterance.id()) => {}
                None => self.begin_hearing(device_id, utterance, now),
            }
        }
    }

    pub(super) fn transcribed(&mut self, utterance_id: &str, transcript: Transcript, now: Instant) {
        let Some(hearing) = self.hearings.iter_mut().find(|h| h.id() == utterance_id) else {
            return;
        };
        let stable = transcript.text.floor_char_boundary(transcript.stable_bytes as usize);
        let stable = transcript.text[..stable].trim().to_owned();
        let (news, lull) = (transcript.text.trim() != hearing.text(), transcript.lull);
        hearing.transcribed(transcript, now);
        if !hearing.announced {
            return;
        }
        let (origin, speaking) = (hearing.origin.clone(), hearing.verdict().is_none());
        if news {
            self.out.emit(&origin, Kind::PartialTranscript(heard(hearing, hearing.text())));
        }
        if speaking && !stable.is_empty() && self.guess.is_none() && !lull {
            self.prefill(&origin, Some(&stable));
        }
    }

    pub(super) fn advance_turns(&mut self, now: Instant) {
        while let Some((index, reason)) = (self.hearings.iter().enumerate())
            .find_map(|(index, hearing)| Some((index, hearing.withdrawn(now)?.to_owned())))
        {
            let hearing = &self.hearings[index];
            if hearing.announced && hearing.utterance.phase() != Phase::Dropped {
                self.owe_apology(
                    &hearing.origin.device_id.clone(),
                    "capture went silent; say it again",
                    |_| true,
                );
            }
            self.discard(index, &reason, now);
        }
        let floor = self.hearings.iter().position(Hearing::has_floor);
        for index in 0..self.hearings.len() {
            let language = self.heard_language(&self.hearings[index].origin.device_id);
            self.hearings[index].advance(&language, now, &mut self.out);
            if floor == Some(index) {
                self.announce_if_certain(index);
                self.guess_if_worthwhile(index, now);
            }
            if floor == Some(index) || !self.hearings[index].has_floor() {
                self.commit_if_due(index, now);
            }
        }
    }

    pub(super) fn committed(&mut self, utterance_id: &str, committed: bool, now: Instant) {
        let Some(index) = self.hearings.iter().position(|h| h.id() == utterance_id) else { return };
        let hearing = &mut self.hearings[index];
        let Some(verdict) = hearing.committing.take().filter(|_| committed) else {
            return hearing.commit_refused(now);
        };
        // A client that commits by hand waits for its item, words or no words.
        let (deliberate, device_id) =
            (hearing.utterance.deliberate, hearing.origin.device_id.clone());
        let automatic = !self.settings(&device_id).manual_replies;
        let (text, failure) = match verdict {
            Verdict::Dismiss(Reason::NoWords) if deliberate && !automatic => (String::new(), None),
            Verdict::Dismiss(reason) => return self.discard(index, reason.text(), now),
            Verdict::Summons => {
                self.stay_awake(SUMMONED_FOR, now);
                return self.discard(index, "wake phrase alone", now);
            }
            Verdict::Hush => {
                let text = self.hearings[index].text().to_owned();
                let origin = self.accept(index, &text, now).origin;
                self.cancel_calls(|open| open.awaits == Awaits::Tool && !open.announced);
                self.drop_unanswered();
                return self.out.push(&origin, Action::EndTrace);
            }
            Verdict::Request(text) => (text, None),
            Verdict::Failure(message) => (String::new(), Some(message)),
        };
        let hearing = self.accept(index, &text, now);
        if let Some(message) = failure.clone() {
            let notice = Notice { code: "asr_failed".into(), message };
            self.out.emit(&hearing.origin, Kind::Notice(notice));
        }
        self.drop_unanswered();
        let (timeline, origin) = (hearing.timeline(), hearing.origin);
        self.unanswered =
            Some(Unanswered { origin, timeline, committed_at: now, automatic, failure });
    }

    /// A reply that is asked for now would miss words that the client has already ended.
    pub(super) fn awaits_commit(&self) -> bool {
        self.asked.is_some() && self.hearings.iter().any(|h| h.utterance.phase() == Phase::Closed)
    }

    pub(super) fn discard_where(&mut self, reason: &str, doomed: impl Fn(&Hearing) -> bool) {
        while let Some(index) = self.hearings.iter().position(&doomed) {
            self.drop_hearing(index, reason);
        }
    }

    fn begin_hearing(&mut self, device_id: &str, utterance: Utterance, now: Instant) {
        let origin = Origin { turn: utterance.id().into(), device_id: device_id.into() };
        let has_floor = (self.hearings.iter().find(|hearing| hearing.has_floor()))
            .is_none_or(|holder| holder.origin.device_id == device_id);
        let playing = match (&self.reply, self.recent.front()) {
            (Some(reply), _) => Some(&reply.script),
            (None, Some((_, script))) if utterance.over_playback => Some(script),
            (None, _) => None,
        };
        let circumstances = Circumstances {
            over_reply: self.reply.is_some(),
            asked: playing.is_some_and(|script| script.is_asking()),
            playing: playing.map(|script| script.text(script.begun() + 1)).unwrap_or_default(),
            asking_consent: self.question_in_the_air(now),
            question_heard: self.question_is_heard(),
            wake_phrase: self.wake_phrase(device_id),
            asleep: self.awaits_wake_phrase(device_id, now),
        };
        self.out.push(&origin, Action::BeginTrace { traceparent: utterance.traceparent.clone() });
        self.out.push(&origin, Action::Warm);
        self.hearings.push(Hearing::new(origin, utterance, circumstances, has_floor, now));
    }

    fn announce_if_certain(&mut self, index: usize) {
        let hearing = &mut self.hearings[index];
        if hearing.announced || !hearing.is_for_us(self.reply.is_some()) {
            return;
        }
        hearing.announced = true;
        let started = Speech { item_id: hearing.id().into(), at_ms: hearing.utterance.start_ms };
        self.out.emit(&hearing.origin, Kind::SpeechStarted(started));
        let device_id = hearing.origin.device_id.clone();
        if !self.settings(&device_id).uninterruptible {
            self.interrupt();
        }
    }

    fn interrupt(&mut self) {
        if let Some(reply) = &mut self.reply {
            reply.cut(Status::Interrupted, &mut self.out);
        }
    }

    fn guess_if_worthwhile(&mut self, index: usize, now: Instant) {
        let hearing = &self.hearings[index];
        let (origin, request) = (hearing.origin.clone(), hearing.likely_request());
        let outdated = |(assumed, guess): &(String, Reply)| {
            let holds = request.as_ref().is_some_and(|request| words::same(request, assumed));
            guess.origin.turn == origin.turn && !holds
        };
        if self.guess.as_ref().is_some_and(outdated) {
            self.drop_guess();
        }
        let idle = self.guess.is_none() && self.reply.is_none() && self.asked.is_none();
        let automatic = !self.settings(&origin.device_id).manual_replies;
        // Planning costs nothing, even where the model's work must wait for the commit.
        let worthwhile = self.brain.free_to_guess || !self.is_parrot(&origin.device_id);
        if let Some(text) = request
            && worthwhile
            && !self.awaits_consent()
            && idle
            && automatic
        {
            let guess = self.begin_reply(origin, &Respond::default(), Some(&text), None, now);
            self.guess = Some((text, guess));
        }
    }

    fn commit_if_due(&mut self, index: usize, now: Instant) {
        // The reply that this turn cut off is stored first, with what was heard of it.
        let cutting = self.reply.as_ref().is_some_and(|reply| reply.ended.is_some());
        let hearing = &mut self.hearings[index];
        let Some(verdict) = hearing.verdict().filter(|_| hearing.committing.is_none()) else {
            return;
        };
        let device = self.devices.get(&hearing.origin.device_id);
        let Some(attachment) = device.and_then(|device| device.attachment.as_ref()) else { return };
        // Until the guess has something to say, committing would gain nothing, and the speaker
        // could no longer go on in the same turn.
        hearing.lingers = self.guess.as_ref().is_some_and(|(_, guess)| guess.awaits_words());
        if cutting || hearing.due(&verdict).is_none_or(|due| now < due) {
            return;
        }
        let outcome = match verdict {
            Verdict::Dismiss(reason) => reason.outcome(),
            Verdict::Summons => Outcome::Ignored,
            _ => Outcome::Unspecified,
        };
        let request = CommitRequest {
            attachment_id: attachment.attachment_id.clone(),
            utterance_id: hearing.id().into(),
            position: hearing.utterance.position,
            outcome: outcome.into(),
        };
        let capture = attachment.capture_address.clone();
        self.out.push(&hearing.origin, Action::Commit { capture, request });
        hearing.committing = Some(verdict);
    }

    fn accept(&mut self, index: usize, text: &str, now: Instant) -> Hearing {
        let hearing = self.resolve(index);
        let clear = hearing.transcript.as_ref().is_some_and(is_clear);
        let reliable = clear && hearing.circumstances.question_heard;
        self.judge_consent(&hearing.origin.device_id, text, reliable, now);
        if !text.is_empty() {
            self.store(
                &hearing.origin,
                item(hearing.id(), Role::User, text),
                ItemStatus::Completed,
            );
        }
        self.out.emit(&hearing.origin, Kind::UserTurn(heard(&hearing, text)));
        hearing
    }

    fn discard(&mut self, index: usize, reason: &str, now: Instant) {
        let hearing = self.drop_hearing(index, reason);
        // A long noise cut off a reply before a word of it was heard: the question still stands.
        let cut_in = hearing.announced && hearing.circumstances.over_reply;
        let noise = cut_in && !hearing.utterance.deliberate && reason != "wake phrase alone";
        let automatic = !self.settings(&hearing.origin.device_id).manual_replies;
        let stands = self.history.unanswered().or(self.history.untold()).is_some();
        if noise && automatic && self.unanswered.is_none() && stands {
            let (timeline, origin) = (hearing.timeline(), hearing.origin);
            let traceparent = hearing.utterance.traceparent;
            self.out.push(&origin, Action::BeginTrace { traceparent });
            let turn = Unanswered { origin, timeline, committed_at: now, automatic, failure: None };
            self.unanswered = Some(turn);
        }
    }

    fn drop_hearing(&mut self, index: usize, reason: &str) -> Hearing {
        let hearing = self.resolve(index);
        if self.guess.as_ref().is_some_and(|(_, guess)| guess.origin.turn == hearing.id()) {
            self.drop_guess();
        }
        let (item_id, text) = (hearing.id().into(), hearing.text().into());
        let discarded = Discarded { item_id, text, reason: reason.into() };
        self.out.emit(&hearing.origin, Kind::Discarded(discarded));
        self.out.push(&hearing.origin, Action::EndTrace);
        hearing
    }

    fn resolve(&mut self, index: usize) -> Hearing {
        let hearing = self.hearings.remove(index);
        self.resolved.truncate(RESOLVED_KEPT - 1);
        self.resolved.push_front(hearing.id().into());
        self.out.push(&hearing.origin, Action::Stop(Job::Recognize(hearing.id().into())));
        if hearing.announced {
            let stopped = Speech { item_id: hearing.id().into(), at_ms: hearing.utterance.end_ms };
            self.out.emit(&hearing.origin, Kind::SpeechStopped(stopped));
        }
        hearing
    }
}

fn heard(hearing: &Hearing, text: &str) -> Heard {
    let Utterance { start_ms, end_ms, .. } = hearing.utterance;
    let duration_ms = end_ms.saturating_sub(start_ms) as u32;
    Heard { item_id: hearing.id().into(), text: text.into(), spoken: true, duration_ms }
}
