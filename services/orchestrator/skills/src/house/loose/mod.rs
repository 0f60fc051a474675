//! The loose reading: an action, targets and values in any order, for words that fit no template.
//!
//! Each word is tagged from the pack's `loose.yaml` and the house's names, the words are cut into
//! clauses, and each clause becomes requests for the resolver. A word that has no part in any of
//! that stops the whole reading, which is what keeps ordinary talk from acting.

mod action;
mod before;
mod clauses;
mod deeds;
mod frame;
mod lexicon;
mod nicknames;
mod noun;
mod orders;
mod plan;
mod question;
mod remark;
mod requests;
mod senses;
mod sentence;
mod tagger;
mod targets;
#[cfg(test)]
mod tests;
mod word;

use antiphon_intents::{Draft, Intent, RuleSet, Scene};
use antiphon_language::grammar::Utterance;
use antiphon_tools::ToolCall;

use self::{
    lexicon::Lexicon,
    plan::Need,
    sentence::Sentence,
    tagger::{NamesWin, Tagger},
};
use super::finder::Finder;

pub const RULES: RuleSet = RuleSet { readers: &[read], revisers: &[revise], ..RuleSet::EMPTY };

/// Nobody gives the house a longer order.
const MAX_TOKENS: usize = 60;

fn read(utterance: &Utterance, scene: &Scene) -> Option<Intent> {
    if utterance.tokens().len() > MAX_TOKENS {
        return None;
    }
    let lexicon = Lexicon::of(utterance.language);
    let tagger = Tagger::new(utterance, &lexicon, scene);
    let mut taggings = Vec::from_iter(
        [NamesWin::IfLonger, NamesWin::IfAsLong, NamesWin::Never].map(|it| tagger.words(it)),
    );
    taggings.dedup();
    let finder = Finder::of(scene);
    let placed =
        std::iter::once_with(|| nicknames::with_whole_places(&taggings[0], scene)).flatten();
    let taggings = taggings.iter().cloned().chain(placed);
    let sentences = taggings.map(|words| Sentence::of(&words, utterance, &finder));
    plan::surest(sentences.map(|sentence| plan::intent(&sentence?, scene)))
}

/// Whether every word has a part in calls to be made now, so that none of them can be a time.
pub fn is_all_for_now(utterance: &Utterance, scene: &Scene) -> bool {
    read(utterance, scene).is_some_and(|intent| Need::of(&intent) == Need::Nothing)
}

/// A template knows nothing of what came before, so it may ask needlessly or pick another player.
/// One also takes "all lights off" for a question.
fn revise(draft: &Draft) -> Option<Intent> {
    let (Draft { utterance, scene, matcher, .. }, plain) = (draft, draft.plain?);
    let is_ours = |call: &ToolCall| call.name.starts_with("home_");
    let only_asks = plain.calls().any(is_ours) && !matcher.acts(plain) && !utterance.asks();
    let goes_on = scene.last_calls.iter().any(is_ours)
        && plain.calls().any(is_ours)
        && scene.names.mentions(utterance).is_empty();
    let own = (only_asks || goes_on || matches!(plain, Intent::Ask { .. }))
        .then(|| read(utterance, scene))??;
    (Need::of(&own) == Need::Nothing && matcher.acts(&own) && plain.calls().all(is_ours))
        .then_some(own)
}
