//! Who is behind a request.

use std::sync::Arc;

use url::Url;

use super::devices::Device;
use crate::server::Slot;

#[derive(Clone)]
pub enum Identity {
    /// Whoever has `admin.token`; or anyone, where no token is needed.
    Owner,
    Scraper,
    Device(Arc<Device>),
    Stranger {
        tried: bool,
    },
}

/// What `enter` has found out about a request.
#[derive(Clone)]
pub struct Visit {
    pub(super) identity: Identity,
    /// The gateway, as the client addressed it.
    pub(super) at: Url,
    pub(super) slot: Arc<Slot>,
}
