//! Turns the voice detector's opinion of each frame into speech, pause and end. It counts
//! frames, never seconds, so input may come at any speed.

pub const FRAME_MS: u32 = 32;

/// Voiced frames in a row that open an utterance, and that carry one on after a pause.
const ONSET: u32 = 3;
const RESUMPTION: u32 = 2;
/// Quiet frames that make a pause.
const PAUSE: u32 = 2;
/// The detector is never later than this; a longer lull that it took for speech was speech.
const LONGEST_LAG: u32 = 7;
/// Speech goes on until the detector falls this share below its threshold.
const HYSTERESIS: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Idle,
    Speech,
    Pause,
    /// The pause has lasted long enough. Speech may still resume.
    End,
}

pub struct Gate {
    pub threshold: f32,
    state: State,
    run: u32,
    quiet: u32,
    /// The quiet that ends this pause; none while only the client may end it.
    patience_ms: Option<u32>,
    /// Voiced frames that may still be the detector's lag behind a turn that the client ended.
    lag: u32,
}

impl Gate {
    pub fn new(threshold: f32) -> Self {
        Self { threshold, state: State::Idle, run: 0, quiet: 0, patience_ms: None, lag: 0 }
    }

    /// Returns the new state, if the frame changed it.
    pub fn hear(&mut self, speech: f32) -> Option<State> {
        let under_way = self.state == State::Speech || self.run > 0;
        let voiced = speech >= self.threshold * if under_way { HYSTERESIS } else { 1.0 };
        let voiced = voiced && self.lag == 0;
        self.lag = if speech >= self.threshold { self.lag.saturating_sub(1) } else { 0 };
        self.run = if voiced { self.run + 1 } else { 0 };
        let next = match self.state {
            State::Idle if self.run >= ONSET => State::Speech,
            State::Pause | State::End if self.run >= RESUMPTION => State::Speech,
            state => state,
        };
        // A lone voiced frame does not restart a pause.
        self.quiet = if voiced && next == State::Speech { 0 } else { self.quiet.saturating_add(1) };
        if next == State::Speech && self.quiet >= PAUSE {
            self.patience_ms = None;
            return self.enter(State::Pause);
        }
        self.enter(next).or_else(|| self.end_if_due())
    }

    /// Sets how long the present pause may last.
    pub fn be_patient(&mut self, patience_ms: Option<u32>) -> Option<State> {
        self.patience_ms = patience_ms;
        self.end_if_due()
    }

    /// The voice was already quiet for this long when the present pause began.
    pub fn backdate(&mut self, quiet_ms: u32) {
        self.quiet = self.quiet.max((quiet_ms / FRAME_MS).min(LONGEST_LAG));
    }

    pub fn reset(&mut self) {
        self.state = State::Idle;
    }

    /// The client has ended the turn, perhaps on its very last sample.
    pub fn cut_off(&mut self) {
        self.lag = if self.run > 0 { LONGEST_LAG } else { 0 };
        self.state = State::Idle;
        self.run = 0;
    }

    pub fn force_speech(&mut self) {
        self.state = State::Speech;
        self.quiet = 0;
    }

    /// Voiced frames in a row, up to now. Even one may be the start of speech.
    pub fn run(&self) -> u32 {
        self.run
    }

    pub fn quiet_ms(&self) -> u32 {
        self.quiet.saturating_mul(FRAME_MS)
    }

    fn end_if_due(&mut self) -> Option<State> {
        let due = self.patience_ms.is_some_and(|patience| self.quiet_ms() >= patience);
        if self.state == State::Pause && self.run == 0 && due {
            self.enter(State::End)
        } else {
            None
        }
    }

    fn enter(&mut self, state: State) -> Option<State> {
        (std::mem::replace(&mut self.state, state) != state).then_some(state)
    }
}

#[cfg(test)]
mod tests {
    use super::{State::*, *};

    /// `#` is a voiced frame and `.` a quiet one. Returns each change, with its frame.
    fn changes(frames: &str, patience_ms: Option<u32>) -> Vec<(usize, State)> {
        let mut gate = Gate::new(0.5);
        let mut hear = |frame| {
            let change = gate.hear(if frame == '#' { 0.9 } else { 0.1 });
            if change == Some(Pause) {
                gate.be_patient(patience_ms);
            }
            change
        };
        frames.chars().enumerate().filter_map(|(at, frame)| Some((at, hear(frame)?))).collect()
    }

    #[test]
    fn clicks_open_nothing_but_a_very_short_word_does() {
        assert_eq!(changes("..#..##....", Some(160)), []);
        assert_eq!(changes("####......", Some(160)), [(2, Speech), (5, Pause), (8, End)]);
    }

    #[test]
    fn speech_rejoins_even_after_the_end() {
        let heard = changes("###.....##..", Some(96));
        assert_eq!(heard, [(2, Speech), (4, Pause), (5, End), (9, Speech), (11, Pause)]);
    }

    #[test]
    fn a_click_does_not_restart_a_pause() {
        assert_eq!(changes("###...#...", Some(192)), [(2, Speech), (4, Pause), (8, End)]);
    }

    #[test]
    fn without_a_limit_a_pause_never_ends() {
        assert_eq!(changes(&format!("###{}", ".".repeat(999)), None), [(2, Speech), (4, Pause)]);
    }
}
