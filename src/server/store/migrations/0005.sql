-- An extension's calendar days, which come before its `seconds`. Earlier formats did not record the unit, so their
-- extensions keep their exact length, and no deadline moves.
ALTER TABLE extensions ADD COLUMN days BIGINT NOT NULL DEFAULT 0;

-- The scoreboard has pupils' names, so it is public only if an organizer has chosen that. Format 4 made it public by
-- default, and logged each choice.
UPDATE settings SET value = 'contestants'
WHERE name = 'scoreboard' AND value = 'everybody'
    AND NOT EXISTS (SELECT 1 FROM log WHERE message = 'Everybody can see the scoreboard, without signing in.');

-- The organizers' forms that have been stored, so that one which is sent again changes nothing. `next` is where it led.
CREATE TABLE sent_forms (
    id      TEXT PRIMARY KEY,
    sent_at BIGINT NOT NULL,
    next    TEXT NOT NULL
);

-- A keyed hash of the address that a guest came from; NULL for everybody else.
ALTER TABLE people ADD COLUMN guest_address BIGINT;

-- Whether the input was generated on a page, and has not been downloaded yet.
ALTER TABLE attempts ADD COLUMN awaits_download BIGINT NOT NULL DEFAULT 0;
