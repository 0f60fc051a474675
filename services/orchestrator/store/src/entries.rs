//! A stored item as people are shown it: with its calls, its cards and its cost.

use antiphon_proto::{
    Cost,
    conversation_page::{Call, Card, Entry},
};
use rusqlite::{Connection, Row};

/// Of `items`, for [`read`]. Its place in the conversation comes first.
pub const COLUMNS: &str = "ifnull(moved_to, position), id, role, text, status,
    strftime('%FT%TZ', created_at, 'unixepoch'), device_name, card, card_at_ms";

pub fn read(db: &Connection, conversation_id: &str, row: &Row) -> rusqlite::Result<Entry> {
    let id: String = row.get(1)?;
    let mut costs = db.prepare_cached(
        "SELECT stage, known_micros, unknown_calls FROM turn_costs
         WHERE conversation_id = ? AND reply_id = ?",
    )?;
    let costs = costs.query_map([conversation_id, &id], |row| {
        let known_micros = row.get::<_, i64>(1)? as u64;
        Ok((row.get(0)?, Cost { known_micros, unknown_calls: row.get(2)? }))
    })?;
    Ok(Entry {
        costs: costs.collect::<Result<_, _>>()?,
        calls: calls(db, conversation_id, &id)?,
        role: row.get(2)?,
        text: row.get(3)?,
        status: row.get(4)?,
        created_at: row.get(5)?,
        device_name: row.get(6)?,
        card: card(row)?,
        id,
    })
}

/// The bytes of all that has no small limit.
pub fn size(entry: &Entry) -> usize {
    let card = |card: &Option<Card>| card.as_ref().map_or(0, |card| card.card_json.len());
    let call = |call: &Call| {
        call.arguments_json.len() + call.action.len() + call.result.len() + card(&call.card)
    };
    entry.text.len() + card(&entry.card) + entry.calls.iter().map(call).sum::<usize>()
}

fn calls(db: &Connection, conversation_id: &str, reply_id: &str) -> rusqlite::Result<Vec<Call>> {
    let mut calls = db.prepare_cached(
        "SELECT id, name, arguments, action, status, result, card, card_at_ms FROM actions
         WHERE conversation_id = ? AND reply_id = ? ORDER BY position",
    )?;
    let calls = calls.query_map([conversation_id, reply_id], |row| {
        Ok(Call {
            id: row.get(0)?,
            name: row.get(1)?,
            arguments_json: row.get(2)?,
            action: row.get(3)?,
            status: row.get(4)?,
            result: row.get(5)?,
            card: card(row)?,
        })
    })?;
    calls.collect()
}

fn card(row: &Row) -> rusqlite::Result<Option<Card>> {
    let Some(card_json) = row.get("card")? else { return Ok(None) };
    let age_ms = jiff::Timestamp::now().as_millisecond() - row.get::<_, i64>("card_at_ms")?;
    Ok(Some(Card { card_json, age_ms: age_ms.max(0) as u64 }))
}
