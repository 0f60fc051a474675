//! The ways to ask about dates. The words come without their verbs, and without "on".

use antiphon_language::wording::capitalised;
use jiff::{
    Span, Unit,
    civil::{Date, Weekday},
};

use super::{
    day::{Calendar, Day, Lean, WORKING, is_weekday, month, weekday, written},
    length::{hours_and_minutes, in_words, length},
};
use crate::sums::{
    numbers::Number,
    pattern::{Fit, Rules},
    words::{MONTHS, WEEKDAYS, Words, has, is, is_figure, ordinal, position},
};

/// Working days are counted one by one, over at most this many.
const MAX_COUNTED_DAYS: i64 = 40_000;

pub static RULES: Rules = Rules::new(
    &[
        (
            "[what|which] (day|date|weekday|day and date|date and day) [of|for] {day} \
             | [what] {day} (date|what (day|date)) | (when|what) {day}",
            which_day,
        ),
        ("(what|which) (day|month) [comes] (after|before) {name}", |fit| {
            let [name] = fit.words("name") else { return None };
            let (step, way) = if fit.says("after") { (1, "after") } else { (-1, "before") };
            let (list, at) = match weekday(name) {
                Some(day) => (WEEKDAYS, day.to_monday_zero_offset()),
                None => (MONTHS, month(name)? - 1),
            };
            let names = Vec::from_iter(list.split(' ').map(capitalised));
            let other = &names[(at + step).rem_euclid(names.len() as i8) as usize];
            Some(format!("{other} comes {way} {}.", names[at as usize]))
        }),
        ("if today {name} what day {day}", |fit| {
            let [name] = fit.words("name") else { return None };
            let today = fit.question.now.date();
            let mut calendar = Calendar::of(fit.question);
            calendar.today = today.nth_weekday(1, weekday(name)?).ok()?;
            let day = calendar.day(fit.words("day"), Lean::From(calendar.today))?;
            let is_relative = fit.says("in|ago|from now|tomorrow|yesterday");
            let (first, then) = (calendar.today.strftime("%A"), day.date.strftime("%A"));
            let name = day.name.filter(|name| is_relative && !name.contains(char::is_uppercase))?;
            Some(format!(
                "if today is {first}, {name} {} a {then}.",
                verb(day.date, calendar.today)
            ))
        }),
        (
            "(what|which) day i born [if] (my birthday|i born) {day} \
             | [if] i born {day} (what|which) day [i born] \
             | how many days old [am] i if i born {day} | i born {day} how many days old am i",
            |fit| {
                let (calendar, words) = (Calendar::of(fit.question), fit.words("day"));
                let has_year =
                    calendar.with_year(words).len() > 1 || words[0].matches('/').count() == 2;
                let day = day(fit, words).filter(|_| has_year)?;
                match fit.says("old") {
                    true => from_today(fit, Lean::UpTo(calendar.today)),
                    false => Some(dated(&day, calendar.today)),
                }
            },
        ),
        (
            "how many (weeks|months) old [<who>] [if|who] [<who>] born {day} \
             | [if] <who> born {day} how many (weeks|months) old <who>",
            |fit| from_today(fit, Lean::UpTo(fit.question.now.date())),
        ),
        (
            "(add|subtract|take) {length} (to|from) {day} | [what] {day} (plus|minus) {length}",
            |fit| {
                let way: Words = if fit.says("add|plus") { &["after"] } else { &["before"] };
                let words = [fit.words("length"), way, fit.words("day")].concat();
                Some(dated(&day(fit, &words)?, fit.question.now.date()))
            },
        ),
        ("(what|which) (year|month) {day}", |fit| {
            let Day { date, name } = day(fit, fit.words("day"))?;
            let when = date.strftime(if fit.says("what year|which year") { "%Y" } else { "%B %Y" });
            let is_counted = fit.words("day").iter().any(|word| is_figure(word) || *word == "a");
            let (name, verb) = (name?, verb(date, fit.question.now.date()));
            (is_counted || fit.says("month")).then(|| format!("{name} {verb} in {when}."))
        }),
        ("{day} [a] {weekday} [this year]", |fit| {
            let [name] = fit.words("weekday") else { return None };
            let wanted =
                weekday(name).filter(|_| is(&fit.question.words[..1], "is|was|does|will|did"))?;
            let day =
                day(fit, fit.words("day")).filter(|_| !has(fit.words("day"), "week|weeks"))?;
            let verdict = if day.date.weekday() == wanted { "yes" } else { "no" };
            Some(format!("{verdict}, {}", dated(&day, fit.question.now.date())))
        }),
        (
            "<count> [left|remaining|remain] [<have>] [left] [to wait] [from (now|today)] \
             (until|to|before|for) {day} | <count> away {day} \
             | <count> {day} (away|from (now|today)) \
             | <count> from (now|today) {day} | how (far|soon) [away|off] {day} \
             | countdown to {day} \
             | [if] (my|our) {event} {day} <count> [left] [until|to|away] \
             | <count> [left] [<have>] (until|to|before) (my|our) {event} [which] {day}",
            |fit| {
                let event = fit.words("event");
                let is_event = event.len() <= 2
                    && !event.iter().any(|word| is_figure(word) || month(word).is_some());
                let is_yearly = !fit.says("birthday|anniversary")
                    || Calendar::of(fit.question).with_year(fit.words("day")).len() == 1;
                from_today(fit, Lean::From(fit.question.now.date()))
                    .filter(|_| is_event && is_yearly)
            },
        ),
        (
            "<count> [have|has] [passed|gone by|been|elapsed] since {day} | <count> ago {day}",
            |fit| from_today(fit, Lean::UpTo(fit.question.now.date())),
        ),
        ("(<count>|[what] difference [in days]) [between|from] {a} (and|to|until) {b}", between),
        ("<count> [<have>] (left|remaining|remain) [in|of] {period}", |fit| {
            let words = [&["end", "of"], fit.words("period")].concat();
            let (today, end) = (fit.question.now.date(), day(fit, &words)?.date);
            let is_this = end.year() == today.year()
                && (end.month() == today.month() || end == today.last_of_year());
            let left = apart(fit, today, end).filter(|_| is_this)?;
            Some(format!("after today, it's {left} to {}.", written(end)))
        }),
        ("how many days [in] february [have] in a leap year", |_| {
            Some("February has 29 days in a leap year.".into())
        }),
        ("<count> [in] {period} [have|has]", |fit| {
            let (calendar, words) = (Calendar::of(fit.question), fit.words("period"));
            let (first, last, name) = match calendar.year(words) {
                Some(year) => {
                    (Date::new(year, 1, 1).ok()?, Date::new(year, 12, 31).ok()?, year.to_string())
                }
                None => {
                    let first =
                        calendar.month(words, Lean::From(calendar.today.first_of_year()))?;
                    (first, first.last_of_month(), first.strftime("%B %Y").to_string())
                }
            };
            let is_counted = (fit.says("days|weekdays|workdays|weeks|weekends")
                || fit.question.words.iter().any(|word| weekday(word).is_some()))
                && !is(words, "month");
            Some(format!(
                "{name} has {}.",
                apart(fit, first.yesterday().ok()?, last).filter(|_| is_counted)?
            ))
        }),
        (
            "[if|whether] {year} [a] leap year [or not] | a leap year [in] {year} \
             | (a|in a) leap year",
            |fit| {
                let calendar = Calendar::of(fit.question);
                let year = match fit.words("year") {
                    [] if fit.question.says("is it") => calendar.today.year(),
                    words => calendar.year(words)?,
                };
                Some(match Date::new(year, 1, 1).ok()?.in_leap_year() {
                    true => format!("yes, {year} is a leap year."),
                    false => format!("no, {year} is not a leap year."),
                })
            },
        ),
        ("[when|what|what year|which year] (next|last|previous) leap year", |fit| {
            let (this, step) =
                (fit.question.now.date().year(), if fit.says("next") { 1 } else { -1 });
            let mut years = (1..=8).map(|away| this + step * away);
            let year = years.find(|year| Date::new(*year, 2, 29).is_ok())?;
            Some(if step > 0 {
                format!("the next leap year is {year}.")
            } else {
                format!("the last leap year was {year}.")
            })
        }),
        (
            "(what|which) (week [number|of year]|number week) [we in|we|this|today|now] \
             | week number",
            |fit| {
                let week = fit.question.now.date().iso_week_date();
                Some(format!("it's week {} of {}.", week.week(), week.year()))
            },
        ),
        ("(what|which) day of year [today]", |fit| {
            let today = fit.question.now.date();
            Some(format!("today is day {} of {}.", today.day_of_year(), today.year()))
        }),
        (
            "<old> [<who>] [now|today|this year|in {then}] [if|who] [<who>] born [in] {born} \
             [now|today|this year|turn|in {then}] \
             | [if] [<who>] born [in] {born} [so] <old> [<who>] \
             [now|today|this year|turn|in {then}]",
            age,
        ),
        (
            "(what year|when) <who> born if <who> {age} [years old] [now] \
             | [if] <who> {age} [years old] [now] (what year|when) <who> born",
            |fit| {
                let age = fit.bare("age")?.number.whole().filter(|age| (1..=150).contains(age))?;
                let year = i64::from(fit.question.now.date().year()) - age;
                Some(format!(
                    "someone who is {age} was born in {year}, or in {} \
                     if this year's birthday is still to come.",
                    year - 1
                ))
            },
        ),
    ],
    &[
        (
            "count",
            "how (long|much longer|much time) | [how many|[what] number of|count] [more] \
             (days|sleeps|nights|weeks|months|years|hours|minutes|seconds|weekdays|workdays\
             |(working|business|work) days|weeks and days|weekends|mondays|tuesdays|wednesdays\
             |thursdays|fridays|saturdays|sundays)",
        ),
        ("have", "(i|we) have [got] | have (i|we) got"),
        ("old", "how old | what age | what my age | age of"),
        (
            "who",
            "[am] (i|you|he|she|they|someone|somebody|a person|a child|a baby|my (mum|mom|mother\
             |dad\
             |father|son|daughter|wife|husband|sister|brother|friend|grandma|grandpa|dog|cat)) \
             [am|who]",
        ),
    ],
);

