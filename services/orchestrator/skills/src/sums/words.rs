//! From a question's text to plain words, its signs among them.

use antiphon_language::english::{Word, tokenize};

use super::measures::is_unit;

pub type Words<'a> = &'a [&'a str];

pub const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
pub const MONTHS: &str =
    "january february march april may june july august september october november december";
const SIGNS: &[(&str, &str)] = &[
    ("+", "plus"),
    ("*×·✕", "times"),
    ("÷", "divided by"),
    ("−", "minus"),
    ("^", "caret"),
    ("=", "equals"),
    ("([", "lparen"),
    (")]", "rparen"),
    ("√", "sqrt"),
    ("∛", "cbrt"),
    ("π", "pi"),
    ("²", "squared"),
    ("³", "cubed"),
    ("½", "1/2"),
    ("⅓", "1/3"),
    ("⅔", "2/3"),
    ("¼", "1/4"),
    ("¾", "3/4"),
    ("⅛", "1/8"),
    ("⅜", "3/8"),
    ("⅝", "5/8"),
    ("⅞", "7/8"),
    ("$", "dollarsign"),
    ("£", "poundsign"),
    ("€", "eurosign"),
    ("¥", "yensign"),
    ("₹", "rupeesign"),
    ("¢", "cents"),
    ("º˚", "degrees"),
    ("℃", "celsius"),
    ("℉", "fahrenheit"),
    ("@", "at"),
    ("—…", ","),
];
const HARMLESS: &str = ".,:;?!'’‘`\"“”%°&";

#[derive(Clone)]
pub struct Said {
    /// Lower case. A plain number is in digits, and an ordinal is "3th".
    pub letters: String,
    pub after_pause: bool,
}

/// None if the text has a sign whose meaning would be lost.
pub fn of(text: &str) -> Option<Vec<Said>> {
    let text = signs_in_words(text)?;
    let words = tokenize(&text);
    let mut said: Vec<Said> = Vec::new();
    let mut is_after_pause = false;
    for word in &words {
        is_after_pause |= word.after_pause;
        let written = text[word.span.clone()].to_lowercase();
        for letters in plain(word, &written) {
            said.push(Said { letters, after_pause: std::mem::take(&mut is_after_pause) });
        }
    }
    Some(said)
}

/// "The difference between one hundred and forty" has two numbers, not one.
pub fn parted_at_and(text: &str) -> Option<String> {
    let parted = text.replace("hundred and ", "hundred, and ");
    Some(parted.replace("thousand and ", "thousand, and ")).filter(|parted| parted != text)
}

fn signs_in_words(text: &str) -> Option<String> {
    let characters: Vec<char> = text.replace("**", "^").replace("''", "\"").chars().collect();
    let has_power = characters.iter().any(|c| "^²³".contains(*c));
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count();
    let mut plain = String::new();
    for (at, &c) in characters.iter().enumerate() {
        let (before, after) = (&characters[..at], &characters[at + 1..]);
        let (last, next) = (*before.last().unwrap_or(&' '), *after.first().unwrap_or(&' '));
        let word = match c {
            _ if c.is_ascii_alphanumeric() || c.is_whitespace() => None,
            '-' if is_in_iso_date(&characters, at) => {
                plain.push('/');
                continue;
            }
            '-' | '–' => Some(dash(before, after)),
            // "3/4" is one number, unless a power has a claim on half of it.
            '/' if last.is_ascii_digit() && next.is_ascii_digit() && !has_power => None,
            '/' if last.is_alphabetic() => Some("per"),
            '/' => Some("divided by"),
            // "What is 5 plus 5!" only exclaims.
            '!' if last.is_ascii_digit() && (numbers == 1 || after.iter().any(|c| *c != '!')) => {
                Some("factorial")
            }
            '\'' | '’' | '′' if last.is_ascii_digit() && next != 's' => Some("feet"),
            '"' | '”' | '″' if last.is_ascii_digit() && !is_in_quotes(before) => Some("inches"),
            _ => match SIGNS.iter().find(|(signs, _)| signs.contains(c)) {
                Some((_, word)) => Some(*word),
                None if c.is_alphabetic() || HARMLESS.contains(c) => None,
                None => return None,
            },
        };
        match word {
            Some(word) => plain.extend([" ", word, " "]),
            None => plain.push(c),
        }
    }
    Some(plain)
}

fn is_in_quotes(before: &[char]) -> bool {
    let opens = |at: usize| "\"“".contains(before[at]) && (at == 0 || before[at - 1] == ' ');
    (0..before.len()).any(opens)
}

fn is_in_iso_date(characters: &[char], at: usize) -> bool {
    [4, 7].into_iter().filter_map(|back| at.checked_sub(back)).any(|start| {
        let shape = characters[start..].iter().map(|&c| if c.is_ascii_digit() { '0' } else { c });
        shape.take(10).eq("0000-00-00".chars())
    })
}

/// A hyphen, a pause or a minus sign.
fn dash(before: &[char], after: &[char]) -> &'static str {
    let is_letter = |c: Option<&char>| c.is_some_and(|c| c.is_alphabetic());
    let is_seen = |c: &&char| !c.is_whitespace();
    if is_letter(before.last()) && before.last() != Some(&'x') || is_letter(after.first()) {
        ""
    } else if is_letter(before.iter().rfind(is_seen)) && is_letter(after.iter().find(is_seen)) {
        ","
    } else {
        "minus"
    }
}

