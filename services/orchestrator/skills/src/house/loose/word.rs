//! A word or a phrase, with what it can mean. One with no marks is unknown.

use super::lexicon::Mark::{self, *};

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub marks: Vec<Mark>,
    /// As it was said.
    pub text: String,
    pub after_pause: bool,
}

impl Word {
    pub fn has(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }

    pub fn has_any(&self, marks: &[Mark]) -> bool {
        marks.iter().any(|mark| self.marks.contains(mark))
    }

    pub fn is_unknown(&self) -> bool {
        self.marks.iter().all(|it| matches!(it, Governs | Tag))
    }

    pub fn is_a_kind(&self) -> bool {
        self.marks.iter().any(|mark| matches!(mark, Kind(_)))
    }

    pub fn is_a_noun(&self) -> bool {
        self.is_a_kind() || self.has_any(&[Place, Part])
    }

    /// It can be left out wherever it stands.
    pub fn is_idle(&self) -> bool {
        !self.is_unknown()
            && self.marks.iter().all(|it| {
                matches!(it, Filler | Please | Also | Onward | Instead | Falter | Clitic | Tag)
            })
    }

    pub fn number(&self) -> Option<f64> {
        self.marks.iter().find_map(|mark| if let Number(it) = mark { Some(*it) } else { None })
    }

    /// It says what to do, or how far.
    pub fn acts(&self) -> bool {
        let acts = |it: &Mark| {
            matches!(it, Do(_) | On | Off | Out | Up | Down | Number(_) | Level(_) | Look(_))
        };
        self.marks.iter().any(acts)
    }

    pub fn is_a_feeling(&self) -> bool {
        self.marks.iter().any(|mark| matches!(mark, Lacks(_) | Excess(_)))
    }
}
