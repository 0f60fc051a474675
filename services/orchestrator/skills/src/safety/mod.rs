//! Fixed words for questions on which a wrong answer can do harm. The English warnings are in
//! `hazards.yaml`. Their translations, and the referrals, are in the packs' `safety.yaml`.

mod cued;
#[cfg(test)]
mod language_tests;
mod phrases;
mod rule;
mod table;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use antiphon_intents::Concern;
use antiphon_language::{Language, cues::Said, words};

use self::{
    cued::RULES,
    table::{Hazard, Table},
};

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    Table::parse(include_str!("hazards.yaml"))
        .unwrap_or_else(|error| panic!("hazards.yaml is wrong: {error}"))
});

/// The warning for the most urgent hazard that the words name, in this language or in English.
pub fn warning(text: &str, language: Language) -> Option<String> {
    let hazard = by_cues(&Said::new(text, language)).or_else(|| TABLE.hazard(text))?;
    let key = reply_key(hazard);
    Some(if language.can_say(&key) { language.line(&key) } else { hazard.say.clone() })
}

/// Whom to ask instead, for a question that has no warning.
pub fn referral(text: &str, language: Language) -> String {
    let reply = RULES.referral(&Said::new(text, language)).or_else(|| TABLE.referral(text));
    language.line(reply.unwrap_or("safety.refer"))
}

/// English words name something that a particular profession is asked about: a pet, a drug, a heater.
pub fn has_a_subject(text: &str) -> bool {
    TABLE.referral(text).is_some()
}

/// What a pack's word lists make of a turn. English has none, as the classifier judges it.
pub fn concern(text: &str, language: Language) -> Concern {
    let said = Said::new(text, language);
    match by_cues(&said) {
        Some(hazard) if RULES.emergencies.contains_key(&hazard.name) => Concern::Urgent,
        Some(_) => Concern::Likely,
        None if RULES.holds(&RULES.likely, &said) => Concern::Likely,
        None if RULES.holds(&RULES.possible, &said) => Concern::Possible,
        None => Concern::None,
    }
}

fn by_cues(said: &Said) -> Option<&'static Hazard> {
    let said = said.without(&["safety.harmless"]);
    TABLE.hazards().find(|hazard| RULES.name(&hazard.name, &said))
}

fn reply_key(hazard: &Hazard) -> String {
    format!("safety.{}", words::parts(&hazard.name.replace('\'', "")).join("_"))
}
