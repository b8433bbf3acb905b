//! `odjudge solve` on inputs large enough for its fast paths.

use std::fs::File;
use std::io::{Seek, SeekFrom};

use crate::support::Folder;

/// Every second person misses the comet.
fn large_comet() -> String {
    format!("200000 5 1\n{}", "1002 1004\n1001 1005\n".repeat(100_000))
}

#[test]
fn a_file_a_pipe_and_one_thread_give_the_same_answer() {
    let folder = Folder::new();
    folder.write("in", large_comet()).write("windows", format!("\u{FEFF}{}", large_comet().replace('\n', "\r\n")));
    for line in ["solve comet in", "solve comet in --jobs 1", "solve comet windows", "solve comet"] {
        assert_eq!(folder.run_with_input(line, large_comet().as_bytes()).exits(0).stdout, "100000\n");
    }
}

#[test]
fn a_redirected_file_is_read_from_where_it_stands() {
    for title in ["", "a title that the calling script has read\n"] {
        let folder = Folder::new();
        let mut input = File::open(folder.write("in", title.to_owned() + &large_comet()).path("in")).unwrap();
        input.seek(SeekFrom::Start(title.len() as u64)).unwrap();
        assert_eq!(folder.command(["solve", "comet"]).stdin(input).output().unwrap().stdout, b"100000\n");
    }
}

#[test]
fn a_fault_late_in_a_large_file_is_named_with_its_place() {
    let folder = Folder::new();
    folder.write("in", large_comet().trim_end().to_owned() + "x\n");
    folder.run("solve comet in").exits(2).says("in: line 200001, column 6: an integer is expected");
    folder.run("solve comet in --max-file-size 1").exits(2).says("larger than the limit of 1 MiB");
}

#[test]
fn an_answer_of_many_pieces_is_one_json_string() {
    let folder = Folder::new();
    folder.write("in", format!("40000\n{}", "1 1\n".repeat(40_000)));
    assert!(folder.run("solve tokens in --json").exits(0).json()["answer"] == "FIRST 1 1\n".repeat(40_000));
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_is_an_error_and_gives_no_verdict() {
    let folder = Folder::new();
    // A hole, which takes no room on the disk.
    File::create(folder.write("class/ada/comet/01.out", "").path("class/ada/comet/01.out"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    for (line, cause) in [
        ("solve comet class/ada/comet/01.out", "out of memory"),
        ("solve comet class/ada/comet/01.out --lang cs", "došla paměť"),
        ("grade class --task comet --jobs 1 --max-output-size 1024", "out of memory"),
    ] {
        let mut limited = std::process::Command::new("sh");
        limited.args(["-c", &format!("ulimit -v 500000; exec \"$0\" {line} --json"), env!("CARGO_BIN_EXE_odjudge")]);
        limited.current_dir(folder.path("")).env_remove("ODJUDGE_LANG");
        let error = crate::support::Ran::of(&mut limited, b"").exits(2).says(cause).json();
        assert!(error["error"].as_str().unwrap().starts_with(cause), "{error}");
    }
}

#[test]
fn an_answer_file_with_other_walls_is_no_fault_of_the_output() {
    let folder = Folder::new();
    folder.write("in", "1 3 0\n>.#\n").write("out", "X.#\n").write("ans", "X#.\n");
    folder.run("check guards in out --answer ans").exits(2).prints("other walls than the input");
}
