//! A tap on the deck is a call of `home_control`, judged and logged as a spoken one is.

use antiphon_bus::new_id;
use antiphon_language::wording::capitalised;
use antiphon_proto::{
    ChatMessage, ControlHouseRequest, HouseCall, Item, PendingApproval, Role, ToolCall,
    conversation_event::tool_result::Status as Ending,
};
use antiphon_skills::HOME_CONTROL;
use antiphon_tools::{Assessed, Caller, Risk};
use tonic::Status;

use super::{Deck, internal};
use crate::machine::{Call, CallResult, ItemStatus};

/// The calls are its turns, so they are exported, expire and are erased as any others.
const CONVERSATION: &str = "home-deck";
const TITLE: &str = "Home deck";

impl Deck {
    pub(super) async fn control(self, request: ControlHouseRequest) -> Result<HouseCall, Status> {
        let assessed = self.toolbox.armed().assess(HOME_CONTROL, &request.arguments_json);
        let assessed = assessed.map_err(Status::invalid_argument)?;
        let waiting = |id: &str, status: &str| HouseCall {
            id: id.into(),
            status: status.into(),
            action: assessed.action.clone(),
            result: String::new(),
        };
        if assessed.risk == Risk::Confirm && request.confirmed != assessed.action {
            return Ok(waiting("", "needs_confirmation"));
        }
        let call = self.begin(&assessed).await.map_err(|error| {
            internal(error.context("nothing was done, since it could not be recorded"))
        })?;
        if assessed.risk != Risk::High {
            return Ok(self.finish(call, Some(assessed)).await);
        }
        let answer = waiting(&call.id, "needs_approval");
        let approved = self.approvals.ask(PendingApproval {
            id: call.id.clone(),
            conversation_id: CONVERSATION.into(),
            name: call.made.name.clone(),
            arguments_json: call.made.arguments_json.clone(),
            action: call.action.clone(),
        });
        tokio::spawn(async move {
            let ended = self.finish(call, approved.await.then_some(assessed)).await;
            let _ = self.ended.send(ended);
        });
        Ok(answer)
    }

    async fn begin(&self, assessed: &Assessed) -> anyhow::Result<Call> {
        let (id, arguments_json) = (new_id("call"), assessed.arguments.to_string());
        let call = Call {
            made: ToolCall { id: id.clone(), name: assessed.name.clone(), arguments_json },
            id,
            reply_id: new_id("item"),
            round: 1,
            action: assessed.action.clone(),
            risk: format!("{:?}", assessed.risk).to_lowercase(),
            ..Call::default()
        };
        let is_first = self.store.load(CONVERSATION).await?.is_empty();
        let wish = item(&new_id("item"), Role::User, &capitalised(&call.action));
        self.store.put(CONVERSATION, wish, ItemStatus::Completed).await?;
        if is_first {
            self.store.rename(CONVERSATION.into(), TITLE).await?;
        }
        self.log(&call).await.map(|()| call)
    }

    /// Runs what is `allowed`, if anything.
    async fn finish(&self, mut call: Call, allowed: Option<Assessed>) -> HouseCall {
        let (status, ending, result) = match allowed {
            Some(assessed) => {
                let caller = Caller { conversation_id: CONVERSATION.into(), ..Caller::default() };
                let outcome = self.toolbox.run(assessed, caller).await;
                match outcome.failed {
                    true => ("failed", Ending::Failed, outcome.content),
                    false => ("completed", Ending::Completed, outcome.content),
                }
            }
            None => ("refused", Ending::Refused, call.unapproved()),
        };
        call.result = Some(CallResult::new(ending, &result));
        if let Err(error) = self.log(&call).await {
            tracing::error!("a call's result was not saved ({error:#}); check the disk");
        }
        HouseCall { id: call.id, status: status.into(), action: call.action, result }
    }

    async fn log(&self, call: &Call) -> anyhow::Result<()> {
        let (text, status) = match &call.result {
            Some(result) => (&*result.content, ItemStatus::Completed),
            None => ("", ItemStatus::Open),
        };
        self.store.put(CONVERSATION, item(&call.reply_id, Role::Assistant, text), status).await?;
        self.store.put_call(CONVERSATION, call.clone()).await
    }
}

fn item(id: &str, role: Role, text: &str) -> Item {
    Item { id: id.into(), message: Some(ChatMessage::new(role, text)) }
}
