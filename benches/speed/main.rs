//! The speed benchmark: whole processes on the same files, printed as Markdown tables.
//! docs/development/performance.md describes the method.

#[cfg(unix)]
mod suite;

#[cfg(unix)]
fn main() -> std::process::ExitCode {
    suite::main()
}

#[cfg(not(unix))]
fn main() {
    eprintln!("this benchmark needs a Unix system, which tells the time and memory of a process");
}
