//! `check` and `view` with their files in the wrong order.

use crate::support::Folder;

fn guards() -> Folder {
    let folder = Folder::new();
    folder.write("in", "1 3 1\n>..\n").write("right", ".X.\n").write("wrong", "..X\n").write("broken", "?\n");
    folder
}

#[test]
fn an_input_in_the_wrong_place_is_pointed_out() {
    let folder = guards();
    folder.run("check guards in right").exits(0);
    for command in
        ["check guards wrong in", "check guards right wrong --answer in", "view guards right in --out a.html"]
    {
        folder.run(command).exits(2).says("swapped: in reads as an input");
    }
    assert!(!folder.run("check guards broken right").exits(2).stderr.contains("swapped"));
    folder.run("check guards in right --answer in").exits(2).says("--answer names the input itself");
}

#[test]
fn an_output_swapped_with_the_answer_is_pointed_out() {
    let folder = guards();
    folder
        .run("check guards in right --answer wrong")
        .exits(1)
        .prints("right is right, so are it and --answer wrong swapped?");
    folder.run("check guards in right --answer broken").exits(2).says("swapped?");
    assert!(!folder.run("check guards in wrong --answer right").exits(1).stdout.contains("swapped"));
}

#[test]
#[cfg(unix)]
fn a_task_without_a_validator_notices_too() {
    let folder =
        crate::external::task_with("reference = 'count.sh'\nsubtask = [{ points = 1, files = ['sample.in'] }]");
    folder.write("count.sh", "#!/bin/sh\nwc -w").write("a", "5 6 7\n").write("b", "3\n").write("c", "4 4 4 4\n");
    folder.run("check t b a").exits(1).prints("swapped: a reads as an input");
    assert!(!folder.run("check t a c").exits(1).stdout.contains("swapped"));
}
