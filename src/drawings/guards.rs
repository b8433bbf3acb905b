//! What the guards page is told. It walks the guards itself, since no file could hold every turn.

use serde_json::{Value, json};

use super::drawing::{Drawing, check_size, packed};
use crate::base::{Error, Result, Scanner};
use crate::problems::Problem;
use crate::problems::bit_board::BitBoard;
use crate::problems::guards::{Guards, Maze, Snapshot};
use crate::solvers::Solver;

pub(crate) const DRAWING: Drawing = Drawing {
    scripts: &[include_str!("../../templates/view/walks.js"), include_str!("../../templates/view/guards.js")],
    data,
};

fn data(input: &[u8], output: Option<&[u8]>) -> Result<Value> {
    let maze = Guards::read_input(&mut Scanner::new(input)).map_err(Error::from)?;
    check_size(&maze.walls)?;
    let (rows, columns) = (maze.walls.rows(), maze.walls.columns());
    let mut data = json!({
        "rows": rows,
        "columns": columns,
        // As text, because a JavaScript number is exact only up to 2⁵³.
        "turns": maze.turns.to_string(),
        "walls": packed(&maze.walls),
        "facing": maze.facing.each_ref().map(packed),
    });
    if let Some(found) = output.and_then(|text| readable_rows(&maze, text)) {
        let expected = Guards::solve(&maze)?;
        let [mut missing, mut extra, mut walls] = [(); 3].map(|()| BitBoard::new(rows, columns));
        for cell in found.differences(&expected).take_while(|&cell| cell < found.walls.cells()) {
            match (found.symbol(cell), expected.symbol(cell)) {
                ('#', _) | (_, '#') => walls.set(cell, true),
                ('X', _) => extra.set(cell, true),
                _ => missing.set(cell, true),
            }
        }
        data["rowsRead"] = found.walls.rows().into();
        data["wrong"] = json!({ "missing": packed(&missing), "extra": packed(&extra), "walls": packed(&walls) });
    }
    Ok(data)
}

/// The output's rows up to the first that is malformed, if there are any.
fn readable_rows(maze: &Maze, output: &[u8]) -> Option<Snapshot> {
    let read = |rows| Guards::read_answer(&Maze::empty(rows, maze.walls.columns(), 0), &mut Scanner::new(output)).ok();
    let (mut readable, mut most) = (0, maze.walls.rows());
    while readable < most {
        let rows = (readable + most).div_ceil(2);
        (readable, most) = if read(rows).is_some() { (rows, most) } else { (readable, rows - 1) };
    }
    (readable > 0).then(|| read(readable))?
}
