//! Triggers that fire on a user's words as they are heard. They never hold up a turn.

use std::collections::VecDeque;

use antiphon_bus::Directory;
use antiphon_intents::Reactor;
use antiphon_proto::{
    ConversationEvent, Entity,
    conversation_event::{Heard, Kind, Reaction},
};
use futures::{FutureExt, future::BoxFuture};

use crate::{encoders, planner::Planner};

/// Utterances whose entities may still be on their way.
const UTTERANCES_KEPT: usize = 4;

pub struct Reactions {
    directory: Directory,
    utterances: VecDeque<Utterance>,
    /// One at a time: words that come meanwhile are searched next, all together.
    search: Option<BoxFuture<'static, (String, Vec<Entity>)>>,
}

struct Utterance {
    id: String,
    device_id: String,
    traceparent: String,
    reactor: Reactor,
    text: String,
    searched: bool,
}

impl Reactions {
    pub fn new(directory: Directory) -> Self {
        Self { directory, utterances: VecDeque::new(), search: None }
    }

    /// `heard` is all of an utterance so far.
    pub fn hear(
        &mut self,
        planner: &Planner,
        device_id: &str,
        heard: &Heard,
        traceparent: &str,
    ) -> Vec<ConversationEvent> {
        if self.utterances.iter().all(|known| known.id != heard.item_id) {
            let Some(reactor) = planner.reactor() else { return Vec::new() };
            self.utterances.truncate(UTTERANCES_KEPT - 1);
            self.utterances.push_front(Utterance {
                id: heard.item_id.clone(),
                device_id: device_id.into(),
                traceparent: traceparent.into(),
                reactor,
                text: String::new(),
                searched: true,
            });
        }
        self.react(&heard.item_id, |utterance| {
            if utterance.text != heard.text {
                utterance.text.clone_from(&heard.text);
                utterance.searched = false;
            }
            utterance.reactor.hear(&heard.text)
        })
    }

    /// Waits for the search in progress, if there is one. It may be cancelled.
    pub async fn found(&mut self) -> Option<Vec<ConversationEvent>> {
        let (id, entities) = self.search.as_mut()?.await;
        self.search = None;
        Some(self.react(&id, |utterance| utterance.reactor.found(&entities)))
    }

    fn react(
        &mut self,
        id: &str,
        fire: impl FnOnce(&mut Utterance) -> Vec<Reaction>,
    ) -> Vec<ConversationEvent> {
        let utterance = self.utterances.iter_mut().find(|utterance| utterance.id == id);
        let (fired, device_id) =
            utterance.map(|known| (fire(known), known.device_id.clone())).unwrap_or_default();
        self.search_next();
        let event = |reaction| ConversationEvent {
            device_id: device_id.clone(),
            kind: Some(Kind::Reaction(Reaction { item_id: id.into(), ..reaction })),
            ..ConversationEvent::default()
        };
        fired.into_iter().map(event).collect()
    }

    fn search_next(&mut self) {
        let wanted =
            |known: &&mut Utterance| !known.searched && !known.reactor.entity_labels().is_empty();
        let next = self.utterances.iter_mut().rfind(wanted).filter(|_| self.search.is_none());
        let Some(utterance) = next else { return };
        utterance.searched = true;
        let (id, text) = (utterance.id.clone(), utterance.text.clone());
        let labels = utterance.reactor.entity_labels().to_vec();
        let (directory, traceparent) = (self.directory.clone(), utterance.traceparent.clone());
        let search = async move {
            let found = encoders::entities(&directory, text, labels, &traceparent).await;
            let warn = |status: &tonic::Status| tracing::warn!("no entities: {}", status.message());
            (id, found.inspect_err(warn).unwrap_or_default())
        };
        self.search = Some(search.boxed());
    }
}
