//! Questions about an amount or a day that was told a moment ago, by us or in the same turn:
//! "What's that in Fahrenheit?", "The fair is on May 3, how many sleeps is that?"

use antiphon_intents::{Draft, Intent, Scene};
use antiphon_language::{grammar::Utterance, times};

use super::{
    intents::worked_out,
    measures::{Kind, unit},
    words::{self, Words, has, is, is_figure, position, without},
};
use crate::spoken_of::{self, Talk};

/// "Between 3 and 9 degrees" has two.
const MAX_AMOUNTS: usize = 3;
const IDLE: &str = "and|so|then|okay|ok|oh|right|now|what|whatever|is|are|would|will|be|does|that|it|this|those|they|\
    them|how|about|many|much|can|could|you|give|tell|me|us|have|i|we|got|come|make|convert|say|again|though|even|actually|like|if|going|to";
const FAMILIAR: &str = "our money|new money|old money|real money|english|proper money";
const OF_DAYS: &str = "which|day|date|of week|on|fall|falls|land|away|off|until|till|left|wait|go|from now|there|long|far";
const COUNTS: &str = "sleeps|days|weeks|months|weekends";

pub fn revise(draft: &Draft) -> Option<Intent> {
    let Draft { plain, utterance, scene, matcher } = *draft;
    let is_settled =
        |it: &Intent| matcher.acts(it) || it.calls().any(|it| it.name == super::WORK_OUT);
    let is_asked = utterance
        .tokens()
        .iter()
        .any(|it| is(&[&it.letters], "in|into|to|many|day|date|long|far|that"));
    if !is_asked || plain.is_some_and(is_settled) {
        return None;
    }
    let talk = Talk::of(utterance)?;
    let intent = talk.clauses.iter().rev().take(2).find_map(|clause| {
        let (story, question) = utterance.text.split_at(clause.start);
        let said = words::of(question)?;
        let words = Vec::from_iter(said.iter().map(|word| &*word.letters));
        converted(&words, story, scene).or_else(|| of_the_day(&words, story, scene))
    })?;
    (!talk.requests(draft).iter().any(|it| matcher.acts(it))).then_some(intent)
}

fn converted(words: Words, story: &str, scene: &Scene) -> Option<Intent> {
    has(words, "in|into|to|how many").then_some(())?;
    let rest = without(&without(words, FAMILIAR), IDLE);
    let wanted = without(&rest, "in|into").join(" ");
    let is_familiar = wanted.is_empty() && has(words, FAMILIAR);
    (is_familiar
        || unit(&Vec::from_iter(wanted.split(' '))).is_some()
        || is(&[&wanted], "metric|imperial"))
    .then_some(())?;
    let own = amounts(story, None);
    let told = || Some(amounts(&scene.earlier.first()?.replied, scale(scene)));
    let amounts = if own.is_empty() { told()? } else { own };
    let questions = amounts.iter().filter_map(|(amount, kind)| {
        let is_old = has(words, "old money");
        let wanted = match kind {
            Kind::Temperature if is_familiar => {
                if is_old {
                    "fahrenheit"
                } else {
                    "celsius"
                }
            }
            _ if is_familiar => {
                if is_old {
                    "imperial"
                } else {
                    "metric"
                }
            }
            _ => &wanted,
        };
        let is_alike = unit(&Vec::from_iter(wanted.split(' '))).is_none_or(|it| it.kind == *kind);
        worked_out(&format!("{amount} in {wanted}"), scene).filter(|_| is_alike)
    });
    let calls = Vec::from_iter(questions.take(MAX_AMOUNTS));
    (!calls.is_empty()).then(|| Intent::several(calls))
}

/// That of the house's thermometers, which our replies leave unsaid.
fn scale(scene: &Scene) -> Option<&'static str> {
    scene.house.iter().find_map(|it| {
        match it.text("temperature_unit").or(it.text("unit_of_measurement"))? {
            "°C" => Some("celsius"),
            "°F" => Some("fahrenheit"),
            _ => None,
        }
    })
}

/// Each figure with its unit, which "3 to 9 degrees" and "31 inches by 9" say only once.
fn amounts(text: &str, scale: Option<&str>) -> Vec<(String, Kind)> {
    let said = words::of(text).filter(|it| it.len() <= 2 * super::MAX_WORDS).unwrap_or_default();
    let words = Vec::from_iter(said.iter().map(|word| &*word.letters));
    let unit_after = |at: usize| {
        let names = (1..=3).rev().filter_map(|count| words.get(at + 1..=at + count));
        names
            .filter(|name| !is(name, "in|a|s|am|pm"))
            .find_map(|name| Some((name.join(" "), unit(name)?.kind)))
    };
    let amount = |at: usize| {
        let shares_the_next = words
            .get(at + 1..at + 3)
            .is_some_and(|it| is(&it[..1], "and|to|by") && is_figure(it[1]));
        let shares_the_last = at >= 3 && words[at - 1] == "by" && is_figure(words[at - 3]);
        let (mut name, kind) = (unit_after(at))
            .or_else(|| shares_the_next.then(|| unit_after(at + 2))?)
            .or_else(|| shares_the_last.then(|| unit_after(at - 3))?)?;
        if let Some(scale) = scale.filter(|_| matches!(&*name, "degree" | "degrees")) {
            name = scale.into();
        }
        let sign = if at > 0 && words[at - 1] == "minus" { "minus " } else { "" };
        Some((format!("{sign}{} {name}", words[at]), kind))
    };
    let mut all = Vec::from_iter(
        (0..words.len())
            .filter(|at| is_figure(words[*at]) || words[*at] == "a" && scale.is_none())
            .filter_map(amount),
    );
    all.retain(|(amount, kind)| !(amount.starts_with("a ") && *kind == Kind::Time));
    all.dedup();
    all
}

fn of_the_day(words: Words, story: &str, scene: &Scene) -> Option<Intent> {
    let count = position(words, COUNTS).filter(|_| has(words, "how many")).map(|at| words[at]);
    let is_which = has(words, "what day|which day|what date|which date");
    let is_how_long = has(words, "how long|how far") && has(words, "until|till|away|off");
    (count.is_some() || is_which || is_how_long).then_some(())?;
    let own = times::days(&Utterance::new(story, scene.language));
    let strays = without(&without(&without(words, OF_DAYS), COUNTS), IDLE).len();
    // "What day is it?" asks for today.
    let date = match own[..] {
        [(_, day)] if strays <= 1 && (!is_which || has(words, "that")) => day.date(scene.today)?,
        [] if strays == 0 && has(words, "that|until then|till then") => spoken_of::day(scene)?,
        _ => return None,
    };
    let date = date.strftime("%B %-d %Y");
    match is_which {
        true => worked_out(&format!("what day is {date}"), scene),
        false => worked_out(&format!("how many {} until {date}", count.unwrap_or("days")), scene),
    }
}
