//! The `odjudge` command.

// Here, so that the library imposes no allocator on other programs.
#[cfg(target_os = "linux")]
#[path = "system/huge_pages.rs"]
mod huge_pages;

fn main() -> std::process::ExitCode {
    odjudge::main()
}
