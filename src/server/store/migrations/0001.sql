-- Times are microseconds since 1970 and flags are 0 or 1, which both databases read alike.

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE people (
    id           {serial},
    name         TEXT NOT NULL UNIQUE,
    is_organizer BIGINT NOT NULL,
    token_hash   TEXT NOT NULL UNIQUE,
    stored_bytes BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE sessions (
    cookie_hash TEXT PRIMARY KEY,
    person      BIGINT NOT NULL REFERENCES people (id),
    expires_at  BIGINT NOT NULL
);
CREATE INDEX sessions_by_person ON sessions (person);

CREATE TABLE extensions (
    person  BIGINT NOT NULL REFERENCES people (id),
    series  TEXT NOT NULL,
    seconds BIGINT NOT NULL,
    PRIMARY KEY (person, series)
);

-- An input that was handed out. It is made again from the secret and the nonce, and must then
-- have the same hash.
CREATE TABLE attempts (
    id          {serial},
    person      BIGINT NOT NULL REFERENCES people (id),
    task        TEXT NOT NULL,
    subtask     BIGINT NOT NULL,
    part        BIGINT NOT NULL,
    nonce       BIGINT NOT NULL,
    input_hash  TEXT NOT NULL,
    created_at  BIGINT NOT NULL,
    valid_until BIGINT,
    is_used     BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX attempts_by_subtask ON attempts (person, task, subtask, id);

-- Points are not stored: they follow from the share, the time, the extensions and tasks.toml.
CREATE TABLE submissions (
    id          {serial},
    attempt     BIGINT NOT NULL REFERENCES attempts (id),
    received_at BIGINT NOT NULL,
    size        BIGINT NOT NULL,
    verdict     TEXT NOT NULL,
    share       TEXT NOT NULL,
    message     TEXT NOT NULL
);
CREATE INDEX submissions_by_attempt ON submissions (attempt);

-- An upload as it came, in pieces that are each compressed with raw deflate.
CREATE TABLE uploads (
    submission BIGINT NOT NULL REFERENCES submissions (id),
    piece      BIGINT NOT NULL,
    deflated   {bytes} NOT NULL,
    PRIMARY KEY (submission, piece)
);

CREATE TABLE generator_failures (
    task     TEXT NOT NULL,
    subtask  BIGINT NOT NULL,
    failures BIGINT NOT NULL,
    last_at  BIGINT NOT NULL,
    PRIMARY KEY (task, subtask)
);
