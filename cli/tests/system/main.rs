//! The whole product, used as people and programs use it. Nothing here depends on how fast the
//! machine is: a test that needs real time, or many systems of its own, belongs in `accept`.

mod accounts;
mod client;
mod cluster;
mod commands;
mod conversation;
mod corpus;
mod discover;
mod door;
#[allow(dead_code, reason = "each target uses a part of it")]
#[path = "../harness/mod.rs"]
mod harness;
mod http;
mod languages;
mod operation;
mod privacy;
mod providers;
mod records;
mod recovery;
mod socket;
mod systems;
mod tools;
mod traces;
mod truth;