fn day(fit: &Fit, words: Words) -> Option<Day> {
    let calendar = Calendar::of(fit.question);
    let is_past = fit.question.says("was|were|did|fell");
    calendar
        .day(words, if is_past { Lean::UpTo(calendar.today) } else { Lean::From(calendar.today) })
}

fn verb(date: Date, today: Date) -> &'static str {
    if date < today { "was" } else { "is" }
}

fn dated(day: &Day, today: Date) -> String {
    let (verb, date, weekday) =
        (verb(day.date, today), written(day.date), day.date.strftime("%A").to_string());
    match &day.name {
        Some(name)
            if name.starts_with(|c: char| !c.is_ascii_digit()) && name.contains(&weekday) =>
        {
            format!("{name} {verb} {date}.")
        }
        Some(name) => format!("{name} {verb} {weekday}, {date}."),
        None => format!("{date} {verb} a {weekday}."),
    }
}

fn which_day(fit: &Fit) -> Option<String> {
    let (words, asked) = (fit.words("day"), &fit.question.words[..]);
    let day = day(fit, words)?;
    let is_counted = has(words, "from|after|before|ago|plus|minus|prior|a week|weeks")
        && length(&words[1..]).is_none();
    let fits = if fit.says("what day|which day|date|weekday") || has(asked, "day of week") {
        // Today's is the clock's to tell.
        !is(words, "today|now|todays|right now|todays date")
    } else if has(asked, "when") {
        // "When is it on Friday?" is about something else.
        !has(asked, "it|on|that") && words.len() > 1
            || day.name.as_ref().is_some_and(|name| name.starts_with(char::is_uppercase))
    } else {
        // So are "What's on tomorrow?" and "What is Easter?".
        let is_plain = is(asked, "what is tomorrow|what was yesterday");
        let is_day = asked.first() == Some(&"day") && !is(words, "today|now");
        let is_a_day = |name: &str| name == "day" || weekday(name).is_some();
        let is_placed = matches!(words, [_, name, "of" | "in", ..] if is_a_day(name));
        is_plain
            || is_day && !is_counted
            || (is_counted || is_placed) && !has(asked, "is on|was on") && asked[0] == "what"
    };
    fits.then(|| dated(&day, fit.question.now.date()))
}

