//! `system_status` and `get_cost`.

use std::sync::Arc;

use antiphon_bus::{Directory, Service};
use antiphon_language::Language;
use antiphon_proto::Spending;
use antiphon_store::Store;
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool};
use async_trait::async_trait;
use jiff::{Timestamp, tz::TimeZone};
use serde_json::{Value, json};

use crate::support::{foreign, wording::could_not};

const MICROS_PER_CENT: u64 = 10_000;

pub fn reports(directory: Directory, store: Arc<Store>) -> Vec<Arc<dyn Tool>> {
    vec![Arc::new(Report::Status(directory)), Arc::new(Report::Cost(store))]
}

enum Report {
    Status(Directory),
    Cost(Arc<Store>),
}

#[async_trait]
impl Tool for Report {
    fn spec(&self) -> Spec {
        let (name, description) = match self {
            Self::Status(_) => ("system_status", "How this voice assistant is doing"),
            Self::Cost(_) => ("get_cost", "What this voice assistant has cost so far"),
        };
        Spec::new(name, description, Spec::object(json!({}), &[]))
    }

    fn risk(&self, _: &Value) -> Risk {
        Risk::Safe
    }

    fn action(&self, arguments: &Value, _: Language) -> String {
        foreign::action(&self.spec().name, arguments)
    }

    async fn run(&self, _: Value, caller: &Caller) -> Outcome {
        let said = match self {
            Self::Status(directory) => Ok(status(directory)),
            Self::Cost(store) => {
                store.spending().await.and_then(|total| spent(&total, caller.zone()))
            }
        };
        said.map_or_else(could_not, Outcome::said)
    }
}

fn status(directory: &Directory) -> String {
    let missing: Vec<_> = directory.missing().into_iter().map(Service::name).collect();
    let mut said = match missing.is_empty() {
        true => "All of my services are running.".into(),
        false => format!("These services are down: {}.", missing.join(", ")),
    };
    for (stage, job) in [(Service::Asr, "hear"), (Service::Llm, "think"), (Service::Tts, "speak")] {
        let Some(can) = directory.prefer(stage, None).and_then(|replica| replica.capabilities)
        else {
            continue;
        };
        if !can.problems.is_empty() {
            said += &format!(" A provider is failing, and I {job} with {}.", can.provider);
        }
    }
    said
}

fn spent(spending: &Spending, zone: TimeZone) -> anyhow::Result<String> {
    let since = spending.since.parse::<Timestamp>()?.to_zoned_datetime(zone).strftime("%B %-d, %Y");
    let micros: u64 = spending.stages.values().map(|cost| cost.known_micros).sum();
    let unknown = spending.stages.values().any(|cost| cost.unknown_calls > 0);
    let cents = (micros + MICROS_PER_CENT / 2) / MICROS_PER_CENT;
    let amount = match micros {
        0 => "nothing".into(),
        1..MICROS_PER_CENT => "less than a cent".into(),
        _ => format!("${}.{:02}", cents / 100, cents % 100),
    };
    Ok(match (unknown, micros) {
        (false, _) => format!("I have cost {amount} since {since}."),
        (true, 0) => {
            format!("I do not know what I have cost since {since}, as prices are missing.")
        }
        (true, _) => {
            format!("Since {since} I have cost {amount}, plus some calls of unknown cost.")
        }
    })
}

#[cfg(test)]
mod tests {
    use antiphon_proto::Cost;

    use super::*;

    #[test]
    fn an_unknown_cost_is_never_called_nothing() {
        for (known_micros, unknown_calls, words) in [
            (0, 0, "cost nothing since March 8, 2030"),
            (0, 2, "do not know"),
            (40, 0, "less than a cent"),
            (1_204_999, 1, "$1.20, plus some calls of unknown cost"),
        ] {
            let stages = [("llm".into(), Cost { known_micros, unknown_calls })].into();
            let spending = Spending { since: "2030-03-08T23:00:00Z".into(), stages };
            assert!(spent(&spending, TimeZone::UTC).unwrap().contains(words), "{words}");
        }
    }
}
