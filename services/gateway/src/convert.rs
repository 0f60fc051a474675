//! The services' messages that both the socket and a route show, as clients see them.

use std::collections::HashMap;

use antiphon_proto::{self as proto, conversation_page};
use antiphon_wire::{
    cost::{Amount, Cost},
    extension::{Ledger, Timing},
    history::{StoredCall, StoredCard, StoredItem},
};
use serde_json::Value;

/// A model's arguments may not be JSON, and then they stay text.
pub fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap_or_else(|_| given(json).into())
}

pub fn given(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.into())
}

/// Widening alone would turn 0.6 into 0.6000000238418579.
pub fn as_written(number: f32) -> f64 {
    (f64::from(number) * 1e4).round() / 1e4
}

pub fn response_id(reply_id: &str) -> String {
    reply_id.replacen("item_", "resp_", 1)
}

pub fn reply_id(response_id: &str) -> String {
    response_id.replacen("resp_", "item_", 1)
}

pub fn cost(stages: &HashMap<String, proto::Cost>) -> Cost {
    let amount = |cost: &proto::Cost| Amount {
        micro_usd: (cost.unknown_calls == 0).then_some(cost.known_micros),
        known_micro_usd: cost.known_micros,
        unknown_calls: cost.unknown_calls,
    };
    let total = stages.values().fold(proto::Cost::default(), |sum, cost| proto::Cost {
        known_micros: sum.known_micros.saturating_add(cost.known_micros),
        unknown_calls: sum.unknown_calls.saturating_add(cost.unknown_calls),
    });
    let stages = stages.iter().map(|(stage, cost)| (stage.clone(), amount(cost))).collect();
    Cost { total: amount(&total), stages }
}

pub fn timing(measured: &proto::Ledger) -> Timing {
    let tenths = |ms: f32| (f64::from(ms) * 10.0).round() / 10.0;
    let mut ledger = Ledger { total_ms: tenths(measured.total_ms), ..Ledger::default() };
    for stage in &measured.stages {
        ledger.stages.insert(stage.name.clone(), tenths(stage.ms));
        if stage.hidden_ms > 0.0 {
            ledger.hidden.insert(stage.name.clone(), tenths(stage.hidden_ms));
        }
        if !stage.host.is_empty() {
            ledger.hosts.insert(stage.name.clone(), stage.host.clone());
        }
    }
    Timing {
        item_id: measured.reply_id.clone(),
        response_id: response_id(&measured.reply_id),
        trace_id: measured.trace_id.clone(),
        ledger,
    }
}

pub fn stored_item(entry: &conversation_page::Entry) -> StoredItem {
    StoredItem {
        id: entry.id.clone(),
        role: entry.role.clone(),
        text: entry.text.clone(),
        status: entry.status.clone(),
        created_at: entry.created_at.clone(),
        tool_calls: entry.calls.iter().map(stored_call).collect(),
        device: given(&entry.device_name),
        cost: (!entry.costs.is_empty()).then(|| cost(&entry.costs)),
        card: entry.card.as_ref().map(stored_card),
    }
}

fn stored_call(call: &conversation_page::Call) -> StoredCall {
    StoredCall {
        id: call.id.clone(),
        name: call.name.clone(),
        arguments: call.arguments_json.clone(),
        action: call.action.clone(),
        status: call.status.clone(),
        result: call.result.clone(),
        card: call.card.as_ref().map(stored_card),
    }
}

fn stored_card(card: &conversation_page::Card) -> StoredCard {
    StoredCard { card: parsed(&card.card_json), card_age_ms: card.age_ms }
}

#[test]
fn one_unknown_call_makes_the_total_unknown() {
    let stage = |name: &str, known_micros, unknown_calls| {
        (name.to_owned(), proto::Cost { known_micros, unknown_calls })
    };
    let shown = cost(&[stage("asr", 250, 0), stage("llm", 0, 1)].into());
    assert_eq!((shown.total.micro_usd, shown.total.known_micro_usd), (None, 250));
    assert_eq!(["asr", "llm"].map(|name| shown.stages[name].micro_usd), [Some(250), None]);
}
