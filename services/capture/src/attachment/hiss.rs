//! Notices the "s" that begins "stop" or "snooze", which the voice detector waits out.

use antiphon_audio::echo::Power;

const HOP_MS: u32 = 16;
/// A hiss has this share of its power in the treble.
const TREBLE: f32 = 0.35;
/// That is this many times the treble of the room's other sounds, and above -62 dBFS.
const ABOVE_ROOM: f32 = 5.0;
const FAINTEST: f32 = 6e-7;
/// It keeps this share of its greatest power, which a click or a clink does not.
const SUSTAINED: f32 = 0.2;
/// The room's level follows over about a third of a second.
const ROOM_FOLLOWS: f32 = 0.05;
/// An "s" lasts between these, in hops.
const SHORTEST: u32 = 3;
const LONGEST: u32 = 20;
/// Hops from its end until the detector has heard the vowel, past the silence of a "t".
const VOWEL_WITHIN: u32 = 18;
const LIKELY_SPEECH: f32 = 0.5;
/// After an "s" that no voice followed, hisses are part of the room for 5 s.
const IGNORED_HOPS: u32 = 312;

#[derive(Default)]
pub struct Hiss {
    room_treble: f32,
    peak: f32,
    /// Hops that hissed, and hops since the last of them.
    hissed: u32,
    since: u32,
    /// The detector has heard a voice since it began.
    voiced: bool,
    ignored: u32,
}

impl Hiss {
    /// Takes a hop's power, less its echo and steady noise.
    pub fn hear(&mut self, Power { all, treble }: Power) {
        let least = FAINTEST.max(ABOVE_ROOM * self.room_treble).max(SUSTAINED * self.peak);
        let hisses = treble > least.max(TREBLE * all);
        self.ignored = self.ignored.saturating_sub(1);
        if hisses && self.ignored == 0 && self.hissed < LONGEST {
            (self.hissed, self.since) = (self.hissed + 1, 0);
            self.peak = self.peak.max(treble);
            return;
        }
        self.room_treble += ROOM_FOLLOWS * (treble + FAINTEST / 100.0 - self.room_treble);
        self.since = self.since.saturating_add(1);
        let was_long = self.hissed >= SHORTEST;
        if was_long && self.since <= VOWEL_WITHIN {
            return;
        }
        if was_long && !self.voiced {
            self.ignored = IGNORED_HOPS;
        }
        (self.hissed, self.peak, self.voiced) = (0, 0.0, false);
    }

    /// Takes the voice detector's opinion of a frame.
    pub fn detected(&mut self, speech: f32) {
        self.voiced |= self.hissed > 0 && speech >= LIKELY_SPEECH;
    }

    /// How long ago a hiss began that may be the start of a word.
    pub fn began_ms_ago(&self) -> Option<u32> {
        (self.hissed > 0).then(|| (self.hissed + self.since) * HOP_MS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `s` hisses, `t` is a hiss 10 dB fainter, `a` is a vowel and `.` is quiet.
    /// Returns the hops for which it suspects a word.
    fn suspected(hiss: &mut Hiss, hops: &str) -> usize {
        let suspects = |hop: &char| {
            let (all, treble) = match hop {
                's' => (1e-4, 9e-5),
                't' => (1e-5, 9e-6),
                'a' => (1e-2, 1e-6),
                _ => (0.0, 0.0),
            };
            hiss.hear(Power { all, treble });
            hiss.detected(if *hop == 'a' { 0.9 } else { 0.0 });
            hiss.began_ms_ago().is_some()
        };
        hops.chars().filter(suspects).count()
    }

    #[test]
    fn an_s_is_suspected_until_its_vowel_but_a_clink_only_for_a_moment() {
        assert_eq!(suspected(&mut Hiss::default(), "..sssss......a"), 12);
        assert_eq!(suspected(&mut Hiss::default(), "..st........"), 1);
        assert_eq!(suspected(&mut Hiss::default(), "..aaaa......"), 0);
    }

    #[test]
    fn a_running_tap_is_suspected_once_and_briefly() {
        let most = (LONGEST + VOWEL_WITHIN) as usize;
        assert_eq!(suspected(&mut Hiss::default(), &"s".repeat(1000)), most);
    }

    #[test]
    fn hisses_are_ignored_for_a_while_only_after_one_with_no_voice() {
        let quiet = ".".repeat(100);
        for (first, is_heeded) in [("sssss..aa", true), ("sssss", false)] {
            let mut hiss = Hiss::default();
            suspected(&mut hiss, &format!("{first}{quiet}"));
            assert_eq!(suspected(&mut hiss, "sss") > 0, is_heeded);
            suspected(&mut hiss, &quiet.repeat(4));
            assert_eq!(suspected(&mut hiss, "sss"), 3);
        }
    }
}
