-- Settings changed at run time: configuration keys, and their values as typed.
CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- Totals by stage. They outlive the conversations that ran them up.
CREATE TABLE spending (
    stage TEXT PRIMARY KEY,
    known_micros INTEGER NOT NULL DEFAULT 0,
    unknown_calls INTEGER NOT NULL DEFAULT 0,
    since INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

INSERT INTO spending (stage) VALUES ('asr'), ('llm'), ('tts');

CREATE TABLE turn_costs (
    conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    reply_id TEXT NOT NULL,
    stage TEXT NOT NULL,
    known_micros INTEGER NOT NULL,
    unknown_calls INTEGER NOT NULL,
    PRIMARY KEY (conversation_id, reply_id, stage)
) STRICT;
