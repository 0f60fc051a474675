//! `/v1/devices`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct DeviceList {
    pub devices: Vec<Device>,
    pub needs_token: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Device {
    pub name: String,
    /// `admin` or `talk`.
    pub scope: String,
    pub paired_at: String,
    /// Its open sockets and requests, at this gateway.
    pub connections: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct NewDevice {
    pub name: String,
    #[serde(default)]
    pub admin: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct DeviceAdded {
    pub token: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct DeviceRevoked {
    /// Those that remain.
    pub devices: Vec<Device>,
}
