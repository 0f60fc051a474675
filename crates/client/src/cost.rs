//! `antiphon cost`.

use antiphon_config::STAGES;
use antiphon_wire::{controls::Spending, cost::Amount};
use anyhow::Result;

use crate::{report::Report, text::table};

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
        let answer = if self.reset {
            self.report.delete("v1/spending").await?
        } else {
            self.report.get("v1/spending", &[]).await?
        };
        let Spending { since, cost } = answer.body;
        let mut rows = vec![vec!["since".into(), since]];
        for stage in STAGES {
            let amount = cost.stages.get(stage).copied().unwrap_or_default();
            rows.push(vec![stage.into(), in_words(amount)]);
        }
        rows.push(vec!["total".into(), in_words(cost.total)]);
        self.report.show(&answer.json, || table(&rows))
    }
}

pub fn in_words(amount: Amount) -> String {
    let micros = amount.known_micro_usd;
    let dollars = format!("${}.{:06}", micros / 1_000_000, micros % 1_000_000);
    match amount.micro_usd {
        Some(_) => dollars,
        None if micros == 0 => "unknown".into(),
        None => format!("{dollars}, and an unknown amount more"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unknown_is_never_shown_as_zero() {
        let shown = |whole: Option<u64>, known: u64| {
            in_words(Amount { micro_usd: whole, known_micro_usd: known, ..Amount::default() })
        };
        assert_eq!([shown(Some(0), 0), shown(None, 0)], ["$0.000000", "unknown"]);
        assert_eq!(shown(None, 2_000_195), "$2.000195, and an unknown amount more");
    }
}
