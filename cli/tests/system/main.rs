//! The whole product, used as people and programs use it.

mod cluster;
mod commands;
mod conversation;
mod corpus;
mod door;
mod harness;
mod http;
mod ledger;
mod mocks;
mod operation;
mod records;
mod socket;
mod talk;
mod turn_taking;
