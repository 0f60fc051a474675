//! The time in another place. The words come without their verbs.

use antiphon_language::{
    Language,
    wording::{self, capitalised},
};
use jiff::{ToSpan, ZonedDateTime};

use super::{
    clock::{clock, said},
    length::{hours_and_minutes, length},
    places::{Place, place},
};
use crate::sums::{
    measures::is_unit,
    pattern::{Fit, Rules},
    question::Question,
    words::{Words, after, before, has, is, is_figure, without},
};

const HERE: &str = "here|me|my time|our time|local time|my local time|my time zone|my timezone|\
    where i am|home|mine|my zone|here locally";
/// After "what time is it in", these are not the name of a place.
const NO_PLACES: &str = "kitchen|bedroom|room|house|office|garden|car|morning|afternoon|evening|\
    night|world|another|other|your|military|format|words|french|spanish|german|game|movie|total|\
    real|general|and|or|when|if|time|tomorrow|today|city|country|place|reality|fact";

static RULES: Rules = Rules::new(
    &[
        (
            "[what] <time> [like] [today] <in> {there} [today] | <in> {there} what <time> \
             | (you have|have you got) time in {there} | what (hour|time they have) in {there} \
             | how late <in> {there} | what time for {who} in {there} \
             | (i|my|we|call|ring|phone) {who} (in|to) {there} [so] what time \
             | [still] (morning|evening|night|daytime|nighttime|night time|day or night) \
             in {there} | [what] time {large} | [what] {large} [local] time",
            |fit| {
                let asked = &fit.question.words;
                let is_told = !fit.says("time|late|hour") || fit.says("night time");
                let is_other = fit.words("who").iter().any(|word| is_figure(word))
                    || is(&asked[..1], "i|my|we|call|ring|phone") && !has(asked, "there")
                    || is_told && !has(asked, "is it")
                    // "What is British Summer Time?" asks for a meaning.
                    || has(fit.words("large"), "mean|summer|standard|daylight|universal|zulu")
                        && !has(asked, "current|now");
                (!is_other).then_some(())?;
                let Some(there) = somewhere(fit, "there")
                    .or_else(|| somewhere(fit, "large").filter(|it| it.is_large))
                else {
                    return unknown(fit);
                };
                let then = fit.question.now.with_time_zone(there.zone.clone());
                let day = match fit.says("date|day") {
                    true => then.strftime(" on %A, %B %-d").to_string(),
                    false => other_day(&then, fit.question.now),
                };
                noted(format!("it's {}{day} in {}", wording::clock(&then), there.name), &[&there])
            },
        ),
        ("[what|which] [todays] (day [of week]|date) [today] in {there} [today]", |fit| {
            let there = somewhere(fit, "there")?;
            let then = fit.question.now.with_time_zone(there.zone.clone());
            noted(format!("it's {} in {}", then.strftime("%A, %B %-d, %Y"), there.name), &[&there])
        }),
        (
            "[what] time (in {there} in {length}|in {length} in {there}|in {there} {length} from)",
            |fit| {
                let (there, length) = (somewhere(fit, "there")?, length(fit.words("length"))?);
                let then = fit
                    .question
                    .now
                    .checked_add(length.span)
                    .ok()?
                    .with_time_zone(there.zone.clone());
                let when =
                    format!("{}{}", wording::clock(&then), other_day(&then, fit.question.now));
                noted(format!("in {} it will be {when} in {}", length.said, there.name), &[&there])
            },
        ),
        (
            "(what|which) [my|our|local] (time zone|timezone) \
             [(am i|i am|i|we|you|this) [in|on|using|use|set to]|here|set]",
            |fit| {
                let zone = fit.question.now.time_zone();
                let name = zone.iana_name()?.rsplit('/').next()?.replace('_', " ");
                let here = Place { zone: zone.clone(), name, wider: None, is_large: true };
                if here.name == "UTC" {
                    return Some("I'm going by UTC.".into());
                }
                let gap = difference(fit, &here, &place(&["utc"], "")?)?;
                Some(format!("I'm going by {} time. {gap}", here.name))
            },
        ),
        (
            "(when|what (day|date)) [next] (clocks (change|go (back|forward))|(clock|time) change\
             |we (change|put|turn|set) clocks [back|forward]) [next|again|this year] \
             | (when|what (day|date)) (daylight (saving|savings) [time]|summer time) \
             [start|starts|begin|begins|end|ends] [this year]",
            |fit| clocks_change(fit).or_else(|| Some("the clocks don't change here.".into())),
        ),
        ("[what|which] (time zone|timezone) [in|of|for] {there} [in|on|use]", |fit| {
            let mut there = somewhere(fit, "there")?;
            if let Some(zone) = there.zone_name() {
                there.name = format!("{}, on {zone},", there.name);
            }
            difference(fit, &there, &place(&["utc"], "")?)
        }),
        (
            "([what] time difference|[what] difference in time|how many hours [time] \
             (difference|apart)) \
             ([between|from] {here} (and|to) {there}|[with|to|in|for|from] {there} \
             [(from|and|to) {here}]) \
             | how <much> (ahead|behind|ahead or behind) [of] ({there} [<than> {here}]|{here} \
             {there}) \
             | how <much> {there} (ahead|behind) [[<than>] {here}] \
             | {there} (ahead|behind|ahead [of] or behind) [[<than>] {here}] \
             | time different in {there} | how many hours between {here} and {there}",
            |fit| {
                let asks = fit.says("how|time") || fit.question.words[0] == "is";
                let (there, here) = (anywhere(fit, "there")?, anywhere(fit, "here")?);
                match there.name.is_empty() {
                    _ if !asks => None,
                    true => difference(fit, &here, &there),
                    false => difference(fit, &there, &here),
                }
            },
        ),
        (
            "[what [time]|convert|when|change] {clock} [[<in>] {here}] (in|to|into|for) {there} \
             | [if|when|if i (call|ring|phone) at] {clock} [[<in>] {here}] [then] what [time] \
             ([<in>|for] {there}) \
             | [what] time ([<in>|for] {there}) (when|if|at) {clock} [[<in>] {here}] \
             | [what] time <in> {there} (when|if) [time] <in> {here} {clock} \
             | (what [time]|when) {clock} [<in>] {here} here",
            converted,
        ),
        ("(what [time]|when) {clock} {here}", converted),
    ],
    &[
        ("time", "[local|exact] (time [and (date|day)]|(date|day) and time|time of day)"),
        ("in", "[over|out|down|up|back] (in|at|on) | for | of"),
        ("much", "many hours | far | much"),
        ("than", "of | from | than | compared to"),
    ],
);

