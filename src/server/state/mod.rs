//! The running server: what all requests share, and what a contestant can do through the API or the pages.

mod app_state;
mod changes;
mod doubts;
mod inputs;
mod live;
mod scoreboard;
mod status;
mod submit;

pub(crate) use app_state::{AppState, Delivery};
pub(crate) use doubts::Claim;
pub(crate) use inputs::{Explained, InputCache, Judged};
pub(crate) use live::LiveState;
pub(crate) use scoreboard::{Row, Table, Tables};
pub(crate) use status::{OpenInput, SubtaskChange, SubtaskStatus};
