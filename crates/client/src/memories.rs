//! `antiphon memories`.

use anyhow::{Result, ensure};
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    Target,
    report::Report,
    socket::string,
    text::{print, table},
};

const ROUTE: &str = "v1/memories";

#[derive(clap::Subcommand)]
pub enum Memories {
    /// List memories, the newest first
    List(Listing),
    /// List the memories that bear on something, by meaning and by words
    Search {
        #[arg(required = true)]
        words: Vec<String>,
        #[command(flatten)]
        listing: Listing,
    },
    /// Remember a fact
    Add {
        /// As you would say it: "my dog is called Rex"
        #[arg(required = true)]
        fact: Vec<String>,
        #[command(flatten)]
        target: Target,
    },
    /// Delete a memory for good
    Delete {
        /// As `antiphon memories list` shows it
        #[arg(required_unless_present = "all")]
        id: Option<u64>,
        /// Delete every one
        #[arg(long, conflicts_with = "id")]
        all: bool,
        #[command(flatten)]
        target: Target,
    },
}

#[derive(clap::Args)]
pub struct Listing {
    /// How many
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    limit: u32,
    #[command(flatten)]
    report: Report,
}

impl Memories {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::List(listing) => listing.print("").await,
            Self::Search { words, listing } => listing.print(&words.join(" ")).await,
            Self::Add { fact, target: Target { gateway } } => {
                let request = gateway.request(Method::POST, ROUTE, &[]);
                let added = gateway.answer(request.json(&json!({"text": fact.join(" ")}))).await?;
                let id = added["memory"]["id"].as_u64().unwrap_or_default();
                match added["known"] == true {
                    true => print(format_args!("That was known already, and is now memory {id}.")),
                    false => print(format_args!("Added memory {id}.")),
                }
            }
            Self::Delete { id, all, target: Target { gateway } } => {
                let id = id.map(|id| id.to_string());
                let which = id.as_deref().map_or(("all", "true"), |id| ("id", id));
                let answer =
                    gateway.answer(gateway.request(Method::DELETE, ROUTE, &[which])).await?;
                let deleted = answer["deleted"].as_u64().unwrap_or_default();
                ensure!(
                    all || deleted > 0,
                    "there is no memory {}; see `antiphon memories list`",
                    which.1
                );
                print(format_args!(
                    "Deleted {deleted} memor{}.",
                    if deleted == 1 { "y" } else { "ies" }
                ))
            }
        }
    }
}

impl Listing {
    async fn print(self, search: &str) -> Result<()> {
        let limit = self.limit.to_string();
        let stored = self.report.get(ROUTE, &[("limit", &limit), ("search", search)]).await?;
        self.report.show(&stored, || self.table(&stored, search))
    }

    fn table(&self, stored: &Value, search: &str) -> String {
        let mut rows = vec![["ID", "SAVED", "MEMORY"].map(String::from).to_vec()];
        for it in stored["memories"].as_array().into_iter().flatten() {
            let text = |field| string(&it[field]).to_owned();
            rows.push(vec![it["id"].to_string(), text("created_at"), text("text")]);
        }
        let total = stored["total"].as_u64().unwrap_or_default();
        match total.saturating_sub(self.limit.into()) {
            _ if total == 0 => "No memory is stored.".into(),
            _ if rows.len() == 1 => "No memory bears on that.".into(),
            more if more == 0 || !search.is_empty() => table(&rows),
            more => format!("{}\nand {more} more; raise --limit", table(&rows)),
        }
    }
}
