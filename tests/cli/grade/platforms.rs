//! A platform's tables, in and out, and private feedback.

use std::io::{Cursor, Read};

use calamine::{Data, Reader};
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::json;

use super::round::graded;
use crate::small_contest::{contest, hand_in_all, right_outputs, with_set, zip_of};
use crate::support::Folder;

fn with_tables() -> Folder {
    let folder = contest();
    folder.copy_in("tests/tables", "");
    folder
}

#[test]
fn moodles_worksheet_is_the_roster_the_times_and_the_gradebook() {
    let folder = with_tables();
    // The inputs were handed out with the worksheet of another assignment.
    folder.write("old.csv", folder.read("moodle.csv").replace("Participant 10", "Participant 5"));
    folder.run("generate first --roster old.csv").exits(0);
    hand_in_all(&folder, "tests/Jan Novák (novak)", "class/Jan Novák_101_assignsubmission_file");
    hand_in_all(&folder, "tests/Jan Novák (novak2)", "class/Novák Jan_102_assignsubmission_file");
    let ranking = json!([[1, "Jan Novák (novak)", 7], [2, "Jan Novák (novak2)", 1], [3, "Dana Idle", 0]]);
    assert_eq!(graded(&folder, "--roster moodle.csv --gradebook marks.csv"), ranking);
    let mut marked = folder.read("moodle.csv").replace("grading\",,", "grading\",7,").replace(",3.00,", ",1,");
    marked = marked.replace("submission\",,", "submission\",0,");
    assert_eq!(folder.read("marks.csv"), marked);
    folder.run("grade class --roster moodle.csv --gradebook moodle.csv").exits(2).says("is read by this command");
}

#[test]
fn a_czech_worksheet_gets_decimal_commas_and_an_open_result_no_mark() {
    let folder = with_tables();
    folder.run("generate first").exits(0);
    hand_in_all(&folder, "tests", "class/Jan Novák_101_assignsubmission_file");
    folder.write("class/Jan Novák_101_assignsubmission_file/comet/01.out", "-1");
    folder.write("class/Dana Idle/old/comet/01.out", "-1").write("class/Dana Idle/new/comet/01.out", "-2");
    folder.run("grade class --roster moodle-cs.csv --gradebook marks.csv").exits(0).says("`Dana Idle` gets no mark");
    assert_eq!(
        folder.read("marks.csv"),
        folder.read("moodle-cs.csv").replace("hodnocení\",,", "hodnocení\",\"0,66667\",")
    );
}

#[test]
fn canvass_gradebook_gets_the_marks_in_the_chosen_column() {
    let folder = with_tables();
    folder.run("generate first").exits(0);
    let outputs = right_outputs(&folder, "tests");
    folder
        .write("class/novakjan_3202_77_a.zip", zip_of(outputs[..2].to_vec()))
        .write("class/novakjan_3201_78_a.zip", zip_of(outputs));
    let grade = |flags: &str| folder.run(&format!("grade class --roster canvas.csv --gradebook marks.csv {flags}"));
    grade("").exits(2).says("`Task 1 (501)`, `Round (502)`");
    assert!(!grade("--gradebook-column round").exits(0).stdout.contains("Test"));
    assert_eq!(
        folder.read("marks.csv"),
        folder.read("canvas.csv").replace("9.00,,", "9.00,7,").replace("3B,,,", "3B,,2,")
    );
    grade("--gradebook-column 501").exits(0).says("the platform's maximum is 10");
}

#[test]
fn github_classrooms_roster_finds_the_repositories() {
    let folder = with_tables();
    folder.run("generate first").exits(0);
    hand_in_all(&folder, "tests", "class/sorting-honza-n");
    assert_eq!(graded(&folder, "--roster github.csv"), json!([[1, "Jan Novák", 7], [2, "Dana Idle", 0]]));
    folder.run("grade class --roster github.csv --gradebook marks.csv").exits(2).says("grading worksheet");
}

