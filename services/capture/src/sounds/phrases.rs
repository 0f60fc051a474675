//! Which apologies and fillers are made in advance.

use antiphon_config::Conversation;
use antiphon_language::{Language, replies};
use antiphon_proto::FailedStage;

use crate::attachment::Purpose;

/// The voice's own comes early, since it cannot be made once it is needed.
const BY_STAGE: [(FailedStage, &str); 4] = [
    (FailedStage::Voice, "dialogue.apology_voice"),
    (FailedStage::Hearing, "dialogue.apology_hearing"),
    (FailedStage::Conversation, "dialogue.apology_conversation"),
    (FailedStage::Model, "dialogue.apology_model"),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub purpose: Purpose,
    /// That of the devices which hear it. None for the owner's own words.
    pub language: Option<String>,
    pub text: String,
}

impl Phrase {
    /// As TTS is told it. A language with no apology of its own has the English one.
    pub fn spoken_in(&self) -> &str {
        match &self.language {
            Some(_) if self.text == replies::APOLOGY.said_in(Language::ENGLISH) => "en",
            language => language.as_deref().unwrap_or_default(),
        }
    }
}

/// In the order in which they are made. The first is the apology that fits any failure.
/// Fillers come next, since the first answer after a start is the slowest.
pub fn wanted(config: &Conversation, languages: &[String]) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    let mut add = |purpose, language: Option<&String>, text| {
        let phrase = Phrase { purpose, language: language.cloned(), text };
        if !phrases.contains(&phrase) {
            phrases.push(phrase);
        }
    };
    let for_anything = Purpose::Apology(FailedStage::Unspecified);
    let has_own_apology = config.apology != Conversation::default().apology;
    for code in languages {
        let language = Language::of(code);
        if has_own_apology {
            add(for_anything, None, config.apology.clone());
        } else {
            add(for_anything, Some(code), replies::APOLOGY.said_in(language));
        }
        for text in config.own_fillers() {
            add(Purpose::Filler, None, text.clone());
        }
        if config.has_filler() && config.own_fillers().is_empty() {
            for text in replies::fillers(language) {
                add(Purpose::Filler, Some(code), text);
            }
        }
        if !has_own_apology {
            for (stage, key) in BY_STAGE.into_iter().filter(|(_, key)| language.can_say(key)) {
                add(Purpose::Apology(stage), Some(code), language.line(key));
            }
        }
    }
    phrases
}
