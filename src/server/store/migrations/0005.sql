-- An extension's calendar days, which come before its `seconds`. Earlier formats did not record the unit, so their
-- extensions keep their exact length, and no deadline moves.
ALTER TABLE extensions ADD COLUMN days BIGINT NOT NULL DEFAULT 0;

-- The scoreboard has pupils' names, so it is public only if an organizer has chosen that. Format 4 made it public by
-- default, and logged each choice.
UPDATE settings SET value = 'contestants'
WHERE name = 'scoreboard' AND value = 'everybody'
    AND NOT EXISTS (SELECT 1 FROM log WHERE message = 'Everybody can see the scoreboard, without signing in.');
