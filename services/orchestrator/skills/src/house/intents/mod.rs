//! Which things in the house some words mean, and what to do with them.

mod action;
pub mod devices;
mod finder;
#[cfg(test)]
mod tests;
