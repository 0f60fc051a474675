//! Whole conversations on a simulated clock, with the real models and no socket.
//!
//! A test waits for nothing but arithmetic, so it gives the same result however busy the machine is.

#![deny(clippy::disallowed_methods)]

mod echo;
mod hearing;
mod pauses;
mod ringing;
mod simulation;
mod stalls;
mod stopping;
mod turn_taking;
mod waking;
