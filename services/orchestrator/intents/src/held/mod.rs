//! Whether a command that the recogniser offers, held to the grammar, is what was said.

mod changes;

use self::changes::Changes;
use crate::{intent::Intent, matcher::Matcher, scene::Scene};

/// The gap up to which a reading is taken, and how much more for each word that both have: the
/// more of a command was heard exactly, the less likely it is to have been other talk.
const SMALL: (f32, f32) = (3.0, 0.5);
/// Up to this much more, it is asked about.
const MIDDLING: f32 = 2.5;

/// How far a held reading is believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
        let small = SMALL.0 + SMALL.1 * changes.kept() as f32;
        let by_gap = match gap {
            _ if gap <= small => Trust::Take,
            _ if gap <= small + MIDDLING => Trust::Ask,
            _ => return None,
        };
        let heard = heard();
        if heard.as_ref().is_some_and(|heard| !heard.is_refusal()) {
            return None;
        }
        let meant = self.recognize(held, None, scene)?;
        if matches!(meant, Intent::Unable(_)) || meant.calls().any(|call| self.is_dictated(call)) {
            return None;
        }
        let most = changes.most_trust(self.acts(&meant), heard.is_some())?;
        Some((by_gap.min(most), meant))
    }
}
