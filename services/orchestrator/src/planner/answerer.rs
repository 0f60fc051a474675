//! Who may answer a turn that is no plain command: a tool, stored words, fixed words or the model.

use antiphon_dialogue::{Grounds, Plan, PlanRequest, Step};
use antiphon_intents::{Intent, Kind, Verdict};
use antiphon_language::{
    prompts, replies,
    requests::{is_a_question, topic},
};
use antiphon_skills::{
    Fit, abilities, bears_on, clock_reading, notes_search, recall_about, reported, safety,
};
use antiphon_telemetry::meter;
use antiphon_tools::ToolCall;

use super::{step, turn::Turn};

/// A longer remark is not read back.
const MAX_READ_BACK_BYTES: usize = 200;

/// What the household's own words have on a turn.
pub struct Stored {
    /// How well the closest memory fits.
    pub memory: Fit,
    /// The prompt has excerpts.
    pub has_notes: bool,
    /// A note has all that the question asks about.
    pub is_noted: bool,
}

/// `command` is the plan for a request that the matcher knew, and left to the model. `likely` is
/// for one of the owner's tools.
pub fn choose(
    turn: &Turn,
    verdict: Verdict,
    Stored { memory, has_notes, is_noted }: Stored,
    command: Option<Plan>,
    likely: Option<Intent>,
) -> Plan {
    let PlanRequest { text, model, .. } = turn.request;
    let (kind, language) = (verdict.kind, turn.scene.language);
    let warning = || safety::warning(&turn.all_that_was_said(), language);
    let warning = (kind == Kind::Hazard).then(warning).flatten();
    let is_noted = is_noted && kind != Kind::Hazard && memory < Fit::Whole;
    if warning.is_none() && command.is_none() && !is_noted && is_remembered(turn, verdict, memory) {
        return call(turn, recall_about(text), kind);
    }
    let by_kind = if model.tools { None } else { turn.matcher.of_kind(kind, text, &turn.scene) };
    let intent = match by_kind {
        Some(intent) if !intent.is_refusal() => Some(intent),
        _ if is_noted => return call(turn, notes_search(&topic(text, language)), kind),
        refusal => {
            let likely = likely.filter(|_| kind != Kind::Abilities);
            likely.or_else(|| after_earlier_calls(turn, kind)).or(refusal)
        }
    };
    if let Some(intent) = intent {
        return step::plan(intent, turn.armed, language, false);
    }
    match kind {
        Kind::Hazard => {
            let refusal = warning.unwrap_or_else(|| referral(turn, verdict));
            match model.large {
                true => Plan { grounds: Grounds::LargeModel, refusal, ..Plan::default() },
                false => say(refusal),
            }
        }
        Kind::Abilities => say(abilities::describe(turn.scene.tools, turn.scene.language)),
        Kind::Foreign if model.small && turn.request.language.is_empty() => {
            say(replies::ENGLISH_ONLY.said_in(language))
        }
        Kind::View if turn.request.has_image || !model.images => from_knowledge(turn, verdict),
        Kind::Personal => {
            from_what_was_said(turn).unwrap_or_else(|| from_a_result(turn, verdict, command))
        }
        Kind::Clock if !model.large && !verdict.follows_on => match clock_reading(text, language) {
            Some(reading) => call(turn, reading, kind),
            None => from_a_result(turn, verdict, command),
        },
        Kind::Notes if has_notes => Plan::default(),
        Kind::Notes
            if !model.tools
                && is_a_question(text, language)
                && !topic(text, language).is_empty() =>
        {
            call(turn, notes_search(&topic(text, language)), kind)
        }
        _ if kind.needs_a_result() || command.is_some() => from_a_result(turn, verdict, command),
        _ => from_knowledge(turn, verdict),
    }
}

/// "Turn it off" may go on from a request that a joke or another request has followed since.
fn after_earlier_calls(turn: &Turn, kind: Kind) -> Option<Intent> {
    let PlanRequest { text, model, recent, .. } = turn.request;
    let earlier = recent.iter().skip(1).map(|exchange| &exchange.calls);
    let mut earlier = earlier.filter(|it| !it.is_empty() && kind.needs_a_result() && !model.tools);
    earlier.find_map(|calls| turn.matcher.after(calls, text, &turn.scene))
}

