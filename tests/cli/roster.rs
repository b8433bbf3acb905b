//! Who handed in what: rosters, platforms' downloads, resubmissions and their times.

use serde_json::{Value, json};

use crate::grade::{pages, ranking};
use crate::small_contest::{NO_TIMES, contest, hand_in_all, message, right_outputs, verdicts, with_set, zip_of};
use crate::support::Folder;

const ROSTER: &str =
    "contestant;alias;school;points\nJan Novák;;=Brno;1\nEva Černá;evicka07;Tábor;2\nDana Idle;;Zlín;3\n";

type Files = Vec<(String, Vec<u8>)>;

fn named(files: &[(String, String)], name: impl Fn(&str) -> String) -> Files {
    files.iter().map(|(path, content)| (name(path), content.clone().into_bytes())).collect()
}

/// Each platform's download, in which Jan has handed in `jan` and Eva `eva`.
fn downloads(jan: &[(String, String)], eva: &[(String, String)]) -> Vec<Files> {
    let folders = |of_jan: &str, of_eva: &str| {
        [named(jan, |path| format!("{of_jan}/{path}")), named(eva, |path| format!("{of_eva}/{path}"))].concat()
    };
    let of_comet = named(&jan[..3], |path| path.replace("comet/", ""));
    let canvas = vec![
        ("novakjan_32_2078_comet.zip".to_owned(), zip_of(of_comet)),
        ("novakjan_LATE_32_2079_planes-01.out".to_owned(), jan[3].1.clone().into_bytes()),
        ("cernaeva_33_2080_from-jan-novak.zip".to_owned(), zip_of(eva.to_vec())),
    ];
    let google = [
        named(jan, |path| format!("Homework/Jan Novák - {}", path.replace('/', "-"))),
        vec![
            ("Homework/all - Eva Černá.zip".to_owned(), zip_of(eva.to_vec())),
            ("Homework/Eva Černá.pdf".into(), vec![]),
        ],
    ];
    vec![
        folders("Nova\u{301}k Jan_101_assignsubmission_file", "Černá Eva_102_assignsubmission_file"),
        folders("Work/Submitted files/Jan Novák/HW/Version 1", "Work/Submitted files/Eva Černá/HW/Version 3"),
        folders("homework-4-submissions/homework-4-jan-novak", "homework-4-submissions/homework-4-evicka07"),
        canvas,
        google.concat(),
    ]
}

#[test]
fn each_platforms_download_works_as_it_comes() {
    let folder = contest();
    folder.write("roster.csv", ROSTER).run("generate first --roster roster.csv --out sets").exits(0);
    let (jan, eva) = (right_outputs(&folder, "sets/Jan Novák"), right_outputs(&folder, "sets/Eva Černá"));
    for (number, files) in downloads(&jan, &eva[..3]).into_iter().enumerate() {
        files.iter().for_each(|(path, content)| _ = folder.write(format!("{number}/{path}"), content));
        folder.write(format!("in-{number}/download.zip"), zip_of(files));
        for args in [
            format!("{number} --personal"),
            format!("in-{number}/download.zip --tests sets"),
            format!("in-{number} --tests sets"),
        ] {
            let results = folder.run(&format!("grade {args} --roster roster.csv --json")).exits(0).json();
            assert_eq!(
                ranking(&results),
                json!([[1, "Jan Novák", 7], [2, "Eva Černá", 3], [3, "Dana Idle", 0]]),
                "{args}"
            );
            let warnings = results["contestants"].as_array().unwrap().iter().map(|row| row["warnings"].clone());
            assert_eq!(Value::from_iter(warnings), json!([[], [], ["nothing was handed in"]]), "{args}");
            assert_eq!(results["notes"], json!([NO_TIMES]), "{args}");
        }
    }
    let results = folder.run("grade in-0/download.zip --tests sets --json").exits(0).json();
    assert_eq!(ranking(&results), json!([[1, "Jan Novák", 7], [2, "Eva Černá", 3]]));
    folder.run("score 2 --tests sets --contestant novak-jan --task planes").exits(0).prints("Total: 4 of 4");
}

