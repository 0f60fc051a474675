//! What has been said, and the prompt made from it.

use antiphon_proto::{ChatMessage, Item, Role};

const BYTES_PER_TOKEN: usize = 4;
/// What a chat template adds to each message.
const TOKENS_PER_MESSAGE: usize = 5;
const MAX_SYSTEM_ITEMS: usize = 16;
const MAX_ITEMS_IN_A_TURN: usize = 64;

#[derive(Default)]
pub struct History {
    items: Vec<(String, ChatMessage)>,
}

impl History {
    /// Adds an item, or replaces the one with its id.
    pub fn put(&mut self, item: Item) {
        let message = item.message.unwrap_or_default();
        match self.items.iter_mut().find(|(id, _)| *id == item.id) {
            Some((_, known)) => *known = message,
            None => self.items.push((item.id, message)),
        }
    }

    pub fn remove(&mut self, item_id: &str) {
        self.items.retain(|(id, _)| id != item_id);
    }

    /// The user's words, if nothing has answered them yet.
    pub fn unanswered(&self) -> Option<&str> {
        let last = self.messages().next_back()?;
        (last.role() == Role::User).then_some(&last.text)
    }

    /// Once over `budget` tokens, drops whole turns down to half of it. Trimming in blocks keeps
    /// the prompt's start, and so the model's cache, the same for many turns. The newest turn stays.
    pub fn trim(&mut self, budget: usize) {
        let is = |role: Role| move |(_, message): &(String, ChatMessage)| message.role() == role;
        if self.items.iter().filter(|item| is(Role::System)(item)).count() > MAX_SYSTEM_ITEMS {
            self.items.remove(self.items.iter().position(is(Role::System)).unwrap_or_default());
        }
        let size = |items: &[(String, ChatMessage)]| -> usize {
            let turns = items.iter().filter(|item| !is(Role::System)(item));
            turns.map(|(_, m)| m.text.len() / BYTES_PER_TOKEN + TOKENS_PER_MESSAGE).sum()
        };
        if size(&self.items) <= budget {
            return;
        }
        // A turn starts after a reply, so messages that are sent together stay together.
        let mut starts =
            (1..self.items.len()).filter(|&at| is(Role::Assistant)(&self.items[at - 1]));
        let newest = starts.clone().next_back().unwrap_or(0);
        let newest = newest.max(self.items.len().saturating_sub(MAX_ITEMS_IN_A_TURN));
        let start = starts.find(|&at| size(&self.items[at..]) <= budget / 2).unwrap_or(newest);
        let kept = self.items.split_off(start);
        self.items.retain(is(Role::System));
        self.items.extend(kept);
    }

    /// One system message, then turns. Neighbours of one role are joined, so a sentence that was
    /// taken for finished and then went on is one request.
    pub fn prompt(&self, instructions: &str, request: Option<&str>) -> Vec<ChatMessage> {
        let (system, turns): (Vec<_>, Vec<_>) =
            self.messages().cloned().partition(|message| message.role() == Role::System);
        let first = ChatMessage::new(Role::System, instructions);
        let last = request.map(|text| ChatMessage::new(Role::User, text));
        let mut prompt: Vec<ChatMessage> = Vec::new();
        for message in [first].into_iter().chain(system).chain(turns).chain(last) {
            match prompt.last_mut() {
                _ if message.text.is_empty() => {}
                Some(previous) if previous.role == message.role => {
                    previous.text.extend([" ", &message.text]);
                }
                _ => prompt.push(message),
            }
        }
        prompt
    }

    fn messages(&self) -> impl DoubleEndedIterator<Item = &ChatMessage> {
        self.items.iter().map(|(_, message)| message).filter(|message| !message.text.is_empty())
    }
}

pub fn item(id: &str, role: Role, text: &str) -> Item {
    Item { id: id.into(), message: Some(ChatMessage::new(role, text)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_prompts_start_changes_rarely_and_keeps_system_items() {
        let (mut history, mut starts) = (History::default(), Vec::new());
        history.put(item("rule", Role::System, "Be brief."));
        for turn in 0..50 {
            history.put(item(&format!("q{turn}"), Role::User, &format!("Question {turn}?")));
            history.put(item(&format!("a{turn}"), Role::Assistant, "An answer of some length."));
            history.trim(200);
            let prompt = history.prompt("Help.", None);
            assert_eq!((&*prompt[0].text, prompt[1].role()), ("Help. Be brief.", Role::User));
            assert!(prompt.len() <= 23);
            starts.push(prompt[1].text.clone());
        }
        starts.dedup();
        assert!(starts.len() <= 10, "{starts:?}");
    }

    #[test]
    fn the_newest_turn_survives_any_budget() {
        let mut history = History::default();
        history.put(item("old", Role::Assistant, "Old."));
        history.put(item("document", Role::User, &"word ".repeat(999)));
        history.put(item("question", Role::User, "Why?"));
        history.trim(10);
        assert_eq!(history.prompt("", None)[0].text.len(), 5000);
    }

    #[test]
    fn a_run_of_one_role_is_bounded_too() {
        for role in [Role::User, Role::Assistant, Role::System] {
            let mut history = History::default();
            for index in 0..500 {
                history.put(item(&index.to_string(), role, "Once more."));
                history.trim(100);
            }
            assert!(history.items.len() <= MAX_ITEMS_IN_A_TURN);
        }
    }
}
