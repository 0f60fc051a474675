//! Whole conversations, from the words to the fake Home Assistant of `tests/fakes` and back.

mod conversations;
mod wordings;

use std::{any::Any, sync::Arc};

use antiphon_config::HomeAssistant;
use antiphon_intents::{FollowUp, Intent, Kind, Scene};
use antiphon_store::Store;
use antiphon_tools::{Caller, Outcome, Tool, ToolCall};
use jiff::Timestamp;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    ADD, CHANGE, READ, REMOVE, Reminders,
    intents::which_event,
    tools::{Calendar, Job},
};
use crate::{
    Alarms,
    house::{Live, tests::Fake},
    tests::world::{World, in_short},
};

/// Monday, 4 March 2030, at 9:30 in New York, where the clocks go forward that Sunday.
const NOW: &str = "2030-03-04T14:30:00Z";
/// Calendar, title, start, end and place. Occurrences of one title are a series.
const EVENTS: &str = "\
    family,School run,2030-03-04T08:00-05:00,2030-03-04T08:30-05:00,
    family,Lunch with Sam,2030-03-04T12:30-05:00,2030-03-04T13:30-05:00,Café Rouge
    family,Dentist,2030-03-05T10:30-05:00,2030-03-05T11:00-05:00,
    family,Budget review,2030-03-05T14:30-05:00,2030-03-05T15:30-05:00,
    family,Mia's birthday,2030-03-07,2030-03-08,
    family,Yoga,2030-03-06T18:00-05:00,2030-03-06T19:00-05:00,
    family,Yoga,2030-03-13T18:00-04:00,2030-03-13T19:00-04:00,
    family,Yoga,2030-03-20T18:00-04:00,2030-03-20T19:00-04:00,
    family,Ski trip,2030-03-15,2030-03-18,
    family,Fondue,2030-03-16T19:00-04:00,2030-03-16T21:00-04:00,
    family,Wedding,2030-09-14T13:00-04:00,2030-09-14T23:00-04:00,
    family,Haircut,2030-02-11T16:00-05:00,2030-02-11T16:30-05:00,
    work,Dentist,2030-03-05T10:30-05:00,2030-03-05T11:00-05:00,
    work,Offsite,2030-03-08T09:00-05:00,2030-03-09T12:00-05:00,
    holidays,Town fair,2030-03-05,2030-03-06,
    secret,Surprise party,2030-03-05T19:00-05:00,2030-03-05T22:00-05:00,";

struct Home {
    live: Arc<Live>,
    alarms: Arc<Alarms>,
    store: Arc<Store>,
    caller: Caller,
    _kept: (TempDir, Box<dyn Any>),
}

fn calendar(name: &str, features: u8) -> Value {
    let attributes = json!({"friendly_name": name, "supported_features": features});
    json!({"entity": format!("calendar.{}", name.to_lowercase()), "attributes": attributes, "exposed": name != "Secret"})
}

async fn fake_with(calendars: &[Value]) -> Fake {
    let (fake, mut all) = (Fake::with(json!(calendars)).await, serde_json::Map::new());
    for line in EVENTS.lines() {
        let [id, title, start, end, place] = Vec::from_iter(line.trim().split(','))[..] else {
            panic!("{line}")
        };
        let edge = |it: &str| json!({if it.contains('T') { "dateTime" } else { "date" }: it});
        let event = json!({
            "summary": title, "start": edge(start), "end": edge(end), "location": place, "uid": title,
            "recurrence_id": (title == "Yoga").then_some(start),
            "rrule": (title == "Yoga").then_some("FREQ=WEEKLY;BYDAY=WE"),
        });
        all.entry(format!("calendar.{id}"))
            .or_insert(json!([]))
            .as_array_mut()
            .unwrap()
            .push(event);
    }
    fake.put("events", all.into()).await;
    fake
}

impl Home {
    fn of(live: Arc<Live>, link: Box<dyn Any>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Arc::new(Store::open(folder.path()).unwrap());
        let caller = Caller { time_zone: Some("America/New_York".into()), ..Caller::default() };
        Self { live, alarms: Alarms::new(store.clone()), store, caller, _kept: (folder, link) }
    }

