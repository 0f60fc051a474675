//! "Never mind", which is answered without a tool or a model.

pub mod intents;
#[cfg(test)]
mod tests;
