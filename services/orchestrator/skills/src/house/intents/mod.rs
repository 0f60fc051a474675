//! What the templates that change the house mean.

mod caution;
pub mod changes;
mod lists;
#[cfg(test)]
mod tests;
