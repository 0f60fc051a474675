//! The `antiphon.v1` protocol: its gRPC clients and servers, generated from `proto/`, and its messages.

pub use antiphon_messages::*;

tonic::include_proto!("antiphon.v1");

/// What server reflection serves.
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));
