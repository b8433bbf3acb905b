//! A contestant with only the handout: `run`, `pack` and `view` there, and what the handout may hold.

use serde_json::{Value, json};

use crate::support::Folder;

const CONTEST: &str = r#"
seed_file = "secret.seed"
[[task]]
id = "sum"
samples = "sample.in"
generator = { source = "generate.py", args = "{seed}" }
reference = "solve.py"
subtask = [{ points = 1 }, { points = 2, inputs = 2 }]
"#;
const SOLVE: &str = "print(sum(map(int, input().split())))";

fn sums() -> Folder {
    let folder = Folder::new();
    folder.write("tasks.toml", CONTEST).write("secret.seed", "secret").write("sample.in", "1 2\n");
    folder.write("generate.py", "import sys\nprint(int(sys.argv[1], 16), 7)").write("solve.py", SOLVE);
    folder
}

fn names(folder: &Folder, inner: &str) -> Vec<String> {
    let top = folder.path(inner);
    let files = walkdir::WalkDir::new(&top).sort_by_file_name().into_iter().map(Result::unwrap);
    let files = files.filter(|entry| entry.file_type().is_file());
    files.map(|entry| entry.path().strip_prefix(&top).unwrap().to_str().unwrap().replace('\\', "/")).collect()
}

/// A copy of the handout, far from the contest.
pub fn take_home(contest: &Folder, handout: &str) -> Folder {
    let home = Folder::new();
    for name in names(contest, handout) {
        home.write(&name, std::fs::read(contest.path(handout).join(&name)).unwrap());
    }
    home
}

fn column(result: &Value, field: &str) -> Value {
    result["outputs"].as_array().unwrap().iter().map(|output| output[field].clone()).collect()
}

/// Packs the outputs, and gives the points that the organizer then finds.
fn hand_in(home: &Folder, contest: &Folder, name: &str) -> Value {
    home.run("pack --out mine.zip");
    contest.write(format!("class/{name}.zip"), std::fs::read(home.path("mine.zip")).unwrap());
    let result = contest.run("grade class --json").exits(0).json();
    let own = result["contestants"].as_array().unwrap().iter().find(|own| own["name"] == name).unwrap();
    assert_eq!(own["warnings"], json!([]));
    own["points"].clone()
}

#[test]
fn a_pupil_runs_packs_and_gets_the_points_for_their_own_inputs() {
    let contest = sums();
    contest.write("roster.csv", "name\nAda\nBob\n").run("generate --roster roster.csv").exits(0);
    let home = take_home(&contest, "handout/Bob");
    assert!(home.read("README.md").contains("odjudge pack") && home.read("README.cs.md").contains("zadání"));
    assert_eq!(home.read("sum/sample.out"), "3\n");
    home.run("pack --out mine.zip").exits(2).says("no output to pack");

    home.write("mine.py", SOLVE).run("run sum --subtask 2 -- mine.py").exits(0).prints("not checked");
    home.run("pack --out mine.zip").exits(1).prints("2 of 3").prints("Missing: sum/01.out");
    let ran = home.run("run sum --json -- mine.py").exits(0).json();
    assert_eq!(ran["samples"][0]["verdict"], "accepted");
    assert_eq!(column(&ran, "file"), json!(["sum/01.out", "sum/02.out", "sum/02-2.out"]));
    assert_eq!(column(&ran, "verdict"), json!(["unchecked", "unchecked", "unchecked"]));
    assert_eq!(hand_in(&home, &contest, "Bob"), 3);

    // A saved output is no expected one.
    home.run("check sum sum/01.in sum/01.out").exits(2).prints("only the organizers can check");
    home.run("check sum sum/sample.in sum/01.out").exits(1).prints("wrong");
    assert_eq!(home.run("show sum").exits(0).stdout, home.read("sum/statement.md"));
}

#[test]
fn a_failed_run_replaces_nothing_and_no_run_replaces_work_by_hand() {
    let contest = sums();
    contest.run("generate").exits(0);
    let home = take_home(&contest, "handout");
    contest.run("run sum --tasks handout -- solve.py").exits(0).says("the handout that the class gets");
    assert_eq!(home.write("mine.py", SOLVE).run("run sum -- mine.py").exits(0).stderr, "");
    let right = home.read("sum/01.out");
    for (program, why) in [
        ("print(5); exit(1)", "crashed"),
        ("input()", "the file is empty"),
        ("input(); print(4)", "fails a sample"),
        ("import sys; sys.stdout.buffer.write(bytes(9))", "malformed"),
    ] {
        home.write("bad.py", program).run("run sum -- bad.py").exits(1).prints(why).prints("saved: 0 of 3");
        assert_eq!(home.read("sum/01.out"), right);
    }

    // On another computer, odjudge still knows its own files.
    let school = take_home(&home, "");
    std::fs::remove_dir_all(school.path(".cache")).unwrap();
    school.write("sum/02.out", "by hand").write("spaced.py", format!("{SOLVE}; print()"));
    let ran = school.run("run sum --json -- spaced.py").exits(1).json();
    assert_eq!((column(&ran, "saved"), school.read("sum/02.out")), (json!([true, false, true]), "by hand".into()));
    school.write("mine.zip", "mine").run("pack --out mine.zip").exits(2).says("not written by odjudge");

    std::fs::rename(home.path("sum/01.out"), home.path("sum/1.OUT.txt")).unwrap();
    assert_eq!(hand_in(&home, &contest, "Ada"), 3);
    home.write("sum/01.in", home.read("sum/01.in").replace('\n', "\r\n")).run("run sum -- mine.py").exits(0);
    home.run("pack --out mine.zip").exits(2).says("both 01.out and 1.OUT.txt");
    home.write("sum/01.in", "1 1\n").run("run sum -- mine.py").exits(2).says("not the input that was handed out");
}

