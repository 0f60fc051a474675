//! Whole conversations on a virtual clock.

mod properties;
mod scripted;
mod world;
