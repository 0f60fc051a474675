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

-- A timer is found by its label, its length or its room, and is said in its listener's language.
ALTER TABLE alarms ADD COLUMN label TEXT NOT NULL DEFAULT '';
ALTER TABLE alarms ADD COLUMN is_alarm INTEGER NOT NULL DEFAULT 0;
ALTER TABLE alarms ADD COLUMN length_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE alarms ADD COLUMN room TEXT NOT NULL DEFAULT '';
UPDATE alarms SET is_alarm = name = 'Your alarm', label = iif(name = 'Your alarm', '', name)
    WHERE is_reminder;
UPDATE alarms SET
    label = iif(name LIKE '% timer', substr(name, 1, length(name) - length(' timer')), name),
    length_ms = iif(is_paused, due_ms, max(due_ms - asked_ms, 0))
    WHERE NOT is_reminder;
