//! Turn one board of stones into another by rotating rows and columns.

mod case;
pub(crate) mod moves;

pub(crate) use case::Case;
use moves::Move;

use super::bit_board::text::{Format, read_size};
use super::problem::{Problem, Sample, markdown};
use super::{cases, shrinking};
use crate::base::text::pretty_number;
use crate::base::{Message, ReadError, Scanner, Translated, Writer, message, phrase};

const START: Format<1> = Format {
    name: phrase!("the start board"),
    symbols: [*b"oo"],
    advice: |_| message!("a cell is `o` for a stone, or `.`"),
};
const TARGET: Format<1> = Format { name: phrase!("the target board"), ..START };

pub(crate) struct Stones;

/// A case's moves. `None` says that the target is out of reach.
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

fn read_plan(case: &Case, scanner: &mut Scanner) -> Result<Plan, ReadError> {
    let Some(count) = moves::read_count(case, scanner)? else {
        return Ok(None);
    };
    let mut plan = Vec::new();
    moves::read(case, 1..=count, count, scanner, &mut plan)?;
    Ok(Some(plan))
}

impl Problem for Stones {
    const NAME: &'static str = "stones";
    const STATEMENT: Translated<&'static str> = markdown!("stones");
    const EDITORIAL: Translated<&'static str> = markdown!("solutions/stones");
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

    fn check_limits(limits: &Limits, input: &Vec<Case>) -> Result<(), Message> {
        cases::check_count(input, limits.cases)?;
        let fits =
            |case: &Case| limits.shapes.iter().any(|&[rows, columns]| case.rows() <= rows && case.columns() <= columns);
        match input.iter().zip(1..).find(|(case, _)| !fits(case)) {
            None => Ok(()),
            Some((case, number)) => Err(message!(
                "the board of case {number} is {rows} × {columns}, but the subtask allows at most {shapes}",
                number,
                rows = case.rows(),
                columns = case.columns(),
                shapes = list_shapes(&limits.shapes)
            )),
        }
    }

    fn describe_limits(limits: &Limits) -> Message {
        let (cases, shapes) = (pretty_number(limits.cases as u64), list_shapes(&limits.shapes));
        message!("T ≤ {cases}, boards up to {shapes}", cases, shapes)
    }

    fn shrink(input: &Vec<Case>) -> impl Iterator<Item = Vec<Case>> {
        shrinking::list(input, Case::shrink)
    }
}

fn list_shapes(shapes: &[Shape]) -> Message {
    let mut names: Vec<_> =
        shapes.iter().map(|shape| shape.map(|side| pretty_number(side as u64)).join(" × ")).collect();
    names.dedup();
    // A long list is halved, so that its message nests only a few levels deep.
    fn either(names: &[String]) -> Message {
        match names.split_at(names.len() / 2) {
            ([], only) => only.concat().into(),
            (front, back) => message!("{one} or {other}", one = either(front), other = either(back)),
        }
    }
    either(&names)
}
