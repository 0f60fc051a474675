//! Why nothing was found.

use antiphon_intents::{Intent, Name, Scene};
use antiphon_language::{Language, wording::brief};
use serde_json::json;

use crate::house::{
    kinds,
    request::{Place, Target},
    targets::CONTROL,
    wording::refusal,
};

const QUOTED_CHARS: usize = 100;

/// Each has the words as they were said.
#[derive(Clone, Debug, PartialEq)]
pub enum Lack {
    Place(String),
    Name(String),
    /// Of that kind, there.
    Nothing,
    /// What was to be left out.
    Exception(String),
}

impl Lack {
    /// None if the words need not be about the house.
    pub fn intent(&self, target: &Target, scene: &Scene) -> Option<Intent> {
        let language = scene.names.language;
        let is_plain = match self {
            _ if !target.kinds.is_empty() || !target.ids.is_empty() => true,
            Self::Name(name) => {
                let name = Name::of(name, language);
                kinds::split(&name, language).is_some()
                    || !scene.names.things.exactly(&name).is_empty()
            }
            Self::Place(_) => false,
            Self::Nothing => target.name.is_some() || target.place != Place::Unsaid,
            Self::Exception(_) => true,
        };
        is_plain.then(|| self.refusal(scene))
    }

    /// For words that are known to be about the house.
    pub fn refusal(&self, scene: &Scene) -> Intent {
        match scene.tools.iter().any(|tool| tool.name.starts_with("home_")) {
            true => Intent::Unable(self.said_in(scene.language)),
            false => Intent::Off(CONTROL.into()),
        }
    }

    /// It is the same whether a thing is kept back or does not exist.
    pub fn said_in(&self, language: Language) -> String {
        let (key, published, words) = match self {
            Self::Place(words) => ("house.no_place", "no_area", &**words),
            Self::Name(words) => ("house.no_name", "no_entity", &**words),
            Self::Nothing => ("house.nothing", "feature_not_supported", ""),
            Self::Exception(words) => ("house.no_exception", "no_entity", &**words),
        };
        let words = brief(words, QUOTED_CHARS);
        refusal(language, key, published, json!({"words": words, "area": words, "entity": words}))
    }
}
