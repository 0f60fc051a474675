//! The part that a word may play in a sentence about the calendar. Each role is a list in the
//! pack's `calendar.yaml`, and English's explains them.

use std::{ops::Range, sync::Arc};

use antiphon_language::{
    Language, PerLanguage,
    grammar::{Phrasebook, Utterance, folded},
};

/// A set of roles.
pub type Roles = u64;

macro_rules! roles {
    ($($role:ident: $list:literal),* $(,)?) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { TIME, $($role),* }
        /// Given by the reader of times, and by no list.
        pub const TIME: Roles = 1 << Bit::TIME as u32;
        $(pub const $role: Roles = 1 << Bit::$role as u32;)*
        const LISTS: &[(&str, Roles)] = &[$((concat!("calendar.", $list), $role)),*];
    };
}

roles! {
    CALENDAR: "calendars", ANY_NAME: "any_calendar", ENTRY: "entry", ENTRIES: "entries",
    VAGUE: "vague", MEETING: "meetings", OCCASION: "occasions", WHOLE_DAY: "whole_days", ALL_DAY: "all_day",
    PUTTING: "putting", ADDING: "adding", SCHEDULING: "scheduling", REMOVING: "removing", CLEARING: "clearing",
    TAKING: "taking", AWAY: "away", MOVING: "moving", RENAMING: "renaming",
    CALLED_OFF: "called_off", ASKING: "asking", INVERTED: "inverted", SEEKING: "seeking", DATING: "dating",
    AGENDA: "agenda", COUNTING: "counting", DETAILS: "details", ENDS: "ends", PAST: "past",
    NEXT: "next", FIRST: "first", SECOND: "second", THIRD: "third", LAST: "last", ALL: "all",
    SERIES: "series", SINGLE: "single", EARLIER: "earlier", LATER: "later",
    NAMING: "naming", PLACE: "place", AT: "at", TO: "to", WITH: "with", AND: "and", IT: "it",
    MINE: "mine", THE: "the", A: "a", PREPOSITION: "prepositions", SMALL: "small", TIME_WORD: "time_words",
    WISHING: "wishing", SUBJECT: "subjects", HAVING: "having", TELLING: "telling",
    NEGATION: "negations", BECAUSE: "because", TALK: "talk", OTHERS: "others",
}

pub const ANY: Roles = Roles::MAX;
pub const VERB: Roles =
    PUTTING | ADDING | SCHEDULING | REMOVING | CLEARING | TAKING | MOVING | RENAMING;
pub const DETERMINER: Roles = MINE | THE | A;
/// Words for any event.
pub const EVENT: Roles = ENTRY | ENTRIES | MEETING;
/// Words for a kind of event.
pub const KIND: Roles = OCCASION | WHOLE_DAY;
pub const ORDER: Roles = NEXT | FIRST | SECOND | THIRD | LAST;
pub const LINK: Roles = PREPOSITION | AT | TO | WITH | AWAY | AND;
/// No title begins or ends with one of these.
pub const FILLER: Roles = DETERMINER | LINK | SMALL | WISHING | SUBJECT | HAVING | IT | INVERTED;

pub struct Lexicon {
    phrases: Phrasebook<Roles>,
    /// For a language that runs nouns together.
    endings: Vec<(String, Roles)>,
    /// "My day", with the time that it stands for.
    pub implied_times: Phrasebook<&'static str>,
}

impl Lexicon {
    pub fn of(language: Language) -> Arc<Self> {
        static KEPT: PerLanguage<Lexicon> = PerLanguage::new();
        KEPT.get(language, || {
            let shared = [
                ("calendar.dating", SEEKING),
                ("common.openings", WISHING),
                ("common.polite_openings", WISHING),
                ("common.closings", SMALL),
            ];
            let lists = LISTS.iter().chain(&shared);
            let all =
                lists.flat_map(|(list, role)| language.words(list).iter().map(|it| (it, *role)));
            let (endings, phrases): (Vec<_>, Vec<_>) = all.partition(|(it, _)| it.starts_with('-'));
            let skipped = language.sentences().map_or(&[][..], |it| &it.skip_words);
            let skipped = skipped.iter().map(|word| (word, WISHING));
            let implied = language.words("calendar.implied_times").iter();
            Self {
                implied_times: Phrasebook::new(implied.filter_map(|it| it.split_once(" = "))),
                phrases: Phrasebook::new(phrases.into_iter().chain(skipped)),
                endings: endings.into_iter().map(|(it, role)| (folded(it), role)).collect(),
            }
        })
    }

    /// Every phrase that is said, some inside others.
    pub fn find(&self, utterance: &Utterance) -> Vec<(Range<usize>, Roles)> {
        utterance.find(&self.phrases).into_iter().map(|(span, roles)| (span, *roles)).collect()
    }

    /// Those of one word in folded letters, by itself.
    pub fn roles(&self, letters: &str) -> Roles {
        let whole = self.phrases.starting(letters).into_iter().filter(|it| it.0 == letters.len());
        whole.fold(0, |all, (_, roles)| all | roles)
    }

    /// The roles of a compound's last part, and the letters before that.
    pub fn compound<'a>(&self, letters: &'a str) -> Option<(Roles, &'a str)> {
        let mut endings = self.endings.iter();
        endings.find_map(|(ending, roles)| Some((*roles, letters.strip_suffix(ending.as_str())?)))
    }
}
