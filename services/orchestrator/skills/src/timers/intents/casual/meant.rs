//! Which of those that are set some words mean: by label, time, length, day or rank.

use std::ops::Range;

use antiphon_intents::{Pending, Scene};
use antiphon_language::{
    telling::is_common,
    times::{self, Part, Repeat, When},
};
use jiff::civil::Time;
use serde_json::{Value, json};

use crate::{
    spoken_of::Talk,
    support::tagged::{Word, has},
    timers::{arguments::written, label::Label, which::prefer},
};

const RANKS: &str = "shortest longest earliest latest";
const KINDS: [&str; 3] = ["timer", "alarm", "reminder"];

pub struct Meant<'a> {
    pub found: Vec<&'a Pending>,
    /// Something in the words tells these from others of their kind.
    pub is_picked: bool,
}

fn names(word: &Word, one: &Pending, talk: &Talk) -> bool {
    let (said, language) = (talk.quote(std::slice::from_ref(word)), talk.utterance.language);
    let said = said.split(['\'', '’']).next().unwrap_or(said);
    let is_telling =
        !is_common(&said.to_lowercase(), language) || said.len() > 1 && said == said.to_uppercase();
    let forms = [Some(said), said.strip_suffix("ing")].into_iter().flatten();
    is_telling && forms.into_iter().any(|it| Label::new(it, language).is_part_of(&one.label))
}

/// Gives the mark `label` to each word that is in the label of one that is set.
pub fn mark_labels(talk: &mut Talk, scene: &Scene) {
    for at in 0..talk.words.len() {
        let word = &talk.words[at];
        // "Bin" is a verb too.
        let is_a_noun = word.is("chore") && at > 0 && talk.words[at - 1].is("the");
        let may_name = !word.is_known() || word.is("timed pomodoro") || word.is(RANKS) || is_a_noun;
        let mut labelled = scene.pending.iter().filter(|it| may_name && !it.label.is_empty());
        if labelled.any(|one| names(word, one, talk)) {
            talk.words[at].mark("label");
        }
    }
}

pub fn has_a_rank(talk: &Talk) -> bool {
    talk.has(RANKS) && !talk.has("label")
}

pub fn kind(words: &[Word]) -> Option<&'static str> {
    let named = KINDS.into_iter().find(|kind| has(words, kind));
    named.or(has(words, "reminding").then_some("reminder"))
}

/// Each time of day in that part of the text, in both halves of the day unless it says which.
pub fn clocks(talk: &Talk, part: &Range<usize>) -> Vec<(Range<usize>, Vec<Time>)> {
    let language = talk.utterance.language;
    let mut all = times::find("clock", talk.utterance, |slots| When::read(slots, language));
    all.retain(|(span, _)| {
        let words = talk.within(span);
        part.contains(&span.start)
            && !has(words, "length when")
            && !words.iter().all(|it| it.is("one"))
    });
    let halves = |when: When| match when.time() {
        Some((time, _)) => vec![time],
        None => {
            let in_part = |part| Some(When { parts: vec![part], ..when.clone() }.time()?.0);
            [Part::Morning, Part::Afternoon].into_iter().filter_map(in_part).collect()
        }
    };
    all.into_iter().map(|(span, when)| (span, halves(when))).collect()
}

impl<'a> Meant<'a> {
    /// By the words of the request's own `part`, or else by a label anywhere. None if those fit
    /// nothing that is set.
    pub fn of(
        talk: &Talk,
        part: &Range<usize>,
        applies: impl Fn(&Pending) -> bool,
        scene: &Scene<'a>,
    ) -> Option<Self> {
        let words = talk.within(part);
        let kind = kind(words).or_else(|| kind(&talk.words));
        let mut found = Vec::from_iter(scene.pending.iter().filter(|it| applies(it)));
        found.retain(|it| kind.is_none_or(|kind| kind == it.kind));
        if has(words, "sounding") {
            found.retain(|it| it.kind != "reminder");
        } else if has(words, "waking") {
            found.retain(|it| it.kind != "reminder");
            prefer(&mut found, |it| it.kind == "alarm");
        }
        let mut is_picked = false;
        let has_a_time = found.iter().any(|it| it.kind != "timer");
        for (_, times) in clocks(talk, part).iter().filter(|_| has_a_time) {
            let is_then =
                |it: &Pending| times.iter().any(|at| written(*at) == written(it.due.time()));
            found.retain(|it| it.kind != "timer" && is_then(it));
            is_picked = true;
        }
        for (mark, repeat) in [("weekdays", Repeat::WEEKDAYS), ("weekends", Repeat::WEEKENDS)] {
            if has(words, mark) {
                found.retain(|it| it.repeat == Some(repeat));
                is_picked = true;
            }
        }
        let named = if has(words, "label") { words } else { &talk.words };
        let score = |one: &Pending| {
            named.iter().filter(|it| it.is("label") && names(it, one, talk)).count()
        };
        if let Some(best) = found.iter().map(|it| score(it)).max().filter(|it| *it > 0) {
            found.retain(|it| score(it) == best);
            is_picked = true;
        } else if has(words, "label") {
            return None;
        }
        is_picked |= !has(words, "label") && by_rank(&mut found, words);
        (!found.is_empty()).then_some(Self { found, is_picked })
    }

    /// The arguments that pick it out. Of several, the tool asks which.
    pub fn which(&self) -> Value {
        let first = self.found[0];
        match self.found[..] {
            [one] => which(one),
            ref all if all.iter().all(|it| it.kind == first.kind && it.label == first.label) => {
                json!({"kind": first.kind, "label": Some(&first.label).filter(|it| !it.is_empty())})
            }
            _ => json!({"kind": first.kind}),
        }
    }
}

pub fn which(one: &Pending) -> Value {
    match one.kind {
        kind if !one.label.is_empty() => json!({"kind": kind, "label": one.label}),
        "timer" => json!({"kind": "timer", "length": one.seconds}),
        kind => json!({"kind": kind, "at": written(one.due.time())}),
    }
}

/// "The short one", "the earlier one". False if the words have no rank.
fn by_rank(found: &mut Vec<&Pending>, words: &[Word]) -> bool {
    let timers = found.iter().filter(|it| it.kind == "timer");
    let alarms = found.iter().filter(|it| it.kind == "alarm");
    let one = match () {
        () if !has(words, "one timer alarm") && !words.last().is_some_and(|it| it.is(RANKS)) => {
            return false;
        }
        () if has(words, "shortest") => timers.min_by_key(|it| it.seconds),
        () if has(words, "longest") => timers.max_by_key(|it| it.seconds),
        () if has(words, "earliest") => alarms.min_by_key(|it| it.due.time()),
        () if has(words, "latest") => alarms.max_by_key(|it| it.due.time()),
        () => return false,
    };
    *found = Vec::from_iter(one.copied());
    true
}
