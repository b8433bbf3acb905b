//! Guards walk straight on and turn right at walls. Where are they after K turns?

mod walking;

pub(crate) use walking::{Guard, Heading, Rule};

use super::bit_board::text::{Format, read_size};
use super::bit_board::{BitBoard, bits_of, ones_of};
use super::limits::at_most;
use super::problem::{Problem, Sample, markdown};
use super::shrinking::{cuts, towards};
use crate::base::text::pretty_number;
use crate::base::{Message, ReadError, Scanner, Translated, Writer, message, phrase};

pub(crate) const MAX_TURNS: i64 = 1_000_000_000_000_000_000;

const START: Format<5> = Format {
    name: phrase!("the board"),
    symbols: [*b"##", *b"AA", *b">>", *b"VV", *b"<<"],
    advice: |_| message!("a cell is `#`, `.`, or a guard: `<`, `>`, `A` or `V`"),
};

const END: Format<2> = Format {
    name: phrase!("the board"),
    symbols: [*b"##", *b"Xx"],
    advice: |byte| match byte {
        b'<' | b'>' | b'^' | b'A' | b'V' | b'a' | b'v' => {
            message!("guards are marked `X` in the output, whichever way they face")
        }
        b'0'..=b'9' => message!("the output is the board alone, made of `#`, `.` and `X`"),
        _ => message!("a cell is `#`, `.` or `X`"),
    },
};

pub(crate) struct Guards;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Maze {
    pub(crate) walls: BitBoard,
    /// The guards of each [`Heading`]. No two stand on one cell, and none in a wall.
    pub(crate) facing: [BitBoard; 4],
    pub(crate) turns: u64,
}

/// The board after the last turn.
#[derive(Debug, PartialEq)]
pub(crate) struct Snapshot {
    pub(crate) walls: BitBoard,
    pub(crate) occupied: BitBoard,
}

#[derive(Clone, Debug)]
pub(crate) struct Limits {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) turns: u64,
}

impl Limits {
    /// Whether the board has room for all the generator's regions, the long loop and tail among them.
    pub(crate) fn has_regions(&self) -> bool {
        self.rows.min(self.columns) >= 40
    }
}

impl Maze {
    pub(crate) fn empty(rows: usize, columns: usize, turns: u64) -> Self {
        let layer = || BitBoard::new(rows, columns);
        Self { walls: layer(), facing: std::array::from_fn(|_| layer()), turns }
    }

    /// The guards, row by row.
    pub(crate) fn guards(&self) -> impl Iterator<Item = Guard> {
        (0..self.walls.words().len()).flat_map(|word| self.guards_in(word))
    }

    /// The guards on the 64 cells of one word.
    #[inline]
    pub(crate) fn guards_in(&self, word: usize) -> impl Iterator<Item = Guard> {
        let layer = |heading: Heading| self.facing[heading as usize].words()[word];
        let (right, down, left) = (layer(Heading::Right), layer(Heading::Down), layer(Heading::Left));
        let columns = self.walls.columns() as u32;
        bits_of(layer(Heading::Up) | right | down | left).map(move |bit| {
            let heading = Heading::from_index(((right | left) >> bit & 1 | ((down | left) >> bit & 1) << 1) as usize);
            let cell = (64 * word + bit) as u32;
            Guard { row: (cell / columns) as usize, column: (cell % columns) as usize, heading }
        })
    }

    pub(crate) fn guard_count(&self) -> usize {
        self.facing.iter().map(BitBoard::count).sum()
    }

    /// Puts a guard on a cell, which must be empty.
    #[inline]
    pub(crate) fn add_guard(&mut self, guard: Guard) {
        self.facing[guard.heading as usize].set(guard.cell(self.walls.columns()), true);
    }

    /// The maze with the same change made to its walls and to its guards.
    pub(crate) fn map(&self, change: impl Fn(&BitBoard) -> BitBoard) -> Self {
        Self { walls: change(&self.walls), facing: self.facing.each_ref().map(change), turns: self.turns }
    }

    /// The maze with fewer of these cells' walls or guards: none at all, half of them, and so on.
    fn thinned(&self, cells: Vec<usize>) -> impl Iterator<Item = Self> {
        let all = (!cells.is_empty()).then_some(0..cells.len());
        all.into_iter()
            .chain(cuts(cells.len()))
            .map(move |cut| self.map(|layer| layer.without_cells(&cells[cut.clone()])))
    }
}

