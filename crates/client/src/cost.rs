//! `antiphon cost`.

use antiphon_config::STAGES;
use anyhow::Result;
use serde_json::Value;

use crate::{report::Report, socket::string, text::table};

#[derive(clap::Args)]
pub struct Arguments {
    /// Show the total, and start it again from now
    #[arg(long)]
    reset: bool,
    #[command(flatten)]
    report: Report,
}

impl Arguments {
    pub async fn run(self) -> Result<()> {
        let answer = match self.reset {
            true => self.report.delete("v1/spending").await?,
            false => self.report.get("v1/spending", &[]).await?,
        };
        let mut rows = vec![vec!["since".into(), string(&answer["since"]).into()]];
        let cost = &answer["cost"];
        rows.extend(STAGES.map(|stage| vec![stage.into(), in_words(&cost["stages"][stage])]));
        rows.push(vec!["total".into(), in_words(cost)]);
        self.report.show(&answer, || table(&rows))
    }
}

pub fn in_words(cost: &Value) -> String {
    let micros = cost["known_micro_usd"].as_u64().unwrap_or(0);
    let dollars = format!("${}.{:06}", micros / 1_000_000, micros % 1_000_000);
    match (cost["micro_usd"].is_null(), micros) {
        (false, _) => dollars,
        (true, 0) => "unknown".into(),
        (true, _) => format!("{dollars}, and an unknown amount more"),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn unknown_is_never_shown_as_zero() {
        let shown = |whole: Option<u64>, known: u64| {
            in_words(&json!({"micro_usd": whole, "known_micro_usd": known}))
        };
        assert_eq!([shown(Some(0), 0), shown(None, 0)], ["$0.000000", "unknown"]);
        assert_eq!(shown(None, 2_000_195), "$2.000195, and an unknown amount more");
    }
}
