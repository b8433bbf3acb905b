//! Programs that speak testlib's protocol, played by stand-ins.
#![cfg(unix)]

use crate::support::Folder;

const TASKS: &str = r#"
[[task]]
id = "a"
samples = "sample.in"
generator = { source = "gen.sh", protocol = "testlib" }
validator = { source = "validate.sh", protocol = "testlib", args = "{n}" }
reference = { command = "echo 4242" }
judge = { source = "check.sh", protocol = "testlib" }
subtask = [{ id = 3, points = 4, params = { n = 8 } }, { id = 5, points = 4, params = { n = 9 }, files = "fixed.in" }]
"#;

/// The output is the exit code, and then the message.
const CHECKER: &str = r#"read code message < "$2"; echo "$message $(cat "$3")" >&2; exit $code"#;

fn with_stand_ins(folder: &Folder) {
    folder.write("tasks.toml", TASKS).write("gen.sh", "echo $# $1").write("check.sh", CHECKER);
    folder.write("sample.in", "sample\n").write("fixed.in", "fixed\n");
    folder.write(
        "validate.sh",
        r#"[ "$*" = "8 --group 3" ] || { [ "$*" = "9 --group 5" ] && grep -q fixed; } || exit 3"#,
    );
}

#[test]
fn the_generator_gets_a_decimal_seed_and_the_validator_its_group() {
    let folder = Folder::new();
    with_stand_ins(&folder);
    let input = folder.run("input a 3").exits(0).stdout;
    assert!(input.trim().strip_prefix("1 ").unwrap().parse::<i64>().is_ok(), "{input}");
    folder.run("validate a fixed.in --subtask 5").exits(0);
    folder.run("validate a sample.in --subtask 5").exits(1);
    folder.run("validate a sample.in").exits(0);
}

#[test]
fn each_exit_code_has_its_verdict() {
    let folder = Folder::new();
    with_stand_ins(&folder);
    for (output, verdict, share) in [
        ("0 ok", "accepted", 1.0),
        ("1 wrong answer expected", "wrong", 0.0),
        ("2 wrong output format", "malformed", 0.0),
        ("4 wrong output format Extra information", "malformed", 0.0),
        ("8 unexpected eof", "malformed", 0.0),
        ("7 points 0.25 a quarter", "partial", 0.25),
        ("7 points 1", "accepted", 1.0),
        ("7 points 0", "wrong", 0.0),
        ("7 points 25", "judge-error", 0.0),
        ("7 points points_info=x", "judge-error", 0.0),
        ("7 no points", "judge-error", 0.0),
        ("3 FAIL the jury is wrong", "judge-error", 0.0),
        ("5 what", "judge-error", 0.0),
        ("0 partially correct (0)", "judge-error", 0.0),
        ("1 Traceback (most recent call last):", "judge-error", 0.0),
    ] {
        let judged = folder.write("out", output).run("check a fixed.in out --json").json();
        assert_eq!((judged["verdict"].as_str(), judged["share"].as_f64()), (Some(verdict), Some(share)), "{output}");
        assert!(judged["message"].as_str().unwrap().contains("4242"), "{judged}");
    }
}

#[test]
fn published_pages_do_not_quote_the_jury() {
    let folder = Folder::new();
    with_stand_ins(&folder);
    for (name, output) in [("a", "0 ok"), ("b", "1 no"), ("c", "2 no"), ("d", "7 points 0.5")] {
        folder.write(format!("class/{name}/a/03.out"), output);
    }
    folder.run("grade class --json --html pages").exits(0).prints("no 4242");
    for page in std::fs::read_dir(folder.path("pages")).unwrap().map(Result::unwrap) {
        assert!(!folder.read(page.path()).contains(" 4242"), "{page:?}");
    }
}

#[test]
#[cfg(feature = "server")]
fn the_server_shows_only_the_verdict() {
    let contest = crate::server::contest::Contest::built_in();
    with_stand_ins(&contest.folder);
    let (token, server) = (contest.add("Anna"), contest.serve(""));
    let client = server.client(&token);
    // On a fixed input, `malformed` would tell that all before the unreadable place is right.
    for (subtask, output, verdict) in [(3, "2 no", "malformed"), (3, "1 no", "wrong"), (5, "2 no", "wrong")] {
        client.post(&format!("/api/tasks/generate?task=a&subtask={subtask}"), "").is(200);
        client.post(&format!("/api/tasks/submit?task=a&subtask={subtask}"), output).is(200).lacks(" 4242");
        assert_eq!(contest.verdicts().last().unwrap(), verdict);
    }
    server.browser(&token).get("/submissions/2").is(200).lacks(" 4242");
}

