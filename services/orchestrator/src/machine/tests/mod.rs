//! Whole conversations on a virtual clock.

mod failover;
mod properties;
mod scripted;
mod world;
