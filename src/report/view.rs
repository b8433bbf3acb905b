//! One self-contained HTML page that draws an input, and an output if there is one.

mod guards;
mod stones;

use askama::Template;
use serde_json::Value;

use crate::base::{Context, Judgement, Result, fail};
use crate::problems::Problem;
use crate::problems::bit_board::BitBoard;
use crate::problems::guards::Guards;
use crate::problems::stones::Stones;

/// The page needs a few dozen bytes of the browser's memory for each cell.
const MAX_CELLS: usize = 50_000_000;

/// How one built-in task is drawn.
pub(crate) struct Drawing {
    name: &'static str,
    scripts: &'static [&'static str],
    /// The page's data, from a decoded input and output. The output may be unreadable.
    data: fn(&[u8], Option<&[u8]>) -> Result<Value>,
}

static DRAWINGS: [Drawing; 2] = [
    Drawing {
        name: Guards::NAME,
        scripts: &[include_str!("../../templates/view/walks.js"), include_str!("../../templates/view/guards.js")],
        data: guards::data,
    },
    Drawing {
        name: Stones::NAME,
        scripts: &[include_str!("../../templates/view/replay.js"), include_str!("../../templates/view/stones.js")],
        data: stones::data,
    },
];

/// What the page says above the drawing.
pub(crate) struct Heading<'a> {
    pub(crate) title: &'a str,
    pub(crate) files: &'a str,
    pub(crate) judgement: Option<&'a Judgement>,
}

#[derive(Template)]
#[template(path = "view/page.html")]
struct Page<'a> {
    heading: &'a Heading<'a>,
    style: &'static str,
    data: String,
    script: String,
}

impl Drawing {
    pub(crate) fn of(built_in_task: &str) -> Option<&'static Self> {
        DRAWINGS.iter().find(|drawing| drawing.name == built_in_task)
    }

    pub(crate) fn page(&self, heading: &Heading, input: &[u8], output: Option<&[u8]>) -> Result<String> {
        let shared = [include_str!("../../templates/view/board.js"), include_str!("../../templates/view/timeline.js")];
        let page = Page {
            heading,
            style: include_str!("../../templates/view/page.css"),
            // No `<`, so that nothing in the data can ever end its element.
            data: (self.data)(input, output)?.to_string().replace('<', "\\u003c"),
            script: [&shared, self.scripts].concat().join("\n"),
        };
        page.render().context(|| "cannot draw the page")
    }
}

fn check_size(board: &BitBoard) -> Result<()> {
    if board.cells() > MAX_CELLS {
        fail!("a board of {} × {} is too large to draw; the limit is {MAX_CELLS} cells", board.rows(), board.columns());
    }
    Ok(())
}

/// Six cells to a character, counted from `?`, the first cell in the lowest bit.
fn packed(board: &BitBoard) -> String {
    (0..board.cells()).step_by(6).map(|cell| char::from(b'?' + (board.word_at(cell) % 64) as u8)).collect()
}
