//! What the templates that change the house mean.

mod caution;
pub mod changes;
#[cfg(test)]
mod tests;

pub use self::{caution::carry_out, changes::target as target_of};
