//! `grade`: a whole class, with deadlines and every form of report.

mod again;
mod names;
mod other_inputs;
mod overwriting;
mod platforms;
mod round;
mod season;
mod teams;

use std::fs;

use serde_json::{Value, json};

use crate::small_contest::{NO_TIMES, contest, hand_in_all, message, right_outputs, verdicts, with_set, zip_of};
use crate::support::Folder;

pub fn ranking(results: &Value) -> Value {
    let contestants = results["contestants"].as_array().unwrap().iter();
    contestants.map(|contestant| json!([contestant["rank"], contestant["name"], contestant["points"]])).collect()
}

fn class_of(names: &[&str]) -> Folder {
    let folder = with_set();
    names.iter().for_each(|name| hand_in_all(&folder, "set", &format!("class/{name}")));
    folder
}

#[test]
fn ties_share_a_rank_and_a_broken_zip_costs_only_its_owner() {
    let folder = class_of(&["B", "D"]);
    let zip = zip_of(right_outputs(&folder, "set"));
    folder.write("class/A.zip", &zip).write("class/C.zip", &zip[..zip.len() / 2]);
    folder.write("class/D/planes/01.out", "0").write("class/list.txt", "").write("class/.DS_Store", "");
    let results = folder.run("grade class --json --jobs 4").exits(0).says("C: C.zip is damaged").json();
    assert_eq!(ranking(&results), json!([[1, "A", 7], [1, "B", 7], [3, "D", 3], [4, "C", 0]]));
    assert_eq!(verdicts(&results["contestants"][3]), ["malformed"; 4]);
    assert_eq!(results["notes"], json!(["list.txt is neither a folder nor a zip, and is not graded", NO_TIMES]));
    assert_eq!(folder.run("grade class --json --jobs 1").json(), results);
    assert_eq!(folder.run("grade class --json --tests set").json()["contestants"], results["contestants"]);
    folder.run("grade class/B/comet").exits(2).says("holds no contestant");
}

#[test]
fn a_folder_and_a_zip_of_one_name_are_one_contestant() {
    let folder = class_of(&["A"]);
    folder.write("class/A.zip", zip_of([("comet/01.out", "0")]));
    let results = folder.run("grade class --json").exits(0).json();
    assert_eq!(ranking(&results), json!([[1, "A", 6]]));
    assert!(message(&results["contestants"][0], 0).contains("A/comet/01.out and A.zip/comet/01.out"));
}

#[test]
fn the_deadline_and_the_one_third_rule_go_by_the_times_file() {
    let folder = class_of(&["absent", "C\u{30C}", "last second", "late", "mixed", "too late"]);
    let rows = "Hand-ins;;\r\n\r\nContestant;Task;TIME\r\n\
        Č;;4. 4. 2022 7:59\r\n\
        last second;;2022-04-04T06:00:00.900Z\r\n\
        late;;4. 4. 2022 8:00:01\r\n\
        mixed;s-1;2022-04-11 08:00\r\n\
        mixed;;2022-04-01 08:00\r\n\
        too late;first;2022-04-11T08:00:01+02:00\r\n\
        nobody;;2022-04-01 08:00\r\n;;\r\n";
    folder.write("times.csv", encoding_rs::WINDOWS_1250.encode(rows).0);
    let results =
        folder.run("grade class --times times.csv --json").exits(0).says("absent: not in the times file").json();
    let expected = json!([
        [1, "absent", 7],
        [1, "Č", 7],
        [1, "last second", 7],
        [4, "mixed", 5],
        [5, "late", 1],
        [6, "too late", 0]
    ]);
    assert_eq!(ranking(&results), expected);
    let late = &results["contestants"][4];
    assert_eq!(verdicts(late), ["accepted"; 4]);
    assert_eq!(late["tasks"][0]["subtasks"][0]["points"], 0.333333);
    assert_eq!(
        [message(late, 0), message(late, 3)],
        ["handed in late, so it earns 1/3 of the points", "handed in too late for points"]
    );
    folder
        .run("grade class --times times.csv")
        .exits(0)
        .prints("read in Europe/Prague")
        .prints("`nobody` is in the times file");
}

#[test]
fn an_unclear_times_file_is_refused_at_its_line() {
    let folder = class_of(&["A"]);
    for (row, cause) in [
        ("A,4/5/2022 7:59,", "not a clear date"),
        ("A,2022-04-04 7:59,komet", "did you mean `comet`?"),
        (",2022-04-04 7:59,", "name is missing"),
    ] {
        folder.write("times.csv", format!("contestant,time,task\n{row}\n"));
        folder.run("grade class --times times.csv").exits(2).says("times.csv: line 2").says(cause);
    }
}

