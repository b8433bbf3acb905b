//! Tests that drive the built command as its users do.

mod browser;
mod commands;
mod config;
mod export;
mod external;
mod formats;
mod generate;
mod grade;
mod guide;
mod init;
mod languages;
mod pisek;
mod readme;
mod run;
mod saved_numbers;
mod score;
mod server;
mod small_contest;
mod solve;
mod stress;
mod support;
mod terry;
mod verify;
mod view;
