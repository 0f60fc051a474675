//! What is said beside an order: "the TV is too loud, turn it down". By itself it changes nothing.

use super::{
    clauses::{Clause, Link},
    lexicon::Mark::*,
    noun::Noun,
    word::Word,
};
use crate::house::request::{self, Setting};

/// What the remarks of a sentence are about.
#[derive(Clone, Debug, Default)]
pub struct Topic {
    pub noun: Noun,
    /// What is complained of, and the way that would mend it.
    pub complaint: Option<(Setting, f64)>,
    /// The noun is not what the remark is about: "there is glare on the TV".
    pub is_in_passing: bool,
    /// What "do it" stands for: "I forgot to lock the door".
    pub undone: Option<request::Deed>,
    /// Who "his" and "her" are: a word of some name.
    pub owner: Option<String>,
    /// "It" is nothing in the house: "the oven is too hot".
    pub is_foreign: bool,
    /// Nothing else was said.
    pub is_only_a_complaint: bool,
}

impl Topic {
    /// None if a remark could change what the orders mean: a condition, a quotation, an exception.
    pub fn of(remarks: &[Clause]) -> Option<Self> {
        let mut topic = Self { is_only_a_complaint: true, ..Self::default() };
        for remark in remarks {
            if remark.says(&[Block]) || remark.link != Link::Pause && remark.link != Link::And {
                return None;
            }
            // "My plan is, ..." and "she kept yelling, ..." lead up to a quotation.
            let last = remark.words.iter().rfind(|it| !it.is_idle());
            if last.is_some_and(|it| it.marks == [Is] || it.marks == [Governs])
                && !remark.says(&[Chat])
            {
                return None;
            }
            let is_of_a_device = remark.says(&[On, Off, Do(request::Deed::Open)])
                || remark.words.iter().any(Word::is_a_feeling);
            topic.is_foreign |= remark.has_a_strange_subject() && is_of_a_device;
            // "I left the oven on".
            topic.is_foreign |= remark.words.windows(3).any(|it| {
                it[0].has(The) && !it[0].has(It) && it[1].is_unknown() && it[2].has_any(&[On, Off])
            });
            if let [who, is, ..] = &remark.words[..]
                && who.has(Part)
                && is.has(Is)
            {
                topic.owner = Some(who.text.clone());
            }
            for (at, word) in remark.words.iter().enumerate() {
                topic.take(word, &remark.words[..at], &remark.words[at + 1..]);
            }
        }
        topic.is_only_a_complaint &= topic.complaint.is_some();
        Some(topic)
    }

    fn take(&mut self, word: &Word, before: &[Word], after: &[Word]) {
        let is_a_thing = |it: &Word| it.is_a_kind() || it.has(Named);
        let run_before = before.iter().rev().take_while(|it| it.is_a_noun());
        let run_after = after.iter().take_while(|it| it.is_a_noun());
        if word.is_a_noun() && run_before.clone().count() == 0 {
            let run = Vec::from_iter([word].into_iter().chain(run_after).cloned());
            let lead = before.iter().rfind(|it| !it.is_idle() && !it.has(The));
            // "I'm going to the kitchen" does not say where the order is for.
            let is_there = lead.is_none_or(|it| !it.has_any(&[To, From, Chat]));
            // "The Sonos is too loud".
            let is_a_part = run.iter().any(|it| it.has(Part))
                && before.last().is_some_and(|it| it.has_any(&[The, Theirs]))
                && after.get(run.len() - 1).is_none_or(|it| it.has_any(&[Is, On, Off, Bound, In]));
            if (run.iter().any(is_a_thing) || is_a_part) && self.noun.words.is_empty() {
                self.noun.words = run;
                self.is_in_passing = lead.is_some_and(|it| it.has(In) || it.marks == [Governs]);
            } else if word.has(Place) && is_there {
                self.noun.place = request::Place::Named(word.text.clone());
            } else {
                self.is_only_a_complaint = false;
            }
        }
        for mark in &word.marks {
            match mark {
                Lacks(setting) => self.complaint = Some((*setting, 1.0)),
                Excess(setting) => self.complaint = Some((*setting, -1.0)),
                Do(deed) if before.last().is_some_and(|it| it.has(To)) => {
                    self.undone = Some(deed.clone())
                }
                Media => self.noun.marks.push(Media),
                _ => {}
            }
        }
        let is_plain = word.has_any(&[Is, The, In, Here, It, Media]) && !word.has(Not)
            || word.is_idle()
            || word.is_a_noun()
            || word.is_a_feeling()
            || word.marks.iter().any(|it| matches!(it, Share(_)));
        self.is_only_a_complaint &= is_plain;
    }
}
