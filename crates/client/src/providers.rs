//! `antiphon providers`.

use antiphon_config::STAGES;
use anyhow::Result;
use serde_json::Value;

use crate::{
    report::Report,
    socket::string,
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
            return self.report.show(&answer, || overview(&answer));
        };
        let query = [("stage", &**stage), ("provider", self.provider.as_deref().unwrap_or(""))];
        let offers = self.report.get("v1/offers", &query).await?;
        let models = offers["models"].as_array().into_iter().flatten();
        let models: Vec<_> = models.map(|model| printable(string(model))).collect();
        self.report.show(&offers, || match models.is_empty() {
            true => format!("{} lists no models.", printable(string(&offers["provider"]))),
            false => models.join("\n"),
        })
    }
}

fn overview(answer: &Value) -> String {
    let mut rows =
        vec![["STAGE", "NAME", "USE", "KIND", "MODEL", "VOICE"].map(String::from).to_vec()];
    let mut problems = String::new();
    for stage in STAGES {
        let providers = answer[stage]["providers"].as_array().into_iter().flatten();
        for provider in providers.clone() {
            let mut order = answer[stage]["order"].as_array().into_iter().flatten();
            let place = match order.position(|name| *name == provider["name"]) {
                Some(0) => "chosen".into(),
                Some(place) => format!("fallback {place}"),
                None => "-".into(),
            };
            let [name, kind, model, voice] = ["name", "kind", "model", "voice"]
                .map(|field| provider[field].as_str().unwrap_or("-").to_owned());
            rows.push(vec![stage.into(), name, place, kind, model, voice]);
        }
        let found = providers.map(|it| &it["problem"]).chain([&answer[stage]["error"]]);
        problems.extend(found.filter_map(Value::as_str).map(|it| format!("\n\n{}", printable(it))));
    }
    table(&rows) + &problems
}
