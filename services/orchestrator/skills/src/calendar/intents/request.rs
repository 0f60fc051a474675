//! A sentence with what has been made of it, and the tests of whether it is the calendar's.

use antiphon_intents::{Mentioned, Scene};
use antiphon_language::grammar::Utterance;

use super::{
    deed::{self, Deed, Order},
    evidence::{self, Evidence},
    going_on, picking,
    sentence::Sentence,
    slots::{self, Mention},
};
use crate::calendar::lexicon::*;

pub struct Request<'a> {
    pub sentence: Sentence<'a>,
    pub order: Order,
    pub calendar: Mention,
    pub evidence: Evidence,
    pub scene: &'a Scene<'a>,
}

impl<'a> Request<'a> {
    pub fn of(mut sentence: Sentence<'a>, scene: &'a Scene<'a>) -> Option<Self> {
        let order = deed::order(&mut sentence)?;
        let calendar = slots::calendar(&mut sentence, scene);
        let is_outright =
            calendar.is_own && calendar.has_a_preposition && order.deed != Deed::Unsaid;
        if sentence.has(OTHERS) && !is_outright {
            return None;
        }
        // "Add the gig and cancel the gym" must not make one event of both.
        let goes_on =
            |at| sentence.follows(at, AND) && sentence.is(at, VERB) && !sentence.is(at + 1, IT);
        if matches!(order.deed, Deed::Add | Deed::Remove)
            && (order.at + 1..sentence.words.len()).any(goes_on)
        {
            return None;
        }
        let evidence = evidence::weigh(&sentence, order, &calendar);
        Some(Self { sentence, order, calendar, evidence, scene })
    }

    /// "I have the dentist on Friday", "Tuesday meeting noon", "I need a meeting with Sam".
    pub fn tells_of_an_event(&self) -> bool {
        let sentence = &self.sentence;
        let is_new = sentence.has(HAVING | A | NAMING)
            || self.is_wished()
            || self.calendar.has_a_preposition;
        let is_an_event = sentence.has(MEETING | ENTRY);
        let is_dated = sentence.when.clock.is_some()
            || sentence.when.repeat.is_some()
            || sentence.has_a_time() && (sentence.has(WITH | KIND) || is_new);
        let is_asked = sentence.has(ENTRIES | DETAILS | PAST) || sentence.has(NEXT) && !is_new;
        (is_an_event || sentence.names_something())
            && !is_asked
            && (is_dated || is_an_event && (is_new || sentence.has(WITH)))
    }

    /// "I need", and not only "please".
    pub fn is_wished(&self) -> bool {
        self.sentence.words.iter().take(self.order.at).any(|it| it.is(WISHING) && it.continues)
    }

    pub fn is_a_remark(&self) -> bool {
        self.sentence.has(SUBJECT | HAVING) && !self.sentence.has(CALENDAR | ENTRIES | DETAILS)
    }

    /// "Move it to four", after an event has been added or told of.
    pub fn is_about_the_last_event(&self) -> bool {
        let Self { sentence, order, .. } = self;
        let fits = match order.deed {
            Deed::Read | Deed::Unsaid => {
                sentence.has(SEEKING | DETAILS) && !sentence.names_something()
            }
            Deed::Add => return self.adds_to_the_day_asked_about(),
            Deed::Remove => order.is_direct && !sentence.names_something(),
            Deed::Change => order.is_direct,
        };
        fits && sentence.has(IT | DETAILS) && picking::last_event(self.scene).is_some()
    }

    /// "Put in lunch at one", after "Am I free on Sunday?".
    fn adds_to_the_day_asked_about(&self) -> bool {
        let Self { sentence, order, scene, .. } = self;
        let is_ours = sentence.has(KIND | EVENT)
            || order.verb & ADDING != 0
            || sentence.is(order.at + 1, PREPOSITION);
        let things = scene.names.mentions(&Utterance::new(sentence.text, sentence.language));
        (order.verb & SCHEDULING != 0 || is_ours && sentence.when.clock.is_some())
            && order.is_direct
            && things.iter().all(|it| it.of != Mentioned::Thing)
            && going_on::day_asked_about(sentence, scene).is_some()
    }

    pub fn is_aimed_at_the_calendar(&self) -> bool {
        let mut before = self.sentence.words.iter().take_while(|word| !word.is(CALENDAR));
        let is_last =
            self.sentence.words.iter().rfind(|it| !it.is(TIME)).is_some_and(|it| it.is(CALENDAR));
        self.evidence == Evidence::Plain
            && self.calendar.is_own
            && !self.sentence.has(OTHERS)
            && (!before.any(|word| word.is_telling()) || is_last && self.order.is_direct)
    }

    /// "What day is the party?" is not about today's date.
    pub fn dates_an_event(&self) -> bool {
        self.evidence >= Evidence::Fair || self.asks() && self.sentence.has(EVENT | KIND)
    }

    /// A question about the household that no memory has answered.
    pub fn may_be_planned(&self) -> bool {
        let sentence = &self.sentence;
        let is_dated =
            sentence.has(DATING) || sentence.has_a_time() && sentence.has(EVENT | KIND | AGENDA);
        self.is_connected() && (self.evidence >= Evidence::Fair || self.asks() && is_dated)
    }

    /// "When is the hockey game?" may be the town's or the children's. With no search, only the
    /// calendar could know.
    pub fn is_known_only_here(&self) -> bool {
        let sentence = &self.sentence;
        let is_dated = self.asks()
            && sentence.has(EVENT | KIND)
            && (sentence.has(SEEKING | CALENDAR | MEETING) || sentence.has_a_time())
            && !sentence.has(PAST | VAGUE)
            && sentence.plain_words() <= 1;
        self.is_connected()
            && (self.evidence >= Evidence::Fair
                || is_dated && self.scene.tool("web_search").is_none())
    }

    /// Enough to take it from the model, which could only make an answer up.
    pub fn is_of_an_own_event(&self) -> bool {
        let sentence = &self.sentence;
        let is_dated = sentence.has_a_time() || sentence.has(DATING);
        let is_own = sentence.has(MINE | AGENDA | MEETING) || sentence.dates_somebodys_day();
        self.evidence >= Evidence::Fair
            && self.order.deed != Deed::Unsaid
            && is_dated
            && is_own
            && self.is_connected()
    }

    /// "I've got netball on Saturday at ten" is worth an offer.
    pub fn has_a_fixture(&self) -> bool {
        let Self { sentence, order, .. } = self;
        order.deed == Deed::Unsaid
            && sentence.when.clock.is_some()
            && sentence.when.day.is_some()
            && sentence.plain_words() <= 2
            && self.tells_of_an_event()
            && self.is_connected()
    }

    fn asks(&self) -> bool {
        self.order.deed == Deed::Read && !self.sentence.has(TALK)
    }

    fn is_connected(&self) -> bool {
        self.scene.house.iter().any(|it| it.domain() == "calendar")
    }
}