#[test]
fn the_rosters_columns_reach_the_csv_and_json_but_no_page() {
    let folder = with_set();
    hand_in_all(&folder, "set", "class/NOVAK_jan");
    let line = "grade class --tests set --roster roster.csv --csv r.csv --csv-subtasks --html site";
    folder.write("roster.csv", ROSTER).run(line).exits(0).prints("Matched: `NOVAK_jan` in the class is `Jan Novák`");
    let csv = folder.read("r.csv");
    assert!(csv.contains(",warnings,comet/01,comet/02,comet/03,planes/01,school,roster points\n"), "{csv}");
    assert!(
        csv.contains(&format!("\n1,Jan Novák,7,7,3,4,0,\"whole class: {NO_TIMES}\",1,1,1,4,'=Brno,1\n2,Dana Idle,")),
        "{csv}"
    );
    let results = folder.run(&format!("{line} --json")).json();
    assert_eq!(results["contestants"][0]["roster"], json!({ "school": "=Brno", "points": "1" }));
    assert_eq!(results["matches"], json!([{ "source": "class", "written": "NOVAK_jan", "name": "Jan Novák" }]));
    assert!(!pages(&folder, "site").concat().contains("Brno"));
}

#[test]
fn what_fits_nobody_or_two_people_is_named_and_not_given_away() {
    let folder = with_set();
    for name in ["Jan Novák a Eva Černá", "Jan Novk", "Stranger/from Dana Idle"] {
        hand_in_all(&folder, "set", &format!("class/{name}"));
    }
    folder.write("roster.csv", ROSTER).write("times.csv", "contestant,time\nEva,2022-04-01 8:00\n");
    folder
        .run("grade class --tests set --roster roster.csv --times times.csv")
        .exits(0)
        .prints("1.  Jan Novák   0 / 7")
        .prints("Jan Novák a Eva Černá fits several people (`Jan Novák`, `Eva Černá`)")
        .prints("Jan Novk fits nobody in the roster, and is not graded; is it `Jan Novák`?")
        .prints("Stranger fits nobody")
        .prints("`Eva` is in the times file but fits nobody");
    folder
        .write("roster.csv", "contestant,alias\nA,x\nB,X\n")
        .run("grade class --roster roster.csv")
        .exits(2)
        .says("line 3");
    folder.write("own.zip", zip_of(right_outputs(&folder, "set"))).run("grade own.zip").exits(2).says("one person's");
}

/// The results of a class in which each of the `folders` holds all the right outputs.
fn class_of(roster: &str, folders: &[&str]) -> Value {
    let folder = with_set();
    folders.iter().for_each(|name| hand_in_all(&folder, "set", &format!("class/{name}")));
    folder.write("roster.csv", roster).run("grade class --tests set --roster roster.csv --json").exits(0).json()
}

#[test]
fn a_strangers_work_and_drafts_are_not_given_away() {
    for (folders, note) in [
        (["novakjan_32_1_x", "malypetr_40_2_Eva Cerna"], "Eva Cerna fits nobody"),
        (["Novák Jan_1_assignsubmission_file", "Malý Petr_2_assignsubmission_file_Eva Černá"], "Černá fits nobody"),
        (["Work/Submitted files/Jan Novák", "Work/Working files/Eva Černá"], "Working files holds drafts"),
    ] {
        let results = class_of(ROSTER, &folders);
        assert_eq!(ranking(&results), json!([[1, "Jan Novák", 7], [2, "Dana Idle", 0], [2, "Eva Černá", 0]]));
        assert!(results["notes"][0].as_str().unwrap().contains(note), "{results}");
    }
    let results = class_of(ROSTER, &["hw_2022_04_JanNovak", "Petr/Eva Černá", "Petr/Dana Idle"]);
    assert_eq!(ranking(&results), json!([[1, "Dana Idle", 7], [1, "Eva Černá", 7], [1, "Jan Novák", 7]]));
    assert!(results["notes"][0].as_str().unwrap().starts_with("Petr is nobody's"), "{results}");
}

#[test]
fn a_number_in_canvas_settles_namesakes_and_nothing_else() {
    let roster = "contestant,alias\nJan Novák,\nJan Novák ml.,102\nEva Černá,101\n";
    let results = class_of(roster, &["novakjan_101_1_x", "novakjan_102_2_x"]);
    assert_eq!(ranking(&results), json!([[1, "Jan Novák ml.", 7], [2, "Eva Černá", 0], [2, "Jan Novák", 0]]));
    assert!(results["notes"][0].as_str().unwrap().contains("101_1_x fits several"), "{results}");
    let results = class_of(roster, &["novakjan_103_1_x"]);
    assert_eq!(ranking(&results)[0], json!([1, "Jan Novák", 7]));
}

