//! What deleted rows leave in a database's file: free pages, old pages in the log, and copies.
//!
//! Deleting overwrites a row, but not the copy that stayed in a page's unused middle when rows were
//! moved between pages. `VACUUM` would drop those too, but in one step that holds up every turn and
//! needs the database's size again in room. The layout is at <https://sqlite.org/fileformat.html>.

use std::{
    hash::{BuildHasher, RandomState},
    ops::Range,
};

use rusqlite::{Connection, OptionalExtension, Result, params};

use crate::database::{Database, Step};

const _: &str = env!(
    "LIBSQLITE3_FLAGS",
    "set LIBSQLITE3_FLAGS=-DSQLITE_ENABLE_DBPAGE_VTAB, as .cargo/config.toml does"
);

const INCREMENTAL: u8 = 2;
/// After this many passes beside other writers, one more keeps them waiting.
const SHARED_PASSES: usize = 12;

/// Lets deletions give space back. It rewrites the file, once; without the room for that, free
/// pages are only used again.
pub fn make_shrinkable(db: &Connection) {
    if db.pragma_query_value(None, "auto_vacuum", |row| row.get(0)) != Ok(INCREMENTAL)
        && let Err(error) = db.execute_batch("PRAGMA auto_vacuum = INCREMENTAL; VACUUM")
    {
        tracing::warn!("{} cannot shrink yet: {error}", db.path().unwrap_or_default());
    }
}

pub fn wipe(database: &Database) -> anyhow::Result<()> {
    shrink(database)?;
    wipe_gaps(database)?;
    database.empty_log()
}

/// Drops the free pages. Their room is the disk's again after the next checkpoint.
pub fn shrink(database: &Database) -> Result<()> {
    database.in_steps(|db, _, pages| {
        let mut shrink = db.prepare(&format!("PRAGMA incremental_vacuum({pages})"))?;
        let freed = shrink.query_map([], |_| Ok(()))?.collect::<Result<Vec<_>>>()?;
        Ok(Step::of(pages, freed.len() < pages))
    })
}

fn wipe_gaps(database: &Database) -> Result<()> {
    let (reader, hasher) = (database.aside()?, RandomState::new());
    let layout = reader.query_row("SELECT data FROM sqlite_dbpage WHERE pgno = 1", [], |row| {
        Ok(Layout::of(row.get_ref(0)?.as_blob()?))
    })?;
    let littered = |db: &Connection| {
        let mut pages = db.prepare("SELECT pgno, data FROM sqlite_dbpage")?;
        let litter = pages.query_map([], |row| {
            let (number, page) = (row.get(0)?, row.get_ref(1)?.as_blob()?);
            Ok(layout.litter(number, page).map(|gap| (number, hasher.hash_one(&page[gap]))))
        })?;
        litter.filter_map(Result::transpose).collect::<Result<Vec<(u32, u64)>>>()
    };
    let wipe = |db: &Connection, number: u32| {
        let mut read = db.prepare_cached("SELECT data FROM sqlite_dbpage WHERE pgno = ?")?;
        let page = read.query_row([number], |row| row.get::<_, Vec<u8>>(0)).optional()?;
        let Some(mut page) = page else { return Ok(None) };
        let Some(gap) = layout.litter(number, &page) else { return Ok(None) };
        let wiped = hasher.hash_one(&page[gap.clone()]);
        page[gap].fill(0);
        let mut write = db.prepare_cached("UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?")?;
        write.execute(params![page, number]).map(|_| Some(wiped))
    };
    for _ in 0..SHARED_PASSES {
        // A write can renumber pages, so litter that is not where it was seen may be elsewhere.
        let mut is_all_wiped = true;
        database.for_each(&littered(&reader)?, |db, &(number, seen)| {
            is_all_wiped &= wipe(db, number)? == Some(seen);
            Ok(())
        })?;
        if is_all_wiped {
            return Ok(());
        }
    }
    database.in_steps(|db, _, _| {
        littered(db)?.into_iter().try_for_each(|(number, _)| wipe(db, number).map(drop))?;
        Ok(Step::Last)
    })
}

/// Enough of a file's header to tell its b-tree pages from the others.
struct Layout {
    /// How far apart the pointer maps are, in a file that can shrink.
    map_every: Option<u32>,
    /// The page that is left out for locks.
    lock_page: u32,
}

impl Layout {
    fn of(first_page: &[u8]) -> Self {
        let size = first_page.len() as u32;
        let usable = size - u32::from(first_page[20]);
        let map_every = (first_page[52..56] != [0; 4]).then_some(usable / 5 + 1);
        Self { map_every, lock_page: (1 << 30) / size + 1 }
    }

    /// The gap between a b-tree page's pointers and its rows, unless that is all zeros.
    fn litter(&self, number: u32, page: &[u8]) -> Option<Range<usize>> {
        // Overflow and free pages start with a page's number, so with 0 or 1 below 128 GiB.
        let header = match page[0] {
            2 | 5 if !self.is_map(number) => 12,
            10 | 13 => 8,
            _ => return None,
        };
        let field = |at: usize| usize::from(u16::from_be_bytes([page[at], page[at + 1]]));
        let gap = header + 2 * field(3)..if field(5) == 0 { 1 << 16 } else { field(5) };
        page.get(gap.clone())?.iter().any(|&byte| byte != 0).then_some(gap)
    }

    fn is_map(&self, number: u32) -> bool {
        let is_place = |number: u32| self.map_every.is_some_and(|every| number % every == 2);
        is_place(number) || number == self.lock_page + 1 && is_place(self.lock_page)
    }
}
