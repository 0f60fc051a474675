//! `antiphon conversations`.

use std::path::PathBuf;

use antiphon_wire::{
    history::StoredItem,
    routes::conversations::{ConversationExport, ConversationList, ConversationsDeleted, Title},
};
use anyhow::{Result, ensure};
use reqwest::Method;

use crate::{
    Gateway, Target,
    report::Report,
    text::{check_destination, print, printable, table, write_file},
};

const ROUTE: &str = "v1/conversations";
const EXPORT_ROUTE: &str = "v1/conversations/export";

#[derive(clap::Subcommand)]
pub enum Conversations {
    /// List stored conversations, the most recently used first
    List(Listing),
    /// List those with every one of some words in their title or their turns
    Search {
        #[arg(required = true)]
        words: Vec<String>,
        #[command(flatten)]
        listing: Listing,
    },
    /// Print a conversation
    Show(One),
    /// Give a conversation a title
    Rename {
        #[command(flatten)]
        one: One,
        /// "" brings back the automatic one
        #[arg(required = true)]
        title: Vec<String>,
    },
    /// Write a conversation as Markdown or JSON
    Export {
        #[command(flatten)]
        one: One,
        /// [default: json if --out ends in .json, otherwise markdown]
        #[arg(long, value_parser = ["markdown", "json"])]
        format: Option<String>,
        /// [default: standard output]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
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

#[derive(clap::Args)]
pub struct Listing {
    /// How many
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=10_000))]
    limit: u16,
    #[command(flatten)]
    report: Report,
}

#[derive(clap::Args)]
pub struct One {
    /// As `antiphon conversations list` shows it
    id: String,
    #[command(flatten)]
    target: Target,
}

impl Conversations {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::List(listing) => listing.print("").await,
            Self::Search { words, listing } => listing.print(&words.join(" ")).await,
            Self::Show(One { id, target: Target { gateway } }) => {
                let request = gateway.request(Method::GET, EXPORT_ROUTE, &[("id", id.trim())]);
                print(transcript(&gateway.answer(request).await?))
            }
            Self::Rename { one: One { id, target: Target { gateway } }, title } => {
                let request = gateway.request(Method::PATCH, ROUTE, &[("id", id.trim())]);
                let request = request.json(&Title { title: title.join(" ") });
                let Title { title } = gateway.answer(request).await?;
                print(format_args!("Its title is \"{}\".", printable(&title)))
            }
            Self::Export { one: One { id, target: Target { gateway } }, format, out } => {
                export(&gateway, id.trim(), format, out).await
            }
            Self::Delete { id, all, target: Target { gateway } } => {
                let which = id.as_deref().map_or(("all", "true"), |id| ("id", id.trim()));
                let ConversationsDeleted { deleted } =
                    gateway.answer(gateway.request(Method::DELETE, ROUTE, &[which])).await?;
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

impl Listing {
    async fn print(self, search: &str) -> Result<()> {
        let limit = self.limit.to_string();
        let stored = self.report.get(ROUTE, &[("limit", &limit), ("search", search)]).await?;
        self.report.show(&stored.json, || self.table(stored.body, search))
    }

    fn table(&self, stored: ConversationList, search: &str) -> String {
        let heading = if search.is_empty() { "" } else { "MATCH" };
        let mut rows =
            vec![["ID", "ITEMS", "LAST USED", "TITLE", heading].map(String::from).to_vec()];
        for conversation in stored.conversations {
            rows.push(vec![
                conversation.id,
                conversation.items.to_string(),
                conversation.last_used_at,
                conversation.title,
                conversation.excerpt,
            ]);
        }
        match stored.total.saturating_sub(self.limit.into()) {
            _ if rows.len() == 1 && search.is_empty() => "No conversation is stored.".into(),
            _ if rows.len() == 1 => "No conversation has all of those words.".into(),
            0 => table(&rows),
            more => format!("{}\nand {more} more; raise --limit", table(&rows)),
        }
    }
}

fn transcript(conversation: &ConversationExport) -> String {
    let mut rows = Vec::new();
    for StoredItem { created_at, role, text, status, tool_calls, .. } in &conversation.items {
        for call in tool_calls {
            let line = format!("{} {} [{}]", call.name, call.arguments, call.status);
            rows.push(format!("{created_at}  {:<9}  {}", "tool", printable(&line)));
        }
        let unfinished = if status == "completed" { String::new() } else { format!(" [{status}]") };
        rows.push(format!("{created_at}  {role:<9}  {}{unfinished}", printable(text)));
    }
    format!("{}\n\n{}", printable(&conversation.title), rows.join("\n"))
}

async fn export(
    gateway: &Gateway,
    id: &str,
    format: Option<String>,
    out: Option<PathBuf>,
) -> Result<()> {
    out.as_deref().map(check_destination).transpose()?;
    let is_json =
        |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
    let usual = if out.as_ref().is_some_and(is_json) { "json" } else { "markdown" };
    let query = [("id", id), ("format", format.as_deref().unwrap_or(usual))];
    let text = gateway.text(gateway.request(Method::GET, EXPORT_ROUTE, &query)).await?;
    match out {
        Some(path) => write_file(&path, text),
        None => print(text.trim_end()),
    }
}

pub fn count(conversations: u32) -> String {
    format!("{conversations} conversation{}", if conversations == 1 { "" } else { "s" })
}
