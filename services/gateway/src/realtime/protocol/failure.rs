//! What the client is told of a turn that capture or the orchestrator will never answer.
//!
//! Some clients hang up on an `error`, and then could not go on when the service is back. So a
//! request gets a response that fails, and a commit gets an item whose transcription does.

use std::time::{Duration, Instant};

use antiphon_proto::{
    AttachmentState, ReplyProgress, Utterance,
    attach_event::Playback,
    attach_request,
    conversation_event::{Activity, Heard, Kind, ReplyStarted},
    join_request::{self, Respond},
    utterance::Phase,
};
use antiphon_wire::{extension::State, server::ServerEvent};
use tonic::Status;

use super::{
    items::stand_in_id,
    relay::Reach,
    response::{OpenResponse, PendingResponse, matching},
    state::{Protocol, Upstream},
};
use crate::error::ApiError;

const BROKEN: &str = "the orchestrator restarted or stopped answering, or the conversation was \
    deleted or restored; ask again";
const NO_ORCHESTRATOR: &str = "the orchestrator is down; see `antiphon status`, and ask again";
const NO_CAPTURE: &str = "capture is down, so nothing is heard or spoken; see `antiphon status`";
const COMMIT_LOST: &str = "capture restarted or stopped answering; say it again";
/// Ends the id that capture knows an apology by, which the orchestrator cannot then cancel.
const APOLOGY: &str = "-apology";
const LONGEST_APOLOGY: Duration = Duration::from_secs(20);
/// With no recogniser to judge it, a shorter sound is taken for a noise.
const SHORTEST_SPEECH_MS: u32 = 200;

/// What the client has begun, and must hear the end of.
#[derive(Default)]
pub struct Owed {
    /// Capture has been sent a commit, and has not answered.
    pub is_committing: bool,
    pub commit_event_id: Option<String>,
    /// Why the last turn was lost, until a response has failed for it or there is a newer turn.
    pub lost_turn: Option<String>,
    /// Why the next spoken turn has no words.
    pub unheard: Option<String>,
    /// Utterances that were committed by hand, and are not yet items.
    commits: Vec<String>,
    /// The utterance whose start the client has been told of.
    speech: Option<String>,
    is_asleep: bool,
    has_wake_phrase: bool,
    /// The client has been told of this outage.
    is_reported: bool,
}

impl Protocol {
    /// Follows the orchestrator's events about this device.
    pub(super) fn follow_turns(&mut self, event: &Kind) {
        let owed = &mut self.owed;
        match event {
            Kind::SpeechStarted(speech) => owed.speech = Some(speech.item_id.clone()),
            Kind::SpeechStopped(speech) => drop(owed.speech.take_if(|id| *id == speech.item_id)),
            Kind::Activity(activity) => owed.is_asleep = *activity == i32::from(Activity::Asleep),
            Kind::Profile(profile) => owed.has_wake_phrase = !profile.wake_phrase.is_empty(),
            Kind::Notice(notice) if notice.code == "asr_failed" => {
                owed.unheard = Some(notice.message.clone());
            }
            Kind::UserTurn(turn) => owed.commits.retain(|id| *id != turn.item_id),
            Kind::Discarded(discarded) if owed.commits.contains(&discarded.item_id) => {
                owed.commits.retain(|id| *id != discarded.item_id);
                self.fail_turn(&format!(
                    "the turn was dropped ({}); say it again",
                    discarded.reason
                ));
            }
            Kind::ItemSettled(item_id) => self.relay.settle(item_id),
            _ => {}
        }
    }

    pub(super) fn commit_answered(&mut self, state: &AttachmentState) {
        self.owed.is_reported = false;
        if std::mem::take(&mut self.owed.is_committing) && state.utterances.is_empty() {
            let message = "there is no uncommitted speech; turn detection commits it by itself";
            let error = ApiError::refusal("input_audio_buffer_commit_empty", message);
            self.outbox.send_error(&error, self.owed.commit_event_id.take());
        }
        let ended = state.utterances.iter().rfind(|it| it.phase() == Phase::Closed);
        let Some(id) = ended.map(|it| it.id().to_owned()) else { return };
        let is_known = self.owed.commits.contains(&id) || self.items.get(&id).is_some();
        if !is_known && !self.session.detects_turns() {
            self.owed.commits.push(id);
        }
        if self.relay.orchestrator == Reach::Out {
            self.fail_commits(NO_ORCHESTRATOR);
        }
    }

