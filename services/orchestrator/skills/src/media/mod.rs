//! Music and radio, on Home Assistant's players. This reads what is wanted; the house finds the
//! player, and `home_control` has it search and play.

pub mod intents;
mod playing;
#[cfg(test)]
mod tests;
mod wish;
