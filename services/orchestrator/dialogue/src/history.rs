//! What has been said and done. A reply holds its own calls, so trimming never parts a call from
//! its result.

mod last_calls;
mod withholding;

use antiphon_language::{
    Language,
    claims::{After, Statement},
    words,
};
use antiphon_messages::{ChatMessage, Item, Role, conversation_event::tool_result::Status};

use crate::{
    call_record::{self, CallRecord, CallResult},
    command::Action,
    item_status::ItemStatus,
    outbox::{Origin, Outbox},
    plan::EarlierTurn,
    provenance::Provenance,
    size::tokens,
};

const VOLUME_TOOL: &str = "voice_volume";
const MAX_SYSTEM_ITEMS: usize = 16;
const MAX_ITEMS_IN_A_TURN: usize = 64;
/// A refusal or a claim shows within these.
const OPENING_BYTES: usize = 60;

pub struct History {
    entries: Vec<Entry>,
    /// Replies trim to the model's budget as they end; this bounds a client that only adds items.
    most_tokens: usize,
    /// The Unix time, in milliseconds.
    now_ms: i64,
    /// That of the last review.
    horizon_ms: i64,
}

#[derive(Default)]
struct Entry {
    id: String,
    role: Role,
    text: String,
    calls: Vec<CallRecord>,
    provenance: Provenance,
    /// A reply that has not ended.
    is_open: bool,
    /// No reply may draw on it.
    is_withheld: bool,
}

/// How much of the history a model is given.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    Calls,
    /// What was said, with results as the assistant's own words.
    Words,
    /// Only the turns that a model answered. One without tools would copy the others.
    Talk,
}

impl History {
    /// `budget` is the model's, in tokens.
    pub fn new(items: Vec<Item>, calls: Vec<CallRecord>, budget: usize) -> Self {
        let mut history = Self { entries: Vec::new(), most_tokens: 0, now_ms: 0, horizon_ms: 0 };
        history.set_budget(budget);
        for item in items {
            history.put(item);
        }
        for call in calls {
            history.put_call(call);
        }
        history
    }

    pub fn set_budget(&mut self, tokens: usize) {
        self.most_tokens = tokens * 4;
    }

    /// Keeps an item, here and in the store.
    pub fn store(&mut self, origin: &Origin, item: Item, status: ItemStatus, out: &mut Outbox) {
        self.put(item.clone());
        if status == ItemStatus::Open {
            self.open_reply(&item.id);
        }
        self.trim(self.most_tokens, false);
        out.push(origin, Action::Store { item, status });
    }

    /// Keeps a call, here and in the action log.
    pub fn log(&mut self, origin: &Origin, record: CallRecord, out: &mut Outbox) {
        self.put_call(record.clone());
        out.push(origin, Action::Log(record));
    }

    /// They are for the prompt alone: the action log holds only what was asked for here.
    pub fn add_calls_made_elsewhere(&mut self, device_id: &str, id: &str, message: ChatMessage) {
        self.put(item(id, Role::Assistant, &message.text));
        for call in message.tool_calls {
            self.put_call(CallRecord {
                id: call.id.clone(),
                reply_id: id.into(),
                device_id: device_id.into(),
                after_bytes: message.text.len(),
                call: call_record::from_message(call),
                ..CallRecord::default()
            });
        }
        self.trim(self.most_tokens, true);
    }

    /// A result that comes after its call has timed out, or been cancelled, is still news to the
    /// model. The action log keeps the first outcome. Returns whether the device has such a call.
    pub fn add_late_result(&mut self, device_id: &str, message: &ChatMessage) -> bool {
        let Some(record) = self.call_of(device_id, &message.tool_call_id).cloned() else {
            return false;
        };
        let result = Some(CallResult::new(Status::Completed, &message.text, Language::ENGLISH));
        self.put_call(CallRecord { result, ..record });
        true
    }

    /// Adds an item, or replaces the text of the one with its id.
    fn put(&mut self, item: Item) {
        let message = item.message.unwrap_or_default();
        let (id, role, text) = (item.id, message.role(), message.text);
        match self.entries.iter_mut().find(|entry| entry.id == id) {
            Some(known) => {
                known.role = role;
                known.text = text;
            }
            None => self.entries.push(Entry { role, text, ..self.new_entry(id) }),
        }
    }

