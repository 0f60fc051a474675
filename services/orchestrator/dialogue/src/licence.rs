//! What a model may say in one call, given the kind of the turn and what tools have done in it.

use antiphon_language::{Language, claims::Statement, grammar::tokens, replies, words};
use antiphon_messages::{GenerateRequest, Role};

use crate::{
    call_record::CallRecord, history::History, plan::Grounds, profile::Profile, reply::Reply,
};

/// This many words from the start of one of the prompt's sentences are that sentence.
const RECITED_WORDS: usize = 5;
/// A shorter sentence is said twice by chance.
const LEAST_REPEATED_WORDS: usize = 5;

#[derive(Clone)]
pub struct Licence {
    pub language: Language,
    pub may_say: MaySay,
    /// Said in place of anything else.
    pub instead: String,
    /// The numbers in this turn's request and results, if it may say no others.
    pub figures: Option<Vec<f64>>,
    /// The openings of the prompt's sentences, in lower case.
    pub prompt: Vec<Vec<String>>,
    /// The sentences of its answers to other questions, likewise.
    pub earlier: Vec<Vec<String>>,
    /// The words of the request, if it is apt to say them back as if it had met it.
    pub request: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MaySay {
    /// A tool has acted.
    Anything,
    NoClaim,
    /// A tool has only read.
    WhatWasRead,
    NoClaimOrReport,
    NoClaimOrReassurance,
    QuestionOrRefusal,
    /// The same, or that the call failed.
    QuestionOrFailure,
}

impl Licence {
    /// None if the model speaks freely.
    pub fn of(
        reply: &Reply,
        request: &GenerateRequest,
        profile: Profile,
        history: &History,
    ) -> Option<Self> {
        let (brief, plan) = (reply.brief(), &reply.brief().plan);
        if brief.is_unguarded(profile) {
            return None;
        }
        let mut calls = if brief.request.is_some() { Vec::new() } else { history.calls_of_turn() };
        let is_named = |call: &CallRecord, names: &[&str]| names.contains(&&*call.call.name);
        if let Grounds::Result { unrelated_tools } = &plan.grounds {
            calls.retain(|call| !is_named(call, unrelated_tools));
        }
        let round = |call: &CallRecord| (call.reply_id.clone(), call.round);
        let newest = calls.last().map(|call| round(call));
        let has_failed = calls.iter().any(|call| Some(round(call)) == newest && !call.has_worked());
        let is_informed = !calls.is_empty() && !has_failed;
        let specs = profile.setup().tools.specs();
        let only_reads = |call: &CallRecord| {
            is_named(call, &plan.reading_tools)
                || specs.iter().any(|spec| spec.only_reads && spec.name == call.call.name)
        };
        let acted = |call: &&CallRecord| call.has_worked() && !only_reads(call);
        let may_say = match plan.grounds {
            Grounds::MaybeHazard => MaySay::NoClaimOrReassurance,
            _ if is_informed && calls.iter().any(acted) => MaySay::Anything,
            _ if is_informed => MaySay::WhatWasRead,
            Grounds::Knowledge | Grounds::LargeModel => MaySay::NoClaim,
            Grounds::MaybeResult => MaySay::NoClaimOrReport,
            Grounds::Result { .. } if has_failed => MaySay::QuestionOrFailure,
            Grounds::Result { .. } => MaySay::QuestionOrRefusal,
        };
        let results = reply.rounds().in_words(brief.language);
        let refusal = match &*plan.refusal {
            _ if !calls.is_empty() && !results.is_empty() => String::new(),
            "" => replies::NOTHING_DONE.said_in(brief.language),
            refusal => refusal.into(),
        };
        // A result that has no words of its own could not stand in for the model's.
        let is_checkable =
            is_informed && !results.contains(&replies::UNSAYABLE.said_in(brief.language));
        // A number may have been read off a picture.
        let is_of_the_world =
            matches!(plan.grounds, Grounds::Result { .. }) && brief.images.is_empty();
        let copies = profile.setup().model.small && plan.history && !plan.follows_on;
        let parrots = profile.setup().model.small && !brief.language.is_english();
        let asked = request.messages.last().filter(|last| parrots && last.role() == Role::User);
        let asked = asked.map_or("", |last| last.text.lines().last().unwrap_or_default());
        Some(Self {
            request: tokens(asked).into_iter().map(|word| word.letters).collect(),
            language: brief.language,
            may_say,
            instead: format!("{results} {refusal}").trim().into(),
            figures: (is_checkable && is_of_the_world).then(|| figures_given(request)),
            prompt: prompt_openings(request),
            earlier: if copies { earlier_sentences(request) } else { Vec::new() },
        })
    }
}

/// The numbers that are written in digits.
pub fn figures(text: &str) -> Vec<f64> {
    let figure = |run: &str| {
        let run = run.trim_matches(['.', ',']);
        let has_thousands = run.split(',').skip(1).all(|group| group.len() >= 3);
        run.replace(',', if has_thousands { "" } else { "." }).parse().ok()
    };
    text.split(|c: char| !c.is_ascii_digit() && !".,".contains(c)).filter_map(figure).collect()
}

fn figures_given(request: &GenerateRequest) -> Vec<f64> {
    let given = request.messages.iter().filter(|message| message.role() != Role::Assistant);
    given.flat_map(|message| figures(&message.text)).collect()
}

fn prompt_openings(request: &GenerateRequest) -> Vec<Vec<String>> {
    let told = request.messages.iter().filter(|message| message.role() == Role::System);
    // What is quoted is a memory or a note, and is there to be used.
    let orders = told.flat_map(|message| message.text.split('"').step_by(2)).flat_map(sentences);
    let orders = orders.filter(|sentence| Statement::new(sentence).instructs());
    let openings =
        orders.map(|it| Vec::from_iter(words::lowercase(it).into_iter().take(RECITED_WORDS)));
    openings.filter(|opening| opening.len() > 2).collect()
}

fn earlier_sentences(request: &GenerateRequest) -> Vec<Vec<String>> {
    let asked = request.messages.last().map_or("", |last| &last.text);
    let turns = request.messages.windows(2).filter(|turn| turn[1].role() == Role::Assistant);
    let (same, other): (Vec<_>, Vec<_>) = turns.partition(|turn| words::same(&turn[0].text, asked));
    let said = other.iter().flat_map(|turn| sentences(&turn[1].text));
    let said = said.filter(|sentence| !same.iter().any(|turn| turn[1].text.contains(sentence)));
    said.map(words::lowercase).filter(|words| words.len() >= LEAST_REPEATED_WORDS).collect()
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(['.', '!', '?', '\n'])
}
