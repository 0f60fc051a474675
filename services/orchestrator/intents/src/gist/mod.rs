//! A request among lead-ins, reasons and asides: "The cake's out, you can cancel that timer".
//!
//! Talk is told by its form, and not by knowing its words. It is set aside, and the rest is read by
//! every skill as if it had been said alone. Talk that may speak against the request stops this
//! reading, and talk that may bear on it turns a change into a question.

mod clauses;
mod referents;

use std::ops::Range;

use antiphon_language::{
    Language,
    cues::{Said, has_a_question_mark},
    grammar::{Utterance, tokens},
    times,
};
use antiphon_tools::ToolCall;

use self::{
    clauses::{Clause, Form, clauses},
    referents::{Pointer, Referent, referents},
};
use crate::{
    compound::{may_narrow, takes_down},
    intent::Intent,
    matcher::Matcher,
    scene::Scene,
};

/// A longer turn is a story.
const MAX_WORDS: usize = 45;
const MAX_CLAUSES: usize = 8;
/// Each costs a whole reading.
const MAX_REFERENTS: usize = 3;

/// A turn without its talk.
pub struct Gist<'a> {
    /// Without lead-ins and tails either.
    pub request: String,
    /// With them, since the "love" of "play Endless Love" is none.
    as_said: String,
    /// The statements, the nearest to the request first.
    talk: Vec<&'a str>,
    /// What the talk says of days and times.
    times: Vec<&'a str>,
    /// Whether a change is to be asked about.
    is_doubtful: bool,
    /// Whether the talk may take a change back, or set a condition on it.
    is_opposed: bool,
}

/// Whether some clause is `wanted`, and the others are only talk.
pub fn is_said_among_talk(text: &str, language: Language, wanted: impl Fn(&str) -> bool) -> bool {
    if text.split_whitespace().nth(MAX_WORDS).is_some() {
        return false;
    }
    let is_it = |it: &Clause| wanted(&text[it.span.clone()]) || wanted(&text[it.core.clone()]);
    let (found, rest): (Vec<_>, Vec<_>) = clauses(text, language).into_iter().partition(is_it);
    !found.is_empty() && rest.iter().all(|it| matches!(it.form, Form::Courtesy | Form::Statement))
}

