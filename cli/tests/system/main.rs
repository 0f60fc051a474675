//! The whole product, used as people and programs use it.

mod commands;
mod conversation;
mod corpus;
mod harness;
mod http;
mod ledger;
mod mocks;
mod operation;
mod socket;
mod talk;
mod turn_taking;
