//! The client's events, checked and turned into requests for capture and the orchestrator.

use std::time::Instant;

use antiphon_bus::new_id;
use antiphon_proto::{
    self as proto,
    attach_request::{self, Clear, EndTurn, Played},
    join_request::{self, Cancel, Insert, Respond, Truncate},
};
use antiphon_wire::{
    audio::Audio,
    client::ClientEvent,
    controls::{Answer, Control},
    item::{Item, ItemBody, ItemStatus, NewItem, Part},
    server::{ServerEvent, SessionEvent},
    settings::{Modality, OutputUpdate, ResponseOptions, Update},
};

use super::{
    format::Format,
    generation::{self, must_call},
    items::no_item,
    needs::needs_lookup,
    new_item, report,
    request::{Command, Prepared, Request},
    response::{OpenResponse, PendingResponse, matching},
    state::{Protocol, Upstream},
};
use crate::{
    api::content,
    convert,
    door::not_an_admin,
    error::ApiError,
    limits::{MAX_ID_BYTES, limited, within},
};

/// Long input goes to capture in pieces of a tenth of a second, so that playout has its turn.
const PIECES_PER_SECOND: usize = 10;
const MAX_UNANSWERED_REQUESTS: usize = 16;

/// What came with an event.
struct Context {
    event_id: Option<String>,
    warnings: Vec<String>,
    recorded_seconds: Option<f64>,
    now: Instant,
}

impl Protocol {
    pub fn on_client(&mut self, mut request: Request, now: Instant) {
        if let Command::Event(event) = &mut request.command
            && needs_lookup(event, &self.session)
        {
            self.unprepared = Some(request);
        } else {
            self.on_prepared(request.into(), now);
        }
    }

    pub fn on_prepared(&mut self, prepared: Prepared, now: Instant) {
        let Prepared { request, mut warnings, recorded_seconds } = prepared;
        let Request { event_id, command, ignored } = request;
        warnings.extend(ignored);
        let outcome = match command {
            Command::Event(event) => {
                let event_id = event_id.clone();
                self.obey(event, Context { event_id, warnings, recorded_seconds, now })
            }
            Command::Control(control) => self.queue_control(control, event_id.clone()),
            Command::Pong(payload) => return self.on_pong(&payload),
            Command::Refused(refusal) => Err(refusal),
        };
        if let Err(refusal) = outcome {
            self.outbox.send_error(&refusal, event_id);
        }
    }

    /// A client that sends a control has asked for its answer, if for no other event of ours.
    pub fn on_answer(&mut self, outcome: Result<Answer, ApiError>, event_id: Option<String>) {
        match outcome {
            Ok(answer) => self.outbox.send(ServerEvent::answer(answer, event_id)),
            Err(error) => self.outbox.send_error(&error, event_id),
        }
    }

    fn obey(&mut self, event: ClientEvent, context: Context) -> Result<(), ApiError> {
        if !matches!(event, ClientEvent::UpdateSession { .. } | ClientEvent::CreateItem { .. }) {
            self.resent.end();
        }
        match event {
            ClientEvent::UpdateSession { session } => {
                self.update_session(*session, context.warnings)?;
            }
            ClientEvent::Append { audio } => self.append(audio)?,
            ClientEvent::Commit if !self.has_input => {
                let message = "the buffer is empty; append audio before you commit";
                return Err(ApiError::refusal("input_audio_buffer_commit_empty", message));
            }
            ClientEvent::Commit => {
                self.has_input = false;
                self.owed.commit_event_id = context.event_id;
                self.owed.lost_turn = None;
                self.capture(attach_request::Kind::EndTurn(EndTurn {}));
            }
            ClientEvent::Clear => {
                self.has_input = false;
                self.capture(attach_request::Kind::Clear(Clear {}));
                self.outbox.send(ServerEvent::Cleared);
            }
            ClientEvent::CreateItem { item, previous_item_id } => {
                self.create_item(item, previous_item_id.as_deref(), &context)?;
            }
            ClientEvent::Retrieve { item_id } => self.retrieve_item(&item_id)?,
            ClientEvent::Delete { item_id } => self.delete_item(item_id)?,
            ClientEvent::Truncate { item_id, audio_end_ms } => {
                self.truncate_item(item_id, audio_end_ms as u32)?;
            }
            ClientEvent::ClearOutput => {
                let fix = "the client holds the output buffer; send response.cancel, then truncate";
                return Err(ApiError::unsupported(fix));
            }
            ClientEvent::Respond { response } => {
                self.respond(*response.unwrap_or_default(), None, context)?;
            }
            ClientEvent::Announce { text } => {
                self.respond(ResponseOptions::default(), Some(limited("text", text)?), context)?;
            }
            ClientEvent::Cancel { response_id } => {
                let meant = || self.livekit.as_ref()?.meant_by_cancel(context.now);
                let named = limited("id", response_id.or_else(meant).unwrap_or_default())?;
                let reply_id = convert::reply_id(&named);
                let is_open =
                    reply_id.is_empty() || matching(&mut self.response, &reply_id).is_some();
                if !(is_open && self.cut_apology()) {
                    self.orchestrator(join_request::Kind::Cancel(Cancel { reply_id }));
                }
            }
            ClientEvent::Frame { image_url } => {
                self.orchestrator(join_request::Kind::Frame(content::image(&image_url)?));
            }
            ClientEvent::PushToTalk { held } => {
                self.capture(attach_request::Kind::PushToTalk(held));
            }
            ClientEvent::Playback { item_id, played_ms } => {
                let reply_id = limited("item_id", item_id)?;
                self.note_played(&reply_id, played_ms as u32);
                let played = Played { reply_id, played_ms: played_ms as u32 };
                self.capture(attach_request::Kind::Played(played));
            }
            // Whatever reads an event refuses this, since only it knows the type's name.
            ClientEvent::Unknown => {}
        }
        Ok(())
    }

