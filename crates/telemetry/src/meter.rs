//! A process's counts and levels. They travel in its announcements, so the gateway's `/metrics`
//! covers every host with nothing else to scrape.

use std::collections::{BTreeMap, HashMap};

use parking_lot::Mutex;

type Table = Mutex<BTreeMap<&'static str, u64>>;

static COUNTS: Table = Mutex::new(BTreeMap::new());
static LEVELS: Table = Mutex::new(BTreeMap::new());

/// Notes that something happened, such as a drop or a refusal. Names are in snake case.
pub fn count(name: &'static str) {
    add(name, 1);
}

pub fn add(name: &'static str, times: u64) {
    *COUNTS.lock().entry(name).or_default() += times;
}

/// Notes how much of something there is now, such as a queue's depth.
pub fn level(name: &'static str, now: usize) {
    LEVELS.lock().insert(name, now as u64);
}

pub fn counts() -> HashMap<String, u64> {
    read(&COUNTS)
}

pub fn levels() -> HashMap<String, u64> {
    read(&LEVELS)
}

fn read(table: &Table) -> HashMap<String, u64> {
    table.lock().iter().map(|(&name, &value)| (name.into(), value)).collect()
}
