//! The bodies of the HTTP routes, apart from the [controls](crate::controls).

pub mod alarms;
pub mod audio;
pub mod backup;
pub mod conversations;
pub mod devices;
pub mod error;
pub mod lists;
pub mod memories;
pub mod pairing;
pub mod status;
pub mod voices;

#[cfg(test)]
mod tests;
