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

  /** `goTo` takes the number of another input. */
  card(goTo) {
    const { task, subtask, number } = this;
    const count = inputCount(subtask);
    const field = make("input", { type: "number", id: "number", className: "number", min: 1, max: count, required: true, value: number });
    field.ariaLabel = say("The input's number");
    field.onchange = () => field.reportValidity() && goTo(field.valueAsNumber);
    const [size, preview] = [make("span", { className: "quiet" }, say("Working…")), make("pre", { tabIndex: 0 })];
    const download = make("button", { id: "download", disabled: true }, say("Download"));
    const copy = make("button", { className: "plain", disabled: true }, say("Copy"));
    const next = count > 1 && Object.assign(button(say("Next input"), () => goTo((number % count) + 1), "plain"), { id: "next" });

    const show = async ({ blob, hash }) => {
      preview.textContent = (await blob.slice(0, PREVIEW_BYTES).text()) + (blob.size > PREVIEW_BYTES ? "…" : "");
      this.loading.signal.throwIfAborted();
      size.textContent = showSize(blob.size);
      // A newer site may have another input under the same number.
      const taken = () => noteProgress(task, subtask, { hash });
      if ((progressOf(task, subtask).hash ?? hash) === hash) taken();
      else preview.before(make("p", { className: "notice" }, say("This input has changed since your last visit. Download it again.")));

      download.onclick = () => {
        const href = URL.createObjectURL(blob);
        make("a", { href, download: `${task.id}-${subtask.id}-${number}.in` }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60000);
        taken();
      };
      copy.onclick = () => {
        const copied = blob.text().then((text) => navigator.clipboard.writeText(text)).then(taken);
        copied.then(() => (copy.textContent = say("Copied")), () => (copy.disabled = true));
      };
      download.disabled = false;
      copy.disabled = blob.size > MAX_COPIED_BYTES || !navigator.clipboard;
    };
    this.loaded.then(show).catch((error) => {
      size.remove();
      preview.replaceWith(failure(error));
    });
    const heading = make("div", { className: "heading" }, make("h3", {}, say("Input")), field, size);
    return make("div", { className: "card" }, heading, preview, make("div", { className: "buttons" }, download, copy, next));
  }
}
