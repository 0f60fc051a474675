//! Dates and years.

use super::{
    cursor::{Cursor, Table},
    date_names::{DAYS, MONTH_NAMES, MONTHS},
    dots::{Ends, dot},
    numbers::{amount, cardinal, in_pairs, integer, ordinal, ordinal_ending},
    quantities,
};

static SHORT_MONTHS: Table = Table::new(
    "Jan=January|Feb=February|Mar=March|Apr=April|Jun=June|Jul=July|Aug=August|\
     Sep,Sept=September|Oct=October|Nov=November|Dec=December",
);
static SHORT_DAYS: Table = Table::new(
    "Mon=Monday|Tue,Tues=Tuesday|Wed,Weds=Wednesday|Thu,Thur,Thurs=Thursday|Fri=Friday|Sat=Saturday|\
     Sun=Sunday",
);
static COUNTED: Table = Table::new(
    "bytes,bits,pixels,words,pages,steps,points,calories,miles,feet,meters,metres,kilometers,\
     grams,pounds,dollars,euros,seconds,minutes,hours,days,years,times,items,watts,degrees",
);
static ERAS: Table = Table::new("BC,B.C=BC|BCE,B.C.E=BCE|AD,A.D=AD|CE,C.E=CE");

fn month(c: &mut Cursor) -> Option<&'static str> {
    c.entry(&MONTHS).or_else(|| c.entry(&SHORT_MONTHS).inspect(|_| _ = c.eat(".")))
}

fn day(c: &mut Cursor) -> Option<String> {
    c.attempt(|c| {
        if c.ahead(quantities::measure) || c.ahead(super::clock::time) {
            return None;
        }
        let day = integer(c, 2).filter(|day| (1..=31).contains(day))?;
        ordinal_ending(c).or_else(|| c.word_end()).map(|()| ordinal(day))
    })
}

/// "3" or "3-5".
fn days(c: &mut Cursor, article: &str) -> Option<String> {
    let first = day(c)?;
    let last = c.attempt(|c| c.any_of("-–").and_then(|_| day(c)));
    Some(format!(
        "{article}{first}{}",
        last.map_or(String::new(), |day| format!(" to {article}{day}"))
    ))
}

fn year(c: &mut Cursor) -> Option<u64> {
    c.attempt(|c| {
        let start = c.at;
        let year = integer(c, 4).filter(|year| (1000..2200).contains(year))?;
        (c.at - start == 4).then_some(year)
    })
}

fn and_year(c: &mut Cursor) -> String {
    let year = c.attempt(|c| {
        c.eat(",");
        c.spaced(year)
    });
    year.map_or(String::new(), |year| format!(", {}", in_pairs(year)))
}

/// "Dec. 25, 2026" and "Dec 2026".
pub fn month_first(c: &mut Cursor) -> Option<String> {
    let month = month(c)?;
    c.space()?;
    if let Some(year) = year(c) {
        return Some(format!("{month} {}", in_pairs(year)));
    }
    Some(format!("{month} {}{}", days(c, "")?, and_year(c)))
}

/// "25 Dec 2026". The "the" is left to the text when it writes "25th".
pub fn day_first(c: &mut Cursor) -> Option<String> {
    let has_ending = c.ahead(|c| c.digits(1..=2).and_then(|_| ordinal_ending(c)));
    let days = days(c, if has_ending { "" } else { "the " })?;
    c.spaced(|c| c.eat("of"));
    c.space()?;
    if let Some(month) = c.entry(&MONTHS) {
        return Some(format!("{days} of {month}{}", and_year(c)));
    }
    let month = c.entry(&SHORT_MONTHS)?;
    let stop = dot(c, Ends::Usually);
    Some(format!("{days} of {month}{stop}{}", and_year(c)))
}

