//! Which things in the house some words mean, and what to do with them.

mod action;
pub mod devices;
mod finder;
pub mod readings;
#[cfg(test)]
mod tests;

pub use self::action::Action;
