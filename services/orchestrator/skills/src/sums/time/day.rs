//! Which day some words mean: one that `times` reads, a holiday, or one that is counted from those.

use antiphon_language::{Language, grammar::Utterance, times};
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
const MAX_WORDS: usize = 7;
const NEAR: [&str; 5] =
    ["the day before yesterday", "yesterday", "today", "tomorrow", "the day after tomorrow"];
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
        (self.near(words, lean))
            .or_else(|| self.of_the_year(words, lean))
            .or_else(|| self.of_the_month(words, lean))
            .or_else(|| self.counted(words, lean))
    }

    /// "Tomorrow", "last Friday", "Monday of next week".
    fn near(&self, words: Words, lean: Lean) -> Option<Day> {
        use times::Day::{Ahead, InWeek, Last, Next, WeeksAfter};
        if is(words, "now|right now|todays date") {
            return Day::named(self.today, "today");
        }
        if is(words, "this time next week|this day next week") {
            return Day::named(Ahead(7).date(self.today)?, "a week from today");
        }
        let day = read(words).filter(|_| !has(words, "a|from|ago|in"))?;
        let name = match (day, lean) {
            (Ahead(days @ -2..=2), _) => NEAR[(days + 2) as usize],
            (times::Day::Weekday(_), Lean::From(_)) => "this _",
            (times::Day::Weekday(_) | Last(_), _) => "the last _",
            (Next(_), _) => "the coming _",
            (WeeksAfter(..), _) if has(words, "after next") => "the _ after next",
            (InWeek(-1, _), _) => "_ of last week",
            (InWeek(0, _), _) => "_ of this week",
            (InWeek(1, _), _) => "_ of next week",
            _ => return None,
        };
        let is_bare = matches!(day, times::Day::Weekday(_));
        let date = if is_bare { lean.nearest(day) } else { day.date(self.today) }?;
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
                None => match read(words)? {
                    times::Day::Date { day, month: Some(month), year: None, weekday: None } => {
                        (None, Yearly::Fixed(month, day))
                    }
                    _ => return None,
                },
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
            ["end"] | ["last", "day"] if self.year(rest).is_some() => {
                Date::new(self.year(rest)?, 12, 31).ok()?
            }
            ["start" | "beginning"] if is(rest, "year|this year") => self.today.first_of_year(),
            _ => {
                let cut = position(&words[1.min(words.len())..], "of|in|this|next|last");
                let (which, rest) = words.split_at(cut.map_or(words.len(), |at| at + 1));
                let day = read(&[which, &["of", "this", "month"]].concat())?;
                let is_first = matches!(day, times::Day::Nth { nth: 1, weekday: None, .. });
                let is_dated = matches!(day, times::Day::Date { .. });
                if is_dated && ordinal(which.last()?).is_none() || !is_dated && rest.is_empty() {
                    return None;
                }
                match after(rest, "of|in") {
                    [] => lean.nearest(day)?,
                    month => {
                        let lean = if is_dated || is_first { lean } else { this_month };
                        let first = self.month(month, lean)?;
                        day.date(first).filter(|date| date.first_of_month() == first)?
                    }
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
    fn nearest(self, day: times::Day) -> Option<Date> {
        match self {
            Self::From(from) => day.date(from),
            Self::UpTo(to) => day.past_date(to),
        }
    }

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

/// The day that all of the words are. They have lost their articles and apostrophes, and an ordinal
/// is "3th", so they are first written as they were said.
fn read(words: Words) -> Option<times::Day> {
    let is_near = |word: &str| matches!(word, "today" | "tomorrow" | "yesterday");
    let names_a_day = |word: &&str| {
        is_near(word.trim_end_matches('s'))
            || has(&[word], "weekend|month")
            || weekday(word).is_some()
            || month(word).is_some()
    };
    // Most slots have no such word, and are spared the grammar.
    if words.len() > MAX_WORDS || !words.iter().any(names_a_day) {
        return None;
    }
    let mut said: Vec<String> = Vec::new();
    for word in words {
        let singular = word.strip_suffix('s').filter(|it| is_near(it) || weekday(it).is_some());
        let word = match ordinal(word) {
            Some(unit) => {
                let tens = said.pop_if(|last| unit < 10 && matches!(&**last, "20" | "30"));
                let nth = unit + tens.and_then(|it| it.parse().ok()).unwrap_or(0);
                format!("{nth}{}", ["th", "st", "nd", "rd"].get(nth as usize).unwrap_or(&"th"))
            }
            None if *word == "weekend" => "saturday".into(),
            None => singular.unwrap_or(word).into(),
        };
        said.push(word);
    }
    let text = said.join(" ");
    let (span, day) = times::days(&Utterance::new(&text, Language::ENGLISH)).pop()?;
    (span.len() == text.len() && !has(words, "morning|afternoon|evening|night")).then_some(day)
}