impl Snapshot {
    pub(crate) fn symbol(&self, cell: usize) -> char {
        match (self.walls.get(cell), self.occupied.get(cell)) {
            (true, _) => '#',
            (_, true) => 'X',
            _ => '.',
        }
    }

    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = usize> {
        let change = |own: &BitBoard, others: &BitBoard, at: usize| own.words()[at] ^ others.words()[at];
        let words = 0..self.walls.words().len();
        ones_of(
            words.map(move |at| change(&self.walls, &other.walls, at) | change(&self.occupied, &other.occupied, at)),
        )
    }
}

impl Problem for Guards {
    const NAME: &'static str = "guards";
    const STATEMENT: Translated<&'static str> = markdown!("guards");
    const EDITORIAL: Translated<&'static str> = markdown!("solutions/guards");
    const SAMPLES: &'static [Sample] = &[
        Sample { input: "3 8 3\nV>....#V\n#.....#.\n#.#.<##A\n", answer: "X...X.#X\n#..X..#.\n#.#..##X\n" },
        Sample { input: "3 8 1000000000\nV>....#V\n#.....#.\n#.#.<##A\n", answer: "...XX.#X\n#....X#.\n#.#..##X\n" },
    ];

    type Input = Maze;
    type Answer = Snapshot;
    type Limits = Limits;

    fn read_input(scanner: &mut Scanner) -> Result<Maze, ReadError> {
        let (rows, columns) = read_size(scanner)?;
        let turns = scanner.int(phrase!("the number of turns"), 0..=MAX_TURNS)? as u64;
        let [walls, facing @ ..] = START.read(scanner, rows, columns)?;
        Ok(Maze { walls, facing, turns })
    }

    fn write_input(maze: &Maze, writer: &mut Writer) {
        writer.int(maze.walls.rows()).int(maze.walls.columns()).int(maze.turns).end_line();
        let [up, right, down, left] = &maze.facing;
        START.write([&maze.walls, up, right, down, left], writer);
    }

    fn read_answer(maze: &Maze, scanner: &mut Scanner) -> Result<Snapshot, ReadError> {
        let [walls, occupied] = END.read(scanner, maze.walls.rows(), maze.walls.columns())?;
        Ok(Snapshot { walls, occupied })
    }

    fn write_answer(snapshot: &Snapshot, writer: &mut Writer) {
        END.write([&snapshot.walls, &snapshot.occupied], writer);
    }

    fn check_limits(limits: &Limits, maze: &Maze) -> Result<(), Message> {
        at_most(phrase!("the number of rows"), maze.walls.rows(), limits.rows)?;
        at_most(phrase!("the number of columns"), maze.walls.columns(), limits.columns)?;
        at_most(phrase!("the number of turns"), maze.turns, limits.turns)
    }

    fn describe_limits(limits: &Limits) -> Message {
        let [rows, columns, turns] = [limits.rows as u64, limits.columns as u64, limits.turns].map(pretty_number);
        format!("N ≤ {rows}, M ≤ {columns}, K ≤ {turns}").into()
    }

    fn shrink(maze: &Maze) -> impl Iterator<Item = Maze> {
        let (rows, columns) = (maze.walls.rows(), maze.walls.columns());
        let fewer_turns = towards(0, maze.turns as i64).map(|turns| Maze { turns: turns as u64, ..maze.clone() });
        let smaller = move || {
            let fewer_rows = cuts(rows).map(|cut| maze.map(|layer| layer.without_rows(&cut)));
            fewer_rows.chain(cuts(columns).map(|cut| maze.map(|layer| layer.without_columns(&cut))))
        };
        // A shorter way is walked sooner, so a fault may stay only if K falls with the size.
        let smaller_and_sooner = smaller().filter_map(|maze| Some(Maze { turns: maze.turns.checked_sub(1)?, ..maze }));
        fewer_turns
            .chain(smaller())
            .chain(maze.thinned(maze.guards().map(|guard| guard.cell(columns)).collect()))
            .chain(maze.thinned(maze.walls.ones().collect()))
            .chain(smaller_and_sooner)
    }
}
