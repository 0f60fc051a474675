//! How people start when they speak to an assistant. A model that learnt from audiobooks hears
//! "Oz" for a noisy "pause", so these win when it is in doubt.

use crate::pieces::Pieces;

/// The built-in commands, and the answers and questions that must not lose to them. "Forget" is
/// left out, since its first piece is the word "for".
const ENGLISH: &str = "what time is it|what's the time|what's the date|what day is it|\
    what's the weather|what is the weather|what's the temperature|what is the temperature|\
    set a timer for|start a timer for|cancel all timers|cancel the timer|timer status|\
    pause timer|pause the timer|resume timer|resume the timer|next track|previous track|skip|\
    turn on the|turn off the|turn on lights|turn off lights|open the|close the|lock the|\
    unlock the|activate|never mind|remind me|remember that|\
    yes|yeah|no|okay|stop|wait|thanks|is the|are the|how|why|who|when|where|tell me|can you";
/// Added to a logit, it makes a token twenty times likelier.
const BONUS: f32 = 3.0;

#[derive(Default)]
pub struct Openings(Vec<Vec<u32>>);

impl Openings {
    pub fn english(pieces: &Pieces) -> Self {
        let spellings = ENGLISH.split('|').flat_map(|opening| {
            [format!(" {opening}"), format!(" {}{}", opening[..1].to_uppercase(), &opening[1..])]
        });
        Self(pieces.spell(spellings))
    }

    /// The token that goes on with an opening, if one is nearly as likely as `likeliest`.
    pub fn prefer(&self, written: &[u32], logits: &[f32], likeliest: u32) -> u32 {
        let logit = |token: u32| logits.get(token as usize).copied().unwrap_or(f32::MIN);
        let next = self.0.iter().filter_map(|opening| opening.strip_prefix(written)?.first());
        let best = next.copied().max_by(|&a, &b| logit(a).total_cmp(&logit(b)));
        best.filter(|&token| logit(token) + BONUS > logit(likeliest)).unwrap_or(likeliest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_opening_wins_only_a_close_call_and_only_from_the_start() {
        let (pieces, _) = Pieces::from_list("▁Never 0\n▁mind 1\n▁mine 2\n▁m 3\n▁I 4").unwrap();
        let openings = Openings::english(&pieces);
        assert_eq!(openings.prefer(&[0], &[0.0, 8.0, 9.0, 8.5, 0.0], 2), 1);
        assert_eq!(openings.prefer(&[0], &[0.0, 5.0, 9.0, 8.5, 0.0], 2), 2);
        assert_eq!(openings.prefer(&[4, 0], &[0.0, 8.0, 9.0, 8.5, 0.0], 2), 2);
    }
}
