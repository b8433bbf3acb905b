-- A hidden contestant takes part, but is in no results.
ALTER TABLE people ADD COLUMN is_hidden BIGINT NOT NULL DEFAULT 0;

-- Grows with every change to a person's row of the scoreboard, so that each server can tell whom to read again.
ALTER TABLE people ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;

-- What a judge error was caused by, for organizers. It is empty in rows of earlier formats.
ALTER TABLE submissions ADD COLUMN cause TEXT NOT NULL DEFAULT '';

-- Points and comments that were given by hand. Subtask -1 is the task as a whole, and `points` is an exact fraction, or
-- empty beside a mere comment.
CREATE TABLE awards (
    person  BIGINT NOT NULL REFERENCES people (id),
    task    TEXT NOT NULL,
    subtask BIGINT NOT NULL,
    points  TEXT NOT NULL,
    comment TEXT NOT NULL,
    PRIMARY KEY (person, task, subtask)
);

-- What organizers have changed. `author` is empty for a command, and the message is stored like a verdict's.
CREATE TABLE log (
    id            {serial},
    made_at       BIGINT NOT NULL,
    author        TEXT NOT NULL,
    person        BIGINT REFERENCES people (id),
    message       TEXT NOT NULL,
    message_parts TEXT NOT NULL
);

-- Who may see the scoreboard: `everybody`, `contestants` or `organizers`.
INSERT INTO settings VALUES ('scoreboard', 'everybody');

-- When a guest of a practice site came; NULL for everybody else.
ALTER TABLE people ADD COLUMN guest_since BIGINT;

-- How many inputs the subtask had when this one was handed out; 0 where that is not known.
ALTER TABLE attempts ADD COLUMN input_count BIGINT NOT NULL DEFAULT 0;

-- An upload that cost nothing, because it was the right output for an earlier input of the same subtask.
CREATE TABLE mix_ups (
    attempt     BIGINT NOT NULL REFERENCES attempts (id),
    output_hash TEXT NOT NULL,
    PRIMARY KEY (attempt, output_hash)
);

-- An upload whose pieces were written one by one before its submission, so that no other write waited for them all.
-- Until that submission is stored, it has none.
CREATE TABLE large_uploads (
    id         BIGINT PRIMARY KEY,
    begun_at   BIGINT NOT NULL,
    submission BIGINT UNIQUE REFERENCES submissions (id) ON DELETE CASCADE
);

CREATE TABLE large_pieces (
    upload   BIGINT NOT NULL REFERENCES large_uploads (id) ON DELETE CASCADE,
    piece    BIGINT NOT NULL,
    deflated {bytes} NOT NULL,
    PRIMARY KEY (upload, piece)
);
