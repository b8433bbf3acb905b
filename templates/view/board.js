// Boards of any size on a canvas. Only what is in sight is drawn, so no board outgrows the canvas.

const element = (id) => document.getElementById(id);
const data = JSON.parse(element("data").textContent);
// From `Language::words_of`. Without them the page is in English.
const words = data.words ?? { code: "en", forms: {} };
const grouped = (number) => number.toLocaleString(words.code);
const clamp = (value, least, most) => (value < least ? least : value > most ? most : value);
const cssColor = (color) => `rgb(${color})`;

const PAPER = [252, 252, 250];
const ALARM = [211, 32, 41];
// In pixels to a cell: from where cells are drawn as shapes, and the most.
const DETAILED = 9;
const LARGEST = 64;
// In pixels: about what the enlarged marks cover together.
const MARKED_AREA = 20000;
const MAX_TEXT_CELLS = 40000;

/** An English template in the page's language. The value `count` chooses between it and its `plural`. */
function say(english, values = {}, plural = english) {
  const { count = 1 } = values;
  const forms = words.forms[english];
  const own = forms && (forms[words.pluralForms[count < 200 ? count : 100 + (count % 100)]] ?? forms[0]);
  return (own ?? (count === 1 ? english : plural)).replace(/\{(\w+)\}/g, (_, name) => grouped(values[name]));
}

/** A byte for each cell, from six cells to a character. */
function unpack(text, cells) {
  const bits = new Uint8Array(cells);
  for (let cell = 0; cell < cells; cell++) bits[cell] = ((text.charCodeAt(cell / 6) - 63) >> cell % 6) & 1;
  return bits;
}

function showAsText(rows, columns, symbol) {
  element("as-text").hidden = rows * columns > MAX_TEXT_CELLS;
  if (element("as-text").hidden) return;
  const line = (_, row) => Array.from({ length: columns }, (_, column) => symbol(row * columns + column)).join("");
  element("text").textContent = Array.from({ length: rows }, line).join("\n") + "\n";
}

/** `draw` paints the square from (0, 0) to (1, 1), as every shape does. */
function addToLegend(label, draw) {
  const item = document.createElement("li");
  const icon = Object.assign(document.createElement("canvas"), { width: 40, height: 40 });
  const pen = icon.getContext("2d");
  pen.scale(40, 40);
  draw(pen);
  item.append(icon, label);
  element("legend").append(item);
}

function fillSquare(pen, color) {
  pen.fillStyle = cssColor(color);
  pen.fillRect(0, 0, 1, 1);
}

function frameSquare(pen, color) {
  pen.strokeStyle = cssColor(color);
  pen.lineWidth = 0.12;
  pen.strokeRect(0.06, 0.06, 0.88, 0.88);
}

/** What all the page's boards look at: the point in the middle, in cells, and pixels to a cell. */
class Camera {
  panes = [];
  rows = 1;
  columns = 1;
  hasMoved = false;

  constructor() {
    element("zoom-in").onclick = () => this.zoom(2);
    element("zoom-out").onclick = () => this.zoom(0.5);
    element("fit").onclick = () => this.look(0, 0, 0);
    // The marks are in reading order, and after the last comes the first.
    element("next-wrong").onclick = () => {
      const marks = this.panes[0].marks;
      this.selected = marks.find((cell) => cell > this.selected) ?? marks[0];
      const [row, column] = [Math.floor(this.selected / this.columns), this.selected % this.columns];
      this.point(column, row);
      this.look(column + 0.5, row + 0.5, Math.max(this.scale, 28));
    };
    new ResizeObserver(() => (this.hasMoved ? this.look(this.x, this.y, this.scale) : this.reset())).observe(element("boards"));
  }

  get size() {
    const canvas = this.panes[0].canvas;
    return [Math.max(canvas.clientWidth, 1), Math.max(canvas.clientHeight, 1)];
  }

  get wholeScale() {
    const [width, height] = this.size;
    return Math.min((0.96 * width) / this.columns, (0.96 * height) / this.rows, LARGEST);
  }

