//! Asking about the calendar, and changing it. People word these too loosely for templates, so a
//! sentence is read by the roles of its words.

mod adding;
mod changing;
mod choice;
mod deed;
mod evidence;
mod going_on;
mod picking;
mod pieces;
mod request;
mod sentence;
mod slots;

use antiphon_intents::{Draft, Intent, Kind, Reader, RuleSet, Scene, call};
use antiphon_language::{cues::Said, grammar::Utterance};
use serde_json::json;

pub use self::choice::which_event;
use self::{deed::Deed, evidence::Evidence, request::Request, sentence::Sentence};
use super::{ADD, CHANGE, READ, REMOVE, lexicon::*};

/// A sentence with none of these is not read, unless the classifier gives it to us.
const CUES: Roles = CALENDAR | EVENT | KIND | AGENDA | SCHEDULING | CLEARING | ADDING;
const MOST_WORDS_OF_A_NAME: usize = 2;
/// The tools whose templates take any words after "make a note", "remember" or "search".
const GREEDY: [&str; 5] = ["set_reminder", "save_note", "remember", "web_search", "list_add"];

const FAIRLY: Reader = |said, scene| read(said, scene, CUES, |it| it.evidence >= Evidence::Fair);

pub const RULES: RuleSet = RuleSet {
    readers: &[|said, scene| read(said, scene, CUES, |it| it.evidence == Evidence::Plain)],
    revisers: &[
        going_on::reminder,
        going_on::pointed_at,
        going_on::corrected,
        pieces::add,
        in_the_calendar,
    ],
    of_kind: &[
        (Kind::Calendar, |said, scene| read(said, scene, ANY, |_| true)),
        (Kind::Calendar, said_to_somebody),
        (Kind::Timers, FAIRLY),
        (Kind::Lists, FAIRLY),
        (Kind::Notes, FAIRLY),
        (Kind::Remember, FAIRLY),
        (Kind::OtherAct, FAIRLY),
        (Kind::HouseAct, FAIRLY),
        (Kind::HouseAsk, FAIRLY),
        (Kind::Clock, |said, scene| read(said, scene, CUES, Request::dates_an_event)),
        (Kind::Personal, |said, scene| read(said, scene, CUES | DATING, Request::may_be_planned)),
        (Kind::Live, |said, scene| read(said, scene, CUES, Request::is_known_only_here)),
        (Kind::Talk, |said, scene| read(said, scene, CUES, Request::is_of_an_own_event)),
        (Kind::Talk, when_is_it),
        (Kind::Talk, |said, scene| read(said, scene, HAVING, Request::has_a_fixture)),
    ],
    reads: &[READ],
    acts: &[ADD, REMOVE, CHANGE],
    // So that "between eight and five" is not cut at its "and".
    dictated: &[READ],
    ..RuleSet::EMPTY
};

fn read<'a>(
    utterance: &Utterance<'a>,
    scene: &'a Scene<'a>,
    cues: Roles,
    is_ours: fn(&Request<'a>) -> bool,
) -> Option<Intent> {
    let goes_on = picking::last_call(scene).is_some();
    let sentence = Sentence::with(if goes_on { ANY } else { cues }, utterance)?;
    if let Some(intent) = picking::at_another_time(&sentence, scene) {
        return Some(intent);
    }
    let request = Request::of(sentence, scene)?;
    if !is_ours(&request) && !request.is_about_the_last_event() {
        return None;
    }
    match request.order.deed {
        Deed::Read => picking::read(&request),
        Deed::Add => adding::add(&request),
        Deed::Remove => picking::remove(&request),
        Deed::Change => changing::change(&request),
        Deed::Unsaid if request.sentence.has(CALLED_OFF) => picking::remove(&request),
        Deed::Unsaid if request.tells_of_an_event() => adding::add(&request),
        Deed::Unsaid if request.is_a_remark() => None,
        Deed::Unsaid => picking::read(&request),
    }
}

/// "I think we should cancel the meeting, Sam" needs no hint at other words.
fn said_to_somebody(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let sentence = Sentence::with(TELLING, utterance)?;
    let last = sentence.words.last()?;
    let is_a_name = last.is_plain()
        && last.after_pause
        && sentence.text[last.span.clone()].starts_with(char::is_uppercase);
    is_a_name.then(|| Intent::Say(scene.language.line("turns.forbidden")))
}

/// "When is yoga?" A model would make a time up. One with a capital may be known to all.
fn when_is_it(utterance: &Utterance, _: &Scene) -> Option<Intent> {
    let said = Said::new(utterance.requests().last()?, utterance.language);
    if said.is_only(&["calendar.what_is_next"], &[]) {
        return call(READ, json!({"which": "next"}));
    }
    let name = said.begins("calendar.when_is").then(|| said.after(&["calendar.when_is"]))?;
    let name = name.without(&["common.articles"]);
    let (first, last) = (name.words().first()?, name.words().last()?);
    let about = &utterance.requests().last()?[first.span.start..last.span.end];
    let is_a_name = name.words().len() <= MOST_WORDS_OF_A_NAME
        && !name.has("common.untelling")
        && !about.contains(char::is_uppercase);
    is_a_name.then(|| call(READ, json!({"about": about})))?
}

/// "Make a note in my calendar" is no note, and "search my calendar" is not for the web.
fn in_the_calendar(draft: &Draft) -> Option<Intent> {
    let is_taken = match draft.plain? {
        Intent::Call(call) => GREEDY.contains(&&*call.name),
        other => other.follow_up().is_some(),
    };
    is_taken
        .then(|| read(draft.utterance, draft.scene, CALENDAR, Request::is_aimed_at_the_calendar))?
}
