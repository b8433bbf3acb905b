//! Sources that we build, and the cache of builds and expected outputs.
#![cfg(unix)]

use std::fs;

use crate::external::task_with;
use crate::support::{Folder, Ran};

fn solved_by(reference: &str) -> Folder {
    task_with(&format!("generator = 'gen.sh'\nreference = {reference}\nsubtask = [{{ points = 1 }}]"))
}

fn answer(folder: &Folder) -> String {
    folder.run("solve t sample.in").exits(0).stdout
}

/// Keeps the file's size and date, so that only its content shows the change.
fn edit_unseen(folder: &Folder, name: &str) {
    let date = fs::metadata(folder.path(name)).unwrap().modified().unwrap();
    folder.write(name, folder.read(name).replace("111", "222"));
    fs::File::options().write(true).open(folder.path(name)).unwrap().set_modified(date).unwrap();
}

/// The main source prints 111, which comes from the last file.
fn follows_an_edit(reference: &str, files: &[(&str, &str)]) {
    let folder = solved_by(reference);
    for (name, text) in files {
        folder.write(name, text);
    }
    assert_eq!(answer(&folder), "111\n");
    edit_unseen(&folder, files[files.len() - 1].0);
    assert_eq!(answer(&folder), "222\n");
}

const C_MAIN: &str = "#include <stdio.h>\n#include \"near.h\"\nint main(void) { printf(\"%d\\n\", N); }";

#[test]
fn c_and_cpp_follow_a_header_of_a_header() {
    for main in ["a/main.c", "a/main.cpp"] {
        let files = [(main, C_MAIN), ("a/near.h", "#include \"../far.h\""), ("far.h", "#define N 111")];
        follows_an_edit(&format!("'{main}'"), &files);
    }
}

#[test]
fn flags_count_and_lead_to_headers() {
    let files = [("main.c", C_MAIN), ("include/near.h", "#define N 111")];
    follows_an_edit("{ source = 'main.c', flags = '-I include' }", &files);
    let folder = solved_by("{ source = 'main.c', flags = '-DN=111' }");
    assert_eq!(answer(folder.write("main.c", C_MAIN).write("near.h", "")), "111\n");
    edit_unseen(&folder, "tasks.toml");
    assert_eq!(answer(&folder), "222\n");
}

#[test]
fn rust_follows_a_module() {
    let main = "mod number;\nfn main() { println!(\"{}\", number::N); }";
    follows_an_edit("'my-main.rs'", &[("my-main.rs", main), ("number.rs", "pub const N: u8 = 111;")]);
}

#[test]
fn python_follows_an_import() {
    follows_an_edit("'main.py'", &[("main.py", "from number import N\nprint(N)"), ("number.py", "N = 111")]);
}

#[test]
fn a_makefile_project_follows_its_files() {
    let files = [("project/Makefile", "all:\n\tcp main.sh target/run\n"), ("project/main.sh", "#!/bin/sh\necho 111")];
    follows_an_edit("'project'", &files);
}

#[test]
fn a_script_needs_no_executable_bit_and_follows_its_data() {
    follows_an_edit("'main'", &[("main", "#!/usr/bin/env sh\ncat number.txt"), ("number.txt", "111")]);
}

#[test]
#[ignore = "needs a JDK, so only `.ci/run` runs it"]
fn java_follows_another_class() {
    let main = "public class Main { public static void main(String[] args) { System.out.println(Other.N); } }";
    follows_an_edit("'Main.java'", &[("Main.java", main), ("Other.java", "class Other { static int N = 111; }")]);
}

#[test]
#[ignore = "needs a JDK, so only `.ci/run` runs it"]
fn java_writes_utf8_in_any_locale() {
    let folder = solved_by("'Main.java'");
    folder.write("Main.java", "class Main { public static void main(String[] args) { System.out.println(\"kůň\"); } }");
    Ran::of(folder.command(["solve", "t", "sample.in"]).env("LC_ALL", "C"), b"").exits(0).prints("kůň");
}

