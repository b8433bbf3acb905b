//! The pages. They are plain forms and links, which work with no script.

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
mod upload;
mod visitor;
mod words;

pub(crate) use routes::routes;
