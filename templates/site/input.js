// One practice input of a subtask: making or loading it, and its card.

const PREVIEW_BYTES = 600;
const MAX_COPIED_BYTES = 1e6;
const MAX_INPUT_NUMBER = 999999;

const inputCount = (subtask) => (subtask.generating ? MAX_INPUT_NUMBER : subtask.inputs.length);

/** The input that the visitor is at. It starts loading at once. */
class Input {
  loading = new AbortController();

  constructor(task, subtask) {
    Object.assign(this, { task, subtask, number: Math.min(progressOf(task, subtask).number, inputCount(subtask)) });
    /** Its files, unless the module makes it. */
    this.shipped = subtask.inputs[this.number - 1];
    /** The promise of `{ blob, hash }`. */
    this.loaded = this.fetch();
  }

  async fetch() {
    if (this.shipped) return { blob: await load(this.shipped.input), hash: this.shipped.input };
    const request = { generate: { generating: this.subtask.generating, seed: `site-${this.number}` } };
    const { file, hash } = await ask(request, [], this.loading.signal);
    return { blob: file, hash };
  }

  /** The input, which the visitor now has. */
  async take() {
    const { blob, hash } = await this.loaded;
    this.loading.signal.throwIfAborted();
    noteProgress(this.task, this.subtask, { hash });
    return blob;
  }

  async download() {
    const href = URL.createObjectURL(await this.take());
    make("a", { href, download: `${this.task.id}-${this.subtask.id}-${this.number}.in` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  /** Safari allows it only during the click, so the clipboard is given the promise of the text. */
  copy() {
    const text = this.take().then((blob) => new Blob([blob], { type: "text/plain" }));
    if (window.ClipboardItem) return navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    return text.then((blob) => blob.text()).then((text) => navigator.clipboard.writeText(text));
  }
}

/** Its buttons work while an input is being made, and stay in place when the input changes, so that no click is lost. */
class InputCard {
  size = make("span", { className: "quiet" });
  preview = make("pre", { tabIndex: 0 });
  notice = make("div", {});

  /** `goTo` takes the number of another input. */
  constructor(input, goTo) {
    const count = inputCount(input.subtask);
    const field = make("input", { type: "number", id: "number", className: "number", min: 1, max: count, required: true });
    field.ariaLabel = say("The input's number");
    field.onchange = () => field.reportValidity() && goTo(field.valueAsNumber);
    // An input that cannot be made has its notice already.
    const download = Object.assign(button(say("Download"), () => this.input.download().catch(() => {})), { id: "download" });
    const copy = button("", () => this.input.copy().then(() => (copy.textContent = say("Copied")), () => (copy.disabled = true)), "plain");
    const next = count > 1 && Object.assign(button(say("Next input"), () => goTo((this.input.number % count) + 1), "plain"), { id: "next" });
    const heading = make("div", { className: "heading" }, make("h3", {}, say("Input")), field, this.size);
    const element = make("div", { className: "card" }, heading, this.preview, make("div", { className: "buttons" }, download, copy, next), this.notice);
    Object.assign(this, { field, copy, element }).show(input);
  }

  async show(input) {
    const { task, subtask } = (this.input = input);
    [this.field.value, this.size.textContent, this.preview.textContent] = [input.number, say("Working…"), ""];
    Object.assign(this.copy, { textContent: say("Copy"), disabled: !navigator.clipboard });
    fill(this.notice);
    try {
      const { blob, hash } = await input.loaded;
      const start = await blob.slice(0, PREVIEW_BYTES).text();
      input.loading.signal.throwIfAborted();
      [this.size.textContent, this.preview.textContent] = [showSize(blob.size), start + (blob.size > PREVIEW_BYTES ? "…" : "")];
      this.copy.disabled ||= blob.size > MAX_COPIED_BYTES;
      // A newer site may have another input under the same number.
      if ((progressOf(task, subtask).hash ?? hash) === hash) noteProgress(task, subtask, { hash });
      else fill(this.notice, make("p", { className: "notice" }, say("This input has changed since your last visit. Download it again.")));
    } catch (error) {
      if (input.loading.signal.aborted) return;
      this.size.textContent = "";
      fill(this.notice, failure(error));
    }
  }
}
