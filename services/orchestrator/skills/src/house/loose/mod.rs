//! The loose reading: an action, targets and values in any order, for words that fit no template.
//!
//! Each word is tagged from the pack's `loose.yaml` and the house's names, the words are cut into
//! clauses, and each clause becomes requests for the resolver. A word that has no part in any of
//! that stops the whole reading, which is what keeps ordinary talk from acting. Only a clause of
//! talk beside the order may have such words.

mod action;
mod asides;
mod before;
mod clauses;
mod deeds;
mod frame;
mod guess;
mod lexicon;
mod mentioned;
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

use antiphon_intents::{Draft, Intent, Kind, RuleSet, Scene};
use antiphon_language::grammar::Utterance;
use antiphon_tools::ToolCall;

use self::{
    lexicon::Lexicon,
    plan::Need,
    sentence::Sentence,
    tagger::{NamesWin, Tagger},
    word::Word,
};
use super::{finder::Finder, unknown_light};

pub const RULES: RuleSet = RuleSet {
    readers: &[read],
    revisers: &[unknown_light::revise, guess::said_to_somebody, revise, among_talk],
    of_kind: &[
        (Kind::HouseAct, guess::guess),
        (Kind::HouseAct, mentioned::the_other_way),
        (Kind::HouseAsk, mentioned::state),
        (Kind::Media, guess::guess),
        (Kind::Orders, guess::offer),
    ],
    ..RuleSet::EMPTY
};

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
    let asked = std::iter::once_with(|| question::turned_round(&taggings[0])).flatten();
    let taggings = taggings.iter().cloned().chain(placed).chain(asked);
    let sentences = taggings.map(|words| Sentence::of(&words, Vec::new(), utterance, &finder));
    plan::surest(sentences.map(|sentence| plan::intent(&sentence?, scene)))
}

/// For what nothing else could read. The talk must not be a request for another skill.
fn among_talk(draft: &Draft) -> Option<Intent> {
    let Draft { utterance, scene, matcher, plain } = draft;
    let lexicon = Lexicon::of(utterance.language);
    if plain.is_some_and(|it| !it.is_refusal())
        || utterance.tokens().len() > MAX_TOKENS
        || !lexicon.passes_over_talk
    {
        return None;
    }
    let words = Tagger::new(utterance, &lexicon, scene).words(NamesWin::IfLonger);
    let is_a_request = |talk: &[Word]| {
        let text = Vec::from_iter(talk.iter().map(|word| &*word.text)).join(" ");
        let intent = matcher.request(&text, &Scene { last_calls: &[], ..**scene });
        intent.is_some_and(|it| match it {
            Intent::Call(call) => call.name != super::control::NAME,
            Intent::Doubt(_) => false,
            _ => !asides::tells(talk) || !it.is_refusal(),
        })
    };
    asides::cuts(&words).into_iter().find_map(|cut| {
        let placed = std::iter::once_with(|| nicknames::with_whole_places(cut.order, scene));
        let intents = [cut.order.to_vec()].into_iter().chain(placed.flatten()).map(|order| {
            let sentence = Sentence::of(&order, cut.asides(), utterance, &Finder::of(scene))?;
            plan::intent(&Some(sentence).filter(|it| !it.orders.is_empty())?, scene)
        });
        let intent = plan::surest(intents).filter(|it| Need::of(it) != Need::OtherWords)?;
        (!cut.asides().iter().any(|talk| is_a_request(&talk.words))).then_some(intent)
    })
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
