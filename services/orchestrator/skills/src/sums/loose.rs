//! English that the readers do not know word for word. Only words that carry nothing are passed over,
//! and what is left is put as a question that they do know.

use antiphon_intents::{Intent, Scene, ask_back};
use antiphon_language::{
    grammar::{Token, Utterance},
    times,
};

use super::{
    intents::worked_out,
    time::place,
    words::{self, Words, has, is, is_figure},
};

const FILLERS: &str = "what|which|is|are|it|its|be|will|would|do|does|can|could|you|i|we|me|us|my|a|\
    some|any|to|of|for|in|on|at|with|about|this|that|need|want|like|have|got|know|tell|give|show|\
    get|find|out|let|see|say|check|help|look|up|hey|hi|okay|so|and|then|now|right|quick|quickly|\
    simple|little|if|how|much|there|here|thanks|again";
const OF_SUMS: &str = "math|maths|mathematics|mathematical|arithmetic|calculation|calculations|\
    calculator|calculate|sums|equation";
const AROUND_SUMS: &str = "solve|solving|solution|answer|result|problem|question|issue|work|figure|\
    compute|following|homework|open|start|use|run|perform|value|outcome|correct";
const OF_CLOCKS: &str = "time|clock|hour|current|currently|local|exact|moment|present|presently|over|\
    zone|timezone|today|read|reads|late";
const OF_DIFFERENCES: &str = "convert|conversion|difference|different|between|from|into|compared|\
    ahead|behind|hours|many|versus";
const SOMEWHERE: &str = "another|other|different|somewhere|elsewhere|else|city|country|place|state|\
    town|cities|countries|zones|abroad";
const OF_DATES: &str = "day|date|week|weekday|fall|falls|land|lands|exact|going|was|calendar";
const MAX_PLACE_WORDS: usize = 4;

/// "Can you do some maths for me?"
pub fn without_a_sum(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let letters = utterance.tokens().iter().map(|token| &*token.letters);
    let words = Vec::from_iter(letters.filter(|it| !matches!(*it, "the" | "an" | "please")));
    let is_wanted =
        has(&words, "solve|help|calculate|open|start|use|perform|you do|do some|do a|i have");
    let is_bare = has(&words, OF_SUMS) && are_among(&words, &[FILLERS, OF_SUMS, AROUND_SUMS]);
    (utterance.language.is_english() && is_wanted && is_bare).then(|| {
        ask_back(scene.language.line("sums.which_sum"), |said, scene| worked_out(said.text, scene))
    })
}

/// For a turn that the classifier takes for a sum, or for a question about the clock.
pub fn by_kind(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let said = words::of(utterance.text).filter(|_| utterance.language.is_english())?;
    let words = Vec::from_iter(said.iter().map(|word| &*word.letters));
    (words.len() <= super::MAX_WORDS).then_some(())?;
    (elsewhere(&words, scene))
        .or_else(|| of_a_day(utterance, scene))
        .or_else(|| after_its_opening(utterance, scene))
}

/// "Solve the equation five times eight."
fn after_its_opening(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let is_idle = |token: &&Token| {
        let letters = &*token.letters;
        letters == "the" || are_among(&[letters], &[FILLERS, OF_SUMS, AROUND_SUMS])
    };
    let ends = utterance.tokens().iter().take_while(is_idle).map(|token| token.span.end);
    [0].into_iter()
        .chain(ends)
        .map(|end| utterance.text[end..].trim_start_matches([' ', ',', ':']))
        .find_map(|rest| worked_out(&format!("what is {rest}"), scene))
}

/// The time in one place, or the difference between two.
fn elsewhere(words: Words, scene: &Scene) -> Option<Intent> {
    has(words, "time|clock|timezone|gmt|utc").then_some(())?;
    let is_idle = |word: &str| are_among(&[word], &[FILLERS, OF_CLOCKS, OF_DIFFERENCES]);
    let (mut places, mut rest, mut is_vague) = (Vec::new(), words, false);
    while let [first, others @ ..] = rest {
        let mut names = (1..=rest.len().min(MAX_PLACE_WORDS)).rev().map(|count| &rest[..count]);
        match names.find(|name| !is_idle(name[0]) && place(name, "").is_some()) {
            Some(name) => {
                places.push(name.join(" "));
                rest = &rest[name.len()..];
            }
            None if is_idle(first) => rest = others,
            None if is(&[first], SOMEWHERE) => (is_vague, rest) = (true, others),
            None => return None,
        }
    }
    let time_in =
        |place: &str, scene: &Scene| worked_out(&format!("what time is it in {place}"), scene);
    match &places[..] {
        [] if is_vague || has(words, "convert|difference") => {
            Some(ask_back(scene.language.line("sums.which_place"), move |said, scene| {
                time_in(
                    said.requests().last()?.trim_start_matches("in ").trim_start_matches("In "),
                    scene,
                )
            }))
        }
        [one] if has(words, OF_DIFFERENCES) && !has(words, "convert") => {
            worked_out(&format!("what is the time difference with {one}"), scene)
        }
        [one] => time_in(one, scene),
        [one, other] => {
            worked_out(&format!("what is the time difference between {one} and {other}"), scene)
        }
        _ => None,
    }
}

/// "I need the weekday for the third of March."
fn of_a_day(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    let [(span, _)] = &times::days(utterance)[..] else { return None };
    let rest = words::of(&times::without(utterance.text, std::slice::from_ref(span)))?;
    let rest = Vec::from_iter(rest.iter().map(|word| &*word.letters));
    let is_asked = has(&rest, "day|date|weekday")
        && !rest.iter().any(|word| is_figure(word))
        && are_among(&rest, &[FILLERS, OF_DATES]);
    let verb = if has(&rest, "was") { "was" } else { "is" };
    is_asked
        .then(|| worked_out(&format!("what day {verb} {}", &utterance.text[span.clone()]), scene))?
}

fn are_among(words: Words, lists: &[&str]) -> bool {
    words.iter().all(|word| lists.iter().any(|list| is(&[word], list)))
}
