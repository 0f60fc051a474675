//! English that goes on from the last answer: "double it", "what about in grams?", "and in Tokyo?".
//! It is put as a whole question, whose answer says what was taken for "it".

use antiphon_intents::{Draft, Intent};

use super::{
    MAX_WORDS, WORK_OUT, answer,
    intents::{noon, worked_out},
    time::{holiday, place},
    words::{Words, after, before, has, is, is_figure, position, starts},
};
use crate::support::arguments::text;

const OPENINGS: &str =
    "and|now|then|so|okay|ok|right|please|can you|could you|what about|how about";
const CLOSINGS: &str = "please|then|instead|again|for me";
const THE_ANSWER: &str = "that|it|this|the answer|the result|the total|that number|that answer";
const STEPS: &str = "plus|minus|times|multiplied|divided|over|squared|cubed|doubled|add|subtract|\
    take away|less|knock off|take off|multiply|divide|split|to the power";
/// Towns, which alone are more often something else.
const NO_PLACES: &str = "nice|reading|bath|split|mobile|here|there|home|best|of|is|it|time|in|what";
const INTO: &str = "in|into|as|to";
/// What follows the last of these in a question may be swapped for something else.
const SLOTS: &str = "in|into|to|until|till|of";

pub fn revise(draft: &Draft) -> Option<Intent> {
    let Draft { plain, utterance, scene, matcher } = *draft;
    let last = scene.last_calls.last().filter(|_| utterance.language.is_english())?;
    let question = match &*last.name {
        WORK_OUT => text(last.arguments(), "question"),
        "get_time" => "what time is it in here",
        _ => return None,
    };
    let stands_alone =
        |it: &Intent| !matcher.acts(it) && it.calls().any(|it| !it.name.starts_with("home_"));
    if plain.is_some_and(stands_alone) || utterance.tokens().len() > MAX_WORDS {
        return None;
    }
    let all = split(utterance.text);
    let mut words = &Vec::from_iter(all.iter().map(String::as_str))[..];
    while starts(words, OPENINGS).is_some() {
        words = after(words, OPENINGS);
    }
    let (is_opened, words) = (words.len() < all.len(), before(words, CLOSINGS));
    let stated = (last.name == WORK_OUT).then(|| answer(question, &noon(scene)?)).flatten();
    let mut questions = stated.map(|it| with_the_answer(words, &it)).unwrap_or_default();
    questions
        .extend(swapped(words, question).filter(|_| is_opened || starts(words, SLOTS).is_some()));
    if last.name == WORK_OUT && plain.is_none_or(Intent::is_refusal) {
        questions.extend(with_another(words, question));
    }
    questions.iter().find_map(|question| worked_out(question, scene))
}

fn split(text: &str) -> Vec<String> {
    let words = text.split_whitespace().map(|word| word.trim_end_matches([',', '.', '?', '!']));
    words.map(str::to_lowercase).collect()
}

/// `stated` is such as "8 ounces is about 226.8 grams." The likeliest question is first.
fn with_the_answer(words: Words, stated: &str) -> Vec<String> {
    let Some((given, result)) = stated.split_once(" is ") else { return Vec::new() };
    let value = result.split(", ").next().unwrap_or(result).trim_end_matches('.');
    let (is_rounded, value) = (value.starts_with("about "), value.trim_start_matches("about "));
    let value = value.trim_end_matches(" each");
    if !is_figure(value.trim_start_matches(['$', '£', '€'])) || result.contains("remainder") {
        return Vec::new();
    }
    // It was worked out here without the user's zone, which may give another pint or hour.
    let is_local = ["US ", " AM", " PM"].iter().any(|it| stated.contains(it));
    let given = given.replace("US ", "");
    // "Less 5 for the stamps", "split over 3 invoices".
    let words = &words[..position(words, "for the|for my|for our").unwrap_or(words.len())];
    let is_shared = starts(words, "split|shared|spread").is_some();
    let shares = position(words, "over|across|between|into").filter(|_| is_shared);
    let shared = shares.and_then(|at| Some(format!("{value} divided by {}", words.get(at + 1)?)));
    let put = |value: &str| match position(words, THE_ANSWER) {
        Some(at) => {
            let rest = after(&words[at..], THE_ANSWER);
            Some([&words[..at], &[value], rest].concat().join(" ").trim().to_owned())
        }
        None => starts(words, STEPS)
            .or(starts(words, INTO))
            .map(|_| format!("{value} {}", words.join(" "))),
    };
    // What was given has not been rounded.
    let converts = (has(words, INTO) || has(words, "how many"))
        && !has(words, STEPS)
        && !has(words, "half|double|twice");
    let step =
        |start: &str| starts(words, STEPS).map(|_| format!("{start}, then {}", words.join(" ")));
    let exact = if converts { put(&given) } else { step(&given).filter(|_| is_rounded) };
    let by_value = [put(value), step(value)].into_iter().filter(|_| !is_local);
    let exact = exact.filter(|_| converts || !is_local);
    let shared = shared.filter(|_| !is_local && words.len() <= 4);
    [exact].into_iter().chain(by_value).chain([shared]).flatten().collect()
}

/// The last question with another ending: a place for a place, a number for a number.
fn swapped(words: Words, question: &str) -> Option<String> {
    let before = split(question);
    let before = Vec::from_iter(before.iter().map(String::as_str));
    let at = (0..before.len()).rfind(|at| starts(&before[*at..], SLOTS).is_some())?;
    let (old, new) = (before[at + 1..].join(" "), after(words, SLOTS).join(" "));
    let shape = |text: &str| {
        let said = super::words::of(text)?;
        let words = Vec::from_iter(said.iter().map(|word| &*word.letters));
        Some((words.iter().any(|word| is_figure(word)), has(&words, "percent")))
    };
    (!new.is_empty() && shape(&old)? == shape(&new)?)
        .then(|| format!("{} {new}", before[..=at].join(" ")))
}

#[derive(PartialEq)]
enum Sort {
    Number,
    Place,
    Day,
}

/// The last question with a number for its only number, a place for its place, or a day for its day.
fn with_another(words: Words, question: &str) -> Option<String> {
    let plain =
        |text: &str| Some(Vec::from_iter(super::words::of(text)?.into_iter().map(|it| it.letters)));
    let (new, old) = (plain(&words.join(" "))?, plain(question)?);
    let [new, old] = [&new, &old].map(|all| Vec::from_iter(all.iter().map(String::as_str)));
    let new = before(after(&new, SLOTS), "would be when|is when|when|would be");
    let sort = |words: Words| match words {
        [figure] if is_figure(figure) || *figure == "hundred" => Some(Sort::Number),
        _ if holiday(words, "").is_some() => Some(Sort::Day),
        _ if !is(words, NO_PLACES) && place(words, "").is_some() => Some(Sort::Place),
        _ => None,
    };
    let wanted = sort(new)?;
    let spans = (0..old.len())
        .flat_map(|start| (start + 1..=old.len().min(start + 4)).map(move |end| start..end));
    let mut spans =
        Vec::from_iter(spans.filter(|span| sort(&old[span.clone()]).as_ref() == Some(&wanted)));
    let is_timed = wanted != Sort::Place || has(&old, "time");
    (is_timed && (wanted != Sort::Number || spans.len() == 1)).then_some(())?;
    spans.sort_by_key(|span| (span.len(), span.start));
    let span = spans.pop()?;
    Some([&old[..span.start], new, &old[span.end..]].concat().join(" "))
}
