//! Which day some words mean.

use jiff::{
    Span,
    civil::{Date, Weekday},
};

use super::{
    holidays::{Yearly, holiday},
    length::length,
};
use crate::sums::{
    question::Question,
    words::{MONTHS, WEEKDAYS, Words, after, around, before, has, is, ordinal, position},
};

/// Before the first of these, the calendar was another.
const YEARS: std::ops::RangeInclusive<i16> = 1583..=9000;
const MAX_WORKING_DAYS: usize = 10_000;
pub const WORKING: &str =
    "working days|business days|work days|workdays|weekdays|working day|business day";

/// Which one is meant, where no year or week is said. Both include their own day.
#[derive(Clone, Copy)]
pub enum Lean {
    From(Date),
    UpTo(Date),
}

pub struct Day {
    pub date: Date,
    /// What it was called, if not by its date.
    pub name: Option<String>,
}

impl Day {
    fn named(date: Date, name: impl Into<String>) -> Option<Self> {
        YEARS.contains(&date.year()).then(|| Self { date, name: Some(name.into()) })
    }

    /// "Christmas Day, December 25, 2026".
    pub fn said(&self) -> String {
        match &self.name {
            Some(name) if matches!(&**name, "today" | "tomorrow" | "yesterday") => name.clone(),
            Some(name) => format!("{name}, {}", written(self.date)),
            None => written(self.date),
        }
    }
}

pub fn written(date: Date) -> String {
    date.strftime("%B %-d, %Y").to_string()
}

pub struct Calendar {
    pub today: Date,
    country: String,
}

impl Calendar {
    pub fn of(question: &Question) -> Self {
        Self { today: question.now.date(), country: question.country() }
    }

    /// All of the words, or None.
    pub fn day(&self, words: Words, lean: Lean) -> Option<Day> {
        (self.near(words))
            .or_else(|| self.of_the_week(words, lean))
            .or_else(|| self.of_the_year(words, lean))
            .or_else(|| self.of_the_month(words, lean))
            .or_else(|| self.counted(words, lean))
    }

    fn near(&self, words: Words) -> Option<Day> {
        let near = [
            ("today|now|todays date|todays|right now", 0, "today"),
            ("tomorrow|tomorrows", 1, "tomorrow"),
            ("yesterday|yesterdays", -1, "yesterday"),
            ("day after tomorrow", 2, "the day after tomorrow"),
            ("day before yesterday", -2, "the day before yesterday"),
            ("this time next week|this day next week", 7, "a week from today"),
        ];
        let (_, days, name) = near.into_iter().find(|(names, ..)| is(words, names))?;
        Day::named(self.today.checked_add(Span::new().days(days)).ok()?, name)
    }

    fn of_the_week(&self, words: Words, lean: Lean) -> Option<Day> {
        let at = words.iter().position(|word| weekday(word).is_some() || *word == "weekend")?;
        let wanted = weekday(words[at]).unwrap_or(Weekday::Saturday);
        let rest = [&words[..at], &words[at + 1..]].concat();
        let shift = |from: Date, days: i8| from.checked_add(Span::new().days(days)).ok();
        let monday = shift(self.today, -self.today.weekday().to_monday_zero_offset())?;
        let in_week = |weeks: i8| shift(monday, 7 * weeks + wanted.to_monday_zero_offset());
        let (date, name) = match (&rest[..], lean) {
            ([] | ["this"], Lean::From(from)) => {
                (shift(from, from.weekday().until(wanted))?, "this _")
            }
            ([] | ["this"], Lean::UpTo(to)) => {
                (shift(to, -to.weekday().since(wanted))?, "the last _")
            }
            (["next" | "coming"] | ["this", "coming"], _) => {
                (self.today.nth_weekday(1, wanted).ok()?, "the coming _")
            }
            (["last"] | ["this", "past"], _) => {
                (self.today.nth_weekday(-1, wanted).ok()?, "the last _")
            }
            (["after", "next"], _) => (self.today.nth_weekday(2, wanted).ok()?, "the _ after next"),
            (["this", "week"], _) => (in_week(0)?, "_ of this week"),
            (["next", "week"] | ["of", "next", "week"], _) => (in_week(1)?, "_ of next week"),
            (["last", "week"] | ["of", "last", "week"], _) => (in_week(-1)?, "_ of last week"),
            _ => return None,
        };
        Day::named(date, name.replace('_', &date.strftime("%A").to_string()))
    }

    /// "2026", "twenty twenty six", "next year".
    pub fn year(&self, words: Words) -> Option<i16> {
        let number = |word: &str| word.parse::<i16>().ok();
        let year = match after(words, "year") {
            ["this"] | ["this", "year"] => self.today.year(),
            ["next", "year"] => self.today.year() + 1,
            ["last", "year"] => self.today.year() - 1,
            [whole] => number(whole)?,
            [century, rest] if rest.len() == 2 => {
                number(century)?.checked_mul(100)?.checked_add(number(rest)?)?
            }
            [century, "oh" | "o" | "0", rest] if rest.len() == 1 => {
                number(century)?.checked_mul(100)?.checked_add(number(rest)?)?
            }
            _ => return None,
        };
        YEARS.contains(&year).then_some(year)
    }