pub fn answer(words: Words, question: &Question) -> Option<String> {
    const CUES: &str = "time|timezone|clock|clocks|daylight|day|date|late|hour|ahead|behind|hours|am|pm|noon|midday\
        |midnight|oclock|morning|evening|afternoon|night|daytime|nighttime";
    (has(words, CUES) || words.iter().any(|word| word.contains(':'))).then_some(())?;
    RULES.answer(&without(words, "now|right now"), question)
}

/// A place that is not simply where the user is.
fn somewhere(fit: &Fit, slot: &str) -> Option<Place> {
    let found = place(fit.words(slot), &fit.question.country())?;
    // "The time of Reading" and "time for Nice" are too loose for a small town.
    (found.is_large || fit.says("in")).then_some(found)
}

/// An empty slot is where the user is.
fn anywhere(fit: &Fit, slot: &str) -> Option<Place> {
    let words = fit.words(slot);
    let text = fit.question.text;
    let is_pronoun = is(words, "us")
        && !["the us", "US", "U.S", "u.s", "in us"].iter().any(|it| text.contains(it));
    if words.is_empty() || is(words, HERE) || is_pronoun {
        let zone = fit.question.now.time_zone().clone();
        return Some(Place { zone, name: String::new(), wider: None, is_large: true });
    }
    place(after(words, "here in"), &fit.question.country())
}

