//! What is said while tools take long. The phrases take turns, so none comes twice running.

use antiphon_language::{Language, replies};

#[derive(Default)]
pub struct Fillers {
    last: String,
    said: usize,
    said_later: usize,
}

impl Fillers {
    /// `own` is the phrase of a tool that is running.
    pub fn first(&mut self, own: Option<&str>, language: Language) -> &str {
        self.last = match own.filter(|own| *own != self.last) {
            Some(own) => own.into(),
            None => in_turn(&replies::fillers(language), &mut self.said, &self.last),
        };
        &self.last
    }

    pub fn later(&mut self, language: Language) -> &str {
        self.last = in_turn(&replies::later_fillers(language), &mut self.said_later, &self.last);
        &self.last
    }
}

fn in_turn(pool: &[String], said: &mut usize, last: &str) -> String {
    let skipped = usize::from(pool[*said % pool.len()] == last);
    *said += skipped + 1;
    pool[(*said - 1) % pool.len()].clone()
}

#[test]
fn no_filler_comes_twice_running_in_any_complete_language() {
    for language in Language::all().filter(|language| language.is_complete()) {
        let mut fillers = Fillers::default();
        let owns = [None, Some("Searching."), Some("Searching."), None, None, None, None];
        let mut said = Vec::from(owns.map(|own| fillers.first(own, language).to_owned()));
        said.extend((0..4).map(|_| fillers.later(language).to_owned()));
        assert!(said.windows(2).all(|pair| pair[0] != pair[1]), "{said:?}");
        assert_eq!(std::collections::BTreeSet::from_iter(said).len(), 10, "{language}");
    }
}