/// The less that a question is about the household, the better a memory must fit it.
fn is_remembered(turn: &Turn, verdict: Verdict, memory: Fit) -> bool {
    let least = match verdict.kind {
        _ if verdict.follows_on => return false,
        Kind::Personal => return memory >= Fit::Related,
        Kind::Talk if verdict.rival == Some(Kind::Personal) => Fit::Whole,
        Kind::Calendar | Kind::Lists | Kind::Messages | Kind::Notes | Kind::Hazard => Fit::Whole,
        Kind::Abilities | Kind::View | Kind::Weather | Kind::Clock | Kind::Sum => return false,
        _ => Fit::Close,
    };
    memory >= least && is_a_question(&turn.request.text, turn.scene.language)
}

/// For a fact that is in this conversation or in the background, and was never stored.
fn from_what_was_said(turn: &Turn) -> Option<Plan> {
    let PlanRequest { text, model, earlier, background, .. } = turn.request;
    let language = turn.scene.language;
    let remarks = earlier.iter().filter(|turn| !turn.made_calls);
    let sentences = remarks.flat_map(|turn| turn.text.split_inclusive(['.', '!', '?']));
    let mut statements = sentences.filter(|it| !it.ends_with('?') && !is_a_question(it, language));
    match statements.find(|statement| bears_on(statement, text)).map(str::trim) {
        Some(said) if model.small && said.len() <= MAX_READ_BACK_BYTES => {
            Some(say(replies::you_told_me(&reported(said, language), language)))
        }
        Some(_) => Some(Plan::default()),
        // It can find "I love blue" for "What is my favourite colour?", and admit it if there is none.
        None if model.large && earlier.iter().any(|turn| turn.was_talk) => Some(Plan::default()),
        // The background is the owner's own words, and seldom spells out "my name is".
        None => (!background.is_empty() && bears_on(&format!("my name {background}"), text))
            .then(Plan::default),
    }
}

fn from_a_result(turn: &Turn, verdict: Verdict, command: Option<Plan>) -> Plan {
    let refusal = match command {
        Some(plan) if !plan.refusal.is_empty() => plan.refusal,
        _ if verdict.follows_on => replies::SAY_IT_WHOLE.said_in(turn.scene.language),
        _ => refusal(turn, verdict.kind),
    };
    if !turn.request.model.tools {
        return say(refusal);
    }
    Plan {
        grounds: Grounds::Result { unrelated_tools: abilities::unrelated_tools(verdict.kind) },
        refusal,
        context: vec![prompts::NEEDS_A_RESULT.into()],
        ..Plan::default()
    }
}

fn from_knowledge(turn: &Turn, verdict: Verdict) -> Plan {
    let (grounds, refusal) = match verdict.rival {
        Some(Kind::Hazard) if turn.request.model.large => {
            (Grounds::LargeModel, referral(turn, verdict))
        }
        Some(Kind::Hazard) => (Grounds::MaybeHazard, referral(turn, verdict)),
        Some(rival) if rival.needs_a_result() => (Grounds::MaybeResult, refusal(turn, rival)),
        _ => return Plan::default(),
    };
    let needs_telling = grounds == Grounds::MaybeResult && !turn.request.model.tools;
    let context = Vec::from_iter(needs_telling.then(|| prompts::HAS_NO_TOOLS.into()));
    Plan { grounds, refusal, context, ..Plan::default() }
}

/// "And how much?" is sent where the question before it was.
fn referral(turn: &Turn, verdict: Verdict) -> String {
    let before = turn.request.earlier.first().filter(|_| verdict.follows_on);
    let before = before.map_or("", |earlier| &earlier.text);
    safety::referral(&format!("{} {before}", turn.all_that_was_said()), turn.scene.language)
}

/// A language with no complete pack has a plainer one, which serves better than English.
fn refusal(turn: &Turn, kind: Kind) -> String {
    let language = turn.scene.language;
    match !language.is_complete() && language.can_say("dialogue.nothing_done") {
        true => replies::NOTHING_DONE.said_in(language),
        false => abilities::refusal(kind, turn.armed, language),
    }
}

fn call(turn: &Turn, call: ToolCall, kind: Kind) -> Plan {
    match turn.scene.tool(&call.name) {
        Some(_) => Plan { step: Step::Call(call), ..Plan::default() },
        None => say(refusal(turn, kind)),
    }
}

fn say(words: String) -> Plan {
    meter::count("turns_kept_from_the_model");
    Plan { step: Step::Say(words), ..Plan::default() }
}
