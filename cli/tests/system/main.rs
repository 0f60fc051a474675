//! The whole product, used as people and programs use it.

mod commands;
mod corpus;
mod discover;
mod door;
#[allow(dead_code, reason = "each target uses a part of it")]
#[path = "../harness/mod.rs"]
mod harness;
mod http;
mod operation;
mod providers;
mod records;
mod socket;
mod tools;

use harness::mocks;