/// A day, or the first of a month.
fn end(calendar: &Calendar, words: Words, lean: Lean) -> Option<Day> {
    let first = || Some(Day { date: calendar.month(words, lean)?, name: None });
    let new_year = || Some(Day { date: Date::new(calendar.year(words)?, 1, 1).ok()?, name: None });
    calendar.day(words, lean).or_else(first).or_else(new_year)
}

fn from_today(fit: &Fit, lean: Lean) -> Option<String> {
    let (calendar, words, now) = (Calendar::of(fit.question), fit.words("day"), fit.question.now);
    if let Some(year) = calendar
        .year(words)
        .filter(|year| fit.says("years") || fit.says("long") && *year < now.year())
    {
        let years = in_words(&[((year - now.year()).abs().into(), "year")]);
        return Some(if year < now.year() {
            format!("{year} was {years} ago.")
        } else {
            format!("{year} is {years} away.")
        });
    }
    // "How long for Friday" and "how far is Christmas Island" ask something else.
    let day = end(&calendar, words, lean).filter(|_| !fit.says("long for"))?;
    let (said, today) = (day.said(), calendar.today);
    if day.date == today {
        return Some(format!("{} is today.", day.name.unwrap_or(said)))
            .filter(|_| !is(words, "today|now"));
    }
    let gap = if fit.says("hours|minutes|seconds") {
        let start = day.date.to_zoned_datetime(now.time_zone().clone()).ok()?;
        let seconds = (start.timestamp().as_second() - now.timestamp().as_second()).abs();
        match () {
            () if fit.says("hours") => hours_and_minutes(seconds / 60),
            () if fit.says("minutes") => in_words(&[(seconds / 60, "minute")]),
            () => in_words(&[(seconds, "second")]),
        }
    } else {
        apart(fit, today.min(day.date), today.max(day.date))?
    };
    Some(format!("it's {gap} {} {said}.", if day.date < today { "since" } else { "until" }))
}

