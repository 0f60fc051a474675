//! The lists that are kept here, and their items.

use rusqlite::{Row, params};
use serde_json::Value;
use tokio::sync::watch;

use crate::{database::Step, store::Store};

#[derive(Clone, Debug, PartialEq)]
pub struct StoredList {
    pub id: i64,
    pub name: String,
    pub open: usize,
    pub done: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoredItem {
    pub id: i64,
    pub text: String,
    pub is_done: bool,
}

/// An item's words, and the form in which they are compared. No list has a key twice.
#[derive(Clone, Debug)]
pub struct Wording {
    pub text: String,
    pub key: String,
}

impl Store {
    /// Marked whenever [`Self::tell_of_list_change`] is called, as each change here does.
    pub fn list_changes(&self) -> watch::Receiver<()> {
        self.list_changes.subscribe()
    }

    pub fn tell_of_list_change(&self) {
        self.list_changes.send_replace(());
    }

    /// The oldest first.
    pub async fn lists(&self) -> anyhow::Result<Vec<StoredList>> {
        self.run(|db| {
            let mut all = db.prepare_cached(
                "SELECT id, name,
                    (SELECT count(*) FROM list_items WHERE list_id = lists.id AND is_done = 0),
                    (SELECT count(*) FROM list_items WHERE list_id = lists.id AND is_done = 1)
                 FROM lists ORDER BY id",
            )?;
            let lists = all.query_map([], |row| {
                let (open, done) = (count(row, 2)?, count(row, 3)?);
                Ok(StoredList { id: row.get(0)?, name: row.get(1)?, open, done })
            })?;
            Ok(lists.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// Returns its id, which is that of the list with this very name if there is one.
    pub async fn add_list(&self, name: String) -> anyhow::Result<i64> {
        let add = "INSERT INTO lists (name) VALUES (?) ON CONFLICT DO UPDATE SET name = name
                   RETURNING id";
        let added = self.confirm(move |db| {
            let adding = db.transaction()?;
            let id = adding.query_row(add, [name], |row| row.get(0))?;
            adding.commit()?;
            Ok(id)
        });
        self.told(added.await)
    }

    pub async fn rename_list(&self, id: i64, name: String) -> anyhow::Result<()> {
        let rename = "UPDATE lists SET name = ? WHERE id = ?";
        self.told(self.confirm(move |db| Ok(db.execute(rename, (name, id)).map(drop)?)).await)
    }

    pub async fn remove_list(&self, id: i64) -> anyhow::Result<()> {
        self.clear_list(id, false).await?;
        let remove = "DELETE FROM lists WHERE id = ?";
        self.told(self.confirm_removal(move |db| Ok(db.execute(remove, [id]).map(drop)?)).await)
    }

    /// Some of the items whose keys hold `part`, the open ones first and each kind oldest first.
    pub async fn list_items(
        &self,
        list: i64,
        part: String,
        offset: usize,
        limit: usize,
    ) -> anyhow::Result<Vec<StoredItem>> {
        self.run(move |db| {
            let mut page = db.prepare_cached(
                "SELECT id, text, is_done FROM list_items
                 WHERE list_id = ?1 AND (?2 = '' OR instr(key, ?2))
                 ORDER BY is_done, id LIMIT ?3 OFFSET ?4",
            )?;
            let [limit, offset] = [limit, offset].map(|it| i64::try_from(it).unwrap_or(i64::MAX));
            let items = page.query_map(params![list, part, limit, offset], item)?;
            Ok(items.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// How many of those are open, and how many done.
    pub async fn count_list_items(&self, list: i64, part: String) -> anyhow::Result<[usize; 2]> {
        self.run(move |db| {
            let mut counts = db.prepare_cached(
                "SELECT count(*) FILTER (WHERE NOT is_done), count(*) FILTER (WHERE is_done)
                 FROM list_items WHERE list_id = ? AND instr(key, ?)",
            )?;
            Ok(counts.query_row((list, part), |row| Ok([count(row, 0)?, count(row, 1)?]))?)
        })
        .await
    }

    pub async fn list_items_by_key(
        &self,
        list: i64,
        keys: &[String],
    ) -> anyhow::Result<Vec<StoredItem>> {
        let keys = Value::from(keys).to_string();
        self.run(move |db| {
            let mut found = db.prepare_cached(
                "SELECT id, text, is_done FROM list_items
                 WHERE list_id = ? AND key IN (SELECT value FROM json_each(?))",
            )?;
            Ok(found.query_map((list, keys), item)?.collect::<Result<_, _>>()?)
        })
        .await
    }

    /// One whose key is there already is opened again. None, with nothing changed, if all the
    /// lists together would then have more than `most` items.
    pub async fn add_list_items(
        &self,
        list: i64,
        items: Vec<Wording>,
        most: usize,
    ) -> anyhow::Result<Option<Vec<StoredItem>>> {
        let added = self.confirm(move |db| {
            let (adding, mut added) = (db.transaction()?, Vec::new());
            for Wording { text, key } in items {
                let mut add = adding.prepare_cached(
                    "INSERT INTO list_items (list_id, text, key) VALUES (?, ?, ?)
                     ON CONFLICT DO UPDATE SET is_done = 0, text = excluded.text
                     RETURNING id, text, is_done",
                )?;
                added.push(add.query_row((list, text, key), item)?);
            }
            if adding.query_row("SELECT count(*) FROM list_items", [], |row| count(row, 0))? > most
            {
                return Ok(None);
            }
            adding.commit()?;
            Ok(Some(added))
        });
        self.told(added.await)
    }

    /// False if the list has no such item.
    pub async fn reword_list_item(&self, list: i64, id: i64, to: Wording) -> anyhow::Result<bool> {
        let reword = "UPDATE list_items SET text = ?, key = ? WHERE list_id = ? AND id = ?";
        let reworded =
            self.confirm(move |db| Ok(db.execute(reword, (to.text, to.key, list, id))? > 0));
        self.told(reworded.await)
    }

    /// Returns how many of them the list has. It works on a full disk.
    pub async fn tick_list_items(
        &self,
        list: i64,
        ids: Vec<i64>,
        is_done: bool,
    ) -> anyhow::Result<usize> {
        let tick = "UPDATE list_items SET is_done = ?
                    WHERE +list_id = ? AND id IN (SELECT value FROM json_each(?))";
        let values = (is_done, list, Value::from(ids).to_string());
        self.told(self.confirm_removal(move |db| Ok(db.execute(tick, values)?)).await)
    }

    /// Returns how many of them the list had.
    pub async fn remove_list_items(&self, list: i64, ids: Vec<i64>) -> anyhow::Result<usize> {
        let remove =
            "DELETE FROM list_items WHERE +list_id = ? AND id IN (SELECT value FROM json_each(?))";
        let values = (list, Value::from(ids).to_string());
        self.told(self.confirm_removal(move |db| Ok(db.execute(remove, values)?)).await)
    }

    /// In steps, so that a long list holds up no turn and fits a full disk's reserve.
    pub async fn clear_list(&self, list: i64, only_done: bool) -> anyhow::Result<()> {
        let clear = "DELETE FROM list_items WHERE id IN
                     (SELECT id FROM list_items WHERE list_id = ? AND is_done >= ? LIMIT ?)";
        let cleared = self.blocking(move |database| {
            database.with_reserve(|| {
                database.in_steps(|db, _, units| {
                    let removed =
                        db.prepare_cached(clear)?.execute((list, only_done, units as i64))?;
                    Ok(Step::of(removed, removed < units))
                })?;
                database.sync()
            })
        });
        self.told(cleared.await)
    }

    fn told<T>(&self, outcome: T) -> T {
        self.tell_of_list_change();
        outcome
    }
}

fn item(row: &Row) -> rusqlite::Result<StoredItem> {
    Ok(StoredItem { id: row.get(0)?, text: row.get(1)?, is_done: row.get(2)? })
}

fn count(row: &Row, column: usize) -> rusqlite::Result<usize> {
    row.get::<_, u32>(column).map(|count| count as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worded(texts: impl IntoIterator<Item = impl ToString>) -> Vec<Wording> {
        let worded = |text: String| Wording { key: text.to_lowercase(), text };
        texts.into_iter().map(|text| worded(text.to_string())).collect()
    }

    #[tokio::test]
    async fn items_survive_a_restart_and_belong_to_their_list_alone() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::open(home.path()).unwrap();
        let (shop, jobs) = (store.add_list("Shop".into()), store.add_list("Jobs".into()));
        let (shop, jobs) = (shop.await.unwrap(), jobs.await.unwrap());
        assert_eq!(store.add_list("Shop".into()).await.unwrap(), shop);
        let added = store.add_list_items(shop, worded(["Milk", "Tea"]), 3).await.unwrap().unwrap();
        assert_eq!(store.add_list_items(jobs, worded(["a", "b"]), 3).await.unwrap(), None);
        assert_eq!(store.remove_list_items(jobs, vec![added[0].id]).await.unwrap(), 0);
        assert_eq!(store.tick_list_items(shop, vec![added[0].id], true).await.unwrap(), 1);
        drop(store);

        let store = Store::open(home.path()).unwrap();
        let items = store.list_items(shop, String::new(), 0, 9).await.unwrap();
        let items = Vec::from_iter(items.iter().map(|it| (&*it.text, it.is_done)));
        assert_eq!(items, [("Tea", false), ("Milk", true)]);
        let again = store.add_list_items(shop, worded(["milk"]), 2).await.unwrap().unwrap();
        assert_eq!((again[0].id, again[0].is_done), (added[0].id, false));
    }

    #[tokio::test]
    async fn a_long_list_is_cleared_to_its_end_and_watchers_are_told() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::open(home.path()).unwrap();
        let list = store.add_list("Long".into()).await.unwrap();
        let added = store.add_list_items(list, worded(0..500), 500).await.unwrap().unwrap();
        let ticked = added[..200].iter().map(|it| it.id).collect();
        store.tick_list_items(list, ticked, true).await.unwrap();
        let changes = store.list_changes();
        store.clear_list(list, true).await.unwrap();
        assert!(changes.has_changed().unwrap());
        assert_eq!(store.count_list_items(list, String::new()).await.unwrap(), [300, 0]);
        store.remove_list(list).await.unwrap();
        assert_eq!(store.lists().await.unwrap(), []);
    }
}
