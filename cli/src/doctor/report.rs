//! What the checks found, as text or JSON.

use serde_json::json;

#[derive(Clone, Copy, PartialEq)]
enum Finding {
    Good,
    /// Worth knowing, and no obstacle.
    Note,
    Bad,
}

#[derive(Default)]
pub struct Report(Vec<(Finding, String, String)>);

impl Report {
    /// An error's message holds its fix.
    pub fn check(&mut self, name: &str, outcome: anyhow::Result<impl ToString>) {
        self.0.push(match outcome {
            Ok(detail) => (Finding::Good, name.into(), detail.to_string()),
            Err(error) => (Finding::Bad, name.into(), format!("{error:#}")),
        });
    }

    pub fn note(&mut self, name: &str, detail: impl ToString) {
        self.0.push((Finding::Note, name.into(), detail.to_string()));
    }

    pub fn failed(&self) -> Vec<&str> {
        let failures = self.0.iter().filter(|(finding, ..)| *finding == Finding::Bad);
        failures.map(|(_, name, _)| &**name).collect()
    }

    pub fn text(&self) -> String {
        let width = self.0.iter().map(|(_, name, _)| name.len()).max().unwrap_or(0);
        let lines = self.0.iter().map(|(finding, name, detail)| {
            let mark = ["ok", "note", "FAIL"][*finding as usize];
            // Names and details come from other hosts too.
            format!("{mark:<4}  {name:<width$}  {detail}").replace(char::is_control, " ")
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    pub fn json(&self) -> String {
        let checks = self.0.iter().map(|(finding, name, detail)| {
            json!({"name": name, "passed": *finding != Finding::Bad, "detail": detail})
        });
        format!(
            "{:#}",
            json!({"success": self.failed().is_empty(), "checks": Vec::from_iter(checks)})
        )
    }
}
