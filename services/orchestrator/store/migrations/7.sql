-- What a device that joins later needs to show a conversation as the others saw it.

-- The name of the device that a user's turn came from, or empty.
ALTER TABLE items ADD COLUMN device_name TEXT NOT NULL DEFAULT '';

-- An announcement's card and a result's, as JSON, and when each was made, in Unix milliseconds.
ALTER TABLE items ADD COLUMN card TEXT;
ALTER TABLE items ADD COLUMN card_at_ms INTEGER;
ALTER TABLE actions ADD COLUMN card TEXT;
ALTER TABLE actions ADD COLUMN card_at_ms INTEGER;
