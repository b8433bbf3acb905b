//! Turn one board of stones into another by rotating rows and columns.

pub(crate) mod moves;

use moves::{Axis, Move};

use super::bit_board::BitBoard;
use super::bit_board::text::{Format, read_size};
use super::shrinking::{self, cuts};
use super::{Problem, Sample, cases};
use crate::base::text::pretty_number;
use crate::base::{Language, ReadError, Scanner, Translated, Writer};

const START: Format<1> =
    Format { name: "the start board", symbols: [*b"oo"], advice: |_| "a cell is `o` for a stone, or `.`" };
const TARGET: Format<1> = Format { name: "the target board", ..START };

pub(crate) struct Stones;

/// Two boards of one size.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Case {
    pub(crate) start: BitBoard,
    pub(crate) target: BitBoard,
}

/// `None` says that the target is out of reach.
pub(crate) type Plan = Option<Vec<Move>>;

/// Rows and columns.
pub(crate) type Shape = [usize; 2];

#[derive(Clone, Debug)]
pub(crate) struct Limits {
    pub(crate) cases: usize,
    /// Every board fits within one of these, and each of them occurs.
    pub(crate) shapes: Vec<Shape>,
    /// Whether the boards keep to these very shapes, apart from the single lines that every file has.
    pub(crate) is_exact: bool,
}

impl Case {
    pub(crate) fn rows(&self) -> usize {
        self.start.rows()
    }

    pub(crate) fn columns(&self) -> usize {
        self.start.columns()
    }

    pub(crate) fn is_line(&self) -> bool {
        self.rows() == 1 || self.columns() == 1
    }

    /// The one move of a single line that rotates it by `amount`.
    pub(crate) fn line_move(&self, amount: usize) -> Move {
        Move { axis: if self.rows() == 1 { Axis::Row } else { Axis::Column }, line: 0, amount: amount as i64 }
    }

    /// The least amount that rotates a single line into its target, found in linear time.
    pub(crate) fn rotation(&self) -> Option<usize> {
        memchr::memmem::find(&self.target.to_bytes().repeat(2), &self.start.to_bytes())
    }

    pub(crate) fn has_equal_counts(&self) -> bool {
        self.start.count() == self.target.count()
    }

    pub(crate) fn is_solvable(&self) -> bool {
        self.has_equal_counts() && (!self.is_line() || self.rotation().is_some())
    }

    fn map(&self, change: impl Fn(&BitBoard) -> BitBoard) -> Self {
        Self { start: change(&self.start), target: change(&self.target) }
    }

    fn shrink(&self) -> impl Iterator<Item = Self> {
        let fewer_rows = cuts(self.rows()).map(|cut| self.map(|board| board.without_rows(&cut)));
        let fewer_columns = cuts(self.columns()).map(|cut| self.map(|board| board.without_columns(&cut)));
        // Stones go in pairs, so that a solvable case may stay solvable.
        let [starts, targets] = [&self.start, &self.target].map(|board| Vec::from_iter(board.ones()));
        let pairs = starts.len().min(targets.len());
        let fewer_pairs = (pairs > 0).then_some(0..pairs).into_iter().chain(cuts(pairs)).map(move |cut| Self {
            start: self.start.without_cells(&starts[cut.clone()]),
            target: self.target.without_cells(&targets[cut]),
        });
        let lighter_start =
            self.start.ones().map(|cell| Self { start: self.start.without_cells(&[cell]), ..self.clone() });
        let lighter_target =
            self.target.ones().map(|cell| Self { target: self.target.without_cells(&[cell]), ..self.clone() });
        fewer_rows.chain(fewer_columns).chain(fewer_pairs).chain(lighter_start).chain(lighter_target)
    }
}

pub(crate) fn read_plan(case: &Case, scanner: &mut Scanner) -> Result<Plan, ReadError> {
    let Some(count) = moves::read_count(case, scanner)? else {
        return Ok(None);
    };
    let mut plan = Vec::new();
    moves::read_batches(case, count, scanner, |batch| plan.extend_from_slice(batch))?;
    Ok(Some(plan))
}

impl Problem for Stones {
    const NAME: &'static str = "stones";
    const STATEMENT: Translated<&'static str> = Translated {
        english: include_str!("../../statements/stones.en.md"),
        czech: Some(include_str!("../../statements/stones.cs.md")),
    };
    const SAMPLES: &'static [Sample] =
        &[Sample { input: "2\n1 4\n.oo.\no..o\n1 4\noo..\no.o.\n", answer: "1\nR 1 2\n-1\n" }];

    type Input = Vec<Case>;
    type Answer = Vec<Plan>;
    type Limits = Limits;

    fn read_input(scanner: &mut Scanner) -> Result<Vec<Case>, ReadError> {
        cases::read(scanner, |scanner| {
            let (rows, columns) = read_size(scanner)?;
            let [start] = START.read(scanner, rows, columns)?;
            let [target] = TARGET.read(scanner, rows, columns)?;
            Ok(Case { start, target })
        })
    }

    fn write_input(input: &Vec<Case>, writer: &mut Writer) {
        cases::write(input, writer, |case, writer| {
            writer.int(case.rows()).int(case.columns()).end_line();
            START.write([&case.start], writer);
            TARGET.write([&case.target], writer);
        });
    }

    fn read_answer(input: &Vec<Case>, scanner: &mut Scanner) -> Result<Vec<Plan>, ReadError> {
        cases::read_answers(input, scanner, read_plan)
    }

    fn write_answer(plans: &Vec<Plan>, writer: &mut Writer) {
        for plan in plans {
            writer.int(plan.as_ref().map_or(-1, |moves| moves.len() as i64)).end_line();
            for step in plan.iter().flatten() {
                writer.token(step.axis.letter()).int(step.line + 1).int(step.amount).end_line();
            }
        }
    }

    fn check_limits(limits: &Limits, input: &Vec<Case>) -> Result<(), String> {
        cases::check_count(input, limits.cases)?;
        let fits =
            |case: &Case| limits.shapes.iter().any(|&[rows, columns]| case.rows() <= rows && case.columns() <= columns);
        match input.iter().zip(1..).find(|(case, _)| !fits(case)) {
            None => Ok(()),
            Some((case, number)) => Err(format!(
                "the board of case {number} is {} × {}, but the subtask allows at most {}",
                case.rows(),
                case.columns(),
                list_shapes(&limits.shapes, " or ")
            )),
        }
    }

    fn describe_limits(limits: &Limits, language: Language) -> String {
        let (boards, or) = match language {
            Language::English => ("boards up to", " or "),
            Language::Czech => ("desky nejvýše", " nebo "),
        };
        format!("T = {}, {boards} {}", pretty_number(limits.cases as u64), list_shapes(&limits.shapes, or))
    }

    fn shrink(input: &Vec<Case>) -> impl Iterator<Item = Vec<Case>> {
        shrinking::list(input, Case::shrink)
    }
}

fn list_shapes(shapes: &[Shape], or: &str) -> String {
    let mut names: Vec<_> =
        shapes.iter().map(|shape| shape.map(|side| pretty_number(side as u64)).join(" × ")).collect();
    names.dedup();
    names.join(or)
}
