//! `antiphon providers`.

use antiphon_config::STAGES;
use antiphon_wire::controls::{Offers, Providers, StageProviders};
use anyhow::Result;

use crate::{
    report::Report,
    text::{printable, table},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// List the models that this stage's provider offers
    #[arg(value_parser = STAGES)]
    stage: Option<String>,
    /// Ask this provider, not the one in use
    provider: Option<String>,
    #[command(flatten)]
    report: Report,
}

impl Arguments {
    pub async fn run(self) -> Result<()> {
        let Some(stage) = &self.stage else {
            let answer = self.report.get("v1/providers", &[]).await?;
            return self.report.show(&answer.json, || overview(answer.body));
        };
        let query = [("stage", &**stage), ("provider", self.provider.as_deref().unwrap_or(""))];
        let answer = self.report.get("v1/offers", &query).await?;
        self.report.show(&answer.json, || models(&answer.body))
    }
}

fn models(offers: &Offers) -> String {
    if offers.models.is_empty() {
        return format!("{} lists no models.", printable(&offers.provider));
    }
    offers.models.iter().map(|model| printable(model)).collect::<Vec<_>>().join("\n")
}

fn overview(Providers { asr, llm, tts }: Providers) -> String {
    let mut rows =
        vec![["STAGE", "NAME", "USE", "KIND", "MODEL", "VOICE"].map(String::from).to_vec()];
    let mut problems = Vec::new();
    for (stage, providers) in [("asr", asr), ("llm", llm), ("tts", tts)] {
        let list = match providers {
            StageProviders::Listed(list) => list,
            StageProviders::Failed { error } => {
                problems.push(error);
                continue;
            }
        };
        for provider in list.providers {
            let place = match list.order.iter().position(|name| *name == provider.name) {
                Some(0) => "chosen".into(),
                Some(place) => format!("fallback {place}"),
                None => "-".into(),
            };
            let model = provider.model.unwrap_or_else(|| "-".into());
            let voice = provider.voice.unwrap_or_else(|| "-".into());
            rows.push(vec![stage.into(), provider.name, place, provider.kind, model, voice]);
            problems.extend(provider.problem);
        }
    }
    let mut paragraphs = vec![table(&rows)];
    paragraphs.extend(problems.iter().map(|problem| printable(problem)));
    paragraphs.join("\n\n")
}
