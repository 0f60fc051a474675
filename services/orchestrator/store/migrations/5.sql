-- A title that a conversation was given. Without one, its opening serves.
CREATE TABLE titles (
    id INTEGER PRIMARY KEY,
    conversation_id TEXT NOT NULL UNIQUE REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL
) STRICT;

-- Facts that outlast a conversation, in the user's own words. The newest has the highest id.
CREATE TABLE memories (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    text TEXT NOT NULL,
    -- The text without the differences of case and punctuation that do not change its meaning.
    gist TEXT NOT NULL UNIQUE,
    created_at INTEGER NOT NULL DEFAULT (unixepoch()),
    -- Both are null until it has been embedded. An embedding is a signed byte for each dimension.
    model TEXT,
    embedding BLOB
) STRICT;

CREATE INDEX memories_by_model ON memories (model);

-- Full-text indexes, which hold no copy of the text. Titles and memories are never edited in place.
CREATE VIRTUAL TABLE items_index USING fts5 (
    text, content = items, content_rowid = position,
    tokenize = 'porter unicode61 remove_diacritics 2'
);
CREATE VIRTUAL TABLE titles_index USING fts5 (
    text, content = titles, content_rowid = id, tokenize = 'porter unicode61 remove_diacritics 2'
);
CREATE VIRTUAL TABLE memories_index USING fts5 (
    text, content = memories, content_rowid = id, tokenize = 'porter unicode61 remove_diacritics 2'
);

INSERT INTO items_index (items_index) VALUES ('rebuild');

CREATE TRIGGER item_added AFTER INSERT ON items BEGIN
    INSERT INTO items_index (rowid, text) VALUES (new.position, new.text);
END;
CREATE TRIGGER item_changed AFTER UPDATE OF text ON items WHEN new.text <> old.text BEGIN
    INSERT INTO items_index (items_index, rowid, text) VALUES ('delete', old.position, old.text);
    INSERT INTO items_index (rowid, text) VALUES (new.position, new.text);
END;
CREATE TRIGGER item_deleted AFTER DELETE ON items BEGIN
    INSERT INTO items_index (items_index, rowid, text) VALUES ('delete', old.position, old.text);
END;

CREATE TRIGGER title_added AFTER INSERT ON titles BEGIN
    INSERT INTO titles_index (rowid, text) VALUES (new.id, new.text);
END;
CREATE TRIGGER title_deleted AFTER DELETE ON titles BEGIN
    INSERT INTO titles_index (titles_index, rowid, text) VALUES ('delete', old.id, old.text);
END;

CREATE TRIGGER memory_added AFTER INSERT ON memories BEGIN
    INSERT INTO memories_index (rowid, text) VALUES (new.id, new.text);
END;
CREATE TRIGGER memory_deleted AFTER DELETE ON memories BEGIN
    INSERT INTO memories_index (memories_index, rowid, text) VALUES ('delete', old.id, old.text);
END;
