//! The organizers' pages, under `/admin`.

mod downloads;
mod form;
mod log;
mod overview;
mod pasted;
mod people;
mod person;
mod rejudge;
mod routes;

pub(super) use routes::routes;