    /// Each way to read the words as something and then its year, and last as having no year.
    pub fn with_year<'a>(&self, words: Words<'a>) -> Vec<(Words<'a>, Option<i16>)> {
        let dated = (1..words.len()).filter_map(|at| {
            Some((before(&words[..at], "in|of|for"), Some(self.year(&words[at..])?)))
        });
        dated.chain([(words, None)]).collect()
    }

    fn of_the_year(&self, words: Words, lean: Lean) -> Option<Day> {
        if let [figures] = words
            && figures.contains('/')
        {
            return self.in_figures(figures, lean);
        }
        let (words, lean) = match words {
            ["next", rest @ ..] => (rest, Lean::From(self.today.tomorrow().ok()?)),
            ["last", rest @ ..] if !has(rest, "of|in") => {
                (rest, Lean::UpTo(self.today.yesterday().ok()?))
            }
            ["this", rest @ ..] => (rest, lean),
            _ => (words, lean),
        };
        self.with_year(words).into_iter().find_map(|(words, year)| {
            let (name, yearly) = match holiday(words, &self.country) {
                Some((name, yearly)) => (Some(name.to_owned()), yearly),
                None => (None, yearly(words)?),
            };
            Some(Day {
                date: year.map_or_else(|| nearest(yearly, lean), |year| yearly.in_year(year))?,
                name,
            })
        })
    }

    /// The month comes first in the US, and wherever the other order makes no date.
    fn in_figures(&self, figures: &str, lean: Lean) -> Option<Day> {
        let parts: Vec<i16> =
            figures.split('/').map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let is_month_first = |first: i16, second: i16| {
            second > 12 || first <= 12 && matches!(&*self.country, "US" | "PR" | "PH" | "")
        };
        let (month, day, year) = match parts[..] {
            [year @ 1000..=9999, month, day] => (month, day, Some(year)),
            [a, b, ref year @ ..] if year.len() < 2 && is_month_first(a, b) => {
                (a, b, year.first().copied())
            }
            [a, b, ref year @ ..] if year.len() < 2 => (b, a, year.first().copied()),
            _ => return None,
        };
        let yearly = Yearly::Fixed(month.try_into().ok()?, day.try_into().ok()?);
        let date = match year {
            Some(year) => yearly.in_year(year).filter(|_| YEARS.contains(&year)),
            None => nearest(yearly, lean),
        };
        Some(Day { date: date?, name: None })
    }

    /// The first day of "March", "next month" or "February 2028".
    pub fn month(&self, words: Words, lean: Lean) -> Option<Date> {
        let near = [("this month|month", 0), ("next month", 1), ("last month", -1)];
        if let Some((_, months)) = near.into_iter().find(|(names, _)| is(words, names)) {
            return self.today.first_of_month().checked_add(Span::new().months(months)).ok();
        }
        self.with_year(after(words, "month of|this")).into_iter().find_map(|(words, year)| {
            let [name] = words else { return None };
            let first = Yearly::Fixed(month(name)?, 1);
            year.map_or_else(|| nearest(first, lean), |year| first.in_year(year))
        })
    }

    /// "The 22nd", "the last Monday of this month", "the end of the year".
    fn of_the_month(&self, words: Words, lean: Lean) -> Option<Day> {
        let (which, rest) = around(words, "of|in").unwrap_or((words, &[]));
        let this_month = Lean::From(self.today.first_of_month());
        let date = match which {
            ["end"] | ["last", "day"] if is(rest, "year") => self.today.last_of_year(),
            ["end"] | ["last", "day"] => match self.year(rest) {
                Some(year) => Date::new(year, 12, 31).ok()?,
                None => self.month(rest, this_month)?.last_of_month(),
            },
            ["start" | "beginning"] if is(rest, "year|this year") => self.today.first_of_year(),
            ["start" | "beginning"] | ["1th", "day"] => self.month(rest, lean)?,
            [nth, day] if weekday(day).is_some() => {
                let nth = if *nth == "last" { -1 } else { ordinal(nth)?.try_into().ok()? };
                self.month(rest, this_month)?.nth_weekday_of_month(nth, weekday(day)?).ok()?
            }
            _ => {
                let cut = position(words, "of|this|next|last").unwrap_or(words.len());
                let day =
                    day_number(&words[..cut]).filter(|_| ordinal(words[cut - 1]).is_some())?;
                let in_month = |first: Date| Date::new(first.year(), first.month(), day).ok();
                let (Lean::From(from) | Lean::UpTo(from)) = lean;
                let step = if matches!(lean, Lean::From(_)) { 1 } else { -1 };
                match after(&words[cut..], "of") {
                    [] => (0..3)
                        .filter_map(|months| {
                            in_month(from.checked_add(Span::new().months(step * months)).ok()?)
                        })
                        .find(|date| lean.allows(*date))?,
                    month => in_month(self.month(month, lean)?)?,
                }
            }
        };
        Some(Day { date, name: None })
    }

    /// "In 3 weeks", "10 days before Easter", "a week on Friday".
    fn counted(&self, words: Words, lean: Lean) -> Option<Day> {
        let today: Words = &["today"];
        let (amount, from, is_back) = if let Some((amount, from)) = around(words, "from|after") {
            if amount.is_empty() { (from, today, false) } else { (amount, from, false) }
        } else if let Some((amount, from)) = around(words, "before|prior to") {
            (amount, from, true)
        } else if let Some((from, amount)) = around(words, "plus|minus") {
            (amount, from, has(words, "minus"))
        } else if let Some((amount, from)) = around(words, "ago") {
            (amount, if from.is_empty() { today } else { from }, true)
        } else if let ["in", amount @ ..] = words {
            (amount, today, false)
        } else {
            let (last, amount) =
                words.split_last().filter(|(_, amount)| has(amount, "week|weeks|fortnight"))?;
            (amount, std::slice::from_ref(last), false)
        };
        let amount: Words = match amount {
            ["day"] => &["1", "day"],
            ["week"] => &["1", "week"],
            _ => after(amount, "in"),
        };
        // The day that is counted from may have passed, if the day that is asked for has not.
        let lean = match (lean, length(amount)) {
            _ if weekday(from.first()?).is_some() => Lean::From(self.today),
            (Lean::From(day), Some(length))
                if !is_back && length.span.get_months() < 12 && length.span.get_days() < 365 =>
            {
                Lean::From(day.checked_sub(length.span).ok()?)
            }
            _ => lean,
        };
        let start = self.day(from, lean)?;
        let (date, said) = match before(amount, WORKING) {
            [count] if amount.len() > 1 => {
                let count =
                    count.parse().ok().filter(|count| (1..=MAX_WORKING_DAYS).contains(count))?;
                let days = start.date.series(Span::new().days(if is_back { -1 } else { 1 }));
                let date = days.skip(1).filter(|date| is_weekday(*date)).nth(count - 1)?;
                (date, antiphon_language::wording::count(count, "weekday"))
            }
            _ => {
                let length = length(amount).filter(|length| !length.is_timed)?;
                let span = if is_back { length.span.negate() } else { length.span };
                (start.date.checked_add(span).ok()?, length.said)
            }
        };
        let name = match (start.date == self.today, is_back) {
            (true, true) => format!("{said} ago"),
            (true, false) => format!("{said} from today"),
            (false, _) => {
                let start = start.said();
                let comma = if start.contains(',') { "," } else { "" };
                format!("{said} {} {start}{comma}", if is_back { "before" } else { "after" })
            }
        };
        Day::named(date, name)
    }
}