    fn queue_control(
        &mut self,
        control: Control,
        event_id: Option<String>,
    ) -> Result<(), ApiError> {
        if !self.admin {
            return Err(not_an_admin());
        }
        if self.controls.len() == MAX_UNANSWERED_REQUESTS {
            let message = format!("{MAX_UNANSWERED_REQUESTS} requests are waiting; wait for one");
            return Err(ApiError::refusal("busy", message));
        }
        self.controls.push_back((control, event_id));
        Ok(())
    }

    fn update_session(&mut self, update: Update, warnings: Vec<String>) -> Result<(), ApiError> {
        self.session = self.session.updated(update)?;
        self.capture(attach_request::Kind::Settings(self.session.for_capture()));
        self.orchestrator(join_request::Kind::Settings(self.session.for_orchestrator()));
        let updated = SessionEvent { session: Some(self.session.describe(self.outbox.extended)) };
        self.outbox.send_with_warnings(ServerEvent::SessionUpdated(updated), warnings);
        Ok(())
    }

    fn append(&mut self, audio: Audio) -> Result<(), ApiError> {
        let proto::Audio { mut pcm, sample_rate } = self.session.input.decode(audio)?;
        self.input_ms += pcm.len() as f64 * 500.0 / f64::from(sample_rate);
        self.has_input |= !pcm.is_empty();
        while !pcm.is_empty() {
            let piece = pcm.split_to(pcm.len().min(sample_rate as usize / PIECES_PER_SECOND * 2));
            self.capture(attach_request::Kind::Audio(proto::Audio { pcm: piece, sample_rate }));
        }
        Ok(())
    }

    fn create_item(
        &mut self,
        NewItem { id, body }: NewItem,
        previous: Option<&str>,
        context: &Context,
    ) -> Result<(), ApiError> {
        let id = id.unwrap_or_else(|| new_id("item"));
        within("the length of an item's id", id.len(), 1..=MAX_ID_BYTES)?;
        if self.items.get(&id).is_some() {
            let message = format!("there is already an item {id:?}; give each its own id");
            return Err(ApiError::refusal("item_create_duplicate_item_id", message));
        }
        // A tool's output goes with its call, wherever that is.
        let is_output = matches!(body, ItemBody::FunctionCallOutput { .. });
        let index = match previous {
            None => self.items.len(),
            Some("root") => 0,
            Some(previous) => match self.items.index_of(previous) {
                Ok(index) => index + 1,
                Err(_) if is_output => self.items.len(),
                Err(error) => return Err(error),
            },
        };
        let (body, message) = new_item::checked(&id, body)?;
        let next = self.items.in_history(index).next().filter(|_| !is_output);
        let next_message = self.items.in_history(index).find(|item| item.role().is_some());
        let [next, next_message] = [next, next_message].map(|item| Some(item?.id.clone()));
        let shown = Item { id: id.clone(), status: ItemStatus::Completed, body };
        self.items.insert(index, shown, &mut self.outbox);
        if let Some(seconds) = context.recorded_seconds {
            report::transcribed(&id, &message.text, seconds, &mut self.outbox);
        }
        let item = proto::Item { id, message: Some(message) };
        let change = match next {
            Some(before_item_id) => join_request::Kind::Insert(Insert {
                item: Some(item),
                before_item_id,
                before_message_id: next_message.unwrap_or_default(),
            }),
            None => join_request::Kind::AddItem(item),
        };
        self.owed.lost_turn = None;
        if let Some(change) = self.resent.hold(change, previous == Some("root"), context.now) {
            self.orchestrator(change);
        }
        Ok(())
    }

    fn retrieve_item(&mut self, id: &str) -> Result<(), ApiError> {
        // Pipecat hangs up on any other code.
        let unknown = || ApiError::refusal("item_retrieve_invalid_item_id", no_item(id));
        let item = self.items.get(id).ok_or_else(unknown)?.clone();
        self.outbox.send(ServerEvent::ItemRetrieved { item });
        Ok(())
    }

