// A stones board that goes forwards and backwards through its moves. As in
// checkers/stones/rings.rs, each long line is a ring that rotates by moving its start.

class Replay {
  done = 0;

  /** Each of `moves` is written as in an output: "R 1 2". */
  constructor(rows, columns, start, moves) {
    const isWide = rows <= columns;
    Object.assign(this, { moves, cells: start.slice(), ringAxis: isWide ? "R" : "C" });
    [this.count, this.length, this.ringStride, this.cellStride] = isWide ? [rows, columns, columns, 1] : [columns, rows, 1, columns];
    this.starts = new Int32Array(this.count);
    this.spare = new Uint8Array(this.count);
  }

  index(ring, position) {
    const at = this.starts[ring] + position;
    return ring * this.ringStride + (at < this.length ? at : at - this.length) * this.cellStride;
  }

  /** `direction` is 1, or -1 to take the move back. */
  apply(move, direction) {
    const { cells, count, spare } = this;
    const [axis, number, amount] = move.split(" ");
    const line = number - 1, length = axis === this.ringAxis ? this.length : count;
    const remainder = amount.length < 16 ? amount % length : Number(BigInt(amount) % BigInt(length));
    const shift = (direction * remainder + length) % length | 0;
    if (axis === this.ringAxis) {
      this.starts[line] = (this.starts[line] + length - shift) % length;
      return;
    }
    for (let ring = 0; ring < count; ring++) spare[ring + shift - (ring + shift < count ? 0 : count)] = cells[this.index(ring, line)];
    for (let ring = 0; ring < count; ring++) cells[this.index(ring, line)] = spare[ring];
  }

  /** Works for a moment only, so that the page stays alive. Tells whether it got there. */
  seek(goal) {
    const deadline = performance.now() + 60;
    while (this.done !== goal) {
      if (this.done < goal) this.apply(this.moves[this.done++], 1);
      else this.apply(this.moves[--this.done], -1);
      if (this.done % 1024 === 0 && performance.now() > deadline) break;
    }
    return this.done === goal;
  }

  /** A byte for each cell, row by row. */
  board() {
    const board = new Uint8Array(this.cells.length);
    for (let ring = 0; ring < this.count; ring++) {
      for (let position = 0; position < this.length; position++) {
        board[ring * this.ringStride + position * this.cellStride] = this.cells[this.index(ring, position)];
      }
    }
    return board;
  }
}
