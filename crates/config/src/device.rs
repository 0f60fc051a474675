use std::fmt;

use serde::{Deserialize, Serialize};

/// Where a model runs: `cpu`, `cuda`, or `cuda:N` for one of several GPUs.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub enum Device {
    Cpu,
    Cuda(u8),
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a device; use \"cpu\", \"cuda\" or \"cuda:N\"")]
pub struct UnknownDevice(String);

impl TryFrom<String> for Device {
    type Error = UnknownDevice;

    fn try_from(text: String) -> Result<Self, UnknownDevice> {
        let device = match &*text.trim().to_lowercase() {
            "cpu" => Some(Self::Cpu),
            "cuda" => Some(Self::Cuda(0)),
            other => other.strip_prefix("cuda:").and_then(|n| n.parse().ok()).map(Self::Cuda),
        };
        device.ok_or(UnknownDevice(text))
    }
}

impl From<Device> for String {
    fn from(device: Device) -> Self {
        device.to_string()
    }
}

impl fmt::Display for Device {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cpu => formatter.pad("cpu"),
            Self::Cuda(0) => formatter.pad("cuda"),
            Self::Cuda(index) => formatter.pad(&format!("cuda:{index}")),
        }
    }
}
