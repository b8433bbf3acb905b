// What the browser remembers. Where it refuses to store anything, the site works and forgets.

/** Sites on one host share their storage, so each key has the site's folder. */
const OWN_PREFIX = `odjudge 2 ${new URL(".", location.href).pathname} `;
/** Format 1 had no folder. Only the language is still kept there, for all sites. */
const SHARED_PREFIX = "odjudge 1 ";
const unstored = new Map();

const storageKey = (key) => (key === "language" ? SHARED_PREFIX : OWN_PREFIX) + key;

function recall(key) {
  try {
    // What format 1 has stored goes to the first site that asks for it.
    const older = localStorage.getItem(SHARED_PREFIX + key);
    if (older !== null && localStorage.getItem(storageKey(key)) === null) {
      localStorage.setItem(storageKey(key), older);
      localStorage.removeItem(SHARED_PREFIX + key);
    }
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(storageKey(key)));
  } catch {
    return unstored.get(key) ?? null;
  }
}

function remember(key, value) {
  try {
    localStorage.setItem(storageKey(key), JSON.stringify(value));
  } catch {
    unstored.set(key, value);
  }
}

/** A subtask's `number` of the current input, that input's `hash`, and whether any was `solved`. */
const progressOf = (task, subtask) => ({ number: 1, ...recall(`${task.key}/${subtask.id}`) });
const noteProgress = (task, subtask, change) => remember(`${task.key}/${subtask.id}`, { ...progressOf(task, subtask), ...change });
