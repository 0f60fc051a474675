//! `antiphon memories`.

use antiphon_wire::routes::memories::{MemoriesDeleted, MemoryAdded, MemoryList, NewMemory};
use anyhow::{Result, ensure};
use reqwest::Method;

use crate::{
    Target,
    report::Report,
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
                let request = request.json(&NewMemory { text: fact.join(" ") });
                let MemoryAdded { memory, known } = gateway.answer(request).await?;
                let id = memory.unwrap_or_default().id;
                if known {
                    print(format_args!("That was known already, and is now memory {id}."))
                } else {
                    print(format_args!("Added memory {id}."))
                }
            }
            Self::Delete { id, all, target: Target { gateway } } => {
                let id = id.map(|id| id.to_string());
                let which = id.as_deref().map_or(("all", "true"), |id| ("id", id));
                let MemoriesDeleted { deleted } =
                    gateway.answer(gateway.request(Method::DELETE, ROUTE, &[which])).await?;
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
        self.report.show(&stored.json, || self.table(stored.body, search))
    }

    fn table(&self, stored: MemoryList, search: &str) -> String {
        let mut rows = vec![["ID", "SAVED", "MEMORY"].map(String::from).to_vec()];
        for memory in stored.memories {
            rows.push(vec![memory.id.to_string(), memory.created_at, memory.text]);
        }
        match stored.total.saturating_sub(self.limit) {
            _ if stored.total == 0 => "No memory is stored.".into(),
            _ if rows.len() == 1 => "No memory bears on that.".into(),
            more if more == 0 || !search.is_empty() => table(&rows),
            more => format!("{}\nand {more} more; raise --limit", table(&rows)),
        }
    }
}
