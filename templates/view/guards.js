// The guards page. A cell's value has a bit for each heading that stands there, then these.

const [HEADINGS, WALL, WRONG] = [15, 16, 32];
const [STONE_WALL, UNIFORM, BLUSH] = [[62, 70, 86], [21, 101, 192], [255, 221, 219]];

const { rows, columns } = data;
const cellCount = rows * columns;
const lastTurn = BigInt(data.turns);
const walls = unpack(data.walls, cellCount);
const starts = [];
data.facing.forEach((text, heading) => unpack(text, cellCount).forEach((isSet, cell) => isSet && starts.push(4 * cell + heading)));
const walks = new Walks(rows, columns, walls, starts);

function drawGuard(pen, heading) {
  pen.save();
  pen.translate(0.5, 0.5);
  pen.rotate((heading * Math.PI) / 2);
  pen.fillStyle = cssColor(UNIFORM);
  pen.fill(ARROW);
  pen.restore();
}
const ARROW = new Path2D("M0 -.36 L.29 .3 L0 .14 L-.29 .3 Z");
const CROSS = new Path2D("M.28 .28 L.72 .72 M.72 .28 L.28 .72");

const MISTAKES = {
  missing: {
    label: say("guard not in the output"),
    draw(pen) {
      fillSquare(pen, BLUSH);
      frameSquare(pen, ALARM);
    },
  },
  extra: {
    label: say("X with no guard"),
    draw(pen) {
      fillSquare(pen, BLUSH);
      pen.strokeStyle = cssColor(ALARM);
      pen.lineWidth = 0.12;
      pen.stroke(CROSS);
    },
  },
  walls: { label: say("wall added or lost"), draw: (pen) => fillSquare(pen, ALARM) },
};

addToLegend(say("guard"), (pen) => drawGuard(pen, 1));
addToLegend(say("wall"), (pen) => fillSquare(pen, STONE_WALL));
const mistakeAt = new Map();
for (const [kind, text] of Object.entries(data.wrong ?? {})) {
  const before = mistakeAt.size;
  unpack(text, cellCount).forEach((isSet, cell) => isSet && mistakeAt.set(cell, MISTAKES[kind]));
  if (mistakeAt.size > before) addToLegend(`${MISTAKES[kind].label} (${grouped(mistakeAt.size - before)})`, MISTAKES[kind].draw);
}

const palette = Array.from({ length: 2 * WRONG }, (_, value) =>
  value & WRONG ? ALARM : value & WALL ? STONE_WALL : value & HEADINGS ? UNIFORM : PAPER,
);
const camera = new Camera();
const pane = new Pane(camera, palette, (pen, cell) => {
  const value = pane.cells[cell];
  fillSquare(pen, value & WALL ? STONE_WALL : PAPER);
  if (value & WRONG) {
    // The marks are about the last turn. Before it they are faint, to show where to watch.
    pen.globalAlpha = timeline.step === lastTurn ? 1 : 0.3;
    mistakeAt.get(cell).draw(pen);
    pen.globalAlpha = 1;
  }
  for (let heading = 0; heading < 4; heading++) if ((value >> heading) & 1) drawGuard(pen, heading);
});
pane.marks = Int32Array.from(mistakeAt.keys()).sort();
pane.cells = new Uint8Array(cellCount);
const guards = say("{count} guard", { count: starts.length }, "{count} guards");
pane.caption.textContent = `${say("{rows} × {columns} cells", { rows, columns })}, ${guards}`;
const wrong = say("{count} wrong cell after the last turn", { count: pane.marks.length }, "{count} wrong cells after the last turn");
if (data.wrong) pane.caption.append(`, ${wrong}`);
if (data.rowsRead < rows) {
  element("outcome").textContent = say("The output cannot be read past row {row}; the rest is not compared.", { row: `${data.rowsRead}` });
  pane.outline = [0, 0, data.rowsRead, columns];
}
element("next-wrong").hidden = pane.marks.length === 0;

const background = walls.map((isWall) => isWall * WALL);
for (const cell of pane.marks) background[cell] |= WRONG;

const timeline = new Timeline(say("turn"), (turn) => {
  const cells = pane.cells;
  cells.set(background);
  walks.forEachAfter(turn, (state) => (cells[state >> 2] |= 1 << (state & 3)));
  showAsText(rows, columns, (cell) => (cells[cell] & WALL ? "#" : cells[cell] & HEADINGS ? "X" : "."));
  camera.redraw();
  return true;
});
timeline.start(lastTurn, data.wrong ? lastTurn : 0n);
camera.reset(rows, columns);
