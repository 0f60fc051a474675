//! A tap on the deck is a call of `home_control`, judged and logged as a spoken one is.

use antiphon_dialogue::{CallRecord, CallResult};
use antiphon_language::Language;
use antiphon_proto::{
    ControlHouseRequest, HouseCall, PendingApproval,
    conversation_event::tool_result::Status as Ending,
};
use antiphon_skills::HOME_CONTROL;
use antiphon_tools::{Assessed, Caller, Risk, ToolCall};
use tonic::Status;

use super::{Deck, internal};
use crate::logbook::{CONVERSATION, Logbook};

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
        let logbook = Logbook(&self.store);
        let record = logbook.begin(&assessed.call, &assessed.action, Some(assessed.risk)).await;
        let record = record.map_err(|error| {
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

    /// Runs what is `allowed`, if anything.
    async fn finish(&self, record: CallRecord, allowed: Option<Assessed>) -> HouseCall {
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
        Logbook(&self.store)
            .end(record.clone(), CallResult::new(ending, &result, Language::ENGLISH))
            .await;
        HouseCall { id: record.id, status: status.into(), action: record.action, result }
    }
}
