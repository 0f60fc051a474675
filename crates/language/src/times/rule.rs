//! A repeat as it is stored and given to tools: a part of RFC 5545's recurrence rules.

use std::{fmt, str::FromStr};

use jiff::civil::{Date, Weekday};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    repeat::{On, Repeat, Unit, bit},
    weekday,
};

const FREQUENCIES: [(Unit, &str); 6] = [
    (Unit::Minute, "MINUTELY"),
    (Unit::Hour, "HOURLY"),
    (Unit::Day, "DAILY"),
    (Unit::Week, "WEEKLY"),
    (Unit::Month, "MONTHLY"),
    (Unit::Year, "YEARLY"),
];
const DAYS: [&str; 7] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];
const DATE: &str = "%Y%m%d";

#[derive(Debug, PartialEq, thiserror::Error)]
#[error(
    "\"{0}\" is not a repeat that can be kept. Write daily, weekdays, weekends, or a rule such as \
     FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,TH, which may also have BYMONTH, BYMONTHDAY and UNTIL"
)]
pub struct BadRepeat(String);

impl fmt::Display for Repeat {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let code = |day: Weekday| DAYS[day.to_monday_zero_offset() as usize];
        write!(out, "FREQ={}", FREQUENCIES[self.unit as usize].1)?;
        if self.interval > 1 {
            write!(out, ";INTERVAL={}", self.interval)?;
        }
        if let Some(month) = self.month {
            write!(out, ";BYMONTH={month}")?;
        }
        match self.on {
            On::Open => {}
            On::Weekdays(_) => {
                let days = Vec::from_iter(self.weekdays().into_iter().map(code));
                write!(out, ";BYDAY={}", days.join(","))?;
            }
            On::Date(day) => write!(out, ";BYMONTHDAY={day}")?,
            On::Nth(nth, day) => write!(out, ";BYDAY={nth}{}", code(day))?,
        }
        self.until.map_or(Ok(()), |last| write!(out, ";UNTIL={}", last.strftime(DATE)))
    }
}

impl FromStr for Repeat {
    type Err = BadRepeat;

    fn from_str(text: &str) -> Result<Self, BadRepeat> {
        let rule = text.trim().to_ascii_uppercase();
        let read = match rule.trim_start_matches("RRULE:") {
            "WEEKDAYS" => Some(Self::WEEKDAYS),
            "WEEKENDS" => Some(Self::WEEKENDS),
            rule => parts(rule.trim_start_matches("FREQ=")),
        };
        read.filter(|rule| rule.is_possible()).ok_or_else(|| BadRepeat(text.into()))
    }
}

fn parts(rule: &str) -> Option<Repeat> {
    let day = |code: &str| weekday(DAYS.iter().position(|it| *it == code)? as i64 + 1);
    let mut parts = rule.split_terminator(';');
    let frequency = parts.next()?;
    let mut rule = Repeat::each(FREQUENCIES.iter().find(|(_, name)| *name == frequency)?.0);
    for part in parts {
        match part.split_once('=')? {
            ("INTERVAL", count) => rule.interval = count.parse().ok()?,
            ("BYMONTH", month) => rule.month = Some(month.parse().ok()?),
            ("UNTIL", last) => rule.until = Some(Date::strptime(DATE, last.get(..8)?).ok()?),
            _ if rule.on != On::Open => return None,
            ("BYMONTHDAY", date) => rule.on = On::Date(date.parse().ok()?),
            ("BYDAY", days) if rule.unit >= Unit::Month => {
                let (nth, code) = days.split_at_checked(days.len().checked_sub(2)?)?;
                rule.on = On::Nth(nth.parse().ok()?, day(code)?);
            }
            ("BYDAY", days) => {
                let mut days = days.split(',');
                rule.on = On::Weekdays(days.try_fold(0, |all, it| Some(all | bit(day(it)?)))?);
            }
            _ => return None,
        }
    }
    if (rule.unit, rule.interval) == (Unit::Day, 1) && matches!(rule.on, On::Weekdays(_)) {
        rule.unit = Unit::Week;
    }
    Some(rule)
}

impl Serialize for Repeat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Repeat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