    /// Adds a call to its reply, or replaces the one with its id wherever that was.
    fn put_call(&mut self, call: CallRecord) {
        for entry in self.entries.iter_mut().filter(|entry| entry.id != call.reply_id) {
            entry.calls.retain(|known| known.id != call.id);
        }
        let Some(reply) = self.entries.iter_mut().find(|entry| entry.id == call.reply_id) else {
            return;
        };
        match reply.calls.iter_mut().find(|known| known.id == call.id) {
            Some(known) => *known = call,
            None => reply.calls.push(call),
        }
    }

    /// Makes a place for an item before another, or before that one's reply if it is a call. What
    /// has been trimmed away was older than all the rest.
    pub fn reserve(&mut self, id: &str, before: &str) {
        self.remove(id);
        let holds =
            |entry: &Entry| entry.id == before || entry.calls.iter().any(|call| call.id == before);
        let index = self.entries.iter().position(holds).unwrap_or(0);
        self.entries.insert(index, self.new_entry(id.into()));
    }

    pub fn holds(&self, id: &str, text: &str) -> bool {
        self.entries.iter().any(|entry| entry.id == id && entry.text == text)
    }

    /// Those made since the user last spoke.
    pub fn calls_of_turn(&self) -> Vec<&CallRecord> {
        let asked = self.entries.iter().rposition(|entry| entry.role == Role::User);
        let turn = self.entries[asked.unwrap_or(0)..].iter().filter(|entry| !entry.is_withheld);
        turn.flat_map(|entry| &entry.calls).collect()
    }

    /// Whether the user, a client or a tool that worked has said these words.
    pub fn mentions(&self, text: &str) -> bool {
        let said = self.usable().filter(|entry| entry.role != Role::Assistant);
        let calls = self.usable().flat_map(|entry| &entry.calls);
        let results = calls.filter(|call| call.has_worked()).map(CallRecord::report);
        said.map(|entry| &*entry.text).chain(results).any(|it| words::holds(it, text))
    }

    /// The user's words since the last reply, without the newest if `is_stored`.
    pub fn lead_up(&self, is_stored: bool) -> String {
        let open = self.entries.iter().rev().take_while(|entry| !entry.is_reply());
        let said = open
            .filter(|entry| entry.role == Role::User && !entry.is_withheld)
            .skip(is_stored.into());
        let mut said = Vec::from_iter(said.map(|entry| &*entry.text));
        said.reverse();
        said.join(" ")
    }

    /// As far as it was heard. After "speak up", it is what was too quiet that is wanted again.
    pub fn last_reply(&self) -> Option<&str> {
        let sets_the_volume = |reply: &&Entry| match &reply.calls[..] {
            [only] => only.call.name == VOLUME_TOOL,
            _ => false,
        };
        let mut replies = self.entries.iter().rev().filter(|entry| entry.is_reply());
        let reply = replies.clone().find(|it| !sets_the_volume(it)).or_else(|| replies.next())?;
        Some(&*reply.text).filter(|text| !text.is_empty() && !reply.is_withheld)
    }

    /// The user's turns that have had an answer, the newest first.
    pub fn answered(&self) -> Vec<EarlierTurn> {
        let answered = |exchange: Vec<&Entry>| {
            let (reply, asked) = exchange.split_last().filter(|(last, _)| last.is_reply())?;
            let asked = asked.iter().filter(|entry| entry.role == Role::User);
            let text = Vec::from_iter(asked.map(|entry| &*entry.text)).join(" ");
            let made_calls = !reply.calls.is_empty();
            (!text.is_empty()).then(|| EarlierTurn { text, was_talk: reply.is_talk(), made_calls })
        };
        self.exchanges().into_iter().rev().filter_map(answered).collect()
    }

    pub fn calls(&self, reply_id: &str) -> &[CallRecord] {
        self.entries.iter().find(|entry| entry.id == reply_id).map_or(&[], |entry| &entry.calls)
    }

    /// One that the device runs itself.
    pub fn call_of(&self, device_id: &str, call_id: &str) -> Option<&CallRecord> {
        let mut calls = self.entries.iter().flat_map(|entry| &entry.calls);
        calls.find(|call| call.id == call_id && call.is_run_by(device_id))
    }

    pub fn remove_call(&mut self, call_id: &str) {
        for entry in &mut self.entries {
            entry.calls.retain(|call| call.id != call_id);
        }
    }

    pub fn remove(&mut self, item_id: &str) {
        self.entries.retain(|entry| entry.id != item_id);
    }

