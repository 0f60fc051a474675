CREATE TABLE conversations (
    id TEXT PRIMARY KEY,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

-- History, in order of position. A reply's text is what was heard of it.
CREATE TABLE items (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    id TEXT NOT NULL,
    role TEXT NOT NULL,
    text TEXT NOT NULL,
    -- open, completed, interrupted or failed
    status TEXT NOT NULL,
    created_at INTEGER NOT NULL DEFAULT (unixepoch()),
    UNIQUE (conversation_id, id)
) STRICT;

CREATE TABLE ledgers (
    conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    reply_id TEXT NOT NULL,
    trace_id TEXT NOT NULL,
    total_ms REAL NOT NULL,
    -- JSON: [{"name", "ms", "hidden_ms"}]
    stages TEXT NOT NULL,
    PRIMARY KEY (conversation_id, reply_id)
) STRICT;
