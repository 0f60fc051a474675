-- How Antiphon sounds on each named device. `voice` is JSON, and the name is as live keys spell it.
CREATE TABLE device_sounds (
    device TEXT PRIMARY KEY,
    volume INTEGER NOT NULL,
    voice TEXT NOT NULL
);

-- The voices that were kept by speaking. `key` is the name without case, accents or spaces.
CREATE TABLE kept_voices (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    voice TEXT NOT NULL
);

-- The lists that are kept here. Home Assistant's are not copied.
CREATE TABLE lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE list_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    text TEXT NOT NULL,
    -- The text without case, accents, punctuation or a first article.
    key TEXT NOT NULL,
    is_done INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX list_items_by_key ON list_items (list_id, key);
CREATE INDEX list_items_in_order ON list_items (list_id, is_done);

-- The note that a named device, or else a conversation, is writing in.
CREATE TABLE active_notes (
    writer TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    until_ms INTEGER NOT NULL
) STRICT;

-- A reminder or an alarm is set for a time on the wall clock of a zone, and may repeat. Those that
-- are stored already have no `local`, and ring once at their `due_ms`.
ALTER TABLE alarms ADD COLUMN local TEXT;
ALTER TABLE alarms ADD COLUMN zone TEXT NOT NULL DEFAULT '';
-- An RRULE of RFC 5545, and the dates that it leaves out, with spaces between them.
ALTER TABLE alarms ADD COLUMN repeat TEXT;
ALTER TABLE alarms ADD COLUMN skipped TEXT NOT NULL DEFAULT '';
-- When a repeat rings again after `due_ms`.
ALTER TABLE alarms ADD COLUMN next_ms INTEGER;
ALTER TABLE alarms ADD COLUMN is_snoozed INTEGER NOT NULL DEFAULT 0;
-- The label and the room as they are searched. The first search fills in those that lack it.
ALTER TABLE alarms ADD COLUMN words TEXT;
CREATE INDEX alarms_by_due ON alarms (is_paused, due_ms);
CREATE INDEX alarms_by_kind ON alarms (is_reminder, is_alarm, is_paused, due_ms, next_ms);
CREATE INDEX alarms_by_next ON alarms (next_ms) WHERE next_ms IS NOT NULL;
CREATE INDEX alarms_without_words ON alarms (id) WHERE words IS NULL;
