// What the browser remembers. Where it refuses to store anything, the site works and forgets.

const PROGRESS_FORMAT = 1;
const unstored = new Map();

function recall(key) {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(`odjudge ${PROGRESS_FORMAT} ${key}`));
  } catch {
    return null;
  }
}

function remember(key, value) {
  try {
    localStorage.setItem(`odjudge ${PROGRESS_FORMAT} ${key}`, JSON.stringify(value));
  } catch {
    unstored.set(key, value);
  }
}

/** A subtask's `number` of the current input, that input's `hash`, and whether any was `solved`. */
const progressOf = (task, subtask) => ({ number: 1, ...recall(`${task.key}/${subtask.id}`) });
const noteProgress = (task, subtask, change) => remember(`${task.key}/${subtask.id}`, { ...progressOf(task, subtask), ...change });