#[test]
fn either_name_of_python_stands_in_for_the_other() {
    for (typed, installed) in [("python", "python3"), ("python3", "python")] {
        let folder = solved_by(&format!("{{ command = '{typed} -c \"echo 5\"' }}"));
        let solve = || Ran::of(folder.command(["solve", "t", "sample.in"]).env("PATH", folder.path("")), b"");
        solve().exits(2).says(&format!("`{typed}` is needed"));
        std::os::unix::fs::symlink("/bin/sh", folder.path(installed)).unwrap();
        assert_eq!(solve().exits(0).stdout, "5\n");
    }
}

#[test]
fn a_command_is_remembered_only_under_the_files_that_it_declares() {
    let files = [("n1", "111")];
    follows_an_edit("{ command = ['sh', '-c', 'cat n$((1))'] }", &files);
    follows_an_edit("{ command = ['sh', '-c', 'cat n$((1))'], files = 'n*' }", &files);
}

/// Counts its runs in a file whose name it does not spell, and crashes while there is a `broken1`. It can write that
/// file only with the sandbox off.
const COUNTING: &str = "#!/bin/sh\necho run >> runs$((1))\necho 5\n[ ! -e broken$((1)) ]\n";

fn counted_answer(folder: &Folder) -> String {
    folder.run("solve t sample.in --no-sandbox").exits(0).stdout
}

fn runs(folder: &Folder) -> usize {
    folder.read("runs1").lines().count()
}

#[test]
fn an_answer_is_computed_once_until_the_cache_is_cleared_or_damaged() {
    let folder = solved_by("'counting.sh'");
    folder.write("counting.sh", COUNTING).write(".cache/not-ours", "kept");
    counted_answer(&folder);
    counted_answer(folder.write("counting.sh", COUNTING));
    assert_eq!(runs(&folder), 1);

    let cache = folder.run("cache --json").exits(0).json();
    assert_eq!([&cache["builds"], &cache["results"]], [1, 1]);
    for entry in fs::read_dir(format!("{}/results", cache["folder"].as_str().unwrap())).unwrap() {
        let path = entry.unwrap().path();
        fs::write(&path, [b"6", &fs::read(&path).unwrap()[1..]].concat()).unwrap();
    }
    assert_eq!((counted_answer(&folder), runs(&folder)), ("5\n".to_owned(), 2));

    folder.run("cache clear").exits(0);
    assert_eq!(folder.run("cache --json").exits(0).json()["bytes"], 0);
    assert_eq!((counted_answer(&folder), runs(&folder)), ("5\n".to_owned(), 3));
    assert_eq!(folder.read(".cache/not-ours"), "kept");
}

#[test]
fn a_failure_is_never_stored() {
    let folder = solved_by("'counting.sh'");
    folder.write("counting.sh", COUNTING).write("broken1", "");
    assert_eq!(folder.run("solve t sample.in --no-sandbox").exits(2).stdout, "");
    folder.run("generate --out set --no-sandbox").exits(2);
    assert!(!folder.path("set/t").exists());
    fs::remove_file(folder.path("broken1")).unwrap();
    assert_eq!((counted_answer(&folder), runs(&folder)), ("5\n".to_owned(), 3));

    let folder = solved_by("'main.c'");
    let failed = folder.write("main.c", "int main(void) { return oops; }").run("solve t sample.in").exits(2);
    assert!(!failed.says("cannot build the reference `main.c`").says("main.c:1:").stderr.contains(".cache"));
    assert_eq!(folder.run("cache --json").exits(0).json()["builds"], 0);
}

#[test]
fn parallel_runs_share_one_build() {
    let folder = solved_by("'main.c'");
    folder.write("main.c", C_MAIN).write("near.h", "#define N 111");
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| assert_eq!(answer(&folder), "111\n"));
        }
    });
    assert_eq!(folder.run("cache --json").exits(0).json()["builds"], 1);
}
