// The stones page: the board as the moves leave it, beside the target. A cell's value has these bits.

const [STONE, DIFFERS] = [1, 2];
const [SLATE, BLUSH] = [[62, 70, 86], [255, 221, 219]];
const PEBBLE = new Path2D("M.17 .5 a.33 .33 0 1 0 .66 0 a.33 .33 0 1 0 -.66 0");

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
addToLegend("stone", (pen) => drawValue(pen, STONE));
addToLegend("stone that the target lacks", (pen) => drawValue(pen, STONE | DIFFERS));
addToLegend("stone still missing", (pen) => drawValue(pen, DIFFERS));

const camera = new Camera();
const palette = [PAPER, SLATE, [255, 170, 165], ALARM];
const now = new Pane(camera, palette, (pen, cell) => drawValue(pen, now.cells[cell]));
const target = new Pane(camera, palette, (pen, cell) => drawValue(pen, target.cells[cell]));
target.caption.textContent = "Target";
let shown, replay;

const timeline = new Timeline("move", (step) => {
  const hasArrived = replay.seek(Number(step));
  const cells = replay.board();
  now.cells = cells;
  now.marks = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === target.cells[cell]) continue;
    cells[cell] |= DIFFERS;
    now.marks.push(cell);
  }
  element("next-wrong").disabled = now.marks.length === 0;

  const move = replay.moves[replay.done - 1];
  const [axis, number] = move?.split(" ") ?? [];
  now.outline = move && (axis === "R" ? [number - 1, 0, 1, shown.columns] : [0, number - 1, shown.rows, 1]);
  const moment = move ? `After move ${grouped(replay.done)}, ${move}` : "Start";
  now.caption.textContent = `${moment}: ${now.marks.length ? `${counted(now.marks.length, "cell")} wrong` : "equals the target"}`;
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
  element("outcome").textContent = shown.outcome;
  element("boards").classList.toggle("stacked", columns > 3 * rows);
  timeline.start(BigInt(moves.length), data.hasOutput ? BigInt(moves.length) : 0n);
  camera.reset(rows, columns);
}

data.cases.forEach(({ rows, columns, isRight }, index) => {
  const mark = data.hasOutput ? (isRight ? " ✓" : " ✗") : "";
  element("case").append(new Option(`Case ${index + 1}: ${grouped(rows)} × ${grouped(columns)}${mark}`, index));
});
element("case").onchange = (event) => showCase(event.target.value);
element("cases").hidden = element("next-wrong").hidden = false;
showCase(Math.max(data.cases.findIndex((each) => !each.isRight), 0));