    pub(super) fn delete_item(&mut self, id: String) -> Result<(), ApiError> {
        let item = self.items.remove(&id)?;
        self.mute(&id);
        self.outbox.send(ServerEvent::ItemDeleted { item_id: id.clone() });
        // No model takes a call without its result, so they leave the prompt together.
        let deleted = match item.body {
            ItemBody::FunctionCall { call_id: Some(call_id), .. }
            | ItemBody::FunctionCallOutput { call_id, .. } => call_id,
            _ => id,
        };
        self.orchestrator(join_request::Kind::DeleteItem(deleted));
        Ok(())
    }

    /// Clients' clocks run past the end of the audio, and some hang up if that is refused.
    fn truncate_item(&mut self, item_id: String, end_ms: u32) -> Result<(), ApiError> {
        self.items.truncate(&item_id)?;
        self.mute(&item_id);
        if end_ms == 0 {
            self.note_dropped(&item_id);
        }
        let played_ms = end_ms.min(self.length_ms(&item_id).unwrap_or(end_ms));
        self.outbox.send(ServerEvent::ItemTruncated {
            item_id: item_id.clone(),
            content_index: 0,
            audio_end_ms: played_ms,
        });
        self.orchestrator(join_request::Kind::Truncate(Truncate { item_id, played_ms }));
        Ok(())
    }

    /// Of the audio that a reply has had so far.
    fn length_ms(&self, reply_id: &str) -> Option<u32> {
        let open = self.response.as_ref().filter(|open| open.reply_id == reply_id);
        let ended = || self.lengths.iter().find(|(id, _)| id == reply_id).map(|(_, ms)| *ms);
        open.map(OpenResponse::length_ms).or_else(ended)
    }

    fn mute(&mut self, reply_id: &str) {
        if let Some(open) = matching(&mut self.response, reply_id) {
            open.muted = true;
        }
    }

    fn respond(
        &mut self,
        options: ResponseOptions,
        announcement: Option<String>,
        Context { event_id, warnings, .. }: Context,
    ) -> Result<(), ApiError> {
        if self.session.transcribes_only {
            let fix = r#"a transcription session has no responses; set session.type to "realtime""#;
            return Err(ApiError::unsupported(fix));
        }
        if self.pending.len() == MAX_UNANSWERED_REQUESTS {
            let message =
                format!("{MAX_UNANSWERED_REQUESTS} responses are asked for; wait for one");
            return Err(ApiError::refusal("conversation_already_has_active_response", message));
        }
        if options.conversation.is_some_and(|which| which != "auto") || options.input.is_some() {
            return Err(ApiError::unsupported(
                "every response reads and joins the conversation, so leave out \
                 response.conversation and .input; ask on the side with /v1/chat/completions",
            ));
        }
        let OutputUpdate { format, voice, .. } =
            options.audio.and_then(|audio| audio.output).unwrap_or_default();
        if let Some(format) = format
            && Format::checked(format)? != self.session.output
        {
            let fix = "a response has its session's format; set session.audio.output.format";
            return Err(ApiError::unsupported(fix));
        }
        let usual = self.session.for_orchestrator();
        let settings = generation::apply(options.generation, voice, usual.clone())?;
        let must_call = announcement.is_none() && must_call(&settings);
        let metadata = options.metadata;
        limited("metadata", metadata.to_string())?;
        let instructions = options.instructions.map(|text| limited("instructions", text));
        let request_id = new_id("request");
        let has_limit = settings.max_tokens > 0;
        let is_typed = |item: &&Item| matches!(item.content(), [Part::InputText { .. }]);
        let question = self.items.last().filter(|_| self.asks_in_one && announcement.is_none());
        let question_id = question.filter(is_typed).map(|item| item.id.clone());
        let respond = Respond {
            request_id: request_id.clone(),
            instructions: instructions.transpose()?,
            text_only: options.output_modalities.map(|wanted| !wanted.contains(&Modality::Audio)),
            announcement,
            settings: (settings != usual).then_some(settings),
        };
        let is_spoken = self.is_spoken(&respond);
        self.orchestrator(join_request::Kind::Respond(respond));
        if let Some(livekit) = &mut self.livekit {
            livekit.moved_on();
        }
        self.pending.push_front(PendingResponse {
            request_id,
            event_id,
            metadata,
            must_call,
            is_spoken,
            has_limit,
            question_id,
            warnings,
        });
        Ok(())
    }

    fn capture(&mut self, request: attach_request::Kind) {
        self.upstream.push_back(Upstream::Capture(request));
    }

    fn orchestrator(&mut self, request: join_request::Kind) {
        self.upstream.push_back(Upstream::Orchestrator(request));
    }
}
