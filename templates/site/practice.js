// The practice panel of one task: choosing an input, judging an output, and drawing them.

// A larger board is drawn only on request.
const MAX_BYTES_DRAWN_AT_ONCE = 2e5;

class Practice {
  element = make("section", { id: "practice", tabIndex: -1 });
  choices = make("div", {});
  cards = make("div", {});
  result = make("div", { id: "result", className: "result", role: "status" });
  board = make("div", {});
  /** Stops the judging and drawing of what is in the fields. */
  working = new AbortController();
  /** What `result` says, as a function so that it can be said again in another language. */
  describeResult = () => [];

  constructor(task) {
    this.task = task;
    this.ownInput = new Field("own-input", () => this.output.isEmpty || this.check(), () => this.reset());
    this.output = new Field("output", () => this.check(), () => this.reset());
    this.output.box.onkeydown = (event) => void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && this.check());
    this.element.append(this.choices, this.cards, this.result, this.board);
    const remembered = task.subtasks.find((subtask) => subtask.id === recall(task.key));
    this.choose(remembered ?? task.subtasks.find(inputCount) ?? task.subtasks[0]);
    this.renderChoices();
    if (canRunPython && (task.judge || task.picture)) preparePython();
  }

  get canCheck() {
    return Boolean(this.task.checking || (this.task.judge && canRunPython));
  }

  get canDraw() {
    return Boolean(this.task.drawnAs || (this.task.picture && canRunPython));
  }

  get takesOutput() {
    return (this.canCheck || this.canDraw) && (this.input || !this.subtask);
  }

  /** Goes to a subtask, or with `null` to the visitor's own input; with `number`, to that input of it. */
  choose(subtask, number) {
    this.input?.loading.abort();
    if (number) noteProgress(this.task, subtask, { number, hash: null });
    if (subtask) remember(this.task.key, subtask.id);
    this.subtask = subtask;
    this.input = subtask && inputCount(subtask) ? new Input(this.task, subtask) : null;
    this.output.clear();
    if (number) this.inputCard.show(this.input);
    else this.renderCards();
  }

  /** The Blob that outputs are judged against. */
  async readInput() {
    if (this.input) return (await this.input.loaded).blob;
    if (this.ownInput.isEmpty) throw new Refusal(() => say("Give your input first."));
    return this.ownInput.read();
  }

  /** Stops the work on the fields, and takes its results away. */
  reset() {
    this.working.abort();
    this.working = new AbortController();
    this.board.replaceChildren();
    this.show(() => []);
  }

  show(describe) {
    this.describeResult = describe;
    fill(this.result, ...describe());
  }

  async check() {
    this.reset();
    if (!this.canCheck) return this.draw();
    const { task, subtask, input, working: { signal } } = this;
    this.show(() => [make("p", { className: "quiet" }, say("Working…"), " ", button(say("Stop"), () => this.reset(), "link"))]);
    try {
      const blob = await this.readInput();
      if (this.output.isEmpty) throw new Refusal(() => say("Give your output first."));
      const { stored = [], mistakes = [], best } = input?.shipped ?? {};
      const files = [blob, await this.output.read(), ...(await Promise.all(stored.map(load)))];
      const finished = task.judge && (await runPython(task.judge, subtask.judging, blob, files[1], signal));
      const checking = task.checking ?? `{"Judge":${subtask.judging}}`;
      const judge = (wants_hints) => ask({ check: { checking, finished, best, mistakes, wants_hints } }, files, signal);

      const judgement = await judge(false);
      this.show(() => verdict(judgement));
      this.result.scrollIntoView({ block: "nearest" });
      if (judgement.verdict !== "accepted") {
        // Hints take longer, and a failure of theirs must not take the verdict away.
        await judge(true).then((hinted) => this.show(() => verdict(hinted)), () => {});
      } else if (subtask) {
        noteProgress(task, subtask, { solved: true });
        this.renderChoices();
      }
      if (this.canDraw && blob.size <= MAX_BYTES_DRAWN_AT_ONCE && !signal.aborted) this.draw();
    } catch (error) {
      if (!signal.aborted) this.show(() => [failure(error)]);
    }
  }

  /** Draws the input, with the output if there is one. */
  async draw() {
    const { task, subtask, working: { signal } } = this;
    fill(this.board, make("p", { className: "quiet" }, say("Working…")));
    try {
      const files = [await this.readInput(), ...(this.output.isEmpty ? [] : [await this.output.read()])];
      const drawing = await (task.picture ? picture(task, subtask, files, signal) : board(task, files, signal));
      if (!signal.aborted) fill(this.board, drawing);
    } catch (error) {
      if (!signal.aborted) fill(this.board, failure(error));
    }
  }

  renderChoices() {
    const choice = (subtask) => {
      const isSolved = subtask && progressOf(this.task, subtask).solved;
      const radio = make("input", { type: "radio", name: "subtask", id: `subtask-${subtask?.id ?? "own"}`, checked: subtask === this.subtask });
      radio.onchange = () => this.choose(subtask);
      return make("label", { className: isSolved ? "solved" : "" }, radio, subtask ? `${subtask.id}${isSolved ? " ✓" : ""}` : say("My own input"));
    };
    const choices = [...this.task.subtasks.map(choice), this.task.takesOwnInputs && choice(null)];
    fill(this.choices, make("h2", {}, say("Practice")), make("fieldset", {}, make("legend", {}, say("Subtask")), ...choices));
  }

  renderCards() {
    const { task, subtask, input } = this;
    const notice = (text) => make("p", { className: "notice" }, ...withCode(text));
    const drawInSight = () => this.draw().then(() => this.board.scrollIntoView({ block: "nearest" }));
    const draw = button(task.picture ? say("Draw the picture") : say("Draw the board"), drawInSight, "plain");
    const buttons = [this.canCheck && button(say("Check"), () => this.check()), this.canDraw && draw];
    this.inputCard = input && new InputCard(input, (number) => this.choose(subtask, number));
    fill(this.cards,
      subtask?.limits[language] && make("p", { className: "quiet" }, subtask.limits[language]),
      this.inputCard?.element,
      subtask && !input && notice(say("This subtask has no practice input: its inputs are the same in the contest.")),
      !subtask && this.ownInput.card(say("Your input")),
      this.takesOutput && this.output.card(say("Your output"), ...buttons),
      (task.judge || task.picture) && !canRunPython && notice(say("This task's programs run only when the page comes from a web server. In this site's folder, run `python -m http.server`, and open the address that it prints.")),
      !task.checking && !task.judge && notice(say("This page cannot check outputs to this task: its judge is the organizers' own program, which does not run in a browser.")),
    );
  }

  /** Says everything again, after a change of language. */
  translate() {
    this.renderChoices();
    this.renderCards();
    this.show(this.describeResult);
    if (this.board.firstChild) this.draw();
  }

  stop() {
    this.input?.loading.abort();
    this.working.abort();
  }
}

/** The page of `odjudge view`, in a frame. */
async function board(task, files, signal) {
  const title = task.title[language];
  const page = await ask({ draw: { built_in: task.drawnAs, title, language } }, files, signal);
  return make("iframe", { title, sandbox: "allow-scripts", srcdoc: await page.file.text() });
}

/** The organizer's picture, as an image, in which no script runs. */
async function picture(task, subtask, [input, output = new Blob()], signal) {
  const finished = await runPython(task.picture, subtask.drawing, input, output, signal);
  const svg = await (await ask({ picture: { finished } }, [], signal)).file.text();
  return make("img", { className: "picture", alt: task.title[language], src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
}

function verdict({ verdict, word, message, hint }) {
  const label = make("span", { className: `verdict ${verdict}` }, word[language]);
  const apology = verdict === "judge-error" && make("p", {}, say("The judge failed, which is not your fault."));
  return [make("p", {}, label, " ", ...withCode(message[language])), apology, hint && make("pre", { tabIndex: 0 }, hint[language])];
}
