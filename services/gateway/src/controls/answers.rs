//! The services' answers to controls, as clients see them.

use antiphon_proto as proto;
use antiphon_wire::controls::{
    Action, Actions, Answer, Approval, Download, ListedTool, OfferedVoice, Offers, Provider,
    ProviderList, Settings, Spending, Tools,
};

use crate::convert::{cost, given, parsed};

pub fn settings(live: proto::LiveSettings) -> Answer {
    let mut answer = Settings {
        personas: live.personas.into_iter().collect(),
        warnings: live.warnings,
        ..Settings::default()
    };
    for setting in live.settings {
        if setting.changed {
            answer.changed.push(setting.key.clone());
        }
        answer.settings.insert(setting.key, parsed(&setting.value_json));
    }
    Answer::Settings(answer)
}

pub fn providers(list: proto::ProviderList) -> ProviderList {
    let providers = list.providers.into_iter().map(|provider| Provider {
        name: provider.name,
        kind: provider.kind,
        model: given(&provider.model),
        voice: given(&provider.voice),
        problem: given(&provider.problem),
        address: given(&provider.address),
    });
    let downloads = list.downloads.into_iter().map(|download| Download {
        name: download.name,
        done_bytes: download.done_bytes,
        size_bytes: download.size_bytes,
    });
    ProviderList {
        order: list.order,
        providers: providers.collect(),
        downloads: downloads.collect(),
    }
}

pub fn offers(offers: proto::Offers) -> Answer {
    let voices = offers.voices.into_iter();
    let voices =
        voices.map(|voice| OfferedVoice { id: voice.id, name: voice.name, custom: voice.custom });
    Answer::Offers(Offers {
        provider: offers.provider,
        models: offers.models,
        voices: voices.collect(),
        can_clone: offers.can_clone,
        can_design: offers.can_design,
        takes_style: offers.takes_style,
    })
}

pub fn spending(spending: proto::Spending) -> Answer {
    Answer::Spending(Spending { since: spending.since, cost: cost(&spending.stages) })
}

pub fn tools(list: proto::ToolList) -> Answer {
    let tools = list.tools.into_iter().map(|tool| ListedTool {
        name: tool.name,
        description: tool.description,
        source: tool.source,
        risk: given(&tool.risk),
        armed: tool.problem.is_empty(),
        problem: given(&tool.problem),
    });
    Answer::Tools(Tools { tools: tools.collect() })
}

pub fn actions(log: proto::ActionLog) -> Answer {
    let actions = log.actions.into_iter().map(|action| Action {
        at: action.at,
        conversation_id: action.conversation_id,
        name: action.name,
        arguments: parsed(&action.arguments_json),
        status: action.status,
        result: action.result,
    });
    Answer::Actions(Actions { actions: actions.collect() })
}

pub fn approval(pending: proto::PendingApproval) -> Approval {
    Approval {
        id: pending.id,
        conversation_id: given(&pending.conversation_id),
        name: pending.name,
        arguments: parsed(&pending.arguments_json),
        action: pending.action,
    }
}
