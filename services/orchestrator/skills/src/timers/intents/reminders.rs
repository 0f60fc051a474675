//! Asking for a reminder or an alarm, in one sentence or over several.

use antiphon_intents::{Heard, Intent, Scene, ask_back, call};
use antiphon_language::{
    Language,
    grammar::{Slot, Utterance},
    times::{Day, Part, When},
};
use serde_json::json;

use super::{
    errand::Errand,
    slots::{day_argument, label, last_call, may_mean_the_house, whole},
};
use crate::timers::label::past;

/// What has been said so far.
#[derive(Clone, Default)]
struct Draft {
    text: Option<String>,
    when: When,
    is_alarm: bool,
    /// "Wake me at seven" is in the morning.
    is_waking: bool,
    needs_a_day: bool,
}

pub fn remind(heard: &Heard) -> Option<Intent> {
    let (spoken, scene) = (heard.utterance.language, heard.scene);
    let draft = Draft { when: When::read(&heard.slots, spoken)?, ..Draft::default() };
    if is_not_once(heard) {
        return refuse("timers.only_once", scene);
    }
    let Some(text) = heard.text("text") else { return draft.settle(scene) };
    let text = [heard.text("prefix").unwrap_or_default(), text].join(" ");
    let draft = draft.with_errand(text.trim(), heard.is("fact"), spoken);
    match draft {
        // "Remind me about the French Revolution" asks for no reminder.
        Some(draft) if heard.is("needs_a_time") && draft.when.is_empty() => None,
        Some(draft) => draft.settle(scene),
        None => refuse("timers.only_once", scene),
    }
}

pub fn wake(heard: &Heard) -> Option<Intent> {
    let last = last_call(heard.scene, &["set_reminder"]);
    let follows_one = last.is_some_and(|call| call.arguments()["alarm"] == true);
    if may_mean_the_house(heard) || heard.is("again") && !follows_one {
        return None;
    }
    let (text, when) = (label(heard)?, When::read(&heard.slots, heard.utterance.language)?);
    if is_not_once(heard) {
        return refuse("timers.only_once", heard.scene);
    }
    let is_waking = heard.is("waking");
    Draft { text, when, is_alarm: true, is_waking, needs_a_day: false }.settle(heard.scene)
}

fn is_not_once(heard: &Heard) -> bool {
    heard.slot("timers_repeat").or(heard.slot("timers_vague")).is_some()
}

fn refuse(reply: &str, scene: &Scene) -> Option<Intent> {
    Some(Intent::Unable(scene.language.line(reply)))
}

impl Draft {
    fn with_errand(self, said: &str, is_a_fact: bool, spoken: Language) -> Option<Self> {
        let Errand { text, when, has_a_stray_day } =
            Errand::read(said, self.when, is_a_fact, spoken)?;
        Some(Self { text: Some(text), when, needs_a_day: has_a_stray_day, ..self })
    }

    /// The call, or else a question for the next thing that it lacks.
    fn settle(mut self, scene: &Scene) -> Option<Intent> {
        if self.text.is_none() && !self.is_alarm {
            let question = scene.language.line("timers.of_what");
            return Some(ask_back(question, move |answer, scene| self.told_what(answer, scene)));
        }
        let mut arguments = json!({"text": self.text, "alarm": self.is_alarm.then_some(true)});
        if let Some(seconds) = self.when.seconds {
            arguments["seconds"] = seconds.into();
            return call("set_reminder", arguments);
        }
        let morning = When { parts: vec![Part::Morning], ..self.when.clone() };
        // Twelve is not assumed to be midnight.
        let waking = morning.time().filter(|(time, _)| time.hour() > 0);
        let waking = waking.filter(|_| self.is_waking && self.when.parts.is_empty());
        let Some((time, is_after)) = self.when.time().or(waking) else {
            let question = match self.when.clock {
                Some(_) if self.when.parts.is_empty() => "timers.which_half",
                Some(_) => {
                    (self.when.clock, self.when.parts) = (None, Vec::new());
                    "timers.what_time"
                }
                None if self.when.is_empty() => "timers.when",
                None => "timers.what_time",
            };
            return Some(self.ask_when(question, scene));
        };
        arguments["at"] = time.strftime("%H:%M").to_string().into();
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

    fn ask_when(self, question: &str, scene: &Scene) -> Intent {
        ask_back(scene.language.line(question), move |answer, scene| self.told_when(answer, scene))
    }

    fn told_what(&self, answer: &Utterance, scene: &Scene) -> Option<Intent> {
        let said = answer.text.trim().trim_end_matches(['.', '!']);
        let text = past(said, "timers.errand_openings", answer.language);
        if text.is_empty() || answer.asks() {
            return None;
        }
        match self.clone().with_errand(text, false, answer.language) {
            Some(draft) => draft.settle(scene),
            None => refuse("timers.only_once", scene),
        }
    }

    /// What is said anew takes the place of what was said before.
    fn told_when(&self, answer: &Utterance, scene: &Scene) -> Option<Intent> {
        let read = |slots: &[Slot]| When::read(slots, answer.language);
        let (new, old) = (whole("timers_when_answer", answer, read)?, &self.when);
        let when = match new.seconds {
            Some(_) => new,
            None => When {
                clock: new.clock.or(old.clock),
                day: new.day.or(old.day),
                parts: if new.parts.is_empty() { old.parts.clone() } else { new.parts },
                seconds: None,
                ..When::default()
            },
        };
        Self { when, ..self.clone() }.settle(scene)
    }
}
