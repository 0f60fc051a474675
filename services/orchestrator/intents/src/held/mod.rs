//! Whether a command that the recogniser offers, held to the grammar, is what was said.

mod changes;
mod manner;

use antiphon_language::signs::is_unfinished;

use self::changes::{Changes, Stake};
use crate::{intent::Intent, matcher::Matcher, scene::Scene};

/// The gap up to which a reading is taken, and how much more for each telling word that both have:
/// the more of a command was heard exactly, the less likely it is to have been other talk.
const SMALL: (f32, f32) = (3.0, 0.75);
/// Up to this much more, it is asked about.
const MIDDLING: f32 = 2.5;
/// Up to this gap, words that sound very like the name of a thing are taken for it.
const SMALL_FOR_ANOTHER_THING: f32 = 2.5;

/// How far a held reading is believed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trust {
    Ask,
    Take,
}

impl Matcher {
    /// `heard` says what the `free` words mean, and `gap` is how much likelier they are than the
    /// `held` ones, as a natural logarithm. Gives what those mean too, unless they are ignored.
    pub fn weigh(
        &self,
        free: &str,
        heard: impl FnOnce() -> Option<Intent>,
        held: &str,
        gap: f32,
        scene: &Scene,
    ) -> Option<(Trust, Intent)> {
        let changes = Changes::between(free, held, scene);
        let small = SMALL.0 + SMALL.1 * changes.telling_words_kept() as f32;
        // The beam would finish the sentence for a speaker who has only paused.
        if gap.is_nan() || gap > small + MIDDLING || is_unfinished(free, scene.language) {
            return None;
        }
        let (heard, meant) = (heard(), self.recognize(held, None, scene)?);
        let has_a_refusal = |intent: &Intent| intent.parts().iter().any(Intent::is_refusal);
        let only_confirms = match (&heard, &meant) {
            (Some(Intent::Doubt(doubted)), Intent::Call(call)) => doubted.is_same_as(call),
            _ => false,
        };
        if heard.as_ref().is_some_and(|heard| !has_a_refusal(heard) && !only_confirms)
            || matches!(meant, Intent::Unable(_))
            || meant.calls().any(|call| self.is_dictated(call))
        {
            return None;
        }
        // With no gap the recogniser itself prefers the held words, and wrote the free ones only
        // because it chooses a token at a time.
        let (acts, is_preferred) = (self.acts(&meant), gap < 0.0);
        let were_refused = heard.as_ref().is_some_and(Intent::is_refusal);
        let is_misheard = changes.is_one_slip() || !acts && !were_refused && changes.is_garbled();
        let is_taken = match changes.stake(acts, were_refused) {
            Stake::Sense if is_preferred => false,
            Stake::Sense => return None,
            Stake::Detail => false,
            Stake::Thing => is_preferred || is_misheard && gap <= SMALL_FOR_ANOTHER_THING,
            Stake::Wording => gap <= small,
        };
        Some((if is_taken { Trust::Take } else { Trust::Ask }, meant))
    }
}
