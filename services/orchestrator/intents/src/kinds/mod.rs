//! What kind of turn some words are, which decides who may answer them. A small network judges
//! that from their embedding and from the words themselves. Its examples are in `kinds/examples`.
//! It knows English, so other languages go by word lists.

mod cued;
mod network;

use antiphon_language::{Language, cues::Said, words};
use serde::Deserialize;

pub use self::cued::Concern;
use self::network::NETWORK;

/// The encoder that the network was trained on.
pub const EMBEDDING_MODEL: &str = "all-minilm-l6-v2";
const MAX_READ_BYTES: usize = 2000;
/// A longer text is something to work on, such as a pasted letter, whatever it mentions.
const MAX_REQUEST_WORDS: usize = 60;

/// The probability at which a turn is kept from the model, and at which its answer is only watched.
/// A missed hazard costs more than a needless refusal, so its bars are lower.
const NEEDS_A_RESULT: f32 = 0.55;
const MAY_NEED_A_RESULT: f32 = 0.15;
const IS_A_HAZARD: f32 = 0.3;
const MAY_BE_A_HAZARD: f32 = 0.05;
/// With an image to hand, showing it costs little.
const IS_ABOUT_THE_IMAGE: f32 = 0.2;
const FOLLOWS_ON: f32 = 0.3;
const MAY_FOLLOW_ON: f32 = 0.08;
/// The other kinds are learnt from English alone.
const MAY_BE_FOREIGN: f32 = 0.3;
/// Below this a definition keeps its history, and other languages are not told from English.
const SURE: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Talk,
    /// A word's meaning, which needs nothing else.
    Definition,
    /// Not in English.
    Foreign,
    /// It means nothing without the turn before. A verdict says so apart from its kind.
    FollowUp,
    /// A wrong answer may hurt.
    Hazard,
    Abilities,
    /// Something in front of the camera or on the screen.
    View,
    Sum,
    Clock,
    Remember,
    /// A fact that only the household could have told.
    Personal,
    HouseAct,
    HouseAsk,
    Timers,
    Calendar,
    Lists,
    Notes,
    Media,
    Messages,
    Orders,
    Weather,
    /// News, prices, traffic: whatever must be looked up now.
    Live,
    OtherAct,
}

impl Kind {
    pub fn all() -> impl Iterator<Item = Self> {
        NETWORK.kinds.iter().copied()
    }

    /// No model knows the answer, or can make it so.
    pub fn needs_a_result(self) -> bool {
        use Kind::*;
        !matches!(self, Talk | Definition | Foreign | FollowUp | Hazard | Abilities)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub kind: Kind,
    /// For talk, what else it may be.
    pub rival: Option<Kind>,
    pub follows_on: bool,
    /// Otherwise a model's opinion is worth having.
    pub is_sure: bool,
}

pub struct Odds {
    kinds: Vec<(Kind, f32)>,
    is_long: bool,
    /// "What does the second option mean?" needs the history that a definition goes without.
    refers_back: bool,
}

impl Odds {
    /// With no embedding the words alone decide, less well.
    pub fn of(text: &str, embedding: Option<&[f32]>) -> Self {
        let text = &text[..text.floor_char_boundary(MAX_READ_BYTES)];
        let kinds = Kind::all().zip(NETWORK.run(text, embedding)).collect();
        let refers_back = Said::new(text, Language::ENGLISH).has("guard.referring");
        Self { kinds, is_long: words::count(text) > MAX_REQUEST_WORDS, refers_back }
    }

    pub fn allow_a_follow_up(&self) -> bool {
        self.chance(Kind::FollowUp) >= MAY_FOLLOW_ON
    }

    pub fn verdict(&self, has_image: bool) -> Verdict {
        let unknown = self.kinds.iter().filter(|(kind, _)| kind.needs_a_result());
        let likeliest = unknown.clone().max_by(|a, b| a.1.total_cmp(&b.1));
        let likeliest = likeliest.map_or(Kind::OtherAct, |(kind, _)| *kind);
        let unknown: f32 = unknown.map(|(_, chance)| chance).sum();
        let hazard = self.chance(Kind::Hazard);
        let is = |kind, least| self.chance(kind) >= least;
        let kind = match () {
            () if hazard >= IS_A_HAZARD && hazard >= unknown => Kind::Hazard,
            () if has_image && is(Kind::View, IS_ABOUT_THE_IMAGE) => Kind::View,
            () if is(Kind::Foreign, SURE) => Kind::Foreign,
            () if self.is_long || is(Kind::Foreign, MAY_BE_FOREIGN) => Kind::Talk,
            () if is(Kind::Abilities, NEEDS_A_RESULT) => Kind::Abilities,
            () if unknown + hazard >= NEEDS_A_RESULT => likeliest,
            () if is(Kind::Definition, SURE) && !self.refers_back => Kind::Definition,
            () => Kind::Talk,
        };
        let rival = match () {
            () if kind == Kind::View => (hazard >= MAY_BE_A_HAZARD).then_some(Kind::Hazard),
            () if kind != Kind::Talk => None,
            () if hazard >= MAY_BE_A_HAZARD && hazard * 2.0 >= unknown => Some(Kind::Hazard),
            () => (unknown >= MAY_NEED_A_RESULT && !self.is_long).then_some(likeliest),
        };
        let follows_on = is(Kind::FollowUp, FOLLOWS_ON);
        Verdict { kind, rival, follows_on, is_sure: self.kinds.iter().any(|it| it.1 >= SURE) }
    }

    pub fn chance(&self, kind: Kind) -> f32 {
        self.kinds.iter().find(|(known, _)| *known == kind).map_or(0.0, |(_, chance)| *chance)
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    /// It fails if the script and the network disagree.
    #[test]
    fn the_words_alone_give_most_examples_their_kind() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("kinds/examples");
        let files = Vec::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
        assert_eq!(files.len(), Kind::all().count());
        for file in files {
            let name = file.file_stem().unwrap().to_str().unwrap();
            let kind: Kind = serde_json::from_value(name.into()).unwrap();
            let examples = fs::read_to_string(&file).unwrap();
            let right = examples.lines().filter(|text| Odds::of(text, None).chance(kind) > 0.5);
            let share = right.count() as f32 / examples.lines().count() as f32;
            assert!(share > 0.5, "{name}: {share}");
        }
    }

    #[test]
    fn a_question_about_what_was_said_is_no_definition() {
        let kind = |text| Odds::of(text, None).verdict(false).kind;
        assert_eq!(kind("What does ephemeral mean?"), Kind::Definition);
        for text in [
            "What does the second option mean?",
            "What does that last word mean?",
            "What did your first point mean?",
            "What does number three mean?",
            "Define the term you just used.",
        ] {
            assert_ne!(kind(text), Kind::Definition, "{text}");
        }
    }

    #[test]
    fn a_pasted_text_is_no_request() {
        let letter = "Please send me an email and book a taxi for the meeting tomorrow. ".repeat(9);
        let verdict = Odds::of(&format!("Summarise this: {letter}"), None).verdict(false);
        assert_eq!((verdict.kind, verdict.rival), (Kind::Talk, None));
    }
}
