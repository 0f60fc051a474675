//! `antiphon soak`: many turns and connections, and then a look at what they left behind.

use std::time::Duration;

use antiphon_wire::{
    client::ClientEvent,
    settings::{Generation, InputUpdate, MaxTokens, Update},
};
use anyhow::{Context, Result, bail, ensure};
use futures::{StreamExt, TryStreamExt, stream};
use serde::Serialize;
use serde_json::json;
use tokio::time::{sleep, timeout};

use crate::{
    Gateway, Target,
    caller::{Caller, Options},
    events,
    text::{print, print_json, printable, table},
};

const QUESTIONS: [&str; 4] = [
    "What is the capital of France?",
    "Name an animal that lives in the sea.",
    "How many days are there in a week?",
    "Tell me something about the moon and the tides.",
];
const TURNS_PER_CONVERSATION: u32 = 25;
const CONNECTIONS_AT_ONCE: usize = 8;
/// Longer than an announcement's period, and than what a closed connection takes to unwind.
const SETTLE: Duration = Duration::from_secs(4);
const CLOSE_LIMIT: Duration = Duration::from_secs(5);
/// Each level, and what it may gain: a few for work of the moment, and the allocator's slack.
const LEVELS: [(&str, u64); 3] = [("tasks", 4), ("open_files", 4), ("resident_bytes", 24 << 20)];

#[derive(clap::Args)]
pub struct Arguments {
    /// Spoken turns, 25 to a conversation
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(..=100_000))]
    turns: u32,
    /// Connections that say nothing, hang up in mid-speech or hang up in mid-reply
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(..=100_000))]
    connections: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    target: Target,
}

#[derive(Serialize)]
struct Change {
    service: String,
    level: &'static str,
    before: u64,
    after: u64,
    passed: bool,
}

impl Arguments {
    pub async fn run(self) -> Result<()> {
        let gateway = &self.target.gateway;
        gateway.ensure_ready().await?;
        let questions = stream::iter(QUESTIONS).then(|text| gateway.speak(text));
        let load = Load { gateway, questions: questions.try_collect().await? };
        // Caches and arenas fill on first use, which is no leak.
        let (turns, connections) = (self.turns.div_ceil(20), self.connections.div_ceil(20));
        gateway.unless_frozen(load.apply(turns.max(4), connections.max(24))).await?;
        let before = gateway.status().await?.replicas;
        gateway.unless_frozen(load.apply(self.turns, self.connections)).await?;
        let after = gateway.status().await?.replicas;

        let mut changes = Vec::new();
        for replica in before {
            let same = after.iter().find(|later| later.id == replica.id);
            let same =
                same.with_context(|| format!("{} went away; see its log", replica.service))?;
            for (level, slack) in LEVELS {
                if let (Some(&before), Some(&after)) =
                    (replica.levels.get(level), same.levels.get(level))
                {
                    let service = printable(&replica.service);
                    let passed = after <= before + slack;
                    changes.push(Change { service, level, before, after, passed });
                }
            }
        }
        self.report(&changes)
    }

    fn report(&self, changes: &[Change]) -> Result<()> {
        let grown = changes.iter().filter(|change| !change.passed);
        let grown: Vec<_> = grown.map(|it| format!("{} {}", it.service, it.level)).collect();
        if self.json {
            print_json(&json!({"success": grown.is_empty(), "levels": changes}))?;
        } else {
            let heading = ["SERVICE", "LEVEL", "BEFORE", "AFTER"].map(String::from).to_vec();
            let rows = changes.iter().map(|it| {
                vec![
                    it.service.clone(),
                    it.level.into(),
                    it.before.to_string(),
                    it.after.to_string(),
                ]
            });
            print(table(&Vec::from_iter([heading].into_iter().chain(rows))))?;
        }
        ensure!(
            grown.is_empty(),
            "these grew: {}. If nobody else was using the system, it leaks",
            grown.join(", ")
        );
        Ok(())
    }
}

struct Load<'a> {
    gateway: &'a Gateway,
    questions: Vec<Vec<f32>>,
}

impl Load<'_> {
    async fn apply(&self, turns: u32, connections: u32) -> Result<()> {
        for first in (0..turns).step_by(TURNS_PER_CONVERSATION as usize) {
            self.converse(TURNS_PER_CONVERSATION.min(turns - first)).await?;
        }
        let visits = stream::iter(0..connections).map(Ok);
        visits.try_for_each_concurrent(CONNECTIONS_AT_ONCE, |index| self.visit(index)).await?;
        sleep(SETTLE).await;
        Ok(())
    }

    /// Turns are committed by hand, so that they run faster than real time.
    async fn converse(&self, turns: u32) -> Result<()> {
        let caller = self.dial().await?;
        let input = InputUpdate { turn_detection: Some(None), ..InputUpdate::default() };
        let generation =
            Generation { max_output_tokens: Some(MaxTokens::Count(12)), ..Generation::default() };
        let audio = Some(events::input_audio(input));
        caller.configure(Update { audio, generation, ..Update::default() }).await?;
        for turn in 0..turns as usize {
            caller.send(self.question(turn)).await?;
            caller.send(ClientEvent::Commit).await?;
            caller.send(ClientEvent::Respond { response: None }).await?;
            let done = caller.wait_for("response.done", turn + 1).await?;
            if let Some(failure) = events::failure(&done.parsed) {
                bail!("a turn failed: {failure}");
            }
        }
        let _ = timeout(CLOSE_LIMIT, caller.hang_up()).await;
        Ok(())
    }

    /// Ends without a goodbye.
    async fn visit(&self, index: u32) -> Result<()> {
        let caller = self.dial().await?;
        match index % 8 {
            0 => {
                caller.send(self.question(index as usize / 8)).await?;
                caller.wait_for("input_audio_buffer.speech_started", 1).await?;
            }
            4 => {
                caller.send(ClientEvent::Announce { text: QUESTIONS[3].into() }).await?;
                caller.wait_for("response.output_audio.delta", 1).await?;
            }
            _ => {}
        }
        Ok(())
    }

    async fn dial(&self) -> Result<Caller> {
        let caller = Caller::dial(self.gateway.realtime_url(None), Options::default()).await?;
        caller.wait_for("antiphon.state", 1).await?;
        Ok(caller)
    }

    fn question(&self, index: usize) -> ClientEvent {
        events::append(&self.questions[index % QUESTIONS.len()])
    }
}
