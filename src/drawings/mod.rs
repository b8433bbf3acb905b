//! How `view` draws a built-in task, one file for each that has a drawing.

mod drawing;
pub(crate) mod guards;
pub(crate) mod page;
pub(crate) mod stones;

pub(crate) use drawing::Drawing;
