//! `antiphon models`.

use antiphon_models::{Store, catalogue};

use crate::{
    config::{ConfigFile, print},
    serve::{fetch_encoders, fetch_models},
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
        let config = self.file.sources()?.config()?;
        let store = Store::new(&config.models.dir);
        match self.action.unwrap_or(Action::List) {
            Action::List => list(&store),
            Action::Pull { names } if names.is_empty() => {
                for model in catalogue::all().iter().filter(|model| store.has(&model.name)) {
                    store.verify(&model.name).await?;
                }
                fetch_models(&config).await?;
                fetch_encoders(&config).await?;
            }
            Action::Pull { names } => {
                for name in names {
                    match name.contains('/') {
                        true => store.fetch_hub_gguf(&name).await?,
                        false => store.verify(&name).await?,
                    };
                }
            }
        }
        print(&format!("Models are kept in {}", config.models.dir.display()));
        Ok(())
    }
}

fn list(store: &Store) {
    let row = |[name, size, here, licence, job]: [&str; 5]| {
        print(&format!("{name:<23} {size:>7}  {here:<5} {licence:<17} {job}"));
    };
    row(["NAME", "SIZE", "HERE", "LICENCE", "JOB"]);
    for model in catalogue::all() {
        let size = format!("{} MB", model.download_size().div_ceil(1_000_000));
        let here = if store.has(&model.name) { "yes" } else { "no" };
        row([&model.name, &size, here, &model.licence, &model.job]);
    }
}
