//! What several skills share.

pub mod api;
pub mod arguments;
pub mod dictation;
pub mod foreign;
pub mod paths;
pub mod program;
pub mod readout;
pub mod source;
pub mod tagged;
pub mod wording;