    pub(super) fn capture_broke(&mut self) {
        if std::mem::take(&mut self.owed.is_committing) {
            self.fail_turn(COMMIT_LOST);
        }
        self.end_apology();
    }

    pub(super) fn capture_is_out(&mut self) {
        self.owed.is_reported = false;
        if self.owed.speech.is_some() && self.session.detects_turns() {
            self.report_deafness();
        }
    }

    /// Capture is out, so this was not sent.
    pub(super) fn not_heard(&mut self, request: &attach_request::Kind) {
        match request {
            attach_request::Kind::EndTurn(_) => self.fail_turn(NO_CAPTURE),
            attach_request::Kind::Audio(_) if self.session.detects_turns() => {
                self.report_deafness();
            }
            _ => {}
        }
    }

    /// Whatever was asked on the stream that broke may or may not have been begun.
    pub(super) fn orchestrator_broke(&mut self) {
        if self.response.as_ref().is_some_and(|open| open.failure.is_none()) {
            self.apologise(BROKEN);
        }
        // A request that is still here would answer a turn that is not.
        if self.fail_commits(BROKEN) {
            self.upstream.retain(|request| request_id(request).is_none());
        }
        let is_unsent = |asked: &PendingResponse| {
            self.upstream.iter().any(|request| request_id(request) == Some(&asked.request_id))
        };
        let (unsent, sent) = std::mem::take(&mut self.pending).into_iter().partition(is_unsent);
        self.pending = unsent;
        for asked in sent.into_iter().rev() {
            self.fail_response(asked, BROKEN);
        }
    }

    pub(super) fn orchestrator_is_out(&mut self) {
        self.owed.is_reported = false;
        self.fail_commits(NO_ORCHESTRATOR);
    }

    /// Returns whether it has failed, and must not be sent.
    pub(super) fn fail_if_hopeless(&mut self, respond: &Respond) -> bool {
        let lost_turn = self.owed.lost_turn.take_if(|_| respond.announcement.is_none());
        let cause = match &lost_turn {
            Some(cause) => cause,
            None if self.relay.orchestrator == Reach::Out => NO_ORCHESTRATOR,
            None if self.relay.capture == Reach::Out && self.is_spoken(respond) => NO_CAPTURE,
            None => return false,
        };
        let asked = self.take_pending(&respond.request_id).unwrap_or_default();
        if self.response.as_ref().is_some_and(|open| open.failure.is_none()) {
            let busy = ApiError::refusal("conversation_already_has_active_response", cause);
            self.outbox.send_error(&busy, asked.event_id);
        } else {
            self.fail_response(asked, cause);
        }
        true
    }

    pub(super) fn report_lost_items(&mut self) {
        if !std::mem::replace(&mut self.owed.is_reported, true) {
            let message = "the orchestrator is down and too many items wait for it, so the oldest \
                           are lost; see `antiphon status`";
            self.outbox.send_error(&Status::unavailable(message).into(), None);
        }
    }

    /// Someone has spoken while the orchestrator is out.
    pub(super) fn unanswered(&mut self, utterance: &Utterance) {
        let announced = self.owed.speech.take();
        // What is committed by hand has had its answer.
        if !self.session.detects_turns() {
            return;
        }
        // Nothing can tell whether a wake phrase was said, and the apology must not answer its echo.
        let is_overheard = self.owed.is_asleep && self.owed.has_wake_phrase;
        let may_be_for_us =
            !is_overheard && !utterance.over_playback && utterance.voiced_ms >= SHORTEST_SPEECH_MS;
        let is_for_us =
            announced.is_some() || utterance.deliberate || !utterance.wake_word.is_empty();
        if let Some(item_id) = announced {
            let audio_end_ms = utterance.end_ms;
            self.outbox.send(ServerEvent::SpeechStopped { item_id, audio_end_ms });
        }
        if !is_for_us && !may_be_for_us {
            return;
        }
        if self.session.for_orchestrator().manual_replies {
            self.fail_turn(NO_ORCHESTRATOR);
        } else if self.response.as_ref().is_none_or(|open| open.failure.is_some()) {
            self.fail_response(self.unasked(), NO_ORCHESTRATOR);
        }
    }

