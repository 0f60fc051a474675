-- Deletions that have begun and not ended. The next start finishes them.
CREATE TABLE erasures (
    id INTEGER PRIMARY KEY,
    -- items or memories; null once the rows are gone, and only their traces are left
    from_table TEXT,
    -- A conversation's id or a memory's gist; null for all.
    subject TEXT,
    -- Rows from this Unix time on stay, and so do those after this one.
    before INTEGER NOT NULL,
    last_row INTEGER NOT NULL,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

-- Where an item's words came from, which decides who may be told them again.

-- When the oldest turn that it may repeat was said, in Unix milliseconds. Null until a reply ends.
ALTER TABLE items ADD COLUMN reach_ms INTEGER;
-- A reply that no model wrote.
ALTER TABLE items ADD COLUMN is_ours INTEGER NOT NULL DEFAULT 0;

CREATE TRIGGER item_said AFTER INSERT ON items
WHEN new.status <> 'open' AND new.reach_ms IS NULL BEGIN
    UPDATE items SET reach_ms = round(unixepoch('subsec') * 1000) WHERE position = new.position;
END;

-- The memories that an item may repeat. A link outlives its memory, and then keeps the item out of
-- prompts.
CREATE TABLE item_memories (
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    memory INTEGER NOT NULL,
    UNIQUE (item, memory)
) STRICT;

CREATE INDEX item_memories_by_memory ON item_memories (memory);

-- The position that an item has taken in its conversation's order, when one was inserted before it
-- or it was itself inserted. Null while it has its own.
ALTER TABLE items ADD COLUMN moved_to INTEGER;

-- The hashes of revoked tokens, which no restore lets in again. The value 'unrecorded' stands for
-- those that were revoked before this table existed.
CREATE TABLE revoked_tokens (
    token_hash BLOB PRIMARY KEY
) STRICT;

-- The device is known only from a backup that is older than that table.
ALTER TABLE devices ADD COLUMN is_doubtful INTEGER NOT NULL DEFAULT 0;
-- When it was paired, in Unix milliseconds. Null where only created_at is known.
ALTER TABLE devices ADD COLUMN paired_ms INTEGER;

-- Who asked for a timer or a reminder, and when, in Unix milliseconds. A device that is paired
-- later is not told of it.
ALTER TABLE alarms ADD COLUMN device_name TEXT NOT NULL DEFAULT '';
ALTER TABLE alarms ADD COLUMN asked_ms INTEGER NOT NULL DEFAULT 0;
UPDATE alarms SET asked_ms = unixepoch() * 1000;

-- Announcements that nobody has heard yet, other than those of alarms.
CREATE TABLE news (
    id TEXT PRIMARY KEY,
    text TEXT NOT NULL,
    card TEXT,
    due_ms INTEGER NOT NULL,
    conversation_id TEXT NOT NULL,
    device_id TEXT NOT NULL,
    device_name TEXT NOT NULL,
    asked_ms INTEGER NOT NULL
) STRICT;

-- What has been handed to the background agent.
CREATE TABLE tasks (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    -- running, done, failed, cancelled or unknown
    state TEXT NOT NULL,
    -- Its result, or why it has none; and then what to do about that.
    result TEXT NOT NULL,
    fix TEXT NOT NULL,
    -- The agent's own id for it, or empty.
    response_id TEXT NOT NULL,
    ended_ms INTEGER,
    conversation_id TEXT NOT NULL,
    device_id TEXT NOT NULL,
    device_name TEXT NOT NULL,
    asked_ms INTEGER NOT NULL
) STRICT;

-- A task is deleted with the turn that asked for it.
CREATE TRIGGER task_call_deleted AFTER DELETE ON actions WHEN old.name = 'delegate_task' BEGIN
    DELETE FROM tasks WHERE id = old.card ->> 'id';
END;
CREATE TRIGGER task_conversation_deleted AFTER DELETE ON conversations BEGIN
    DELETE FROM tasks WHERE conversation_id = old.id;
END;

-- How much of each replica's running total is in `spending` already. The newest rows are kept.
CREATE TABLE replica_spending (
    replica TEXT NOT NULL,
    stage TEXT NOT NULL,
    known_micros INTEGER NOT NULL,
    unknown_calls INTEGER NOT NULL,
    PRIMARY KEY (replica, stage)
) STRICT;
