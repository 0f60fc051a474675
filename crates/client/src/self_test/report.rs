//! The checks that were made, and how each went.

use anyhow::{Result, bail};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::text::{print, print_json, printable};

#[derive(Serialize)]
struct Check {
    name: String,
    passed: bool,
    detail: String,
    #[serde(flatten)]
    figures: Map<String, Value>,
}

/// What a check found, when it could be carried out.
pub struct Finding {
    pub passed: bool,
    pub detail: String,
    /// An object, whose fields join the check's own in JSON.
    pub figures: Value,
}

#[derive(Default, Serialize)]
pub struct Report {
    success: bool,
    checks: Vec<Check>,
    pub fakes: Vec<String>,
    #[serde(skip)]
    prints_progress: bool,
}

impl Report {
    pub fn new(prints_progress: bool) -> Self {
        Self { prints_progress, ..Self::default() }
    }

    /// Returns whether the check passed. One that could not be carried out has failed.
    pub fn add(&mut self, name: &str, finding: Result<Finding>) -> Result<bool> {
        let Finding { passed, detail, figures } = finding.unwrap_or_else(|error| Finding {
            passed: false,
            detail: format!("{error:#}"),
            figures: Value::Null,
        });
        if self.prints_progress {
            let verdict = if passed { "ok" } else { "FAIL" };
            print(format_args!("{verdict:<4}  {name:<17}  {}", printable(&detail)))?;
        }
        let figures = figures.as_object().cloned().unwrap_or_default();
        self.checks.push(Check { name: name.into(), passed, detail, figures });
        Ok(passed)
    }

    pub fn finish(mut self) -> Result<()> {
        self.success = self.checks.iter().all(|check| check.passed);
        let failed: Vec<_> = self.checks.iter().filter(|check| !check.passed).collect();
        if self.prints_progress {
            self.fakes.iter().try_for_each(|fake| print(format_args!("fake  {fake}")))?;
            let total = self.checks.len();
            print(format_args!("\n{} of {total} checks passed.", total - failed.len()))?;
        } else {
            print_json(&self)?;
        }
        match failed.first() {
            Some(first) => {
                bail!("self-test failed at {}: {}", first.name, printable(&first.detail))
            }
            None => Ok(()),
        }
    }
}
