//! Asking for a new event, in one sentence or over several.

use antiphon_intents::{Intent, Scene, ask_back};
use antiphon_language::{
    grammar::Utterance,
    times::{Event, Lack, Repeat},
};
use antiphon_tools::ToolCall;
use jiff::tz::TimeZone;
use serde_json::json;

use super::{
    deed::Deed, evidence::Evidence, going_on, request::Request, sentence::Sentence, slots,
};
use crate::{
    calendar::{ADD, lexicon::*, when},
    spoken_of::lacks_its_day,
};

/// A longer answer is talk, and no title.
const MAX_ANSWER_WORDS: usize = 16;

/// What has been said so far.
#[derive(Clone, Default)]
struct Draft {
    title: Option<String>,
    place: Option<String>,
    calendar: Option<String>,
    when: String,
    minutes: Option<u64>,
    /// It needs no time of day.
    is_all_day: bool,
    /// The words may have asked for nothing, so it is put to the user first.
    is_doubtful: bool,
    /// They only told of an event, so answering a question about it is not yet a yes.
    is_unasked: bool,
    /// It is for "that day", which is not known.
    needs_a_day: bool,
}

pub fn add(request: &Request) -> Option<Intent> {
    let Request { sentence, order, evidence, .. } = request;
    if is_to_an_event(sentence) && !request.calendar.has_a_preposition {
        return Some(Intent::Unable(request.scene.language.line("calendar.change_how")));
    }
    let is_certain = order.deed == Deed::Add && order.is_direct && !sentence.has_a_question_mark;
    let is_doubtful = !is_certain
        || *evidence != Evidence::Plain
            && !sentence.has(EVENT | KIND)
            && order.verb & SCHEDULING == 0
            && !request.is_about_the_last_event();
    let draft = Draft {
        calendar: request.calendar.name.clone(),
        when: going_on::day_asked_about(sentence, request.scene).unwrap_or_default(),
        is_doubtful,
        needs_a_day: lacks_its_day(&Utterance::new(sentence.text, sentence.language)),
        is_unasked: order.deed == Deed::Unsaid && !request.is_wished(),
        ..Draft::default()
    };
    Some(draft.with(sentence).settle(request.scene))
}

/// With its title from one clause, and the words for its time from any.
pub fn of_pieces(titled: &Sentence, when: String, is_doubtful: bool, request: &Request) -> Intent {
    let draft = Draft { calendar: request.calendar.name.clone(), is_doubtful, ..Draft::default() };
    Draft { when, ..draft.with(titled) }.settle(request.scene)
}

/// "Add Sam to the budget meeting".
fn is_to_an_event(sentence: &Sentence) -> bool {
    let Some(to) = (1..sentence.words.len())
        .find(|at| sentence.is(*at, TO) && !sentence.is(*at, TIME | WISHING))
    else {
        return false;
    };
    sentence.words[to - 1].is_plain()
        && sentence.is(to + 1, THE | MINE | TIME)
        && sentence.find(EVENT).is_some_and(|noun| noun > to)
}

impl Draft {
    fn with(mut self, sentence: &Sentence) -> Self {
        let mut named = sentence.clone();
        self.minutes = slots::minutes(&mut named).or(self.minutes);
        let (title, place) = slots::title_and_place(&named);
        // "Swimming's on Friday".
        let is_a_verb = |title: &&str| !title.contains(' ') && sentence.has_a_time();
        let title =
            title.map(|it| it.strip_suffix("'s").filter(is_a_verb).unwrap_or(&it).to_owned());
        (self.title, self.place) = (title, place.or(self.place));
        if sentence.has_a_time() {
            self.when = when::joined(&self.when, &sentence.time_words());
        }
        // A birthday lasts all day, and a birthday party does not.
        self.is_all_day |=
            sentence.has(ALL_DAY) || sentence.has(WHOLE_DAY) && !sentence.has(OCCASION | MEETING);
        self
    }

    /// The call, or else a question for the next thing that it lacks.
    fn settle(self, scene: &Scene) -> Intent {
        let ask = |question: &str, told: fn(Self, &Utterance) -> Option<Self>| {
            let draft = Self { is_doubtful: self.is_unasked, ..self.clone() };
            ask_back(scene.language.line(question), move |answer, scene| {
                let draft = told(draft.clone(), answer).filter(|_| !answer.asks())?;
                Some(draft.settle(scene))
            })
        };
        if self.title.is_none() {
            return ask("calendar.called_what", Self::told_what);
        } else if let Some(question) = self.lack(scene) {
            return ask(question, Self::told_when);
        }
        let Self { title, place, calendar, when, minutes, .. } = &self;
        let arguments = json!({"title": title, "when": when, "minutes": minutes, "place": place, "calendar": calendar});
        let call = ToolCall::new(ADD, arguments).without_nulls();
        if self.is_doubtful { Intent::Doubt(call) } else { Intent::Call(call) }
    }

    /// The question about its time. The tool, which knows the hour, judges the rest.
    fn lack(&self, scene: &Scene) -> Option<&'static str> {
        let when = when::read(&self.when, scene.language).unwrap_or_default();
        if when.is_empty() {
            return Some("calendar.when");
        } else if self.needs_a_day && when.day.is_none() && when.repeat.is_none() {
            return Some("times.which_day");
        } else if when.repeat.and_then(Repeat::step).is_some() {
            return None;
        }
        let this_morning = scene.today.to_zoned_datetime(TimeZone::UTC).ok()?;
        match when.event(&this_morning) {
            Ok(Event::AllDay { first, last }) if first == last && !self.is_all_day => {
                Some("calendar.what_time")
            }
            Err(Lack::Time | Lack::HalfOfDay) => Some("calendar.what_time"),
            Err(Lack::Day) => Some("times.which_day"),
            _ => None,
        }
    }

    fn told_what(self, answer: &Utterance) -> Option<Self> {
        let mut sentence = Sentence::of(answer).filter(|it| it.words.len() <= MAX_ANSWER_WORDS)?;
        if sentence.is(0, SEEKING) || sentence.has(TALK) {
            return None;
        }
        for word in &mut sentence.words {
            word.roles &= !(VERB | CALENDAR);
        }
        let draft = self.with(&sentence);
        (draft.title.is_some() || sentence.has_a_time()).then_some(draft)
    }

    fn told_when(mut self, answer: &Utterance) -> Option<Self> {
        let sentence = Sentence::of(answer)?;
        let words = match when::whole(answer.text, answer.language) {
            Some(_) => sentence.quote(&sentence.words),
            None if sentence.words.iter().all(|it| it.is(TIME | FILLER | ALL_DAY | PUTTING)) => {
                sentence.time_words()
            }
            None => return None,
        };
        self.is_all_day |= sentence.has(ALL_DAY);
        if !words.is_empty() && when::read(&words, answer.language).is_some() {
            self.when = when::joined(&self.when, &words);
        } else if !sentence.has(ALL_DAY) {
            return None;
        }
        Some(self)
    }
}
