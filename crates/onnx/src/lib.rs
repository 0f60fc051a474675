//! ONNX Runtime, set up once for every service that runs a model.

mod cuda;
mod detector;
pub mod proto;
mod runtime;
mod vad;

pub use cuda::check_device;
pub use detector::Detector;
pub use runtime::Runtime;
pub use vad::{VAD_FRAME, Vad, VadModel};
