//! Takes out of a model's reply what is not meant for the ear.

mod ahead;
mod calls;
mod directions;
mod hidden;
mod inline;
mod lines;
mod output;
mod state;

use ahead::{Ahead, Step, Wait};
pub use state::Filter;

/// The most bytes that wait for a closing mark. After that they are taken for plain text.
const MOST_HELD: usize = 256;

impl Filter {
    /// For a reply that will be read, not heard. Reasoning, the affect note, tagged tool calls and
    /// invented turns go; Markdown, HTML, emoji and layout stay.
    pub fn for_text() -> Self {
        Self { for_text: true, ..Self::default() }
    }

    /// The clean text that is now certain.
    pub fn push(&mut self, tokens: &str) -> String {
        for c in tokens.chars().filter(|&c| c != '\r') {
            self.held.push(c);
            self.drain(false);
        }
        self.output.take()
    }

    /// The rest of the clean text.
    pub fn end(&mut self) -> String {
        self.drain(true);
        if self.line.is_marked() {
            self.output.end_sentence();
        }
        self.output.take()
    }

    /// The text of a leading `[affect: ...]` note.
    pub fn affect(&self) -> Option<&str> {
        self.affect.as_deref()
    }

    /// The model has ended its turn, or begun the user's. Nothing more will come out.
    pub fn is_over(&self) -> bool {
        self.over
    }

    fn drain(&mut self, ended: bool) {
        let mut held = std::mem::take(&mut self.held);
        while !held.is_empty() && !self.over {
            let ahead = Ahead { text: &held, complete: ended || held.len() >= MOST_HELD };
            let Ok(bytes) = self.step(ahead) else {
                self.held = held;
                return;
            };
            self.previous = held.drain(..bytes).next_back().or(self.previous);
        }
    }

    /// A rule that waits has changed nothing.
    fn step(&mut self, ahead: Ahead) -> Result<usize, Wait> {
        let rules: &[fn(&mut Self, Ahead) -> Step] = match self.for_text {
            true => &[Self::skip_hidden, Self::kept_code, Self::markup, Self::speaker],
            false => &[
                Self::skip_hidden,
                Self::markup,
                Self::call,
                Self::line_start,
                Self::speaker,
                Self::inline,
            ],
        };
        for rule in rules {
            if let Some(bytes) = rule(self, ahead)? {
                return Ok(bytes);
            }
        }
        let Some(c) = ahead.first()? else { return Ok(0) };
        match c {
            _ if self.for_text => self.output.copy(c),
            '\n' => self.end_line(),
            _ if c.is_whitespace() => self.output.space(c, self.line.is_marked()),
            _ => self.output.put(c),
        }
        Ok(c.len_utf8())
    }
}
