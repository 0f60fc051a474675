//! `system_status` and `get_cost`.

use std::sync::Arc;

use antiphon_bus::{Directory, Service};
use antiphon_proto::Spending;
use antiphon_store::Store;
use antiphon_tools::{Caller, Outcome, Tool};
use jiff::{Timestamp, tz::TimeZone};
use serde_json::json;

use crate::support::safe_tool::safe_tool;

const MICROS_PER_CENT: u64 = 10_000;

pub fn reports(directory: Directory, store: Arc<Store>) -> Vec<Arc<dyn Tool>> {
    let status = move |_, _| std::future::ready(Ok(Outcome::said(status(&directory))));
    let cost = move |_, caller: Caller| {
        let (store, zone) = (store.clone(), caller.zone());
        async move { Ok(Outcome::said(spent(&store.spending().await?, zone)?)) }
    };
    vec![
        safe_tool("system_status", "How this voice assistant is doing", json!({}), &[], status),
        safe_tool("get_cost", "What this voice assistant has cost so far", json!({}), &[], cost),
    ]
}

fn status(directory: &Directory) -> String {
    let missing: Vec<_> = directory.missing().into_iter().map(Service::name).collect();
    let mut said = match missing.is_empty() {
        true => "All of my services are running.".into(),
        false => format!("These services are down: {}.", missing.join(", ")),
    };
    for (stage, job) in [(Service::Asr, "hear"), (Service::Llm, "think"), (Service::Tts, "speak")] {
        let Some(can) = directory.prefer(stage, None).and_then(|it| it.capabilities) else {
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
