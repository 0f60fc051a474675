//! The devices that could be told something unasked, in every conversation.

use std::time::Instant;

use antiphon_dialogue::Event;
use antiphon_proto::{SessionSettings, join_request::Kind};
use jiff::Timestamp;
use tokio::sync::watch;

#[derive(Clone, Debug, Default)]
pub struct Place {
    pub conversation_id: String,
    pub device_id: String,
    /// For a device that may only talk, when it was paired, in Unix milliseconds. Otherwise 0.
    pub paired_ms: i64,
    pub settings: SessionSettings,
    /// Grows with each device that joins, or changes its word on whether it can play.
    pub serial: u64,
    /// When its user last had a turn.
    pub spoke_at: Option<Instant>,
}

#[derive(Default)]
pub struct Places(watch::Sender<Vec<Place>>);

impl Places {
    pub fn watch(&self) -> watch::Receiver<Vec<Place>> {
        self.0.subscribe()
    }

    /// It wakes no watcher, which would then read the database in the middle of the turn.
    pub fn note_turn(&self, device_id: &str, now: Instant) {
        self.0.send_if_modified(|places| {
            let own = places.iter_mut().filter(|place| place.device_id == device_id);
            own.for_each(|place| place.spoke_at = Some(now));
            false
        });
    }

    /// Takes note of an event of a conversation.
    pub fn follow(&self, conversation_id: &str, event: &Event) {
        let (device_id, request) = match event {
            Event::Request {
                device_id,
                request: request @ (Kind::Open(_) | Kind::Settings(_)),
            } => (device_id, Some(request)),
            Event::Left { device_id } => (device_id, None),
            _ => return,
        };
        self.0.send_modify(|places| {
            let serial = places.iter().map(|place| place.serial + 1).max().unwrap_or_default();
            let is_it = |place: &mut Place| {
                place.conversation_id == conversation_id && place.device_id == *device_id
            };
            let known = places.extract_if(.., is_it).last();
            places.extend(match (request, known) {
                (Some(Kind::Open(open)), _) => Some(Place {
                    conversation_id: conversation_id.into(),
                    device_id: device_id.clone(),
                    paired_ms: paired_ms(&open.replay_since),
                    settings: essentials(&open.settings.clone().unwrap_or_default()),
                    serial,
                    spoke_at: None,
                }),
                (Some(Kind::Settings(settings)), Some(known)) => {
                    let can_play = |it: &SessionSettings| (it.announcements, it.text_only);
                    let is_as_before = can_play(settings) == can_play(&known.settings);
                    let serial = if is_as_before { known.serial } else { serial };
                    Some(Place { settings: essentials(settings), serial, ..known })
                }
                _ => None,
            });
        });
    }
}

/// A time that cannot be read shuts the device out.
fn paired_ms(since: &str) -> i64 {
    match since {
        "" => 0,
        since => since.parse().map_or(i64::MAX, Timestamp::as_millisecond),
    }
}

/// Without what may be large.
fn essentials(settings: &SessionSettings) -> SessionSettings {
    SessionSettings { instructions: None, tools: Vec::new(), ..settings.clone() }
}