#[test]
fn names_and_times_go_by_their_ordinary_titles_in_any_kind_of_file() {
    let folder = with_set();
    hand_in_all(&folder, "set", "class/Jan Novák");
    let late = json!([[1, "Jan Novák", 1]]);
    for (titles, name) in
        [("Name", "Jan Novák"), ("Příjmení a jméno", "Novák Jan"), ("firstname;lastname", "Jan;Novák")]
    {
        folder.write("t.csv", format!("{titles};date;time;task;points\n{name};4. 4. 2022;8:01;first;\n"));
        folder.write("p.csv", format!("{titles};task;points\n{name};planes;2,5\n"));
        assert_eq!(graded(&folder, "--tests set --roster t.csv --times t.csv --points p.csv")[0][2], 3.5, "{titles}");
    }

    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Notes").unwrap();
    let sheet = workbook.add_worksheet().write(1, 1, "Třída 3.A").unwrap().write_row(3, 1, ["Jméno", "time"]).unwrap();
    let time = ExcelDateTime::parse_from_str("2022-04-04 08:00:01").unwrap();
    sheet
        .write(4, 1, "Jan Novák")
        .unwrap()
        .write_with_format(4, 2, &time, &Format::new().set_num_format("m/d/yy h:mm"))
        .unwrap();
    folder.write("t.xlsx", workbook.save_to_buffer().unwrap());
    let ods = [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", include_str!("../../tables/times-ods.xml")),
    ];
    folder.write("t.ods", zip_of(ods));
    for file in ["t.xlsx", "t.ods"] {
        assert_eq!(graded(&folder, &format!("--tests set --roster {file} --times {file}")), late, "{file}");
    }
}

#[test]
fn a_loose_output_may_follow_a_title_and_a_date() {
    let folder = with_set();
    for (path, text) in right_outputs(&folder, "set") {
        let own = path.replace('/', "-");
        folder.write(format!("class/HW4_Ema Tichá_attempt_2030-10-22-09-30-07_{own}"), &text);
        folder.write(format!("class/HW4_Ema Tichá_attempt_2030-10-21-19-30-07_{own}"), "0");
        folder.write(format!("class/1003-555 - Petr Král - Oct 2, 2030 900 AM - {own}"), text);
    }
    folder.write("roster.csv", "Name\nEma Tichá\nPetr Král\n");
    assert_eq!(graded(&folder, "--tests set --roster roster.csv"), json!([[1, "Ema Tichá", 7], [1, "Petr Král", 7]]));
}

#[test]
fn the_workbook_has_real_numbers_and_no_formula() {
    let folder = with_set();
    hand_in_all(&folder, "set", "class/=1+1");
    folder.write("p.csv", "contestant,task,points\n=1+1,planes,2.5\n");
    folder.run("grade class --tests set --points p.csv --xlsx r.xlsx").exits(0);
    let mut workbook: calamine::Xlsx<_> = calamine::open_workbook(folder.path("r.xlsx")).unwrap();
    let row = workbook.worksheet_range("Results").unwrap().rows().nth(1).unwrap()[..3].to_vec();
    assert_eq!(row, [Data::Float(1.0), Data::String("=1+1".into()), Data::Float(5.5)]);
    assert!(workbook.worksheet_formula("Results").unwrap().is_empty());
    folder.run("grade class --tests set --xlsx r.xlsx").exits(0);
}

#[test]
fn feedback_is_private_in_the_pupils_language_and_packed_for_moodle() {
    let folder = with_set();
    hand_in_all(&folder, "set", "class/Jan Novák_101_assignsubmission_file");
    folder.write("class/Eva Černá_102_assignsubmission_file/comet/01.out", "<i>");
    folder.write("roster.csv", "contestant,language\nJan Novák,\nEva Černá,cs\nDana Idle,\n");
    folder.write("p.csv", "contestant,task,points,comment\nEva Černá,comet,,<b>Zkus</b> to znovu\n");
    folder.run("grade class --tests set --roster roster.csv --points p.csv --feedback out").exits(0);
    let (eva, jan) = (folder.read("out/Eva Černá.html"), folder.read("out/Jan Novák.html"));
    assert!(eva.contains("&#60;b&#62;Zkus") && eva.contains("lang=\"cs\"") && eva.contains("chybí"), "{eva}");
    assert!(eva.contains("<code>&#60;i&#62;</code>") && !eva.contains('`'), "{eva}");
    assert!(!eva.contains("Jan") && !eva.contains("index.html"), "{eva}");
    assert!(jan.contains("7 of 7 points") && !jan.contains("Zkus") && !jan.contains("Rank"), "{jan}");

    let mut zip =
        zip::ZipArchive::new(Cursor::new(std::fs::read(folder.path("out/moodle-feedback.zip")).unwrap())).unwrap();
    let mut packed = String::new();
    zip.by_name("Eva Černá_102_assignsubmission_file_feedback.html").unwrap().read_to_string(&mut packed).unwrap();
    assert!(packed == eva && zip.len() == 2);
}
