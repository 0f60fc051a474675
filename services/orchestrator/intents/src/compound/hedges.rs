//! Words that forbid a request, correct it, set a condition on it, or only give a reason for it.

use antiphon_language::{Language, cues::Said, grammar::tokens, times};

use super::{
    Compound,
    clauses::{after, spans},
    parts::{Part, Sense},
};
use crate::{intent::Intent, scene::Scene};

/// Of one sentence, the most that are tried as the start of its condition.
const MAX_CONDITIONS: usize = 2;

/// Whether talk after a request may spare part of it, or go back on it: it keeps something, names
/// one of the several that were asked for, or denies something of "it" or "them".
pub(crate) fn may_narrow(talk: &str, request: &str, language: Language) -> bool {
    let (talk, request) = (Said::new(talk, language), Said::new(request, language));
    let plurals = request.words().iter().filter_map(|it| it.letters.strip_suffix('s'));
    let singulars = Vec::from_iter(plurals.filter(|it| it.len() > 2));
    let is_for_several = !singulars.is_empty() || request.has("turns.several");
    let pronouns = language.words("turns.pronouns");
    let points_back = talk.words().iter().skip(1).any(|it| pronouns.contains(&it.letters));
    talk.has_any(&["turns.sparing", "turns.dissent"])
        || is_for_several && talk.has("turns.stand_ins")
        || language.is_english() && talk.words().iter().any(|it| singulars.contains(&&*it.letters))
        || points_back && talk.has("turns.forbidding")
}

