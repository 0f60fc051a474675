//! Numbers as words.

use super::cursor::{Cursor, LONGEST_NUMBER, Table};

const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const SCALES: [&str; 6] =
    ["thousand", "million", "billion", "trillion", "quadrillion", "quintillion"];
/// A longer run of digits with no commas is a code, not a quantity.
const LONGEST_BARE: usize = 9;
static ORDINAL_ENDINGS: Table = Table::new("st,nd,rd,th,ST,ND,RD,TH");
static SCALE_LETTERS: Table = Table::new("k= thousand|M= million");
static FRACTIONS: Table = Table::new(
    "½=1/2|⅓=1/3|⅔=2/3|¼=1/4|¾=3/4|⅕=1/5|⅖=2/5|⅗=3/5|⅘=4/5|⅙=1/6|⅚=5/6|⅛=1/8|⅜=3/8|⅝=5/8|⅞=7/8",
);

pub fn cardinal(n: u64) -> String {
    let (head, rest, joint) = match n {
        0..20 => return SMALL.split(' ').nth(n as usize).unwrap_or_default().into(),
        20..100 => (TENS[n as usize / 10 - 2].into(), n % 10, '-'),
        100..1000 => (cardinal(n / 100) + " hundred", n % 100, ' '),
        _ => {
            let groups = n.ilog10() / 3;
            let scale = 1000u64.pow(groups);
            (format!("{} {}", cardinal(n / scale), SCALES[groups as usize - 1]), n % scale, ' ')
        }
    };
    if rest == 0 { head } else { format!("{head}{joint}{}", cardinal(rest)) }
}

pub fn ordinal(n: u64) -> String {
    let words = cardinal(n);
    let endings = [
        ("one", "first"),
        ("two", "second"),
        ("three", "third"),
        ("ve", "fth"),
        ("eight", "eighth"),
        ("nine", "ninth"),
        ("y", "ieth"),
    ];
    let changed =
        endings.iter().find_map(|(old, new)| Some(words.strip_suffix(old)?.to_owned() + new));
    changed.unwrap_or(words + "th")
}

/// As years, rooms and houses are said: "nineteen oh five", "two twenty-one".
pub fn in_pairs(n: u64) -> String {
    match (n / 100, n % 100) {
        (0 | 100.., _) => cardinal(n),
        (high, 0..10) if high.is_multiple_of(10) => cardinal(n),
        (high, 0) => cardinal(high) + " hundred",
        (high, low @ 1..10) => format!("{} oh {}", cardinal(high), cardinal(low)),
        (high, low) => format!("{} {}", cardinal(high), cardinal(low)),
    }
}

pub fn one_by_one(digits: &str) -> String {
    let digits = digits.chars().filter_map(|c| c.to_digit(10));
    digits.map(|digit| cardinal(digit.into())).collect::<Vec<_>>().join(" ")
}

/// A run of digits with nothing around it to say what it is.
pub fn figures(digits: &str) -> String {
    match digits.parse() {
        Ok(n) if digits.len() <= LONGEST_BARE && !digits.starts_with('0') => cardinal(n),
        _ => one_by_one(digits),
    }
}

/// A whole number of at most `most` digits that is not the start of a decimal or a longer one.
pub fn integer(c: &mut Cursor, most: usize) -> Option<u64> {
    c.attempt(|c| {
        let n = c.digits(1..=most)?.parse().ok()?;
        let goes_on = c.ahead(|c| c.after(".", |c| c.one(|c| c.is_ascii_digit())))
            || c.ahead(|c| c.after(",", |c| c.digits(3..=3)));
        (!goes_on).then_some(n)
    })
}

#[derive(Default)]
pub struct Amount<'a> {
    pub words: String,
    pub whole: Option<u64>,
    pub decimals: &'a str,
    /// Less than one, and written as a fraction.
    pub is_part: bool,
}

impl Amount<'_> {
    pub fn is_one(&self) -> bool {
        matches!(&*self.words, "one" | "minus one")
    }
}

