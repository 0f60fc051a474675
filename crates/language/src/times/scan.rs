//! Finding times anywhere in free text. The pack's list `times_mention` has the phrases, and says of
//! each how far it can be trusted.

use std::ops::Range;

use jiff::civil::{Date, DateTime, Time};
use serde::Deserialize;

use super::{find, when::When};
use crate::{
    Language, PerLanguage,
    grammar::{Phrasebook, Slot, Utterance, tokens},
};

/// All that a text says about time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scan {
    pub when: When,
    /// In the order of the text.
    pub spans: Vec<Range<usize>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Trust {
    Sure,
    /// Unless it contradicts the rest: "tomorrow's meeting", "at 10 Downing Street".
    Spare,
    /// Only after what can be set, or beside another time: "for 4", "for Monday".
    Set,
    /// Only if no word of its own follows: "on the first".
    Closed,
    /// Only beside another time: "morning".
    Beside,
    /// Only as a whole answer: "seven", "pm".
    Alone,
}

struct Mention {
    span: Range<usize>,
    when: When,
    trust: Trust,
}

impl Scan {
    /// The text without its times.
    pub fn rest(&self, text: &str) -> String {
        without(text, &self.spans)
    }
}

/// The text with some of it cut out, and the gaps closed.
pub fn without(text: &str, spans: &[Range<usize>]) -> String {
    let is_cut = |at: usize, letter: char| {
        // The last dot of "p.m." goes with it.
        let is_dotted = |span: &Range<usize>| {
            let said = text.get(span.clone()).unwrap_or_default();
            letter == '.' && span.end == at && said.trim_end_matches(['m', 'M', ' ']).ends_with('.')
        };
        spans.iter().any(|span| span.contains(&at) || is_dotted(span))
    };
    let kept = text.char_indices().filter(|(at, letter)| !is_cut(*at, *letter));
    let rest = String::from_iter(kept.map(|(_, letter)| letter));
    let words = rest.split_whitespace().filter(|word| *word != ",");
    Vec::from_iter(words).join(" ").replace(" .", ".").trim_matches([',', '.', ' ']).into()
}

/// Empty if it says nothing about time, and None if it contradicts itself, as with two days.
pub fn scan(utterance: &Utterance) -> Option<Scan> {
    let (sure, others): (Vec<_>, Vec<_>) =
        believed(utterance).into_iter().partition(|it| it.trust == Trust::Sure);
    let mut scan = Scan::default();
    for Mention { span, when, trust } in sure.into_iter().chain(others) {
        match scan.when.clone().and(when) {
            Some(both) => scan = Scan { when: both, spans: [scan.spans, vec![span]].concat() },
            None if trust == Trust::Sure => return None,
            None => {}
        }
    }
    scan.spans.sort_by_key(|span| span.start);
    Some(scan)
}

/// Each phrase by itself, for a sentence with two times, such as one that moves something.
pub fn mentions(utterance: &Utterance) -> Vec<(Range<usize>, When)> {
    believed(utterance).into_iter().map(|it| (it.span, it.when)).collect()
}

/// The whole text is a time, as an answer to "When?" is.
pub fn answer(utterance: &Utterance) -> Option<When> {
    let (text, language) = (utterance.text.trim(), utterance.language);
    if let Ok(local) = text.parse::<DateTime>() {
        let clock = text.contains(':').then(|| local.time().into());
        return Some(When { day: Some(Date::from(local).into()), clock, ..When::default() });
    }
    let all = all(utterance);
    let mut spans = Vec::from_iter(all.iter().map(|it| it.span.clone()));
    for list in ["times.around_answers", "common.articles", "common.openings", "common.closings"] {
        spans.extend(places(utterance, list));
    }
    static SKIPPED: PerLanguage<Phrasebook<()>> = PerLanguage::new();
    let skipped = SKIPPED.get(language, || {
        Phrasebook::of_words(language.sentences().map_or(&[], |it| &it.skip_words))
    });
    spans.extend(utterance.find(&skipped).into_iter().map(|(span, ())| span));
    let when = all.into_iter().try_fold(When::default(), |when, it| when.and(it.when))?;
    Some(when).filter(|it| !it.is_empty() && tokens(&without(utterance.text, &spans)).is_empty())
}

