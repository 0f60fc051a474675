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
