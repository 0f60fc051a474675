//! The services' answers, as JSON.

use std::collections::HashMap;

use antiphon_proto::{
    ActionLog, Cost, LiveSettings, Offers, PendingApproval, ProviderList, Spending, ToolList,
    conversation_event::Profile,
};
use serde_json::{Map, Value, json};

pub fn settings(live: &LiveSettings) -> Value {
    let values = live.settings.iter().map(|it| (it.key.clone(), parsed(&it.value_json)));
    let changed = live.settings.iter().filter(|it| it.changed).map(|it| &*it.key);
    json!({
        "settings": values.collect::<Map<_, _>>(), "changed": changed.collect::<Value>(),
        "personas": live.personas, "warnings": live.warnings,
    })
}

pub fn providers(list: &ProviderList) -> Value {
    let providers = list.providers.iter().map(|it| {
        json!({
            "name": it.name, "kind": it.kind, "model": given(&it.model), "voice": given(&it.voice),
            "problem": given(&it.problem), "address": given(&it.address),
        })
    });
    let downloads = list.downloads.iter().map(
        |it| json!({"name": it.name, "done_bytes": it.done_bytes, "size_bytes": it.size_bytes}),
    );
    json!({
        "order": list.order, "providers": providers.collect::<Value>(),
        "downloads": downloads.collect::<Value>(),
    })
}

pub fn profile(it: &Profile) -> Value {
    json!({
        "device": it.device_name, "room": it.room, "language": it.language, "persona": it.persona,
        "voice": it.voice, "wake_phrase": it.wake_phrase, "wake_model": it.wake_model,
        "parrot": it.parrot, "gain": parsed(&it.gain.to_string()),
        "location_goes_to": it.location_goes_to,
        "configured_wake_phrase": it.configured_wake_phrase,
    })
}

pub fn offers(offers: &Offers) -> Value {
    let voices =
        offers.voices.iter().map(|it| json!({"id": it.id, "name": it.name, "custom": it.custom}));
    json!({
        "provider": offers.provider, "models": offers.models, "voices": voices.collect::<Value>(),
        "can_clone": offers.can_clone, "can_design": offers.can_design,
        "takes_style": offers.takes_style,
    })
}

pub fn spending(spending: &Spending) -> Value {
    json!({"since": spending.since, "cost": cost(&spending.stages)})
}

/// `micro_usd` is null unless all of it is known.
pub fn cost(stages: &HashMap<String, Cost>) -> Value {
    let describe = |cost: &Cost| {
        json!({
            "micro_usd": (cost.unknown_calls == 0).then_some(cost.known_micros),
            "known_micro_usd": cost.known_micros, "unknown_calls": cost.unknown_calls,
        })
    };
    let total = stages.values().fold(Cost::default(), |sum, cost| Cost {
        known_micros: sum.known_micros.saturating_add(cost.known_micros),
        unknown_calls: sum.unknown_calls.saturating_add(cost.unknown_calls),
    });
    let mut described = describe(&total);
    described["stages"] = stages.iter().map(|(stage, cost)| (stage, describe(cost))).collect();
    described
}

pub fn tools(list: &ToolList) -> Value {
    let tools = list.tools.iter().map(|it| {
        json!({
            "name": it.name, "description": it.description, "source": it.source,
            "risk": given(&it.risk), "armed": it.problem.is_empty(), "problem": given(&it.problem),
        })
    });
    json!({"tools": tools.collect::<Value>()})
}

pub fn actions(log: &ActionLog) -> Value {
    let actions = log.actions.iter().map(|it| {
        json!({
            "at": it.at, "conversation_id": it.conversation_id, "name": it.name,
            "arguments": parsed(&it.arguments_json), "status": it.status, "result": it.result,
        })
    });
    json!({"actions": actions.collect::<Value>()})
}

pub fn approval(it: &PendingApproval) -> Value {
    json!({
        "id": it.id, "conversation_id": given(&it.conversation_id), "name": it.name,
        "arguments": parsed(&it.arguments_json), "action": it.action,
    })
}

/// A model's arguments may not be JSON, and then they stay text.
pub fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap_or_else(|_| given(json).into())
}

pub fn given(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_unknown_call_makes_the_total_unknown() {
        let stage = |name: &str, known_micros, unknown_calls| {
            (name.to_owned(), Cost { known_micros, unknown_calls })
        };
        let shown = cost(&[stage("asr", 250, 0), stage("llm", 0, 1)].into());
        assert_eq!((&shown["micro_usd"], &shown["known_micro_usd"]), (&Value::Null, &json!(250)));
        let stages = ["asr", "llm"].map(|name| shown["stages"][name]["micro_usd"].as_u64());
        assert_eq!(stages, [Some(250), None]);
    }
}
