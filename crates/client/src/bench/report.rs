//! The benchmark's figures, and their tables.

use serde::Serialize;

use crate::{ledger::StageTimes, percentile, text::table};

#[derive(Default, Serialize)]
pub struct Turn {
    pub conversation: usize,
    pub turn: usize,
    pub clip: String,
    /// Voice to voice, unless the turn was missed.
    pub ms: Option<f64>,
    pub miss: Option<String>,
    pub gaps_ms: Vec<f64>,
    pub ledger: Option<StageTimes>,
}

#[derive(Serialize)]
pub struct Report {
    pub conversations: u16,
    pub servers: Vec<Summary>,
}

#[derive(Serialize)]
pub struct Summary {
    pub name: String,
    pub turns: usize,
    pub misses: usize,
    pub p50_ms: Option<f64>,
    pub p95_ms: Option<f64>,
    pub gaps: usize,
    /// The median of each figure in the server's own ledgers.
    pub ledger_p50: Option<StageTimes>,
    pub each_turn: Vec<Turn>,
}

impl Turn {
    pub fn outcome(&self) -> String {
        match &self.miss {
            Some(cause) => format!("missed ({cause})"),
            None => milliseconds(self.ms),
        }
    }
}

impl Summary {
    fn new(name: String, each_turn: Vec<Turn>) -> Self {
        let times: Vec<f64> = each_turn.iter().filter_map(|turn| turn.ms).collect();
        let ledgers: Vec<_> = each_turn.iter().filter_map(|turn| turn.ledger.as_ref()).collect();
        Self {
            name,
            turns: each_turn.len(),
            misses: each_turn.len() - times.len(),
            p50_ms: percentile(&times, 50.0).map(f64::round),
            p95_ms: percentile(&times, 95.0).map(f64::round),
            gaps: each_turn.iter().map(|turn| turn.gaps_ms.len()).sum(),
            ledger_p50: median_ledger(&ledgers),
            each_turn,
        }
    }
}

fn median_ledger(ledgers: &[&StageTimes]) -> Option<StageTimes> {
    let median = |figure: &dyn Fn(&StageTimes) -> f64| {
        let figures: Vec<f64> = ledgers.iter().map(|ledger| figure(ledger)).collect();
        percentile(&figures, 50.0).map(|ms| (ms * 10.0).round() / 10.0)
    };
    let stage = |name: &String| {
        Some((name.clone(), median(&|ledger| ledger.stages.get(name).copied().unwrap_or(0.0))?))
    };
    Some(StageTimes {
        total_ms: median(&|ledger| ledger.total_ms)?,
        stages: ledgers.first()?.stages.keys().filter_map(stage).collect(),
    })
}

impl Report {
    pub fn new(results: impl Iterator<Item = (String, Vec<Turn>)>, conversations: u16) -> Self {
        let servers = results.map(|(name, turns)| Summary::new(name, turns)).collect();
        Self { conversations, servers }
    }

    pub fn tables(&self, list_turns: bool) -> String {
        let turns = list_turns.then(|| self.turn_table());
        let tables = [turns, Some(self.summary_table()), self.ledger_table()];
        tables.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
    }

    fn summary_table(&self) -> String {
        let heading = ["SERVER", "TURNS", "MISSES", "P50", "P95", "GAPS"];
        let mut rows = vec![heading.map(String::from).to_vec()];
        rows.extend(self.servers.iter().map(|server| {
            vec![
                server.name.clone(),
                server.turns.to_string(),
                server.misses.to_string(),
                milliseconds(server.p50_ms),
                milliseconds(server.p95_ms),
                server.gaps.to_string(),
            ]
        }));
        table(&rows)
    }

    fn ledger_table(&self) -> Option<String> {
        let servers = self.servers.iter();
        let ledgers: Vec<_> = servers.filter_map(|s| Some((s, s.ledger_p50.as_ref()?))).collect();
        let row = |label: &str, cell: &dyn Fn(&Summary, &StageTimes) -> String| -> Vec<String> {
            let cells = ledgers.iter().map(|(server, ledger)| cell(server, ledger));
            [label.to_owned()].into_iter().chain(cells).collect()
        };
        let mut rows = vec![row("LEDGER P50", &|server, _| server.name.clone())];
        for (stage, _) in ledgers.first()?.1.in_order() {
            rows.push(row(stage, &|_, ledger| milliseconds(ledger.stages.get(stage).copied())));
        }
        rows.push(row("total", &|_, ledger| milliseconds(Some(ledger.total_ms))));
        Some(table(&rows))
    }

    fn turn_table(&self) -> String {
        let mut rows = vec![["SERVER", "TURN", "CLIP", "TIME"].map(String::from).to_vec()];
        for server in &self.servers {
            rows.extend(server.each_turn.iter().map(|turn| {
                vec![server.name.clone(), turn.turn.to_string(), turn.clip.clone(), turn.outcome()]
            }));
        }
        table(&rows)
    }
}

pub fn milliseconds(ms: Option<f64>) -> String {
    ms.map_or("-".into(), |ms| format!("{ms:.0} ms"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_miss_is_counted_and_kept_out_of_the_percentiles() {
        let hit = |ms: f64| Turn {
            ms: Some(ms),
            ledger: Some(StageTimes { total_ms: ms, stages: [("asr".into(), ms / 2.0)].into() }),
            ..Turn::default()
        };
        let miss = Turn { miss: Some("no reply".into()), gaps_ms: vec![40.0], ..Turn::default() };
        let summary = Summary::new("a".into(), vec![hit(300.0), miss, hit(500.0)]);
        assert_eq!((summary.turns, summary.misses, summary.gaps), (3, 1, 1));
        assert_eq!((summary.p50_ms, summary.p95_ms), (Some(400.0), Some(490.0)));
        assert_eq!(summary.ledger_p50.unwrap().stages["asr"], 200.0);
    }
}
