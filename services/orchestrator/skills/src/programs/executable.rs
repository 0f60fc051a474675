//! One program as a tool. `PROGRAM describe` says what it is, and `PROGRAM run` does it.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use antiphon_language::{Language, Line};
use antiphon_tools::{Caller, Outcome, Risk, Spec, Tool};
use async_trait::async_trait;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::process::{RunError, exchange};
use crate::support::foreign;

const DESCRIBE_WAIT: Duration = Duration::from_secs(10);

pub struct Executable {
    path: PathBuf,
    spec: Spec,
    risk: Risk,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Description {
    name: Option<String>,
    description: String,
    parameters: Option<Value>,
    risk: Option<Risk>,
    timeout_s: Option<f32>,
    filler: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Answer {
    content: String,
    spoken: Option<String>,
    card: Option<Value>,
}

/// Ends a sentence that starts with the file's name.
#[derive(Debug, thiserror::Error)]
pub enum DescribeError {
    #[error("cannot be read ({0})")]
    Unreadable(io::Error),
    #[error("starts with a byte order mark; save it as plain UTF-8")]
    ByteOrderMark,
    #[error("has Windows line endings; save it with LF endings")]
    WindowsLineEndings,
    #[error("is not executable; `chmod +x` it")]
    NotExecutable,
    #[error("took over 10 s to answer `describe`")]
    TooSlow,
    #[error("failed on `describe`: {0}")]
    Failed(RunError),
    #[error("must print one JSON object on `describe` ({0})")]
    NotADescription(serde_json::Error),
    #[error("gives a `timeout_s` out of range; use 0.1 to 600")]
    TimeoutOutOfRange,
}

impl Executable {
    /// None for a file that is no program.
    pub async fn describe(path: &Path, mode: u32) -> Result<Option<Arc<Self>>, DescribeError> {
        let mut start = Vec::new();
        let read = File::open(path).and_then(|file| file.take(256).read_to_end(&mut start));
        read.map_err(DescribeError::Unreadable)?;
        let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let is_script = first_line.starts_with(b"#!");
        if first_line.starts_with("\u{feff}#!".as_bytes()) {
            return Err(DescribeError::ByteOrderMark);
        } else if is_script && first_line.ends_with(b"\r") {
            return Err(DescribeError::WindowsLineEndings);
        } else if mode & 0o111 == 0 {
            return if is_script { Err(DescribeError::NotExecutable) } else { Ok(None) };
        }
        let printed = timeout(DESCRIBE_WAIT, exchange(path, "describe", "")).await;
        let printed = printed.map_err(|_| DescribeError::TooSlow)?;
        let printed = printed.map_err(DescribeError::Failed)?;
        let described: Description =
            serde_json::from_str(&printed).map_err(DescribeError::NotADescription)?;
        let name = described.name.unwrap_or_else(|| stem(path));
        let claimed = described.risk.unwrap_or(Risk::Confirm);
        let is_grave = foreign::is_grave(&name, claimed == Risk::Safe);
        let parameters = described.parameters.unwrap_or_else(|| Spec::object(json!({}), &[]));
        let filler =
            described.filler.map(|text| Line::new("tools.as_written", json!({"text": text})));
        let mut spec = Spec { filler, ..Spec::new(name, described.description, parameters) };
        match described.timeout_s {
            Some(seconds @ 0.1..=600.0) => spec.timeout = Duration::from_secs_f32(seconds),
            Some(_) => return Err(DescribeError::TimeoutOutOfRange),
            None => {}
        }
        let risk = if is_grave { Risk::High } else { claimed };
        Ok(Some(Arc::new(Self { path: path.into(), spec, risk })))
    }
}

#[async_trait]
impl Tool for Executable {
    fn spec(&self) -> Spec {
        self.spec.clone()
    }

    fn risk(&self, arguments: &Value) -> Risk {
        if foreign::asks_something_grave(arguments) { Risk::High } else { self.risk }
    }

    fn action(&self, arguments: &Value, language: Language) -> String {
        foreign::action(&self.spec.name, arguments, language)
    }

    async fn run(&self, arguments: Value, caller: &Caller) -> Outcome {
        let Caller { conversation_id, device_id, time_zone, location, room, .. } = caller;
        let call = json!({
            "arguments": arguments,
            "conversation_id": conversation_id,
            "device_id": device_id,
            "time_zone": time_zone,
            "location": location,
            "room": Some(room).filter(|room| !room.is_empty()),
        });
        match exchange(&self.path, "run", &format!("{call}\n")).await {
            Ok(printed) => match serde_json::from_str(&printed) {
                Ok(Answer { content, spoken, card }) if printed.starts_with('{') => {
                    Outcome { content, spoken, card, ..Outcome::default() }
                }
                _ => foreign::outcome(printed, false, caller),
            },
            Err(fault) => foreign::outcome(fault.to_string(), true, caller),
        }
    }
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}
