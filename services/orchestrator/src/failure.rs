//! A failure of the store, as a caller is told it.

use antiphon_store::{Damaged, Refused};
use tonic::Status;

pub fn failure(error: impl Into<anyhow::Error>) -> Status {
    match error.into().downcast::<Refused>() {
        Ok(Refused(message)) => Status::invalid_argument(message),
        Err(error) if error.is::<Damaged>() => Status::data_loss(error.to_string()),
        Err(error) => Status::internal(format!("{error:#}; check the orchestrator's disk and log")),
    }
}
