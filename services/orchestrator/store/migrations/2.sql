-- "Antp": marks the file as ours, even to a version that does not know its schema.
PRAGMA application_id = 0x416e7470;

CREATE TABLE devices (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    token_hash BLOB NOT NULL UNIQUE,
    admin INTEGER NOT NULL,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE INDEX items_by_age ON items (created_at);
