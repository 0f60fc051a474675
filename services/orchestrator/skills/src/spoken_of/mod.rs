//! What was last spoken of: a day, a time, a length, a thing that was written down. The words that
//! stand for one, such as "that day", are spelt out before any skill reads them. English only.

mod clauses;
mod correction;
mod spelling;
#[cfg(test)]
mod tests;

use antiphon_intents::{Exchange, RuleSet, Scene};
use antiphon_language::{
    Language,
    cues::Said,
    grammar::{Slot, Utterance},
    times::{self, Day, When},
};
use jiff::civil::{Date, Time};

pub use self::{clauses::Talk, correction::Correction};

pub const RULES: RuleSet = RuleSet { spellers: &[spelling::spelt_out], ..RuleSet::EMPTY };

/// Of a long reply, only the start is searched.
const MAX_READ_BYTES: usize = 400;

fn english(text: &str) -> Utterance<'_> {
    Utterance::new(&text[..text.floor_char_boundary(MAX_READ_BYTES)], Language::ENGLISH)
}

/// The day that was last named, by the user or by us. None if the user named several at once.
pub fn day(scene: &Scene) -> Option<Date> {
    let dates = |text: &str, is_wanted: fn(&Day) -> bool| {
        let days = times::days(&english(text)).into_iter().map(|(_, day)| day).filter(is_wanted);
        let mut dates = Vec::from_iter(days.filter_map(|day| day.date(scene.today)));
        dates.dedup();
        dates
    };
    let named = |turn: &Exchange| {
        let mut told = dates(&turn.replied, |day| matches!(day, Day::Date { .. }));
        // A sum gives its answer last.
        if turn.calls.iter().any(|call| call.name == "work_out") {
            told = Vec::from_iter(told.pop());
        }
        let all = [told, dates(&turn.asked, |_| true), dates(&turn.replied, |_| true)];
        let only = all.iter().find(|dates| dates.len() == 1).map(|dates| dates[0]);
        // A reply that lists several days leaves the one from before.
        (only.is_some() || !all[1].is_empty()).then_some(only)
    };
    scene.earlier.iter().find_map(named)?
}

/// The first time of day in our last reply, or the one that something was moved to.
pub fn time(scene: &Scene) -> Option<Time> {
    let read =
        |slots: &[Slot]| When::read(slots, Language::ENGLISH).filter(|it| !it.parts.is_empty());
    let clocks = times::find("clock", &english(&scene.earlier.first()?.replied), read);
    let mut all = clocks.iter().filter_map(|(_, when)| Some(when.time()?.0));
    let has_moved = scene.earlier.first()?.calls.iter().any(|call| call.name == "move_alarm");
    if has_moved { all.next_back() } else { all.next() }
}

/// In seconds: the last length in our last reply.
fn length(scene: &Scene) -> Option<u64> {
    times::lengths(&english(&scene.earlier.first()?.replied)).pop().map(|(_, seconds)| seconds)
}

/// A reminder is heard hours later, when "it" means nothing. None if it is of nothing else, and
/// nothing is known for it.
pub fn errand(words: String, scene: &Scene) -> Option<String> {
    if Said::new(&words, scene.language).is_only(&["casual.that_thing"], &[]) {
        return written_down(scene);
    }
    Some(with_its_thing(&words, scene).unwrap_or(words))
}

/// The event, the items or the note of the request before.
fn written_down(scene: &Scene) -> Option<String> {
    let arguments = scene.last_calls.last()?.arguments();
    let items = arguments["items"].as_array().into_iter().flatten();
    let items = Vec::from_iter(items.filter_map(|item| item.as_str().map(String::from)));
    let named = ["title", "about", "text"].into_iter().find_map(|name| arguments[name].as_str());
    named.map(String::from).or_else(|| (!items.is_empty()).then(|| scene.language.list(&items)))
}

/// "Hang it out", after a turn that named the washing and no other such thing.
fn with_its_thing(errand: &str, scene: &Scene) -> Option<String> {
    let [verb, "it" | "them", particle] = Vec::from_iter(errand.split(' '))[..] else {
        return None;
    };
    let before = english(&scene.earlier.first()?.asked);
    let talk = Talk::of(&before)?;
    let things = Vec::from_iter(talk.words.iter().filter(|word| word.is("timed chore")));
    let [thing] = things[..] else { return None };
    Some(format!("{verb} the {} {particle}", before.text[thing.span.clone()].to_lowercase()))
}

/// As the reader of times takes it, in any sentence.
pub fn in_words(date: Date, today: Date) -> String {
    match (date - today).get_days() {
        0 => "today".into(),
        1 => "tomorrow".into(),
        _ => date.strftime("%B %-d %Y").to_string(),
    }
}

/// Whether the words lean on a day that is not known, since they were not spelt out.
pub fn lacks_its_day(said: &Utterance) -> bool {
    said.says("casual.that_day") || said.says("casual.that_part")
}
