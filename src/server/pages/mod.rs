//! The pages. They are plain forms and links, and run no script but that of a drawn board.

mod admin;
mod card;
mod dates;
mod forms;
mod history;
mod page;
mod paging;
mod routes;
mod scoreboard;
mod statements;
mod submission;
mod tasks;
mod visitor;
mod words;

pub(crate) use routes::routes;
