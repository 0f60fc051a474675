//! A sentence in a language other than English, read by the word lists of its `guard.yaml`.

use super::{After, Claim};
use crate::{
    Language,
    cues::{Said, has_a_question_mark},
};

const ASSENT: [&str; 2] = ["dialogue.agreement", "guard.assent"];
/// What only a tool can change.
const OURS: [&str; 6] = [
    "guard.things",
    "guard.timers",
    "guard.lists",
    "guard.calendar",
    "guard.messages",
    "guard.media",
];
const PAUSES: [char; 12] = [',', '.', '!', ';', ':', '—', '–', '，', '。', '！', '、', '،'];
/// "Message sent" needs no verb to be a claim.
const MAX_TERSE_WORDS: usize = 4;
const MAX_STALLING_WORDS: usize = 10;

pub struct Cued {
    whole: Said,
    /// Those that say more than "sure".
    clauses: Vec<Said>,
    is_a_question: bool,
    ends_a_clause: bool,
}

impl Cued {
    pub fn new(sentence: &str, language: Language) -> Self {
        let clauses = sentence.split(PAUSES).map(|it| Said::new(it, language).after(&ASSENT));
        Self {
            whole: Said::new(sentence, language),
            clauses: clauses.filter(|clause| !clause.is_empty()).collect(),
            is_a_question: has_a_question_mark(sentence),
            ends_a_clause: sentence.trim_end().ends_with(PAUSES),
        }
    }

    pub fn has(&self, list: &str) -> bool {
        self.whole.has(list)
    }

    pub fn claim(&self, after: After) -> Option<Claim> {
        let is_done = |first: &Said| {
            first.is_only(&["guard.done"], &[]) && (self.ends_a_clause || self.clauses.len() > 1)
        };
        if self.clauses.first().is_some_and(is_done) {
            return Some(Claim::Action);
        }
        // A question ends its sentence, so what comes before it may still be a claim.
        let told = &self.clauses[..self.clauses.len().saturating_sub(self.is_a_question.into())];
        let is_asserted = |it: &&Said| !it.has_any(&["common.negations", "guard.supposing"]);
        told.iter().filter(is_asserted).find_map(|clause| self.claim_in(clause, after))
    }

    fn claim_in(&self, clause: &Said, after: After) -> Option<Claim> {
        if clause.has("guard.will_remember") {
            return Some(Claim::Memory);
        }
        let is_ours = clause.has_any(&OURS);
        let is_suspect = is_ours || after != After::Talk;
        let has_deed = clause.has("guard.deeds") || (is_suspect && clause.has("guard.maybe_deeds"));
        let is_own = clause.has("guard.i_do")
            || (is_suspect && clause.has("guard.i_may_do"))
            || (clause.has("guard.i_have") && has_deed)
            || (clause.has("guard.i_will") && is_suspect && clause.has("guard.acts"));
        let is_terse = clause.words().len() <= MAX_TERSE_WORDS
            && self.clauses.len() == 1
            // Without its accent, a French participle is also an order.
            && !clause.begins("guard.commands");
        let is_reported = (has_deed && (is_terse || clause.has("guard.has_been")))
            || (clause.has("guard.is_now") && (has_deed || clause.has("guard.states")));
        let tells_a_state = match after {
            After::Talk => is_ours && is_reported,
            After::Request => is_reported || (is_ours && has_deed),
            After::Reading => false,
        };
        (is_own || tells_a_state).then_some(Claim::Action)
    }

    /// The verb may come last, so a clause that could end in one waits for its end.
    pub fn may_become_a_claim(&self) -> bool {
        let Some(last) = self.clauses.last().filter(|_| !self.ends_a_clause) else { return false };
        (self.clauses.len() == 1 && last.words().len() <= 2)
            || last.has_any(&OURS)
            || last.has_any(&["guard.i_have", "guard.i_will", "guard.i_may_do"])
    }

    pub fn reports(&self) -> bool {
        let is_ours = self.whole.has_any(&OURS);
        let tells = self.has("guard.now")
            || self.clauses.iter().any(|clause| clause.begins("guard.yours"))
            || (is_ours && self.has("guard.states"));
        tells && !self.is_a_question && !self.declines()
    }

    pub fn reassures(&self) -> bool {
        self.whole.begins("dialogue.agreement")
            || self.only_assents()
            || (self.has("guard.soothing") && !self.has("common.negations"))
    }

    pub fn only_assents(&self) -> bool {
        !self.whole.is_empty() && self.clauses.is_empty()
    }

    pub fn declines(&self) -> bool {
        self.only_says(&["guard.not_able", "guard.no_access"])
    }

    pub fn admits_failure(&self) -> bool {
        self.declines() || self.only_says(&["guard.failed"])
    }

    /// A question with a clause before it may slip a report in.
    pub fn asks(&self) -> bool {
        let is_an_apology = |clause: &&Said| clause.is_only(&["guard.sorry"], &[]);
        let mut clauses = self.clauses.iter().skip_while(is_an_apology);
        let opens =
            |first: &Said| first.has("dialogue.question_words") || first.has("guard.offers");
        let is_plain = clauses.next().is_some_and(|first| opens(first) || clauses.next().is_none());
        self.is_a_question && is_plain && !self.has("guard.anything_else")
    }

    pub fn stalls(&self) -> bool {
        self.whole.words().len() <= MAX_STALLING_WORDS
            && !self.clauses.is_empty()
            && self.clauses.iter().all(|clause| clause.begins("guard.stalling"))
    }

    pub fn opens_a_composition(&self) -> bool {
        self.whole.begins("guard.compositions")
    }

    fn only_says(&self, lists: &[&str]) -> bool {
        let is_harmless =
            |it: &Said| it.is_only(&["guard.sorry"], &[]) || it.has("guard.supposing");
        self.clauses.iter().any(|clause| clause.has_any(lists))
            && self.clauses.iter().all(|clause| clause.has_any(lists) || is_harmless(clause))
    }
}

#[cfg(test)]
mod tests {
    use super::{super::Statement, *};

    /// Each line of the table is a language, what a sentence is, and the sentence.
    #[test]
    fn sentences_are_told_apart_in_each_language() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/claims/examples.tsv");
        let table = std::fs::read_to_string(path).unwrap();
        let is_wrong = |line: &&str| {
            let [code, wanted, sentence] = Vec::from_iter(line.split('\t'))[..] else {
                return true;
            };
            let it = Statement::in_language(sentence, Language::of(code));
            !match wanted {
                "claim" => it.claim(After::Talk).is_some(),
                "talk" => it.claim(After::Talk).is_none(),
                "report" => {
                    (it.claim(After::Request).is_some() || it.reports())
                        && !(it.asks() || it.declines())
                }
                "answer" => (it.asks() || it.declines()) && it.claim(After::Request).is_none(),
                "reassures" => it.reassures(),
                "warns" => !it.reassures(),
                _ => false,
            }
        };
        let wrong = Vec::from_iter(table.lines().filter(is_wrong));
        assert!(wrong.is_empty(), "{wrong:#?}");
    }
}
