//! `antiphon.mouth` and `antiphon.mood`: what a face or a robot shows, for clients that ask.

use antiphon_proto::{attach_event::Playback, conversation_event, cue::Kind};
use serde_json::{Value, json};

use super::{response, state::Protocol, visemes::VisemeTracker};
use crate::controls::parsed;

/// Those of `set_mood`, each with the words of a reply that show it.
const MOODS: [(&str, &str); 10] = [
    ("neutral", ""),
    (
        "happy",
        "hello hi hey welcome glad happy great wonderful fantastic excellent brilliant delighted \
         congratulations enjoy fun funny haha thanks thank pleasure awesome hooray cheers",
    ),
    ("sad", "sorry sad sadly unfortunately alas apologies apologise apologize condolences"),
    ("angry", "angry furious outrageous grr"),
    ("surprised", "wow whoa surprised surprising amazing incredible astonishing"),
    ("thinking", "hmm perhaps maybe wonder unsure depends"),
    ("sleepy", "goodnight sleepy tired yawn bedtime dreams"),
    ("love", "love lovely adore adorable hugs"),
    ("fear", "scary scared frightened frightening terrifying yikes spooky"),
    ("disgust", "yuck eww ugh disgusting revolting"),
];
/// "Not very happy" shows nothing.
const DENIAL_REACH: u8 = 3;

/// Follows one reply.
#[derive(Default)]
pub struct Face {
    mouth: VisemeTracker,
    /// How many more words the last "not" covers.
    denied: u8,
}

impl Face {
    fn mood_of(&mut self, written: &str) -> Option<&'static str> {
        let word = written.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
        let word = word.replace('’', "'");
        let was_denied = self.denied > 0;
        self.denied = match &*word {
            _ if written.ends_with(['.', ',', '!', '?', ';']) => 0,
            "not" | "no" | "never" => DENIAL_REACH,
            _ if word.ends_with("n't") => DENIAL_REACH,
            _ => self.denied.saturating_sub(1),
        };
        let shown = MOODS.iter().find(|(_, words)| words.split_whitespace().any(|it| it == word));
        shown.filter(|_| !was_denied).map(|(mood, _)| *mood)
    }
}

impl Protocol {
    /// Goes before the audio itself.
    pub(super) fn move_face(&mut self, playback: &Playback) {
        let (item_id, wanted) = (&playback.reply_id, self.session.has_face());
        let Some(open) = self.open_response(item_id).filter(|open| !open.muted) else { return };
        // Even if it is not wanted yet, so that its clock is right when it is.
        let shapes = open.face.mouth.follow(playback);
        if !wanted {
            return;
        }
        let (mut words, mut moods) = (Vec::new(), Vec::new());
        for cue in &playback.cues {
            let (Some(Kind::Word(text)), at_ms) = (&cue.kind, cue.at_ms as u32) else { continue };
            words.push(json!({"at_ms": at_ms, "text": text}));
            let shown = text.split_whitespace().filter_map(|word| open.face.mood_of(word));
            moods.extend(shown.take(1).map(|mood| (mood, at_ms)));
        }
        for (mood, at_ms) in moods {
            self.send_mood(mood, "words", Some((item_id, at_ms)));
        }
        if !shapes.is_empty() || !words.is_empty() {
            let shapes = shapes.iter().map(|shape| {
                let open = (f64::from(shape.open) * 100.0).round() / 100.0;
                json!({"at_ms": shape.at_ms, "viseme": shape.viseme, "open": open})
            });
            let event = json!({
                "item_id": item_id, "response_id": response::id(item_id),
                "shapes": shapes.collect::<Value>(), "words": words,
            });
            self.send("antiphon.mouth", event);
        }
    }

    /// A tool's mood card, or a reaction with a `mood` among its parameters.
    pub(super) fn show_mood(&mut self, event: Option<&conversation_event::Kind>) {
        let (source, fields) = match event.filter(|_| self.session.has_face()) {
            Some(conversation_event::Kind::ToolResult(it)) => ("tool", parsed(&it.card_json)),
            Some(conversation_event::Kind::Reaction(it)) => ("reaction", parsed(&it.params_json)),
            _ => return,
        };
        let known = MOODS.iter().find(|(mood, _)| fields["mood"] == *mood);
        if let Some((mood, _)) = known.filter(|_| source != "tool" || fields["type"] == "mood") {
            self.send_mood(mood, source, None);
        }
    }

    fn send_mood(&mut self, mood: &str, source: &str, at: Option<(&String, u32)>) {
        let (item_id, at_ms) = at.unzip();
        let event = json!({"mood": mood, "source": source, "item_id": item_id, "at_ms": at_ms});
        self.send("antiphon.mood", event);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replys_words_show_moods_unless_they_are_denied() {
        for (reply, expected) in [
            ("Hello! It is noon.", "happy"),
            ("\"WOW,\" I'm sorry.", "surprised sad"),
            ("I’m not very happy, and I don’t love it.", ""),
            ("No, thanks.", "happy"),
            ("This glove - 42", ""),
        ] {
            let mut face = Face::default();
            let moods = Vec::from_iter(reply.split(' ').filter_map(|word| face.mood_of(word)));
            assert_eq!(moods.join(" "), expected, "{reply}");
        }
    }
}
