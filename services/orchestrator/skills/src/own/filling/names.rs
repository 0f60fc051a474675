//! Strings, from the runs of words that are left, by the words around each.

use std::ops::Range;

use antiphon_language::{grammar::Utterance, times};

use super::{Filling, Mark, ranked};
use crate::{
    own::{
        card::{Kin, Manner},
        lexicon::{Likeness, Weight},
        parameter::{Parameter, Role, Shape},
    },
    sums::zone_named,
};

/// The score that an optional argument needs, and under which any value is a guess.
const ENOUGH: f32 = 1.0;

impl<'a> Filling<'a> {
    pub(super) fn names(&mut self) {
        let is_a_string =
            |it: &(usize, &Parameter)| matches!(it.1.shape, Shape::Words | Shape::Zone);
        let takers = Vec::from_iter(self.empty().filter(is_a_string));
        let runs = self.runs(&takers);
        let pairs = runs.iter().enumerate().flat_map(|(place, run)| {
            let filling = &*self;
            takers.iter().filter_map(move |&(index, it)| {
                Some((filling.score(run, index, it)?, place, index))
            })
        });
        for (score, place, index) in ranked(pairs) {
            let (run, parameter) = (runs[place].clone(), &self.card.parameters[index]);
            if !self.is_open(run.start) || self.said.values[index].is_some() {
                continue;
            }
            self.said.is_a_guess |= score < ENOUGH;
            match parameter.shape {
                Shape::Zone => match zone_named(self.quote(run.clone())) {
                    Some(zone) => self.put(index, zone.into(), run, Mark::Typed),
                    None => self.said.unclear.push(index),
                },
                _ if parameter.is_a_list => {
                    for item in self.split(run.clone(), |at| self.is_in("own.joiners", at)) {
                        self.put(index, self.quote(item.clone()).into(), item, Mark::Free);
                    }
                }
                _ => self.put(index, self.quote(run.clone()).into(), run, Mark::Free),
            }
        }
    }

    fn runs(&self, takers: &[(usize, &Parameter)]) -> Vec<Range<usize>> {
        let leads_in = |at: usize| {
            let mut lists = takers.iter().filter_map(|it| it.1.role.leads());
            lists.any(|list| self.is_in(list, at))
        };
        let takes_any = takers.iter().any(|it| it.1.role.is_open_ended());
        let takes_many = takers.iter().any(|it| it.1.is_a_list);
        let is_a_name = |at: usize| self.words.get(at).is_some_and(|word| word.is_a_name);
        let ends_a_run = |at: usize| match () {
            () if !self.is_open(at) => true,
            () if self.is_in("own.joiners", at) => !takes_many && takers.len() > 1 && leads_in(at),
            // "Stoke on Trent" is one name, and "from York to Leeds" is two.
            () if self.is_in("own.prepositions", at) => match takers.len() > 1 && leads_in(at) {
                true => true,
                false => !(takes_any || at > 0 && is_a_name(at - 1) && is_a_name(at + 1)),
            },
            () if self.words[at].weight != Weight::Telling => false,
            () => !self.may_be_a_value(at, takers),
        };
        let mut runs = Vec::new();
        let mut start = 0;
        for at in 0..=self.words.len() {
            let ends = at == self.words.len() || ends_a_run(at);
            let pauses = !ends && self.words[at].after_pause && !takes_many && !takes_any;
            if ends || pauses {
                runs.extend(self.trimmed(start..at, takes_any || takes_many));
                start = at + usize::from(ends);
            }
        }
        runs
    }

    /// "Town" is the tool's word in "the bus to town", and is still where to go.
    fn may_be_a_value(&self, at: usize, takers: &[(usize, &Parameter)]) -> bool {
        let word = &self.words[at];
        let is_led_in =
            || takers.iter().any(|it| it.1.role.is_an_end() && self.is_led_in(at, it.1));
        let is_an_argument =
            || self.card.parameters.iter().any(|it| self.card.is_among(word, &it.name));
        // The answer "Bus Station".
        let begins_an_answer = self.asked.is_some()
            && self.words.get(at + 1).is_some_and(|next| !next.after_pause)
            && self.is_stray(at + 1)
            && (at == 0 || word.is_a_name)
            && !self.is_in("own.deeds", at)
            && !is_an_argument();
        match self.kin[at] {
            _ if self.is_in("common.negations", at) => false,
            _ if begins_an_answer => true,
            None | Some((Kin::Choice, _)) => true,
            Some((Kin::Detail, _)) => !self.is_in("own.code_names", at),
            Some((_, Likeness::Synonym)) => word.is_a_name || self.asked.is_some() || is_led_in(),
            Some((Kin::Summary, _)) => !is_an_argument() && (self.asked.is_some() || is_led_in()),
            Some(_) => false,
        }
    }

