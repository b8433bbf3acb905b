//! The `odjudge` command.

fn main() -> std::process::ExitCode {
    odjudge::main()
}
