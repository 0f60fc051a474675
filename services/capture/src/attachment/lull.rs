//! Notices by level alone that the voice has dropped. The voice detector lets go 100 to 200 ms
//! later, and work on the answer can use that time. Most lulls are only gaps between words.

const QUARTER_MS: u32 = 8;
/// Longer than the closure of most consonants.
const SHORTEST_MS: u32 = 64;
const DROP_DB: f32 = 12.0;
/// The peak fades by about 4 dB a second, so that it follows a speaker who gets softer.
const FADE_DB: f32 = 0.03;

pub struct Lull {
    peak_db: f32,
    quiet_ms: u32,
}

impl Lull {
    pub fn new() -> Self {
        Self { peak_db: f32::MIN, quiet_ms: 0 }
    }

    pub fn hear(&mut self, quarters_db: [f32; 4]) {
        for level_db in quarters_db {
            self.peak_db = level_db.max(self.peak_db - FADE_DB);
            let quiet = level_db < self.peak_db - DROP_DB;
            self.quiet_ms = if quiet { self.quiet_ms + QUARTER_MS } else { 0 };
        }
    }

    /// How long the present lull has lasted, if this is one.
    pub fn length_ms(&self) -> Option<u32> {
        (self.quiet_ms >= SHORTEST_MS).then_some(self.quiet_ms)
    }
}

#[test]
fn a_lull_is_a_lasting_drop_at_any_loudness() {
    for voice_db in [-10.0, -50.0] {
        let mut lull = Lull::new();
        let lengths = [0.0, -20.0, 0.0, -10.0, -10.0, -20.0, -20.0, -20.0, 0.0].map(|change| {
            lull.hear([voice_db + change; 4]);
            lull.length_ms().unwrap_or(0)
        });
        assert_eq!(lengths, [0, 0, 0, 0, 0, 0, 64, 96, 0]);
    }
}