#[test]
fn a_copied_output_is_wrong_on_personal_inputs() {
    let folder = contest();
    folder
        .write("roster.csv", "contestant\nČ\ncopier\nidle\n")
        .run("generate first --roster roster.csv --out sets")
        .exits(0);
    ["C\u{30C}", "copier"].iter().for_each(|name| hand_in_all(&folder, "sets/Č", &format!("class/{name}")));
    for args in ["--tests sets", "--personal"] {
        let results = folder.run(&format!("grade class {args} --json")).exits(0).json();
        assert_eq!(ranking(&results), json!([[1, "Č", 7], [2, "copier", 0]]), "{args}");
    }

    hand_in_all(&folder, "sets/idle", "class/iddle");
    let results = folder.run("grade class --tests sets --json").exits(2).says("did you mean `idle`?").json();
    assert_eq!(results["contestants"][0]["points"], 7);
    assert_eq!(verdicts(&results["contestants"][2]), ["judge-error"; 4]);
}

#[test]
#[cfg(unix)]
fn names_stay_text_in_every_report() {
    let folder = class_of(&["=1+1", "<script>&\"\x1B", "index"]);
    folder.write("class/index/planes/01.out", "0 ".repeat(10));
    let shown = folder.run("grade class --csv out/r.csv --junit out/r.xml --html out/site").exits(0).stdout;
    assert!(shown.contains("<script>&\"\\x1B"));
    assert!(
        folder
            .read("out/r.csv")
            .starts_with("\u{FEFF}rank,contestant,points,max_points,comet,planes,judge_errors,warnings\n")
    );
    assert!(folder.read("out/r.csv").contains("\n1,'=1+1,7,7,3,4,0,\n"));
    assert!(folder.read("out/r.xml").contains(r#"name="&lt;script&gt;&amp;&quot;\x1B.comet""#));

    let pages: Vec<_> = fs::read_dir(folder.path("out/site")).unwrap().map(|page| page.unwrap().file_name()).collect();
    assert_eq!(pages.len(), 4);
    for page in pages.iter().map(|page| page.to_str().unwrap()) {
        let html = folder.read(format!("out/site/{page}"));
        assert!(!html.contains("<script") && !html.contains("expected"), "{page}");
        assert!(page == "index.html" || folder.read("out/site/index.html").contains(&format!("href=\"{page}\"")));
    }
}

/// The scoreboard's pages, the index last.
pub fn pages(folder: &Folder, site: &str) -> Vec<String> {
    let mut paths = Vec::from_iter(fs::read_dir(folder.path(site)).unwrap().map(|page| page.unwrap().path()));
    paths.sort();
    paths.iter().map(|path| folder.read(path)).collect()
}

#[test]
fn warnings_reach_every_report() {
    let folder = class_of(&["A", "B", ".C"]);
    folder.write("class/A/Version 1/comet/01.out", "0").write("class/D.7z", b"7z\xBC\xAF");
    folder.write("class/comet-01.out", "0").write("class/secret.seed", "s");
    fs::create_dir(folder.path("class/E")).unwrap();
    let ran = folder.run("grade class --csv r.csv --html site").exits(0).prints("1 warning");
    let (csv, site) = (folder.read("r.csv"), pages(&folder, "site"));
    for report in [ran.stdout + &ran.stderr, csv.clone(), site.concat()] {
        for text in [
            "Version 1/comet/01.out and comet/01.out",
            "D.7z seems to be a 7-Zip archive",
            "comet-01.out is neither",
            ".C is hidden",
            "no output was found",
        ] {
            assert!(report.contains(text), "no {text:?} in {report}");
        }
    }
    assert_eq!(site.last().unwrap().matches("1 warning").count(), 3);
    assert!(csv.contains("secret.seed") && !site.concat().contains("secret.seed"));
    assert_eq!(csv.lines().count(), 5);
}

#[test]
fn a_whole_class_in_one_archive_is_not_taken_for_a_person_in_silence() {
    let folder = with_set();
    let zip = zip_of([("a/comet/01.out", "0"), ("b/comet/02.out", "0")]);
    let results = folder.write("class/bulk.zip", zip).run("grade class/bulk.zip --json").exits(0).json();
    assert_eq!(ranking(&results), json!([[1, "a", 0], [1, "b", 0]]));
    folder.run("grade class").exits(0).says("bulk: outputs from 2 places, such as a and b");
    hand_in_all(&folder, "set", "alone/A/all");
    folder.write("alone/A.zip", zip_of([("all/comet/01.out", folder.read("set/comet/01.ans"))]));
    assert_eq!(folder.run("grade alone --json").json()["contestants"][0]["warnings"], json!([]));
}

#[test]
fn a_broken_archive_beside_its_owners_folder_costs_nothing() {
    let folder = class_of(&["A"]);
    let results = folder.write("class/A.tgz", b"\x1F\x8B").run("grade class --json").says("A.tgz is damaged").json();
    assert_eq!(ranking(&results), json!([[1, "A", 7]]));
}

#[test]
#[cfg(target_os = "linux")]
fn folders_whose_names_are_not_utf_8_stay_different_people() {
    use std::os::unix::ffi::OsStrExt;
    let folder = class_of(&["A", "B"]);
    folder.write("class/B/planes/01.out", "0");
    for (old, new) in [("class/A", b"class/\xC8a"), ("class/B", b"class/\xD8a")] {
        fs::rename(folder.path(old), folder.path(std::ffi::OsStr::from_bytes(new))).unwrap();
    }
    let results = folder.run("grade class --json").exits(0).says("not in UTF-8").json();
    assert_eq!(ranking(&results), json!([[1, "\\xC8a", 7], [2, "\\xD8a", 3]]));
}

#[test]
fn nearly_all_wrong_says_what_may_have_happened() {
    let folder = class_of(&["A", "B", "C"]);
    folder.write("roster.csv", "contestant\nA\nB\nC\n");
    folder.run("generate first --seed other --out other").exits(0);
    folder.run("generate first --roster roster.csv --out sets").exits(0);
    for (args, cause) in [
        ("--seed other", "the seed may be another, or the generator"),
        ("--personal", "they may be for a secret seed"),
        ("--tests other", "may not be the one that was handed out"),
        ("--tests sets", "may not be the one that was handed out"),
    ] {
        folder.run(&format!("grade class {args} --keep-inputs")).exits(0).prints("3 of 3 for comet/02").prints(cause);
    }
    folder.write("class/A/comet/01.out", "0").write("class/B/comet/01.out", "0");
    assert_eq!(folder.run("grade class --json").json()["notes"], json!([NO_TIMES]));
    folder.write("class/C/comet/01.out", "0").run("grade class").prints("wrong (3 of 3 for comet/01)");
}

#[test]
#[cfg(target_os = "linux")]
fn files_are_written_though_stdout_is_full() {
    let folder = class_of(&["A"]);
    for line in ["grade class --csv r.csv --junit r.xml --html site", "score class/A --junit s.xml"] {
        let ran = folder.command(line.split(' ')).stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(ran.status.code(), Some(2));
    }
    assert!(folder.read("r.csv").contains("1,A,7"));
    assert!(["r.xml", "s.xml", "site/index.html"].iter().all(|name| folder.path(name).exists()));
}

#[test]
fn the_pages_of_people_who_are_gone_are_removed() {
    let folder = class_of(&["Stays", "Leaves"]);
    folder.run("grade class --html site").exits(0);
    let page = pages(&folder, "site").into_iter().find(|page| page.contains("<h1>Stays")).unwrap();
    folder.write("site/copy.html", page).write("site/contestant-0123456789abcdef.html", "the organizer's own");
    fs::remove_dir_all(folder.path("class/Leaves")).unwrap();
    folder.run("grade class --html site").exits(0);
    let site = pages(&folder, "site");
    assert_eq!(site.len(), 4);
    assert!(!site.concat().contains("Leaves"));
}

#[test]
fn a_published_page_does_not_tell_the_place_on_a_fixed_input() {
    let folder = Folder::new();
    let toml = "format = 1\n[[task]]\nid = \"echo\"\nreference = \"echo.py\"\ngenerator = \"make.py\"\n\
        subtask = [{ points = 1, files = [\"fixed.in\"] }, { points = 1 }]\n";
    folder.write("tasks.toml", toml).write("echo.py", "print(input())").write("make.py", "print(1, 2)");
    folder.write("fixed.in", "1 2\n").write("class/A/echo/01.out", "1 3").write("class/A/echo/02.out", "1 3");
    let results = folder.run("grade class --html site --json").exits(0).json();
    assert_eq!(verdicts(&results["contestants"][0]), ["wrong"; 2]);
    assert!(message(&results["contestants"][0], 0).contains("column 3"));
    let page = &pages(&folder, "site")[0];
    assert_eq!([page.matches("the place is not told").count(), page.matches("column 3").count()], [1, 1]);
}

#[test]
fn a_time_that_daylight_saving_skips_is_named() {
    let folder = class_of(&["A"]);
    folder.write("times.csv", "contestant,time\nA,27. 3. 2022 2:30\n");
    folder
        .run("grade class --times times.csv")
        .exits(0)
        .prints("`A`, 2022-03-27 02:30, does not exist in Europe/Prague");
}