    /// The user's words, if nothing has been said or done about them yet.
    pub fn unanswered(&self) -> Option<&str> {
        self.newest().filter(|entry| entry.role == Role::User).map(|entry| &*entry.text)
    }

    /// The newest reply's id, if it made calls and nothing was heard after them.
    pub fn untold(&self) -> Option<&str> {
        let reply = self.newest()?;
        (reply.text.len() <= reply.calls.last()?.after_bytes).then_some(&reply.id)
    }

    pub fn has_calls(&self, reply_id: &str) -> bool {
        !self.calls(reply_id).is_empty()
    }

    /// The results of a reply's last round, in words.
    pub fn results_of(&self, reply_id: &str) -> Vec<String> {
        self.entries
            .iter()
            .find(|entry| entry.id == reply_id)
            .map(Entry::results)
            .unwrap_or_default()
    }

    /// What clients have added as system messages.
    pub fn rules(&self) -> impl Iterator<Item = &str> {
        self.usable().filter(|entry| entry.role == Role::System).map(|entry| &*entry.text)
    }

    /// Once over `budget` tokens, drops whole turns down to half of it. Trimming in blocks keeps
    /// the prompt's start, and so the model's cache, the same for many turns. The newest turn stays.
    pub fn trim(&mut self, budget: usize, with_calls: bool) {
        let entries = &mut self.entries;
        let is_rule = |entry: &Entry| entry.role == Role::System;
        if entries.iter().filter(|entry| is_rule(entry)).count() > MAX_SYSTEM_ITEMS {
            entries.remove(entries.iter().position(is_rule).unwrap_or_default());
        }
        let sizes: Vec<_> = entries.iter().map(|entry| entry.tokens(with_calls)).collect();
        let size_from = |at: usize| sizes[at..].iter().sum::<usize>();
        if size_from(0) <= budget {
            return;
        }
        // A turn starts after a reply, so messages that are sent together stay together.
        let replies = |at: usize| entries[at].role == Role::Assistant;
        let mut starts = (1..entries.len()).filter(|&at| replies(at - 1) && !replies(at));
        let newest = starts.clone().next_back().unwrap_or(0);
        let newest = newest.max(entries.len().saturating_sub(MAX_ITEMS_IN_A_TURN));
        let start = starts.find(|&at| size_from(at) <= budget / 2).unwrap_or(newest);
        let kept = entries.split_off(start);
        entries.retain(is_rule);
        entries.extend(kept);
    }

    /// The turns as a model is given them. `writing` replaces an open reply's text.
    pub fn turns(&self, shown: Shown, writing: Option<(&str, &str)>) -> Vec<ChatMessage> {
        let is_hidden = |exchange: &Vec<&Entry>| {
            let reply = exchange.last().filter(|last| last.is_reply());
            let is_open = |reply: &Entry| writing.is_some_and(|(id, _)| id == reply.id);
            shown == Shown::Talk && reply.is_some_and(|reply| !reply.is_talk() && !is_open(reply))
        };
        let mut turns = Vec::new();
        for entry in self.exchanges().into_iter().filter(|it| !is_hidden(it)).flatten() {
            let text =
                writing.filter(|(id, _)| *id == entry.id).map_or(&*entry.text, |(_, text)| text);
            let messages = match shown == Shown::Calls {
                true => entry.messages(text),
                // A model that knows no tools must still learn that the request was met.
                false if text.is_empty() => {
                    vec![ChatMessage::new(entry.role, entry.results().join(" "))]
                }
                false => vec![ChatMessage::new(entry.role, text)],
            };
            let says =
                |message: &ChatMessage| !message.text.is_empty() || !message.tool_calls.is_empty();
            for message in messages.into_iter().filter(says) {
                append(&mut turns, message);
            }
        }
        turns
    }

    /// Each reply, with the user's messages before it. The last may have no reply yet.
    fn exchanges(&self) -> Vec<Vec<&Entry>> {
        let turns = Vec::from_iter(self.usable().filter(|entry| entry.role != Role::System));
        turns.split_inclusive(|entry| entry.is_reply()).map(<[_]>::to_vec).collect()
    }

    fn newest(&self) -> Option<&Entry> {
        let mut turns = self.entries.iter().filter(|entry| entry.role != Role::System);
        turns.rfind(|entry| entry.has_anything()).filter(|entry| !entry.is_withheld)
    }
}

impl Entry {
    fn has_anything(&self) -> bool {
        !self.text.is_empty() || !self.calls.is_empty()
    }

