//! `odjudge export`. The exported programs are built and called as each judge does it.

use std::fs;

use crate::support::Folder;

const CONTEST: &str = r#"
practice_seed = "a practice seed"

[[task]]
id = "pebbles"
builtin = "stones"
title = "50% \"pebbles\""
subtask = [
    { id = 4, points = 2, inputs = 2, params = { cases = 6, up_to = [[3, 4]] } },
    { id = 7, points = "1/2", params = { cases = 8, up_to = [[9, 9]] } },
]

[[task]]
id = "unpublished"
builtin = "comet"
subtask = [{ points = 1, params = { people = 10, max_year = 100 } }]
"#;

fn contest() -> Folder {
    let folder = Folder::new();
    folder.write("tasks.toml", CONTEST);
    folder
}

fn files_in(folder: &Folder, name: &str) -> Vec<std::path::PathBuf> {
    let entries = walkdir::WalkDir::new(folder.path(name)).into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path).collect()
}

#[test]
fn nothing_of_the_user_is_replaced() {
    let folder = contest();
    folder.write("full/config", "mine").write("file", "mine");
    folder.run("export pebbles --format pisek --out full").exits(2).says("not empty");
    folder.run("export pebbles --format pisek --out file").exits(2).says("cannot export to file");
    assert_eq!(
        (files_in(&folder, "full").len(), folder.read("full/config"), folder.read("file")),
        (1, "mine".into(), "mine".into())
    );

    fs::create_dir(folder.path("empty")).unwrap();
    assert_eq!(folder.run("export pebbles --format pisek --out empty --json").exits(0).json()["task"], "pebbles");
    assert!(folder.read("empty/config").contains("score_precision=1\n"));
    assert!(
        fs::read_dir(folder.path("empty")).unwrap().all(|entry| !entry
            .unwrap()
            .file_name()
            .to_string_lossy()
            .starts_with('.'))
    );
}

#[test]
fn no_seed_and_no_other_task_goes_along() {
    let folder = contest();
    folder.write("seed.txt", "a secret seed");
    for format in ["pisek", "kattis"] {
        folder.run(&format!("export pebbles --format {format} --out out/{format} --seed-file seed.txt")).exits(0);
    }
    for path in files_in(&folder, "out").iter().filter(|path| !path.ends_with("odjudge")) {
        let text = fs::read_to_string(path).unwrap();
        assert!(!["secret seed", "practice seed", "unpublished"].iter().any(|word| text.contains(word)), "{path:?}");
    }
    let input = folder.run("input pebbles 7 --seed-file seed.txt").stdout;
    assert_eq!(folder.read("out/kattis/data/secret/subtask07/07.in"), input);
}