/// "minus ", if a minus sign stands here and is no hyphen.
pub fn sign(c: &mut Cursor) -> &'static str {
    let attached = c.previous().is_some_and(|c| c.is_alphanumeric() || "-)%°".contains(c));
    if !attached && c.any_of("-−–").is_some() { "minus " } else { "" }
}

pub fn amount<'a>(c: &mut Cursor<'a>) -> Option<Amount<'a>> {
    c.attempt(|c| {
        let sign = sign(c);
        let mut amount = match fraction(c) {
            Some(words) => Amount { words, is_part: true, ..Amount::default() },
            None => decimal(c)?,
        };
        if amount.whole.is_some()
            && amount.decimals.is_empty()
            && let Some(part) = c.near(fraction)
        {
            let part = part.replacen("one eighth", "an eighth", 1).replacen("one ", "a ", 1);
            amount = Amount { words: format!("{} and {part}", amount.words), ..Amount::default() };
        }
        amount.words.insert_str(0, sign);
        Some(amount)
    })
}

fn decimal<'a>(c: &mut Cursor<'a>) -> Option<Amount<'a>> {
    let digits = |c: &mut Cursor<'a>| c.run(LONGEST_NUMBER, |c| c.is_ascii_digit());
    let mut amount = Amount::default();
    if let Some(first) = digits(c) {
        let mut all = first.to_owned();
        while first.len() <= 3
            && all.len() < LONGEST_NUMBER
            && let Some(group) = c.after(",", |c| c.digits(3..=3))
        {
            all += group;
        }
        amount.whole = all.parse().ok();
        let grouped = amount.whole.filter(|_| all != first);
        amount.words = grouped.map_or_else(|| figures(&all), cardinal);
    } else if c.previous().is_some_and(|c| c.is_alphanumeric() || ".)".contains(c)) {
        return None;
    }
    if let Some(decimals) = c.after(".", digits) {
        let words = format!("{} point {}", amount.words, one_by_one(decimals));
        amount.words = words.trim_start().into();
        amount.decimals = decimals;
    }
    (!amount.words.is_empty()).then_some(amount)
}

fn fraction(c: &mut Cursor) -> Option<String> {
    c.attempt(|c| {
        let (above, below) = match c.entry(&FRACTIONS) {
            Some(written) => written.split_once('/')?,
            None => (c.digits(1..=2)?, c.any_of("/⁄").and_then(|_| c.digits(1..=2))?),
        };
        let (above, below): (u64, u64) = (above.parse().ok()?, below.parse().ok()?);
        let part = match below {
            _ if above >= below || above == 0 => return None,
            2 => "half".into(),
            4 => "quarter".into(),
            3..=9 | 12 | 16 | 32 | 64 => ordinal(below),
            _ => return None,
        };
        c.entry(&ORDINAL_ENDINGS);
        Some(format!("{} {part}{}", cardinal(above), if above == 1 { "" } else { "s" }))
    })
}

pub fn ordinal_ending(c: &mut Cursor) -> Option<()> {
    c.entry(&ORDINAL_ENDINGS).map(drop)
}

pub fn nth(c: &mut Cursor) -> Option<String> {
    let amount = decimal(c).filter(|amount| amount.decimals.is_empty())?;
    ordinal_ending(c)?;
    amount.whole.map(ordinal)
}

pub fn plain(c: &mut Cursor) -> Option<String> {
    let amount = amount(c)?;
    let mut next = *c;
    let joint = match amount.whole.zip(next.after("/", |c| integer(c, 4))) {
        None => return Some(amount.words + c.entry(&SCALE_LETTERS).unwrap_or_default()),
        Some((24, 7) | (50, 50) | (20, 20)) => "",
        Some((above, below @ (5 | 10 | 100))) if above <= below => " out of",
        // A month and its day.
        Some((1..=12, 11..=31)) => "",
        Some(_) => " over",
    };
    c.eat("/");
    Some(amount.words + joint)
}