    /// One that was cut off before its first word leaves the request open.
    fn is_reply(&self) -> bool {
        self.role == Role::Assistant && self.has_anything()
    }

    /// A reply that a client has added is known for ours only by its words.
    fn is_talk(&self) -> bool {
        let opening = &self.text[..self.text.floor_char_boundary(OPENING_BYTES)];
        let opening = Statement::new(opening);
        let is_of_the_world = opening.declines() || opening.claim(After::Talk).is_some();
        self.calls.is_empty() && !self.provenance.is_ours && !is_of_the_world
    }

    fn rounds(&self) -> impl DoubleEndedIterator<Item = &[CallRecord]> {
        self.calls.chunk_by(|one, other| one.round == other.round)
    }

    fn results(&self) -> Vec<String> {
        let calls = self.rounds().next_back().unwrap_or_default().iter();
        let mut results: Vec<_> =
            calls.filter_map(|call| Some(call.result.as_ref()?.spoken.clone())).collect();
        results.dedup();
        results
    }

    /// Its text, with each round of calls and their results where it came.
    fn messages(&self, text: &str) -> Vec<ChatMessage> {
        let (mut messages, mut from) = (Vec::new(), 0);
        for round in self.rounds() {
            let to = text.floor_char_boundary(round[0].after_bytes).max(from);
            let tool_calls = round.iter().map(CallRecord::replayed).collect();
            messages.push(ChatMessage {
                tool_calls,
                ..ChatMessage::new(self.role, text[from..to].trim())
            });
            messages.extend(round.iter().map(|record| ChatMessage {
                tool_call_id: record.call.id.clone(),
                ..ChatMessage::new(Role::Tool, record.report())
            }));
            from = to;
        }
        let rest = if from == 0 { text } else { text[from..].trim() };
        messages.push(ChatMessage::new(self.role, rest));
        messages
    }

    fn tokens(&self, with_calls: bool) -> usize {
        let calls = self.calls.iter().filter(|_| with_calls);
        let calls =
            calls.map(|record| tokens(&record.call.arguments_json()) + tokens(record.report()));
        if self.role == Role::System { 0 } else { tokens(&self.text) + calls.sum::<usize>() }
    }
}

/// Neighbours of one role are joined, so a sentence that was taken for finished and then went on
/// is one request.
pub fn append(turns: &mut Vec<ChatMessage>, message: ChatMessage) {
    match turns.last_mut() {
        Some(previous) if previous.role == message.role && message.role() != Role::Tool => {
            if !message.text.is_empty() {
                previous.text.extend([" ", &message.text]);
            }
            previous.tool_calls = message.tool_calls;
        }
        _ => turns.push(message),
    }
}

pub fn item(id: &str, role: Role, text: &str) -> Item {
    Item { id: id.into(), message: Some(ChatMessage::new(role, text)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn empty() -> History {
        History::new(Vec::new(), Vec::new(), 2048)
    }

    #[test]
    fn the_prompts_start_changes_rarely_and_keeps_system_items() {
        let (mut history, mut starts) = (empty(), Vec::new());
        history.put(item("rule", Role::System, "Be brief."));
        for turn in 0..50 {
            history.put(item(&format!("q{turn}"), Role::User, &format!("Question {turn}?")));
            history.put(item(&format!("a{turn}"), Role::Assistant, "An answer of some length."));
            history.trim(200, true);
            let turns = history.turns(Shown::Calls, None);
            assert_eq!(
                (Vec::from_iter(history.rules()), turns[0].role()),
                (vec!["Be brief."], Role::User)
            );
            assert!(turns.len() <= 22);
            starts.push(turns[0].text.clone());
        }
        starts.dedup();
        assert!(starts.len() <= 10, "{starts:?}");
    }

    #[test]
    fn the_newest_turn_survives_any_budget() {
        let mut history = empty();
        history.put(item("old", Role::Assistant, "Old."));
        history.put(item("document", Role::User, &"word ".repeat(999)));
        history.put(item("question", Role::User, "Why?"));
        history.trim(10, true);
        assert_eq!(history.turns(Shown::Calls, None)[0].text.len(), 5000);
    }

    #[test]
    fn a_run_of_one_role_is_bounded_too() {
        for role in [Role::User, Role::Assistant, Role::System] {
            let mut history = empty();
            for index in 0..500 {
                history.put(item(&index.to_string(), role, "Once more."));
                history.trim(100, true);
            }
            assert!(history.entries.len() <= MAX_ITEMS_IN_A_TURN);
        }
    }
}
