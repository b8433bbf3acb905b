-- Whether the judge error is that the task no longer makes the input that was handed out.
ALTER TABLE submissions ADD COLUMN is_input_changed BIGINT NOT NULL DEFAULT 0;

-- Format 1 has this only in the message.
UPDATE submissions SET is_input_changed = 1
WHERE verdict = 'judge-error' AND message LIKE 'the subtask has changed since this input was made%';

-- The version of the built-in generator that made the input. Format 1 knew only the first.
ALTER TABLE attempts ADD COLUMN generator_version BIGINT NOT NULL DEFAULT 1;
