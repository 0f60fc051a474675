//! The whole product in real time, on a quiet machine. Run it with `--test accept`.

mod calls;
mod cluster;
mod commands;
mod conversation;
mod corpus;
mod default_model;
mod door;
mod frozen;
#[allow(dead_code, reason = "each target uses a part of it")]
#[path = "../harness/mod.rs"]
mod harness;
mod ledger;
mod operation;
mod replacing;
mod socket;
mod systems;
mod talk;
mod tools;
mod turn_taking;
