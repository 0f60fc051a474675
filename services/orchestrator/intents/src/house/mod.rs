//! Which things in the house some words mean, and what to do with them.

mod finder;
mod names;
mod wish;

pub use names::{Names, is_kind};
pub use wish::Wish;
