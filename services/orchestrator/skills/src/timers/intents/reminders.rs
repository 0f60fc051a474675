//! Asking for a reminder or an alarm, in one sentence or over several.

use antiphon_intents::{Heard, Intent, Scene, ask_back, call};
use antiphon_language::{
    Language,
    grammar::Utterance,
    times::{self, Day, Guess, Lack, Part, Repeat, When},
};
use jiff::SignedDuration;
use serde_json::{Value, json};

use super::{
    errand::Errand,
    loose,
    slots::{label, last_call, may_mean_the_house},
};
use crate::{
    spoken_of,
    timers::{
        arguments::{dawn, day_argument, written},
        label::{as_a_repeat, past},
    },
};

/// "At seven", with no day, is the next seven if that is no further off.
const SOON: SignedDuration = SignedDuration::from_hours(5);

/// What has been said so far.
#[derive(Clone, Default)]
pub struct Draft {
    text: Option<String>,
    when: When,
    is_alarm: bool,
    /// "Wake me at seven" is in the morning.
    is_waking: bool,
    needs_a_day: bool,
}

pub fn remind(heard: &Heard) -> Option<Intent> {
    let (spoken, scene) = (heard.utterance.language, heard.scene);
    let draft = Draft::reminder(When::read(&heard.slots, spoken)?);
    // "Remind me later" has no errand.
    if heard.utterance.says("timers.snoozing")
        && let Some(snooze) = loose::snooze(heard.utterance, scene)
    {
        return Some(snooze);
    }
    let Some(text) = heard.text("text") else { return draft.settle(scene) };
    let text = [heard.text("prefix").unwrap_or_default(), text].join(" ");
    let draft = draft.with_errand(text.trim(), heard.is("fact"), spoken)?;
    let draft = draft.lacking_a_day(spoken_of::lacks_its_day(heard.utterance));
    // "Remind me about the French Revolution" asks for no reminder.
    if heard.is("needs_a_time") && draft.when.is_empty() { None } else { draft.settle(scene) }
}

pub fn wake(heard: &Heard) -> Option<Intent> {
    let last = last_call(heard.scene, &["set_reminder"]);
    let follows_one = last.is_some_and(|call| call.arguments()["alarm"] == true);
    if may_mean_the_house(heard) || heard.is("again") && !follows_one {
        return None;
    }
    let (text, when) = (label(heard)?, When::read(&heard.slots, heard.utterance.language)?);
    Draft::alarm(text, when, heard.is("waking"), heard.utterance.language).settle(heard.scene)
}

impl Draft {
    pub fn reminder(when: When) -> Self {
        Self { when, ..Self::default() }
    }

    pub fn alarm(text: Option<String>, when: When, is_waking: bool, spoken: Language) -> Self {
        let repeat = text.as_ref().and_then(|text| as_a_repeat(text, spoken));
        let text = text.filter(|_| repeat.is_none());
        let when = When { repeat: when.repeat.or(repeat), ..when };
        Self { text, when, is_alarm: true, is_waking, needs_a_day: false }
    }

    pub fn with_errand(self, said: &str, is_a_fact: bool, spoken: Language) -> Option<Self> {
        // "A reminder for Wednesdays at two" has yet to say what of.
        if let Some(when) = times::answer(&Utterance::new(said, spoken)) {
            return Some(Self { when: self.when.clone().and(when)?, ..self });
        }
        let Errand { text, when, has_a_stray_day } =
            Errand::read(said, self.when, is_a_fact, spoken)?;
        Some(Self { text: Some(text), when, needs_a_day: has_a_stray_day, ..self })
    }

    /// The call, or else a question for the next thing that it lacks.
    pub fn settle(mut self, scene: &Scene) -> Option<Intent> {
        self.text = self.text.and_then(|errand| spoken_of::errand(errand, scene));
        if self.text.is_none() && !self.is_alarm {
            let question = scene.language.line("timers.of_what");
            return Some(ask_back(question, move |answer, scene| self.told_what(answer, scene)));
        }
        let mut arguments = json!({"text": self.text, "alarm": self.is_alarm.then_some(true)});
        if let Some(seconds) = self.when.seconds {
            arguments["seconds"] = seconds.into();
            arguments["repeat"] = self.when.repeat.map(|repeat| repeat.to_string()).into();
            return call("set_reminder", arguments);
        }
        if self.when.parts.is_empty() && self.when.time().is_none() {
            self.when.parts.extend(self.likely_half(scene));
        }
        if self.when.repeat.is_some() || self.when.period.is_some() {
            return self.settle_days(arguments, scene);
        }
        let Some((time, is_after)) = self.when.time() else { return Some(self.ask_time(scene)) };
        arguments["at"] = written(time).into();
        match self.when.day {
            None if self.needs_a_day => return Some(self.ask_when("timers.which_day", scene)),
            None => {}
            // Tonight's small hours may have begun already.
            Some(Day::Ahead(0)) if is_after => {}
            Some(day) => match day_argument(day, is_after, scene.today) {
                Some(day) => arguments["day"] = day.into(),
                None => return Some(Intent::Say(scene.language.line("timers.no_such_date"))),
            },
        }
        call("set_reminder", arguments)
    }

