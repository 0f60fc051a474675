//! Keeping the calls that wait, and judging each again when it is due.

use std::sync::Arc;

use antiphon_language::{Language, Line};
use antiphon_store::{Delayed, Store};
use antiphon_tools::{Armed, Assessed, Risk, ToolCall, ToolError};
use jiff::Timestamp;
use serde_json::{Value, json};
use tokio::sync::{Mutex, Notify};

use crate::house::control;

pub const MAX_DELAYED: usize = 50;
/// Later than this, a light that comes on is a surprise.
const MAX_LATE_MS: i64 = 5 * 60_000;
/// A heater that was wanted for an hour is better turned off late than never.
const MAX_UNDOING_LATE_MS: i64 = 12 * 3_600_000;

pub struct Delays {
    store: Arc<Store>,
    /// Held from counting the calls to adding one.
    adding: Mutex<()>,
    added: Notify,
}

/// What is to become of a stored call now.
#[derive(Debug)]
pub enum Turn {
    /// It is not due, or the house is away and may be back in time.
    Wait,
    /// Each of its calls, or else what to tell the user in its place.
    Make(Vec<Result<Assessed, String>>),
}

impl Delays {
    pub fn new(store: Arc<Store>) -> Arc<Self> {
        Arc::new(Self { store, adding: Mutex::default(), added: Notify::new() })
    }

    pub async fn changed(&self) {
        self.added.notified().await;
    }

    /// Exposure, the allowed services and the risk may all have changed since it was asked for.
    pub fn turn(delayed: &Delayed, armed: &Armed, now: Timestamp) -> Turn {
        let language = Language::of(&delayed.language);
        let late_ms = now.as_millisecond() - delayed.due_ms;
        let is_too_late =
            late_ms > if delayed.is_undoing { MAX_UNDOING_LATE_MS } else { MAX_LATE_MS };
        let is_away = armed.off().iter().any(|off| off.name == control::NAME);
        if delayed.is_begun {
            let unknown = language.say("later.unknown", json!({"action": delayed.action}));
            return Turn::Make(vec![Err(unknown)]);
        } else if late_ms < 0 || is_away && !is_too_late {
            return Turn::Wait;
        }
        let agreed = if delayed.is_confirmed { Risk::Confirm } else { Risk::Safe };
        let judged = |arguments: &Value| {
            let assessed =
                armed.assess(&ToolCall::new(control::NAME, arguments.clone()), language)?;
            match () {
                () if is_too_late => Err(ToolError::refused(Line::plain("later.too_late"))),
                () if assessed.risk > agreed => {
                    Err(ToolError::refused(Line::plain("later.riskier")))
                }
                () => Ok(assessed),
            }
        };
        let not_done = |error: ToolError| Self::failure(delayed, &error.spoken(language));
        Turn::Make(delayed.calls.iter().map(|call| judged(call).map_err(not_done)).collect())
    }

    /// What the user is told when it was not done. `cause` is a sentence.
    pub fn failure(delayed: &Delayed, cause: &str) -> String {
        let values = json!({"action": delayed.action, "cause": cause});
        Language::of(&delayed.language).say("later.failed", values)
    }

    /// Those that have not begun, the soonest first.
    pub(super) async fn waiting(&self) -> Result<Vec<Delayed>, Line> {
        let mut all = self.store.delayed().await.map_err(unstored)?;
        all.retain(|delayed| !delayed.is_begun);
        Ok(all)
    }

    /// That of an earlier call of the same service for the same things.
    pub(super) async fn undoing_of(&self, request: &Value) -> Result<Option<Delayed>, Line> {
        let aim = |request: &Value| {
            let mut aim = request.clone();
            let data = request["data"].as_object().into_iter().flatten();
            aim["data"] = Value::from_iter(data.map(|(key, _)| key.as_str()));
            aim
        };
        let mut all = self.waiting().await?.into_iter();
        Ok(all.find(|it| it.is_undoing && aim(&it.request) == aim(request)))
    }

    /// Returns its id.
    pub(super) async fn add(&self, delayed: Delayed) -> Result<i64, Line> {
        let _alone = self.adding.lock().await;
        if self.waiting().await?.len() >= MAX_DELAYED {
            return Err(Line::new("later.too_many", json!({"most": MAX_DELAYED})));
        }
        let id = self.store.add_delayed(delayed).await.map_err(unstored)?;
        self.added.notify_one();
        Ok(id)
    }

    /// False if it has begun.
    pub(super) async fn cancel(&self, id: i64) -> Result<bool, Line> {
        self.store.remove_delayed(id, false).await.map_err(unstored)
    }
}

fn unstored(error: anyhow::Error) -> Line {
    tracing::error!("a delayed call cannot be stored or read: {error:#}");
    Line::plain("later.unstored")
}