/// A tool's argument: ISO 8601, where "10:30" is on the 24-hour clock, or words in the caller's
/// language or in English.
pub fn written(text: &str, language: Language) -> Option<When> {
    let mut formats = ["%H:%M", "%H:%M:%S"].into_iter();
    if let Some(time) = formats.find_map(|format| Time::strptime(format, text.trim()).ok()) {
        return Some(When { clock: Some(time.into()), ..When::default() });
    }
    [language, Language::ENGLISH].into_iter().find_map(|it| answer(&Utterance::new(text, it)))
}

fn all(utterance: &Utterance) -> Vec<Mention> {
    let read = |slots: &[Slot]| {
        let trust = Trust::deserialize(&slots.last()?.value).ok()?;
        let when = When::read(slots, utterance.language)?;
        let Some(clock) = slots.iter().find(|slot| slot.list == "clock") else {
            return Some((when, trust));
        };
        let is_plainly_a_time = slots.iter().any(|slot| slot.name == "part")
            || clock.value == "named"
            || clock.said.contains(':')
            || Utterance::new(clock.said, utterance.language).says("times.of_clocks");
        let has_minutes = slots.iter().any(|slot| slot.name == "minute");
        Some(match trust {
            _ if is_plainly_a_time => (when, Trust::Sure),
            Trust::Alone if has_minutes => (when, Trust::Closed),
            _ => (when, trust),
        })
    };
    let found = find("times_mention", utterance, read).into_iter();
    found.map(|(span, (when, trust))| Mention { span, when, trust }).collect()
}

/// Those that the words around them do not speak against.
fn believed(utterance: &Utterance) -> Vec<Mention> {
    let (all, text) = (all(utterance), utterance.text);
    if all.iter().all(|it| it.trust == Trust::Sure) {
        return all;
    }
    let touch = |end: usize, start: usize| end <= start && tokens(&text[end..start]).is_empty();
    let [settable, joining, measures] =
        ["times.settable", "times.joining", "times.measures"].map(|list| places(utterance, list));
    let times = all.iter().filter(|it| !matches!(it.trust, Trust::Alone | Trust::Beside));
    let times = Vec::from_iter(times.map(|it| it.span.clone()));
    let is_believed = |Mention { span, when, trust }: &Mention| {
        let follows = |others: &[Range<usize>]| others.iter().any(|it| touch(it.end, span.start));
        let precedes = |others: &[Range<usize>]| others.iter().any(|it| touch(span.end, it.start));
        let is_closed = touch(span.end, text.len()) || precedes(&times) || precedes(&joining);
        let is_set = follows(&settable) || follows(&times) || touch(0, span.start);
        match trust {
            Trust::Sure => true,
            _ if precedes(&measures) => false,
            Trust::Spare => true,
            Trust::Set if when.clock.is_some() => is_set && is_closed,
            Trust::Set => is_set || precedes(&times) || times.len() == 1,
            Trust::Closed => is_closed,
            Trust::Beside => follows(&times),
            Trust::Alone => {
                let is_whole = touch(span.end, text.len()) || when.until.is_some() && is_closed;
                // "The vet, nine tomorrow".
                let leads = text[..span.start].trim_end().ends_with(',') && precedes(&times);
                when.clock.is_some() && (follows(&times) && is_whole || leads)
            }
        }
    };
    all.into_iter().filter(is_believed).collect()
}

fn places(utterance: &Utterance, list: &str) -> Vec<Range<usize>> {
    let phrases = Phrasebook::of_list(utterance.language, list);
    utterance.find(&phrases).into_iter().map(|(span, ())| span).collect()
}
