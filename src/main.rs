//! The `odjudge` command.

// Here, so that the library imposes no allocator on other programs.
#[path = "system/allocator.rs"]
mod allocator;

fn main() -> std::process::ExitCode {
    odjudge::main()
}
