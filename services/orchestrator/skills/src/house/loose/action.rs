//! What a clause says to do, before it is known to what.

use super::{
    lexicon::Mark::{self, *},
    word::Word,
};
use crate::house::request::{Deed, Setting};

const OF_MANNER: [Mark; 19] = [
    Onward, Flips, Draws, Back, Only, Instead, Verb, Wish, Want, Please, Ensure, Also, Again, Keep,
    Weak, Send, Power, Undo, Mend,
];

#[derive(Clone, Debug, Default)]
pub struct Action {
    pub deed: Option<Deed>,
    /// 1 for up, and -1 for down.
    pub way: Option<f64>,
    pub setting: Option<Setting>,
    pub extent: Option<Extent>,
    /// A colour, or a thermostat's mode.
    pub look: Option<Deed>,
    /// What the verb is about if no noun says: "mow the lawn".
    pub called: Option<String>,
    /// Such as `Verb`, `On` and `Again`.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    /// Of the usual step.
    Share(f64),
    Number(f64, Option<Unit>, Tie),
    /// "Half", "low".
    Level(f64),
    /// "Twice as bright".
    Times(f64),
    Fully,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Percent,
    Degrees,
    Kelvin,
}

/// The preposition of a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tie {
    None,
    To,
    At,
    By,
}

impl Action {
    pub fn has(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }

    /// It says what to do, though perhaps not how far.
    pub fn has_a_drift(&self) -> bool {
        let is_marked =
            self.marks.iter().any(|it| matches!(it, On | Off | Out | More | Less | Undo));
        self.deed.is_some() || self.way.is_some() || is_marked
    }

    pub fn has_a_value(&self) -> bool {
        self.extent.is_some() || self.look.is_some()
    }

    pub fn is_empty(&self) -> bool {
        !self.has_a_drift() && !self.has_a_value()
    }

    /// Fills in what a clause leaves out, from the one that it goes on from or corrects.
    pub fn inherit(&mut self, from: &Self, has_own_noun: bool) {
        if self.is_empty() && self.setting.is_none() {
            let own = std::mem::take(&mut self.marks);
            *self = from.clone();
            self.marks.extend(own);
            return;
        }
        self.marks
            .extend(from.marks.iter().filter(|it| matches!(it, Verb | Wish | Ensure)).cloned());
        if !has_own_noun {
            self.setting = self.setting.or(from.setting);
        }
        if !self.has_a_drift() && self.look.is_none() {
            self.way = from.way;
            self.deed = from.deed.clone().filter(|it| matches!(it, Deed::Open | Deed::Close));
            if let (Some(Extent::Number(_, unit, tie)), Some(Extent::Number(_, was, tied))) =
                (&mut self.extent, from.extent)
            {
                *unit = unit.or(was.filter(|_| !has_own_noun));
                *tie = if *tie == Tie::None { tied } else { *tie };
            }
        }
    }

    /// Whether the word had a part in it. None if it goes against what was said before.
    pub fn take(&mut self, word: &Word) -> Option<bool> {
        fn once<T: PartialEq>(slot: &mut Option<T>, value: T) -> Option<()> {
            let agrees = slot.as_ref().is_none_or(|it| *it == value);
            agrees.then(|| *slot = Some(value))
        }
        let mut is_used = false;
        for mark in &word.marks {
            match mark {
                // "Start playing", "stop cleaning".
                Do(deed) if self.deed == Some(Deed::Start) => self.deed = Some(deed.clone()),
                Do(deed) => once(&mut self.deed, deed.clone())?,
                Up | Down => once(&mut self.way, if *mark == Up { 1.0 } else { -1.0 })?,
                Of(setting) => _ = self.setting.get_or_insert(*setting),
                Look(deed) => once(&mut self.look, deed.clone())?,
                Mode(mode) => once(&mut self.look, Deed::ClimateMode(mode.clone()))?,
                Share(share) => _ = self.extent.get_or_insert(Extent::Share(*share)),
                Fully => _ = self.extent.get_or_insert(Extent::Fully),
                Level(level) => self.extent = Some(Extent::Level(*level)),
                Times(factor) => self.extent = Some(Extent::Times(*factor)),
                Called(name) => self.called = Some(name.clone()),
                On | Off | Out | More | Less | Bound => self.marks.push(mark.clone()),
                _ if OF_MANNER.contains(mark) => self.marks.push(mark.clone()),
                _ => continue,
            }
            is_used = true;
        }
        Some(is_used)
    }

    pub fn take_number(&mut self, words: &[Word], at: usize) -> Option<()> {
        let half = if words[at..].iter().any(|it| it.has(AndAHalf)) { 0.5 } else { 0.0 };
        let number = words[at].number()? + half;
        let before = words[..at].iter().rfind(|it| !it.is_idle() && !it.has_any(&[A, The, More]));
        let next =
            words[at + 1..].iter().find(|it| !it.is_idle() && !it.has_any(&[More, AndAHalf]));
        let units = [(Percent, Unit::Percent), (Degrees, Unit::Degrees), (Kelvin, Unit::Kelvin)];
        let unit = units.into_iter().find(|(mark, _)| next.is_some_and(|it| it.has(mark.clone())));
        let unit = unit.map(|(_, unit)| unit);
        let tie = match before {
            Some(word) if word.has(From) && words[at..].iter().any(|it| it.has(To)) => {
                return Some(());
            }
            Some(word) if word.has(To) => Tie::To,
            Some(word) if word.has(By) => Tie::By,
            Some(word) if word.has(At) => Tie::At,
            // "Set it for 21", but "on for 20" is a length.
            Some(word)
                if word.has(For) && !words.iter().any(|it| it.has_any(&[On, Off, Up, Down])) =>
            {
                Tie::At
            }
            // "In ten" is a time.
            Some(word) if word.has(In) && !word.has(On) && unit.is_none() => return None,
            _ => Tie::None,
        };
        if matches!(self.extent, Some(Extent::Number(..))) {
            return None;
        }
        self.marks.extend(words[at].has(More).then_some(More));
        self.extent = Some(match next.is_some_and(|it| it.has(Notches)) {
            true => Extent::Share(number),
            false => Extent::Number(number, unit, tie),
        });
        Some(())
    }
}
