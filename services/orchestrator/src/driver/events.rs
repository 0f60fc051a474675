//! Events on their way to devices and the bus, with what only the driver knows filled in.

use antiphon_bus::subject;
use antiphon_proto::{
    ConversationEvent,
    conversation_event::{Kind, Notice},
};
use antiphon_telemetry::{meter, trace_id, without_quotation};
use tokio::sync::mpsc::error::TrySendError;

use super::Driver;

impl Driver {
    pub(super) async fn emit(
        &mut self,
        mut event: ConversationEvent,
        turn: &str,
        traceparent: &str,
    ) {
        self.complete(&mut event, turn, traceparent);
        self.send(&mut event, traceparent).await;
        self.keep_for_replay(&event).await;
        match event.kind {
            Some(Kind::Ledger(ledger)) => {
                let stored = self.shared.store.put_ledger(&self.id, ledger).await;
                self.report(stored);
            }
            Some(Kind::PartialTranscript(heard) | Kind::UserTurn(heard)) => {
                let planner = &self.shared.planner;
                for mut fired in self.reactions.hear(planner, &event.device_id, &heard, traceparent)
                {
                    self.send(&mut fired, traceparent).await;
                }
            }
            _ => {}
        }
    }

    pub(super) async fn send(&mut self, event: &mut ConversationEvent, traceparent: &str) {
        event.conversation_id.clone_from(&self.id);
        event.device_name = self.machine.device_name(&event.device_id).into();
        self.tell(event);
        let kind = match event.kind {
            Some(Kind::UserTurn(_)) => "user_turn",
            Some(Kind::ReplyStarted(_)) => "reply_started",
            Some(Kind::ReplyText(_)) => "reply_text",
            Some(Kind::ReplyEnded(_)) => "reply_ended",
            Some(Kind::Ledger(_)) => "ledger",
            Some(Kind::ToolStarted(_)) => "tool_started",
            Some(Kind::ToolResult(_)) => "tool_result",
            Some(Kind::Reaction(_)) => "reaction",
            _ => return,
        };
        self.shared.bus.publish(&subject::conversation(&self.id, kind), event, traceparent).await;
    }

    pub(super) fn report(&mut self, stored: anyhow::Result<()>) {
        if let Err(error) = stored {
            let message = format!("this turn was not saved ({error:#}); check the disk");
            tracing::error!("{message}");
            meter::count("writes_failed");
            let kind = Some(Kind::Notice(Notice { code: "not_saved".into(), message }));
            self.tell(&ConversationEvent { kind, ..ConversationEvent::default() });
        }
    }

    fn complete(&mut self, event: &mut ConversationEvent, turn: &str, traceparent: &str) {
        let Some(turn) = self.turns.get_mut(turn) else { return };
        match &mut event.kind {
            Some(Kind::ReplyStarted(started)) => {
                started.traceparent = traceparent.into();
                turn.reply_id = Some(started.reply_id.clone());
            }
            Some(Kind::ReplyEnded(ended)) => {
                ended.costs = turn.tally.by_stage();
                if !ended.error.is_empty() {
                    turn.span.fail(without_quotation(&ended.error));
                }
            }
            Some(Kind::Ledger(ledger)) => {
                ledger.trace_id = trace_id(traceparent);
                for stage in ledger.stages.iter_mut().filter(|it| it.ms + it.hidden_ms > 0.0) {
                    stage.host = self.engines.last_host(&stage.name).into();
                }
                let stages = ledger.stages.iter().map(|stage| (&*stage.name, stage.ms));
                for (name, ms) in stages.chain([("total", ledger.total_ms)]) {
                    turn.span.set(format!("antiphon.ledger.{name}_ms"), f64::from(ms));
                }
            }
            Some(Kind::Discarded(discarded)) => {
                turn.span.set("antiphon.discarded", discarded.reason.clone());
            }
            _ => {}
        }
    }

    /// A device whose queue is full loses its stream, and holds up nobody.
    fn tell(&mut self, event: &ConversationEvent) {
        self.listeners.retain(|_, listener| {
            let sent = listener.try_send(Ok(event.clone()));
            if let Err(TrySendError::Full(_)) = sent {
                meter::count("slow_devices_dropped");
            }
            sent.is_ok()
        });
    }
}