impl Lean {
    fn allows(self, date: Date) -> bool {
        match self {
            Self::From(from) => date >= from,
            Self::UpTo(to) => date <= to,
        }
    }
}

/// February 29 may be eight years away.
fn nearest(yearly: Yearly, lean: Lean) -> Option<Date> {
    let year = |away: i16| match lean {
        Lean::From(from) => from.year() + away,
        Lean::UpTo(to) => to.year() - away,
    };
    (0..=8).filter_map(|away| yearly.in_year(year(away))).find(|date| lean.allows(*date))
}

pub fn is_weekday(date: Date) -> bool {
    date.weekday().to_monday_zero_offset() < 5
}

pub fn weekday(word: &str) -> Option<Weekday> {
    let word = word.strip_suffix('s').unwrap_or(word);
    Weekday::from_monday_zero_offset(WEEKDAYS.split(' ').position(|name| name == word)? as i8).ok()
}

pub fn month(word: &str) -> Option<i8> {
    let is_named =
        |name: &str| name == word || matches!(word.len(), 3 | 4) && name.starts_with(word);
    Some(MONTHS.split(' ').position(is_named)? as i8 + 1)
}

/// "5", "5th", "twenty fifth".
fn day_number(words: Words) -> Option<i8> {
    let number = match words {
        [day] => ordinal(day).or(day.parse().ok())?,
        [tens @ ("20" | "30"), unit] => {
            tens.parse::<i64>().ok()? + ordinal(unit).filter(|unit| *unit < 10)?
        }
        _ => return None,
    };
    (1..=31).contains(&number).then_some(number as i8)
}

/// "March 5" and "the 5th of March".
fn yearly(words: Words) -> Option<Yearly> {
    let (name, day) = match words {
        [name, day @ ..] if month(name).is_some() => (name, day),
        [day @ .., name] => (name, before(day, "of")),
        [] => return None,
    };
    Some(Yearly::Fixed(month(name)?, day_number(day)?))
}
