// A place to hand in a file: by choosing it, dropping it, or pasting or typing its text.

const MAX_FILE_BYTES = 256e6;
// A text box that holds more than this stalls the page.
const MAX_SHOWN_CHARACTERS = 50000;

class Field {
  /** A chosen file or a long paste, as `{ name, blob }`. Typing drops it. */
  held = null;
  box = make("textarea", { rows: 4, spellcheck: false, autocapitalize: "off" });
  caption = make("span", { className: "quiet name" });
  chooser = make("input", { type: "file", hidden: true });

  /** `onFile` is called when a whole file has come, and `onEdit` on any change. */
  constructor(id, onFile, onEdit) {
    Object.assign(this, { onFile, onEdit });
    [this.box.id, this.chooser.id] = [id, `${id}-file`];
    this.box.oninput = () => this.hold(null);
    this.box.onpaste = (event) => {
      const [file, text] = [event.clipboardData.files[0], event.clipboardData.getData("text")];
      if (text ? text.length <= MAX_SHOWN_CHARACTERS : !file) return;
      event.preventDefault();
      this.take(text ? new Blob([text]) : file);
    };
    this.chooser.onchange = () => {
      if (this.chooser.files[0]) this.take(this.chooser.files[0]);
      // Or the same file could not be chosen again after a correction.
      this.chooser.value = "";
    };
  }

  hold(held) {
    this.held = held;
    this.showCaption();
    this.onEdit();
  }

  showCaption() {
    const { held } = this;
    this.caption.textContent = held ? `${held.name ?? say("Pasted text")} (${showSize(held.blob.size)})` : "";
  }

  take(file) {
    this.box.value = "";
    this.hold({ name: file.name, blob: file });
    this.onFile();
  }

  clear() {
    this.box.value = "";
    this.hold(null);
  }

  get isEmpty() {
    return !this.held && !this.box.value;
  }

  /** A copy of the bytes, since a browser cannot read a file that has changed after it was chosen. */
  async read() {
    const blob = this.held?.blob ?? new Blob([this.box.value]);
    if (blob.size > MAX_FILE_BYTES) {
      throw new Refusal(() => say("The file is too large: the limit is {limit}.", { limit: showSize(MAX_FILE_BYTES) }));
    }
    return new Response(blob).blob().catch(() => {
      throw new Refusal(() => say("The file cannot be read, or has changed. Choose it again."));
    });
  }

  card(title, ...buttons) {
    this.showCaption();
    this.box.placeholder = say("Paste or type it here, or drop its file");
    const choose = button(say("Choose a file"), () => this.chooser.click(), "plain");
    const heading = make("h3", {}, make("label", { htmlFor: this.box.id }, title));
    const card = make("div", { className: "card" }, heading, this.box, make("div", { className: "buttons" }, ...buttons, choose, this.chooser, this.caption));
    card.ondragover = () => card.classList.add("target");
    card.ondragleave = () => card.classList.remove("target");
    card.ondrop = (event) => {
      card.classList.remove("target");
      event.stopPropagation();
      this.takeDropped(event);
    };
    return card;
  }

  takeDropped(event) {
    const file = event.dataTransfer.files[0];
    if (!file) return;
    event.preventDefault();
    this.take(file);
  }
}
