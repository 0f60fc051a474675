//! The whole product, in real time.

mod cluster;
mod conversation;
#[allow(dead_code, reason = "each target uses a part of it")]
#[path = "../harness/mod.rs"]
mod harness;
mod ledger;
mod talk;
mod turn_taking;

use harness::mocks;
