//! Reports on the system itself.

pub mod intents;
#[cfg(test)]
mod tests;
mod tools;

pub use self::tools::reports;
