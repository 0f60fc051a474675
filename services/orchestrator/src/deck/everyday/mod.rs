//! `antiphon.v1.Everyday`. The skills judge and make every change; this only words them for gRPC.

mod alarms;
mod changes;
mod lists;

use antiphon_proto::{
    AddEntryRequest, AlarmPage, ChangeEntryRequest, CreateListRequest, DeleteListRequest,
    EntryPage, EverydayChange, EverydayDone, KeptList, KeptLists, ListAlarmsRequest,
    ListEntriesRequest, ListEntry, ListListsRequest, PutAlarmRequest, RemoveEntriesRequest,
    RemovedEntries, RenameListRequest, ScheduledAlarm, SnoozeAlarmRequest, StopAlarmRequest,
    WatchEverydayRequest, change_entry_request::Change, everyday_server::Everyday,
    remove_entries_request::Which,
};
use antiphon_skills::MAX_PAGE;
use futures::{StreamExt, stream::BoxStream};
use jiff::Timestamp;
use tonic::{Request, Response, Status};

use self::lists::{answer, entry, kept};
use super::{Answer, Deck};
use crate::failure::failure;

const MAX_SEARCH_CHARS: usize = 200;

#[tonic::async_trait]
impl Everyday for Deck {
    type WatchEverydayStream = BoxStream<'static, Result<EverydayChange, Status>>;

    async fn watch_everyday(
        &self,
        _: Request<WatchEverydayRequest>,
    ) -> Answer<Self::WatchEverydayStream> {
        self.watched(changes::of(self.clone()).map(Ok))
    }

    async fn list_alarms(&self, request: Request<ListAlarmsRequest>) -> Answer<AlarmPage> {
        check_page(request.get_ref().limit, &request.get_ref().search)?;
        self.alarm_page(request.into_inner()).await.map(Response::new)
    }

    async fn put_alarm(&self, request: Request<PutAlarmRequest>) -> Answer<ScheduledAlarm> {
        let (draft, now) = (self.draft(request.into_inner())?, Timestamp::now());
        let edited = draft.id;
        let alarm = self.alarms.put(draft, now).await.map_err(failure)?;
        // Its card in a conversation would go on counting down to the old time.
        if let Some(id) = edited
            && let Err(error) = self.live.mark_cards(id.into(), "changed").await
        {
            tracing::warn!("the cards of alarm {id} are out of date: {error:#}");
        }
        Ok(Response::new(alarms::scheduled(alarm, &self.home_zone(""), now)))
    }

    async fn snooze_alarm(&self, request: Request<SnoozeAlarmRequest>) -> Answer<ScheduledAlarm> {
        let (SnoozeAlarmRequest { id, minutes }, now) = (request.into_inner(), Timestamp::now());
        let ms = minutes.map(|minutes| i64::from(minutes) * 60_000);
        let alarm = self.alarms.snooze(id, ms, now).await.map_err(failure)?;
        Ok(Response::new(alarms::scheduled(alarm, &self.home_zone(""), now)))
    }

    async fn stop_alarm(&self, request: Request<StopAlarmRequest>) -> Answer<EverydayDone> {
        self.alarms.stop(request.into_inner().id, Timestamp::now()).await.map_err(failure)?;
        Ok(Response::new(EverydayDone {}))
    }

    async fn list_lists(&self, _: Request<ListListsRequest>) -> Answer<KeptLists> {
        answer(self.toolbox.lists().all().await.map(lists::overview))
    }

    async fn create_list(&self, request: Request<CreateListRequest>) -> Answer<KeptList> {
        answer(self.toolbox.lists().create(&request.get_ref().name).await.map(kept))
    }

    async fn rename_list(&self, request: Request<RenameListRequest>) -> Answer<EverydayDone> {
        let RenameListRequest { id, name } = request.get_ref();
        answer(self.toolbox.lists().rename(id, name).await.map(done))
    }

    async fn delete_list(&self, request: Request<DeleteListRequest>) -> Answer<EverydayDone> {
        answer(self.toolbox.lists().delete(&request.get_ref().id).await.map(done))
    }

    async fn list_entries(&self, request: Request<ListEntriesRequest>) -> Answer<EntryPage> {
        let ListEntriesRequest { list_id, search, offset, limit } = request.get_ref();
        check_page(*limit, search)?;
        let page =
            self.toolbox.lists().items(list_id, search, *offset as usize, *limit as usize).await;
        answer(page.map(|page| EntryPage {
            entries: page.items.into_iter().map(entry).collect(),
            open: page.open as u32,
            done: page.done as u32,
        }))
    }

    async fn add_entry(&self, request: Request<AddEntryRequest>) -> Answer<ListEntry> {
        let AddEntryRequest { list_id, text } = request.get_ref();
        answer(self.toolbox.lists().add(list_id, text).await.map(entry))
    }

    async fn change_entry(&self, request: Request<ChangeEntryRequest>) -> Answer<EverydayDone> {
        let (ChangeEntryRequest { list_id, id, change }, lists) =
            (request.get_ref(), self.toolbox.lists());
        answer(match change {
            Some(Change::Text(text)) => lists.rename_item(list_id, id, text).await.map(done),
            Some(Change::IsDone(is_done)) => lists.tick(list_id, id, *is_done).await.map(done),
            None => return Err(Status::invalid_argument("give either `text` or `is_done`")),
        })
    }

    async fn remove_entries(
        &self,
        request: Request<RemoveEntriesRequest>,
    ) -> Answer<RemovedEntries> {
        let (RemoveEntriesRequest { list_id, which }, lists) =
            (request.get_ref(), self.toolbox.lists());
        let removed = match which {
            Some(Which::Id(id)) => lists.remove(list_id, id).await.map(|_| 1),
            Some(Which::Done(true)) => lists.clear(list_id, true).await,
            _ => return Err(Status::invalid_argument("give either `id` or `done`")),
        };
        answer(removed.map(|removed| RemovedEntries { removed: removed as u32 }))
    }
}

fn done<T>(_: T) -> EverydayDone {
    EverydayDone {}
}

/// A page that was cut short in silence would make a caller that counts on `limit` skip rows.
fn check_page(limit: u32, search: &str) -> Result<(), Status> {
    Err(Status::invalid_argument(if limit as usize > MAX_PAGE {
        format!("a page has at most {MAX_PAGE} rows; lower `limit`, and go on with `offset`")
    } else if search.chars().count() > MAX_SEARCH_CHARS {
        format!("a search has at most {MAX_SEARCH_CHARS} characters; shorten it")
    } else {
        return Ok(());
    }))
}
