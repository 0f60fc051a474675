//! Whole conversations on a virtual clock.

mod announcements;
mod clients;
mod doubts;
mod endings;
mod failover;
mod house;
mod looking;
mod privacy;
mod prompts;
mod properties;
mod readings;
mod rings;
mod safety;
mod scripted;
mod several;
mod tools;
mod truth;
mod wordless;
mod workshop;
mod world;
