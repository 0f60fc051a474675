//! A tool's time arguments. They are the user's own words or ISO 8601, so that they are resolved
//! once, by the speaker's clock. A semicolon comes before each answer that was asked for.

use antiphon_language::{
    Language,
    grammar::Utterance,
    times::{self, When},
    words::has_words,
};

pub fn read(words: &str, language: Language) -> Option<When> {
    let mut parts = words.split(';').filter(|part| has_words(part));
    parts.try_fold(When::default(), |before, part| {
        let languages = [language, Language::ENGLISH];
        let within = || times::scan(&Utterance::new(part, language)).map(|scan| scan.when);
        let when = languages.into_iter().find_map(|it| whole(part, it)).or_else(within);
        Some(revised(before, when.filter(|when| !when.is_empty())?))
    })
}

/// None unless all of the words are about time.
pub fn whole(words: &str, language: Language) -> Option<When> {
    let said = Utterance::new(words, language);
    let scan = times::scan(&said).filter(|scan| !has_words(&scan.rest(words)));
    scan.map(|scan| scan.when).or_else(|| times::answer(&said)).filter(|when| !when.is_empty())
}

pub fn joined(before: &str, answer: &str) -> String {
    Vec::from_iter([before, answer].into_iter().filter(|part| !part.is_empty())).join("; ")
}

/// What is said anew takes the place of what was said before.
fn revised(old: When, mut new: When) -> When {
    if new.seconds.is_none() {
        if new.day.is_none() && new.period.is_none() {
            (new.day, new.period) = (old.day, old.period);
        }
        if new.parts.is_empty() {
            new.parts = old.parts;
        }
        if new.clock.is_none() {
            (new.clock, new.until) = (old.clock, new.until.or(old.until));
        }
    }
    When { repeat: new.repeat.or(old.repeat), lasting: new.lasting.or(old.lasting), ..new }
}
