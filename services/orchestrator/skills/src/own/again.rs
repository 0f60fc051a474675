//! "Again!", "roll again": the last call once more.

use antiphon_intents::Intent;
use antiphon_language::{cues::Said, times};
use antiphon_tools::ToolCall;

use super::{
    Found, MAX_BYTES, OwnTools,
    card::Manner,
    lexicon::{Lexicon, Weight, Word},
};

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
        let is_a_game = card.is_a_game();
        let for_a_player = before_a_player(text, &card.lexicon).filter(|_| is_a_game);
        let is_a_turn = is_a_game && is_somebodys_turn(text, &card.lexicon);
        let text = for_a_player.unwrap_or(text);
        let named = card.lexicon.words(text).into_iter().filter(|it| card.is_among(it, &card.name));
        let named = Vec::from_iter(named.map(|word| word.span));
        let rest = Said::new(&times::without(text, &named), self.language);
        let is_a_go = for_a_player.is_some() && rest.is_only(&["own.again", "own.a_go"], &AROUND);
        (is_a_turn || is_a_go || rest.is_only(&["own.again"], &AROUND)).then_some(())?;
        // A bare "again" may only ask to hear the reply again, and must not feed the cat twice.
        let is_sure =
            card.manner == Manner::Reads || !is_a_clients && (is_a_game || !named.is_empty());
        let call = ToolCall::new(&last.name, last.arguments().clone());
        let intent = if is_sure { Intent::Call(call) } else { Intent::Doubt(call) };
        Some(Found { intent, is_sure: true, unfinished: None, is_whole: true, card: card.clone() })
    }
}

/// "Now it's Ben's go", "Mum's turn".
fn is_somebodys_turn(text: &str, lexicon: &Lexicon) -> bool {
    let said = Said::new(text, lexicon.language);
    let rest = said.without(&[&AROUND[..], &["own.a_turn", "own.around_a_turn"]].concat());
    said.has("own.a_turn")
        && rest.words().len() <= 1
        && !said.has_any(&["common.negations", "dialogue.question_words"])
}

/// What comes before a closing "for Ana" or "for my brother".
fn before_a_player<'a>(text: &'a str, lexicon: &Lexicon) -> Option<&'a str> {
    let words = lexicon.words(text);
    let at = words.iter().rposition(|it| lexicon.lists("own.for_player", it))?;
    let is_a_player = |it: &Word| it.is_a_name || lexicon.lists("own.players", it);
    let rest = &words[at + 1..];
    let fits = rest.iter().any(is_a_player)
        && rest.iter().all(|it| is_a_player(it) || it.weight != Weight::Telling);
    fits.then(|| &text[..words[at].span.start])
}
