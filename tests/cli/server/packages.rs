//! A Kattis package's own scoring, and a task's own picture.

use super::client::Client;
use super::contest::Contest;

/// Its first group is all or nothing. The second requires it, and the third sums its three tests. An answer is its input.
fn package() -> Contest {
    let contest = Contest::with("[[task]]\nid = 'echo'\ncode = 'S-1'\nfolder = 'echo'\n");
    contest.folder.write("echo/problem.yaml", "problem_format_version: 2025-09\nname: Echo\ntype: scoring\n");
    let groups = [
        ("max_score: 10", 1),
        ("max_score: 30\nrequire_pass: secret/g1", 1),
        ("max_score: 60\nscore_aggregation: sum", 3),
    ];
    for (group, (settings, tests)) in (1..).zip(groups) {
        contest.folder.write(format!("echo/data/secret/g{group}/test_group.yaml"), settings);
        for (test, ending) in (1..=tests).flat_map(|test| [(test, "in"), (test, "ans")]) {
            contest.folder.write(format!("echo/data/secret/g{group}/{test}.{ending}"), format!("{group}{test}\n"));
        }
    }
    contest
}

/// Checks the subtask's points on its card and in the API, and the total on the scoreboard.
#[track_caller]
fn has_points(api: &Client, browser: &Client, subtask: usize, [points, total]: [u32; 2]) {
    let status = api.status();
    assert_eq!([&status["subtasks"][subtask - 1]["points"], &status["points"]], [points, total]);
    let page = browser.get("/tasks/echo").body;
    let card = page.split_once(&format!("id=\"subtask-{subtask}\"")).unwrap().1;
    assert!(card.split_once("class=\"points\">").unwrap().1.starts_with(&format!("{points}\u{A0}/")), "{card}");
    browser.get("/scoreboard").has(&format!("<strong>{total}</strong>"));
}

#[test]
fn a_group_counts_only_with_the_one_that_it_requires() {
    let contest = package();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let (anna, browser) = (server.client(&token), server.browser(&token));
    let solve = |subtask| anna.submit(subtask, anna.new_input(subtask)).is(200);
    assert_eq!(solve(2).has("only together with subtask 1").json()["points"], 0);
    has_points(&anna, &browser, 2, [0, 0]);
    for path in ["/tasks/echo", "/submissions/1"] {
        browser.get(path).has("once you have passed subtask 1").lacks("30\u{A0}/\u{A0}30");
    }
    assert_eq!(solve(1).json()["points"], 10);
    has_points(&anna, &browser, 2, [30, 40]);
    assert_eq!(solve(2).json()["points"], 30);
    browser.get("/submissions/3").has("30\u{A0}/\u{A0}30");
}

#[test]
fn a_group_that_sums_its_tests_goes_on_past_a_wrong_one() {
    let contest = package();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let (anna, browser) = (server.client(&token), server.browser(&token));
    for (input, output, points) in [("31", "0", 0), ("32", "32", 20), ("33", "33", 40), ("31", "31", 60)] {
        assert_eq!(anna.new_input(3).trim(), input);
        assert_eq!(anna.submit(3, output).is(200).json()["points"], points);
        has_points(&anna, &browser, 3, [points; 2]);
    }
    browser.get("/submissions/2").has("20\u{A0}/\u{A0}60").lacks("the worst");
}

#[cfg(unix)]
#[test]
fn a_picture_is_an_image_for_those_who_may_see_the_upload() {
    let contest = super::external::contest();
    contest.folder.write("tasks.toml", contest.folder.read("tasks.toml") + "picture = 'draw.sh'\n");
    contest.folder.write(
        "draw.sh",
        "#!/bin/sh\necho \"<svg xmlns='http://www.w3.org/2000/svg'><text>$(cat \"$2\")</text></svg>\"\n",
    );
    let (server, token, olga) = super::organizers::started(&contest);
    server.client(&token).new_input(1);
    server.client(&token).submit(1, "<script>drawn</script>").is(200);
    for reader in [server.browser(&token), olga] {
        reader.get("/submissions/1").has("<img class=\"picture\" src=\"/submissions/1/picture\"").lacks("drawn");
        let picture = reader.get("/submissions/1/picture").is(200).has("drawn");
        assert_eq!(picture.header("content-type"), "image/svg+xml");
        assert!(picture.header("content-security-policy").starts_with("sandbox; default-src 'none';"));
    }
    server.browser(&contest.add("Boris")).get("/submissions/1/picture").is(404);
    server.stranger().get("/submissions/1/picture").is(401);
}

#[test]
fn only_a_statement_with_a_formula_loads_the_font() {
    for (text, has_formula) in [("Print $x^2$.", true), ("Print it.", false)] {
        let contest = package();
        contest.folder.write("echo/statement/problem.en.md", text);
        let server = contest.serve("");
        assert_eq!(server.stranger().get("/tasks/echo").is(200).body.contains("/math.css"), has_formula);
        server.stranger().get("/math.css").is(200).has("@font-face");
    }
}