#[test]
fn a_kattis_package_keeps_names_as_text() {
    let folder = contest();
    folder.run("export pebbles --format kattis --out My-Task").exits(0).says("a-z and 0-9").says("practice seed");
    let problem = yaml_rust2::YamlLoader::load_from_str(&folder.read("My-Task/problem.yaml")).unwrap();
    assert_eq!(problem[0]["name"].as_str(), Some("50% \"pebbles\""));
    assert!(folder.read("My-Task/problem_statement/problem.cs.tex").contains(r#"\problemname{50\% "pebbles"}"#));
    assert!(folder.read("My-Task/data/testdata.yaml").contains("range: 0 2.5\n"));
}

#[cfg(unix)]
mod programs {
    use std::process::Command;

    use super::*;
    use crate::support::Ran;

    const SEED: &str = "00000000000000ab";

    fn build(folder: &Folder, program: &str, path: impl AsRef<std::ffi::OsStr>) -> Ran {
        let mut command = Command::new("/bin/sh");
        command.arg("build").current_dir(folder.path(program)).env("PATH", path);
        Ran::of(command.env("ODJUDGE_CACHE", folder.path(".cache")), b"")
    }

    fn built(folder: &Folder, program: &str) {
        build(folder, program, std::env::var_os("PATH").unwrap()).exits(0);
    }

    /// With no environment but the two variables of a pisek judge.
    fn call(folder: &Folder, program: &str, arguments: &str, input: &str) -> Ran {
        let mut command = Command::new("/bin/sh");
        command.arg(folder.path(program).join("run")).args(arguments.split_whitespace()).current_dir(folder.path(""));
        Ran::of(command.env_clear().env("TEST_INPUT", "in").env("TEST_OUTPUT", "ans"), input.as_bytes())
    }

    #[test]
    fn a_pisek_folder_speaks_the_protocols() {
        let folder = contest();
        folder.run("export pebbles --format pisek --out out").exits(0);
        let expected = folder.run(&format!("input pebbles 7 --seed {SEED}")).stdout;
        fs::remove_file(folder.path("tasks.toml")).unwrap();
        built(&folder, "out/program");
        let call = |arguments: &str, input: &str| call(&folder, "out/program", arguments, input);

        assert_eq!(call("pisek-generate", "").exits(0).stdout, "01\n01-2\n02\n");
        let input = call(&format!("pisek-generate 02 {SEED}"), "").exits(0).stdout;
        assert_eq!(input, expected);
        call("pisek-validate 2", &input).exits(42);
        call("pisek-validate 1", &input).exits(43).says("the subtask allows");

        let answer = call("solve", &input).exits(0).stdout;
        folder.write("in", &input).write("ans", &answer);
        assert_eq!(call("pisek-judge 2 -", &answer).exits(42).stderr, "accepted\n");
        call("pisek-judge 2 -", &"-1\n".repeat(8)).exits(43);
        call("pisek-judge 2 -", &format!("{answer}more")).exits(43).says("extra `more`");
        folder.write("ans", "damaged");
        call("pisek-judge 2 -", &answer).exits(2).says("the expected output");
    }

    #[test]
    fn a_kattis_validator_scores_and_keeps_the_answer_from_the_team() {
        let folder = contest();
        folder.run("export unpublished --format kattis --out out").exits(0);
        let [validator, judge] = ["input", "output"].map(|kind| format!("out/{kind}_validators/odjudge"));
        [&validator, &judge].into_iter().for_each(|program| built(&folder, program));

        let test = "out/data/secret/subtask01/01";
        let (input, answer) = (folder.read(format!("{test}.in")), folder.read(format!("{test}.ans")));
        call(&folder, &validator, "1", &input).exits(42);
        call(&folder, &validator, "", "junk").exits(43);
        let mut reference = Command::new("python3");
        reference.arg(folder.path("out/submissions/accepted/reference/main.py"));
        assert_eq!(Ran::of(&mut reference, input.as_bytes()).exits(0).stdout, answer);

        let arguments = |feedback| format!("{test}.in {test}.ans {feedback}/ {}", validator_flags(&folder));
        call(&folder, &judge, &arguments("right"), &answer).exits(42);
        assert_eq!(folder.read("right/score.txt"), "1");
        call(&folder, &judge, &arguments("wrong"), "99").exits(43);
        assert!(!folder.path("wrong/score.txt").exists());
        assert_eq!(folder.read("wrong/teammessage.txt"), "line 1, column 1: 99 is not the right answer");
        assert!(folder.read("wrong/judgemessage.txt").ends_with(&format!("expected {}", answer.trim())));
    }

    fn validator_flags(folder: &Folder) -> String {
        let group = yaml_rust2::YamlLoader::load_from_str(&folder.read("out/data/secret/subtask01/testdata.yaml"));
        group.unwrap()[0]["output_validator_flags"].as_str().unwrap().to_owned()
    }

    #[test]
    fn a_copy_for_another_system_gives_way_to_the_installed_odjudge() {
        let folder = contest();
        folder.run("export pebbles --format pisek --out out").exits(0);
        folder.write("out/program/odjudge", b"MZ\x90\0");
        fs::create_dir(folder.path("bin")).unwrap();
        let install = |from: &std::path::Path| {
            std::os::unix::fs::symlink(from, folder.path("bin").join(from.file_name().unwrap())).unwrap();
        };
        for tool in ["chmod", "rm", "cp"] {
            let path = std::env::var_os("PATH").unwrap();
            install(&std::env::split_paths(&path).map(|bin| bin.join(tool)).find(|tool| tool.exists()).unwrap());
        }
        build(&folder, "out/program", folder.path("bin")).exits(1).says("Install odjudge here");
        install(env!("CARGO_BIN_EXE_odjudge").as_ref());
        build(&folder, "out/program", folder.path("bin")).exits(0);
        call(&folder, "out/program", "pisek-generate", "").exits(0).prints("02");
    }
}
