//! Whole conversations on a virtual clock.

mod failover;
mod prompts;
mod properties;
mod safety;
mod scripted;
mod tools;
mod workshop;
mod world;
