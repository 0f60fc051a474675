//! The memories and notes that bear on a turn.

use std::time::Duration;

use antiphon_intents::Kind;
use antiphon_language::{prompts, requests::topic, signs::is_acknowledgement, wording::brief};
use antiphon_skills::{Memory, Recalled, Toolbox, notes_search};
use antiphon_tools::Risk;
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
    let search = turn
        .armed
        .assess(&notes_search(&topic(&turn.request.text, turn.scene.language)), turn.scene.language)
        .ok();
    let search = search.filter(|search| search.risk == Risk::Safe)?;
    let found = timeout_at(turn.deadline, toolbox.run(search, turn.request.caller.clone()));
    let found = found.await.ok().filter(|outcome| outcome.card.is_some())?;
    Some(prompts::notes(&brief(&found.content, MAX_NOTES_CHARS)))
}
