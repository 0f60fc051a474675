//! The whole product, used as people and programs use it.

mod cluster;
mod commands;
mod conversation;
mod corpus;
mod discover;
mod door;
mod harness;
mod http;
mod ledger;
mod mocks;
mod operation;
mod providers;
mod records;
mod socket;
mod talk;
mod tools;
mod turn_taking;
