//! What a clause is about, as it was said.

use antiphon_intents::Name;

use super::{lexicon::Mark, word::Word};
use crate::house::{
    finder::Finder,
    request::{Count, Place, Target},
};

#[derive(Clone, Debug, Default)]
pub struct Noun {
    /// Places, kinds and parts of a name, in the order of a name.
    pub words: Vec<Word>,
    /// One that is said apart: "in the hall", "everywhere".
    pub place: Place,
    /// Such as `All`, `It`, `Other` and `Media`.
    pub marks: Vec<Mark>,
}

impl Noun {
    /// `runs` are nouns that stand together, each with whether a preposition brings it in.
    pub fn of(runs: Vec<(bool, Vec<Word>)>, marks: Vec<Mark>, finder: &Finder) -> Option<Self> {
        let mut noun = Self { marks, ..Self::default() };
        let is_alone = runs.len() == 1;
        for (is_governed, run) in runs {
            let is_a_place = run.iter().all(|it| !it.is_a_kind() || run.len() > 1)
                && (is_governed || !is_alone)
                && !finder.places(&text(&run)).is_empty();
            let is_a_floor = |said: &str| {
                let places = finder.places(said);
                finder
                    .house
                    .iter()
                    .filter_map(|it| it.floor.as_deref())
                    .any(|it| places.contains(&it))
            };
            // "Upstairs in the nursery".
            let narrows =
                || is_governed && matches!(&noun.place, Place::Named(it) if is_a_floor(it));
            if is_a_place && (noun.place == Place::Unsaid || narrows()) {
                noun.place = Place::Named(text(&run));
            } else if noun.words.is_empty() || is_governed {
                // "The lamp on the desk" is the desk lamp.
                noun.words.splice(..0, run);
            } else {
                return None;
            }
        }
        match noun.place {
            Place::Unsaid if noun.has(Mark::Everywhere) => noun.place = Place::Everywhere,
            Place::Unsaid if noun.has(Mark::Here) => noun.place = Place::Here,
            _ => {}
        }
        Some(noun)
    }

    pub fn has(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }

    pub fn has_a_kind(&self) -> bool {
        self.words.iter().any(Word::is_a_kind)
    }

    /// It names a thing or a kind, and not only a place.
    pub fn names_a_thing(&self) -> bool {
        self.words.iter().any(|word| !word.has(Mark::Place) || word.has(Mark::Named))
    }

    /// At most a pronoun was said.
    pub fn is_empty(&self) -> bool {
        let is_wide = self.has(Mark::All) && !self.has(Mark::Them) && !self.has(Mark::It);
        self.words.is_empty()
            && self.place == Place::Unsaid
            && !is_wide
            && ![Mark::Other, Mark::Rest, Mark::Media].into_iter().any(|mark| self.has(mark))
    }

    /// "All" or "everywhere", and no more.
    pub fn is_only_all(&self) -> bool {
        self.words.is_empty()
            && matches!(self.marks[..], [Mark::All | Mark::Everywhere])
            && !matches!(self.place, Place::Named(_))
    }

    /// "The lights", with no name or place.
    pub fn is_a_bare_kind(&self) -> bool {
        self.place == Place::Unsaid
            && !self.has(Mark::All)
            && matches!(&self.words[..], [word] if word.is_a_kind())
    }

    /// Something can be left out of it.
    pub fn is_a_group(&self) -> bool {
        let is_several = |mark: &Mark| {
            matches!(mark, Mark::Kind(word) if word.count != Count::One
                || word.kinds.iter().all(|it| it.domain == "light" && it.class.is_none()))
        };
        let is_plural = self.words.iter().any(|word| word.marks.iter().any(is_several));
        self.has(Mark::All) || !self.names_a_thing() || is_plural
    }

    /// Each has a word for a kind, and the kinds have no domain in common.
    pub fn is_unlike(&self, other: &Self) -> bool {
        let (own, others) = (self.domains(), other.domains());
        !own.is_empty() && !others.is_empty() && own.iter().all(|it| !others.contains(it))
    }

    pub fn is_a_whole_name(&self) -> bool {
        self.words.iter().any(|word| word.has(Mark::Named))
    }

    /// It says that it is a scene or a script, and which.
    pub fn is_a_preset(&self) -> bool {
        let is_said = self.domains().iter().any(|it| ["scene", "script"].contains(it));
        (is_said || self.has(Mark::Preset) && !self.has_a_kind())
            && self.words.iter().any(|it| !it.is_a_kind())
    }

    fn domains(&self) -> Vec<&str> {
        let marks = self.words.iter().flat_map(|word| &word.marks);
        let words =
            marks.filter_map(|mark| if let Mark::Kind(it) = mark { Some(it) } else { None });
        words.flat_map(|word| &word.kinds).map(|kind| &*kind.domain).collect()
    }

    pub fn where_it_is(&self) -> Place {
        match self.words.iter().find(|word| word.has(Mark::Place)) {
            Some(word) if self.place == Place::Unsaid => Place::Named(word.text.clone()),
            _ => self.place.clone(),
        }
    }

    /// "The kitchen" beside "the hall lights" is the kitchen lights.
    pub fn with_kind_of(&self, other: &Self, finder: &Finder) -> Option<Self> {
        let is_whole = self.words.iter().any(|it| it.has(Mark::Named) && !it.has(Mark::Place));
        if self.has_a_kind() || is_whole || self.is_empty() || self.has(Mark::Media) {
            return None;
        }
        let is_shared = |word: &&Word| {
            word.is_a_kind()
                || !self.names_a_thing() && !word.has(Mark::Place) && other.has_a_kind()
        };
        let mut noun = self.clone();
        noun.words.extend(other.words.iter().filter(is_shared).cloned());
        noun.marks.extend(other.has(Mark::Media).then_some(Mark::Media));
        // "The desk lamp and the kitchen" shares no desk.
        if finder.names.things.containing(&noun.name(finder)).is_empty() {
            noun.words.truncate(self.words.len());
            noun.words.extend(other.words.iter().rfind(|word| word.is_a_kind()).cloned());
        }
        (noun.has_a_kind() || noun.has(Mark::Media)).then_some(noun)
    }

    pub fn at(&self, place: Place) -> Self {
        Self { place, ..self.clone() }
    }

    /// The finder takes the name apart.
    pub fn target(&self) -> Target {
        let count = if self.has(Mark::All) { Count::All } else { Count::One };
        let said = Some(text(&self.words)).filter(|it| !it.is_empty());
        let (name, place) = match (said, &self.place) {
            (Some(place), Place::Unsaid) if !self.names_a_thing() => (None, Place::Named(place)),
            (name, place) => (name, place.clone()),
        };
        Target { name, place, count, ..Target::default() }
    }

    pub fn name(&self, finder: &Finder) -> Name {
        Name::of(&text(&self.words), finder.names.language)
    }
}

fn text(words: &[Word]) -> String {
    Vec::from_iter(words.iter().map(|word| &*word.text)).join(" ")
}
