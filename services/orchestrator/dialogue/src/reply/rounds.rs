//! How far a reply has got with tools. Calls that are made together are a round.

use antiphon_language::{Language, replies};

use crate::plan::Step;

#[derive(Default)]
pub struct Rounds {
    count: u32,
    by_model: bool,
    results: Vec<String>,
    handed_over: bool,
    /// What the planner has to say and ask once its calls have their results.
    pub afterwards: Vec<Step>,
}

impl Rounds {
    pub fn begin(&mut self) {
        self.count += 1;
        self.results.clear();
    }

    /// The first round is what an earlier reply left.
    pub fn resume(&mut self, results: Vec<String>, by_model: bool) {
        self.count = 1;
        self.results = results;
        self.by_model = by_model;
    }

    pub fn hand_over(&mut self) {
        self.handed_over = true;
    }

    pub(super) fn give_to_model(&mut self) {
        self.by_model = true;
    }

    pub(super) fn add_results(&mut self, results: Vec<String>) {
        self.results.extend(results);
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    /// A model made the calls, and so words their results.
    pub fn are_by_model(&self) -> bool {
        self.by_model
    }

    /// A device has been given a call, and will ask for the next reply itself.
    pub fn are_handed_over(&self) -> bool {
        self.handed_over
    }

    /// The newest round's, as they are said when no model does.
    pub fn results(&self) -> &[String] {
        &self.results
    }

    /// The same, in place of a model's words. "Done" would speak for the whole request, when the
    /// model's call may only have looked something up.
    pub fn in_words(&self, language: Language) -> String {
        let [done, unsayable] = [replies::DONE, replies::UNSAYABLE].map(|it| it.said_in(language));
        let is_data = |result: &str| self.by_model && result == done;
        let words = self.results.iter().map(|it| if is_data(it) { &*unsayable } else { it });
        Vec::from_iter(words).join(" ")
    }
}
