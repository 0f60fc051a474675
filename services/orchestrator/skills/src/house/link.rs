//! One connection to Home Assistant, from logging in until it breaks.

use std::sync::Arc;

use jiff::tz::TimeZone;
use serde_json::json;

use super::{
    error::Fault,
    mirror::Mirror,
    registries::{LISTING_WAIT, Registries, unless_denied},
    socket::Socket,
};
use crate::support::api::Api;

const NEEDED_EVENTS: [&str; 4] = [
    "state_changed",
    "entity_registry_updated",
    "device_registry_updated",
    "area_registry_updated",
];

pub struct Link {
    pub api: Arc<Api>,
    pub mirror: Arc<Mirror>,
    /// Carries the events and the listings.
    pub feed: Arc<Socket>,
    /// Carries the calls. So none waits behind a listing, and none loses its answer when Home
    /// Assistant drops a feed that thousands of changes have overrun.
    pub orders: Arc<Socket>,
    registries: Registries,
    is_admin: bool,
}

impl Link {
    pub async fn open(api: Api) -> Result<Self, Fault> {
        let mirror = Arc::new(Mirror::default());
        let (hearing, filled) = (mirror.clone(), mirror.clone());
        // One after the other, so that a bad token is refused once.
        let feed = Arc::new(Socket::open(&api, move |event| hearing.hear(event)).await?);
        let orders = Arc::new(Socket::open(&api, drop).await?);
        let subscribe = |event: &str| {
            feed.ask(json!({"type": "subscribe_events", "event_type": event}), LISTING_WAIT)
        };
        for event in NEEDED_EVENTS {
            subscribe(event).await?;
        }
        unless_denied(subscribe("floor_registry_updated").await)?;
        let user = feed.ask(json!({"type": "auth/current_user"}), LISTING_WAIT).await?;
        let fill = move |states| filled.fill(states);
        feed.ask_in_order(json!({"type": "get_states"}), LISTING_WAIT, fill).await?;
        let (registries, is_admin) = (Registries::default(), user["is_admin"] == true);
        let mut link = Self { api: Arc::new(api), mirror, feed, orders, registries, is_admin };
        link.refresh(true).await?;
        Ok(link)
    }

    /// Reads what the events have made stale. With `in_full`, also what no event tells of.
    pub async fn refresh(&mut self, in_full: bool) -> Result<(), Fault> {
        tokio::try_join!(self.feed.ping(), self.orders.ping())?;
        let mut has_changed = self.registries.read(&self.feed, self.mirror.take_stale()).await?;
        if in_full {
            let config = self.feed.ask(json!({"type": "get_config"}), LISTING_WAIT);
            let config = unless_denied(config.await)?;
            let zone = config["time_zone"].as_str().and_then(|name| TimeZone::get(name).ok());
            *self.mirror.zone.lock() = zone;
        }
        // Home Assistant would log anybody else's asking as an error.
        if in_full && self.is_admin {
            has_changed |= self.registries.read_exposed_list(&self.feed).await?;
        }
        if has_changed {
            self.registries.forget_all_but(&self.mirror.things());
            *self.mirror.areas.lock() = self.registries.area_names();
            self.mirror.revise(|thing| self.registries.judge(thing));
        }
        Ok(())
    }
}