fn plain(word: &Word, written: &str) -> Vec<String> {
    let letters = match &*word.letters {
        "the" | "please" | "just" | "kindly" | "um" | "uh" | "er" | "erm" | "exactly"
        | "roughly" | "approximately" | "approx" | "precisely" => "",
        "an" => "a",
        "nought" | "naught" => "0",
        "percentage" | "pct" => "percent",
        "till" | "til" | "untill" => "until",
        "halves" => "half",
        "quarters" => "quarter",
        "hundredth" | "hundredths" => "100th",
        "thousandth" | "thousandths" => "1000th",
        // These multiply what comes before them: "2.5 thousand", "half a hundred".
        "100" | "1000" | "100000" if written.starts_with("hun") || written.starts_with("tho") => {
            written
        }
        // "11st" is a weight, unlike "21st".
        _ if written.ends_with("st")
            && is_figure(written)
            && !matches!(written, "1st" | "21st" | "31st") =>
        {
            return vec![written.trim_end_matches("st").into(), "st".into()];
        }
        // "1,234" is one number, and "1,2,3" a list.
        digits if digits.contains(',') => {
            return match word.number.is_some() || is_grouped(digits) {
                true => vec![digits.replace(',', "")],
                false => digits.split(',').map(Into::into).collect(),
            };
        }
        other => return plural(other).unwrap_or_else(|| vec![other.into()]),
    };
    letters.split_whitespace().map(Into::into).collect()
}

fn is_grouped(digits: &str) -> bool {
    let mut groups = digits.split(',').skip(1);
    groups.all(|group| group.split(['.', '/']).next().is_some_and(|whole| whole.len() == 3))
}

/// "Thirds" is "3th", and "sevens" is "7 s".
fn plural(letters: &str) -> Option<Vec<String>> {
    let singular = match letters {
        "sixes" => "six",
        "twenties" => "twenty",
        "twos" | "threes" | "fours" | "fives" | "sevens" | "eights" | "nines" | "tens"
        | "elevens" | "twelves" | "thirds" => letters.strip_suffix('s')?,
        _ => letters.strip_suffix('s').filter(|singular| singular.ends_with("th"))?,
    };
    let word = tokenize(singular).pop().filter(|word| is_figure(&word.letters))?;
    Some([word.letters].into_iter().chain(word.number.map(|_| "s".into())).collect())
}

pub fn is_figure(word: &str) -> bool {
    word.trim_start_matches(['-', '.']).starts_with(|c: char| c.is_ascii_digit())
}

/// Every question that can be answered has one of these.
pub fn is_cue(word: &str) -> bool {
    is_figure(word)
        || word.starts_with("spel")
        || matches!(
            word,
            "many" | "long" | "when" | "time" | "timezone" | "date" | "letter" | "letters" | "half"
        )
        || matches!(word, "quarter" | "dozen" | "million" | "billion" | "pi" | "ahead" | "behind")
        || matches!(word, "noon" | "midday" | "midnight" | "tomorrow" | "yesterday" | "weekday")
        || matches!(word, "tomorrows" | "yesterdays" | "late" | "far" | "write" | "last")
        || matches!(word, "morning" | "evening" | "night" | "daytime" | "nighttime")
        || word.len() > 2 && is_unit(word)
}

/// The length of the longest of the `|`-separated phrases that the words start with.
pub fn starts(words: Words, phrases: &str) -> Option<usize> {
    let first = words.first()?.as_bytes();
    let length = |phrase: &[u8]| {
        let mut said = words.iter();
        let mut wanted = phrase.split(|byte| *byte == b' ');
        let fits = wanted.all(|wanted| said.next().is_some_and(|word| word.as_bytes() == wanted));
        fits.then(|| words.len() - said.len())
    };
    let phrases = phrases.as_bytes().split(|byte| *byte == b'|');
    phrases.filter(|phrase| phrase.first() == first.first()).filter_map(length).max()
}

pub fn is(words: Words, phrases: &str) -> bool {
    starts(words, phrases) == Some(words.len())
}

/// The words after the phrase, or all of them if they start with none.
pub fn after<'a>(words: Words<'a>, phrases: &str) -> Words<'a> {
    &words[starts(words, phrases).unwrap_or(0)..]
}

/// The words before the phrase, or all of them if they end with none.
pub fn before<'a>(words: Words<'a>, phrases: &str) -> Words<'a> {
    let mut tails = words.len().saturating_sub(4)..words.len();
    &words[..tails.find(|at| is(&words[*at..], phrases)).unwrap_or(words.len())]
}

pub fn position(words: Words, phrases: &str) -> Option<usize> {
    (0..words.len()).find(|at| starts(&words[*at..], phrases).is_some())
}

pub fn has(words: Words, phrases: &str) -> bool {
    position(words, phrases).is_some()
}

/// What lies on either side of the first such phrase.
pub fn around<'a>(words: Words<'a>, phrases: &str) -> Option<(Words<'a>, Words<'a>)> {
    let (first, rest) = words.split_at(position(words, phrases)?);
    Some((first, after(rest, phrases)))
}

pub fn without<'a>(mut words: &[&'a str], phrases: &str) -> Vec<&'a str> {
    let mut kept = Vec::new();
    while let Some(first) = words.first() {
        let length = starts(words, phrases);
        kept.extend(length.is_none().then_some(*first));
        words = &words[length.unwrap_or(1)..];
    }
    kept
}

/// 3, for "3th". "Second" keeps its name, being a unit too.
pub fn ordinal(word: &str) -> Option<i64> {
    if word == "second" { Some(2) } else { word.strip_suffix("th")?.parse().ok() }
}
