//! Tells one dashboard when to read its page again. No rows are sent, however many there are.

use std::time::Duration;

use antiphon_proto::{EverydayChange, KeptLists};
use futures::{Stream, StreamExt, stream};
use tokio::{sync::watch::Receiver, time::sleep};

use super::lists::overview;
use crate::deck::Deck;

/// Changes are gathered for this long, which keeps a page under the gateway's limit on requests.
const GATHER: Duration = Duration::from_millis(250);
/// A change that is made in Home Assistant shows only in its list's count.
const COUNT_EVERY: Duration = Duration::from_secs(1);

struct Watch {
    deck: Deck,
    alarms: Receiver<()>,
    lists: Receiver<()>,
    counts: Option<KeptLists>,
}

pub fn of(deck: Deck) -> impl Stream<Item = EverydayChange> + Send {
    let (alarms, lists) = (deck.alarms.changes(), deck.toolbox.lists().changes());
    let start = async move {
        let counts = counts(&deck).await;
        let later = stream::unfold(Watch { deck, alarms, lists, counts }, |mut watch| async {
            Some((watch.next().await, watch))
        });
        stream::iter([EverydayChange { alarms: true, lists: true }]).chain(later)
    };
    stream::once(start).flatten()
}

async fn counts(deck: &Deck) -> Option<KeptLists> {
    deck.toolbox.lists().all().await.ok().map(overview)
}

impl Watch {
    async fn next(&mut self) -> EverydayChange {
        loop {
            sleep(GATHER).await;
            let mut change = EverydayChange::default();
            tokio::select! {
                Ok(()) = self.alarms.changed() => change.alarms = true,
                Ok(()) = self.lists.changed() => change.lists = true,
                () = sleep(COUNT_EVERY) => {}
            }
            let counts = counts(&self.deck).await;
            change.lists |= std::mem::replace(&mut self.counts, counts) != self.counts;
            if change.alarms || change.lists {
                return change;
            }
        }
    }
}
