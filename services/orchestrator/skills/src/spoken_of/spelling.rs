//! "That day", "same time", "quarter past": each is replaced by words that can be read alone.

use std::ops::Range;

use antiphon_intents::Scene;
use antiphon_language::{
    Language,
    cues::Said,
    grammar::{Phrasebook, Utterance, tokens},
    times::{self, Day, say},
};
use jiff::{SignedDuration, civil::Date};

use super::{day, in_words, length, time};
use crate::timers::label::is_in;

const ENGLISH: Language = Language::ENGLISH;
/// Each list, and the days from the one that was named.
const DAYS: [(&str, i64); 6] = [
    ("casual.that_day", 0),
    ("casual.that_part", 0),
    ("casual.day_before", -1),
    ("casual.part_before", -1),
    ("casual.day_after", 1),
    ("casual.part_after", 1),
];
/// After one of these, a time with no hour is near the one that it set.
const SETTING: [&str; 4] = ["set_reminder", "move_alarm", "calendar_add", "calendar_change"];

type Change = (Range<usize>, String);

pub fn spelt_out(text: &str, scene: &Scene) -> Option<String> {
    scene.language.is_english().then_some(())?;
    let ways = [a_day, some_days, the_repeat, the_time, the_length, the_hour];
    let mut spelt = None::<String>;
    for way in ways {
        let text = spelt.as_deref().unwrap_or(text);
        if let Some((span, words)) = way(&Utterance::new(text, ENGLISH), scene) {
            spelt = Some([&text[..span.start], &words, &text[span.end..]].concat());
        }
    }
    spelt
}

fn place(said: &Utterance, list: &str) -> Option<Range<usize>> {
    let phrases = Phrasebook::of_list(ENGLISH, list);
    said.find(&phrases).into_iter().map(|(span, ())| span).max_by_key(Range::len)
}

/// A day in the same sentence goes before one in an earlier turn.
fn named_day(said: &Utterance, span: &Range<usize>, scene: &Scene) -> Option<Date> {
    let own = times::days(&Utterance::new(&said.text[..span.start], ENGLISH)).pop();
    own.map_or_else(|| day(scene), |(_, day)| day.date(scene.today))
}

fn a_day(said: &Utterance, scene: &Scene) -> Option<Change> {
    let (span, shift) = DAYS.iter().find_map(|(list, shift)| Some((place(said, list)?, *shift)))?;
    let last = scene.last_calls.last();
    // The weather keeps its place as well as its day, and an event knows its own hour.
    let is_a_skills_own = match tokens(&said.text[span.end..]).first() {
        _ if last
            .is_some_and(|it| it.name == "get_weather" && !it.arguments()["place"].is_null()) =>
        {
            !said.says("timers.any_topic") && !said.says("timers.reminding")
        }
        None => shift < 0 && said.says("calendar.reminding"),
        Some(next) => {
            shift != 0 && !next.after_pause && !is_in(next, "casual.after_a_shift", ENGLISH)
        }
    };
    if is_a_skills_own {
        return None;
    }
    let date = Day::Ahead(shift).date(named_day(said, &span, scene)?)?;
    let before = tokens(&said.text[..span.start]).pop();
    let is_led_in = before.is_some_and(|it| is_in(&it, "casual.before_a_day", ENGLISH));
    let needs_on = !is_led_in && !(0..=1).contains(&(date - scene.today).get_days());
    let mut words = format!("{}{}", if needs_on { "on " } else { "" }, in_words(date, scene.today));
    let mut own = tokens(&said.text[span.clone()]).into_iter();
    if let Some(part) = own.find(|it| is_in(it, "casual.parts", ENGLISH)) {
        words += &format!(" in the {}", part.letters);
    }
    Some((span, words))
}

fn some_days(said: &Utterance, scene: &Scene) -> Option<Change> {
    let lists = [("casual.that_weekend", 5), ("casual.that_week", 0)];
    let (span, from) = lists.iter().find_map(|(list, from)| Some((place(said, list)?, *from)))?;
    let date = named_day(said, &span, scene)?;
    let past_monday = i64::from(date.weekday().to_monday_zero_offset());
    let written = |offset: i64| {
        let date = Day::Ahead(offset - past_monday).date(date)?;
        Some(in_words(date.max(scene.today), scene.today))
    };
    Some((span, format!("from {} to {}", written(from)?, written(6)?)))
}

fn the_repeat(said: &Utterance, scene: &Scene) -> Option<Change> {
    let span = place(said, "casual.same_days")?;
    let mut replies = scene.earlier.iter().map(|turn| super::english(&turn.replied));
    let told = replies.find_map(|it| times::mentions(&it).into_iter().find_map(|it| it.1.repeat));
    Some((span, say::repeat(ENGLISH, told?)))
}

fn the_time(said: &Utterance, scene: &Scene) -> Option<Change> {
    // "Both at the same time" names no hour.
    let span = place(said, "casual.same_time")?;
    let is_dated =
        times::mentions(said).iter().any(|it| it.1.day.is_some() || it.1.repeat.is_some());
    let clock = say::clock(ENGLISH, time(scene).filter(|_| is_dated)?);
    // Alone, it asks for another like the last.
    let is_alone =
        Said::new(&said.text[..span.start], ENGLISH).after(&["common.openings"]).is_empty();
    Some((span, format!("{}at {clock}", if is_alone { "another " } else { "" })))
}

fn the_length(said: &Utterance, scene: &Scene) -> Option<Change> {
    let span = place(said, "casual.that_long").filter(|_| said.says("timers.timer_nouns"))?;
    Some((span, say::length(ENGLISH, i64::try_from(length(scene)?).ok()? * 1000, usize::MAX)))
}

fn the_hour(said: &Utterance, scene: &Scene) -> Option<Change> {
    scene.last_calls.last().filter(|call| SETTING.contains(&&*call.name))?;
    let span = place(said, "casual.without_an_hour")?;
    let ends_a_clause = tokens(&said.text[span.end..])
        .first()
        .is_none_or(|next| next.after_pause || is_in(next, "casual.after_a_shift", ENGLISH));
    let (set, words) = (time(scene).filter(|_| ends_a_clause)?, &said.text[span.clone()]);
    let with_hour = |hours: i64| {
        let hour = set.wrapping_add(SignedDuration::from_hours(hours)).strftime("%-I %p");
        let words = format!("{words} {hour}");
        let (time, _) = times::answer(&Utterance::new(&words, ENGLISH))?.time()?;
        Some((set.duration_until(time).abs(), words))
    };
    // Of two as near, "half past" keeps its hour.
    let (_, words) = [0, 1].into_iter().filter_map(with_hour).min_by_key(|(gap, _)| *gap)?;
    Some((span, words))
}
