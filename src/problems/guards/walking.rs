//! How one guard moves, turn by turn. Frozen: the generator calls it.

use crate::problems::bit_board::BitBoard;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Heading {
    Up,
    Right,
    Down,
    Left,
}

impl Heading {
    pub(crate) const CLOCKWISE: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    #[inline]
    pub(crate) fn from_index(index: usize) -> Self {
        Self::CLOCKWISE[index % 4]
    }

    #[inline]
    pub(crate) fn right(self) -> Self {
        Self::from_index(self as usize + 1)
    }

    pub(crate) fn back(self) -> Self {
        Self::from_index(self as usize + 2)
    }

    pub(crate) fn left(self) -> Self {
        Self::from_index(self as usize + 3)
    }

    /// The change of row and column in one step.
    #[inline]
    pub(crate) fn offset(self) -> (isize, isize) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Guard {
    pub(crate) row: usize,
    pub(crate) column: usize,
    pub(crate) heading: Heading,
}

impl Guard {
    #[inline]
    pub(crate) fn cell(self, columns: usize) -> usize {
        self.row * columns + self.column
    }

    #[inline]
    pub(crate) fn facing(self, heading: Heading) -> Self {
        Self { heading, ..self }
    }

    /// The guard `steps` further on, heeding no wall. A coordinate below 0 wraps round, off every board.
    #[inline]
    pub(crate) fn ahead(self, steps: usize) -> Self {
        let (down, right) = self.heading.offset();
        Self {
            row: self.row.wrapping_add_signed(down * steps as isize),
            column: self.column.wrapping_add_signed(right * steps as isize),
            ..self
        }
    }

    #[inline]
    fn step(self, walls: &BitBoard) -> Option<Self> {
        let next = self.ahead(1);
        let is_on_board = next.row < walls.rows() && next.column < walls.columns();
        (is_on_board && !walls.get(next.cell(walls.columns()))).then_some(next)
    }

    #[inline]
    pub(crate) fn after_turn(self, walls: &BitBoard, rule: Rule) -> Self {
        let turned = self.facing(self.heading.right());
        self.step(walls).unwrap_or_else(|| match rule {
            Rule::Right => turned,
            Rule::Left => self.facing(self.heading.left()),
            Rule::RightAndStep => turned.step(walls).unwrap_or(turned),
        })
    }
}

/// What a guard does at a wall: the task's rule, and two common misreadings of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Right,
    Left,
    RightAndStep,
}
