//! What a reminder is of, told apart from when it is.

use antiphon_language::{
    Language,
    cues::Said,
    grammar::{Slot, Utterance, tokens},
    times::{self, Day, When},
};

use crate::timers::label::{is_in, past};

pub struct Errand {
    pub text: String,
    pub when: When,
    /// Its words have a day that may or may not be the reminder's.
    pub has_a_stray_day: bool,
}

impl Errand {
    /// `lead` is the time that came before the words. A fact, unlike a deed, has times of its own.
    /// None if two repeats clash.
    pub fn read(said: &str, lead: When, is_a_fact: bool, language: Language) -> Option<Self> {
        let (said, lead) = past_a_first_when(said, &lead, language).unwrap_or((said, lead));
        // In "an hour before the match at three", three is not when to remind.
        let is_settled = lead.seconds.is_some()
            || is_a_fact && lead.clock.is_some()
            || Said::new(said, language).has("timers.beforehand");
        let (said, lead) = match is_settled {
            true => (said.into(), lead),
            false => without_repeats(said, lead, language)?,
        };
        let said = &*said;
        let ending = last_when(said, language).filter(|_| !is_settled);
        let both = ending.and_then(|(text, last)| Some((text, lead.clone().and(last)?)));
        let (text, when) = both.unwrap_or((said.into(), lead));
        let text = &*text;

        let words = Utterance::new(text, language);
        let lacks_a_day = when.day.is_none() && when.seconds.is_none() && when.repeat.is_none();
        let is_stray = |at: usize| lacks_a_day && !is_settled && !leads_on(&text[..at], language);
        let mut days = times::days(&words);
        // "On the ninth" is a day only by what stands around it.
        let dates = times::mentions(&words).into_iter().filter_map(|(span, it)| {
            let is_new = !days.iter().any(|(day, _)| day.start < span.end && span.start < day.end);
            let first_word = tokens(&text[span.clone()]).first()?.span.end;
            is_new.then_some((span.start + first_word..span.end, it.day?))
        });
        let dates = Vec::from_iter(dates);
        days.extend(dates);
        let mut days = days.into_iter().filter(|(_, day)| *day != Day::Ahead(0));
        let has_a_stray_day = days.any(|(span, _)| is_stray(span.start));
        Some(Self { text: text.into(), when, has_a_stray_day })
    }
}

/// For "Tuesday, to pay the rent": the words after the time, and all that is known of that.
fn past_a_first_when<'a>(
    said: &'a str,
    lead: &When,
    language: Language,
) -> Option<(&'a str, When)> {
    let opener =
        tokens(said).into_iter().find(|it| is_in(it, "timers.errand_openings", language))?;
    let first = times::answer(&Utterance::new(&said[..opener.span.start], language))?;
    let rest = past(&said[opener.span.start..], "timers.errand_openings", language);
    Some((rest, lead.clone().and(first)?)).filter(|_| !rest.is_empty())
}

/// A repeat or a week is the reminder's wherever it stands, unless it is what the errand is for.
fn without_repeats(said: &str, lead: When, language: Language) -> Option<(String, When)> {
    let mentions = times::mentions(&Utterance::new(said, language));
    let repeats = lead.repeat.is_some() || mentions.iter().any(|(_, it)| it.repeat.is_some());
    let (mut when, mut cuts) = (lead, Vec::new());
    for (span, one) in mentions {
        let first_word = tokens(&said[span.clone()]).first().map_or(0, |word| word.span.end);
        let is_the_errands = [span.start, span.start + first_word]
            .iter()
            .any(|end| leads_on(&said[..*end], language));
        let is_its = match one {
            When { repeat: Some(_), .. } => true,
            When { lasting: Some(seconds), .. } => repeats && seconds >= 86_400,
            When { until: Some(_), .. } => repeats,
            When { period: Some(_), .. } => repeats || !is_the_errands && when.day.is_none(),
            _ => false,
        };
        if is_its {
            when = when.and(one)?;
            cuts.push(span);
        }
    }
    Some((if cuts.is_empty() { said.into() } else { times::without(said, &cuts) }, when))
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
    let ends_it = ends_it || Said::new(&said[span.end..], language).is_only(&["timers.tags"], &[]);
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
