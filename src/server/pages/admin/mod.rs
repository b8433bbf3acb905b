//! The organizers' pages, under `/admin`.

mod class_list;
mod downloads;
mod form;
mod log;
mod overview;

mod people;
mod person;
mod rejudge;
mod routes;
mod slips;

pub(super) use routes::routes;