#[test]
fn a_roster_may_have_the_name_in_two_columns() {
    for roster in ["First name,Last name,year\nJan,Novák,3\n", "PŘÍJMENÍ;Jméno;year\nNovák;Jan;3\n"] {
        let results = class_of(roster, &["novak-jan"]);
        assert_eq!(ranking(&results), json!([[1, "Jan Novák", 7]]));
        assert_eq!(results["contestants"][0]["roster"], json!({ "year": "3" }));
    }
}

#[test]
fn the_number_that_canvas_adds_to_a_repeated_name_is_dropped() {
    let folder = with_set();
    for ((path, text), added) in right_outputs(&folder, "set").iter().zip(["", "-1", "-2", "-13"]) {
        let name = path.replace('/', "-").replace(".out", &format!("{added}.out"));
        folder.write(format!("class/novakjan_32_7_{name}"), text);
    }
    let jan = graded(folder.write("roster.csv", ROSTER), "--roster roster.csv");
    assert_eq!([&jan["points"], &jan["warnings"]], [&json!(7), &json!([])]);
}

#[test]
fn without_a_roster_the_times_file_still_finds_its_folders() {
    let folder = with_set();
    for name in ["Novák Jan_101_assignsubmission_file", "Eva", "Eva Černá"] {
        hand_in_all(&folder, "set", &format!("class/{name}"));
    }
    folder.write("times.csv", "contestant,time\nJan Novak,2022-04-05 8:00\nEva,2022-05-01 8:00\n");
    let results = folder.run("grade class --tests set --times times.csv --json").exits(0).json();
    assert_eq!(
        ranking(&results),
        json!([[1, "Eva Černá", 7], [2, "Novák Jan_101_assignsubmission_file", 1], [3, "Eva", 0]])
    );
    let own = "score 'class/Novák Jan_101_assignsubmission_file' --tests set --times times.csv --json";
    assert_eq!(folder.run(own).exits(0).json()["points"], 1);
}

/// Jan's first version has a mistake in comet/01, and his second one in comet/02 instead.
fn two_versions(first: &str, second: &str) -> Folder {
    let folder = with_set();
    for (name, mistaken) in [(first, 0), (second, 1)] {
        let mut outputs = right_outputs(&folder, "set");
        outputs[mistaken].1 = "0".to_owned();
        match name.ends_with(".zip") {
            true => _ = folder.write(format!("class/{name}"), zip_of(outputs)),
            false => outputs.iter().for_each(|(path, text)| _ = folder.write(format!("class/{name}/{path}"), text)),
        }
    }
    folder
}

fn graded(folder: &Folder, args: &str) -> Value {
    folder.run(&format!("grade class --tests set --json {args}")).exits(0).json()["contestants"][0].clone()
}

#[test]
fn the_latest_version_goes_by_the_names_and_the_best_by_the_points() {
    for (first, second) in
        [("Jan/Version 2", "Jan/Version 10/x.zip"), ("Jan.zip", "Jan (1).zip"), ("Jan/28.3.2022", "Jan/4.4.2022")]
    {
        let folder = two_versions(first, second);
        assert_eq!(verdicts(&graded(&folder, ""))[..2], ["accepted", "wrong"], "{first}");
        assert_eq!(graded(&folder, "--resubmissions best")["points"], 7, "{first}");
    }
    let folder = two_versions("Jan/old", "Jan/new");
    for args in ["", "--resubmissions latest"] {
        let jan = graded(&folder, args);
        assert_eq!(verdicts(&jan), ["malformed", "malformed", "accepted", "accepted"]);
        assert!(jan["warnings"][0].as_str().unwrap().contains("nothing tells which is later"), "{jan}");
    }
    folder.write("mine/comet/01.out", "0").write("mine/comet/01 (1).out", folder.read("set/comet/01.ans"));
    let score = folder.run("score mine --tests set --resubmissions latest --json").exits(0).json();
    assert_eq!(message(&score, 0), "the version comet/01 (1).out counts");
}

#[test]
fn a_number_alone_does_not_make_a_version_the_latest() {
    for (first, second) in
        [("Jan/v1.zip", "Jan/final.zip"), ("Jan/backup 2022-03-01", "Jan"), ("Jan/2022-03-01", "Jan")]
    {
        let jan = graded(&two_versions(first, second), "--resubmissions latest");
        assert_eq!(verdicts(&jan), ["malformed", "malformed", "accepted", "accepted"], "{first}");
    }
    let folder = two_versions("Jan/x.zip", "Jan/x2.zip");
    assert_eq!(verdicts(&graded(&folder, "--resubmissions latest"))[..2], ["accepted", "wrong"]);
    for name in ["01", "01_v2", "01_v10"] {
        folder.write(format!("mine/comet/{name}.out"), name);
    }
    let score = folder.run("score mine --tests set --resubmissions latest --json").exits(0).json();
    assert!(message(&score, 0).contains("the version comet/01_v10.out counts"), "{score}");
}