#[test]
fn the_best_valid_output_of_each_input_stays() {
    let contest = Folder::new();
    contest.run("init . --kind optimisation").exits(0);
    contest.run("generate").exits(0).says("tour/draw.py, tour/judge.py");
    let programs = Vec::from_iter(names(&contest, "handout").into_iter().filter(|name| name.ends_with(".py")));
    assert_eq!(programs, ["tour/tools/tour/draw.py", "tour/tools/tour/judge.py"]);

    let home = take_home(&contest, "handout");
    let run = |program: &str| home.write("mine.py", program).run("run tour --json -- mine.py").json();
    let [long, short] = ["in_order", "nearest"].map(|name| contest.read(format!("tour/{name}.py")));
    let first = run(&long);
    let second = run(&short);
    assert_eq!(column(&second, "saved"), json!([true, true]));
    assert_eq!(column(&second, "best"), column(&second, "value"));
    let (third, invalid) = (run(&long), run("print(1)"));
    assert_eq!(column(&third, "value"), column(&first, "value"));
    assert_eq!(column(&invalid, "verdict"), json!(["wrong", "wrong"]));
    for later in [third, invalid] {
        assert_eq!(
            (column(&later, "best"), column(&later, "saved")),
            (column(&second, "value"), json!([false, false]))
        );
    }
    assert_eq!(hand_in(&home, &contest, "Ada"), 10);
    home.run("view tour tour/01.in tour/01.out --out round.svg").exits(0).prints("may get fewer points");
    assert_eq!(home.read("round.svg").matches("<circle").count(), 20);
    home.write("tour/02.out", "1 2").run("pack --out mine.zip").exits(1).prints("tour/02.out  wrong");

    contest.write("tasks.toml", contest.read("tasks.toml").replace(", public = true", "")).run("generate").exits(0);
    assert!(!contest.path("handout/tour/tools/tour/judge.py").exists());
    let home = take_home(&contest, "handout");
    home.write("mine.py", long).run("run tour -- mine.py").exits(0).prints("may be right too");
    home.run("view tour tour/01.in tour/01.out --out round.html").exits(0);
}

#[test]
fn a_public_judge_takes_its_helpers_along_but_no_secret() {
    let contest = sums();
    let judge = "judge = { source = 'judge.py', args = '{input} {factor}', needs_answer = false, public = true }\n\
                 params = { factor = 1, trap = 'hidden-shape' }\nsubtask";
    contest.write("tasks.toml", CONTEST.replace("subtask", judge)).write("codes.txt", "43 42");
    contest.write("helper.py", "codes = [int(word) for word in open('codes.txt').read().split()]");
    let judge = "import sys, helper\nright = sum(map(int, open(sys.argv[1]).read().split())) * int(sys.argv[2])\n\
                 exit(helper.codes[input() == str(right)])";
    contest.write("judge.py", judge).run("generate").exits(0);
    let home = take_home(&contest, "handout");
    assert!(!home.read("handout.toml").contains("hidden-shape"));
    let ran = home.write("mine.py", SOLVE).run("run sum --json -- mine.py").exits(0).json();
    assert_eq!(column(&ran, "verdict"), json!(["accepted", "accepted", "accepted"]));

    for (line, secret) in
        [("import solve", "solve.py"), ("open('secret.seed')", "secret.seed"), ("open('tests/sum/01.ans')", "01.ans")]
    {
        contest
            .write("judge.py", format!("{judge}\n{line}"))
            .run("generate")
            .exits(2)
            .says(secret)
            .says("must stay secret");
    }
    contest.write("tasks.toml", contest.read("tasks.toml").replace("args = '{input} {factor}', ", ""));
    let seeded = "import sys\nexit(43 if sys.argv[2] == '-' else 42)";
    contest.write("judge.py", seeded).run("generate").exits(2).says("depends on the generator's seed");
}

