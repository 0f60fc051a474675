//! `system_status` and `get_cost`.

use std::sync::Arc;

use antiphon_bus::{Directory, Service};
use antiphon_language::{Language, times::say};
use antiphon_proto::Spending;
use antiphon_store::Store;
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool};
use async_trait::async_trait;
use jiff::{Timestamp, tz::TimeZone};
use serde_json::{Value, json};

use crate::support::wording::could_not;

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

    fn action(&self, _: &Value, language: Language) -> String {
        language.line(match self {
            Self::Status(_) => "system.to_check",
            Self::Cost(_) => "system.to_add_up",
        })
    }

    async fn run(&self, _: Value, caller: &Caller) -> Outcome {
        let said = match self {
            Self::Status(directory) => Ok(status(directory, caller.language)),
            Self::Cost(store) => store
                .spending()
                .await
                .and_then(|total| spent(&total, caller.zone(), caller.language)),
        };
        said.map_or_else(could_not, Outcome::said)
    }
}

fn status(directory: &Directory, language: Language) -> String {
    let missing: Vec<_> = directory.missing().into_iter().map(Service::name).collect();
    let reply = if missing.is_empty() { "system.all_running" } else { "system.down" };
    let failing = [Service::Asr, Service::Llm, Service::Tts].into_iter().filter_map(|stage| {
        let can = directory.prefer(stage, None)?.capabilities?;
        let values = json!({"stage": stage.name(), "provider": can.provider});
        (!can.problems.is_empty()).then(|| language.say("system.failing", values))
    });
    let services = language.say(reply, json!({"services": missing}));
    Vec::from_iter([services].into_iter().chain(failing)).join(" ")
}

fn spent(spending: &Spending, zone: TimeZone, language: Language) -> anyhow::Result<String> {
    let since = spending.since.parse::<Timestamp>()?.to_zoned_datetime(zone).datetime();
    let since = language.say("system.since", say::fields(since));
    let micros: u64 = spending.stages.values().map(|cost| cost.known_micros).sum();
    let unknown = spending.stages.values().any(|cost| cost.unknown_calls > 0);
    let cents = (micros + MICROS_PER_CENT / 2) / MICROS_PER_CENT;
    let dollars =
        (micros >= MICROS_PER_CENT).then(|| format!("{}.{:02}", cents / 100, cents % 100));
    let amount = language.say("system.amount", json!({"free": micros == 0, "dollars": dollars}));
    let reply = match (unknown, micros) {
        (false, _) => "system.cost",
        (true, 0) => "system.cost_unknown",
        (true, _) => "system.cost_in_part",
    };
    Ok(language.say(reply, json!({"amount": amount, "since": since})))
}

#[cfg(test)]
mod tests {
    use antiphon_proto::Cost;

    use super::*;

    #[test]
    fn an_unknown_cost_is_never_called_nothing() {
        for (code, known_micros, unknown_calls, words) in [
            ("en", 0, 0, "cost nothing since March 8, 2030"),
            ("en", 0, 2, "do not know"),
            ("en", 40, 0, "less than a cent"),
            ("en", 1_204_999, 1, "$1.20, plus some calls of unknown cost"),
            ("de", 1_204_999, 0, "Seit dem 8. März 2030 habe ich 1,20 Dollar gekostet."),
            ("fr", 2_500_000, 0, "2,50 dollars depuis le 8 mars 2030"),
            ("es", 0, 2, "No sé cuánto he costado desde el 8 de marzo de 2030"),
            ("nl", 40, 0, "minder dan een cent"),
            ("pt", 3_000_000, 1, "3,00 dólares, mais algumas chamadas"),
        ] {
            let stages = [("llm".into(), Cost { known_micros, unknown_calls })].into();
            let spending = Spending { since: "2030-03-08T23:00:00Z".into(), stages };
            let said = spent(&spending, TimeZone::UTC, Language::of(code)).unwrap();
            assert!(said.contains(words), "{said}");
        }
    }
}
