//! The body of any route's failure, in the shape that OpenAI's clients expect.

use serde::{Deserialize, Serialize};

use crate::field::or_default;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct ErrorBody {
    pub error: RouteError,
}

/// Only the message has to be there, since another maker's server may have sent it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct RouteError {
    #[serde(rename = "type", default, deserialize_with = "or_default")]
    pub kind: String,
    #[serde(default, deserialize_with = "or_default")]
    pub code: String,
    pub message: String,
    #[serde(default, deserialize_with = "or_default")]
    pub param: Option<String>,
}
