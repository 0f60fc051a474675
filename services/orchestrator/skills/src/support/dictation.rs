//! Free text in a command.

use antiphon_intents::{Heard, Intent, ask_back};
use antiphon_language::grammar::{Token, Utterance, tokens};

/// The slot `{text}`, unless it only points at something said before, or its block rules it out.
/// `packs/en/memory.yaml` lists the limits that a block may set.
pub fn dictated<'a>(heard: &'a Heard) -> Option<&'a str> {
    let language = heard.utterance.language;
    // "The search for life goes on" is no order to search.
    let opening = &heard.utterance.tokens().first()?.letters;
    if language.words("common.articles").contains(opening) {
        return None;
    }
    let slot = heard.slot("text")?;
    let text = without_start(slot.said, language.words("telling.asides"))?;
    let (before, said) = (words(&heard.utterance.text[..slot.span.start]), words(text));
    let any = |limit: &str, holds: &dyn Fn(&[String]) -> bool| {
        let mut phrases = heard.value(limit)?.as_array()?.iter().filter_map(|it| it.as_str());
        Some(phrases.any(|phrase| holds(&words(phrase))))
    };
    let starts = |phrase: &[String]| said.starts_with(phrase);
    let holds = |phrase: &[String]| said.windows(phrase.len().max(1)).any(|run| run == phrase);
    let fits = said.len() as f64 >= heard.number("min_words").unwrap_or(1.0)
        && any("first", &starts) != Some(false)
        && any("has", &holds) != Some(false)
        && any("not_first", &starts) != Some(true)
        && any("has_not", &holds) != Some(true)
        && any("not_after", &|phrase| before.ends_with(phrase)) != Some(true);
    let pointing = words(&language.words("telling.pointing").join(" "));
    (fits && said.iter().any(|word| !pointing.contains(word))).then_some(text)
}

/// Asks for the text that a command lacks. `question` is a reply's key.
pub fn ask_for_words(
    heard: &Heard,
    question: &str,
    then: fn(&str) -> Option<Intent>,
) -> Option<Intent> {
    let question = heard.scene.language.line(question);
    Some(ask_back(question, move |answer, _| then(answered(answer)?)))
}

fn answered<'a>(answer: &Utterance<'a>) -> Option<&'a str> {
    let said = tokens(answer.text);
    let text = answer.quote(said.first()?.span.start..said.last()?.span.end);
    without_start(text, answer.language.words("telling.lead_ins")).filter(|_| !answer.asks())
}

/// None if the text has nothing but such phrases.
fn without_start<'a>(text: &'a str, phrases: &[String]) -> Option<&'a str> {
    let (said, mut at) = (words(text), 0);
    let phrases = Vec::from_iter(phrases.iter().map(|it| words(it)).filter(|it| !it.is_empty()));
    while let Some(phrase) = phrases.iter().find(|phrase| said[at..].starts_with(phrase)) {
        at += phrase.len();
    }
    let tokens = tokens(text);
    tokens.get(at)?;
    let from = at.checked_sub(1).map_or(0, |last| tokens[last].span.end);
    Some(text[from..].trim_start_matches(|c: char| c.is_whitespace() || ",:;'’".contains(c)))
}

fn words(text: &str) -> Vec<String> {
    tokens(text).into_iter().map(|Token { letters, .. }| letters).collect()
}