impl Matcher {
    /// None if there is nothing to set aside, or nothing would be left.
    pub fn gist<'a>(&self, text: &'a str, scene: &Scene) -> Option<Gist<'a>> {
        let language = scene.language;
        if self.in_use.is_empty() || text.split_whitespace().nth(MAX_WORDS).is_some() {
            return None;
        }
        let mut all = clauses(text, language);
        if all.len() > MAX_CLAUSES || all.len() < 2 && all.iter().all(|it| it.core == it.span) {
            return None;
        }
        settle_conditions(text, &mut all, language);
        self.keep_requests(text, &mut all, scene);
        let is_kept = |clause: &&Clause| clause.form == Form::Other;
        let first = all.iter().position(|it| is_kept(&it))?;
        if all.iter().all(|it| is_kept(&it) && it.core == it.span) {
            return None;
        }
        let (before, after) = all.split_at(first);
        let is_own = !Said::new(&text[after[0].core.clone()], language).begins("turns.verbs");
        let said = |clause: &Clause| Said::new(&text[clause.span.clone()], language);
        let quotes = |it: &Clause| it.form != Form::Other && said(it).has("turns.quoting");
        let leads_up = |it: &Clause| !text[it.span.end..after[0].span.start].contains(['.', '!']);
        let lead_up = before.iter().rfind(|it| it.form != Form::Courtesy || quotes(it));
        if lead_up.is_some_and(|it| quotes(it) && leads_up(it)) && !is_own
            || after.iter().any(quotes)
        {
            return None;
        }
        let is_talk = |it: &&Clause| matches!(it.form, Form::Statement | Form::Fragment);
        let talk = Vec::from_iter(before.iter().rev().chain(after).filter(is_talk));
        let times = Vec::from_iter(talk.iter().rev().flat_map(|clause| {
            let text = &text[clause.span.clone()];
            times::mentions(&Utterance::new(text, language)).into_iter().map(|it| &text[it.0])
        }));
        let hedges = ["turns.conditions", "turns.limits", "turns.dissent"];
        let request = joined(text, &all, language, |it| &text[it.core.clone()]);
        let narrows = |it: &Clause| may_narrow(&text[it.core.clone()], &request, language);
        let is_narrowed = after.iter().filter(is_talk).any(narrows)
            || talk.iter().any(|it| said(it).has("turns.sparing"));
        let bears = |it: &&Clause| {
            let said = Said::new(&text[it.core.clone()], language);
            it.form == Form::Fragment || said.has_any(&hedges) || said.has("turns.reporting")
        };
        let statements = talk.iter().filter(|it| it.form == Form::Statement);
        Some(Gist {
            request,
            as_said: joined(text, &all, language, |it| &text[it.span.clone()]),
            talk: statements.map(|it| &text[it.core.clone()]).collect(),
            is_doubtful: is_narrowed
                || !times.is_empty()
                || after[0].is_run_on
                || talk.iter().any(bears),
            is_opposed: after.iter().filter(is_talk).any(|it| said(it).has_any(&hedges)),
            times,
        })
    }

    /// What looks like talk is kept if it asks for something, or takes a request back.
    fn keep_requests(&self, text: &str, all: &mut [Clause], scene: &Scene) {
        let mut follows_a_request = false;
        let has_a_verb = all.iter().any(|it| {
            let said = Said::new(&text[it.core.clone()], scene.language);
            ["turns.verbs", "turns.asking", "common.polite_openings"]
                .iter()
                .any(|it| said.begins(it))
        });
        for clause in all {
            let words = &text[clause.span.clone()];
            let said = Utterance::new(words, scene.language);
            let is_a_value = || {
                said.tokens()
                    .iter()
                    .any(|it| it.number.is_some() || scene.names.has_word(&it.letters))
                    || !times::mentions(&said).is_empty()
            };
            let is_a_request = || {
                let intent = self.revised(&text[clause.core.clone()], scene);
                intent.is_some_and(|it| it.calls().next().is_some() || it.follow_up().is_some())
            };
            if follows_a_request && Said::new(words, scene.language).begins("turns.taking_back") {
                (clause.form, clause.core) = (Form::Other, clause.span.clone());
            } else if clause.form == Form::Fragment && (!has_a_verb || is_a_value())
                || matches!(clause.form, Form::Statement | Form::Fragment) && is_a_request()
            {
                clause.form = Form::Other;
            }
            follows_a_request |= clause.form == Form::Other;
        }
    }

    /// `plain` is the reading of all the words. It stands unless it fails, or took in the talk.
    pub(crate) fn among_talk(
        &self,
        text: &str,
        plain: Option<Intent>,
        scene: &Scene,
    ) -> Option<Intent> {
        let is_whole = |intent: &Intent| !intent.parts().iter().any(Intent::is_refusal);
        let is_settled = |intent: &Intent| {
            is_whole(intent) && !intent.calls().any(|call| self.has_loose_words(call, text))
        };
        if plain.as_ref().is_some_and(is_settled) {
            return plain;
        }
        let Some(gist) = self.gist(text, scene) else { return plain };
        let has_taken_in_talk = |intent: &Intent| {
            let openings = gist.talk.iter().map(|it| tokens(it).into_iter().take(2));
            let mut openings = openings.map(|it| Vec::from_iter(it.map(|word| word.letters)));
            openings.any(|words| intent.calls().any(|call| takes_down(call, &words)))
        };
        if plain.as_ref().is_some_and(|it| is_whole(it) && !has_taken_in_talk(it)) {
            return plain;
        }
        let read = |request: &str| self.with_referents(request, &gist, scene).filter(is_whole);
        let intent = match read(&gist.as_said) {
            Some(call @ Intent::Call(_)) => Some(call),
            unsure if gist.as_said == gist.request => unsure,
            unsure => read(&gist.request).or(unsure),
        };
        intent.and_then(|it| self.weighed(it, &gist, scene)).or(plain)
    }

    /// Whether a title or a query has several of the words as they were said.
    fn has_loose_words(&self, call: &ToolCall, text: &str) -> bool {
        let words = Vec::from_iter(tokens(text).into_iter().map(|word| word.letters));
        !self.is_dictated(call)
            && !self.only_reads(call)
            && words.windows(3).any(|run| takes_down(call, run))
    }

    /// What a reading of the gist comes to, in the light of the talk that was set aside.
    pub fn weighed(&self, intent: Intent, gist: &Gist, scene: &Scene) -> Option<Intent> {
        let intent = match intent.follow_up().filter(|_| !gist.times.is_empty()) {
            // If the time is not all that is lacking, the talk may have the rest too.
            Some(ask) => ask.0(&Utterance::new(&gist.times.join(" "), scene.language), scene)
                .filter(|it| it.follow_up().is_none())?,
            None => intent,
        };
        let is_opposed = gist.is_opposed && self.acts(&intent);
        (!is_opposed).then(|| self.checked(intent, gist.is_doubtful, scene))
    }

    fn with_referents(&self, request: &str, gist: &Gist, scene: &Scene) -> Option<Intent> {
        let language = scene.language;
        if let Some(dated) = dated(request, gist, language)
            && let Some(intent) = self.requests(&dated, scene).filter(|it| !it.is_refusal())
            && (!self.acts(&intent) || Said::new(request, language).has("turns.that_day"))
        {
            return Some(intent);
        }
        let plain = self.requests(request, scene);
        let mut things = Vec::from_iter(gist.talk.iter().flat_map(|it| referents(it, scene)));
        things.truncate(MAX_REFERENTS);
        let Some(pointer) = Pointer::of(request, language).filter(|_| !things.is_empty()) else {
            // "I'm in the study, lights on" may not be for the speaker's room.
            let names = |it: &str| !scene.names.mentions(&Utterance::new(it, language)).is_empty();
            let is_placed = gist.talk.iter().any(|it| names(it)) && !names(request);
            return Some(self.checked(plain?, is_placed, scene));
        };
        // The "it" of "what time is it" stands for nothing.
        let alone = self.requests(request, &Scene { last_calls: &[], ..*scene });
        if alone.is_some_and(|it| it.calls().next().is_some() && !self.acts(&it)) {
            return plain;
        }
        let read = |thing: &Referent| self.requests(&pointer.spelt_out(thing, language), scene);
        let readings = Vec::from_iter(things.iter().filter_map(|it| Some((it, read(it)?))));
        let mut fitting = readings.iter().filter(|(_, intent)| !intent.is_refusal());
        match fitting.next() {
            Some((thing, intent)) => {
                let has_a_rival = !thing.is_named && fitting.any(|(_, other)| other != intent);
                Some(self.checked(intent.clone(), has_a_rival, scene))
            }
            // "The oven's too hot, turn it down" is not about the lamp that was just spoken of.
            None if !readings.is_empty() => None,
            None => Some(self.checked(plain?, true, scene)),
        }
    }
}

