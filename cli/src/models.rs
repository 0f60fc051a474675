//! `antiphon models`.

use antiphon_config::Config;
use antiphon_models::{Convert, Store, catalogue, thorough};

use crate::{
    config::{ConfigFile, print, with_chosen_llm, with_stored},
    serve::{fetch_encoders, fetch_for_languages, fetch_models},
};

#[derive(clap::Args)]
pub struct Models {
    #[command(flatten)]
    file: ConfigFile,
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Show the catalogue, and what has been downloaded
    List,
    /// Download and verify models
    Pull {
        /// Catalogue or hub names [default: those that the configuration uses]
        names: Vec<String>,
    },
}

impl Models {
    pub async fn run(self) -> anyhow::Result<()> {
        let config = with_chosen_llm(&self.file.sources()?.config()?);
        let store = Store::new(&config.models.dir);
        match self.action.unwrap_or(Action::List) {
            Action::List => list(&store, &config),
            Action::Pull { names } if names.is_empty() => pull_in_use(&store, &config).await?,
            Action::Pull { names } => {
                for name in names {
                    pull(&store, &name).await?;
                }
            }
        }
        print(&format!("Models are kept in {}", config.models.dir.display()));
        Ok(())
    }
}

async fn pull_in_use(store: &Store, config: &Config) -> anyhow::Result<()> {
    for model in catalogue::all() {
        if store.has(&model.name) && (model.converted.is_none() || converter(&model.name).is_ok()) {
            pull(store, &model.name).await?;
        }
    }
    // A start makes do with a smaller model, but a pull that does not get this one has failed.
    if let Some(name) = auto_model(config).filter(|name| !store.has(name)) {
        pull(store, name).await?;
    }
    // This reads the models from the hub too, which the catalogue does not list.
    thorough(fetch_models(config)).await?;
    fetch_encoders(config).await?;
    antiphon_language::pack::check()?;
    thorough(fetch_for_languages(&with_stored(config))).await.into_iter().try_for_each(|it| it.1)
}

async fn pull(store: &Store, name: &str) -> anyhow::Result<()> {
    match catalogue::find(name).and_then(|model| model.converted.as_ref()) {
        Some(_) => store.verify_converted(name, converter(name)?).await?,
        None if name.contains('/') => thorough(store.fetch_hub_gguf(name)).await?,
        None => store.verify(name).await?,
    };
    Ok(())
}

fn converter(name: &str) -> anyhow::Result<Convert> {
    let feature = if name.starts_with("whisper") { "asr" } else { "llm" };
    match feature {
        #[cfg(feature = "asr")]
        "asr" => Ok(antiphon_asr::convert_whisper),
        #[cfg(feature = "llm")]
        "llm" => Ok(antiphon_llm::converter(name)),
        _ => {
            anyhow::bail!("this build cannot convert {name}; build it with `--features {feature}`")
        }
    }
}

#[allow(unused_variables, reason = "only the llm feature has such a model")]
fn auto_model(config: &Config) -> Option<&'static str> {
    #[cfg(feature = "llm")]
    return antiphon_llm::auto_model(config);
    #[cfg(not(feature = "llm"))]
    None
}

fn list(store: &Store, config: &Config) {
    let row = |[name, download, kept, here, licence, job]: [&str; 6]| {
        print(&format!("{name:<23} {download:>8} {kept:>7}  {here:<5} {licence:<17} {job}"));
    };
    row(["NAME", "DOWNLOAD", "KEPT", "HERE", "LICENCE", "JOB"]);
    for model in catalogue::all() {
        let sizes = [model.download_size(), model.size()];
        let [download, kept] = sizes.map(|bytes| format!("{} MB", bytes.div_ceil(1_000_000)));
        let here = if store.has(&model.name) { "yes" } else { "no" };
        row([&model.name, &download, &kept, here, &model.licence, &model.job]);
    }
    if let Some(name) = auto_model(config) {
        print(&format!("The default language model for this much memory is {name}"));
    }
}
