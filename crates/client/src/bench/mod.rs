//! `antiphon bench`: voice to voice, timed from outside, on any Realtime server.

mod chart;
mod clips;
mod report;
mod server;
mod stopwatch;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use futures::future::try_join_all;

use self::{
    clips::NamedClip,
    report::{Report, Turn},
    server::Server,
    stopwatch::Stopwatch,
};
use crate::{
    Target,
    text::{check_destination, print, print_json, write_file},
};

/// How often each caller speaks under load.
const CADENCE_S: f64 = 10.0;

#[derive(clap::Args)]
pub struct Arguments {
    /// Realtime servers to time in turn [default: the gateway at --url]
    #[arg(value_name = "NAME=URL", value_parser = Server::parse)]
    servers: Vec<Server>,
    /// Audio files, or folders of them [default: commands spoken by the gateway's own voice]
    #[arg(long, value_name = "PATH", num_args = 1..)]
    clips: Vec<PathBuf>,
    /// Turns for each caller, going round the clips [default: one a clip]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    turns: Option<u16>,
    /// Keep one connection for all turns, and list each turn's time
    #[arg(long)]
    same_conversation: bool,
    /// Run N conversations at once, each speaking every 10 s
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    conversations: Option<u16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Also draw a chart
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    target: Target,
}

impl Arguments {
    pub async fn run(self) -> Result<()> {
        self.svg.as_deref().map(check_destination).transpose()?;
        let gateway = &self.target.gateway;
        let mut clips = clips::read(&self.clips)?;
        let mut servers = self.servers.clone();
        servers.iter_mut().for_each(|server| gateway.share_access(&mut server.url));
        if servers.is_empty() {
            gateway.ensure_ready().await?;
            servers.push(Server { name: "antiphon".into(), url: gateway.realtime_url(None) });
        }
        if clips.is_empty() {
            let cause = "without --clips, the gateway at --url has to speak them";
            clips = clips::synthesise(gateway, self.turns).await.context(cause)?;
        }
        let measuring = self.measure(&servers, &clips);
        // Another server has no route that tells of its health. Its turns are missed in time.
        let results = match self.servers.is_empty() {
            true => gateway.unless_frozen(measuring).await?,
            false => measuring.await?,
        };
        let names = servers.into_iter().map(|server| server.name);
        let report = Report::new(names.zip(results), self.conversations.unwrap_or(1));
        if self.json {
            print_json(&report)?;
        } else {
            print(report.tables(self.same_conversation))?;
        }
        if let Some(path) = &self.svg {
            write_file(path, chart::draw(&report))?;
        }
        let mute = report.servers.iter().find(|server| server.p50_ms.is_none());
        let name = mute.map(|server| &*server.name).unwrap_or_default();
        ensure!(mute.is_none(), "{name} missed every turn; check the clips and the server's log");
        Ok(())
    }

    async fn measure(&self, servers: &[Server], clips: &[NamedClip]) -> Result<Vec<Vec<Turn>>> {
        for server in servers {
            Stopwatch::warm_up(server, &clips[0]).await?;
        }
        let script = clips.iter().cycle();
        let turns = self.turns.map_or(clips.len(), usize::from);
        let Some(callers) = self.conversations else {
            return Ok(in_turn(servers, script.take(turns), self.same_conversation).await);
        };
        let mut results = Vec::new();
        for server in servers {
            results.push(under_load(server, script.clone(), turns, callers.into()).await?);
        }
        Ok(results)
    }
}

/// Each clip goes to every server before the next, so that a drifting machine treats all alike.
async fn in_turn(
    servers: &[Server],
    script: impl Iterator<Item = &NamedClip>,
    stay_connected: bool,
) -> Vec<Vec<Turn>> {
    let mut stopwatches: Vec<_> = servers.iter().map(|server| Stopwatch::new(server, 1)).collect();
    for clip in script {
        for stopwatch in &mut stopwatches {
            stopwatch.take_turn(clip, None).await;
            if !stay_connected {
                stopwatch.hang_up().await;
            }
        }
    }
    stopwatches.into_iter().map(|stopwatch| stopwatch.turns).collect()
}

async fn under_load(
    server: &Server,
    script: impl Iterator<Item = &NamedClip> + Clone,
    turns: usize,
    callers: usize,
) -> Result<Vec<Turn>> {
    let converse = async |index: usize| {
        let mut stopwatch = Stopwatch::new(server, index + 1);
        let mut slot = stopwatch::SETTLE_S + CADENCE_S * index as f64 / callers as f64;
        let began = tokio::time::Instant::now();
        stopwatch.connect().await?;
        for clip in script.clone().skip(index).take(turns) {
            // A turn that overran its slot gives up the next one, which keeps the stagger.
            while slot < began.elapsed().as_secs_f64() {
                slot += CADENCE_S;
            }
            tokio::time::sleep_until(began + std::time::Duration::from_secs_f64(slot)).await;
            stopwatch.take_turn(clip, Some(CADENCE_S)).await;
        }
        stopwatch.hang_up().await;
        anyhow::Ok(stopwatch.turns)
    };
    Ok(try_join_all((0..callers).map(converse)).await?.into_iter().flatten().collect())
}
