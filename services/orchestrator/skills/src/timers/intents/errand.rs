//! What a reminder is of, told apart from when it is.

use antiphon_language::{
    Language,
    grammar::{Slot, Utterance, tokens},
    times::{self, Day, When},
};

use crate::timers::label::is_in;

pub struct Errand {
    pub text: String,
    pub when: When,
    /// Its words have a day that may or may not be the reminder's.
    pub has_a_stray_day: bool,
}

impl Errand {
    /// `lead` is the time that came before the words. A fact, unlike a deed, has times of its own.
    /// None if it is to repeat, or has a time such as "next week".
    pub fn read(said: &str, lead: When, is_a_fact: bool, language: Language) -> Option<Self> {
        let is_settled = lead.seconds.is_some() || is_a_fact && lead.clock.is_some();
        let ending = last_when(said, language).filter(|_| !is_settled);
        let both = ending.and_then(|(text, last)| Some((text, lead.clone().and(last)?)));
        let (text, when) = both.unwrap_or((said.into(), lead));
        let text = &*text;

        let words = Utterance::new(text, language);
        let places = |list| times::find(list, &words, |_| Some(())).into_iter().map(|it| it.0);
        let lacks_a_day = when.day.is_none() && when.seconds.is_none() && !is_settled;
        let is_stray = |at: usize| lacks_a_day && !leads_on(&text[..at], language);
        if when.seconds.is_none() && !is_settled && places("timers_repeat").next().is_some()
            || places("timers_vague").any(|span| is_stray(span.start))
        {
            return None;
        }
        let mut days = times::days(&words).into_iter().filter(|(_, day)| *day != Day::Ahead(0));
        let has_a_stray_day = days.any(|(span, _)| is_stray(span.start));
        Some(Self { text: text.into(), when, has_a_stray_day })
    }
}

/// The time that the words end with, or that an "and" follows, and the words without it.
fn last_when(said: &str, language: Language) -> Option<(String, When)> {
    let utterance = Utterance::new(said, language);
    let read = |slots: &[Slot]| {
        let is_dated = slots.iter().any(|slot| slot.name == "dated");
        When::read(slots, language)
            .filter(|it| !(is_dated && matches!(it.day, Some(Day::Ahead(_)))))
    };
    let mut whens = times::find("timers_last_when", &utterance, read);
    let (span, when) = whens.pop()?;
    let ends_it = utterance.requests().any(|it| it.ends_with(utterance.quote(span.clone())));
    let text = without_last_articles(&said[..span.start], language);
    let rest = said[span.end..].trim_start_matches([' ', ',', '.']);
    let goes_on = tokens(rest).first().is_some_and(|it| is_in(it, "house.and", language));
    // Of "at seven and at eight", neither is the one time.
    let is_one_of_two = !whens.is_empty()
        && (goes_on || tokens(text).last().is_some_and(|it| is_in(it, "house.and", language)));
    let is_its = (ends_it || goes_on) && !is_one_of_two && !leads_on(text, language);
    let errand = if goes_on { format!("{text} {rest}") } else { text.into() };
    (is_its && !text.is_empty()).then_some((errand, when))
}

/// After "a table for" or "the match is", a time belongs to the errand.
fn leads_on(words: &str, language: Language) -> bool {
    let words = tokens(without_last_articles(words, language));
    words.last().is_some_and(|last| is_in(last, "timers.leading_on", language))
}

fn without_last_articles(text: &str, language: Language) -> &str {
    let words = tokens(text);
    let articles = words.iter().rev().take_while(|word| is_in(word, "timers.articles", language));
    let end = articles.last().map_or(text.len(), |first| first.span.start);
    text[..end].trim_end_matches([' ', ',', '.', ';'])
}
