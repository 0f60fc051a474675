//! What the agent is told, and how it speaks and hears.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Conversation {
    /// Who the agent is when it has no persona.
    pub instructions: String,
    /// The name of one; empty for none.
    pub persona: String,
    /// What the agent should know about its user.
    pub background: String,
    /// Rules on length and form, which hold for every persona.
    pub brevity: String,
    /// Such as `de` or `pt-BR`; empty leaves it to each model.
    #[serde(deserialize_with = "crate::language::tag")]
    pub language: String,
    /// Tell the model the date, the time and the time zone.
    pub date: bool,
    /// Tell it roughly where the user is, if a device shares that or `tools.location` is set.
    pub place: bool,
    pub affect: Affect,
    pub max_tokens: u32,
    /// Zero for no limit.
    pub max_sentences: u32,
    /// How long a model may go on writing one reply.
    pub max_stream_s: u32,
    pub parrot: bool,
    /// Unless it is changed, the apology is the language pack's, and names what failed.
    pub apology: String,
    pub filler: Option<Filler>,
    pub filler_after_ms: u32,
}

/// What is said when any answer is slow to begin.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(untagged, expecting = "give a phrase, a list of phrases, or true for the usual ones")]
pub enum Filler {
    /// Those of the device's language.
    Usual(bool),
    One(String),
    Several(Vec<String>),
}

impl Conversation {
    pub fn has_filler(&self) -> bool {
        matches!(self.filler, Some(Filler::Usual(true))) || !self.own_fillers().is_empty()
    }

    pub fn own_fillers(&self) -> &[String] {
        match &self.filler {
            Some(Filler::One(phrase)) => std::slice::from_ref(phrase),
            Some(Filler::Several(phrases)) => phrases,
            Some(Filler::Usual(_)) | None => &[],
        }
    }
}

/// Whether the model starts each reply with an unspoken note on how it should sound.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Affect {
    Off,
    On,
    /// It also words the reply to suit its note.
    Words,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Speech {
    /// 1 is the voice's own pace.
    pub rate: f32,
    /// How to sound, for a provider that takes instructions.
    pub style: String,
    /// Spoken to show a voice.
    pub audition: String,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    /// Unset, `vocabulary.txt` in the home folder is read if it is there.
    #[serde(default, deserialize_with = "crate::tilde::expanded")]
    pub file: Option<PathBuf>,
    /// More entries, written as in the file.
    pub words: String,
}

impl Default for Conversation {
    fn default() -> Self {
        Self {
            instructions: "You are a helpful voice assistant.".into(),
            persona: String::new(),
            background: String::new(),
            brevity: "Answer in one or two short, plain sentences.".into(),
            language: String::new(),
            date: true,
            place: true,
            affect: Affect::Off,
            max_tokens: 200,
            max_sentences: 0,
            max_stream_s: 120,
            parrot: false,
            apology: "Sorry, something went wrong. Please try again.".into(),
            filler: None,
            filler_after_ms: 700,
        }
    }
}

impl Default for Speech {
    fn default() -> Self {
        let audition = "Hello. This is how I sound.".into();
        Self { rate: 1.0, style: String::new(), audition }
    }
}
