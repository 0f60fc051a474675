//! "Again!", "roll again": the last call once more.

use antiphon_intents::Intent;
use antiphon_language::{cues::Said, times};
use antiphon_tools::ToolCall;

use super::{Found, MAX_BYTES, OwnTools, card::Manner};

const AROUND: [&str; 5] = [
    "own.around_again",
    "common.openings",
    "common.polite_openings",
    "common.closings",
    "common.articles",
];

impl OwnTools {
    pub(super) fn again(&self, text: &str, last_calls: &[ToolCall]) -> Option<Found> {
        let last = last_calls.last().filter(|_| text.len() <= MAX_BYTES)?;
        let (card, is_a_clients) =
            self.cards.first()?.iter().find(|it| it.0.spec.name == last.name)?;
        let named = card.lexicon.words(text).into_iter().filter(|it| card.is_among(it, &card.name));
        let named = Vec::from_iter(named.map(|word| word.span));
        let rest = Said::new(&times::without(text, &named), self.language);
        rest.is_only(&["own.again"], &AROUND).then_some(())?;
        // A bare "again" may only ask to hear the reply again, and must not feed the cat twice.
        let is_a_game = card.name.iter().any(|it| card.lexicon.or_english_lists("own.games", it));
        let is_sure =
            card.manner == Manner::Reads || !is_a_clients && (is_a_game || !named.is_empty());
        let call = ToolCall::new(&last.name, last.arguments().clone());
        let intent = if is_sure { Intent::Call(call) } else { Intent::Doubt(call) };
        Some(Found { intent, is_sure: true, unfinished: None, is_whole: true, card: card.clone() })
    }
}
