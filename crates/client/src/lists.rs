//! `antiphon lists`.

use antiphon_wire::routes::lists::{
    self as wire, Changed, Item, ItemChange, ItemPage, ItemsDeleted, List, ListName, NewItem,
};
use anyhow::{Result, bail};
use reqwest::Method;

use crate::{
    report::{Paging, Report},
    text::{printable, table},
};

const LISTS: &str = "v1/lists";
const ITEMS: &str = "v1/lists/items";

#[derive(clap::Subcommand)]
pub enum Lists {
    /// List the lists, Home Assistant's too
    List(Report),
    /// Show a list's items, the open ones first
    Show {
        #[command(flatten)]
        list: Named,
        #[command(flatten)]
        paging: Paging,
    },
    /// Put an item on a list
    Add {
        #[command(flatten)]
        list: Named,
        #[arg(required = true)]
        text: Vec<String>,
    },
    /// Tick an item off
    Tick(OneItem),
    /// Take an item off a list
    Remove(OneItem),
    /// Make a list
    Create {
        #[arg(required = true)]
        name: Vec<String>,
        #[command(flatten)]
        report: Report,
    },
    /// Delete a list and its items
    Delete(Named),
}

#[derive(clap::Args)]
pub struct Named {
    /// A list's whole name, or its id
    list: String,
    #[command(flatten)]
    report: Report,
}

#[derive(clap::Args)]
pub struct OneItem {
    #[command(flatten)]
    list: Named,
    /// As `antiphon lists show` shows it
    id: String,
}

impl Lists {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::List(report) => {
                let all = report.get(LISTS, &[]).await?;
                report.show(&all.json, || overview(all.body))
            }
            Self::Show { list, paging } => {
                let (List { id, .. }, report) = list.find().await?;
                let page = report.page::<ItemPage>(ITEMS, &[("list", &id)], &paging).await?;
                let ItemPage { items, open, done } = page.body;
                let mut rows = vec![["ID", "DONE", "ITEM"].map(String::from).to_vec()];
                for Item { id, text, done } in items {
                    rows.push(vec![id, if done { "yes" } else { "no" }.into(), text]);
                }
                let shown = paging.shown(table(&rows), rows.len() - 1, open + done, "It is empty.");
                report.show(&page.json, || shown)
            }
            Self::Add { list, text } => {
                let (List { id, name, .. }, report) = list.find().await?;
                let request = report.request(Method::POST, ITEMS, &[("list", &id)]);
                let request = request.json(&NewItem { text: text.join(" ") });
                let added = report.send::<Item>(request).await?;
                let said = format!("Added \"{}\" to {name}.", added.body.text);
                report.show(&added.json, || printable(&said))
            }
            Self::Tick(OneItem { list, id }) => {
                let (list, report) = list.find().await?;
                let request =
                    report.request(Method::PATCH, ITEMS, &[("list", &list.id), ("id", &id)]);
                let request = request.json(&ItemChange { text: None, done: Some(true) });
                report.show(&report.send::<Changed>(request).await?.json, || "Ticked.".into())
            }
            Self::Remove(OneItem { list, id }) => {
                let (list, report) = list.find().await?;
                let request =
                    report.request(Method::DELETE, ITEMS, &[("list", &list.id), ("id", &id)]);
                report.show(&report.send::<ItemsDeleted>(request).await?.json, || "Removed.".into())
            }
            Self::Create { name, report } => {
                let made = report.post::<List>(LISTS, &ListName { name: name.join(" ") }).await?;
                report.show(&made.json, || printable(&format!("Made {}.", made.body.name)))
            }
            Self::Delete(list) => {
                let (List { id, name, .. }, report) = list.find().await?;
                let request = report.request(Method::DELETE, LISTS, &[("id", &id)]);
                let deleted = report.send::<Changed>(request).await?;
                report.show(&deleted.json, || printable(&format!("Deleted {name}.")))
            }
        }
    }
}

impl Named {
    async fn find(self) -> Result<(List, Report)> {
        let all = self.report.get(LISTS, &[]).await?.body;
        Ok((pick(all, &self.list)?, self.report))
    }
}

/// One list's name may be another's id, and then neither is chosen.
fn pick(all: wire::Lists, named: &str) -> Result<List> {
    let fits = |list: &List| list.id == named || list.name.to_lowercase() == named.to_lowercase();
    let (mut found, named) = (all.lists.into_iter().filter(fits), printable(named));
    match (found.next(), found.next(), all.problem) {
        (Some(list), None, _) => Ok(list),
        (Some(_), Some(_), _) => bail!(
            "several lists go by \"{named}\"; give an id or a name from `antiphon lists list` that \
             only one has"
        ),
        (None, _, Some(problem)) => {
            bail!("there is no list \"{named}\" among Antiphon's own. {}", printable(&problem))
        }
        (None, _, None) => bail!(
            "there is no list \"{named}\"; see `antiphon lists list`, or make it with `antiphon \
             lists create`"
        ),
    }
}

fn overview(all: wire::Lists) -> String {
    let mut rows = vec![["ID", "OPEN", "KEPT BY", "NAME"].map(String::from).to_vec()];
    for List { id, open, home_assistant, name, .. } in all.lists {
        let keeper = if home_assistant { "Home Assistant" } else { "Antiphon" };
        rows.push(vec![id, open.to_string(), keeper.into(), name]);
    }
    let shown = if rows.len() == 1 { "There is no list.".into() } else { table(&rows) };
    all.problem.map_or(shown.clone(), |problem| format!("{shown}\n{}", printable(&problem)))
}

#[test]
fn a_list_is_picked_only_when_no_other_fits() {
    let list =
        |(id, name): (&str, &str)| List { id: id.into(), name: name.into(), ..List::default() };
    let lists = [("1", "Épicerie"), ("2", "1"), ("3", "Jobs"), ("todo.jobs", "jobs")].map(list);
    let pick = |named| pick(wire::Lists { lists: lists.to_vec(), problem: None }, named);
    assert_eq!(["épicerie", "todo.jobs"].map(|it| pick(it).unwrap().id), ["1", "todo.jobs"]);
    for (named, words) in [("1", "several"), ("jobs", "several"), ("Épi", "there is no list")] {
        assert!(pick(named).unwrap_err().to_string().starts_with(words), "{named}");
    }
}
