//! What a sentence of a model's reply asserts: that something was done, how things stand at home,
//! or only that it cannot help. Each test is safe on a sentence that is still being written.

mod cued;
mod english;

use self::{cued::Cued, english::English};
use crate::Language;

pub const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Action,
    /// That a fact will be kept.
    Memory,
}

/// What came before a sentence, which decides how readily it is taken for a claim.
#[derive(Clone, Copy, PartialEq)]
pub enum After {
    Talk,
    /// What may have been a request.
    Request,
    /// A request, and a result that says how things stand.
    Reading,
}

/// One sentence, without what it quotes. It is always read as English too, since a model may answer
/// in English whatever it is told.
pub struct Statement {
    english: English,
    other: Option<Cued>,
}

impl Statement {
    /// In English.
    pub fn new(sentence: &str) -> Self {
        Self::in_language(sentence, Language::ENGLISH)
    }

    pub fn in_language(sentence: &str, language: Language) -> Self {
        let other = (!language.is_english()).then(|| Cued::new(&unquoted(sentence), language));
        Self { english: English::new(sentence), other }
    }

    pub fn is_empty(&self) -> bool {
        self.english.is_empty()
    }

    pub fn claim(&self, after: After) -> Option<Claim> {
        self.english.claim(after).or_else(|| self.other.as_ref()?.claim(after))
    }

    /// The next words may make it a claim, and it would be a pity to have begun saying it.
    pub fn may_become_a_claim(&self) -> bool {
        self.either(English::may_become_a_claim, Cued::may_become_a_claim)
    }

    /// It tells how things stand here and now.
    pub fn reports(&self) -> bool {
        self.either(English::reports, Cued::reports)
    }

    /// It tells the user to go ahead.
    pub fn reassures(&self) -> bool {
        self.either(English::reassures, Cued::reassures)
    }

    /// "Sure!", which after a request sounds as if it had been met.
    pub fn only_assents(&self) -> bool {
        self.either(English::only_assents, Cued::only_assents)
    }

    /// It says that the speaker cannot, and slips nothing in after that.
    pub fn declines(&self) -> bool {
        self.either(English::declines, Cued::declines)
    }

    /// It says that the speaker has no such access, whatever else it says.
    pub fn lacks_the_means(&self) -> bool {
        self.either(English::lacks_the_means, |it| it.has("guard.no_access"))
    }

    /// It says only that something was tried, and did not work.
    pub fn admits_failure(&self) -> bool {
        self.either(English::admits_failure, Cued::admits_failure)
    }

    /// It asks for something that is missing. "Anything else?" implies that the rest was done.
    pub fn asks(&self) -> bool {
        self.either(English::asks, Cued::asks)
    }

    /// It only fills the wait for a tool.
    pub fn stalls(&self) -> bool {
        self.either(English::stalls, Cued::stalls)
    }

    /// What follows is a letter or a story, whose "I" is not the speaker.
    pub fn opens_a_composition(&self) -> bool {
        self.either(English::opens_a_composition, Cued::opens_a_composition)
    }

    /// In a prompt, it is meant for the model and not for the user.
    pub fn instructs(&self) -> bool {
        self.english.instructs()
    }

    fn either(&self, english: fn(&English) -> bool, other: fn(&Cued) -> bool) -> bool {
        english(&self.english) || self.other.as_ref().is_some_and(other)
    }
}

fn unquoted(sentence: &str) -> String {
    Vec::from_iter(sentence.split(QUOTES).step_by(2)).join(" ")
}
