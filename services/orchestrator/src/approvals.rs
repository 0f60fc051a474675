//! High-risk tool calls that wait for the owner. No tool and no model can answer one.

use std::{sync::Arc, time::Duration};

use antiphon_proto::PendingApproval;
use parking_lot::{Mutex, MutexGuard};
use tokio::{sync::oneshot, time::timeout};

const WAIT: Duration = Duration::from_secs(300);
const MAX_PENDING: usize = 64;

type Waiting = Vec<(PendingApproval, oneshot::Sender<bool>)>;

#[derive(Clone, Default)]
pub struct Approvals(Arc<Mutex<Waiting>>);

impl Approvals {
    /// Anything but an approval in time is a refusal. The request is pending from this call until
    /// the future ends or is dropped.
    pub fn ask(&self, request: PendingApproval) -> impl Future<Output = bool> + use<> {
        let (sender, answer) = oneshot::channel();
        let mut waiting = self.waiting();
        if waiting.len() < MAX_PENDING && waiting.iter().all(|(known, _)| known.id != request.id) {
            waiting.push((request, sender));
        }
        async { timeout(WAIT, answer).await == Ok(Ok(true)) }
    }

    pub fn pending(&self) -> Vec<PendingApproval> {
        self.waiting().iter().map(|(request, _)| request.clone()).collect()
    }

    /// The request that this has settled, if it was waiting.
    pub fn answer(&self, id: &str, approved: bool) -> Option<PendingApproval> {
        let mut waiting = self.waiting();
        let index = waiting.iter().position(|(request, _)| request.id == id)?;
        let (request, sender) = waiting.remove(index);
        sender.send(approved).ok().map(|()| request)
    }

    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        let mut waiting = self.0.lock();
        waiting.retain(|(_, sender)| !sender.is_closed());
        waiting
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(id: &str) -> PendingApproval {
        PendingApproval { id: id.into(), ..PendingApproval::default() }
    }

    #[tokio::test(start_paused = true)]
    async fn an_approval_settles_one_request_once_and_silence_refuses() {
        let approvals = Approvals::default();
        let answer = async {
            tokio::time::sleep(Duration::from_secs(1)).await;
            assert_eq!(approvals.pending().len(), 2);
            [approvals.answer("b", true).is_some(), approvals.answer("b", true).is_some()]
        };
        let asked = tokio::join!(approvals.ask(request("a")), approvals.ask(request("b")), answer);
        assert_eq!(asked, (false, true, [true, false]));
        assert_eq!(approvals.answer("a", true), None);
    }
}
