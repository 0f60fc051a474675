//! Whether a word is spelled as it was written. `scripts/make_words.py` writes `words.txt`.

use crate::sound;

const MAX_EDITS: usize = 2;

pub enum Spelling {
    Right,
    /// It is near enough to this word to be a slip for it.
    Meant(String),
    Unknown,
}

/// Whether it is an English word, or a well-known name.
pub fn has(written: &str) -> bool {
    let written = written.to_lowercase();
    starting_as(&written).any(|word| word == written)
}

pub fn look_up(written: &str) -> Spelling {
    let written = written.to_lowercase();
    let heard = sound::of(&written);
    let mut best: Option<(usize, String)> = None;
    for word in starting_as(&written) {
        if word == written {
            return Spelling::Right;
        }
        if word.len().abs_diff(written.len()) > MAX_EDITS || written.len() < 4 {
            continue;
        }
        let edits = strsim::osa_distance(&word, &written);
        let rank = match edits {
            ..=MAX_EDITS if sound::of(&word) == heard || single(&word) == single(&written) => edits,
            1 if written.len() > 5 => MAX_EDITS,
            _ => continue,
        };
        if best.as_ref().is_none_or(|(best, _)| rank < *best) {
            best = Some((rank, word));
        }
    }
    best.map_or(Spelling::Unknown, |(_, word)| Spelling::Meant(word))
}

/// Most slips are in which letters are doubled.
fn single(word: &str) -> Vec<u8> {
    let mut letters = word.as_bytes().to_vec();
    letters.dedup();
    letters
}

/// The words with the same first letter.
fn starting_as(word: &str) -> impl Iterator<Item = String> {
    let first = word.bytes().next();
    let line =
        include_str!("words.txt").lines().find(|line| line.as_bytes().get(1).copied() == first);
    let line = line.unwrap_or_default();
    let shared = line.bytes().filter(u8::is_ascii_digit).map(|digit| usize::from(digit - b'0'));
    let endings = line.split(|c: char| c.is_ascii_digit()).skip(1);
    shared.zip(endings).scan(String::new(), |word, (shared, ending)| {
        word.truncate(shared);
        word.push_str(ending);
        Some(word.clone())
    })
}