/// The request with the day that the talk names: "I fly on Friday, what's the weather that day?"
fn dated(request: &str, gist: &Gist, language: Language) -> Option<String> {
    let days = gist.times.iter().flat_map(|text| {
        times::days(&Utterance::new(text, language)).into_iter().map(|(span, _)| &text[span])
    });
    let [day] = Vec::from_iter(days)[..] else { return None };
    let rest = Said::new(request, language).without(&["turns.that_day"]);
    let rest = Vec::from_iter(rest.words().iter().map(|word| word.span.clone()));
    let mut dropped = Vec::from_iter(tokens(request).into_iter().map(|word| word.span));
    dropped.retain(|span| !rest.contains(span));
    let rest = times::without(request, &dropped);
    let mark = if has_a_question_mark(request) { "?" } else { "" };
    let has_its_own = !times::days(&Utterance::new(&rest, language)).is_empty();
    (!has_its_own).then(|| format!("{} {day}{mark}", rest.trim_end_matches(['?', ' '])))
}

/// In "Is the iron on? If so, turn it off" the order changes nothing unless its condition holds.
fn settle_conditions(text: &str, all: &mut [Clause], language: Language) {
    let said = |span: &Range<usize>| Said::new(&text[span.clone()], language);
    for at in 1..all.len() {
        let own = all[at].core.clone();
        let (question, is_if_not) = (said(&all[at - 1].core), said(&own).begins("turns.if_not"));
        let is_on = question.has("turns.being_on");
        if !is_if_not && !said(&own).begins("turns.if_so")
            || !question.begins("turns.asking")
            || is_on == question.has("turns.being_off")
        {
            continue;
        }
        let settling = if is_on == is_if_not { "turns.making_on" } else { "turns.making_off" };
        let rest = said(&own).after(&["turns.if_so", "turns.if_not", "turns.lead_ins"]);
        let rest = rest.words().first().map(|word| own.start + word.span.start..own.end);
        let order = rest.clone().or_else(|| Some(all.get(at + 1)?.core.clone()));
        let around = ["common.polite_openings", "turns.tails"];
        if order.is_some_and(|it| said(&it).is_only(&[settling], &around)) {
            all[at].form = if rest.is_some() { Form::Other } else { Form::Courtesy };
            all[at].core = rest.unwrap_or(own);
        }
    }
}

/// The clauses that are kept, each with the punctuation that ended it.
fn joined<'a>(
    text: &'a str,
    all: &[Clause],
    language: Language,
    words: impl Fn(&Clause) -> &'a str,
) -> String {
    let mut joined = String::new();
    for (at, clause) in all.iter().enumerate().filter(|(_, it)| it.form == Form::Other) {
        let mark = |at: usize| {
            let end = all.get(at + 1).map_or(text.len(), |next| next.span.start);
            &text[all[at].span.end..end]
        };
        // "Garage open, yeah?" still asks, and "open it, would you?" never did.
        let tags = (at + 1..all.len()).take_while(|it| all[*it].form == Form::Courtesy);
        let is_asked = tags.chain([at]).any(|it| has_a_question_mark(mark(it)));
        let is_an_order = Said::new(&text[clause.core.clone()], language).begins("turns.verbs")
            && (clause.core.start > clause.span.start || !has_a_question_mark(mark(at)));
        joined += words(clause);
        joined += match mark(at) {
            _ if is_asked && !is_an_order => "? ",
            mark if has_a_question_mark(mark) => ". ",
            mark => mark,
        };
    }
    joined.trim_end_matches([' ', ',', '.', '!', ';', ':']).into()
}
