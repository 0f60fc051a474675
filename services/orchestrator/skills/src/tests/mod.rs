//! What the skills' tests share, and the tests that span skills.

pub mod bench;
mod commands;
mod compounds;
mod follow_ups;
mod gist;
mod hassil;
mod held;
mod own_language;
mod sayable;
mod speed;
mod talk;
pub mod world;
