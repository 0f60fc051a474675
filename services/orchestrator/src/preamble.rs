//! Has each embedded model compute the start of the usual prompt before anyone speaks. With tools
//! that takes many seconds on a processor.

use std::{collections::HashMap, sync::Arc, time::Duration};

use antiphon_bus::{Directory, Service};
use antiphon_config::Config;
use antiphon_dialogue::{Conversation, ModelCapabilities};
use antiphon_proto::{Capabilities, GenerateRequest, PREAMBLE, Replica, llm_client::LlmClient};
use antiphon_skills::Toolbox;
use tokio::{sync::watch, time::timeout};
use tonic::Code;

use crate::{driver::local_time, jobs::is_embedded};

const CHECK_EVERY: Duration = Duration::from_secs(1);
const CALL_DEADLINE: Duration = Duration::from_secs(5);

/// It is sent again when the settings, the tools, the day or the model change.
pub async fn keep_prefilled(
    directory: Directory,
    config: watch::Receiver<Arc<Config>>,
    toolbox: Arc<Toolbox>,
) {
    let mut sent: HashMap<String, (Capabilities, GenerateRequest)> = HashMap::new();
    loop {
        let replicas = Vec::from_iter(directory.replicas().into_iter().filter(is_embedded_llm));
        sent.retain(|id, _| replicas.iter().any(|replica| replica.id == *id));
        for Replica { id, address, capabilities, .. } in replicas {
            let able = capabilities.unwrap_or_default();
            let request = preamble(config.borrow().clone(), &toolbox, able.tools);
            let due = (able, request);
            if sent.get(&id) != Some(&due) && prefill(&directory, &address, due.1.clone()).await {
                sent.insert(id, due);
            }
        }
        tokio::time::sleep(CHECK_EVERY).await;
    }
}

fn is_embedded_llm(replica: &Replica) -> bool {
    let is_free = |able: &Capabilities| able.free_to_guess && is_embedded(able);
    replica.service == Service::Llm.name()
        && replica.ready
        && replica.capabilities.as_ref().is_some_and(is_free)
}

fn preamble(config: Arc<Config>, toolbox: &Toolbox, tools: bool) -> GenerateRequest {
    let mut machine = Conversation::new(PREAMBLE.into(), String::new(), config, Default::default());
    machine.set_capabilities(ModelCapabilities {
        tools,
        small: !tools,
        ..ModelCapabilities::default()
    });
    machine.set_tools(toolbox.armed());
    machine.set_now(local_time(&machine, toolbox));
    machine.preamble()
}

/// Returns whether it arrived. A replica that refuses it would only do so again.
async fn prefill(directory: &Directory, address: &str, request: GenerateRequest) -> bool {
    let call = async { LlmClient::new(directory.at(address)?.channel).prefill(request).await };
    let answer = timeout(CALL_DEADLINE, call).await;
    answer.is_ok_and(|answer| answer.err().is_none_or(|status| status.code() != Code::Unavailable))
}
