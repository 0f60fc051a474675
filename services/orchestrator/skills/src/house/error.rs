//! Why a call about the house is refused, and how talking to Home Assistant fails.

use antiphon_language::{Line, wording::brief};
use antiphon_tools::{Outcome, ToolError, Trouble};
use serde_json::json;

/// It is the same whether or not the thing exists.
pub const HOW_TO_EXPOSE: &str = "I only see what Home Assistant exposes to Assist. \
    You can choose that in its Settings, under Voice assistants.";
pub const ADDRESS: &str = "`url` is the address in your browser's bar when Home Assistant is \
    open, with its port if it shows one. Under Compose, give its IP address in place of its name.";
const QUOTED_CHARS: usize = 300;

/// Each says what a model should change.
#[derive(Debug, thiserror::Error)]
pub enum HouseError {
    #[error("I know of no {id}. {HOW_TO_EXPOSE}{nearest}")]
    NotExposed { id: String, nearest: String },
    #[error("The house has no {id}.{nearest}")]
    NoSuchEntity { id: String, nearest: String },
    #[error("I don't know the areas of the house.")]
    NoAreas,
    #[error("I don't know that area. There are {areas}.")]
    NoSuchArea { areas: String },
    #[error("I found nothing like that in the house. {HOW_TO_EXPOSE}")]
    NothingThere,
    #[error("{service} can't be used on all at once. List each one in `entity_ids`.")]
    NotInBulk { service: String },
    #[error("I can't pick out more than {most} things at once. Name a room, or a whole kind.")]
    TooManyTargets { most: usize },
    #[error("`item` takes from 1 to {most} items.")]
    TooManyItems { most: usize },
    #[error("I'm not allowed to use {service}. It is not in `tools.home_assistant.services`.")]
    ServiceNotAllowed { service: String },
    #[error("{service} does not apply to {id}. Use a {domain} service.")]
    WrongDomain { service: String, id: String, domain: String },
    #[error("`data` may not name a target. List each one in `entity_ids`.")]
    TargetInData,
}

impl From<HouseError> for ToolError {
    fn from(error: HouseError) -> Self {
        let spoken = match &error {
            HouseError::TooManyTargets { most } => {
                Line::new("house.too_many", json!({"most": most}))
            }
            HouseError::TooManyItems { most } => {
                Line::new("tools.too_many_items", json!({"limit": most}))
            }
            HouseError::ServiceNotAllowed { service } => {
                Line::new("house.not_allowed", json!({"service": service}))
            }
            HouseError::NotInBulk { .. }
            | HouseError::WrongDomain { .. }
            | HouseError::TargetInData => Line::plain("tools.did_not_work"),
            _ => Line::plain("house.nothing"),
        };
        Self::Refused { spoken, detail: error.to_string() }
    }
}

impl From<HouseError> for Outcome {
    fn from(error: HouseError) -> Self {
        Self::failure(error.to_string())
    }
}

#[derive(Debug)]
pub enum Fault {
    /// Home Assistant counts each of these as a failed login.
    TokenRefused,
    /// No socket could be opened, or an answer made no sense.
    Away(Trouble),
    Closed,
    Silent,
    /// It answered a question with an error.
    Denied {
        code: String,
        said: String,
    },
}

impl From<Fault> for Trouble {
    fn from(fault: Fault) -> Self {
        let (problem, fix) = match fault {
            Fault::Away(trouble) => return trouble,
            Fault::TokenRefused => (
                "tools.refused_token",
                "Create a long-lived access token in your Home Assistant profile, under Security. \
                 Put it in `api_key_file`, or in its variable and restart. The refused one is not \
                 tried again while Antiphon runs, since each try counts as a failed login."
                    .into(),
            ),
            Fault::Closed => ("tools.broke_off", "Wait a moment, or see its log.".into()),
            Fault::Silent => {
                ("tools.took_too_long", "Check that it is running, and its load.".into())
            }
            Fault::Denied { code, said } => {
                let is_its_own = ["home_assistant_error", "unknown_error"].contains(&&*code);
                let fix = match brief(&said, QUOTED_CHARS) {
                    said if said.is_empty() => "See its log.".into(),
                    said => format!("It said “{said}”; see its log."),
                };
                (if is_its_own { "tools.had_an_error" } else { "tools.refused_request" }, fix)
            }
        };
        Self::at("tools.home_assistant", problem, fix)
    }
}
