//! A take's cues, waiting to go out with their sound.

use std::collections::VecDeque;

use antiphon_proto::Cue;

/// Far more than five minutes of speech has. Further ones are ignored.
const MOST_WAITING: usize = 50_000;

pub struct Cues(VecDeque<Cue>);

impl Default for Cues {
    /// The first says that no phonemes are known, so that those of another take do not linger.
    fn default() -> Self {
        Self([Cue::default()].into())
    }
}

impl Cues {
    pub fn add(&mut self, cues: impl IntoIterator<Item = Cue>) {
        let room = MOST_WAITING - self.0.len();
        self.0.extend(cues.into_iter().filter(|cue| cue.at_ms >= 0.0).take(room));
    }

    /// Those in the take's first `sent_ms`, or all if it is `over`, for a take that began
    /// `start_ms` into its reply.
    pub fn due(&mut self, start_ms: f32, sent_ms: f32, over: bool) -> impl Iterator<Item = Cue> {
        let count = self.0.iter().take_while(|cue| over || cue.at_ms < sent_ms).count();
        self.0
            .drain(..count)
            .map(move |cue| Cue { at_ms: start_ms + cue.at_ms.min(sent_ms), ..cue })
    }
}
