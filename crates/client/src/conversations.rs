//! `antiphon conversations`.

use anyhow::{Result, ensure};
use reqwest::Method;

use crate::{
    Target,
    socket::string,
    text::{print, print_json, table},
};

const ROUTE: &str = "v1/conversations";

#[derive(clap::Subcommand)]
pub enum Conversations {
    /// List stored conversations, the most recently used first
    List {
        /// How many
        #[arg(long, value_name = "N", default_value_t = 100)]
        #[arg(value_parser = clap::value_parser!(u16).range(1..=10_000))]
        limit: u16,
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        target: Target,
    },
    /// Delete a conversation for good
    Delete {
        /// As `antiphon conversations list` shows it
        #[arg(required_unless_present = "all")]
        id: Option<String>,
        /// Delete every one
        #[arg(long, conflicts_with = "id")]
        all: bool,
        #[command(flatten)]
        target: Target,
    },
}

impl Conversations {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::List { limit, json, target: Target { gateway } } => {
                let request = gateway.request(Method::GET, ROUTE, &[("limit", &limit.to_string())]);
                let stored = gateway.answer(request).await?;
                if json {
                    return print_json(&stored);
                }
                let mut rows =
                    vec![["ID", "ITEMS", "LAST USED", "OPENING"].map(String::from).to_vec()];
                for it in stored["conversations"].as_array().into_iter().flatten() {
                    let text = |field| string(&it[field]).to_owned();
                    rows.push(vec![
                        text("id"),
                        it["items"].to_string(),
                        text("last_used_at"),
                        text("opening"),
                    ]);
                }
                match stored["total"].as_u64().unwrap_or_default().saturating_sub(limit.into()) {
                    _ if rows.len() == 1 => print("No conversation is stored."),
                    0 => print(table(&rows)),
                    more => print(format_args!("{}\nand {more} more; raise --limit", table(&rows))),
                }
            }
            Self::Delete { id, all, target: Target { gateway } } => {
                let which = id.as_deref().map_or(("all", "true"), |id| ("id", id.trim()));
                let answer =
                    gateway.answer(gateway.request(Method::DELETE, ROUTE, &[which])).await?;
                let deleted = answer["deleted"].as_u64().unwrap_or_default();
                ensure!(
                    all || deleted > 0,
                    "no conversation is called {:?}; see `antiphon conversations list`",
                    which.1
                );
                print(format_args!("Deleted {}.", count(deleted)))
            }
        }
    }
}

pub fn count(conversations: u64) -> String {
    format!("{conversations} conversation{}", if conversations == 1 { "" } else { "s" })
}
