//! The guides work as they are written.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use crate::grade::pages;
use crate::support::{Folder, Ran, repository};

/// The contents of the code blocks in this language, joined.
pub fn blocks(page: &str, language: &str) -> String {
    page.split(&format!("```{language}\n")).skip(1).map(|block| block.split("```").next().unwrap()).collect()
}

pub fn shell(folder: &Folder, script: &str) -> Ran {
    let programs = Path::new(env!("CARGO_BIN_EXE_odjudge")).parent().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-exc", script]).current_dir(folder.path("")).env_remove("ODJUDGE_SEED");
    shell.env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()));
    Ran::of(shell.env("ODJUDGE_CACHE", folder.path(".cache")), b"")
}

/// Follows a page: runs its `sh` blocks, adds each block that names a file to that file, and looks for its `text` blocks
/// in the output. `meanwhile` has scripts for what a reader does elsewhere, each before the block that has some text.
fn follow(page: &str, folder: &Folder, meanwhile: &[(&str, &str)]) {
    let page = std::fs::read_to_string(repository("docs").join(page)).unwrap();
    let (mut script, mut shown, mut meanwhile) = (String::new(), Vec::new(), meanwhile.iter().peekable());
    for (head, body) in page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()) {
        script.extend(meanwhile.next_if(|(text, _)| body.contains(text)).map(|(_, steps)| format!("({steps})\n")));
        match head.split_once(' ') {
            Some((_, file)) => script += &format!("mkdir -p \"$(dirname {file})\"; cat >> {file} <<'END'\n{body}END\n"),
            None if head == "sh" => script += body,
            None if head == "text" => shown.push(body),
            // The series, in place of the one that `init` wrote.
            None => {
                script += &format!(
                    "sed -i.old '/^\\[\\[series/d; /series-1/d' tasks.toml; cat >> tasks.toml <<'END'\n{body}END\n"
                )
            }
        }
    }
    assert!(meanwhile.next().is_none() && !shown.is_empty());
    let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    let printed = shell(folder, &script).exits(0).stdout;
    for text in shown {
        assert!(words(&printed).contains(&words(text)), "no {text:?} in:\n{printed}");
    }
}

#[test]
fn getting_started() {
    follow("getting-started.md", &Folder::new(), &[]);
}

#[test]
fn writing_a_task() {
    follow("guides/write-a-task.md", &Folder::new(), &[]);
}

#[test]
fn checking_in_ci() {
    follow("guides/ci.md", &Folder::new(), &[]);
}

#[test]
fn taking_a_ready_task() {
    let folder = crate::kattis::package("type: scoring", &["subtask1/1", "subtask2/1"]);
    folder.write("twice/data/testdata.yaml", "grader_flags: ignore_sample");
    std::fs::rename(folder.path("twice"), folder.path("d1000000")).unwrap();
    let last_year = "odjudge init ../last-year; sed -i.old 's/\"profit\"/\"sum\"/' ../last-year/tasks.toml";
    follow("guides/ready-made.md", &folder, &[("last-year", last_year)]);
}

#[test]
fn a_round_ends_in_marks_and_keeps_pupils_data_private() {
    let folder = Folder::new();
    let worksheet = "Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade)\n\
                     Participant 1,Eva Černá,Submitted,,10.00,\"Wednesday, 3 April 2030, 9:30 PM\",-\n\
                     Participant 2,Jan Novák,Submitted,,10.00,\"Friday, 5 April 2030, 9:30 AM\",-\n";
    folder.write("worksheet.csv", worksheet);
    let moodle = r#"id=0; for name in 'Eva Černá' 'Jan Novák'; do
            id=$((id + 1)); own="../moodle/${name}_${id}_assignsubmission_file/profit"; mkdir -p "$own"
            for n in 01 02; do python3 profit/solve.py < "handout/$name/profit/$n.in" > "$own/$n.out"; done
        done
        python3 -m zipfile -c download.zip ../moodle/*; cp ../worksheet.csv ."#;
    follow("guides/round.md", &folder, &[("download.zip", moodle)]);
    assert!(folder.read("contest/marks.csv").contains("Jan Novák,Submitted,10"));
    assert!(folder.read("contest/feedback/Jan Novák.html").contains("You were ill"));
    assert!(!pages(&folder, "contest/scoreboard").concat().contains("You were ill"));
    let staged = shell(&folder, "cd contest; git init -q; git add -A; git grep -l --cached Nov || true").exits(0);
    assert_eq!(staged.stdout, "");
}

#[test]
fn the_starters_workflow_passes_in_a_fresh_clone_of_a_new_contest() {
    let folder = Folder::new();
    let clone = "odjudge init contest; cd contest; odjudge generate --out tests
        git init -q; git add .; git checkout-index --all --prefix=../clone/";
    shell(&folder, clone).exits(0);
    let recipe = folder.read("clone/.github/workflows/verify.yml");
    assert!(!folder.path("clone/secret.seed").exists() && !folder.path("clone/tests").exists());

    let workflow = yaml_rust2::YamlLoader::load_from_str(&recipe).unwrap();
    let steps = workflow[0]["jobs"]["verify"]["steps"].as_vec().unwrap();
    let commands = steps.iter().filter_map(|step| step["run"].as_str()).filter(|run| !run.starts_with("cargo install"));
    let script = format!("cd clone\n{}", Vec::from_iter(commands).join("\n"));
    shell(&folder, &script).exits(0).prints("No check failed");
    assert!(folder.read("clone/verify.xml").contains("failures=\"0\""));
}