    /// Of the day, for an hour that may be in either. None if it has to be asked for.
    fn likely_half(&self, scene: &Scene) -> Option<Part> {
        let in_part = |part| Some(When { parts: vec![part], ..self.when.clone() }.time()?.0);
        let hour = in_part(Part::Morning)?.hour();
        let When { day, repeat, period, .. } = self.when;
        let is_today =
            day.is_none_or(|it| it == Day::Ahead(0)) && repeat.is_none() && period.is_none();
        let is_soon = |part: &Part| {
            let time = in_part(*part).filter(|time| time.hour() >= 7);
            time.is_some_and(|it| it > scene.time && scene.time.duration_until(it) <= SOON)
        };
        match hour {
            // Twelve is not assumed to be midnight.
            1.. if self.is_waking => Some(Part::Morning),
            4.. if self.is_alarm && !is_today => Some(Part::Morning),
            _ if self.is_alarm => None,
            _ if is_today => [Part::Morning, Part::Afternoon].into_iter().find(is_soon),
            ..=5 => Some(Part::Afternoon),
            9.. if repeat == Some(Repeat::WEEKDAYS) => Some(Part::Morning),
            _ => None,
        }
    }

    /// Words such as "that day" were said, and no day is known for them.
    pub fn lacking_a_day(self, lacks_one: bool) -> Self {
        Self { needs_a_day: self.needs_a_day || lacks_one, ..self }
    }

    /// For one that repeats, or is on a day of "next week".
    fn settle_days(self, mut arguments: Value, scene: &Scene) -> Option<Intent> {
        let first = match self.when.moment(&dawn(scene.today)?, Guess::Never) {
            Ok(first) => first,
            Err(Lack::Day) => return Some(self.ask_when("timers.which_day", scene)),
            Err(Lack::Time | Lack::HalfOfDay) => return Some(self.ask_time(scene)),
            Err(lack) => return Some(Intent::Say(lack.say(scene.language))),
        };
        let (date, is_dated) = (first.local.date(), self.when.day.is_some());
        let starts_later = (is_dated || self.when.period.is_some()) && date > scene.today;
        if first.repeat.is_none() || starts_later {
            arguments["day"] = day_argument(date.into(), false, scene.today)?.into();
        }
        arguments["at"] = self.when.clock.map(|_| written(first.local.time())).into();
        arguments["repeat"] = first.repeat.map(|repeat| repeat.to_string()).into();
        call("set_reminder", arguments)
    }

    fn ask_time(mut self, scene: &Scene) -> Intent {
        let question = match self.when.clock {
            Some(_) if self.when.parts.is_empty() => "timers.which_half",
            Some(_) => {
                (self.when.clock, self.when.parts) = (None, Vec::new());
                "timers.what_time"
            }
            None if self.when.is_empty() => "timers.when",
            None => "timers.what_time",
        };
        self.ask_when(question, scene)
    }

    fn ask_when(self, question: &str, scene: &Scene) -> Intent {
        ask_back(scene.language.line(question), move |answer, scene| self.told_when(answer, scene))
    }

    fn told_what(&self, answer: &Utterance, scene: &Scene) -> Option<Intent> {
        let said = answer.text.trim().trim_end_matches(['.', '!']);
        let text = past(said, "timers.errand_openings", answer.language);
        if text.is_empty() || answer.asks() {
            return None;
        }
        self.clone().with_errand(text, false, answer.language)?.settle(scene)
    }

    /// What is said anew takes the place of what was said before.
    fn told_when(&self, answer: &Utterance, scene: &Scene) -> Option<Intent> {
        let (new, old) = (times::answer(answer)?, &self.when);
        let repeat = new.repeat.or(old.repeat);
        let when = match new.seconds.or(new.lasting.filter(|_| repeat.is_none())) {
            Some(seconds) => When { seconds: Some(seconds), repeat, ..When::default() },
            None => {
                // "Friday" is the one in the week that was named, and a date is itself.
                let is_within = repeat.is_some() || matches!(new.day, None | Some(Day::Weekday(_)));
                When {
                    clock: new.clock.or(old.clock),
                    day: new.day.or(old.day),
                    parts: if new.parts.is_empty() { old.parts.clone() } else { new.parts },
                    period: new.period.or(old.period.filter(|_| is_within)),
                    lasting: new.lasting.or(old.lasting),
                    repeat,
                    ..When::default()
                }
            }
        };
        Self { when, ..self.clone() }.settle(scene)
    }
}
