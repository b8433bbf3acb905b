//! The pages. They are plain forms and links, and run no script.

mod forms;
mod history;
mod page;
mod routes;
mod scoreboard;
mod tasks;
mod visitor;
mod words;

pub(crate) use routes::routes;
