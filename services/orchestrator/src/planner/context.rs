//! The memories and notes that bear on a turn.

use std::time::Duration;

use antiphon_intents::{Kind, Verdict};
use antiphon_language::{
    prompts,
    requests::{is_a_question, topic},
    signs::is_acknowledgement,
    wording::brief,
};
use antiphon_skills::{Memory, Recalled, Toolbox, note_answers, notes_search};
use antiphon_tools::{Outcome, Risk};
use tokio::time::{timeout, timeout_at};

use super::turn::Turn;

/// Every character is prefilled before the first word of the reply.
const MAX_NOTES_CHARS: usize = 1200;
/// Apart from the turn's deadline, which a slow embedding may have used up.
const RECALL_DEADLINE: Duration = Duration::from_millis(200);

pub async fn memories(
    turn: &Turn<'_>,
    kind: Kind,
    memory: &Memory,
    vector: Option<&[f32]>,
) -> Recalled {
    let (text, most) = (&turn.request.text, turn.routing.memories as usize);
    if kind == Kind::Definition || is_acknowledgement(text, turn.scene.language) {
        return Recalled::default();
    }
    timeout(RECALL_DEADLINE, memory.recall(text, vector, most)).await.unwrap_or_default()
}

/// A line for the prompt, if any note matches.
pub async fn notes(turn: &Turn<'_>, kind: Kind, toolbox: &Toolbox) -> Option<String> {
    // Such a model is not asked: the note itself is read out.
    if kind != Kind::Notes || (turn.is_guarded() && !turn.request.model.tools) {
        return None;
    }
    Some(prompts::notes(&brief(&search(turn, toolbox).await?.content, MAX_NOTES_CHARS)))
}

/// Whether a note answers a question about the household that does not speak of notes.
pub async fn is_noted(turn: &Turn<'_>, verdict: Verdict, toolbox: &Toolbox) -> bool {
    let (text, language) = (&turn.request.text, turn.scene.language);
    // One word in common is chance, unless only the household could know the answer.
    let least = match verdict.kind {
        Kind::Personal => 1,
        Kind::HouseAsk | Kind::Calendar | Kind::Messages | Kind::Orders | Kind::OtherAct => 2,
        Kind::Talk if verdict.rival.is_some_and(Kind::needs_a_result) => 2,
        _ => return false,
    };
    if !turn.is_guarded() || turn.request.model.tools || !is_a_question(text, language) {
        return false;
    }
    let spoken = search(turn, toolbox).await.and_then(|found| found.spoken);
    spoken.is_some_and(|note| note_answers(&note, text, least, language))
}

/// None unless a note was found.
async fn search(turn: &Turn<'_>, toolbox: &Toolbox) -> Option<Outcome> {
    let search = turn
        .armed
        .assess(&notes_search(&topic(&turn.request.text, turn.scene.language)), turn.scene.language)
        .ok();
    let search = search.filter(|search| search.risk == Risk::Safe)?;
    let found = timeout_at(turn.deadline, toolbox.run(search, turn.request.caller.clone()));
    found.await.ok().filter(|outcome| outcome.card.is_some())
}