    /// An apology's audio is that of the response that it ends.
    pub fn adopt(&self, mut audio: Playback) -> Playback {
        if let Some(reply_id) = audio.reply_id.strip_suffix(APOLOGY) {
            audio.reply_id = reply_id.into();
            let failure = self.response.as_ref().and_then(|open| open.failure.as_ref());
            let after_ms = failure.map_or(0, |failure| failure.after_ms);
            audio.cues.iter_mut().for_each(|cue| cue.at_ms += after_ms as f32);
        }
        audio
    }

    pub(super) fn apologised(&mut self, progress: &ReplyProgress) {
        let reply_id = progress.reply_id.strip_suffix(APOLOGY).unwrap_or_default();
        let Some(open) = matching(&mut self.response, reply_id) else { return };
        if !progress.apology.is_empty() {
            open.add_text(&format!(" {}", progress.apology), &mut self.outbox);
        }
        self.end_apology();
    }

    /// Gives up on an apology that is overdue. Returns when to ask again.
    pub fn watch_apology(&mut self, now: Instant) -> Option<Instant> {
        let failure = self.response.as_mut()?.failure.as_mut()?;
        let ends_by = *failure.ends_by.get_or_insert(now + LONGEST_APOLOGY);
        (now < ends_by || !self.cut_apology()).then_some(ends_by)
    }

    /// Ends the open response if it has already failed, and silences it. Returns whether it did.
    pub(super) fn cut_apology(&mut self) -> bool {
        let has_ended = self.end_apology();
        if has_ended {
            self.relay.urgent.push_back(attach_request::Kind::Apologise(String::new()));
        }
        has_ended
    }

    fn end_apology(&mut self) -> bool {
        let Some(ended) = self.response.as_ref().and_then(OpenResponse::failed_end) else {
            return false;
        };
        self.end_response(ended);
        if !self.owed.is_asleep {
            self.outbox.send_extension(ServerEvent::State { state: State::Listening });
        }
        true
    }

    /// The open response fails, after the apology if that can be heard.
    fn apologise(&mut self, cause: &str) {
        let Some(open) = &mut self.response else { return };
        open.fail(cause);
        if open.spoken && !open.muted && self.relay.capture == Reach::Up {
            let apologise = attach_request::Kind::Apologise(format!("{}{APOLOGY}", open.reply_id));
            self.relay.urgent.push_back(apologise);
        } else {
            self.end_apology();
        }
    }

    fn fail_response(&mut self, asked: PendingResponse, cause: &str) {
        self.cut_apology();
        let (reply_id, text_only) = (stand_in_id(), !asked.is_spoken);
        self.open(ReplyStarted { reply_id, text_only, ..ReplyStarted::default() }, true, asked);
        self.apologise(cause);
    }

    /// Returns whether there were any. Capture forgets them, or they would be answered later too.
    fn fail_commits(&mut self, cause: &str) -> bool {
        let commits = std::mem::take(&mut self.owed.commits);
        for request in &mut self.upstream {
            if let Upstream::Orchestrator(join_request::Kind::Attachment(state)) = request {
                state.utterances.retain(|it| commits.iter().all(|id| id != it.id()));
            }
        }
        for id in &commits {
            self.relay.urgent.push_back(attach_request::Kind::Withdraw(id.clone()));
            self.fail_turn(cause);
        }
        !commits.is_empty()
    }

    fn fail_turn(&mut self, cause: &str) {
        self.owed.unheard = Some(cause.into());
        self.spoken_turn(Heard { item_id: stand_in_id(), ..Heard::default() }, true);
        self.owed.lost_turn = self.pending.is_empty().then(|| cause.into());
    }

    /// Once in an outage, since the microphone's audio never stops coming.
    fn report_deafness(&mut self) {
        if self.response.is_some() || std::mem::replace(&mut self.owed.is_reported, true) {
            return;
        }
        if self.outbox.extended || self.session.for_orchestrator().manual_replies {
            self.outbox.send_error(&Status::unavailable(NO_CAPTURE).into(), None);
        } else {
            self.fail_response(self.unasked(), NO_CAPTURE);
        }
    }
}

fn request_id(request: &Upstream) -> Option<&String> {
    match request {
        Upstream::Orchestrator(join_request::Kind::Respond(respond)) => Some(&respond.request_id),
        _ => None,
    }
}
