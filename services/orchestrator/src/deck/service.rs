//! `antiphon.v1.Deck`.

use antiphon_proto::{
    CancelTaskRequest, CancelTaskResponse, CancelTimerRequest, CancelTimerResponse,
    ControlHouseRequest, HomeUpdate, HouseCall, ListLedgersRequest, StoredLedgers,
    WatchHomeRequest, deck_server,
};
use futures::stream::BoxStream;
use tonic::{Request, Response, Status};

use super::{Answer, Deck, internal, watch};

const MAX_LEDGERS: u32 = 1000;

impl Deck {
    async fn cancelled<T>(&self, id: serde_json::Value, answer: T) -> Answer<T> {
        self.live.mark_cards(id, "cancelled").await.map_err(internal)?;
        Ok(Response::new(answer))
    }
}

#[tonic::async_trait]
impl deck_server::Deck for Deck {
    type WatchHomeStream = BoxStream<'static, Result<HomeUpdate, Status>>;

    async fn watch_home(
        &self,
        request: Request<WatchHomeRequest>,
    ) -> Answer<Self::WatchHomeStream> {
        self.watched(watch::updates(self.clone(), request.get_ref().most_timers))
    }

    async fn control_house(&self, request: Request<ControlHouseRequest>) -> Answer<HouseCall> {
        // The call is logged to its end, even if whoever asked has gone.
        let call = tokio::spawn(self.clone().control(request.into_inner())).await;
        call.map_err(|error| internal(error.into()))?.map(Response::new)
    }

    async fn cancel_timer(
        &self,
        request: Request<CancelTimerRequest>,
    ) -> Answer<CancelTimerResponse> {
        let id = request.into_inner().id;
        match self.alarms.remove(id).await.map_err(internal)? {
            true => self.cancelled(id.into(), CancelTimerResponse {}).await,
            false => Err(Status::not_found(
                "there is no such timer, reminder or alarm; it may have rung already",
            )),
        }
    }

    async fn cancel_task(&self, request: Request<CancelTaskRequest>) -> Answer<CancelTaskResponse> {
        let id = request.into_inner().id;
        match self.toolbox.tasks().cancel(&id).await.map_err(internal)? {
            true => self.cancelled(id.into(), CancelTaskResponse {}).await,
            false => Err(Status::not_found("no such task is running; it may have ended already")),
        }
    }

    async fn list_ledgers(&self, request: Request<ListLedgersRequest>) -> Answer<StoredLedgers> {
        let ListLedgersRequest { limit, conversation_id } = request.into_inner();
        let entries = self.store.ledgers(&conversation_id, limit.min(MAX_LEDGERS)).await;
        Ok(Response::new(StoredLedgers { entries: entries.map_err(internal)? }))
    }
}
