//! Which things in the house some words mean, and what to do with them.

pub mod devices;
mod finder;
pub mod readings;
#[cfg(test)]
mod tests;
mod wish;

pub use self::wish::Wish;