impl Compound<'_> {
    /// Whether it would act but for a negation. `reading` is of the text as it stands.
    pub(super) fn is_forbidden(&self, text: &str, reading: Option<&Intent>, scene: &Scene) -> bool {
        let Some(affirmed) = self.affirmed(text) else { return false };
        let Some(affirmed) = self.matcher.revised(&affirmed, scene) else { return false };
        let is_forbidden = match reading {
            Some(reading) if !reading.is_refusal() => reading.calls().any(|call| {
                // Its wildcard took the negation in, as it may that of "Milch nicht auf die Liste".
                !self.matcher.is_dictated(call) && affirmed.calls().any(|it| it.name == call.name)
            }),
            _ => true,
        };
        is_forbidden && self.matcher.acts(&affirmed)
    }

    /// The text without its negation, if it has one that is not in a name.
    fn affirmed(&self, text: &str) -> Option<String> {
        let said = self.said(text);
        let starts = Vec::from_iter(said.requests().map(|it| text.find(it).unwrap_or_default()));
        let mut negations = spans(&said, &self.words.forbidding);
        // "No, enciende la luz" forbids nothing.
        negations.retain(|it| {
            let next = said.tokens().iter().find(|token| token.span.start >= it.end);
            (it.start == 0 || starts.contains(&it.start)) && next.is_some_and(|it| !it.after_pause)
        });
        negations.extend(spans(&said, &self.words.negating));
        let harmless = spans(&said, &self.words.not_forbidding);
        negations.retain(|it| !harmless.iter().any(|span| span.contains(&it.start)));
        if negations.is_empty() {
            return None;
        }
        let names = self.scene.names.mentions(&said);
        negations.retain(|it| !names.iter().any(|name| name.span.contains(&it.start)));
        let (mut rest, mut end) = (String::new(), 0);
        for token in tokens(text) {
            rest += &text[end..token.span.start];
            end = token.span.end;
            if negations.iter().all(|it| !it.contains(&token.span.start)) {
                rest += self.words.affirmed.get(&token.letters).map_or(&text[token.span], |it| it);
            }
        }
        (!negations.is_empty()).then(|| rest + &text[end..])
    }

    /// "No, wait" does, and "wait ten minutes" does not.
    pub(super) fn takes_back(&self, clause: usize) -> bool {
        let said = self.said(self.text(clause..clause + 1));
        let length =
            after(&said, &self.words.waiting).and_then(|it| times::whole_length(&self.said(it)));
        length.is_none() && after(&said, &self.words.taking_back).is_some()
    }

    /// What takes the place of `last`, from the clause that begins "no" or "I mean".
    pub(super) fn correction(&self, last: &Part, start: usize) -> Part {
        let scene = &Scene { last_calls: &[], ..*self.scene };
        let corrected = |end| {
            let instead = after(&self.said(self.text(start..end)), &self.words.taking_back)?;
            let renumbered = self.renumbered(self.text(last.clauses.clone()), instead);
            let mut readings = [renumbered.as_deref(), Some(instead)].into_iter().flatten();
            let intent = readings.find_map(|text| {
                let intent = self.matcher.revised(text, scene)?;
                let asks = self.matcher.acts(&intent) || intent.calls().next().is_some();
                asks.then_some(intent)
            })?;
            // After "no", a lone "cancel" or "stop" is about the request.
            let is_more = renumbered.is_some() || tokens(instead).len() > 1;
            is_more
                .then(|| Part { clauses: last.clauses.start..end, sense: Sense::Request(intent) })
        };
        let rest = start..self.clauses.len();
        self.ends(start)
            .find_map(corrected)
            .unwrap_or(Part { clauses: rest, sense: Sense::TakenBack })
    }

    /// "A timer for five minutes" with "ten", or with "for ten seconds".
    fn renumbered(&self, first: &str, instead: &str) -> Option<String> {
        let (old, new) = (self.said(first), self.said(instead));
        let (old, new) = (old.tokens(), new.tokens());
        let from = new.iter().take(2).position(|token| token.number.is_some())?;
        let at = old.iter().rposition(|token| token.number.is_some())?;
        let tail = old.get(at + new.len() - from).map_or("", |next| &first[next.span.start..]);
        let number = &instead[new[from].span.start..new.last()?.span.end];
        Some(format!("{}{number} {tail}", &first[..old[at].span.start]))
    }

    /// "Thanks", or "I'm off to bed". One that names a place or a time may bear on the request.
    pub(super) fn is_an_aside(&self, clause: usize) -> bool {
        let said = self.said(self.text(clause..clause + 1));
        self.clauses.len() > 1
            && (clause == 0 || !self.takes_back(clause))
            && (after(&said, &self.words.courtesies) == Some("")
                || after(&said, &self.words.reasons).is_some() && self.only_tells(clause))
    }

    /// "We've got some", of a clause that is no request. Ahead of one, it may be what "it" means.
    pub(super) fn is_a_remark(&self, clause: usize) -> bool {
        let said = self.said(self.text(clause..clause + 1));
        self.clauses.len() > 1
            && !self.clauses[clause].is_joined
            && (clause + 1 == self.clauses.len() || self.scene.last_calls.is_empty())
            && after(&said, &self.words.remarks).is_some()
            && self.only_tells(clause)
    }

    fn only_tells(&self, clause: usize) -> bool {
        let said = &self.said(self.text(clause..clause + 1));
        let narrows = clause > 0 && may_narrow(said.text, self.text(0..clause), said.language);
        !narrows
            && !self.is_limiting(said.text)
            && !said.asks()
            && self.scene.names.mentions(said).is_empty()
    }

    /// "Hey Jarvis", ahead of the requests.
    pub(super) fn is_a_greeting(&self, clause: usize) -> bool {
        let said = self.said(self.text(clause..clause + 1));
        clause == 0
            && after(&said, &self.words.courtesies).is_some_and(|name| tokens(name).len() == 1)
            && !self.is_limiting(said.text)
            && self.scene.names.mentions(&said).is_empty()
    }

    /// Whether words that are not understood could change when, or whether, the rest is wanted.
    pub(super) fn is_limiting(&self, text: &str) -> bool {
        let said = self.said(text);
        [&self.words.limits, &self.words.taking_back].iter().any(|it| !spans(&said, it).is_empty())
            || !times::whens(&said).is_empty()
    }

    /// "Unlock the door if Sam comes".
    pub(super) fn has_a_condition(&self, text: &str) -> bool {
        let conditions = spans(&self.said(text), &self.words.conditions);
        conditions.iter().filter(|it| it.start > 0).take(MAX_CONDITIONS).any(|condition| {
            let before = &text[..condition.start];
            tokens(before).len() > 1
                && self.matcher.revised(before, self.scene).is_some_and(|it| self.matcher.acts(&it))
        })
    }
}
