//! `home_control` for voice and models: the plain call, with a time to start or to end.

use std::sync::Arc;

use antiphon_language::{Language, Line, times::say};
use antiphon_store::Delayed;
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool, ToolError};
use async_trait::async_trait;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    delays::Delays,
    timing::{Timing, ms},
    undo::undoing,
};
use crate::{
    house::control::{Control, targets},
    news::asker,
};

pub struct Timed {
    pub control: Control,
    pub delays: Arc<Delays>,
    /// From `tools.risk`.
    pub chosen_risk: Option<Risk>,
}

impl Timed {
    /// Empty for what is to stay.
    fn undoing(&self, timing: &Timing, request: &Value) -> Result<Vec<Value>, ToolError> {
        if timing.for_seconds.is_none() {
            return Ok(Vec::new());
        }
        let house = self.control.0.now();
        let calls = undoing(request, &targets(&house, request)?);
        calls.ok_or_else(|| ToolError::refused(Line::plain("later.cannot_undo")))
    }

    fn delayed(&self, arguments: &Value, caller: &Caller, now: Timestamp) -> Delayed {
        Delayed {
            request: Timing::split(arguments).1,
            // It would not be running without a yes.
            is_confirmed: self.chosen_risk.unwrap_or_else(|| self.risk(arguments)) == Risk::Confirm,
            language: caller.language.to_string(),
            asker: asker(caller, now),
            ..Delayed::default()
        }
    }

    async fn put_off(&self, arguments: &Value, caller: &Caller) -> Result<Outcome, Line> {
        let (language, now) = (caller.language, Timestamp::now().to_zoned_datetime(caller.zone()));
        let (timing, request) = Timing::split(arguments);
        let due = timing.moment(&now)?;
        let rest = Timing { for_seconds: timing.for_seconds, ..Timing::default() };
        let action = rest.lasting(self.control.action(&request, language), language);
        let when = match timing.in_seconds {
            Some(_) => timing.start_in_words(language),
            None => say::day_and_time(language, now.date(), due.datetime()),
        };
        let published = caller.reply.as_ref().and_then(|reply| reply.render(json!({})));
        let said = published.unwrap_or_else(|| will(&action, &when, language));
        let delayed = Delayed {
            calls: vec![rest.added_to(&request)],
            due_ms: due.timestamp().as_millisecond(),
            action,
            ..self.delayed(arguments, caller, now.timestamp())
        };
        self.delays.add(delayed).await?;
        Ok(Outcome::said(said))
    }

    /// The undoing is stored first, so that no crash leaves a tap running.
    async fn for_a_while(&self, arguments: &Value, caller: &Caller) -> Result<Outcome, Line> {
        let (language, now) = (caller.language, Timestamp::now());
        let (timing, request) = Timing::split(arguments);
        let calls = match self.undoing(&timing, &request) {
            Ok(calls) => calls,
            Err(refusal) => return Ok(Outcome::refused(&refusal, language)),
        };
        let actions = Vec::from_iter(calls.iter().map(|call| self.control.action(call, language)));
        let length_ms = ms(timing.for_seconds.unwrap_or_default());
        let mut delayed = Delayed {
            calls,
            is_undoing: true,
            due_ms: now.as_millisecond() + length_ms,
            action: language.list(&actions),
            ..self.delayed(arguments, caller, now)
        };
        // Asked for again, it ends at the new time, and goes back to how things were at first.
        let earlier = self.delays.undoing_of(&request).await?;
        if let Some(earlier) = &earlier {
            (delayed.calls, delayed.action) = (earlier.calls.clone(), earlier.action.clone());
        }
        let then = will(&delayed.action, &say::within(language, length_ms, usize::MAX), language);
        let id = self.delays.add(delayed).await?;
        let outcome = self.control.run(request, caller).await;
        let is_done = !outcome.failed && outcome.question.is_none();
        if let Some(spare) = if is_done { earlier.map(|it| it.id) } else { Some(id) } {
            self.delays.cancel(spare).await?;
        }
        if !is_done {
            return Ok(outcome);
        }
        let spoken = outcome.spoken.as_ref().map(|spoken| format!("{spoken} {then}"));
        Ok(Outcome { content: format!("{} {then}", outcome.content), spoken, ..outcome })
    }
}

pub fn will(action: &str, when: &str, language: Language) -> String {
    language.say("later.will", json!({"action": action, "when": when}))
}

#[async_trait]
impl Tool for Timed {
    fn spec(&self) -> Spec {
        let mut spec = self.control.spec();
        for (name, schema) in Timing::schema().as_object().into_iter().flatten() {
            spec.parameters["properties"][name] = schema.clone();
        }
        spec
    }

    fn settle(
        &self,
        arguments: &Value,
        language: Language,
        room: &str,
    ) -> Result<Option<Value>, ToolError> {
        let (timing, request) = Timing::split(arguments);
        Ok(self.control.settle(&request, language, room)?.map(|settled| timing.added_to(&settled)))
    }

    fn vet(&self, arguments: &Value) -> Result<(), ToolError> {
        let (timing, request) = Timing::split(arguments);
        self.control.vet(&request)?;
        if timing.is_empty() {
            return Ok(());
        }
        timing.check().map_err(ToolError::refused)?;
        // An approval is for now: nobody may be there when the door opens.
        if self.chosen_risk == Some(Risk::High) || self.risk(arguments) == Risk::High {
            return Err(ToolError::refused(Line::plain("later.too_risky")));
        }
        self.undoing(&timing, &request)?.iter().try_for_each(|call| self.control.vet(call))
    }

    fn risk(&self, arguments: &Value) -> Risk {
        let (timing, request) = Timing::split(arguments);
        let undoing = self.undoing(&timing, &request).unwrap_or_default();
        undoing
            .iter()
            .map(|call| self.control.risk(call))
            .fold(self.control.risk(&request), Ord::max)
    }

    fn is_guarded(&self, arguments: &Value) -> bool {
        self.risk(arguments) == Risk::High
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        let (timing, request) = Timing::split(arguments);
        timed(self.control.action(&request, language), &timing, language)
    }

    fn spoken_action(&self, arguments: &Value, language: Language) -> Option<String> {
        let (timing, request) = Timing::split(arguments);
        Some(timed(self.control.spoken_action(&request, language)?, &timing, language))
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let (timing, request) = Timing::split(&arguments);
        let outcome = match timing {
            timing if timing.is_empty() => Ok(self.control.run(request, caller).await),
            timing if timing.waits() => self.put_off(&arguments, caller).await,
            _ => self.for_a_while(&arguments, caller).await,
        };
        outcome.unwrap_or_else(Outcome::from)
    }
}

fn timed(action: String, timing: &Timing, language: Language) -> String {
    let (action, when) = (timing.lasting(action, language), timing.start_in_words(language));
    match timing.waits() {
        true => language.say("later.starting", json!({"action": action, "when": when})),
        false => action,
    }
}
