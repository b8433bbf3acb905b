-- The message as templates with their arguments, in JSON, so that it can be shown in any language. `message` keeps its
-- English, which is all that a row has where this is empty.
ALTER TABLE submissions ADD COLUMN message_parts TEXT NOT NULL DEFAULT '';