fn unknown(fit: &Fit) -> Option<String> {
    let (words, text) = (fit.words("there"), fit.question.text.to_lowercase());
    let is_asked = fit.question.says("time is it|time it is")
        || text.contains("the time")
        || fit.question.says("current time|local time");
    let is_common = |word: &&str| {
        is_figure(word)
            || is_unit(word)
            || Language::ENGLISH.words("common.untelling").iter().any(|it| it == word)
    };
    let is_name = (1..=3).contains(&words.len())
        && !words.iter().any(is_common)
        && !has(words, NO_PLACES)
        && !is(words, HERE);
    let is_in = before(&fit.question.words, "now|right now").ends_with(&[&["in"], words].concat());
    let name = Vec::from_iter(words.iter().map(|word| capitalised(word))).join(" ");
    (is_asked && is_name && is_in).then(|| format!("I don't know the time zone of {name}."))
}

/// Ends the sentence, and says so if a city stood for a wider place.
fn noted(sentence: String, places: &[&Place]) -> Option<String> {
    Some(match places.iter().find_map(|place| place.wider) {
        Some(wider) => format!("{sentence}; {wider} has more than one time zone."),
        None => format!("{sentence}."),
    })
}

/// The next change, or the next in the direction that was asked about.
fn clocks_change(fit: &Fit) -> Option<String> {
    let (now, zone) = (fit.question.now, fit.question.now.time_zone());
    let mut changes = zone.following(now.timestamp()).take(2).filter_map(|change| {
        let before = zone.to_offset(change.timestamp().checked_sub(1.second()).ok()?);
        let minutes = i64::from(change.offset().seconds() - before.seconds()) / 60;
        Some((before.to_datetime(change.timestamp()), minutes))
    });
    let (local, minutes) = changes.find(|(_, minutes)| match minutes {
        1.. => !fit.says("back|end|ends"),
        _ => !fit.says("forward|start|starts|begin|begins"),
    })?;
    let (way, gap) =
        (if minutes > 0 { "forward" } else { "back" }, hours_and_minutes(minutes.abs()));
    let (day, time) = (local.strftime("%A, %B %-d, %Y"), said(local.time()));
    Some(format!("the clocks go {way} {gap} on {day}, at {time}."))
}

fn other_day(then: &ZonedDateTime, now: &ZonedDateTime) -> String {
    if then.date() == now.date() { String::new() } else { then.strftime(" on %A").to_string() }
}

fn difference(fit: &Fit, there: &Place, here: &Place) -> Option<String> {
    let offset =
        |place: &Place| i64::from(place.zone.to_offset(fit.question.now.timestamp()).seconds());
    let minutes = (offset(there) - offset(here)) / 60;
    let (name, gap) = (&there.name, hours_and_minutes(minutes.abs()));
    let other = if here.name.is_empty() { "you" } else { &here.name };
    let sentence = match minutes {
        _ if name.is_empty() => return None,
        0 => format!("{name} has the same time as {other}"),
        1.. => format!("{name} is {gap} ahead of {other}"),
        _ => format!("{name} is {gap} behind {other}"),
    };
    noted(sentence, &[there, here])
}

fn converted(fit: &Fit) -> Option<String> {
    let words = without(fit.words("clock"), "tomorrow");
    let time = clock(&words).filter(|clock| clock.is_plain || fit.says("what time"))?.time;
    let (from, to) = (anywhere(fit, "here")?, anywhere(fit, "there")?);
    // Alone, "3 pm in Tokyo" is a remark.
    let asks = fit.says("what|when|convert|time")
        || fit.question.is_request
        || !fit.words("here").is_empty();
    if !asks || from.name.is_empty() && to.name.is_empty() {
        return None;
    }
    let today = fit.question.now.with_time_zone(from.zone.clone()).date();
    let date = if fit.says("tomorrow") { today.tomorrow().ok()? } else { today };
    let then = date
        .to_datetime(time)
        .to_zoned_datetime(from.zone.clone())
        .ok()?
        .with_time_zone(to.zone.clone());
    let day = match then.date().cmp(&date) {
        std::cmp::Ordering::Less => " the day before",
        std::cmp::Ordering::Equal => "",
        std::cmp::Ordering::Greater => " the next day",
    };
    let at = |place: &Place| {
        if place.name.is_empty() { "here".into() } else { format!("in {}", place.name) }
    };
    noted(
        format!("{} {} is {}{day} {}", said(time), at(&from), wording::clock(&then), at(&to)),
        &[&from, &to],
    )
}
