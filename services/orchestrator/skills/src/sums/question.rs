//! A question without its courtesies, and when and where it is asked.

use jiff::ZonedDateTime;

use super::words::{Said, Words, before, has, is_cue, is_figure, starts};

const OPENINGS: &str = "hey|hi|hello|okay|oh|so|and|now|well|also|actually|yes|yeah|alright|right|\
    all right|thanks|thank you|sorry|excuse me|good morning|wait|hmm|quick|quickly|question|\
    quick 1|quick math|quick maths|can you|could you|would you|will you|possibly|tell me|tell us|\
    give me|show me|let me know|remind me|do you know|do you happen to know|would you know|\
    do you remember|any idea|i wonder|i was wondering|i am wondering|i need to know|i forget|\
    i want to know|i would like to know|i need you to|i want you to|i need to|i want to|help me|\
    help me with|help with|i am stuck on|i am stuck with|remind me again|\
    work out|figure out|calculate|compute|evaluate|solve|find|find out|check|about|antiphon|\
    find me|calculate me|alexa|siri|google|jarvis|computer|assistant|olly";
const CLOSINGS: &str = "thanks|thank you|for me|again|about|mate|then|is|are|equal|equals|be|\
    would be|will be|make|makes|come to|comes to|equal to|equals what|is what|is how much|\
    equals how much|makes what|work out to|work out at|by way|are what|\
    do you know|if you can";
/// How a clause starts that only says why the question is asked.
const PREAMBLES: &str =
    "i|we|my|help|with my|for my|homework|math|maths|a question|recipe|it is for|this is for";
/// Set apart at the start, these are not the assistant's name.
const NO_NAMES: &str = "not|no|never|minus|negative|double|twice|triple|remember|note|search|add";

const MAX_ASIDES: usize = 3;

pub struct Question<'a> {
    pub text: &'a str,
    pub words: Vec<&'a str>,
    /// Whether it began with such words as "work out" or "tell me".
    pub is_request: bool,
    /// In the user's time zone.
    pub now: &'a ZonedDateTime,
}

impl<'a> Question<'a> {
    /// The whole, and then what is left without a name or a remark: "I'm baking, how many…".
    pub fn readings(
        text: &'a str,
        said: &'a [Said],
        now: &'a ZonedDateTime,
    ) -> impl Iterator<Item = Self> {
        let words: Vec<&str> = said.iter().map(|word| &*word.letters).collect();
        let start = opening(&words);
        let pauses = || (start + 1..said.len()).filter(|at| said[*at].after_pause);
        let is_name = |aside: Words| aside.len() == 1 && !is_cue(aside[0]) && !has(aside, NO_NAMES);
        let later =
            pauses().filter(|at| is_name(&words[start..*at]) || is_remark(&words[start..*at]));
        let earlier = pauses().find(|at| is_remark(&words[*at..]));
        let parts = ([0].into_iter().chain(later.take(MAX_ASIDES)).map(|from| from..words.len()))
            .chain(earlier.map(|to| 0..to));
        Vec::from_iter(parts).into_iter().map(move |part| {
            let from = part.start;
            let (courtesy, mut rest) = words[part.clone()].split_at(opening(&words[part]));
            while before(rest, CLOSINGS).len() < rest.len() {
                rest = before(rest, CLOSINGS);
            }
            let is_request = has(courtesy, "tell|give|work|figure|calculate|compute|find|know");
            Self {
                text,
                words: words[from + courtesy.len()..][..rest.len()].to_vec(),
                is_request,
                now,
            }
        })
    }

    pub fn country(&self) -> String {
        country(self.now)
    }

    pub fn says(&self, phrases: &str) -> bool {
        has(&self.words, phrases)
    }
}

/// The ISO code for the user's time zone; empty if it has none.
pub fn country(now: &ZonedDateTime) -> String {
    now.time_zone().location().map(|place| place.country().into()).unwrap_or_default()
}

/// Whether the words only say why the question is asked.
pub fn is_remark(words: Words) -> bool {
    starts(words, PREAMBLES).is_some()
        && !words.iter().any(|word| is_figure(word))
        && !has(words, "mean|meant|minus|half")
}

/// How many words the courtesies at the start take.
pub fn opening(words: Words) -> usize {
    let mut at = 0;
    while let Some(length) = starts(&words[at..], OPENINGS) {
        at += length;
    }
    at
}