fn between(fit: &Fit) -> Option<String> {
    let (calendar, a, b) = (Calendar::of(fit.question), fit.words("a"), fit.words("b"));
    if let Some((a, b)) = calendar.year(a).zip(calendar.year(b)) {
        let years = in_words(&[((b - a).abs().into(), "year")]);
        if fit.says("years|long") {
            return Some(format!("from {a} to {b} is {years}."));
        }
        fit.says("days|weeks|months").then_some(())?;
    }
    let is_weekly = a.iter().any(|word| weekday(word).is_some());
    let from = match a {
        _ if is_weekly => calendar.today,
        [day] if ordinal(day).is_some() => calendar.today.first_of_month(),
        _ => calendar.today.first_of_year(),
    };
    // A date without a year takes the one that puts it next to the other.
    let second = end(&calendar, b, Lean::From(end(&calendar, a, Lean::From(from))?.date))?;
    let first = end(&calendar, a, Lean::UpTo(second.date))
        .filter(|_| !is_weekly)
        .or_else(|| end(&calendar, a, Lean::From(from)))?;
    let gap = apart(fit, first.date.min(second.date), first.date.max(second.date))?;
    Some(format!("it's {gap} from {} to {}.", first.said(), second.said()))
}

/// In the unit that was asked for. The first day is not counted.
fn apart(fit: &Fit, first: Date, last: Date) -> Option<String> {
    let days = first.duration_until(last).as_hours() / 24;
    let words = &fit.question.words[..];
    let words = &words[position(words, "how").unwrap_or(0)..];
    let asked = &words[..position(words, "until|to|before|for|since|ago|between|from|left|is")
        .unwrap_or(words.len())];
    let by = |unit: Unit| first.until((unit, last)).ok();
    let parts = |span: Span| {
        in_words(&[
            (span.get_years().into(), "year"),
            (span.get_months().into(), "month"),
            (span.get_days().into(), "day"),
        ])
    };
    let counted = |name: &str, counts: &dyn Fn(Date) -> bool| {
        let all = first.series(Span::new().days(1)).skip(1).take(days as usize);
        (days <= MAX_COUNTED_DAYS)
            .then(|| in_words(&[(all.filter(|date| counts(*date)).count() as i64, name)]))
    };
    let named =
        asked.iter().find_map(|word| word.strip_suffix('s').filter(|it| weekday(it).is_some()));
    if let Some(name) = named {
        return counted(&capitalised(name), &|date| Some(date.weekday()) == weekday(name));
    }
    Some(match () {
        () if has(asked, WORKING) => counted("weekday", &is_weekday)?,
        () if has(asked, "weekends") => {
            counted("weekend", &|date| date.weekday() == Weekday::Saturday)?
        }
        () if has(asked, "weeks") => in_words(&[(days / 7, "week"), (days % 7, "day")]),
        () if has(asked, "months") => parts(by(Unit::Month)?),
        () if has(asked, "years") || has(asked, "long") && days > 366 => parts(by(Unit::Year)?),
        () if has(asked, "hours") => format!("{} hours", Number::from(days * 24).plain()),
        () if has(asked, "minutes|seconds") => return None,
        () => in_words(&[(days, if has(asked, "sleeps") { "sleep" } else { "day" })]),
    })
}

