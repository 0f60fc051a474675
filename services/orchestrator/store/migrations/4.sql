-- Every call of a tool: the action log, and the part of history that a reply's text lacks.
CREATE TABLE actions (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    conversation_id TEXT NOT NULL,
    reply_id TEXT NOT NULL,
    -- Calls made together share a round. They came after this many bytes of the reply's text.
    round INTEGER NOT NULL,
    after_bytes INTEGER NOT NULL,
    device_id TEXT NOT NULL,
    name TEXT NOT NULL,
    arguments TEXT NOT NULL,
    action TEXT NOT NULL,
    -- safe, confirm, high or client; empty for a call that was not understood
    risk TEXT NOT NULL,
    -- open, completed, failed, refused, cancelled, timed_out or unknown
    status TEXT NOT NULL,
    result TEXT NOT NULL,
    created_at INTEGER NOT NULL DEFAULT (unixepoch()),
    FOREIGN KEY (conversation_id, reply_id) REFERENCES items (conversation_id, id) ON DELETE CASCADE
) STRICT;

CREATE INDEX actions_by_reply ON actions (conversation_id, reply_id);
