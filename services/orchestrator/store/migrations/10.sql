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
