//! One configuration's sources, each probed by a task of its own, and what they add up to.

use std::{sync::Arc, time::Duration};

use antiphon_config::Tools;
use antiphon_tools::{Armed, Offer};
use futures::future::join_all;
use parking_lot::Mutex;
use tokio::{
    sync::{oneshot, watch},
    task::JoinSet,
};

use crate::support::source::Source;

/// Dropping it stops the probing, and the programs that its sources started.
pub struct Catalog {
    shared: Arc<Offers>,
    _probes: JoinSet<()>,
}

struct Offers {
    settings: Tools,
    offers: Mutex<Vec<Offer>>,
    armed: watch::Sender<Arc<Armed>>,
}

impl Catalog {
    /// Returns when every source has answered, or after `patience`.
    pub async fn fill(
        settings: &Tools,
        fixed: Offer,
        sources: Vec<Box<dyn Source>>,
        patience: Duration,
    ) -> Self {
        let waiting = sources.iter().map(|source| source.waiting());
        let offers: Vec<_> = [fixed].into_iter().chain(waiting).collect();
        let armed = watch::Sender::new(Arc::new(Armed::from_offers(&offers, settings)));
        let shared = Arc::new(Offers { settings: settings.clone(), offers: offers.into(), armed });
        let (mut probes, mut answers) = (JoinSet::new(), Vec::new());
        for (place, source) in (1..).zip(sources) {
            let (answered, answer) = oneshot::channel();
            probes.spawn(shared.clone().keep(place, source, answered));
            answers.push(answer);
        }
        let _ = tokio::time::timeout(patience, join_all(answers)).await;
        Self { shared, _probes: probes }
    }

    pub fn armed(&self) -> Arc<Armed> {
        self.shared.armed.borrow().clone()
    }

    pub fn watch(&self) -> watch::Receiver<Arc<Armed>> {
        self.shared.armed.subscribe()
    }

    pub fn settings(&self) -> &Tools {
        &self.shared.settings
    }
}

impl Offers {
    async fn keep(
        self: Arc<Self>,
        place: usize,
        mut source: Box<dyn Source>,
        answered: oneshot::Sender<()>,
    ) {
        self.put(place, source.probe().await);
        let _ = answered.send(());
        loop {
            source.rest().await;
            self.put(place, source.probe().await);
        }
    }

    fn put(&self, place: usize, offer: Option<Offer>) {
        let Some(offer) = offer else { return };
        let mut offers = self.offers.lock();
        let before = std::mem::replace(&mut offers[place], offer);
        let (now, mut told) = (&offers[place], None);
        for off in now.off.iter().filter(|off| !before.off.contains(off)) {
            if told.replace(&off.fix) != Some(&off.fix) {
                tracing::warn!(source = now.source, tool = off.name, "{} {}", off.reason, off.fix);
            }
        }
        if now.tools.len() > before.tools.len() {
            tracing::info!(source = now.source, tools = now.tools.len(), "tools are armed");
        }
        self.armed.send_replace(Arc::new(Armed::from_offers(&offers, &self.settings)));
    }
}
