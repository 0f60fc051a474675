//! Why a call about the house is refused. Each says what a model should change.

use antiphon_tools::ToolError;

#[derive(Debug, thiserror::Error)]
pub enum HouseError {
    #[error("The house has no {id}. The nearest are {nearest}; home_list gives all.")]
    NoSuchEntity { id: String, nearest: String },
    #[error("Give at most {most} entities in one call.")]
    TooManyTargets { most: usize },
    #[error("I'm not allowed to use {service}. It is not in `tools.home_assistant.services`.")]
    ServiceNotAllowed { service: String },
    #[error("{service} does not apply to {id}. Use a {domain} service.")]
    WrongDomain { service: String, id: String, domain: String },
    #[error("`data` may not name a target. List each one in `entity_ids`.")]
    TargetInData,
}

impl From<HouseError> for ToolError {
    fn from(error: HouseError) -> Self {
        Self::refused(error)
    }
}
