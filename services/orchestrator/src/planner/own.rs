//! Where the owner's own tools stand among all that might answer a turn.

use std::{sync::Arc, time::Duration};

use antiphon_bus::Directory;
use antiphon_intents::{Intent, Matcher, Verdict};
use antiphon_language::Language;
use antiphon_skills::{Found, OwnTools, SUM_TOOLS, Signs};
use antiphon_tools::{Armed, Spec};
use jiff::ZonedDateTime;

use super::{
    kind,
    near::{self, Embeddings},
    turn::Turn,
};

/// Between rounds of embedding, since a busy house arms the tools anew many times a second.
pub const EMBED_REST: Duration = Duration::from_secs(1);
/// A turn's own embedding may have to wait for a batch.
const BATCH: usize = 8;

/// None if there are none.
pub fn tools(
    armed: &Armed,
    clients: &[Spec],
    matcher: &Matcher,
    language: Language,
    now: &ZonedDateTime,
) -> Option<OwnTools> {
    let own = Vec::from_iter(armed.specs().iter().filter(|it| !matcher.is_built_in(&it.name)));
    let clients =
        Vec::from_iter(clients.iter().filter(|it| !matcher.is_built_in(&it.name)).cloned());
    (own.len() + clients.len() > 0).then(|| OwnTools::new(&own, &clients, language, now.clone()))
}

/// So that no turn waits for a hundred descriptions. Returns whether the encoder was there.
pub async fn embed_ahead(tools: &OwnTools, directory: &Directory, embeddings: &Embeddings) -> bool {
    for batch in embeddings.missing(tools.texts()).chunks(BATCH) {
        if embeddings.learn(directory, batch.to_vec()).await.is_none() {
            return false;
        }
    }
    true
}

/// Those that are embedded with the turn's words: a client's, which were not known ahead.
pub fn new_texts(turn: &Turn, embeddings: &Embeddings) -> Vec<String> {
    let mut texts = embeddings.missing(turn.own.iter().flat_map(OwnTools::texts));
    texts.truncate(BATCH);
    texts
}

/// A tool that was plainly asked for by name, one that is surer than a command's doubt or question,
/// or any that is likely where the command is refused.
pub async fn in_place_of(
    command: &Intent,
    turn: &Turn<'_>,
    embeddings: &Arc<Embeddings>,
) -> Option<Intent> {
    let (tools, text) = (turn.own.as_ref()?, &turn.request.text);
    let found = match command {
        Intent::Call(call) | Intent::Doubt(call) if !turn.matcher.is_built_in(&call.name) => {
            return None;
        }
        Intent::Call(call)
            if turn.matcher.is_dictated(call) || SUM_TOOLS.contains(&&*call.name) =>
        {
            return None;
        }
        // What the house has by that name is the house's.
        Intent::Call(call) if call.name.starts_with("home_") => return None,
        Intent::Call(call) => tools.by_words(text).filter(|found| found.is_named_in(call))?,
        Intent::Say(_) => return None,
        Intent::Several(_) if !command.is_refusal() => return None,
        _ => {
            let vector = near::embed(turn, text, new_texts(turn, embeddings), embeddings).await;
            let verdict = kind::judge(turn, vector.as_deref(), embeddings).await;
            let found = find(turn, verdict, vector.as_deref(), embeddings)?;
            (found.is_sure || command.is_refusal()).then_some(found)?
        }
    };
    intent(turn, found).await
}

pub fn find(
    turn: &Turn,
    verdict: Verdict,
    vector: Option<&[f32]>,
    embeddings: &Embeddings,
) -> Option<Found> {
    // The scores are for one encoder's cosines.
    let vector = vector.filter(|_| embeddings.suit_the_classifier());
    let nearness = |text: &str| embeddings.cosine(vector?, text);
    let signs = Signs {
        verdict: Some(verdict),
        nearness: Some(&nearness),
        last_calls: turn.scene.last_calls,
    };
    turn.own.as_ref()?.find(&turn.request.text, signs)
}

pub async fn intent(turn: &Turn<'_>, found: Found) -> Option<Intent> {
    let intent = match found.unfinished {
        Some(call) => Intent::Doubt(near::with_arguments(turn, call).await?),
        None => found.intent,
    };
    turn.takes(&intent).then_some(intent)
}
