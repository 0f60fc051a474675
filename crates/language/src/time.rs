//! Lengths of time, times of day, and days. Each reader takes all of its words or none.

use jiff::civil::Date;

use crate::{
    lexicon::{Word, letters, without_padding},
    numbers::ordinal,
};

pub const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
pub const MONTHS: &str =
    "january february march april may june july august september october november december";
const UNITS: [(&str, f64); 5] = [
    ("second seconds sec secs s", 1.0),
    ("minute minutes min mins m", 60.0),
    ("hour hours hr hrs h our ours", 3600.0),
    ("day days", 86_400.0),
    ("week weeks", 604_800.0),
];

/// "90 seconds", "half an hour", "an hour and a half", "two minutes thirty".
pub fn seconds(words: &[Word]) -> Option<u64> {
    if words.first()?.is("and of") || words.last()?.is("a an and of for the my") {
        return None;
    }
    let mut total = 0.0;
    let mut unit = f64::INFINITY;
    let mut amount = None;
    let mut one = None;
    let mut adding = false;
    for (index, word) in words.iter().enumerate() {
        let size = UNITS.iter().find(|(names, _)| word.is(names)).map(|(_, size)| *size);
        match (&*word.letters, word.number, amount) {
            ("for" | "the" | "my", ..) if index == 0 => {}
            ("of" | "um" | "uh", ..) => {}
            ("a" | "an", ..) => one = Some(1.0),
            ("and", ..) => adding = amount.is_some(),
            ("couple", _, None) => amount = Some(2.0),
            (part @ ("half" | "quarter" | "quarters"), ..) => {
                let part = if part == "half" { 0.5 } else { 0.25 };
                amount = Some(
                    amount.map_or(part, |whole| if adding { whole + part } else { whole * part }),
                );
            }
            (_, Some(number), None) if number >= 0.0 => amount = Some(number),
            (written, Some(part), Some(whole)) if written.contains('/') => {
                amount = Some(whole + part);
            }
            _ => {
                unit = size.filter(|size| *size < unit)?;
                total += unit * amount.take().or(one.take())?;
                one = None;
            }
        }
    }
    match amount {
        _ if unit.is_infinite() => return None,
        None => {}
        Some(part) if part < 1.0 => total += part * unit,
        Some(smaller) if smaller < 60.0 && [60.0, 3600.0].contains(&unit) => {
            total += smaller * unit / 60.0;
        }
        Some(_) => return None,
    }
    Some(total.round() as u64)
}

#[derive(Clone, Copy)]
pub struct Clock {
    hour: i32,
    /// Negative for "ten to six".
    minutes: i32,
    /// It can only be read on a 24-hour clock.
    certain: bool,
}

#[derive(Clone, Copy)]
pub enum Part {
    Morning,
    Afternoon,
    Night,
}

impl Clock {
    /// "HH:MM", unless that takes a part of the day and there is none.
    pub fn time(self, part: Option<Part>) -> Option<String> {
        let hour = match (part, self.hour % 12) {
            _ if self.certain => self.hour,
            (Some(Part::Morning), hour) | (Some(Part::Night), hour @ 0..=4) => hour,
            (Some(_), hour) => hour + 12,
            (None, _) => return None,
        };
        let minutes = (hour * 60 + self.minutes).rem_euclid(24 * 60);
        Some(format!("{:02}:{:02}", minutes / 60, minutes % 60))
    }
}

