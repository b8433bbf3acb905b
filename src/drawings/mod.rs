//! How `view` draws a task: a file for each built-in one that has a drawing, and one for organizers' pictures.

mod drawing;
pub(crate) mod guards;
pub(crate) mod page;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod picture;
pub(crate) mod stones;

pub(crate) use drawing::Drawing;
