//! Text as the grammar compares it, in any script: without case, accents or punctuation.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

/// They enclose a number in digits, so that 1 is not the start of 15.
pub(super) const NUMBER_START: char = '\u{1}';
pub(super) const NUMBER_END: char = '\u{2}';
/// Each is a word by itself.
pub(super) const SYMBOLS: &str = "%％°℃℉&+";
const PAUSES: &str = ",.!?;:…—–，。！？；：、،؟";

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub letters: String,
    /// For one in digits.
    pub number: Option<f64>,
    /// Where it stands in the text.
    pub span: Range<usize>,
    /// False after an apostrophe or a hyphen, and in a script that has no spaces.
    pub after_space: bool,
    /// Punctuation comes before it.
    pub after_pause: bool,
}

pub fn tokens(text: &str) -> Vec<Token> {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| {
        let unspaced = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}ー";
        let number = r"(?:(?-u:\B)[-−])?\d+(?:[.,/]\d+)*|[¼-¾]";
        let word = format!(r"[\p{{L}}\p{{M}}\u{{AD}}\u{{200C}}\u{{200D}}--[{unspaced}]]+");
        let pattern = format!(r"({number})|([{unspaced}]\p{{M}}*)|{word}|[{SYMBOLS}]");
        Regex::new(&pattern).expect("a constant")
    });
    let (mut all, mut end, mut last_is_unspaced) = (Vec::<Token>::new(), 0, false);
    for piece in PIECE.captures_iter(text) {
        let (whole, is_unspaced) = (piece.get_match(), piece.get(2).is_some());
        let (between, letters) = (&text[end..whole.start()], letters(whole.as_str()));
        if letters.is_empty() {
            continue;
        }
        let is_spaced = between.contains(char::is_whitespace);
        // The dot of "p.m." and the colon of "7:30" are no pauses.
        let is_pause = |c: char| PAUSES.contains(c) && (is_spaced || !".:".contains(c));
        all.push(Token {
            number: piece.get(1).and_then(|_| number(&letters)),
            letters,
            span: whole.range(),
            after_space: is_spaced && !is_unspaced && !last_is_unspaced,
            after_pause: between.contains(is_pause),
        });
        (end, last_is_unspaced) = (whole.end(), is_unspaced);
    }
    all
}

/// The tokens run together. It is the same for texts that the grammar does not tell apart.
pub fn folded(text: &str) -> String {
    run_together(&tokens(text))
}

pub(super) fn run_together(tokens: &[Token]) -> String {
    with_edges(tokens).0
}

/// The tokens run together, with where each starts, and then where the last ends.
pub(super) fn with_edges(tokens: &[Token]) -> (String, Vec<usize>) {
    let (mut letters, mut edges) = (String::new(), vec![0]);
    for token in tokens {
        match token.number {
            Some(number) => letters += &format!("{NUMBER_START}{number}{NUMBER_END}"),
            None => letters += &token.letters,
        }
        edges.push(letters.len());
    }
    (letters, edges)
}

pub(super) fn letters(piece: &str) -> String {
    if piece.is_ascii() {
        return piece.to_ascii_lowercase();
    }
    let is_kept =
        |c: &char| !matches!(c, '\u{300}'..='\u{36F}' | '\u{AD}' | '\u{200C}'..='\u{200D}');
    let mut letters = String::new();
    for letter in piece.nfkd().flat_map(char::to_lowercase).filter(is_kept) {
        match letter {
            'ß' => letters += "ss",
            'œ' => letters += "oe",
            'ς' => letters.push('σ'),
            'ı' => letters.push('i'),
            _ => letters.push(letter),
        }
    }
    letters
}

/// A point or a comma is for decimals, unless three digits follow it: "21,5", "2.700".
fn number(written: &str) -> Option<f64> {
    let written = deunicode::deunicode(written);
    if let Some((above, below)) = written.trim().split_once('/') {
        return Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?)
            .filter(|it| it.is_finite());
    }
    let groups = Vec::from_iter(written.split(['.', ',']));
    match &groups[..] {
        [first, rest @ ..]
            if !first.ends_with("-0") && *first != "0" && rest.iter().all(|it| it.len() == 3) =>
        {
            groups.concat()
        }
        [whole @ .., decimals] => format!("{}.{decimals}", whole.concat()),
        [] => return None,
    }
    .parse()
    .ok()
    .filter(|number: &f64| number.is_finite())
}
