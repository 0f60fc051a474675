//! An argument that takes down the rest of the sentence: a message, a title, a search.

use std::ops::Range;

use antiphon_language::grammar::tokens;

use super::{Filling, Mark};
use crate::own::{
    card::Kin,
    lexicon::Weight,
    parameter::{Parameter, Role, Shape},
};

const QUOTES: [char; 5] = ['"', '“', '„', '«', '»'];

impl<'a> Filling<'a> {
    pub(super) fn dictation(&mut self) {
        let takes_any = |it: &(usize, &Parameter)| {
            it.1.role.is_open_ended() && matches!(it.1.shape, Shape::Words) && !it.1.is_a_list
        };
        let takers = Vec::from_iter(self.empty().filter(takes_any));
        if let Some(asked) = self.asked {
            if takers.iter().any(|(index, _)| *index == asked) {
                let start = self.opener_at(0, &self.card.parameters[asked]).unwrap_or(0);
                self.take_down(asked, start..self.words.len());
            }
            return;
        }
        let Some(head) = (0..self.words.len()).find(|&at| self.is_its_own(at)) else { return };
        // Each runs to the opener of the next: "titled Bins saying take them out".
        let mut opened = Vec::from_iter(takers.iter().filter_map(|&(index, parameter)| {
            let openers = head + 1..self.words.len();
            openers.into_iter().find_map(|at| Some((at, self.opener_at(at, parameter)?, index)))
        }));
        opened.sort_unstable();
        if let Some(&(index, _)) =
            takers.iter().find(|it| it.1.role == Role::Text).or(takers.first())
            && let Some(start) = (head + 1..self.words.len()).find(|&at| self.is_set_apart(at))
            && opened.first().is_none_or(|first| start <= first.1)
        {
            let closing = (start + 1..self.words.len())
                .find(|&at| self.gap(at).contains(QUOTES) || self.gap(at).contains('”'));
            return self.take_down(index, start..closing.unwrap_or(self.words.len()));
        }
        for (place, &(opener, start, index)) in opened.iter().enumerate() {
            let is_text = self.card.parameters[index].role == Role::Text;
            let next = opened.get(place + 1).map(|next| next.0).filter(|next| *next > start);
            let end = match next {
                _ if !self.is_open(opener) => continue,
                _ if is_text => self.words.len(),
                Some(next) => next,
                None => self.before_its_own_words(start),
            };
            let is_a_subject = self.is_in("own.prepositions", opener);
            let start = start + usize::from(is_a_subject && self.is_in("own.articles", start));
            self.marks[opener..start.min(end)].fill(Mark::Free);
            self.take_down(index, start..end);
        }
        let text = takers.iter().find(|it| it.1.role == Role::Text && it.1.is_required);
        if let Some(&(index, _)) = text.filter(|_| opened.is_empty()) {
            self.unannounced(index, head);
        }
    }

    /// "Text Dad I'll be late", "Announce dinner is ready".
    fn unannounced(&mut self, index: usize, head: usize) {
        let count = self.words.len();
        let is_new =
            |at: &usize| self.words[*at].weight == Weight::Telling && self.kin[*at].is_none();
        let Some(first) = (head + 1..count).find(is_new) else { return };
        let has_a_person =
            self.empty().any(|(_, it)| matches!(it.role, Role::Person | Role::Destination));
        let start = match has_a_person {
            true => (first + 1..count).find(|&at| !self.words[at].is_a_name).unwrap_or(count),
            false => (head..first).rfind(|&at| self.kin[at].is_some()).unwrap_or(head) + 1,
        };
        let end = self.before_its_own_words(start);
        if (start..end).any(|at| is_new(&at)) {
            self.said.is_a_guess = true;
            self.take_down(index, start..end);
        }
    }

    fn take_down(&mut self, index: usize, words: Range<usize>) {
        if !words.is_empty() {
            self.put(index, self.quote(words.clone()).into(), words, Mark::Free);
        }
    }

    /// Where the value starts, if "saying", "called" or the like stands here.
    fn opener_at(&self, at: usize, parameter: &Parameter) -> Option<usize> {
        let openers = self.card.lexicon.language.words(parameter.role.leads()?).iter();
        let ends = openers.map(|opener| tokens(opener)).filter_map(|opener| {
            let said = self.words.get(at..at + opener.len())?;
            said.iter()
                .zip(&opener)
                .all(|(a, b)| a.letters == b.letters)
                .then_some(at + opener.len())
        });
        ends.max().filter(|end| *end < self.words.len())
    }

    /// After a colon or a quotation mark, or a comma that follows the tool's name.
    fn is_set_apart(&self, at: usize) -> bool {
        let (gap, word) = (self.gap(at), &self.words[at]);
        let follows_the_name = matches!(self.kin[at - 1], Some((Kin::Name, _)));
        let is_courtesy = self.words[at..].iter().all(|it| it.weight != Weight::Telling);
        gap.contains(QUOTES)
            || word.after_pause && (gap.contains(':') || follows_the_name && !is_courtesy)
    }

    fn gap(&self, at: usize) -> &'a str {
        self.text.get(self.words[at - 1].span.end..self.words[at].span.start).unwrap_or_default()
    }

    /// The end of the sentence, without a last "on Wikipedia" or "with high priority".
    fn before_its_own_words(&self, start: usize) -> usize {
        let (mut end, mut has_its_own) = (self.words.len(), false);
        for at in (start + 1..self.words.len()).rev() {
            let word = &self.words[at];
            has_its_own |= self.kin[at].is_some_and(|(kin, _)| kin >= Kin::Parameter);
            if has_its_own && self.is_in("own.prepositions", at) {
                (end, has_its_own) = (at, false);
            } else if word.weight == Weight::Telling
                && word.number.is_none()
                && self.kin[at].is_none()
            {
                break;
            }
        }
        end
    }
}
