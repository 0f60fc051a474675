-- Calls to the house that are still to be made: "in ten minutes", and the end of "for ten minutes".
CREATE TABLE delayed_calls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- home_control's arguments as they were asked for, without the times. JSON.
    request TEXT NOT NULL,
    -- A JSON array of home_control's arguments, to be called in that order.
    calls TEXT NOT NULL,
    -- It puts back what was changed for a while.
    is_undoing INTEGER NOT NULL,
    -- The user said yes to its risk.
    is_confirmed INTEGER NOT NULL,
    -- It may have been made, and so is never made again.
    is_begun INTEGER NOT NULL,
    due_ms INTEGER NOT NULL,
    -- In words, and in the language that it was asked for in.
    action TEXT NOT NULL,
    language TEXT NOT NULL,
    conversation_id TEXT NOT NULL,
    device_id TEXT NOT NULL,
    device_name TEXT NOT NULL,
    asked_ms INTEGER NOT NULL
) STRICT;