fn age(fit: &Fit) -> Option<String> {
    let (calendar, born) = (Calendar::of(fit.question), fit.words("born"));
    let today = calendar.today;
    let then =
        if fit.words("then").is_empty() { None } else { Some(calendar.year(fit.words("then"))?) };
    let year = calendar.with_year(born).into_iter().find_map(|(_, year)| year);
    let (first, last, said) = if let Some(year) = calendar.year(born) {
        (Date::new(year, 1, 1).ok()?, Date::new(year, 12, 31).ok()?, format!("in {year}"))
    } else if let Some(month) = calendar.month(born, Lean::UpTo(today)).filter(|_| year.is_some()) {
        (month, month.last_of_month(), month.strftime("in %B %Y").to_string())
    } else {
        let date = calendar
            .day(born, Lean::UpTo(today))
            .filter(|day| year.is_some() || day.date.year() < today.year() - 1)?
            .date;
        (date, date, format!("on {}", written(date)))
    };
    if let Some(then) = then {
        return (then > first.year())
            .then(|| format!("someone born {said} turns {} in {then}.", then - first.year()));
    }
    let years = |born: Date| Some(born.min(today).until((Unit::Year, today)).ok()?.get_years());
    let (most, least) = (years(first).filter(|_| first <= today)?, years(last)?);
    Some(match most == least {
        true => format!("someone born {said} is {} old.", in_words(&[(most.into(), "year")])),
        false => format!(
            "someone born {said} is {most}, or {least} if this year's birthday is still to come."
        ),
    })
}
