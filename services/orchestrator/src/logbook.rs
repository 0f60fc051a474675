//! Recording the calls that no conversation makes: taps on the deck, and delayed calls.

use antiphon_bus::{new_id, subject};
use antiphon_dialogue::{CallRecord, CallResult, ItemStatus};
use antiphon_language::wording::capitalised;
use antiphon_proto::{ChatMessage, Item, Role};
use antiphon_store::Store;
use antiphon_tools::{Risk, ToolCall};

/// The calls are its turns, so they are exported, expire and are erased as any others.
pub const CONVERSATION: &str = subject::DECK_CONVERSATION;
const TITLE: &str = "Home deck";

pub struct Logbook<'a>(pub &'a Store);

impl Logbook<'_> {
    /// A call that was refused has no risk.
    pub async fn begin(
        &self,
        call: &ToolCall,
        action: &str,
        risk: Option<Risk>,
    ) -> anyhow::Result<CallRecord> {
        let mut call = call.clone();
        call.id = new_id("call");
        let record = CallRecord {
            id: call.id.clone(),
            call,
            reply_id: new_id("item"),
            round: 1,
            action: action.into(),
            risk: risk.map(|risk| format!("{risk:?}").to_lowercase()).unwrap_or_default(),
            ..CallRecord::default()
        };
        let is_first = self.0.load(CONVERSATION).await?.is_empty();
        let request = item(&new_id("item"), Role::User, &capitalised(action));
        self.0.put(CONVERSATION, request, ItemStatus::Completed).await?;
        if is_first {
            self.0.rename(CONVERSATION.into(), TITLE).await?;
        }
        self.log(&record).await.map(|()| record)
    }

    pub async fn end(&self, record: CallRecord, result: CallResult) {
        if let Err(error) = self.log(&CallRecord { result: Some(result), ..record }).await {
            tracing::error!("a call's result was not saved ({error:#}); check the disk");
        }
    }

    async fn log(&self, record: &CallRecord) -> anyhow::Result<()> {
        let (text, status) = match &record.result {
            Some(result) => (&*result.content, ItemStatus::Completed),
            None => ("", ItemStatus::Open),
        };
        self.0.put(CONVERSATION, item(&record.reply_id, Role::Assistant, text), status).await?;
        self.0.put_call(CONVERSATION, record.clone()).await
    }
}

fn item(id: &str, role: Role, text: &str) -> Item {
    Item { id: id.into(), message: Some(ChatMessage::new(role, text)) }
}
