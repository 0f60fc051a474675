//! Cutting an utterance into the longest runs of clauses that each mean something.

use std::ops::Range;

use antiphon_tools::ToolCall;
use serde_json::Value;

use super::{
    Compound,
    clauses::{holds, letters},
};
use crate::{intent::Intent, scene::Scene};

/// Of one request, unless it runs to the end.
const MAX_CLAUSES_IN_A_PART: usize = 4;
/// Talk is not searched for a request past this many clauses.
const MAX_UNKNOWN_AT_THE_START: usize = 2;
const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];

pub struct Part {
    pub clauses: Range<usize>,
    pub sense: Sense,
}

pub enum Sense {
    Request(Intent),
    /// "Don't turn on the lamp".
    Forbidden,
    /// "No, wait", with nothing in the place of what came before.
    TakenBack,
    /// A reason or a courtesy.
    Aside,
    Unknown,
}

impl Compound<'_> {
    /// Empty if it is talk.
    pub(super) fn parts(&self) -> Vec<Part> {
        let (mut parts, mut at) = (Vec::<Part>::new(), 0);
        while at < self.clauses.len() {
            let is_talk = parts.iter().all(|part| matches!(part.sense, Sense::Unknown));
            if is_talk && parts.len() == MAX_UNKNOWN_AT_THE_START {
                return Vec::new();
            }
            let before = parts.iter().rfind(|part| !matches!(part.sense, Sense::Aside));
            let last_calls = match before.map(|part| &part.sense) {
                None => self.scene.last_calls.to_vec(),
                Some(Sense::Request(intent)) => made_or_offered(intent),
                Some(_) => Vec::new(),
            };
            let scene = &Scene { last_calls: &last_calls, ..*self.scene };
            let part = match parts.last() {
                Some(last @ Part { sense: Sense::Request(_), .. }) if self.takes_back(at) => {
                    let part = self.correction(last, at);
                    parts.pop_if(|_| matches!(part.sense, Sense::Request(_)));
                    part
                }
                _ => self.part(at, scene),
            };
            at = part.clauses.end;
            parts.push(part);
        }
        parts
    }

    /// With the punctuation that ends it, unless that is the question mark of "Could you...?".
    pub(super) fn text(&self, clauses: Range<usize>) -> &str {
        let text = self.utterance.text;
        let (start, end) =
            (self.clauses[clauses.start].span.start, self.clauses[clauses.end - 1].span.end);
        let is_polite = text.trim_end().ends_with(QUESTION_MARKS) && !self.utterance.asks();
        match text[end..].chars().next() {
            Some(mark) if QUESTION_MARKS.contains(&mark) && !is_polite => {
                &text[start..end + mark.len_utf8()]
            }
            _ => self.utterance.quote(start..end),
        }
    }

    /// The ends that a part may have, the furthest first.
    pub(super) fn ends(&self, start: usize) -> impl Iterator<Item = usize> {
        let last = self.clauses.len();
        (start + 1..=last)
            .rev()
            .filter(move |end| *end == last || end - start <= MAX_CLAUSES_IN_A_PART)
    }

    fn read(&self, clauses: Range<usize>, scene: &Scene) -> Option<Intent> {
        let is_all = clauses.len() == self.clauses.len();
        // "Then turn it off" is whole only without its first word.
        if is_all && (self.whole.is_some() || !self.clauses[0].is_joined) {
            return self.whole.clone();
        }
        let alone = self.matcher.revised(self.text(clauses.clone()), scene);
        let goes_on = clauses.start > 0 && self.clauses[clauses.start].is_joined;
        if alone.is_some() || !goes_on || scene.last_calls.is_empty() {
            return alone;
        }
        // "And the fan" is a request only with its "and".
        let (before, last) = (&self.clauses[clauses.start - 1], &self.clauses[clauses.end - 1]);
        let joined =
            self.utterance.text[before.span.end..last.span.end].trim_start_matches([',', '.', ' ']);
        self.matcher.revised(joined, scene)
    }

    fn part(&self, start: usize, scene: &Scene) -> Part {
        let mut refusal = None;
        for end in self.ends(start) {
            if end == start + 1 && self.is_an_aside(start) {
                return Part { clauses: start..end, sense: Sense::Aside };
            }
            let reading = self.read(start..end, scene);
            // A negation reaches past "and", and not past a comma.
            let is_in_reach = self.clauses[start + 1..end].iter().all(|it| it.is_joined)
                || (start + 1..end).all(|clause| self.is_an_aside(clause));
            if is_in_reach && self.is_forbidden(self.text(start..end), reading.as_ref(), scene) {
                return Part { clauses: start..end, sense: Sense::Forbidden };
            }
            match reading {
                Some(intent) if !intent.is_refusal() => {
                    let mut cuts = start + 1..end;
                    let shorter = cuts.find_map(|cut| self.cut(&intent, start..end, cut, scene));
                    let sense = Sense::Request(intent);
                    return shorter.unwrap_or(Part { clauses: start..end, sense });
                }
                reading => refusal = reading,
            }
        }
        let is_an_aside = self.is_a_greeting(start) || self.is_a_remark(start);
        let unread = if is_an_aside { Sense::Aside } else { Sense::Unknown };
        Part { clauses: start..start + 1, sense: refusal.map_or(unread, Sense::Request) }
    }

    /// Whether it takes down the last word before this clause, which may then be more of the same.
    pub(super) fn dictates_up_to(&self, intent: &Intent, clause: usize) -> bool {
        let last_word = Vec::from_iter(letters(self.text(clause - 1..clause)).pop());
        intent.calls().any(|call| self.matcher.is_dictated(call) && takes_down(call, &last_word))
    }

    /// What comes before `cut`, if `long` took a second request for a name, a title or a query.
    fn cut(&self, long: &Intent, clauses: Range<usize>, cut: usize, scene: &Scene) -> Option<Part> {
        let mut opening = letters(self.text(cut..cut + 1));
        opening.truncate(2);
        let has_swallowed = match long {
            Intent::Call(call) => takes_down(call, &opening),
            Intent::Several(_) => long.calls().any(|call| takes_down(call, &opening)),
            _ => true,
        };
        if !has_swallowed {
            return None;
        }
        let first = self.read(clauses.start..cut, scene)?;
        let last_calls = &Vec::from_iter(first.calls().cloned());
        if last_calls.is_empty() || self.dictates_up_to(&first, cut) {
            return None;
        }
        // "2 plus 3, then times 4" was read whole, so only what stands alone is a second request.
        let all = letters(self.text(clauses.clone()));
        let is_whole = long.calls().any(|it| self.matcher.only_reads(it) && takes_down(it, &all));
        let scene = &Scene { last_calls: if is_whole { &[] } else { last_calls }, ..*scene };
        let is_a_request = |end| self.read(cut..end, scene).is_some_and(|it| !it.is_refusal());
        (is_a_request(cut + 1) || clauses.end > cut + 1 && is_a_request(clauses.end))
            .then(|| Part { clauses: clauses.start..cut, sense: Sense::Request(first) })
    }
}

fn made_or_offered(intent: &Intent) -> Vec<ToolCall> {
    let calls = intent.parts().iter().filter_map(|part| match part {
        Intent::Call(call) | Intent::Doubt(call) => Some(call.clone()),
        _ => None,
    });
    calls.collect()
}

/// Whether an argument has these words as they were said. An id such as `light.hall` does not count.
pub fn takes_down(call: &ToolCall, phrase: &[String]) -> bool {
    fn has(value: &Value, phrase: &[String]) -> bool {
        match value {
            Value::String(text) => {
                (text.contains(' ') || !text.contains('.')) && holds(text, phrase)
            }
            Value::Array(items) => items.iter().any(|item| has(item, phrase)),
            Value::Object(fields) => fields.values().any(|field| has(field, phrase)),
            _ => false,
        }
    }
    has(call.arguments(), phrase)
}