#[test]
fn score_takes_the_time_of_the_archive_that_it_is_given() {
    let folder = with_set();
    folder.write("Jan.zip", zip_of(right_outputs(&folder, "set")));
    folder.write("times.csv", "contestant,time\nJan.zip,2022-04-03 8:00\nJan (1).zip,2022-04-05 8:00\n");
    folder.run("score Jan.zip --tests set --times times.csv").exits(0).prints("Total: 7 of 7");
}

#[test]
fn a_late_correction_costs_only_its_subtask() {
    let folder = two_versions("Jan (2).zip", "Jan (1).zip");
    for rows in [
        "contestant,time,file\nJan,2022-04-03 8:00,\nJan,2022-04-05 8:00,Jan (1)\n",
        "contestant,time\nJan (2).zip,2022-04-03 8:00\nJan (1).zip,2022-04-05 8:00\n",
    ] {
        folder.write("times.csv", rows);
        let latest = graded(&folder, "--times times.csv --resubmissions latest --csv r.csv");
        assert_eq!(latest["points"], 5.333333, "{latest}");
        assert!(folder.read("r.csv").ends_with(",yes\n"));
        assert_eq!(graded(&folder, "--times times.csv --resubmissions best")["points"], 6.333333);
    }
}

#[test]
fn a_late_file_that_is_no_output_makes_no_output_late() {
    let folder = with_set();
    hand_in_all(&folder, "set", "class/Jan/Version 1");
    folder.write("class/Jan/Version 2/essay.pdf", "");
    for (first, second, points) in [("Version 1", "Version 2", 7), ("", "essay.pdf", 7), ("", "Verzion 1", 1)] {
        let rows = format!("contestant,time,file\nJan,2022-04-03 8:00,{first}\nJan,2022-04-05 8:00,{second}\n");
        assert_eq!(graded(folder.write("times.csv", rows), "--times times.csv")["points"], points, "{second}");
    }
}

#[test]
fn an_extension_moves_a_persons_deadlines() {
    let folder = with_set();
    hand_in_all(&folder, "set", "class/Jan");
    for (row, points) in [(",2 days", 7), (",47h", 1), (",6. 4. 2022 8:00", 7), ("planes,3 dny", 5), ("second,9d", 1)] {
        folder.write("times.csv", format!("contestant,time,task,extension\nJan,2022-04-06 8:00,,\nJan,,{row}\n"));
        assert_eq!(graded(&folder, "--times times.csv")["points"], points, "{row}");
    }
    folder.write("times.csv", "contestant,time,extension\nJan,,2\n");
    folder.run("grade class --times times.csv").exits(2).says("line 2: the extension `2` is neither a duration");
}

#[test]
fn several_series_have_a_subtotal_each() {
    let folder = contest();
    folder.run("generate --out set").exits(0);
    hand_in_all(&folder, "set", "class/Jan");
    let jan = graded(&folder, "--csv r.csv --html site");
    let series =
        json!([{ "id": "first", "points": 7, "max_points": 7 }, { "id": "second", "points": 0, "max_points": 10 }]);
    assert_eq!(jan["series"], series);
    assert!(
        folder.read("r.csv").ends_with(&format!(
            ",subtotal first,subtotal second\n1,Jan,7,17,3,4,0,0,\"whole class: {NO_TIMES}\",7,0\n"
        ))
    );
    assert!(pages(&folder, "site")[0].contains("Series second: 0 of 10 points"));
    folder.run("grade class --tests set").prints("7 / 17  7 / 7  0 / 10");
}

#[test]
fn a_page_has_the_hints_that_give_nothing_away() {
    let folder = with_set();
    folder.write("class/Jan/comet/01.out", folder.read("set/comet/03.ans"));
    assert_eq!(graded(&folder, "--html site"), graded(&folder, ""));
    let page = &pages(&folder, "site")[0];
    assert!(page.contains("this is the answer to subtask 3") && !page.contains("expected"), "{page}");
}