  /** Shows the whole board, or the beginning of one so thin that it would be a hairline. */
  reset(rows = this.rows, columns = this.columns) {
    Object.assign(this, { rows, columns, selected: -1 });
    const thickness = Math.min(rows, columns);
    this.look(0, 0, this.wholeScale * thickness < DETAILED ? Math.min(20, 200 / thickness) : 0);
    this.hasMoved = false;
  }

  look(x, y, scale) {
    this.scale = clamp(scale, this.wholeScale, LARGEST);
    const keepInSight = (centre, cells, pixels) => {
      const half = Math.min((0.48 * pixels) / this.scale, cells / 2);
      return clamp(centre, half, cells - half);
    };
    const [width, height] = this.size;
    this.x = keepInSight(x, this.columns, width);
    this.y = keepInSight(y, this.rows, height);
    this.hasMoved = true;
    this.redraw();
  }

  /** The point that is `dx`, `dy` pixels from the middle stays where it is. */
  zoom(factor, dx = 0, dy = 0) {
    const scale = clamp(this.scale * factor, this.wholeScale, LARGEST);
    const change = 1 / this.scale - 1 / scale;
    this.look(this.x + dx * change, this.y + dy * change, scale);
  }

  point(x, y) {
    const isOnBoard = x >= 0 && x < this.columns && y >= 0 && y < this.rows;
    element("pointed").textContent = isOnBoard ? say("row {row}, column {column}", { row: `${Math.floor(y) + 1}`, column: `${Math.floor(x) + 1}` }) : "";
  }

  redraw() {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.panes.forEach((pane) => pane.draw());
    });
  }
}

/**
 * One drawn board. `cells` holds a value for each cell; from afar it shows as its entry in
 * `palette`, and from near `drawCell(pen, cell)` draws it. `marks` stay visible from any distance.
 */
class Pane {
  cells = new Uint8Array(1);
  marks = [];
  // Rows and columns to outline: [top, left, height, width].
  outline = null;

