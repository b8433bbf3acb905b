-- The message as templates with their arguments, in JSON, so that it can be shown in any language. `message` keeps its
-- English, which is all that a row has where this is empty.
ALTER TABLE submissions ADD COLUMN message_parts TEXT NOT NULL DEFAULT '';

-- For a valid output of an optimisation task: `min` or `max`, its value, and the better of that and the reference's, as
-- exact fractions. `verdict` and `share` go by those two; everybody else's values are applied when it is read.
ALTER TABLE submissions ADD COLUMN measure TEXT NOT NULL DEFAULT '';
