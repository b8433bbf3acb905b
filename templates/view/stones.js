// The stones page: the board as the moves leave it, beside the target. A cell's value has these bits.

const [STONE, DIFFERS] = [1, 2];
const [SLATE, BLUSH] = [[62, 70, 86], [255, 221, 219]];
const PEBBLE = new Path2D("M.17 .5 a.33 .33 0 1 0 .66 0 a.33 .33 0 1 0 -.66 0");

const OUTCOMES = {
  unreadable: say("The output cannot be read this far."),
  breaksOff: say("The output cannot be read past these moves."),
  givesUp: say("The output says -1, but the target can be reached."),
  misses: say("The output misses the target."),
  triesInVain: say("The output gives moves, but no moves reach the target."),
  reaches: data.hasOutput ? say("The output reaches the target.") : say("The reference reaches the target."),
  impossible: data.hasOutput
    ? say("The output says -1, and indeed no moves reach the target.")
    : say("The reference says -1, and indeed no moves reach the target."),
};

function drawValue(pen, value) {
  fillSquare(pen, value & DIFFERS ? BLUSH : PAPER);
  if (value === DIFFERS) {
    pen.strokeStyle = cssColor(ALARM);
    pen.lineWidth = 0.06;
    pen.stroke(PEBBLE);
  } else if (value & STONE) {
    pen.fillStyle = cssColor(value & DIFFERS ? ALARM : SLATE);
    pen.fill(PEBBLE);
  }
}
addToLegend(say("stone"), (pen) => drawValue(pen, STONE));
addToLegend(say("stone that the target lacks"), (pen) => drawValue(pen, STONE | DIFFERS));
addToLegend(say("stone still missing"), (pen) => drawValue(pen, DIFFERS));

const camera = new Camera();
const palette = [PAPER, SLATE, [255, 170, 165], ALARM];
const now = new Pane(camera, palette, (pen, cell) => drawValue(pen, now.cells[cell]));
const target = new Pane(camera, palette, (pen, cell) => drawValue(pen, target.cells[cell]));
target.caption.textContent = say("Target");
let shown, replay;

const timeline = new Timeline(say("move"), (step) => {
  const hasArrived = replay.seek(Number(step));
  const cells = replay.board();
  now.cells = cells;
  now.marks = [];
  // Where no board is asked for or given, no cell is wrong.
  const isCompared = !["impossible", "unreadable"].includes(shown.outcome);
  for (let cell = 0; isCompared && cell < cells.length; cell++) {
    if (cells[cell] === target.cells[cell]) continue;
    cells[cell] |= DIFFERS;
    now.marks.push(cell);
  }
  element("next-wrong").disabled = now.marks.length === 0;

  const move = replay.moves[replay.done - 1];
  const [axis, number] = move?.split(" ") ?? [];
  now.outline = move && (axis === "R" ? [number - 1, 0, 1, shown.columns] : [0, number - 1, shown.rows, 1]);
  const moment = move ? say("After move {number}, {move}", { number: replay.done, move }) : say("Start");
  const count = now.marks.length;
  const state = count ? say("{count} cell wrong", { count }, "{count} cells wrong") : say("equals the target");
  now.caption.textContent = isCompared ? `${moment}: ${state}` : moment;
  showAsText(shown.rows, shown.columns, (cell) => (cells[cell] & STONE ? "o" : "."));
  camera.redraw();
  return hasArrived;
});

function showCase(index) {
  shown = data.cases[index];
  const { rows, columns } = shown;
  const moves = shown.moves.split(",").slice(0, -1);
  replay = new Replay(rows, columns, unpack(shown.start, rows * columns), moves);
  target.cells = unpack(shown.target, rows * columns);
  element("case").value = index;
  element("outcome").textContent = OUTCOMES[shown.outcome];
  element("boards").classList.toggle("stacked", columns > 3 * rows);
  timeline.start(BigInt(moves.length), data.hasOutput ? BigInt(moves.length) : 0n);
  camera.reset(rows, columns);
}

data.cases.forEach(({ rows, columns, isRight }, index) => {
  const mark = data.hasOutput ? (isRight ? " ✓" : " ✗") : "";
  element("case").append(new Option(`${say("Case")} ${index + 1}: ${grouped(rows)} × ${grouped(columns)}${mark}`, index));
});
element("case").onchange = (event) => showCase(event.target.value);
element("cases").hidden = element("next-wrong").hidden = false;
showCase(Math.max(data.cases.findIndex((each) => !each.isRight), 0));
