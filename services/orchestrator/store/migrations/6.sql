-- Timers and reminders belong to the house, and outlive the conversation that set them.
CREATE TABLE alarms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- "pasta timer", or what to remind of
    name TEXT NOT NULL,
    is_reminder INTEGER NOT NULL,
    -- Unix milliseconds; for a paused timer, the milliseconds left.
    due_ms INTEGER NOT NULL,
    is_paused INTEGER NOT NULL,
    conversation_id TEXT NOT NULL,
    device_id TEXT NOT NULL
) STRICT;
