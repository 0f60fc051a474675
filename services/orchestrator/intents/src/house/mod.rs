//! Which things in the house some words mean, and what to do with them.

mod finder;
mod wish;

pub use wish::Wish;