  constructor(camera, palette, drawCell) {
    Object.assign(this, { camera, palette, drawCell });
    const [figure, caption, frame, canvas] = ["figure", "figcaption", "div", "canvas"].map((tag) => document.createElement(tag));
    Object.assign(this, { caption, canvas, pen: canvas.getContext("2d") });
    frame.className = "frame";
    frame.append(canvas);
    figure.append(caption, frame);
    element("boards").append(figure);
    camera.panes.push(this);

    const fromMiddle = (event) => [event.offsetX - canvas.clientWidth / 2, event.offsetY - canvas.clientHeight / 2];
    let grip;
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      const [dx, dy] = fromMiddle(event);
      grip = [camera.x + dx / camera.scale, camera.y + dy / camera.scale];
    };
    canvas.onpointermove = (event) => {
      const [dx, dy] = fromMiddle(event).map((pixels) => pixels / camera.scale);
      if (canvas.hasPointerCapture(event.pointerId)) camera.look(grip[0] - dx, grip[1] - dy, camera.scale);
      camera.point(camera.x + dx, camera.y + dy);
    };
    canvas.onwheel = (event) => {
      event.preventDefault();
      camera.zoom(2 ** clamp(-event.deltaY / 200, -1, 1), ...fromMiddle(event));
    };
  }

  draw() {
    const { camera, canvas, pen } = this;
    [canvas.width, canvas.height] = camera.size.map((pixels) => Math.ceil(pixels * devicePixelRatio));
    const scale = camera.scale * devicePixelRatio;
    const [left, top] = [canvas.width / 2 - camera.x * scale, canvas.height / 2 - camera.y * scale];
    if (camera.scale >= DETAILED) this.drawShapes(left, top, scale);
    else this.drawPixels(left, top, scale);

    pen.resetTransform();
    pen.lineWidth = 2 * devicePixelRatio;
    const surround = (color, row, column, height, width) => {
      pen.strokeStyle = color;
      const gap = pen.lineWidth / 2;
      pen.strokeRect(left + column * scale - gap, top + row * scale - gap, width * scale + 2 * gap, height * scale + 2 * gap);
    };
    if (this.outline) surround("#1565c0", ...this.outline);
    if (camera.selected >= 0) surround("#000", Math.floor(camera.selected / camera.columns), camera.selected % camera.columns, 1, 1);
  }

  drawShapes(left, top, scale) {
    const { camera, canvas, pen } = this;
    const inSight = (origin, pixels, cells) => [Math.max(Math.floor(-origin / scale), 0), Math.min((pixels - origin) / scale, cells)];
    const [firstRow, endRow] = inSight(top, canvas.height, camera.rows);
    const [firstColumn, endColumn] = inSight(left, canvas.width, camera.columns);
    for (let row = firstRow; row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        // Whole pixels, and one left out as the grid line.
        const [x, y] = [Math.round(left + column * scale), Math.round(top + row * scale)];
        const [width, height] = [Math.round(left + (column + 1) * scale) - x, Math.round(top + (row + 1) * scale) - y];
        pen.setTransform(width - 1, 0, 0, height - 1, x, y);
        this.drawCell(pen, row * camera.columns + column);
      }
    }
  }

  /** Each pixel is the average of the cells under it. */
  drawPixels(left, top, scale) {
    const { canvas, cells, pen } = this;
    const { rows, columns } = this.camera;
    const image = pen.createImageData(canvas.width, canvas.height);
    const pixels = image.data;
    const [reds, greens, blues] = [0, 1, 2].map((channel) => Uint8Array.from(this.palette, (color) => color[channel]));
    const spans = (origin, length, count) =>
      Array.from({ length }, (_, pixel) => {
        const first = Math.floor((pixel - origin) / scale);
        return [Math.max(first, 0), Math.min(Math.max(first + 1, Math.floor((pixel + 1 - origin) / scale)), count)];
      });
    const across = spans(left, canvas.width, columns);
    spans(top, canvas.height, rows).forEach(([firstRow, endRow], y) => {
      if (firstRow >= endRow) return;
      for (let x = 0; x < across.length; x++) {
        const firstColumn = across[x][0], endColumn = across[x][1];
        if (firstColumn >= endColumn) continue;
        let red = 0, green = 0, blue = 0;
        for (let row = firstRow; row < endRow; row++) {
          for (let cell = row * columns + firstColumn; cell < row * columns + endColumn; cell++) {
            red += reds[cells[cell]];
            green += greens[cells[cell]];
            blue += blues[cells[cell]];
          }
        }
        const count = (endRow - firstRow) * (endColumn - firstColumn), at = 4 * (y * image.width + x);
        pixels[at] = red / count;
        pixels[at + 1] = green / count;
        pixels[at + 2] = blue / count;
        pixels[at + 3] = 255;
      }
    });
    this.enlargeMarks(image, left, top, scale);
    pen.putImageData(image, 0, 0);
  }

  /** A mark would get lost in an average, so each gets a red square: the more marks, the smaller. */
  enlargeMarks({ data: pixels, width, height }, left, top, scale) {
    const { columns } = this.camera;
    const least = Math.round(clamp(Math.sqrt(MARKED_AREA / this.marks.length), 1, 5) * devicePixelRatio);
    if (scale > least && this.marks.length * 25 > MARKED_AREA) return;
    const side = Math.max(least, Math.round(scale));
    const [words, red] = [new Uint32Array(pixels.buffer), new Uint32Array(Uint8Array.of(...ALARM, 255).buffer)[0]];
    for (const cell of this.marks) {
      const x = Math.round(left + ((cell % columns) + 0.5) * scale - side / 2);
      const y = Math.round(top + (Math.floor(cell / columns) + 0.5) * scale - side / 2);
      const [from, to] = [clamp(x, 0, width), clamp(x + side, 0, width)];
      for (let row = Math.max(y, 0); row < Math.min(y + side, height); row++) words.fill(red, row * width + from, row * width + to);
    }
  }
}
