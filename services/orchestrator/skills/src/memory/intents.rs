//! Asking to remember, forget and recall.

use antiphon_intents::{Draft, Heard, Intent, Kind, RuleSet, Scene, call};
use antiphon_language::{
    cues::{Said, has_a_question_mark},
    grammar::Utterance,
};
use antiphon_speakable::{Break, Segmenter};
use antiphon_tools::ToolCall;
use serde_json::json;

use crate::support::dictation::{ask_for_words, dictated};

pub const RULES: RuleSet = RuleSet {
    intents: &[("Remember", remember), ("Forget", forget), ("Recall", recall)],
    revisers: &[told_first],
    of_kind: &[(Kind::Remember, guess)],
    reads: &["recall"],
    acts: &["remember", "forget"],
    dictated: &["remember"],
    ..RuleSet::EMPTY
};

fn remember(heard: &Heard) -> Option<Intent> {
    let keep = |fact: &str| call("remember", json!({"fact": fact}));
    match heard.slot("text") {
        _ if heard.utterance.asks() => None,
        Some(_) if heard.is("offer") => Some(offer(dictated(heard)?)),
        Some(_) => keep(dictated(heard)?),
        None => ask_for_words(heard, "memory.what", keep),
    }
}

fn offer(fact: &str) -> Intent {
    Intent::Doubt(ToolCall::new("remember", json!({"fact": fact})))
}

/// "The code is 4512, hang on to that".
fn told_first(draft: &Draft) -> Option<Intent> {
    let Utterance { text, language, .. } = *draft.utterance;
    let said = Said::new(text, language);
    let (words, at) = (said.words(), said.place_of("memory.keep_that")?);
    let from = |at: usize| Said::new(&text[words[at].span.start..], language);
    let around =
        ["common.polite_openings", "turns.lead_ins", "turns.tails", "memory.around_keep_that"];
    let start = (1..=at).find(|&at| from(at).is_only(&["memory.keep_that"], &around))?;
    // "Remember that?" asks whether we do.
    let is_asked = has_a_question_mark(&text[words[at].span.start..]);
    if is_asked && !from(start).has("common.polite_openings") {
        return None;
    }
    let mut sentences = Segmenter::new(language.cutting_rules());
    sentences.push(&text[..words[start - 1].span.end]);
    sentences.end();
    let told = std::iter::from_fn(|| sentences.take(Break::Sentence)).last()?;
    let fact = statement(&told, draft.utterance)?;
    match words[start].after_pause {
        true => call("remember", json!({"fact": fact})),
        // "I can't remember that".
        false if language.words("turns.binding").contains(&words[start - 1].letters) => None,
        false => Some(offer(fact)),
    }
}

/// Without its lead-ins. None unless it states something that can be understood by itself.
fn statement<'a>(text: &'a str, whole: &Utterance) -> Option<&'a str> {
    let said = Said::new(text, whole.language).after(&["turns.lead_ins", "memory.lead_ins"]);
    let is_no_fact =
        ["turns.asking", "turns.verbs", "memory.unclear"].iter().any(|it| said.begins(it));
    let (first, last) = said.words().first().zip(said.words().last())?;
    (!is_no_fact && said.has("memory.stating")).then(|| &text[first.span.start..last.span.end])
}

/// For a turn that is known to be about what is to be remembered.
fn guess(utterance: &Utterance, _: &Scene) -> Option<Intent> {
    let said =
        Said::new(utterance.text, utterance.language).after(&["turns.lead_ins", "turns.urging"]);
    if utterance.asks() {
        None
    } else if said.begins("memory.forgetting") {
        // The tool asks, and names the memory.
        let about = said.after(&["memory.forgetting"]).words().first()?.span.start;
        call("forget", json!({"about": &utterance.text[about..]}))
    } else {
        statement(utterance.text, utterance).filter(|_| !said.has("memory.of_keeping")).map(offer)
    }
}

fn forget(heard: &Heard) -> Option<Intent> {
    match heard.slot("text") {
        _ if heard.utterance.asks() => None,
        _ if heard.is("all") => Some(Intent::Unable(heard.scene.language.line("memory.not_all"))),
        Some(_) => call("forget", json!({"about": dictated(heard)?})),
        None => call("forget", json!({})),
    }
}

fn recall(heard: &Heard) -> Option<Intent> {
    match heard.slot("text") {
        Some(_) => call("recall", json!({"about": dictated(heard)?})),
        None => call("recall", json!({})),
    }
}
