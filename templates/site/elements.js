// The site's data, the visitor's language, and building elements.

const site = JSON.parse(document.getElementById("data").textContent);

/** The language's code. */
let language = document.documentElement.lang;

/** A text in the visitor's language. Call it with a literal, so that its translation is shipped. */
function say(english, values = {}) {
  const template = site.words[language].forms[english]?.[0] ?? english;
  return template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/**
 * Replaces an element's children. A string is always text, and a false child is left out.
 * The keyboard's focus goes to the new element with the same id.
 */
function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement.id;
  element.replaceChildren(...children.filter(Boolean));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  return element;
}

const make = (tag, properties, ...children) => fill(Object.assign(document.createElement(tag), properties), ...children);

const button = (label, onclick, className = "") => make("button", { type: "button", onclick, className }, label);

/** The pieces of a text, with what stands between backticks as code. */
const withCode = (text) => text.split(/`([^`\n]+)`/).map((piece, index) => (index % 2 ? make("code", {}, piece) : piece));

function showSize(bytes) {
  const [unit, size] = bytes < 1e3 ? ["B", 1] : bytes < 1e6 ? ["kB", 1e3] : ["MB", 1e6];
  return `${(bytes / size).toLocaleString(language, { maximumFractionDigits: 1 })} ${unit}`;
}

/** Why a job could not be done, in words for the visitor. `describe` is called anew for each language. */
class Refusal extends Error {
  constructor(describe) {
    super();
    this.describe = describe;
  }
}

/** The notice of an error. Anything but a refusal is our fault, or the browser's. */
function failure(error) {
  const text = error instanceof Refusal ? error.describe() : say("The page failed, which is not your fault. The browser may be too old, or out of memory. ({cause})", { cause: error.message });
  return make("p", { className: "notice bad wrapped" }, ...withCode(text));
}
