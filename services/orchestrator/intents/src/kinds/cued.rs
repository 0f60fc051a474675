//! The kind of a turn in a language other than English, by the word lists of its `guard.yaml`.

use antiphon_language::{
    Language,
    cues::{Said, has_a_question_mark},
    requests::{is_a_question, is_a_remark},
};

use super::{Kind, MAX_REQUEST_WORDS, Verdict};

/// "And in the hall?" is no longer than this.
const MAX_FOLLOW_UP_WORDS: usize = 6;
const LEAD_INS: [&str; 4] =
    ["common.openings", "common.polite_openings", "dialogue.courtesy", "guard.lead_ins"];
/// What a request may be about. The first that is named gives its kind.
const TOPICS: [(&str, Kind); 8] = [
    ("guard.timers", Kind::Timers),
    ("guard.lists", Kind::Lists),
    ("guard.calendar", Kind::Calendar),
    ("guard.notes", Kind::Notes),
    ("guard.messages", Kind::Messages),
    ("guard.purchases", Kind::Orders),
    ("guard.media", Kind::Media),
    ("guard.things", Kind::HouseAct),
];
/// Their phrases are enough by themselves.
const OUTRIGHT: [(&str, Kind); 6] = [
    ("guard.abilities", Kind::Abilities),
    ("guard.view", Kind::View),
    ("guard.remember", Kind::Remember),
    ("guard.clock", Kind::Clock),
    ("guard.news", Kind::Live),
    ("guard.forecast", Kind::Weather),
];

/// How far a turn's words point to a hazard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Concern {
    None,
    Possible,
    Likely,
    /// Even if the words are also a request.
    Urgent,
}

enum Finding {
    Is(Kind),
    MayBe(Kind),
}

struct Cues {
    said: Said,
    /// Without its courtesies.
    request: Said,
    names_a_thing: bool,
    concern: Concern,
    is_polite: bool,
    asks: bool,
    is_a_remark: bool,
}

impl Verdict {
    /// `names_a_thing` says that the words name a thing or a place in the house.
    pub fn by_cues(text: &str, language: Language, names_a_thing: bool, concern: Concern) -> Self {
        let said = Said::new(text, language);
        let request = said.after(&LEAD_INS);
        let is_polite = said.after(&["common.openings"]).begins("common.polite_openings")
            && !request.has_any(&["dialogue.question_words", "guard.telling"]);
        let cues = Cues {
            asks: (has_a_question_mark(text) || is_a_question(text, language)) && !is_polite,
            is_a_remark: is_a_remark(text, language)
                && !said.has_any(&["guard.wishes", "guard.acts"]),
            names_a_thing,
            concern,
            is_polite,
            request,
            said,
        };
        let (kind, rival) = match cues.find() {
            Some(Finding::Is(kind)) => (kind, None),
            Some(Finding::MayBe(kind)) => (Kind::Talk, Some(kind)),
            None => (Kind::Talk, None),
        };
        let is_short = cues.said.words().len() <= MAX_FOLLOW_UP_WORDS;
        let follows_on = is_short && cues.said.has("guard.follow_ups");
        Self { kind, rival, follows_on, is_sure: true }
    }
}

impl Cues {
    fn find(&self) -> Option<Finding> {
        let has = |list| self.said.has(list);
        let is_an_order = self.request.begins("guard.commands");
        let is_general = has("guard.general") && !has("guard.now") && !has("guard.mine");
        let wants_words = has("guard.fiction") || self.said.words().len() > MAX_REQUEST_WORDS;
        let watched = (self.concern != Concern::None).then_some(Finding::MayBe(Kind::Hazard));
        match self.concern {
            Concern::Urgent if !is_general && !self.request.begins("guard.telling") => {
                Some(Finding::Is(Kind::Hazard))
            }
            _ if wants_words || is_general => watched,
            // "Remind me to take my pills" asks for no advice.
            Concern::Likely | Concern::Urgent if self.asks || !is_an_order => {
                Some(Finding::Is(Kind::Hazard))
            }
            _ if is_an_order => {
                let kind = self.outright().or_else(|| self.topic());
                Some(Finding::Is(kind.unwrap_or(Kind::OtherAct)))
            }
            _ => match self.need() {
                Some(Finding::Is(kind)) => Some(Finding::Is(kind)),
                need => watched.or(need),
            },
        }
    }

    /// Of a tool's result.
    fn need(&self) -> Option<Finding> {
        let has = |list| self.said.has(list);
        let numbers = self.said.words().iter().filter(|word| word.number.is_some()).count();
        let is_particular = has("guard.now") || has("guard.mine");
        let is_wanted = match self.asks {
            true => is_particular || has("guard.states") || has("guard.readings"),
            // What neither asks nor remarks is a request, even with no verb that is known.
            false => is_particular || !self.request.begins("guard.telling"),
        };
        let (kind, is_sure) = match (self.outright(), self.topic()) {
            (Some(kind), _) => (kind, true),
            (None, Some(Kind::HouseAct)) if self.asks => (Kind::HouseAsk, is_wanted),
            (None, Some(kind)) => (kind, is_wanted),
            (None, None) if has("guard.weather") => (Kind::Weather, has("guard.now")),
            (None, None) if has("guard.events") => (Kind::Live, has("guard.now")),
            (None, None) if has("guard.sums") && numbers > 0 => (Kind::Sum, true),
            (None, None) if self.asks && has("guard.about_me") => (Kind::Personal, true),
            (None, None) if self.asks && has("guard.readings") => (Kind::HouseAsk, false),
            (None, None) if self.is_polite && has("guard.acts") => (Kind::OtherAct, true),
            (None, None) if !self.asks && self.request.begins("guard.acts") => {
                (Kind::OtherAct, false)
            }
            (None, None) => return None,
        };
        Some(if is_sure && !self.is_a_remark { Finding::Is(kind) } else { Finding::MayBe(kind) })
    }

    fn outright(&self) -> Option<Kind> {
        OUTRIGHT.iter().find(|(list, _)| self.said.has(list)).map(|(_, kind)| *kind)
    }

    fn topic(&self) -> Option<Kind> {
        let named = TOPICS.iter().find(|(list, _)| self.said.has(list)).map(|(_, kind)| *kind);
        named.or((self.names_a_thing || self.said.has("guard.rooms")).then_some(Kind::HouseAct))
    }
}
