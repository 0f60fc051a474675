//! What a tool is, and the judging of a call. Nothing here does I/O: the skills run the tools.

mod armed;
mod call;
mod entity;
mod error;
mod limits;
mod offer;
mod picture;
mod placeholder;
mod schema;
mod tool;
mod trouble;

pub use armed::{Armed, Assessed, Listed, Offered, switched_off};
pub use call::ToolCall;
pub use entity::Entity;
pub use error::{SchemaError, ToolError};
pub use offer::{BUILT_IN, Offer, callable};
pub use picture::{MAX_IMAGE_BYTES, Picture};
pub use schema::Schema;
pub use tool::{
    Caller, Location, MAX_CONTENT_CHARS, Memories, Outcome, Question, Risk, Spec, Tool,
};
pub use trouble::{Off, Trouble};
