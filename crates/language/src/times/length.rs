//! A length of time: counts, each followed by its unit.

use super::inside;
use crate::grammar::{Slot, tokens};

/// The seconds in the `{length}` that filled the slot of that name.
pub fn length_in(slots: &[Slot], name: &str) -> Option<u64> {
    seconds(slots.iter().find(|slot| slot.name == name && slot.list == "length")?, slots)
}

/// None unless each unit is smaller than the one before.
pub(super) fn seconds(length: &Slot, slots: &[Slot]) -> Option<u64> {
    let (mut total, mut unit, mut count) = (0.0, f64::INFINITY, None);
    for slot in inside(length, slots) {
        match slot.name {
            "count" => *count.get_or_insert(0.0) += slot.value.as_f64()?,
            // The "a" of "9 a.m." is no article before an "m" for minutes.
            "symbol" if tokens(slot.said).len() > 1 => return None,
            "unit" | "symbol" => {
                unit = slot.value.as_f64().filter(|next| *next < unit)?;
                total += unit * count.take().unwrap_or(1.0);
            }
            _ => {}
        }
    }
    total += match count {
        _ if unit.is_infinite() => return None,
        None => 0.0,
        // "An hour and a half", and "an hour thirty".
        Some(part) if part < 1.0 => part * unit,
        Some(smaller) if [60.0, 3600.0].contains(&unit) => smaller * unit / 60.0,
        Some(_) => return None,
    };
    Some(total.round() as u64)
}
