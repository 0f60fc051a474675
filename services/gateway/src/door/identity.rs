//! Who is behind a request.

use std::sync::Arc;

use url::Url;

use super::devices::Device;
use crate::server::Slot;

#[derive(Clone)]
pub enum Identity {
    /// Whoever has `admin.token`; or the gateway's own account, where that needs no token.
    Owner,
    Scraper,
    Device(Arc<Device>),
    Stranger {
        tried: bool,
    },
    /// Came over a network without TLS, so whatever token it has is not looked at.
    Exposed,
}

/// What `enter` has found out about a request.
#[derive(Clone)]
pub struct Visit {
    pub(super) identity: Identity,
    /// The gateway, as the client addressed it.
    pub(super) at: Url,
    pub(super) slot: Arc<Slot>,
}
