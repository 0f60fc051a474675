//! Two readings of one utterance: the words as they were heard, and a command that is near them.

use antiphon_language::{Language, requests::asks_for_a_repeat, signs};
use antiphon_messages::{HeldTranscript, Transcript};

use crate::{floor::Hearing, profile::Profile, rings};

/// Each is without its wake phrase.
#[derive(Clone)]
pub struct Readings {
    pub free: String,
    pub held: HeldTranscript,
}

impl Readings {
    /// None unless both are requests, so that neither an echo nor a noise becomes a command.
    pub fn of(transcript: &Transcript, hearing: &Hearing, profile: Profile) -> Option<Self> {
        let HeldTranscript { text, gap } = transcript.held.clone()?;
        let free = hearing.request_in(transcript)?;
        let text = hearing.request_in(&Transcript { text, ..transcript.clone() })?;
        let only_writes = profile.is_parrot() || profile.settings().transcribes_only;
        (!only_writes && !needs_no_planner(&free, profile.heard_pack()))
            .then_some(Self { free, held: HeldTranscript { text, gap } })
    }
}

/// The conversation understands these itself, and the grammar does not have them.
fn needs_no_planner(words: &str, language: Language) -> bool {
    let signs = [
        signs::is_stop,
        signs::is_yes_or_no,
        signs::is_acknowledgement,
        asks_for_a_repeat,
        rings::words::is_stop,
    ];
    signs.iter().any(|is| is(words, language))
}
