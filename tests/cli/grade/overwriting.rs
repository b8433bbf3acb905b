//! No command replaces a file that it reads, or one that odjudge did not write.

use crate::small_contest::{hand_in_all, with_set};

#[test]
fn only_odjudges_own_unread_files_are_replaced() {
    let folder = with_set();
    hand_in_all(&folder, "set", "class/Jan");
    folder.write("points.csv", "contestant,task,points,comment\nJan,comet,1,See me\n").write("www/index.html", "Home");
    let grade = |flags: &str| folder.run(&format!("grade class --tests set {flags}"));
    grade("--points points.csv --csv ./points.csv").exits(2).says("is read by this command");
    grade("--csv points.csv").exits(2).says("not written by odjudge");
    grade("--html www").exits(2).says("index.html");
    folder.run("score class/Jan --tests set --junit tasks.toml").exits(2).says("is read by this command");
    #[cfg(feature = "site")]
    folder.run("show comet --out points.csv").exits(2).says("not written by odjudge");
    assert!(folder.read("points.csv").contains("See me") && folder.read("www/index.html") == "Home");
    assert_eq!(folder.path("www").read_dir().unwrap().count(), 1);

    let all = "--csv r.csv --junit r.xml --html site";
    grade(all).exits(0);
    grade(&format!("{all} --points points.csv")).exits(0);
    // As on another machine.
    std::fs::remove_dir_all(folder.path(".cache")).unwrap();
    grade(all).exits(0);
    grade("--roster r.csv --csv r.csv").exits(2).says("is read by this command");
    folder.write("r.csv", folder.read("r.csv") + "a teacher's own row\n");
    grade(all).exits(2).says("edited since");
}
