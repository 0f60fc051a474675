//! ONNX Runtime, set up once for every service that runs a model.

mod runtime;
mod vad;

pub use runtime::Runtime;
pub use vad::{VAD_FRAME, Vad, VadModel};
