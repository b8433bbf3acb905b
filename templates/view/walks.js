// Where the guards are after any number of turns. A state is four times a cell plus a heading,
// clockwise from up. The chains and depths are those of src/solvers/guards/routes.rs, with every
// state kept, so that a depth is an index.

class Walks {
  states = [];
  chainOfState = [];

  constructor(rows, columns, walls, starts) {
    const strides = [-columns, 1, columns, -1];
    const next = (state) => {
      const cell = state >> 2, heading = state & 3, ahead = cell + strides[heading];
      const atSide = heading === 1 ? cell % columns === columns - 1 : heading === 3 && cell % columns === 0;
      const isBlocked = atSide || ahead < 0 || ahead >= walls.length || walls[ahead] === 1;
      return isBlocked ? 4 * cell + ((heading + 1) & 3) : 4 * ahead + heading;
    };
    // For each state, one more than its index in `states`, or 0.
    const known = new Int32Array(4 * rows * columns);
    this.guards = starts.map((start) => {
      if (known[start] === 0) this.explore(start, known, next);
      return known[start] - 1;
    });
  }

  depthOf(index) {
    const chain = this.chainOfState[index];
    return chain.bottom + chain.end - index;
  }

  explore(state, known, next) {
    const chain = { end: 0, bottom: 0, level: 0, period: 0, parent: null, jump: null, root: null };
    for (; known[state] === 0; state = next(state)) {
      known[state] = this.states.push(state);
      this.chainOfState.push(chain);
    }
    chain.end = this.states.length;
    const met = known[state] - 1, parent = this.chainOfState[met], middle = parent.jump;
    chain.parent = parent;
    if (parent === chain) {
      chain.period = chain.end - met;
      chain.root = chain.jump = chain;
    } else {
      chain.bottom = this.depthOf(met);
      chain.level = parent.level + 1;
      chain.root = parent.root;
      chain.jump = parent.level - middle.level === middle.level - middle.jump.level ? middle.jump : parent;
    }
  }

  /** Calls `visit` with each guard's state. `turns` is a BigInt. */
  forEachAfter(turns, visit) {
    const roughly = Number(turns);
    const remainders = new Map();
    for (const index of this.guards) {
      let chain = this.chainOfState[index];
      let depth = this.depthOf(index);
      if (roughly < depth) {
        depth -= roughly;
        while (chain.bottom >= depth) chain = chain.jump.bottom >= depth ? chain.jump : chain.parent;
      } else {
        chain = chain.root;
        const period = chain.period;
        if (!remainders.has(period)) remainders.set(period, Number(turns % BigInt(period)));
        depth = period - ((remainders.get(period) + period - (depth % period)) % period);
      }
      visit(this.states[chain.end - (depth - chain.bottom)]);
    }
  }
}
