//! Cuts text into words that are fit to pronounce, each with the punctuation that follows it.

use antiphon_speakable::Rules;

use crate::shape::Ending;

/// Longer runs without a space are cut, which bounds the work on one word.
const LONGEST_WORD: usize = 32;
/// A full stop after one of these does not end a sentence in English.
const ABBREVIATIONS: [&str; 12] =
    ["mr", "mrs", "ms", "dr", "prof", "st", "mt", "jr", "sr", "vs", "approx", "fig"];
const CLOSERS: &str = "\"'”’»)]}*_`」』）";
/// These end a word even with no space after them.
const SEPARATORS: &str = "—…。！？，、；：";
/// Symbols that are words when they stand alone.
const SPOKEN_SYMBOLS: &str = "&+=%@×÷°$£€";

#[derive(Debug, PartialEq)]
pub struct Word {
    pub spoken: String,
    /// One of `.?!,;:`, the marks that voices know.
    pub mark: Option<char>,
    /// The byte after the word and its punctuation.
    pub end: usize,
}

impl Word {
    pub fn ending(&self) -> Ending {
        match self.mark {
            None => Ending::Open,
            Some('.' | '?' | '!') => Ending::Sentence,
            Some(_) => Ending::Clause,
        }
    }
}

pub fn words(text: &str, rules: &Rules) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    if !text.contains(|c: char| c.is_alphanumeric() && !is_silent(c)) {
        return words;
    }
    let mut end = 0;
    while let Some((start, token)) = next_token(text, end) {
        if let Some(previous) = words.last_mut()
            && text[end..start].contains('\n')
        {
            previous.mark.get_or_insert(',');
        }
        end = start + token.len();
        let token = token.replace(is_silent, " ");
        let token = token.trim_end_matches(|c| c == ' ' || CLOSERS.contains(c));
        let body = token.trim_end_matches(|c| mark_of(c).is_some() || CLOSERS.contains(c));
        let mut mark = token[body.len()..].chars().rev().find_map(mark_of);
        let mut spoken = body.trim().to_owned();
        if body.contains(char::is_alphanumeric) || body.contains(|c| SPOKEN_SYMBOLS.contains(c)) {
            let runs_on = || match rules {
                Rules::English => is_abbreviation(body) && !text[end..].trim().is_empty(),
                Rules::Other(dots) => dots.run_on(&text[..end], &text[end..], false),
            };
            if &token[body.len()..] == "." && runs_on() {
                spoken.push('.');
                mark = None;
            }
            // eSpeak NG takes the dot of "8." for an ordinal's only before a small letter.
            let figures = words.last().and_then(|last| last.spoken.strip_suffix('.'));
            if figures.is_some_and(|figures| figures.parse::<u32>().is_ok()) {
                spoken = spoken.to_lowercase();
            }
            words.push(Word { spoken, mark, end });
        } else if let Some(previous) = words.last_mut() {
            let dash = matches!(body, "-" | "--").then_some(',');
            previous.mark = previous.mark.or(mark).or(dash);
            previous.end = end;
        }
    }
    words
}

fn next_token(text: &str, from: usize) -> Option<(usize, &str)> {
    let rest = text[from..].trim_start();
    let mut length = 0;
    for c in rest.chars().take(LONGEST_WORD).take_while(|c| !c.is_whitespace()) {
        length += c.len_utf8();
        if SEPARATORS.contains(c) {
            break;
        }
    }
    (length > 0).then(|| (text.len() - rest.len(), &rest[..length]))
}

fn mark_of(c: char) -> Option<char> {
    match c {
        '.' | '?' | '!' | ',' | ';' | ':' => Some(c),
        '。' | '…' | '।' => Some('.'),
        '？' | '؟' => Some('?'),
        '！' => Some('!'),
        '，' | '、' | '،' | '；' | '：' | '—' | '–' => Some(','),
        _ => None,
    }
}

/// Emoji, decoration and invisible characters, whose names would otherwise be read out.
fn is_silent(c: char) -> bool {
    c.is_control()
        || "*_`|\\^•\u{200B}\u{FEFF}\u{FFFD}‼⁉ℹ〰〽㊗㊙".contains(c)
        || matches!(c,
            '\u{2060}'..='\u{206F}' | '\u{20D0}'..='\u{20FF}' | '\u{2190}'..='\u{21FF}'
            | '\u{2300}'..='\u{2BFF}' | '\u{E000}'..='\u{F8FF}' | '\u{FE00}'..='\u{FE0F}'
            | '\u{1F000}'..='\u{1FFFF}' | '\u{E0000}'..)
}

/// "Dr", an initial, or dotted letters such as "p.m".
fn is_abbreviation(body: &str) -> bool {
    let body = body.trim_start_matches(|c: char| !c.is_alphanumeric());
    let is_letter = |part: &str| part.len() == 1 && part.contains(char::is_alphabetic);
    ABBREVIATIONS.iter().any(|known| known.eq_ignore_ascii_case(body))
        || (body != "I" && body.split('.').all(is_letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        let show = |word: Word| word.spoken + &word.mark.map_or("".into(), |m| format!("<{m}>"));
        words(text, &Rules::English).into_iter().map(show).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn punctuation_is_told_from_dots_inside_a_sentence() {
        for (text, expected) in [
            ("The little lamp ", "The little lamp"),
            ("Dr. J. Lee, at 3.5 p.m. today.", "Dr. J. Lee<,> at 3.5 p.m. today<.>"),
            ("So do I. It is 3 p.m.", "So do I<.> It is 3 p.m<.>"),
            ("(Really?) \"Yes\".", "(Really<?> \"Yes<.>"),
            ("Wait—no - yes", "Wait<,> no<,> yes"),
            ("\u{FEFF}eggs\r\nmilk\r\n", "eggs<,> milk"),
            ("**Great** 🎉! Tom & Ann👍", "Great<!> Tom & Ann"),
        ] {
            assert_eq!(read(text), expected);
        }
    }

    #[test]
    fn some_text_has_nothing_to_say() {
        for text in ["", " \n", ".", "?!…", "😀", "👩‍👩‍👧 ❤️ 🇫🇷 🅰 ℹ️", "\0", "---", "* * *"]
        {
            assert_eq!(words(text, &Rules::English), [], "{text:?}");
        }
    }
}
