//! "No, nine", "sorry, not Thursday, Wednesday": a new value for what was just set.

use antiphon_language::{
    grammar::Utterance,
    times::{self, When},
};

use super::Talk;
use crate::support::tagged::Word;

/// Beside the value, as in "Mummy says quarter past".
const MAX_STRAYS: usize = 2;
/// With one of these, something else is asked for.
const OTHER_DEEDS: &str = "cancel skip pause backup more many ringing timing";

pub struct Correction<'a> {
    pub words: &'a str,
    /// It is a bare number, which may be an hour or some minutes.
    pub number: Option<f64>,
    pub when: Option<When>,
    /// Every word of its clause has a place.
    pub is_sure: bool,
}

impl<'a> Correction<'a> {
    pub fn of(talk: &Talk<'a>) -> Option<Self> {
        let is_hedged = talk.words.iter().any(|it| it.is("hedge") && !it.is("mending"));
        if !talk.has("mending except")
            || talk.has(OTHER_DEEDS)
            || is_hedged
            || talk.utterance.asks()
        {
            return None;
        }
        let (mut found, mut is_cued) = (None, talk.has("mending"));
        for clause in &talk.clauses {
            let words = talk.within(clause);
            // "Wednesday, not Thursday" and "six not seven".
            let not = words.iter().position(|it| it.is("except"));
            let (wanted, unwanted) = words.split_at(not.unwrap_or(words.len()));
            is_cued |= unwanted.get(1..).is_some_and(|rest| Self::ending(rest, talk).is_some());
            match Self::ending(wanted, talk) {
                Some(value) => found.replace(value).is_none().then_some(())?,
                // A reason may name a time of its own, and then it is not clear which is meant.
                None if wanted.iter().any(|it| it.number.is_some()) => {
                    wanted.iter().all(|it| it.number.is_none() || it.is("one")).then_some(())?;
                }
                None => {}
            }
        }
        found.filter(|_| is_cued)
    }

    /// The longest value that the words end with, but for their courtesies.
    fn ending(words: &[Word], talk: &Talk<'a>) -> Option<Self> {
        let end =
            words.iter().rposition(|it| it.is("length") || !it.is("filler idle mending"))? + 1;
        let is_opening = |it: &&Word| it.is("filler mending") && !it.is("length");
        (words.iter().take_while(is_opening).count()..end).find_map(|start| {
            let (before, value) = (&words[..start], &words[start..end]);
            let said = talk.quote(value);
            let when = times::answer(&Utterance::new(said, talk.utterance.language));
            let number = if let [only] = value { only.number } else { None };
            let strays =
                before.iter().filter(|it| !it.is("filler idle mending it for the")).count();
            let is_led_up_to = strays == 0
                || strays <= MAX_STRAYS && before.last().is_some_and(|it| it.is("mending"));
            // "Hang on a minute" and "sorry, one second" ask for a moment.
            let is_replaced = talk.has("replacing");
            let is_a_moment = !is_replaced
                && value.iter().all(|it| it.number.is_none_or(|it| it <= 2.0))
                && talk.lengths.iter().any(|(span, seconds)| {
                    *seconds <= 60 && span.end == value[value.len() - 1].span.end
                });
            // "Wait ten minutes" may too, and "oh, it's six" may only tell the time.
            let is_a_wait = before.last().is_some_and(|it| it.is("halting"))
                && value[0].is("length")
                && talk.words.iter().filter(|it| it.is("mending")).count() == 1;
            let is_told = !is_replaced
                && before.iter().any(|it| it.is("telling") || it.is("no_order") && it.is("idle"));
            let is_a_value =
                (when.is_some() || number.is_some()) && !(is_a_moment && talk.has("halting"));
            (is_led_up_to && is_a_value).then_some(Self {
                words: said,
                number,
                when,
                is_sure: strays == 0 && !is_a_moment && !is_a_wait && !is_told,
            })
        })
    }
}
