//! What the skills' tests share, and the tests that span skills.

pub mod bench;
mod commands;
mod follow_ups;
pub mod world;