/// "Mon, Dec 28" and "Mon-Fri". Alone, "Sun" and "Sat" are other words.
pub fn weekday(c: &mut Cursor) -> Option<String> {
    let full = c.entry(&DAYS);
    let name = full.or_else(|| c.entry(&SHORT_DAYS))?;
    let stop = (full.is_none() && c.sees(|c| c == '.')).then(|| dot(c, Ends::Usually));
    let dash = c.any_of("-–").or_else(|| c.spaced(|c| c.any_of("–").filter(|_| full.is_none())));
    if dash.is_some() {
        let last = c.near(|c| c.entry(&DAYS).or_else(|| c.entry(&SHORT_DAYS)))?;
        return Some(format!("{name} to {last}"));
    }
    full.is_none().then_some(())?;
    let date = c.attempt(|c| {
        c.eat(",");
        c.spaced(month_first).or_else(|| c.spaced(day_first))
    });
    let alone = || stop.filter(|_| name != "Sunday").map(|stop| format!("{name}{stop}"));
    date.map(|date| format!("{name}, {date}")).or_else(alone)
}

/// 2026-12-25, 12/25/2026 and 25.12.2026.
pub fn in_figures(c: &mut Cursor) -> Option<String> {
    let first = c.digits(1..=4)?;
    let mark = c.any_of("-/.")?;
    let second = c.digits(1..=2)?;
    c.one(|c| c == mark)?;
    let third = c.digits(1..=4)?;
    if c.ahead(|c| c.one(|c| c == mark).and_then(|_| c.one(|c| c.is_ascii_digit()))) {
        return None;
    }
    let [a, b, z] = [first, second, third].map(|part| part.parse::<u64>().unwrap_or(0));
    let (year, month, day) = match (first.len(), third.len(), mark) {
        (4, 1..=2, _) => (a, b, z),
        (1..=2, 4, _) | (1..=2, 2, '/') => {
            let day_first = a > 12 || b <= 12 && (c.style.day_first || mark == '.');
            if day_first { (z, b, a) } else { (z, a, b) }
        }
        _ => return None,
    };
    let month = MONTH_NAMES.split(',').nth(month.checked_sub(1)? as usize)?;
    let day = (1..=31).contains(&day).then(|| ordinal(day))?;
    let year = if year < 10 { format!("oh {}", cardinal(year)) } else { in_pairs(year) };
    let time = c.after("T", super::clock::time).map(|time| format!(" at {time}"));
    let time = time.map_or(String::new(), |time| time + c.eat("Z").map_or("", |()| " UTC"));
    Some(match c.style.day_first {
        true => format!("the {day} of {month}, {year}{time}"),
        false => format!("{month} {day}, {year}{time}"),
    })
}

pub fn year_of_an_era(c: &mut Cursor) -> Option<String> {
    let year = in_pairs(integer(c, 4)?);
    let start = c.at;
    let era = c.near(|c| c.entry(&ERAS))?;
    let stop = if c.since(start).contains('.') { dot(c, Ends::Usually) } else { "" };
    Some(format!("{year} {era}{stop}"))
}

/// "1990s", "80's" and "1,000s".
pub fn decade(c: &mut Cursor) -> Option<String> {
    let start = c.at;
    let amount = amount(c).filter(|amount| amount.decimals.is_empty())?;
    let n = amount.whole.filter(|n| n.is_multiple_of(10) && *n > 0)?;
    let words = if c.since(start).contains(',') { cardinal(n) } else { in_pairs(n) };
    c.any_of("'’");
    c.eat("s").and_then(|()| c.word_end())?;
    let words = words.strip_prefix("one ").unwrap_or(&words);
    Some(words.strip_suffix('y').map_or(format!("{words}s"), |stem| format!("{stem}ies")))
}

/// Four digits with no comma and no unit are most often a year.
pub fn years(c: &mut Cursor) -> Option<String> {
    let year = year(c)?;
    let counts = c.ahead(|c| c.after("/", |c| c.digits(1..=1)))
        || c.ahead(|c| c.spaced(|c| c.entry(&COUNTED)));
    (!counts).then(|| in_pairs(year))
}
