//! `antiphon.mouth` and `antiphon.mood`: what a face or a robot shows, for clients that ask.

use antiphon_proto::{attach_event::Playback, conversation_event, cue::Kind};
use antiphon_wire::{
    extension::{LipSync, Mood, MoodSource, MouthShape, TimedWord},
    server::ServerEvent,
};

use super::{outbox::Outbox, visemes::VisemeTracker};
use crate::convert::{parsed, response_id};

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
    visemes: VisemeTracker,
    /// How many more words the last "not" covers.
    denied: u8,
}

impl Face {
    /// Its events go before the audio itself.
    pub fn follow(&mut self, playback: &Playback, wanted: bool, outbox: &mut Outbox) {
        // Even if it is not wanted yet, so that its clock is right when it is.
        let shapes = self.visemes.follow(playback);
        if !wanted {
            return;
        }
        let item_id = &playback.reply_id;
        let mut words = Vec::new();
        for cue in &playback.cues {
            let Some(Kind::Word(text)) = &cue.kind else { continue };
            let at_ms = cue.at_ms as u32;
            words.push(TimedWord { at_ms, text: text.clone() });
            if let Some(mood) = text.split_whitespace().find_map(|word| self.mood_of(word)) {
                outbox.send_extension(ServerEvent::Mood(Mood {
                    mood: mood.into(),
                    source: MoodSource::Words,
                    item_id: Some(item_id.clone()),
                    at_ms: Some(at_ms),
                }));
            }
        }
        if shapes.is_empty() && words.is_empty() {
            return;
        }
        let shapes = shapes.iter().map(|shape| MouthShape {
            at_ms: shape.at_ms,
            viseme: shape.viseme.into(),
            open: (f64::from(shape.open) * 100.0).round() / 100.0,
        });
        outbox.send_extension(ServerEvent::LipSync(LipSync {
            item_id: item_id.clone(),
            response_id: response_id(item_id),
            shapes: shapes.collect(),
            words,
        }));
    }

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
        let shown =
            MOODS.iter().find(|(_, words)| words.split_whitespace().any(|sign| sign == word));
        shown.filter(|_| !was_denied).map(|(mood, _)| *mood)
    }
}

/// That of a tool's mood card, or of a reaction with a `mood` among its parameters.
pub fn mood_shown_by(event: &conversation_event::Kind) -> Option<Mood> {
    let (source, fields) = match event {
        conversation_event::Kind::ToolResult(result) => {
            (MoodSource::Tool, parsed(&result.card_json))
        }
        conversation_event::Kind::Reaction(fired) => {
            (MoodSource::Reaction, parsed(&fired.params_json))
        }
        _ => return None,
    };
    if source == MoodSource::Tool && fields["type"] != "mood" {
        return None;
    }
    let &(mood, _) = MOODS.iter().find(|(mood, _)| fields["mood"] == *mood)?;
    Some(Mood { mood: mood.into(), source, item_id: None, at_ms: None })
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
