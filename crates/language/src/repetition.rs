//! A model that is asked to go on with a reply may start it again. This drops what it repeats.

/// Fewer words in common than this are chance.
const LEAST_REPEATED: usize = 3;

#[derive(Default)]
pub struct Repetition {
    /// What was written before; empty once the new text has got past it.
    written: String,
    held: String,
}

impl Repetition {
    pub fn of(written: &str) -> Self {
        Self { written: written.trim_start().into(), held: String::new() }
    }

    /// The part of the model's text so far that is surely new.
    pub fn filter(&mut self, text: &str) -> String {
        if self.written.is_empty() {
            return text.into();
        }
        self.held.push_str(text);
        let again = self.held.trim_start();
        let pairs = again.chars().zip(self.written.chars());
        let same: usize =
            pairs.take_while(|(new, old)| new == old).map(|(c, _)| c.len_utf8()).sum();
        let fresh = if same == self.written.len() {
            &again[same..]
        } else if same == again.len() {
            return String::new();
        } else {
            let whole_words = again[..same].rfind(char::is_whitespace).unwrap_or(0);
            let repeats = again[..whole_words].split_whitespace().count() >= LEAST_REPEATED;
            if repeats { &again[whole_words..] } else { &self.held }
        };
        let fresh = fresh.to_owned();
        *self = Self::default();
        fresh
    }
}

#[test]
fn only_what_is_new_gets_through_however_it_is_split() {
    for (again, fresh) in [
        (" been working.", " been working."),
        ("The old café has been working.", " been working."),
        (" The old café had a fire.", " had a fire."),
        (" The owner says so.", " The owner says so."),
    ] {
        for split in (0..again.len()).filter(|&at| again.is_char_boundary(at)) {
            let mut repetition = Repetition::of(" The old café has");
            let (first, second) = again.split_at(split);
            assert_eq!(repetition.filter(first) + &repetition.filter(second), fresh);
        }
    }
}
