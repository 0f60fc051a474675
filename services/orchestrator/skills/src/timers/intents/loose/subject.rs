//! Which alarms or reminders a sentence is about, and asking to hear of them.

use std::ops::Range;

use antiphon_intents::{Intent, Scene, call};
use antiphon_language::{
    grammar::{Token, Utterance, tokens},
    times::{self, When},
};
use serde_json::{Value, json};

use super::{
    Care,
    cues::{Cue, Cues, cut_out, joined},
};
use crate::timers::{
    arguments::add_time,
    intents::slots::{MAX_LABEL_WORDS, is_the_houses},
    label::is_in,
};

pub struct Subject {
    /// A tool's arguments.
    pub which: Value,
    /// Some words have no place in it.
    pub has_strays: bool,
}

/// Reads the text up to `end`. The cues of a reminder's own words are forgotten.
pub fn subject(
    cues: &mut Cues,
    noun: &Range<usize>,
    end: usize,
    placed: &[Range<usize>],
    scene: &Scene,
) -> Option<Subject> {
    let (text, language) = (cues.utterance.text, cues.utterance.language);
    let is = |these: &[Cue]| cues.all(these).any(|span| span == *noun);
    let kind = match () {
        () if is(&[Cue::Timer]) => "timer",
        () if is(&[Cue::Reminder, Cue::Reminding]) => "reminder",
        () => "alarm",
    };
    let mut mentions = times::mentions(&Utterance::new(&text[..end], language));
    mentions.retain(|(span, _)| !placed.iter().any(|it| super::overlap(it, span)));
    let mut when = joined(&mentions)?;
    let mut placed = [placed, &Vec::from_iter(mentions.into_iter().map(|it| it.0))].concat();
    cues.forget(&placed);
    let order = cues.order(&placed).filter(|(span, _)| span.end <= noun.start);
    placed.extend(order.as_ref().map(|(span, _)| span.clone()));

    let own_words = own_words(cues, noun, end, &placed);
    cues.forget(Vec::from_iter(own_words.clone()).as_slice());
    let mut unknown = cues.unknown(0..end, &placed);
    // A first word before the request is a name for the assistant.
    let first_cue = cues.marks.iter().find(|(_, cue)| *cue != Cue::Glue).map(|(it, _)| it.start);
    if first_cue < Some(noun.start) && unknown.first().is_some_and(|it| cues.may_be_our_name(it)) {
        unknown.remove(0);
    }
    // A name runs up to the noun: "my early gym alarm".
    let is_a_name = |span: &Range<usize>| {
        let words = tokens(&cut_out(text, span.clone(), &placed));
        let is_small = |word: &Token| is_in(word, "timers.small", language);
        let is_hedged = cues.all(&[Cue::Unsure, Cue::Ask]).any(|it| span.contains(&it.start));
        words.len() <= MAX_LABEL_WORDS && !words.iter().any(is_small) && !is_hedged
    };
    let starts = unknown.iter().map(|word| word.span.start);
    let starts = starts.filter(|start| {
        *start < noun.start && first_cue.is_none_or(|it| it == noun.start || it < *start)
    });
    let name = starts.map(|start| start..noun.start).find(is_a_name);
    cues.forget(Vec::from_iter(name.clone()).as_slice());
    let named = own_words.or(name);
    let has_strays =
        unknown.iter().any(|word| named.as_ref().is_none_or(|it| !it.contains(&word.span.start)));
    let mut label = named.map(|span| cut_out(text, span, &placed));
    // "My seven alarm".
    let as_a_time = |label: &String| times::answer(&Utterance::new(label, language));
    if let Some(time) = label.as_ref().and_then(as_a_time) {
        (when, label) = (when.and(time)?, None);
    }
    let mut which = json!({"kind": kind, "label": label, "order": order.map(|it| it.1)});
    add_time(&mut which, &when, scene.today)?;
    let is_bare = when == When::default() && which["label"].is_null() && !cues.has(Cue::Many);
    let is_ours = cues.has_any(&[Cue::Snooze, Cue::Skip, Cue::Move]) || !which["order"].is_null();
    (is_ours || !is_bare || !is_the_houses(cues.utterance, scene))
        .then_some(Subject { which, has_strays })
}

/// Those after the noun that a word such as "to" or "called" leads in, without a last verb.
pub fn own_words(
    cues: &Cues,
    noun: &Range<usize>,
    end: usize,
    placed: &[Range<usize>],
) -> Option<Range<usize>> {
    let text = cues.utterance.text;
    let last_unknown = cues.unknown(noun.end..end, placed).pop()?;
    let first_unknown = cues.unknown(noun.end..end, placed).remove(0);
    let mut openers = cues.all(&[Cue::Opener]);
    let opener = openers.find(|it| it.start >= noun.end && it.end <= first_unknown.span.start)?;
    let start = tokens(text).into_iter().map(|it| it.span.start).find(|at| *at >= opener.end)?;
    // "For six to call Sam".
    let time = placed.iter().find(|time| time.start == start);
    let rest = time.and_then(|time| own_words(cues, time, end, placed));
    let is_led_in = |rest: &Range<usize>| rest.start <= first_unknown.span.start;
    Some(rest.filter(is_led_in).unwrap_or(start..last_unknown.span.end))
}

pub fn listing(mut cues: Cues, noun: Range<usize>, scene: &Scene, care: Care) -> Option<Intent> {
    let end = cues.utterance.text.len();
    let Subject { mut which, has_strays } = subject(&mut cues, &noun, end, &[], scene)?;
    let is_talk = has_strays || cues.has_any(&[Cue::Unsure, Cue::Cancel]);
    if cues.has(Cue::Foreign) || is_talk && care == Care::Strict {
        return None;
    }
    // Words that were passed over are no name, and a remark is no question.
    if care == Care::Lenient
        && is_talk
        && !cues.utterance.asks()
        && !cues.has_any(&[Cue::Ask, Cue::List])
    {
        return None;
    }
    let label = which["label"].as_str().unwrap_or_default();
    if is_talk
        && tokens(label).iter().any(|it| is_in(it, "timers.not_in_labels", cues.utterance.language))
    {
        which["label"] = Value::Null;
    }
    call("timer_status", which)
}
