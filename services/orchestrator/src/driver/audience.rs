//! Who is told a conversation's events: its devices, the bus, and devices that join later.

use std::{collections::HashMap, sync::Arc};

use antiphon_bus::subject;
use antiphon_dialogue::Conversation;
use antiphon_proto::{
    ConversationEvent,
    conversation_event::{Kind, Notice, Profile},
};
use antiphon_store::Damaged;
use antiphon_telemetry::meter;
use tokio::sync::mpsc::{self, error::TrySendError};
use tonic::Status;

use super::{
    replay::{self, OpenReply, Wanted, to_all},
    shared::Shared,
    view::View,
};

const TO_THE_MODEL: &str =
    "the brain, even a remote one, to the nearest ten kilometres, whenever it is asked";

pub type Listener = mpsc::Sender<Result<ConversationEvent, Status>>;
pub type WeakListener = mpsc::WeakSender<Result<ConversationEvent, Status>>;

pub struct Audience {
    conversation_id: String,
    shared: Arc<Shared>,
    /// By device id.
    listeners: HashMap<String, (Listener, View)>,
    open_reply: OpenReply,
}

impl Audience {
    pub fn new(conversation_id: String, shared: Arc<Shared>) -> Self {
        Self {
            conversation_id,
            shared,
            listeners: HashMap::new(),
            open_reply: OpenReply::default(),
        }
    }

    pub async fn join(&mut self, device_id: String, listener: Listener, wanted: Wanted) {
        let mut view = View::new(&device_id, !wanted.since.is_empty());
        if wanted.items > 0 {
            let first = match replay::load(&self.shared, &self.conversation_id, wanted).await {
                Ok(stored) => self.open_reply.after(stored, &device_id),
                Err(error) => {
                    let message = format!("earlier turns cannot be read{}", why(&error));
                    vec![failure("not_replayed", message)]
                }
            };
            for event in first.iter().filter_map(|event| view.of(event)) {
                let _ = listener.try_send(Ok(event));
            }
        }
        self.listeners.insert(device_id, (listener, view));
    }

    /// Whether the device has joined again, on another stream than `listener`'s.
    pub fn has_replaced(&self, device_id: &str, listener: &WeakListener) -> bool {
        listener.strong_count() == 0 && self.listeners.contains_key(device_id)
    }

    pub fn leave(&mut self, device_id: &str) {
        self.listeners.remove(device_id);
    }

    pub async fn send(
        &mut self,
        event: &mut ConversationEvent,
        machine: &Conversation,
        traceparent: &str,
    ) {
        event.conversation_id.clone_from(&self.conversation_id);
        event.device_name = machine.device_name(&event.device_id).into();
        self.tell(event);
        let kind = match event.kind {
            Some(Kind::UserTurn(_)) => "user_turn",
            Some(Kind::ReplyStarted(_)) => "reply_started",
            Some(Kind::ReplyText(_)) => "reply_text",
            Some(Kind::ReplyEnded(_)) => "reply_ended",
            Some(Kind::Ledger(_)) => "ledger",
            Some(Kind::ToolStarted(_)) => "tool_started",
            Some(Kind::ToolResult(_)) => "tool_result",
            Some(Kind::Reaction(_)) => "reaction",
            _ => return,
        };
        let subject = subject::conversation(&self.conversation_id, kind);
        self.shared.bus.publish(&subject, event, traceparent).await;
    }

    /// Keeps an event that has been sent for those who join later.
    pub async fn keep(&mut self, event: &ConversationEvent) {
        self.open_reply.follow(event);
        let kept = replay::keep(&self.shared.store, &self.conversation_id, event).await;
        self.report(kept);
    }

    /// Says so if a write to the store has failed.
    pub fn report(&mut self, stored: anyhow::Result<()>) {
        if let Err(error) = stored {
            meter::count("writes_failed");
            let message = match self.shared.store.disk_is_full() {
                true => "this turn was not saved, since the disk is full; make room on it".into(),
                false => format!("this turn was not saved{}", why(&error)),
            };
            self.tell(&failure("not_saved", message));
        }
    }

    /// Tells the chosen devices what holds for them.
    pub fn tell_profiles(&self, machine: &Conversation, is_owed: impl Fn(&str) -> bool) {
        for device_id in self.listeners.keys().filter(|id| is_owed(id)) {
            let mut location_goes_to = self.shared.toolbox.location_goes_to();
            // The model may be switched or fall back, so it is named whichever is in use.
            let tells_the_model = self.shared.config.borrow().conversation.place;
            location_goes_to.extend(tells_the_model.then(|| TO_THE_MODEL.into()));
            let profile = Profile { location_goes_to, ..machine.describe_profile(device_id) };
            self.tell_one(device_id, Kind::Profile(profile));
        }
    }

    pub fn tell_one(&self, device_id: &str, kind: Kind) {
        let Some((listener, _)) = self.listeners.get(device_id) else { return };
        let event = ConversationEvent {
            conversation_id: self.conversation_id.clone(),
            device_id: device_id.into(),
            ..to_all(kind)
        };
        // A device whose queue is full loses its stream at the next event, and joins again.
        let _ = listener.try_send(Ok(event));
    }

    /// A device whose queue is full loses its stream, and holds up nobody.
    fn tell(&mut self, event: &ConversationEvent) {
        self.listeners.retain(|_, (listener, view)| {
            let Some(event) = view.of(event) else { return true };
            let sent = listener.try_send(Ok(event));
            if let Err(TrySendError::Full(_)) = sent {
                meter::count("slow_devices_dropped");
            }
            sent.is_ok()
        });
    }
}

/// Logs a failure, and returns the notice of it.
fn failure(code: &str, message: String) -> ConversationEvent {
    tracing::error!("{message}");
    to_all(Kind::Notice(Notice { code: code.into(), message }))
}

/// Ends a sentence for any device. The account of damage names the host's files, so it is left out.
fn why(error: &anyhow::Error) -> String {
    match error.is::<Damaged>() {
        true => ", since the database is damaged; `antiphon doctor` gives the fix".into(),
        false => format!(" ({error:#}); check the disk"),
    }
}
