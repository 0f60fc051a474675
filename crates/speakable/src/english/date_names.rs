//! The full names of months and days.

use super::cursor::{Cursor, Table};

pub const MONTH_NAMES: &str =
    "January,February,March,April,May,June,July,August,September,October,November,December";
pub static MONTHS: Table = Table::new(MONTH_NAMES);
pub static DAYS: Table = Table::new("Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday");

/// Whether a capital here is only that of a day or a month.
pub fn is_named(c: &Cursor) -> bool {
    [&DAYS, &MONTHS].into_iter().any(|names| c.ahead(|c| c.entry(names)))
}
