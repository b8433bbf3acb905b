//! Guards: the output must be the expected board.

use std::fmt::Write;
use std::ops::Range;

use super::checker::Checker;
use super::rejection::{Fault, Rejection};
use crate::base::message::{Style, message};
use crate::base::scanner::THE_ANSWER;
use crate::base::{Message, Scanner};
use crate::problems::Problem;
use crate::problems::guards::{Guards, Maze, Snapshot};

const EXCERPT_ROWS: usize = 5;
const EXCERPT_COLUMNS: usize = 20;

impl Checker for Guards {
    fn check(maze: &Maze, expected: &Snapshot, output: &mut Scanner) -> Result<(), Rejection> {
        if expected.walls != maze.walls {
            return Err(Rejection::JuryFault(message!("the expected answer has other walls than the input")));
        }
        let mut from_start = output.clone();
        let found = Self::read_answer(maze, output)?;
        output.finish(THE_ANSWER)?;
        let Some(cell) = found.differences(expected).next() else {
            return Ok(());
        };
        let columns = maze.walls.columns();
        let (row, column) = (cell / columns, cell % columns);
        for _ in 0..row {
            from_start.mark();
            from_start.advance(columns);
        }
        let place = output.place(from_start.mark() + column);
        let (symbol, row, column) = (found.symbol(cell), row + 1, column + 1);
        let reason = if found.walls.get(cell) == maze.walls.get(cell) {
            message!("`{symbol}` in row {row}, column {column} of the board is not right", symbol, row, column)
        } else {
            message!("`{symbol}` in row {row}, column {column} of the board changes the walls", symbol, row, column)
        };
        Err(Rejection::Wrong(place, Fault::new(reason).expected(format!("`{}`", expected.symbol(cell)))))
    }

    /// The two boards around the first wrong cell, and a map of where they differ.
    fn explain(maze: &Maze, expected: &Snapshot, found: &Snapshot) -> Option<Message> {
        let first = found.differences(expected).next()?;
        let width = maze.walls.columns();
        let rows = window(first / width, EXCERPT_ROWS, maze.walls.rows());
        let columns = window(first % width, EXCERPT_COLUMNS, width);
        let summary = message!(
            "{count} wrong cell in all; rows {top} to {bottom}, columns {left} to {right}"
                | "{count} wrong cells in all; rows {top} to {bottom}, columns {left} to {right}",
            count = found.differences(expected).count(),
            top = rows.start + 1,
            bottom = rows.end,
            left = columns.start + 1,
            right = columns.end
        );
        let (margin, pane) = (rows.end.to_string().len(), columns.len().max("expected".len()));
        let mut text = String::new();
        for row in rows {
            let cells = row * width + columns.start..row * width + columns.end;
            let [yours, right] =
                [found, expected].map(|board| cells.clone().map(|cell| board.symbol(cell)).collect::<String>());
            let marks: String =
                yours.chars().zip(right.chars()).map(|(own, due)| if own == due { '-' } else { '!' }).collect();
            let _ = write!(text, "\n{:margin$}  {yours:pane$}  {right:pane$}  {marks}", row + 1);
        }
        let [yours, right] = [message!("yours"), message!("expected")].map(|title| title.styled(Style::Padded(pane)));
        let indent = " ".repeat(margin);
        Some(message!("{summary}:\n{indent}  {yours}  {right}  wrong{text}", summary, indent, yours, right, text))
    }
}

/// At most `size` of `length` indices, around `centre`.
fn window(centre: usize, size: usize, length: usize) -> Range<usize> {
    let start = centre.saturating_sub(size / 2).min(length.saturating_sub(size));
    start..length.min(start + size)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Judgement, Verdict};

    fn sample() -> (Maze, Snapshot) {
        let maze = Guards::read_input(&mut Scanner::new(Guards::SAMPLES[0].input.as_bytes())).unwrap();
        let expected = board(&maze, Guards::SAMPLES[0].answer);
        (maze, expected)
    }

    fn board(maze: &Maze, text: &str) -> Snapshot {
        Guards::read_answer(maze, &mut Scanner::new(text.as_bytes())).unwrap()
    }

    fn judge(output: &str) -> Judgement {
        let (maze, expected) = sample();
        let checked = Guards::check(&maze, &expected, &mut Scanner::new(output.as_bytes()));
        checked.map_or_else(Judgement::from, |()| Judgement::accepted())
    }

    #[test]
    fn letter_case_and_spacing_do_not_matter() {
        for output in ["x...x.#X\r\n#..x..#.\r\n#.#..##x", "\n X...X.#X \t\n\n#..X..#.\u{A0}#.#..##X\n\n"] {
            assert!(judge(output).is_accepted(), "{output:?}");
        }
    }

    #[test]
    fn arrows_are_malformed_even_after_a_wrong_cell() {
        for output in [">...>.#>\n#..A..#.\n#.#..##V\n", "......#.\n#..X..#.\n#.#..##^\n"] {
            let judgement = judge(output);
            assert_eq!(judgement.verdict, Verdict::Malformed);
            assert!(judgement.message.to_string().contains("guards are marked `X`"), "{}", judgement.message);
        }
    }

    #[test]
    fn a_wrong_cell_is_placed_both_in_the_file_and_on_the_board() {
        let judgement = judge("\nX...X.#X\n  #...X.#.\n#.#..##X\n");
        assert_eq!(judgement.verdict, Verdict::Wrong);
        assert_eq!(judgement.message.to_string(), "line 3, column 6: `.` in row 2, column 4 of the board is not right");
        assert_eq!(judgement.private.unwrap().to_string(), "expected `X`");
        assert!(judge("X...X..X\n#..X..#.\n#.#..##X\n").message.to_string().ends_with("changes the walls"));
    }

    #[test]
    fn an_answer_to_another_maze_is_the_jurys_fault() {
        let (maze, _) = sample();
        let other = "X...X..X\n#..X..#.\n#.#..##X\n";
        let checked = Guards::check(&maze, &board(&maze, other), &mut Scanner::new(other.as_bytes()));
        assert!(matches!(checked, Err(Rejection::JuryFault(_))));
    }

    #[test]
    fn the_excerpt_marks_the_wrong_cells() {
        let (maze, expected) = sample();
        let excerpt = Guards::explain(&maze, &expected, &board(&maze, "X...X.#X\n#...X.#.\n#.#..##X\n")).unwrap();
        let lines = [
            "2 wrong cells in all; rows 1 to 3, columns 1 to 8:",
            "   yours     expected  wrong",
            "1  X...X.#X  X...X.#X  --------",
            "2  #...X.#.  #..X..#.  ---!!---",
            "3  #.#..##X  #.#..##X  --------",
        ];
        assert_eq!(excerpt.to_string(), lines.join("\n"));
        assert_eq!([window(0, 5, 100), window(50, 5, 100), window(99, 5, 100)], [0..5, 48..53, 95..100]);
    }
}
