//! The words to say for a text.

use std::ops::Range;

use crate::{
    english::{self, Style},
    symbols::{
        JOINER, WIDE_STOPS, is_decoration, is_invisible, is_letter_or_digit, is_stop, is_unspaced,
    },
};

/// Regions that write 01/02 for the first of February.
const DAY_FIRST: [&str; 7] = ["gb", "uk", "ie", "au", "nz", "in", "za"];
const MARKDOWN: &str = "*_`|\\^#~<>[]{}";
/// These end a word even with no space after them.
const SEPARATORS: &str = "—…，、；：";

/// A text as a person would say it, and the way back from those words to the text.
#[derive(Clone, Debug)]
pub struct Reading {
    source: String,
    text: String,
    /// Stretches of `text`, in order, each with the stretch of `source` that it says.
    pieces: Vec<(Range<usize>, Range<usize>)>,
}

impl Reading {
    /// `language` is a tag such as "en", "en-GB" or "de", or empty if it is not known.
    pub fn new(text: &str, language: &str) -> Self {
        let mut writer = Writer {
            reading: Self { source: text.into(), text: String::new(), pieces: Vec::new() },
            gap: Gap::None,
            skip_to: 0,
            searched_to: 0,
        };
        let language = language.trim().to_lowercase();
        let (language, region) = language.split_once(['-', '_']).unwrap_or((&language, ""));
        if matches!(language, "en" | "eng" | "english") || language.is_empty() && is_latin(text) {
            let day_first = DAY_FIRST.iter().any(|known| region.starts_with(known));
            for item in english::items(text, Style { day_first, ..Style::default() }) {
                match item.words {
                    Some(words) => writer.say(&words, item.span),
                    None => writer.copy(text, item.span),
                }
            }
        } else {
            writer.copy(text, 0..text.len());
        }
        let mut reading = writer.reading;
        if !reading.text.contains(is_letter_or_digit) {
            reading.text.clear();
            reading.pieces.clear();
        }
        reading
    }

    /// Empty if there is nothing to say.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where the source's word, with its punctuation, ends, for a word of [`Self::text`] that ends
    /// at `byte`. The words that say "Dec. 25, 2026" are shared out among its three.
    pub fn source_end(&self, byte: usize) -> usize {
        let index = self.pieces.partition_point(|(said, _)| said.start < byte);
        let Some((said, written)) = index.checked_sub(1).map(|index| &self.pieces[index]) else {
            return 0;
        };
        let share = (byte.min(said.end) - said.start) * written.len();
        let mut end = self.source.ceil_char_boundary(written.start + share.div_ceil(said.len()));
        end = self.source[..end].trim_end().len();
        let ends_word = |c: char| SEPARATORS.contains(c) || WIDE_STOPS.contains(c);
        let mut last = self.source[..end].chars().next_back();
        for c in self.source[end..].chars() {
            let new_word = c.is_alphanumeric() && (is_unspaced(c) || last.is_some_and(ends_word));
            if c.is_whitespace() || new_word {
                break;
            }
            end += c.len_utf8();
            last = Some(c);
        }
        end
    }
}

fn is_latin(text: &str) -> bool {
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !is_decoration(c));
    // One character of Chinese is a word's worth of letters.
    let weight = |c: char| match c {
        ..='\u{24F}' | '\u{1E00}'..='\u{1EFF}' => 1,
        _ if is_unspaced(c) => -4,
        _ => -1,
    };
    letters.map(weight).sum::<i64>() >= 0
}

/// What lies between the last thing said and the next, weakest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Gap {
    None,
    /// A space, if it is needed to keep two words apart.
    Seam,
    Space,
    Line,
}

struct Writer {
    reading: Reading,
    gap: Gap,
    /// The end of a link's target.
    skip_to: usize,
    /// No other target ends before here.
    searched_to: usize,
}

impl Writer {
    fn say(&mut self, words: &str, written: Range<usize>) {
        if written.start >= self.skip_to {
            self.widen(Gap::Seam);
            self.write(words, written);
            self.gap = Gap::Seam;
        }
    }

    fn copy(&mut self, source: &str, span: Range<usize>) {
        for (offset, c) in source[span.clone()].char_indices() {
            let at = span.start + offset;
            let (before, after) = (&source[..at], &source[at + c.len_utf8()..]);
            let opens_line = self.gap == Gap::Line || self.reading.text.is_empty();
            let is_digit = |c: char| c.is_ascii_digit();
            let multiplies = || {
                c == '*'
                    && before.ends_with(' ') == after.starts_with(' ')
                    && before.trim_end_matches(' ').ends_with(is_digit)
                    && after.trim_start_matches(' ').starts_with(is_digit)
            };
            match c {
                _ if at < self.skip_to => {}
                '\n' => self.widen(Gap::Line),
                _ if c.is_whitespace() => self.widen(Gap::Space),
                ']' if after.starts_with('(') && at >= self.searched_to => {
                    let target = after.split(char::is_whitespace).next().unwrap_or_default();
                    self.skip_to = target.rfind(')').map_or(0, |end| at + end + 2);
                    self.searched_to = at + target.len();
                    self.widen(Gap::Seam);
                }
                '-' | '+' if opens_line && !after.starts_with(is_digit) => {}
                JOINER if !before.ends_with(|c| is_decoration(c) || c == JOINER) => {
                    self.write("\u{200D}", at..at + c.len_utf8());
                }
                _ if is_invisible(c) || c == JOINER => {}
                _ if is_decoration(c) || c == '→' || MARKDOWN.contains(c) && !multiplies() => {
                    self.widen(Gap::Seam);
                }
                _ => self.write(c.encode_utf8(&mut [0; 4]), at..at + c.len_utf8()),
            }
        }
    }

    fn widen(&mut self, gap: Gap) {
        if gap > self.gap {
            self.gap = gap;
        }
    }

    fn write(&mut self, words: &str, written: Range<usize>) {
        let Reading { source, text, pieces } = &mut self.reading;
        let is_mark = words.starts_with(|c| is_stop(c) || ",;:".contains(c));
        let is_word = |c: char| c.is_alphanumeric() && !is_unspaced(c);
        // "Great 🎉!" leaves a space before its mark.
        let stranded = is_mark
            && !source[..written.start].ends_with(char::is_whitespace)
            && !source[written.end..].starts_with(char::is_alphanumeric);
        match std::mem::replace(&mut self.gap, Gap::None) {
            _ if text.is_empty() => {}
            Gap::Line => text.push('\n'),
            Gap::Space if !stranded => text.push(' '),
            Gap::Seam
                if words.starts_with(is_word)
                    && text.ends_with(|c| is_word(c) || is_stop(c) || ",;:)".contains(c)) =>
            {
                text.push(' ');
            }
            _ => {}
        }
        pieces.push((text.len()..text.len() + words.len(), written));
        text.push_str(words);
    }
}
