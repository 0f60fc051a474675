//! What is ringing in the house, so that it can be stopped from another room.

use std::collections::HashMap;

use antiphon_config::profile_name;
use parking_lot::Mutex;
use tokio::sync::Notify;

#[derive(Default)]
pub struct Ringing {
    /// By the id of its announcement.
    rings: Mutex<HashMap<String, Ring>>,
    stopped: Notify,
}

struct Ring {
    room: String,
    is_stopped: bool,
}

impl Ringing {
    pub fn began(&self, id: String, room: String) {
        self.rings.lock().insert(id, Ring { room, is_stopped: false });
    }

    /// Returns whether it was stopped from another room.
    pub fn ended(&self, id: &str) -> bool {
        self.rings.lock().remove(id).is_some_and(|ring| ring.is_stopped)
    }

    pub fn is_any(&self) -> bool {
        !self.rings.lock().is_empty()
    }

    /// Stops those in the speaker's own room, or else all.
    pub fn stop(&self, room: &str) {
        let mut rings = self.rings.lock();
        let is_any_near = rings.values().any(|ring| is_same_room(&ring.room, room));
        for ring in rings.values_mut() {
            ring.is_stopped |= !is_any_near || is_same_room(&ring.room, room);
        }
        self.stopped.notify_one();
    }

    pub fn is_stopped(&self, id: &str) -> bool {
        self.rings.lock().get(id).is_some_and(|ring| ring.is_stopped)
    }

    pub async fn changed(&self) {
        self.stopped.notified().await;
    }
}

/// An empty name is of no room.
pub fn is_same_room(one: &str, other: &str) -> bool {
    !one.is_empty() && profile_name(one) == profile_name(other)
}

#[test]
fn a_stop_is_for_the_speakers_own_room_if_anything_rings_there() {
    for (room, stopped) in [("Attic", [true, false]), ("hall", [true; 2]), ("", [true; 2])] {
        let ringing = Ringing::default();
        ringing.began("a".into(), "attic".into());
        ringing.began("b".into(), String::new());
        ringing.stop(room);
        assert_eq!(["a", "b"].map(|id| ringing.ended(id)), stopped);
        assert!(!ringing.is_any());
    }
}