#[test]
fn headers_beside_a_source_or_in_the_contests_folder_need_no_flags() {
    let folder = Folder::new();
    let tasks =
        "include = 'lib'\n[[task]]\nid = 'a'\ngenerator = 'a/gen.c'\nreference = 'a/gen.c'\nsubtask = [{ points = 1 }]";
    folder.write("tasks.toml", tasks).write("lib/shared.h", "#define A 1").write("a/own.h", "#define B 2");
    folder.write(
        "a/gen.c",
        "#include <stdio.h>\n#include \"shared.h\"\n#include <own.h>\nint main() { printf(\"%d%d\\n\", A, B); }",
    );
    assert_eq!(folder.run("input a 1").exits(0).stdout, "12\n");
    assert_eq!(folder.write("lib/shared.h", "#define A 3").run("input a 1").exits(0).stdout, "32\n");
    folder.run("export a --format pisek --out exported").exits(0);
    folder
        .write("tasks.toml", tasks.replace("'lib'", "'libs'"))
        .run("tasks")
        .exits(2)
        .says("there is no folder `libs`");
}

#[test]
fn quitp_gives_a_share_or_points_and_three_of_its_thirds_make_a_whole() {
    let folder = Folder::new();
    let tasks = |protocol| {
        let judge = format!("judge = {{ source = 'check.sh', protocol = '{protocol}' }}");
        format!("[[task]]\nid = 'a'\n{judge}\nsubtask = [{}]", "{ points = 3, files = 'in' },".repeat(3))
    };
    folder.write("in", "1\n").write("check.sh", r#"echo "points $(cat "$2")" >&2; exit 7"#);
    for (protocol, given, total) in
        [("testlib", "0.3333333333", 3), ("testlib-points", "1", 3), ("testlib-points", "3", 9)]
    {
        (1..=3).for_each(|subtask| _ = folder.write(format!("mine/a/0{subtask}.out"), given));
        folder.write("tasks.toml", tasks(protocol)).run(&format!("score mine --fail-under {total}")).exits(0);
        assert_eq!(folder.run("score mine --json").json()["points"], total);
    }
    folder.write("tasks.toml", tasks("testlib")).run("score mine").exits(2).prints("testlib-points");
}

#[test]
fn a_checker_that_asks_gets_its_group_and_may_add_words_to_its_value() {
    let folder = Folder::new();
    let task = "id = 'a'\nobjective = 'min'\njudge = { source = 'check.sh', protocol = 'testlib' }";
    folder
        .write("tasks.toml", format!("[[task]]\n{task}\nsubtask = [{{ id = 4, points = 1, files = 'in', best = 6 }}]"));
    folder.write("in", "1\n").write("mine/a/04.out", "x");
    for (checker, code) in [
        (r#"[ "$4 $5" = "--group 4" ] && echo "ok VALUE=12 (3 test cases)" >&2"#, 0),
        (r#"[ $# = 3 ] && echo "ok VALUE=12, well done" >&2"#, 0),
        (r#"echo "ok VALUE=12 000" >&2"#, 2),
    ] {
        let scored = folder.write("check.sh", checker).run("score mine --json").exits(code).json();
        assert_eq!(scored["points"].as_f64(), Some(if code == 0 { 0.5 } else { 0.0 }), "{checker}");
    }
}

#[test]
fn testlib_reads_our_line_ends_everywhere_and_a_generator_with_no_seed_is_told_the_cure() {
    let folder = Folder::new();
    let tasks =
        "[[task]]\nid = 'a'\ngenerator = 'gen.cpp'\nreference = { command = 'cat' }\nsubtask = [{ points = 1 }]";
    folder.write("tasks.toml", tasks).write("testlib.h", "#ifndef FOR_LINUX\n#error\n#endif\n#include <stdio.h>");
    folder.write("gen.cpp", "#include \"testlib.h\"\nint main(int count, char**) { puts(\"1\"); return count - 1; }");
    folder.run("input a 1").exits(2).says(r#"needs `args = ""`"#);
    folder
        .write("tasks.toml", tasks.replace("'gen.cpp'", "{ source = 'gen.cpp', args = '' }"))
        .run("input a 1")
        .exits(0);
}
