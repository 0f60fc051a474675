//! Where tools come from.

use std::time::Duration;

use antiphon_tools::Offer;
use async_trait::async_trait;

pub const PROBE_EVERY: Duration = Duration::from_secs(5);

/// Something that is asked, again and again, which tools it has.
#[async_trait]
pub trait Source: Send {
    /// What it offers until it has first answered.
    fn waiting(&self) -> Offer;

    /// None if nothing has changed.
    async fn probe(&mut self) -> Option<Offer>;

    /// Ends when it is time to ask again.
    async fn rest(&mut self) {
        tokio::time::sleep(PROBE_EVERY).await;
    }
}

/// What the skills have for one configuration.
pub struct Supply {
    /// The tools that need no probe, armed or off.
    pub fixed: Offer,
    pub sources: Vec<Box<dyn Source>>,
}