    /// From its first telling word to its last. Where there are names, they alone are the value,
    /// except in an answer, whose first word has a capital whether or not it is a name.
    fn trimmed(&self, run: Range<usize>, keeps_all: bool) -> Option<Range<usize>> {
        let is_an_answer = self.asked.is_some();
        let has_names =
            !keeps_all && !is_an_answer && run.clone().any(|at| self.words[at].is_a_name);
        let tells = |at: &usize| {
            let word = &self.words[*at];
            word.weight == Weight::Telling
                && !(is_an_answer && !word.is_a_name && self.is_in("own.hedges", *at))
                && (!has_names || word.is_a_name || word.number.is_some())
        };
        let (mut first, last) = (run.clone().find(tells)?, run.clone().rfind(tells)?);
        // "New York" may have no capital to go by.
        if first > run.start
            && self.is_in("own.name_starts", first - 1)
            && (self.asked.is_some()
                || self.lead(first - 1).is_some_and(|at| self.is_in("own.prepositions", at)))
        {
            first -= 1;
        }
        Some(first..last + 1)
    }

    fn split(&self, run: Range<usize>, is_between: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
        let mut starts =
            Vec::from_iter(run.clone().filter(|&at| is_between(at) || self.words[at].after_pause));
        starts.insert(0, run.start);
        starts.push(run.end);
        starts.windows(2).filter_map(|ends| self.trimmed(ends[0]..ends[1], true)).collect()
    }

    /// None if this run cannot be that argument.
    fn score(&self, run: &Range<usize>, index: usize, parameter: &Parameter) -> Option<f32> {
        let (lead, role) = (self.lead(run.start), parameter.role);
        let words = &self.words[run.clone()];
        let has_digits =
            words.iter().any(|word| word.letters.contains(|c: char| c.is_ascii_digit()));
        let is_a_name = words[0].is_a_name;
        // Past the "s" of "Apple's".
        let is_an_ending =
            |at: usize| self.words[at].letters.len() == 1 && !self.is_in("own.articles", at);
        let after = (run.end..self.words.len()).find(|&at| !is_an_ending(at));
        let has_a_preposition = lead.is_some_and(|at| self.is_in("own.prepositions", at));
        let is_somewhere = role.is_an_end() || role == Role::Place;
        let is_first = self.words[..run.start].iter().all(|word| word.weight != Weight::Telling);
        let is_a_zone = || {
            matches!(parameter.shape, Shape::Zone) && zone_named(self.quote(run.clone())).is_some()
        };
        let base = match () {
            () if self.asked == Some(index)
                && (role != Role::Code || has_digits || words.len() == 1) =>
            {
                2.2
            }
            () if self.names_it(lead, &parameter.name) && !self.names_it(lead, &self.card.name) => {
                3.0
            }
            () if role == Role::Code => has_digits.then_some(2.0)?,
            () if self.is_led_in(run.start, parameter) => 2.5,
            () if words.iter().all(|it| it.number.is_some()) && !role.is_open_ended() => {
                return None;
            }
            () if role == Role::Destination && self.is_in("own.bare_places", run.start) => 2.0,
            () if is_a_zone() => 1.5,
            () if self.names_it(after, &parameter.name) && run.start > 0 => 1.5,
            // "Recipes that use tofu", for a tool that says "that use".
            () if lead
                .is_some_and(|at| self.is_its_own(at) && self.words[at].weight == Weight::Idle)
                && parameter.is_a_list =>
            {
                1.0
            }
            () if has_a_preposition && !is_somewhere && role != Role::Author => 1.0,
            () if has_a_preposition || self.asked.is_some() => return None,
            // An order starts with its verb.
            () if is_first && !is_a_name && self.is_in("own.deeds", run.start) => return None,
            () if is_first
                && self.card.manner == Manner::Acts
                && !is_a_name
                && !lead.is_some_and(|at| self.is_its_own(at)) =>
            {
                return None;
            }
            () if after.is_some_and(|at| self.is_its_own(at)) => 0.5,
            () if lead.is_some_and(|at| self.kin[at].is_some()) && (is_a_name || !is_somewhere) => {
                0.6
            }
            () if is_a_name
                || role.is_open_ended()
                    && self.words[..run.start].iter().any(|it| it.weight == Weight::Idle) =>
            {
                0.3
            }
            () => return None,
        };
        let score = base + if is_a_name { 0.5 } else { 0.0 };
        match parameter.is_required {
            true => Some(score + 0.1),
            false => (base >= ENOUGH).then_some(score),
        }
    }

    /// What looks like a value and has found no argument is noted, so that the user is told.
    pub(super) fn leftovers(&mut self) {
        let takes_any = self.card.parameters.iter().any(|it| it.role.is_open_ended());
        if takes_any && (0..self.words.len()).any(|at| self.is_stray(at)) {
            let text = self.text_without(|at| !self.is_open(at));
            let scan = times::scan(&Utterance::new(&text, self.card.lexicon.language));
            self.drop_times(&scan.map(|scan| scan.spans).unwrap_or_default());
        }
        for at in 0..self.words.len() {
            let is_brought_in = self.lead(at).is_some_and(|it| self.is_in("own.narrowing", it));
            let is_a_choice = |it: &(usize, &Parameter)| matches!(it.1.shape, Shape::Choice(_));
            let choice = self.empty().find(is_a_choice).filter(|_| is_brought_in);
            let word = &self.words[at];
            match choice {
                _ if !self.is_stray(at) => {}
                Some((index, _)) if word.number.is_none() => self.said.unclear.push(index),
                _ if word.number.is_some() || word.is_a_name && is_brought_in => {
                    let end = (at + 1..self.words.len()).find(|&it| !self.is_stray(it));
                    self.drop_words(at..end.unwrap_or(self.words.len()));
                }
                _ => {}
            }
        }
    }
}
