//! Whether an event is the one that some words name.

use antiphon_language::{
    Language, grammar::Utterance, telling::stem, times::without, words::folded,
};

use super::{
    event::Event,
    lexicon::{CALENDAR, EVENT, FILLER, KIND, Lexicon, MEETING},
};

const MAX_TERMS: usize = 12;
/// A shorter word must be said whole, and a longer may be part of a compound.
const MIN_PART_CHARS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    None,
    /// It has so many of the words.
    Partly(usize),
    /// Its title has no word that was not said: "Dentist" for "dentist visit".
    Covered,
    Whole,
}

/// Each term is a word's stem, with those that may stand for it.
pub struct Terms {
    telling: Vec<Vec<String>>,
    /// "Meeting", which a meeting's title seldom has.
    general: Vec<Vec<String>>,
    endings: &'static [String],
}

impl Terms {
    pub fn of(about: &str, language: Language) -> Self {
        let (lexicon, endings) = (Lexicon::of(language), language.words("telling.endings"));
        let mut terms = Self { telling: Vec::new(), general: Vec::new(), endings };
        let mut nouns = lexicon.find(&Utterance::new(about, language));
        // "Rendez-vous" is two words, and one noun.
        nouns
            .retain(|(span, roles)| roles & MEETING != 0 && folded(&about[span.clone()]).len() > 1);
        let nouns = Vec::from_iter(nouns.into_iter().map(|(span, _)| span));
        terms.general.extend(nouns.iter().map(|span| folded(&about[span.clone()])));
        for word in folded(&without(about, &nouns)).iter().take(MAX_TERMS) {
            let roles = lexicon.roles(word);
            let compound =
                lexicon.compound(word).filter(|(roles, it)| roles & EVENT != 0 && !it.is_empty());
            let word = compound.filter(|_| roles == 0).map_or(&**word, |(_, first)| first);
            let mut groups = language.words("calendar.alike").iter().map(|group| folded(group));
            let alike = groups.find(|group| group.iter().any(|it| it == word));
            let alike = alike.unwrap_or_else(|| vec![word.into()]);
            let term = alike.iter().map(|it| stem(it, endings).to_owned()).collect();
            match roles {
                _ if roles & EVENT != 0 => terms.general.push(term),
                _ if roles & KIND != 0 || roles & (FILLER | CALENDAR) == 0 => {
                    terms.telling.push(term)
                }
                _ => {}
            }
        }
        terms
    }

    /// Otherwise every event fits.
    pub fn name_something(&self) -> bool {
        !self.telling.is_empty()
    }

    pub fn fit(&self, event: &Event) -> Fit {
        if !self.name_something() {
            return Fit::Whole;
        }
        let (title, place) =
            (folded(&event.title), folded(event.place.as_deref().unwrap_or_default()));
        let is_found =
            |term: &&Vec<String>| title.iter().chain(&place).any(|word| self.is(word, term));
        let is_said =
            |word: &String| self.telling.iter().chain(&self.general).any(|it| self.is(word, it));
        match self.telling.iter().filter(is_found).count() {
            0 => Fit::None,
            found if found == self.telling.len() => Fit::Whole,
            _ if !title.is_empty() && title.iter().all(is_said) => Fit::Covered,
            found => Fit::Partly(found),
        }
    }

    /// Of "my meeting" and "my appointment", those that are called so, if any is.
    pub fn prefer(&self, events: &mut Vec<Event>) {
        let is_called_so = |event: &Event| {
            folded(&event.title).iter().any(|word| self.general.iter().any(|it| self.is(word, it)))
        };
        if !self.general.is_empty()
            && events.iter().any(|event| !event.is_all_day)
            && !self.name_something()
        {
            events.retain(|event| !event.is_all_day || is_called_so(event));
        }
        if !self.general.is_empty() && self.name_something() && events.iter().any(is_called_so) {
            events.retain(is_called_so);
        }
    }

    fn is(&self, word: &str, term: &[String]) -> bool {
        term.iter().any(|wanted| {
            word.contains(wanted.as_str())
                && (wanted.len() >= MIN_PART_CHARS || stem(word, self.endings) == wanted)
        })
    }
}
