//! A tap on the deck is a call of `home_control`, judged and logged as a spoken one is.

use antiphon_bus::{new_id, subject};
use antiphon_dialogue::{CallRecord, CallResult, ItemStatus};
use antiphon_language::{Language, wording::capitalised};
use antiphon_proto::{
    ChatMessage, ControlHouseRequest, HouseCall, Item, PendingApproval, Role,
    conversation_event::tool_result::Status as Ending,
};
use antiphon_skills::HOME_CONTROL;
use antiphon_tools::{Assessed, Caller, Risk, ToolCall};
use tonic::Status;

use super::{Deck, internal};

/// The calls are its turns, so they are exported, expire and are erased as any others.
const CONVERSATION: &str = subject::DECK_CONVERSATION;
const TITLE: &str = "Home deck";

impl Deck {
    pub(super) async fn control(self, request: ControlHouseRequest) -> Result<HouseCall, Status> {
        let tapped = ToolCall::from_json("", HOME_CONTROL, request.arguments_json);
        let assessed = self.toolbox.deck_tools().assess(&tapped, Language::ENGLISH);
        let assessed = assessed.map_err(|error| Status::invalid_argument(error.to_string()))?;
        let waiting = |id: &str, status: &str| HouseCall {
            id: id.into(),
            status: status.into(),
            action: assessed.action.clone(),
            result: String::new(),
        };
        if assessed.risk == Risk::Confirm && request.confirmed != assessed.action {
            return Ok(waiting("", "needs_confirmation"));
        }
        let record = self.begin(&assessed).await.map_err(|error| {
            internal(error.context("nothing was done, since it could not be recorded"))
        })?;
        if assessed.risk != Risk::High {
            return Ok(self.finish(record, Some(assessed)).await);
        }
        let answer = waiting(&record.id, "needs_approval");
        let approved = self.approvals.ask(PendingApproval {
            id: record.id.clone(),
            conversation_id: CONVERSATION.into(),
            name: record.call.name.clone(),
            arguments_json: record.call.arguments_json(),
            action: record.action.clone(),
        });
        tokio::spawn(async move {
            let ended = self.finish(record, approved.await.then_some(assessed)).await;
            let _ = self.ended.send(ended);
        });
        Ok(answer)
    }

    async fn begin(&self, assessed: &Assessed) -> anyhow::Result<CallRecord> {
        let mut call = assessed.call.clone();
        call.id = new_id("call");
        let record = CallRecord {
            id: call.id.clone(),
            call,
            reply_id: new_id("item"),
            round: 1,
            action: assessed.action.clone(),
            risk: format!("{:?}", assessed.risk).to_lowercase(),
            ..CallRecord::default()
        };
        let is_first = self.store.load(CONVERSATION).await?.is_empty();
        let request = item(&new_id("item"), Role::User, &capitalised(&record.action));
        self.store.put(CONVERSATION, request, ItemStatus::Completed).await?;
        if is_first {
            self.store.rename(CONVERSATION.into(), TITLE).await?;
        }
        self.log(&record).await.map(|()| record)
    }

    /// Runs what is `allowed`, if anything.
    async fn finish(&self, mut record: CallRecord, allowed: Option<Assessed>) -> HouseCall {
        let (status, ending, result) = match allowed {
            Some(assessed) => {
                let caller = Caller { conversation_id: CONVERSATION.into(), ..Caller::default() };
                let outcome = self.toolbox.run_tap(assessed, caller).await;
                match outcome.failed {
                    true => ("failed", Ending::Failed, outcome.content),
                    false => ("completed", Ending::Completed, outcome.content),
                }
            }
            None => ("refused", Ending::Refused, record.unapproved(Language::ENGLISH)),
        };
        record.result = Some(CallResult::new(ending, &result, Language::ENGLISH));
        if let Err(error) = self.log(&record).await {
            tracing::error!("a call's result was not saved ({error:#}); check the disk");
        }
        HouseCall { id: record.id, status: status.into(), action: record.action, result }
    }

    async fn log(&self, record: &CallRecord) -> anyhow::Result<()> {
        let (text, status) = match &record.result {
            Some(result) => (&*result.content, ItemStatus::Completed),
            None => ("", ItemStatus::Open),
        };
        self.store.put(CONVERSATION, item(&record.reply_id, Role::Assistant, text), status).await?;
        self.store.put_call(CONVERSATION, record.clone()).await
    }
}

fn item(id: &str, role: Role, text: &str) -> Item {
    Item { id: id.into(), message: Some(ChatMessage::new(role, text)) }
}