#[test]
fn a_built_in_task_is_checked_on_the_handouts_inputs_and_never_on_practice_ones() {
    let contest = Folder::new();
    contest.run("generate comet --seed secret").exits(0);
    let home = take_home(&contest, "handout");
    let solve = ["run", "comet", "--json", "--", env!("CARGO_BIN_EXE_odjudge"), "solve", "comet", "-"];
    let from = |inner: &str| crate::support::Ran::of(home.command(solve).current_dir(home.path(inner)), b"").exits(0);
    assert_eq!(column(&from("comet").json(), "verdict"), json!(["accepted"; 4].to_vec()));
    assert_eq!(home.read("comet/02.out"), contest.read("tests/comet/02.ans"));
    assert_eq!(home.run("score . --json").exits(0).json()["warnings"], json!([]));
    home.write("mine.py", "input(); print(0)").run("run guards -- mine.py").exits(2).says("no task `guards`");
    home.run("stress comet -- mine.py").exits(1);
    home.run("run comet --seed other -- mine.py").exits(2).says("its own inputs");
    home.run("generate").exits(2).says("is a handout");

    // As an earlier odjudge wrote it.
    std::fs::remove_file(home.path("handout.toml")).unwrap();
    assert_eq!(column(&from("").json(), "verdict"), json!(["unchecked"; 4].to_vec()));
    std::fs::remove_dir_all(contest.path("tests")).unwrap();
    contest.run("run comet -- mine.py").exits(2).says("go into your handout");
}

#[test]
fn a_kattis_packages_handout_checks_the_samples() {
    let contest = Folder::new();
    contest.write("tasks.toml", "[[task]]\nfolder = 'add'\n").write("add/problem.yaml", "name: Add\n");
    contest.write("add/problem_statement/problem.en.tex", "Add.").write("add/attachments/tool.txt", "x");
    for (name, input, answer) in
        [("sample/1", "1 2\n", "3\n"), ("secret/1", "2 2\n", "4\n"), ("secret/2", "5 2\n", "7\n")]
    {
        contest.write(format!("add/data/{name}.in"), input).write(format!("add/data/{name}.ans"), answer);
    }
    contest.run("generate").exits(0);
    let home = take_home(&contest, "handout");
    home.write("bad.py", "input(); print(9)").run("run add -- bad.py").exits(1).prints("Sample 1  wrong");
    home.write("mine.py", SOLVE).run("run add -- mine.py").exits(0).prints("saved: 2 of 2");
    assert_eq!(hand_in(&home, &contest, "Ada"), contest.run("score class/Ada.zip --json").json()["max_points"]);
}

#[test]
fn any_folder_of_inputs_gets_its_outputs() {
    let folder = Folder::new();
    folder.write("mine.py", SOLVE).run("run --inputs . -- mine.py").exits(2).says("no .in file");
    folder.write("in/10.in", "\u{FEFF}1 2\r\n").write("in/2.IN", "3 4").write("in/bad.in", "x").write("in/own.in", "1");
    folder.write("in/own.out", "theirs").write("in/sample.in", "2 2").write("in/sample.out", "4");
    let ran = folder.run("run --inputs in --json -- mine.py").exits(1).json();
    assert_eq!(column(&ran, "file"), json!(["2.out", "10.out", "bad.out", "own.out"]));
    assert_eq!(
        (column(&ran, "saved"), &ran["samples"][0]["verdict"]),
        (json!([true, true, false, false]), &json!("accepted"))
    );
    assert_eq!(
        ["2", "10", "own"].map(|name| folder.read(format!("in/{name}.out")).trim().to_owned()),
        ["7", "3", "theirs"]
    );
    assert!(!folder.path("in/bad.out").exists());
}

#[test]
fn a_handout_of_format_1_still_works() {
    let home = Folder::new();
    home.copy_in("tests/formats/handout-1", "").write("mine.py", "print(2 * int(input()))");
    let ran = home.run("run half --json -- mine.py").exits(0).json();
    assert_eq!((column(&ran, "value"), column(&ran, "saved")), (json!([6]), json!([true])));
    assert_eq!(column(&home.run("run twice --json -- mine.py").exits(0).json(), "saved"), json!([true]));
    assert_eq!(home.read("twice/01.out").trim(), "6");
    home.write("handout.toml", "format = 2").run("run half -- mine.py").exits(2).says("newer odjudge");
}

#[test]
#[cfg(unix)]
fn the_guides_commands_work_in_both_languages() {
    use crate::guide::{blocks, shell};
    let page =
        |name: &str| std::fs::read_to_string(crate::support::repository(&format!("docs/guides/{name}.md"))).unwrap();
    let (folder, judge) = (Folder::new(), page("judge"));
    shell(&folder, &blocks(&judge, "sh")).exits(0);
    for line in blocks(&judge, "toml").lines() {
        assert!(folder.read("contest/tasks.toml").contains(line), "{line}");
    }
    for guide in ["contestant", "contestant.cs"].map(page) {
        let home = take_home(&folder, "contest/handout");
        home.write("mine.py", folder.read("contest/tour/nearest.py")).write("downloads/a.in", "2\n0 0\n1 1\n");
        shell(&home, &blocks(&guide, "sh")).exits(0).prints(&blocks(&guide, "text"));
        assert_eq!(home.read("downloads/a.out"), "1 2\n");
    }
}