    async fn on(fake: &Fake, set: fn(&mut HomeAssistant)) -> Self {
        let (live, link) = fake.live(set).await;
        Self::of(live, link)
    }

    fn tool(&self, name: &str) -> Calendar {
        let jobs =
            [(READ, Job::Read), (ADD, Job::Add), (REMOVE, Job::Remove), (CHANGE, Job::Change)];
        let job =
            jobs.iter().find(|it| it.0 == name).unwrap_or_else(|| panic!("{name} was called")).1;
        Calendar {
            job,
            live: self.live.clone(),
            reminders: Reminders::new(&self.store, &self.alarms.tools()),
        }
    }

    async fn run(&self, call: &ToolCall, caller: &Caller) -> Outcome {
        let tool = self.tool(&call.name);
        let schema = antiphon_tools::Schema::compile(&tool.spec().parameters).unwrap();
        schema.check(call).unwrap_or_else(|fault| panic!("{call:?}: {fault}"));
        tool.run_at(NOW.parse().unwrap(), call.arguments(), caller).await
    }

    /// Each line is `words => reply`, and a reply that ends in `…` is a prefix. `YES` agrees to what
    /// a tool has asked. The classifier is taken to give all other words to the calendar.
    async fn converse(&self, code: &str, script: &str) {
        let world = World::new().speaking(code);
        let house = self.live.hub().map(|hub| hub.entities("calendar")).unwrap_or_default();
        let caller = Caller { language: world.language, ..self.caller.clone() };
        let today = caller.zone().to_datetime(NOW.parse::<Timestamp>().unwrap()).date();
        let (mut follow_up, mut last_calls) = (None::<FollowUp>, Vec::new());
        let (mut asked, mut faults) = (None::<(ToolCall, String)>, Vec::new());
        for (text, wanted) in script.lines().filter_map(|line| line.trim().split_once(" => ")) {
            let (call, agreed) = asked.take().filter(|_| text == "YES").unzip();
            let intent = call.map(Intent::Call).or_else(|| {
                world.in_scene(|matcher, scene| {
                    let scene = &Scene { today, house: &house, last_calls: &last_calls, ..*scene };
                    let intent = matcher.recognize(text, follow_up.as_ref(), scene);
                    intent.or_else(|| matcher.of_kind(Kind::Calendar, text, scene))
                })
            });
            (follow_up, last_calls) =
                (intent.as_ref().and_then(Intent::follow_up).cloned(), Vec::new());
            let got = match intent {
                Some(Intent::Call(call)) if call.name.starts_with("calendar_") => {
                    let outcome = self.run(&call, &Caller { agreed, ..caller.clone() }).await;
                    follow_up = which_event(&call).filter(|_| outcome.content.ends_with('?'));
                    last_calls.extend((!outcome.failed).then(|| call.clone()));
                    asked = outcome.question.clone().map(|question| (call, question.subject));
                    let question = outcome
                        .question
                        .map(|it| antiphon_language::replies::shall_i(&it.action, world.language));
                    question.or(outcome.spoken).unwrap_or(outcome.content)
                }
                other => in_short(other),
            };
            if !wanted.strip_suffix('…').map_or(got == wanted, |start| got.starts_with(start)) {
                faults.push(format!("{text} => {got}\n   not {wanted}"));
            }
        }
        assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    }
}

/// A file beside this one, as its parts. Each starts with a line such as `# de`.
fn parts(file: &str) -> Vec<(String, String)> {
    let path = format!("services/orchestrator/skills/src/calendar/tests/{file}");
    let text = std::fs::read_to_string(crate::tests::bench::in_project(&path)).unwrap();
    let parts = text.split("# ").filter_map(|part| part.split_once('\n'));
    parts.map(|(heading, body)| (heading.into(), body.into())).collect()
}

#[test]
fn no_model_is_left_to_make_up_when_something_is() {
    World { kind: Kind::Talk, ..World::new() }.check(
        "When is pilates? | What time's the pilates? => calendar_read pilates
        When is choir practice => calendar_read choir practice
        What's next? => calendar_read next
        When is the Tour? | When is it rude to leave? | When is a door not a door? => chat",
    );
}
