//! Casual talk of timers, alarms and reminders: "rice, twenty minutes", "the eggs are out, so never
//! mind that one". It is read in the light of what is set. A change is asked about first unless
//! every word of its clause has a place, and the rest of the turn has no say in it.

mod amending;
mod asking;
mod changing;
mod meant;
mod starting;

use antiphon_intents::{Draft, Intent, Scene};
use antiphon_language::cues::Said;
use antiphon_tools::ToolCall;
use serde_json::Value;

use super::{RULES, picking::TIMER_TOOLS, slots::last_call};
use crate::{
    spoken_of::Talk,
    sums::SUM_TOOLS,
    support::tagged::{Word, has},
};

pub fn revise(draft: &Draft) -> Option<Intent> {
    let own = read(draft);
    own.as_ref().or(draft.plain).and_then(|intent| as_a_question(intent, draft)).or(own)
}

/// Some if the words may not mean the change, whichever reader found it.
fn as_a_question(intent: &Intent, draft: &Draft) -> Option<Intent> {
    let Draft { utterance, scene, matcher, .. } = *draft;
    (is_ours(intent) && matcher.acts(intent)).then_some(())?;
    let talk = Talk::of(utterance)?;
    let is_in_doubt = |call: &ToolCall| match &*call.name {
        "cancel_timer" => {
            let kind = meant::kind(&talk.words);
            let of_the_kind = scene.pending.iter().filter(|it| kind == Some(it.kind));
            // "Both timers" of three, and "I don't need an alarm next week".
            talk.has("both") && of_the_kind.count() > 2
                || talk.has("unwanted")
                    && !talk.has("outright")
                    && Said::new(utterance.text, utterance.language).has("casual.not_for_good")
        }
        // "Sorry, it's Tuesday" may only tell the day.
        "move_alarm" => {
            talk.has("telling") && !talk.has("replacing making move alarm reminder later earlier")
        }
        _ => false,
    };
    let asked = |part: &Intent| match part {
        Intent::Call(call) if is_in_doubt(call) => Intent::Doubt(call.clone()),
        part => part.clone(),
    };
    intent.calls().any(is_in_doubt).then(|| Intent::several(intent.parts().iter().map(asked)))
}

fn read(draft: &Draft) -> Option<Intent> {
    let Draft { plain, utterance, scene, .. } = *draft;
    let mut talk = Talk::of(utterance)?;
    meant::mark_labels(&mut talk, scene);
    if let Some(timer) = plain.and_then(|plain| starting::in_place_of_a_snooze(plain, &talk, scene))
    {
        return Some(timer);
    }
    // "Half six" is also a sum.
    let is_a_sum = plain.is_some_and(|it| it.calls().any(|call| SUM_TOOLS.contains(&&*call.name)));
    let is_free = plain.is_none_or(|plain| gives_way(plain, &talk, scene));
    (is_free || is_a_sum).then_some(())?;
    let intent = amending::read(&talk, scene).or_else(|| {
        (is_free && !is_taken_back(&talk)).then_some(())?;
        (changing::read(&mut talk, scene))
            .or_else(|| asking::read(&talk, scene))
            .or_else(|| starting::read(&talk, scene))
    })?;
    let requests = talk.requests(draft);
    let is_another = |call: &ToolCall| {
        let is_the_same = intent.calls().any(|own| own.name == call.name);
        call.name.starts_with("set_") || call.arguments()["label"].is_string() && !is_the_same
    };
    let stands_alone =
        |it: &Intent| !is_ours(it) && it.follow_up().is_none() || it.calls().any(is_another);
    let is_the_only = requests.iter().filter(|it| it.calls().next().is_some()).count() <= 1;
    (is_the_only && !requests.iter().any(stands_alone)).then_some(intent)
}

/// Whether what is set says more than the reading that was made without it.
fn gives_way(plain: &Intent, talk: &Talk, scene: &Scene) -> bool {
    if is_ours(plain) {
        // "Another one ten minutes later" is no snooze just after an alarm was set.
        let snoozes = plain.calls().any(|call| call.name == "snooze_alarm");
        return meant::has_a_rank(talk) || snoozes && last_call(scene, &["set_reminder"]).is_some();
    }
    // "Take three minutes off the sponges" is no matter for the shopping list.
    plain.is_refusal()
        || talk.has("label") && !talk.lengths.is_empty() && talk.has("less more")
        || talk.has("all_running") && last_call(scene, TIMER_TOOLS).is_some()
        || talk.has("resume") && plain.follow_up().is_some()
}

/// "Cancel the rice, no, wait".
fn is_taken_back(talk: &Talk) -> bool {
    const ASKING: &str = "cancel skip pause resume restart move more less length timer";
    let mut after_a_request =
        talk.clauses.iter().skip_while(|it| !has(talk.within(it), ASKING)).skip(1);
    after_a_request.any(|it| {
        let said = Said::new(&talk.utterance.text[it.clone()], talk.utterance.language);
        (said.begins("turns.taking_back") || said.has("turns.dissent"))
            && !has(talk.within(it), "unwanted")
    })
}

/// Whether "the short one" is meant by its rank, since none is called that.
pub fn is_by_rank(draft: &Draft) -> bool {
    Talk::of(draft.utterance).is_some_and(|mut talk| {
        meant::mark_labels(&mut talk, draft.scene);
        !draft.scene.pending.is_empty() && meant::has_a_rank(&talk)
    })
}

fn is_ours(intent: &Intent) -> bool {
    intent.calls().any(|call| RULES.has_tool(&call.name))
}

fn made(tool: &str, arguments: Value, is_sure: bool) -> Intent {
    let call = ToolCall::new(tool, arguments).without_nulls();
    if is_sure { Intent::Call(call) } else { Intent::Doubt(call) }
}

/// A word that names nothing that is set, and is in no list.
fn is_stray(word: &Word) -> bool {
    !word.is("label") && (!word.is_known() || word.is("timed"))
}

/// A condition, a question for advice, or somebody else's order.
fn is_hedged(talk: &Talk) -> bool {
    let reports = |words: &[Word]| {
        let mut said = words.iter().skip_while(|it| !it.is("reported"));
        said.next().is_some() && said.next().is_none_or(|it| it.is_known() && it.number.is_none())
    };
    talk.words.iter().any(|it| it.is("hedge") && !it.is("label length"))
        || talk.clauses.iter().any(|it| reports(talk.within(it)))
}

/// "Ten" of "another ten", but not the "one" of "that one".
fn is_a_count(word: &Word) -> bool {
    word.number.is_some_and(|it| it >= 1.0) && !word.is("length one when")
}
