//! The straight runs of free cells along a board's rows.

use crate::problems::bit_board::BitBoard;

/// Numbers the runs of at least two cells, in reading order. The transposed board gives those of the columns.
pub(super) struct Runs {
    blocks: Vec<Block>,
    count: usize,
}

/// 64 cells.
struct Block {
    firsts: u64,
    lasts: u64,
    runs_before: u32,
}

impl Runs {
    pub(super) fn new(walls: &BitBoard) -> Self {
        let mut wall_before = 0;
        let block = |pair: &[u64]| {
            let (here, next) = (pair[0], pair[1]);
            let firsts = !here & (here << 1 | std::mem::replace(&mut wall_before, here >> 63));
            Block { firsts, lasts: !here & (here >> 1 | next << 63), runs_before: 0 }
        };
        let mut blocks: Vec<_> = walls.words().windows(2).map(block).collect();
        for first in (0..walls.cells()).step_by(walls.columns()) {
            let last = first + walls.columns() - 1;
            blocks[first / 64].firsts |= u64::from(!walls.get(first)) << (first % 64);
            blocks[last / 64].lasts |= u64::from(!walls.get(last)) << (last % 64);
        }
        let mut count = 0;
        for block in &mut blocks {
            block.runs_before = count;
            count += (block.firsts & !block.lasts).count_ones();
        }
        Self { blocks, count: count as usize }
    }

    /// No run's number reaches this.
    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// The number of a free cell's run, in constant time. `None` if the cell is all of it.
    #[inline]
    pub(super) fn number(&self, cell: usize) -> Option<usize> {
        let Block { firsts, lasts, runs_before } = self.blocks[cell / 64];
        let up_to_here = ((firsts & !lasts) << (63 - cell % 64)).count_ones();
        ((firsts & lasts) >> (cell % 64) & 1 == 0).then(|| (runs_before + up_to_here) as usize - 1)
    }

    /// How many cells of its run follow a free cell.
    #[inline]
    pub(super) fn cells_after(&self, cell: usize) -> usize {
        let mut at = cell / 64;
        let mut lasts = self.blocks[at].lasts & u64::MAX << (cell % 64);
        while lasts == 0 {
            at += 1;
            lasts = self.blocks[at].lasts;
        }
        at * 64 + lasts.trailing_zeros() as usize - cell
    }

    /// How many cells of its run precede a free cell.
    #[inline]
    pub(super) fn cells_before(&self, cell: usize) -> usize {
        let mut at = cell / 64;
        let mut firsts = self.blocks[at].firsts & u64::MAX >> (63 - cell % 64);
        while firsts == 0 {
            at -= 1;
            firsts = self.blocks[at].firsts;
        }
        cell - (at * 64 + firsts.ilog2() as usize)
    }
}
