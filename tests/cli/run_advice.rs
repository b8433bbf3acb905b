//! `run` on sources in real languages, and what it advises when they fail.
#![cfg(unix)]

use std::process::Command;

use crate::run::folder;
use crate::support::{Folder, Ran};

/// Runs the first subtask of comet. `ANSWER` in the file stands for the right output.
fn run(name: &str, code: &str, rest: &str) -> Ran {
    with_file(name, code).run(&format!("run comet --subtask 1 {rest}"))
}

fn with_file(name: &str, code: &str) -> Folder {
    let folder = folder();
    let answer = folder.run_with_input("solve comet -", folder.run("input comet 1").stdout.as_bytes()).stdout;
    folder.write(name, code.replace("ANSWER", answer.trim()));
    folder
}

const PRINTS_ARGUMENT: &str = "#include <stdio.h>\nint main(int n, char **v) { printf(\"%s%d\", v[1], ANSWER); }";

#[test]
fn a_source_is_built_and_gets_its_arguments() {
    run("my src/sol.c", PRINTS_ARGUMENT, "-- 'my src/sol.c' ' '").exits(0);
    run("sol.cpp", PRINTS_ARGUMENT, "-- ./sol.cpp x").exits(1).prints("malformed");
    run("sol.py", "print(ANSWER)", "-- sol.py").exits(0);
    run("sol.rs", "fn main() { println!(\"ANSWER\"); }", "-- sol.rs").exits(0);
    let failed = run("sol.c", "int main(void) { return oops; }", "-- sol.c").exits(2);
    assert!(!failed.says("cannot build sol.c").says("sol.c:1:").stderr.contains(".cache"));
    with_file("sol.py", "print(-5)").run("stress comet -- sol.py").exits(1).prints("fails on this input");
}

#[test]
fn an_executable_source_is_built_unless_it_can_start() {
    for (name, code) in [("sol.c", PRINTS_ARGUMENT), ("sol.py", "#!/bin/sh\necho ANSWER")] {
        let folder = with_file(name, code);
        Ran::of(Command::new("chmod").arg("+x").arg(folder.path(name)), b"").exits(0);
        folder.run(&format!("run comet --subtask 1 -- ./{name} ' '")).exits(0);
        assert_eq!(folder.path(".cache").exists(), name == "sol.c");
    }
}

#[test]
fn python_finds_modules_where_the_command_was_typed() {
    let folder = with_file("helper.py", "N = ANSWER");
    folder.write("pkg/sol.py", "from helper import N\nprint(N)");
    for command in
        ["python3 -m pkg.sol", "python3 -um pkg.sol", "sh -c 'python3 -mpkg.sol'", "python3 -c 'import pkg.sol'"]
    {
        folder.run(&format!("run comet --subtask 1 -- {command}")).exits(0);
    }
    folder.run("run comet --subtask 1 -- python3 pkg/sol.py").exits(1).prints("No module named 'helper'");
}

#[test]
fn a_stack_overflow_is_named_with_its_cure() {
    run("sol.py", "def f(): f()\nf()", "-- sol.py").exits(1).prints("stack overflow").prints("setrecursionlimit");
    for (said, cure) in [
        ("RangeError: Maximum call stack size exceeded", "--stack-size"),
        ("Exception in thread \"main\" java.lang.StackOverflowError", "-Xss"),
        ("Stack overflow.", "new Thread"),
        ("runtime: goroutine stack exceeds 1000000000-byte limit", "SetMaxStack"),
    ] {
        let script = format!("echo '{said}' >&2; seq 1000 >&2; exit 1");
        run("sol.sh", &script, "-- sh sol.sh").exits(1).prints("stack overflow").prints(cure);
    }
}

#[test]
#[ignore = "needs a JDK, so only `.ci/run` runs it"]
fn java_is_built_and_advised() {
    let main = |body: &str| {
        format!(
            "public class Main {{ static int[] last; static int f(int n) {{ return n == 0 ? 0 : 1 + f(n - 1); }}
             public static void main(String[] a) throws Exception {{ {body} System.out.println(ANSWER); }} }}"
        )
    };
    run("Main.java", &main("f(100000);"), "-- Main.java").exits(0);
    run("sol.java", &main("f(100000);"), "-- sol.java").exits(0);
    run("Main.java", &main("f(1000000);"), "-- java Main.java").exits(1).prints("java -Xss");
    run("Main.java", &main("last = new int[100 << 18];"), "--memory-limit 64 -- Main.java").exits(1).prints("-Xmx16m");
    run("Main.java", &main("new java.io.FileReader(\"a.in\");"), "-- Main.java").exits(1).prints("--input-file a.in");
    run("Main.java", &main("last[0] = 1;"), "-- Main.java").exits(1).prints("it says: java.lang.NullPointerException");
}

#[test]
#[cfg(target_os = "linux")]
fn a_low_hard_limit_on_the_stack_is_a_warning() {
    let folder = folder();
    for command in ["run comet --subtask 1", "stress comet --tries 1"] {
        let script = format!("ulimit -s 16384; ./odjudge {command} -- ./odjudge solve comet");
        let ran = Ran::of(Command::new("sh").args(["-c", &script]).current_dir(folder.path("")), b"");
        ran.exits(0).says("16 MiB of stack in place of 512");
    }
}

#[test]
fn a_program_that_opens_a_file_is_told_the_flag() {
    let opens = |path: &str| format!("open({path})\nprint(ANSWER)");
    run("sol.py", &opens("'data.txt'"), "-- sol.py").exits(1).prints("add --input-file data.txt");
    run("sol.py", &opens("'data.txt'"), "--input-file data.txt -- sol.py").exits(0);
    run("sol.py", &opens("'data.txt'"), "--input-file in.txt -- sol.py").exits(1).prints("use --input-file data.txt");
    run("sol.py", &opens("'out/1.txt', 'w'"), "-- sol.py").exits(1).prints("add --output-file out/1.txt");
    run("sol.py", &opens(r"'C:\\ksp\\01.in'"), "-- sol.py").exits(1).prints("name alone and use --input-file 01.in");
}

#[test]
fn a_compiled_program_that_silently_reads_nothing_is_told_the_flag() {
    let code = "#include <stdio.h>\nint main() { int n = -7; freopen(\"vstup.txt\", \"r\", stdin); scanf(\"%d\", &n);
                printf(\"%d\", n); }";
    let folder = with_file("sol.c", code);
    Ran::of(Command::new("cc").args(["sol.c", "-o", "sol"]).current_dir(folder.path("")), b"").exits(0);
    for command in ["run comet --subtask 1 -- ./sol", "stress comet -- ./sol"] {
        folder.run(command).exits(1).prints("add --input-file vstup.txt");
    }
}

#[test]
fn a_program_that_fails_for_another_reason_hears_of_no_file() {
    for code in ["input()\nprint(-7) # 'data.txt'", "open('/dev/stdin').read()\nprint(-7)", "'data.txt' + 1"] {
        let printed = run("sol.py", code, "-- sol.py").exits(1).stdout;
        assert!(!printed.contains("--input-file"), "{printed}");
    }
}
