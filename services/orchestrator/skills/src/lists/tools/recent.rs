//! The list that each conversation last came to. A call that names none does not show which it was.

use std::collections::VecDeque;

use parking_lot::Mutex;

/// As a call's `list`, it stands for that list.
pub const THAT_LIST: &str = "that";
const MAX_CONVERSATIONS: usize = 256;

/// A conversation's id and a list's name, oldest first.
#[derive(Default)]
pub struct Recent(Mutex<VecDeque<(String, String)>>);

impl Recent {
    pub fn of(&self, conversation: &str) -> Option<String> {
        self.0.lock().iter().find(|(id, _)| id == conversation).map(|(_, list)| list.clone())
    }

    pub fn set(&self, conversation: &str, list: Option<&str>) {
        let mut all = self.0.lock();
        all.retain(|(id, _)| id != conversation);
        all.extend(list.map(|list| (conversation.into(), list.into())));
        if all.len() > MAX_CONVERSATIONS {
            all.pop_front();
        }
    }
}
