//! Asking about the calendar, and changing it. People word these too loosely for templates, so a
//! sentence is read by the roles of its words.

mod adding;
mod changing;
mod choice;
mod deed;
mod evidence;
mod picking;
mod sentence;
mod slots;

use antiphon_intents::{Intent, Kind, Reader, RuleSet, Scene};
use antiphon_language::grammar::Utterance;

pub use self::choice::which_event;
use self::{
    deed::{Deed, Order},
    evidence::Evidence,
    sentence::Sentence,
    slots::Mention,
};
use super::{ADD, CHANGE, READ, REMOVE, lexicon::*};

const FAIRLY: Reader = |said, scene| read(said, scene, Evidence::Fair);
/// What the household has told is no worse an answer than a calendar that is not there.
const IF_CONNECTED: Reader = |said, scene| {
    scene.house.iter().any(|it| it.domain() == "calendar").then(|| FAIRLY(said, scene))?
};

pub const RULES: RuleSet = RuleSet {
    readers: &[|said, scene| read(said, scene, Evidence::Plain)],
    of_kind: &[
        (Kind::Calendar, |said, scene| read(said, scene, Evidence::Slight)),
        (Kind::Timers, FAIRLY),
        (Kind::Clock, FAIRLY),
        (Kind::Lists, FAIRLY),
        (Kind::Notes, FAIRLY),
        (Kind::Remember, FAIRLY),
        (Kind::OtherAct, FAIRLY),
        (Kind::HouseAct, FAIRLY),
        (Kind::HouseAsk, FAIRLY),
        (Kind::Personal, IF_CONNECTED),
        (Kind::Live, IF_CONNECTED),
    ],
    reads: &[READ],
    acts: &[ADD, REMOVE, CHANGE],
    ..RuleSet::EMPTY
};

/// A sentence, with what has been made of it.
struct Request<'a> {
    sentence: Sentence<'a>,
    order: Order,
    calendar: Mention,
    evidence: Evidence,
    scene: &'a Scene<'a>,
}

fn read(utterance: &Utterance, scene: &Scene, least: Evidence) -> Option<Intent> {
    let goes_on = picking::last_call(scene).is_some();
    let cues = match least == Evidence::Slight || goes_on {
        true => Roles::MAX,
        false => CALENDAR | EVENT | KIND | AGENDA | SCHEDULING | CLEARING,
    };
    let sentence = Sentence::with(cues, utterance)?;
    if let Some(intent) = picking::at_another_time(&sentence, scene) {
        return Some(intent);
    }
    let is_called_off = sentence.has(CALLED_OFF)
        && !sentence.has(ASKING | SEEKING | VERB)
        && !sentence.is(0, INVERTED);
    let request = Request::of(sentence, scene)?;
    if request.evidence < least && !request.is_about_the_last_event() {
        return None;
    }
    match request.order.deed {
        Deed::Read => picking::read(&request),
        Deed::Add => adding::add(&request),
        Deed::Remove => picking::remove(&request),
        Deed::Change => changing::change(&request),
        Deed::Unsaid if is_called_off => picking::remove(&request),
        Deed::Unsaid if request.tells_of_an_event() => adding::add(&request),
        Deed::Unsaid
            if request.sentence.has(SUBJECT)
                && !request.sentence.has(CALENDAR | ENTRIES | DETAILS) =>
        {
            None
        }
        Deed::Unsaid => picking::read(&request),
    }
}

impl<'a> Request<'a> {
    fn of(mut sentence: Sentence<'a>, scene: &'a Scene<'a>) -> Option<Self> {
        let order = deed::order(&mut sentence)?;
        let calendar = slots::calendar(&mut sentence, scene);
        if sentence.has(OTHERS) && !(calendar.is_own && calendar.has_a_preposition) {
            return None;
        }
        let evidence = evidence::weigh(&sentence, order, &calendar);
        Some(Self { sentence, order, calendar, evidence, scene })
    }

    /// "I have the dentist on Friday", "Tuesday meeting noon", "I need a meeting with Sam".
    fn tells_of_an_event(&self) -> bool {
        let sentence = &self.sentence;
        let is_new = sentence.has(HAVING | A | NAMING)
            || sentence.is(0, WISHING)
            || self.calendar.has_a_preposition;
        let is_named =
            sentence.has(MEETING | ENTRY) || sentence.words.iter().any(|it| it.is_telling());
        let is_dated = sentence.when.clock.is_some()
            || sentence.when.repeat.is_some()
            || sentence.has_a_time() && (sentence.has(WITH | WHOLE_DAY) || is_new);
        let is_asked = sentence.has(ENTRIES | DETAILS | PAST) || sentence.has(NEXT) && !is_new;
        is_named
            && !is_asked
            && (is_dated || sentence.has(MEETING | ENTRY) && (is_new || sentence.has(WITH)))
    }

    /// "Move it to four", after an event has been added or told of.
    fn is_about_the_last_event(&self) -> bool {
        let points = self.sentence.has(IT) || self.sentence.has(DETAILS);
        let fits = match self.order.deed {
            Deed::Read | Deed::Unsaid => {
                self.order.verb & SEEKING != 0 || self.sentence.has(DETAILS)
            }
            Deed::Add => false,
            Deed::Remove => self.order.is_direct,
            Deed::Change => {
                return points && self.order.is_direct && picking::last_event(self.scene).is_some();
            }
        };
        points
            && fits
            && !self.sentence.words.iter().any(|it| it.is_telling())
            && picking::last_event(self.scene).is_some()
    }
}
