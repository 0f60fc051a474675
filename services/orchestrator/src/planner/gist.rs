//! The last-resort readers and the owner's tools, tried on a turn without its talk.

use std::sync::Arc;

use antiphon_dialogue::PlanRequest;
use antiphon_intents::{Intent, Kind, Verdict};

use super::{
    kind,
    near::{self, Embeddings},
    own,
    turn::Turn,
};

/// `whole` is the verdict on all the words. Only that can show them to be talk, or a hazard.
pub async fn intent(
    turn: &Turn<'_>,
    whole: Verdict,
    embeddings: &Arc<Embeddings>,
) -> Option<Intent> {
    let may_need_a_result = whole.rival.unwrap_or(whole.kind).needs_a_result();
    if !may_need_a_result || turn.request.model.tools || !turn.is_guarded() {
        return None;
    }
    let gist = turn.matcher.gist(&turn.request.text, &turn.scene)?;
    let request = &PlanRequest { text: gist.request.clone(), ..turn.request.clone() };
    let turn = &Turn { request, own: turn.own.clone(), ..*turn };
    let vector = near::embed(turn, &request.text, Vec::new(), embeddings).await;
    let verdict = kind::judge(turn, vector.as_deref(), embeddings).await;
    if verdict.kind == Kind::Hazard {
        return None;
    }
    let by_kind = turn.matcher.of_kind(verdict.kind, &request.text, &turn.scene);
    let by_kind = by_kind.filter(|intent| !intent.is_refusal());
    let intent = match own::find(turn, verdict, vector.as_deref(), embeddings) {
        Some(found) if found.is_sure || by_kind.is_none() => own::intent(turn, found).await,
        _ => by_kind,
    };
    turn.matcher.weighed(intent?, &gist, &turn.scene)
}