/// "Noon", "7", "7:30", "seven oh five", "a quarter to eight".
pub fn clock(words: &[Word]) -> Option<Clock> {
    let minutes = |word: &str| match word {
        "half" => Some(30),
        "quarter" => Some(15),
        digits => digits.parse::<i32>().ok().filter(|minutes| (0..60).contains(minutes)),
    };
    let mut said = letters(&without_padding(words));
    let is_offset = said.len() > 3;
    said.retain(|word| *word != "oclock" && !(is_offset && *word == "minutes"));
    let (hour, minutes) = match said[..] {
        ["noon" | "midday"] | ["12", "noon"] => {
            return Some(Clock { hour: 12, minutes: 0, certain: true });
        }
        ["midnight"] | ["12", "midnight"] => ("0", 0),
        [offset, "past" | "after", hour] => (hour, minutes(offset)?),
        [offset, "to", hour] => (hour, -minutes(offset)?),
        [hour, "oh" | "o" | "0", past] if past.len() == 1 => (hour, minutes(past)?),
        [hour, past] if past.len() == 2 => (hour, minutes(past)?),
        [time] => match time.split_once([':', '.']) {
            Some((hour, past)) if past.len() == 2 => (hour, minutes(past)?),
            None if time.len() > 2 => {
                let (hour, past) = time.split_at_checked(time.len() - 2)?;
                (hour, minutes(past)?)
            }
            _ => (time, 0),
        },
        _ => return None,
    };
    let number = hour.parse().ok().filter(|hour| (0..24).contains(hour))?;
    Some(Clock { hour: number, minutes, certain: number > 12 || hour.starts_with('0') })
}

/// "PM", "in the morning", "tonight".
pub fn part(words: &[Word]) -> Option<Part> {
    let said: Vec<_> = words.iter().filter(|word| !word.is("in the this at")).collect();
    match &*letters(&said).concat() {
        _ if words.last()?.is("in the this at") => None,
        "am" | "morning" => Some(Part::Morning),
        "pm" | "afternoon" | "evening" => Some(Part::Afternoon),
        "night" | "tonight" => Some(Part::Night),
        _ => None,
    }
}

/// Whether the words speak of some other day than today, or of many days.
pub fn mentions_a_day(words: &[Word]) -> bool {
    let is_date = |word: &Word| word.letters.ends_with("th") && ordinal(&word.letters).is_some();
    let is_a_pair = |pair: &[Word]| {
        let counts = |word: &Word| word.number.is_some() || is_date(word);
        (pair[0].is("next this") || counts(&pair[0]))
            && pair[1].is("days week weeks month months year")
            || pair[0].is(MONTHS) && counts(&pair[1])
            || is_date(&pair[0]) && pair[1].is("of at")
    };
    words.iter().any(|word| word.is(WEEKDAYS) || word.is("tomorrow weekend weekdays daily every"))
        || words.windows(2).any(is_a_pair)
        || words.last().is_some_and(is_date)
}

/// "today", "tomorrow", a weekday, or the next such date as YYYY-MM-DD.
pub fn day(words: &[Word], today: Date) -> Option<String> {
    let said: Vec<_> = words.iter().filter(|word| !word.is("the of this next")).collect();
    let month = |name: &str| MONTHS.split(' ').position(|month| month == name);
    let (month, day) = match &letters(&said)[..] {
        _ if words.last()?.is("the of this next") => return None,
        [day] if said[0].is("today tomorrow") || said[0].is(WEEKDAYS) => {
            return Some((*day).into());
        }
        ["day", "after", "tomorrow"] => {
            return Some(today.tomorrow().and_then(|day| day.tomorrow()).ok()?.to_string());
        }
        [name, day @ ..] if month(name).is_some() => (month(name)?, day.to_vec()),
        [day @ .., name] => (month(name)?, day.to_vec()),
        [] => return None,
    };
    let day = match day[..] {
        [day] => ordinal(day).or(day.parse().ok())?,
        [tens @ ("20" | "30"), unit] => tens.parse::<usize>().ok()? + ordinal(unit)?.min(99),
        _ => return None,
    };
    let in_year = |year| Date::new(year, month as i8 + 1, i8::try_from(day).ok()?).ok();
    let coming = (today.year()..today.year() + 9).filter_map(in_year).find(|date| *date >= today);
    coming.map(|date| date.to_string())
}
